"""Our own plain meanings, from clues.tsv, and their loan to each word's forms."""

from collections.abc import Collection, Iterator
from pathlib import Path

from scripts.dictionary.wordnet import WordNet
from wordtools.lexicon.embedded import SEE

SOURCE = Path(__file__).with_name("clues.tsv")


def written_clues() -> dict[str, str]:
    lines = SOURCE.read_text().splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))


def clue_lines(words: Collection[str], wordnet: WordNet, glossed: Collection[str]) -> Iterator[str]:
    """A form that is not among the `glossed` words and has no clue gets a gloss here."""
    clues = written_clues()
    for word in sorted(words):
        meanings = [m for m in wordnet.meanings_of(word) if m.text and not m.offensive]
        if word in clues and not clues[word].startswith(SEE):
            yield f"{word}\t{clues[word]}"
        elif word in clues:
            base = clues[word].removeprefix(SEE)
            yield f"{word}\t{clues.get(base) or wordnet.meanings_of(base)[0].text}\t{base}"
        elif meanings:
            base = meanings[0].base
            parts = {meaning.part for meaning in meanings if meaning.base == base}
            # BANKED has none, since the senses kept for BANK are all nouns.
            spare = "" if word in glossed else meanings[0].text
            if text := _clauses_for(parts, clues.get(base, "")) or spare:
                yield f"{word}\t{text}\t{base}"


def _clauses_for(parts: set[str], clue: str) -> str:
    """DUCKED is a form of the verb alone, so it must not borrow "a bird that quacks"."""
    return "; ".join(
        clause
        for clause in clue.split("; ")
        if ("verb" in parts if _is_verb(clause) else parts != {"verb"})
    )


def _is_verb(clause: str) -> bool:
    return clause.startswith("to ") and not clause.startswith("to do with")
