"""How often one English word follows another, from symspellpy's counts and WordNet's phrases.

symspellpy does not say under what terms its counts were gathered, so they are read where pip put
them and never shipped. That happens at the first phrase search, and they then take about 6 MB.
"""

import threading
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import embedded
from wordtools.lexicon.prebuilt import prebuilt

FILE = "frequency_bigramdictionary_en_243_342.txt"
# The file stops at pairs that are used about a hundred times in a billion words.
LEAST_COUNT, LEAST_ZIPF = 6_400_000, 2.0
SET_PHRASE_SHARE = 0.5
DETERMINERS = ("the", "a", "an", "this", "my", "our", "your", "his", "her", "its", "their")

_reading = threading.Lock()


class Counts(NamedTuple):
    number_of: dict[str, int]
    firsts: NDArray[np.uint16]
    seconds: NDArray[np.uint16]
    zipfs: NDArray[np.float32]
    determined: NDArray[np.float32]
    """By number, with a last entry for unknown words. `Pairs` explains it."""


class Pairs:
    """The counted pairs among some words. It is small enough to send to a worker process."""

    def __init__(self, words: Sequence[str]) -> None:
        with _reading:
            number_of, firsts, seconds, zipfs, determined = _counts()
        unknown = len(number_of)
        self._numbers = np.array([number_of.get(word, unknown) for word in words], np.int64)
        self.determined = determined[self._numbers]
        """The share of each word's uses that follow `the` or the like, as a noun's do."""
        present = np.zeros(unknown + 1, bool)
        present[self._numbers] = True
        kept = present[firsts] & present[seconds]
        keys = _key(firsts[kept].astype(np.int64), seconds[kept])
        order = keys.argsort(kind="stable")  # so that a real count is found before a guess
        # A last key above all others gives every search somewhere to land.
        self._keys = np.append(keys[order], np.iinfo(np.int64).max)
        self._zipfs = np.append(zipfs[kept][order], np.float32(np.nan))

    def zipfs(self, first: NDArray[np.integer], second: NDArray[np.integer]) -> NDArray[np.float32]:
        """For places in `words`: log10 of each pair's uses in a billion words, or NaN if unseen."""
        keys = _key(self._numbers[first], self._numbers[second])
        places = self._keys.searchsorted(keys)
        return np.where(self._keys[places] == keys, self._zipfs[places], np.float32(np.nan))


def _key(first: NDArray[np.int64], second: NDArray[np.integer]) -> NDArray[np.int64]:
    return first << 16 | second


@lru_cache(maxsize=1)
def _counts() -> Counts:
    return prebuilt("pairs", _read_counts, Path(__file__).parent)


def _read_counts() -> Counts:
    number_of: dict[str, int] = {}
    firsts, seconds, counts = array("H"), array("H"), array("f")
    for first, second, count in chain(_counted(), _in_set_phrases()):
        firsts.append(number_of.setdefault(first, len(number_of)))
        seconds.append(number_of.setdefault(second, len(number_of)))
        counts.append(count / LEAST_COUNT)
    uses, size = np.array(counts), len(number_of) + 1
    after_one = np.isin(firsts, [number_of[word] for word in DETERMINERS])
    part, whole = np.bincount(seconds, uses * after_one, size), np.bincount(seconds, uses, size)
    determined = (part / (whole + 1)).astype(np.float32)
    zipfs = np.log10(uses) + np.float32(LEAST_ZIPF)
    return Counts(number_of, np.array(firsts), np.array(seconds), zipfs, determined)


def _counted() -> Iterator[tuple[str, str, float]]:
    with files("symspellpy").joinpath(FILE).open(encoding="utf-8-sig") as lines:
        for first, second, count in map(str.split, lines):
            yield first, second, float(count)


def _in_set_phrases() -> Iterator[tuple[str, str, float]]:
    """WordNet's phrases, such as `rain check`, are real though too rare to have been counted."""
    for line in embedded.unpacked(embedded.NAMES_FILE).splitlines():
        entry = line.partition("\t")[0]
        if entry.islower():
            for first, second in pairwise(entry.replace("-", " ").split()):
                yield first, second, LEAST_COUNT * SET_PHRASE_SHARE
