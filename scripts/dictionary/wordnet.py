"""Meanings from WordNet's database files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.dictionary.words import bare_stems, stems
from wordtools.lexicon.traits import Form

PARTS = ("noun", "verb", "adj", "adv")
PART_OF_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
PARTS_TAKING = {Form.S: ("noun", "verb"), Form.ED: ("verb",), Form.ING: ("verb",)}
# The usage domains "obscenity", "ethnic slur" and "disparagement".
OFFENSIVE_USAGES = {"07124340", "06718862", "06717170"}
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|obscene|derogatory|disparaging|vulgar|pejorative) (term|name|word|slang)"
    r"|ethnic slur|\((offensive|vulgar|derogatory|pejorative)"
)


class Meaning(NamedTuple):
    base: str
    part: str
    text: str
    uses: int
    """How often the sense was met in WordNet's tagged corpus."""
    offensive: bool


class WordNet:
    def __init__(self, package: Path) -> None:
        self.folder = package / "usr/share/wordnet"
        self.meanings: dict[str, list[Meaning]] = defaultdict(list)
        self.irregular: dict[str, list[tuple[str, str]]] = defaultdict(list)
        self.uses = {
            (key.split("%")[0], PART_OF_KEY[key.split("%")[1][0]], int(number)): int(count)
            for key, number, count in map(str.split, self._lines("cntlist.rev"))
        }
        for part in PARTS:
            self._read_part(part)
        self.headwords = frozenset(self.meanings)

    def meanings_of(self, word: str) -> list[Meaning]:
        """The word's own senses and those of what it is a form of, the most used first."""
        own = self.meanings.get(word, [])
        borrowed = [
            meaning
            for base, part in dict.fromkeys(self._bases(word))
            for meaning in self.meanings.get(base, [])
            if meaning.part == part and base != word
        ]
        # `building` is a house before it is a form of `build`, but `found` is chiefly `find`.
        return sorted(own + borrowed, key=lambda m: -m.uses * (10 if m.base == word else 1))

    def synsets(self, part: str) -> dict[str, str]:
        """Each sense's line of data, by its offset."""
        return {line[:8]: line for line in self._lines(f"data.{part}")}

    def senses(self, part: str) -> Iterator[tuple[str, int, str]]:
        """Each lemma with the number of each of its senses and that sense's line of data."""
        synsets = self.synsets(part)
        for lemma, _, count, *rest in map(str.split, self._lines(f"index.{part}")):
            for number, offset in enumerate(rest[-int(count) :], 1):
                yield lemma, number, synsets[offset]

    def _bases(self, word: str) -> Iterator[tuple[str, str]]:
        yield from self.irregular.get(word, [])
        own = word in self.headwords
        for stem, form in stems(word):
            too_short = len(stem) < 3 and len(word) < 4
            if not (too_short or (own and word.endswith("eed")) or _doubles(word, stem)):
                yield from ((stem, part) for part in PARTS_TAKING[form])
        for ending in ("er", "est"):
            if word.endswith(ending) and not own:
                yield from ((stem, "adj") for stem in bare_stems(word.removesuffix(ending)))
        if word.endswith("men"):
            yield word[:-3] + "man", "noun"

    def _read_part(self, part: str) -> None:
        for lemma, number, synset in self.senses(part):
            if lemma.isalpha() and (sense := sense_of(lemma, synset)):
                text, offensive = sense
                used = self.uses.get((lemma, part, number), 0)
                self.meanings[lemma].append(Meaning(lemma, part, text, used, offensive))
        for form, *bases in map(str.split, self._lines(f"{part}.exc")):
            self.irregular[form] += [(base, part) for base in bases]

    def _lines(self, name: str) -> list[str]:
        lines = (self.folder / name).read_text().splitlines()
        return [line for line in lines if not line.startswith(" ")]


def _doubles(word: str, stem: str) -> bool:
    """`hop` would make `hopped`, so `hoped` is not its form."""
    short = re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", stem)
    return bool(short) and word in (stem + "ed", stem + "ing")


def lemmas_of(synset: str) -> list[str]:
    """As they are written, with capitals, and with `_` for a space."""
    fields = synset.split()
    return [name.partition("(")[0] for name in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def sense_of(lemma: str, synset: str) -> tuple[str, bool] | None:
    """A gloss without its examples and whether it is offensive; None if the sense is a name."""
    head, _, gloss = synset.partition(" | ")
    lemmas = lemmas_of(synset)
    if lemma not in lemmas:
        return None
    usages = {
        offset
        for offset, source in re.findall(r";u (\d{8}) n (\w\w)", head)
        if int(source, 16) in (0, lemmas.index(lemma) + 1)
    }
    text = " ".join(gloss.partition('"')[0].replace("`", "'").split()).rstrip(" ;:,(")
    text = re.sub(r"[;,(]? ?\b(e\.g\.|as in)$", "", text)
    return text, bool(usages & OFFENSIVE_USAGES or OFFENSIVE_GLOSS.search(gloss))
