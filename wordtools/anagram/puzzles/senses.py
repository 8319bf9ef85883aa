"""Cutting a dictionary entry, however long, into short senses."""

import re
from collections.abc import Iterator

LONGEST_SENSE = 110
BRIEF_ENTRY = 150
ROOM_FOR_ASIDES = 70
SHORTEST_CLAUSE = 22
"""A clause shorter than this, such as a lone synonym, takes the next one with it."""
READ_AT_MOST = 3000

# Scrabble lists write a reference to another entry as {cat=n} or <cat=n>.
LINK = re.compile(r"[<{](\w+)=\w+[>}]")
OUT_OF_USE = re.compile(r"\[(?:obs|r\.|rare|archaic|prov)[^][]*\]", re.IGNORECASE)
DAGGER = "†"
SQUARE_BRACKET = re.compile(r"([][])")
PRONUNCIATION = re.compile(r"\\[^\\]*\\|Etym:")
# Whatever stands before the first sense is grammar and pronunciation.
HEAD = re.compile(r"^.{0,300}?(?:^|[.,;)]\s+)1\.\s")
# `2.`, `(a)`, the slash of Scrabble lists, and Webster's dash before a phrase or another entry.
NEXT_SENSE = re.compile(r"(?:^|(?<=[.;:)†])\s+)\d{1,2}[.)]\s|(?:^|\s)\([a-z1-9]\)\s|\s/\s|\s--\s")
ASIDE = re.compile(r"^.*?Defn:|\b(?:Note:|Syn[.:]).*|†")
PARENTHESES = re.compile(r"\s*\([^()]*\)")
LABELS = re.compile(
    r"^(?:[\s,;:.&]+|\([^()]*\)|pl\.\s[^.]*\.|(?:[nvtiap]|adj|adv|vt|vi|prep|conj|interj|pron)\.)+"
)
EXAMPLES = re.compile(r"""[;:,]\s*(?:as,|e\.\s?g\.|for example|["“]).*|,? etc\.?$""")
SENTENCE_END = re.compile(
    r"""(?<!\b\w)(?<!\besp)(?<!\b[SM]t)(?<!\bMr)(?<!\bDr)[.!?](?=\s+[^a-z\s]|\s*$)"""
)
CITATION = re.compile(r"(?<=\w\w\.)(?:\s+[A-Z]\w*\.?){1,3}\s*$")
POINTER = re.compile(
    r"(?:See|Same as|Cf\.) [A-Z]|(?:(?:imp|p|pl|pr|vb|n|sing|superl|compar)\.|[&\s])*of\s+\S+$"
)


def short_senses(entry: str) -> Iterator[str]:
    """The senses in order, the obsolete ones last, without labels, examples or quotations."""
    for sense in _senses(entry):
        sentence = SENTENCE_END.split(sense, maxsplit=1)[0]
        if not POINTER.match(sentence.strip()):
            yield from map(_shortened, _clauses(EXAMPLES.sub("", sentence)))


def own_senses(entry: str, *, cites: bool) -> Iterator[str]:
    """As `short_senses`, but a brief entry is left as it was written, with all its sentences.

    A list that `cites` may end a sense with an author's name.
    """
    if len(entry) > BRIEF_ENTRY:
        yield from short_senses(entry)
        return
    for sense in _senses(entry):
        text = " ".join((CITATION.sub("", sense) if cites else sense).split()).rstrip(".,: ")
        if text and not POINTER.match(text):
            yield text


def _senses(entry: str) -> Iterator[str]:
    text = OUT_OF_USE.sub(DAGGER, LINK.sub(r"\1", entry[:READ_AT_MOST]))
    parts = NEXT_SENSE.split(HEAD.sub("", PRONUNCIATION.sub("", _unbracketed(text))))
    for part in sorted(parts, key=lambda part: DAGGER in part):
        yield LABELS.sub("", ASIDE.sub("", part))


def _unbracketed(text: str) -> str:
    """Square brackets hold inflections and etymology. They nest, and the last may not close."""
    depth, kept = 0, []
    for piece in SQUARE_BRACKET.split(text):
        if piece in ("[", "]"):
            depth = depth + 1 if piece == "[" else max(depth - 1, 0)
        elif depth == 0:
            kept.append(piece)
    return "".join(kept)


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
