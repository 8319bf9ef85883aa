"""The dictionary in data/, as scripts/build_dictionary.py writes it."""

import gzip
from bisect import bisect_left
from functools import lru_cache

import numpy as np

from wordtools.files import DATA
from wordtools.lexicon.commonness import zipfs
from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.traits import Sense, Traits

WORDS_FILE = DATA / "words.tsv.gz"
MEANINGS_FILE = DATA / "meanings.tsv.gz"
SEE = ">"


def read_words() -> tuple[list[str], Traits]:
    """The words in alphabetical order. A line is `word, tab, LLFO`: level, form, offensive."""
    cells = gzip.decompress(WORDS_FILE.read_bytes()).decode().split()
    words = cells[::2]
    digits = np.frombuffer("".join(cells[1::2]).encode(), np.uint8).reshape(-1, 4) - ord("0")
    tens, units, form, offensive = digits.T
    return words, Traits(tens * 10 + units, zipfs(words, "en"), form, offensive.astype(bool))


def senses(word: str) -> list[Sense]:
    """A word's meanings, the most used first."""
    found = []
    for cell in _cells(word):
        if cell.startswith(SEE):
            base, number = cell.removeprefix(SEE).split()
            found.append(Sense(_cells(base)[int(number)], base))
        else:
            found.append(Sense(cell, word))
    return found


def _cells(word: str) -> list[str]:
    """A line is a word, then its senses: each a text, or `>cat 0` for the first sense of cat."""
    lines = _meaning_lines()
    place = bisect_left(lines, f"{word}\t")
    head, *cells = lines[place].split("\t") if place < len(lines) else [None]
    return cells if head == word else []


@lru_cache(maxsize=1)
def _meaning_lines() -> PackedStrings:
    return PackedStrings(gzip.decompress(MEANINGS_FILE.read_bytes()).decode().splitlines())
