"""How common words are: from wordfreq, or from the counts in a user's list."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.spelling import base_language, fold
from wordtools.lexicon.traits import LEVELS, UNKNOWN_LEVEL

# The least frequency for each level, in languages that SCOWL does not cover.
LEVEL_ZIPFS = (4.5, 3.8, 3.0, 2.8, 2.3, 2.2, 1.9, 1.4, 0.1)
# The share of a list, commonest first, at which each level but the last ends; as in SCOWL.
LEVEL_SHARES = (0.02, 0.05, 0.16, 0.18, 0.26, 0.27, 0.32, 0.46)


def frequency_bands(language: str, size: str = "best") -> Iterator[tuple[float, list[str]]]:
    """wordfreq's words by Zipf frequency, the rarest first; none if it lacks the language."""
    import wordfreq  # slow to import, and not needed until a list is built

    if path := wordfreq.available_languages(size).get(base_language(language)):
        # Read directly: wordfreq's own look-ups are slow and keep 50 MB for good.
        bands = wordfreq.read_cBpack(path)
        while bands:
            yield wordfreq.cB_to_zipf(1 - len(bands)), bands.pop()


def zipfs(words: Sequence[str], language: str) -> NDArray[np.float32]:
    """Each word's frequency by wordfreq; 0 where it lacks the word or the language."""
    import pandas as pd  # slow to import, and a ready-built list does without it

    hashes, frequencies = _frequency_table(language)
    return frequencies[pd.Index(hashes).get_indexer(pd.Index(_hashes(words)))]


@lru_cache(maxsize=4)
def _frequency_table(language: str) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Hashes of folded words, and their frequencies and a last 0: a tenth of a dict's memory."""
    hashes, frequencies = [np.empty(0, np.int64)], [np.empty(0, np.float32)]
    for zipf, band in frequency_bands(language):
        # wordfreq writes every Greek sigma alike; lower case restores the final one.
        text = "\n".join(band).upper() if language == "el" else "\n".join(band)
        hashes.append(_hashes(fold(text, language).split("\n") if band else band))
        frequencies.append(np.full(len(hashes[-1]), zipf, np.float32))
    every = np.concatenate(hashes)
    commonest = len(every) - 1 - np.unique(every[::-1], return_index=True)[1]
    return every[commonest], np.append(np.concatenate(frequencies)[commonest], np.float32(0))


def _hashes(words: Collection[str]) -> NDArray[np.int64]:
    return np.fromiter(map(hash, words), np.int64, len(words))


def levels_from_zipfs(zipf: NDArray[np.float32]) -> NDArray[np.uint8]:
    places = np.searchsorted(-np.array(LEVEL_ZIPFS, np.float32), -zipf)
    return np.array([*LEVELS, UNKNOWN_LEVEL], np.uint8)[places]


def levels_from_counts(counts: NDArray[np.float64]) -> NDArray[np.uint8]:
    """Levels by the share of the list that is more common. Equal counts share their middle rank."""
    ranking = np.sort(-counts)
    first, end = np.searchsorted(ranking, -counts), np.searchsorted(ranking, -counts, side="right")
    places = np.searchsorted(LEVEL_SHARES, (first + end - 1) / 2 / len(counts), side="right")
    return np.where(
        np.isfinite(counts), np.array(LEVELS, np.uint8)[places], np.uint8(UNKNOWN_LEVEL)
    )
