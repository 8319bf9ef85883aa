"""WordNet's senses, looked up by word. Phrases are run together, as a grid has them."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.prebuilt import prebuilt
from wordtools.lexicon.synonyms import Synset, synsets

MOST_LINES = 2**24
NOT_LETTERS = re.compile("[^a-z,]")


class Thesaurus(NamedTuple):
    lines: PackedStrings
    """One for each sense: its words, a tab, and its broader terms."""
    keys: NDArray[np.int64]
    """Sorted, with one for each word of each line: the word's checksum, whether it is a broader
    term there, and the line's number."""


def senses_of(word: str) -> list[Synset]:
    return [sense for sense in _senses(_key(word, False)) if word in sense.words]


def kinds_of(word: str) -> list[Synset]:
    """The senses for which it is a broader term."""
    return [sense for sense in _senses(_key(word, True)) if word in sense.broader]


def _senses(key: int) -> list[Synset]:
    lines, keys = _thesaurus()
    first, end = keys.searchsorted([key, key + MOST_LINES])
    cells = (line.split("\t") for line in lines.take(keys[first:end] % MOST_LINES))
    return [Synset(tuple(own.split()), tuple(broader.split())) for own, broader in cells]


def _key(word: str, is_broader: bool) -> int:
    return (2 * crc32(word.encode()) + is_broader) * MOST_LINES


@lru_cache(maxsize=1)
def _thesaurus() -> Thesaurus:
    return prebuilt("thesaurus", _read, Path(__file__).parent)


def _read() -> Thesaurus:
    def cell(entries: tuple[str, ...]) -> str:
        return NOT_LETTERS.sub("", ",".join(entries)).replace(",", " ")

    lines = [f"{cell(words)}\t{cell(broader)}" for words, broader in synsets()]
    keys = (
        _key(word, bool(side)) + number
        for number, line in enumerate(lines)
        for side, words in enumerate(line.split("\t"))
        for word in set(words.split())
    )
    return Thesaurus(PackedStrings(lines), np.sort(np.fromiter(keys, np.int64)))
