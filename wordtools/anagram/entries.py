"""Cutting a dictionary entry, however long, into short senses."""

import re
from collections.abc import Iterator

LONGEST_SENSE = 110
ROOM_FOR_ASIDES = 70
SHORTEST_CLAUSE = 22
"""A clause shorter than this, such as a lone synonym, takes the next one with it."""
READ_AT_MOST = 3000

# `1.`, `(a)`, the slash of Scrabble lists, and Webster's dash before a phrase or another entry.
NEXT_SENSE = re.compile(r"(?:^|(?<=[.;:\])])\s)\d{1,2}[.)]\s|(?:^|\s)\([a-z1-9]\)\s|\s/\s|\s--\s")
ASIDE = re.compile(r"\b(?:Note:|Syn\.).*")
OUT_OF_USE = re.compile(r"\[(?:obs|r\.|rare|archaic|prov)", re.IGNORECASE)
# Scrabble lists write a reference to another entry as {cat=n} or <cat=n>.
LINK = re.compile(r"[<{](\w+)=\w+[>}]")
BRACKETS = re.compile(r"(?:Etym:\s*)?\[[^\]]*(?:\]|$)")
PARENTHESES = re.compile(r"\s*\([^()]*\)")
LABELS = re.compile(
    r"^(?:[\s,;:.&]+|\([^()]*\)|Defn:|(?:n|v|t|i|a|adj|adv|vt|vi|prep|conj|interj|pron|pl)\.)+"
)
EXAMPLES = re.compile(r"""[;:,]\s*(?:as,|e\.\s?g\.|for example|["“]).*|,? etc\.?$""")
SENTENCE_END = re.compile(
    r"""(?<!\b\w)(?<!\besp)(?<!\b[SM]t)(?<!\bMr)(?<!\bDr)[.!?](?=\s+[^a-z\s]|\s*$)"""
)
POINTER = re.compile(
    r"(?:see|same as|cf\.|(?:(?:imp|p|pr|vb|n|sing|superl|compar)\.|[&\s])*of)\s+\S+$", re.I
)


def short_senses(entry: str) -> Iterator[str]:
    """The senses in order, the obsolete ones last, without labels, examples or quotations."""
    parts = NEXT_SENSE.split(LINK.sub(r"\1", entry[:READ_AT_MOST]))
    for part in sorted(parts, key=lambda part: bool(OUT_OF_USE.search(part))):
        text = LABELS.sub("", BRACKETS.sub("", ASIDE.sub("", part)))
        sentence = EXAMPLES.sub("", SENTENCE_END.split(text, maxsplit=1)[0])
        if not POINTER.match(sentence.strip()):
            yield from map(_shortened, _clauses(sentence))


def _clauses(sentence: str) -> Iterator[str]:
    held: list[str] = []
    for clause in filter(None, (" ".join(part.split()) for part in sentence.split(";"))):
        held.append(clause)
        if sum(map(len, held)) >= SHORTEST_CLAUSE:
            yield "; ".join(held)
            held = []
    if held:
        yield "; ".join(held)


def _shortened(sense: str) -> str:
    if len(sense) > ROOM_FOR_ASIDES:
        sense = PARENTHESES.sub("", sense).strip()
    if len(sense) <= LONGEST_SENSE:
        return sense.rstrip(" ,:")
    head = sense[:LONGEST_SENSE]
    pause = head.rfind(", ")
    end = pause if pause >= LONGEST_SENSE // 2 else head.rfind(" ")
    return head[:end] + "…"
