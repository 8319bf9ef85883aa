"""The dictionary in data/, as scripts/build_dictionary.py writes it."""

import gzip
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import repeat
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordtools.files import DATA
from wordtools.lexicon.commonness import zipfs
from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.traits import Sense, Traits

WORDS_FILE = DATA / "words.tsv.gz"
MEANINGS_FILE = DATA / "meanings.tsv.gz"
CLUES_FILE = DATA / "clues.tsv.gz"
NAMES_FILE = DATA / "names.tsv.gz"
SYNONYMS_FILE = DATA / "synonyms.tsv.gz"
NEVER_SET_FILE = DATA / "never-set.tsv.gz"
INTERNATIONAL, NORTH_AMERICAN = "international", "north-american"
REGIONS = {INTERNATIONAL: "International", NORTH_AMERICAN: "North American"}
EDITION = 1
"""It goes up whenever words or ratings change, since they decide what a seed deals."""
SEE = ">"
TOUCHY, OFFENSIVE = 1, 2


def read_words() -> tuple[list[str], Traits]:
    """The words in alphabetical order.

    A line is a word, a tab and five digits: two for its level, then its form, whether it is a
    British spelling, and whether it is international only.
    """
    cells = unpacked(WORDS_FILE).split()
    words = cells[::2]
    digits = np.frombuffer("".join(cells[1::2]).encode(), np.uint8).reshape(-1, 5) - ord("0")
    tens, units, form, british, international_only = digits.T
    offensive, touchy = never_set(words, "en")
    marks = offensive, offensive, touchy, british > 0, international_only > 0
    return words, Traits(tens * 10 + units, zipfs(words, "en"), form, *marks)


def never_set(words: Sequence[str], language: str) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Which of these words are offensive, and which are that or touchy."""
    rated = np.fromiter(map(ratings(language).get, words, repeat(0)), np.uint8, len(words))
    return rated >= OFFENSIVE, rated >= TOUCHY


@lru_cache(maxsize=8)
def ratings(language: str) -> dict[str, int]:
    """A language's never-set words. A line is a language, a word and its rating."""
    rows = map(str.split, unpacked(NEVER_SET_FILE).splitlines())
    return {word: int(rating) for name, word, rating in rows if name == language}


def senses(word: str) -> list[Sense]:
    """A word's meanings, the everyday one first."""
    return [*filter(None, [clue(word)]), *glosses(word)]


def clue(word: str) -> Sense | None:
    """Our own plain meaning. A line is a word and its clue, then for a form the word's base."""
    text, *base = _cells(CLUES_FILE, word) or [""]
    return Sense(text, base[0] if base else word) if text else None


def glosses(word: str) -> list[Sense]:
    """WordNet's meanings, the most used first.

    A line is a word, then its senses: each a text, or `>cat 0` for cat's own first text.
    """
    found = []
    for cell in _cells(MEANINGS_FILE, word):
        if cell.startswith(SEE):
            base, number = cell.removeprefix(SEE).split()
            texts = [text for text in _cells(MEANINGS_FILE, base) if not text.startswith(SEE)]
            found.append(Sense(texts[int(number)], base))
        else:
            found.append(Sense(cell, word))
    return found


def _cells(path: Path, word: str) -> list[str]:
    """What follows the word on its line of a sorted file."""
    lines = _lines(path)
    place = bisect_left(lines, f"{word}\t")
    head, *cells = lines[place].split("\t") if place < len(lines) else [""]
    return cells if head == word else []


@lru_cache(maxsize=2)
def _lines(path: Path) -> PackedStrings:
    return PackedStrings(unpacked(path).splitlines())


def unpacked(path: Path) -> str:
    return gzip.decompress(path.read_bytes()).decode()
