"""How common words are: from wordfreq, or from the counts in a user's list."""

from collections.abc import Mapping, Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.spelling import fold
from wordtools.lexicon.traits import LEVELS, UNKNOWN_LEVEL

# The least frequency for each level, in languages that SCOWL does not cover.
LEVEL_ZIPFS = (4.5, 3.8, 3.0, 2.8, 2.3, 2.2, 1.9, 1.4, 0.1)
# The share of a list, commonest first, at which each level but the last ends; as in SCOWL.
LEVEL_SHARES = (0.02, 0.05, 0.16, 0.18, 0.26, 0.27, 0.32, 0.46)


def zipfs(words: Sequence[str], language: str) -> NDArray[np.float32]:
    """Each word's frequency by wordfreq; 0 where it lacks the word or the language."""
    import wordfreq  # slow to import, and not needed until a list is built

    known: dict[str, float] = {}
    if path := wordfreq.available_languages().get(language):
        # Read directly: wordfreq's own look-ups are slow and keep 50 MB for good.
        buckets = wordfreq.read_cBpack(path)
        for centibels in reversed(range(len(buckets))):
            folded = fold("\n".join(buckets[centibels]), language).split("\n")
            known.update(dict.fromkeys(folded, wordfreq.cB_to_zipf(-centibels)))
    return np.fromiter(map(known.get, words, repeat(0.0)), np.float32, len(words))


def levels_from_zipfs(zipf: NDArray[np.float32]) -> NDArray[np.uint8]:
    places = np.searchsorted(-np.array(LEVEL_ZIPFS, np.float32), -zipf)
    return np.array([*LEVELS, UNKNOWN_LEVEL], np.uint8)[places]


def counts_of(words: Sequence[str], counts: Mapping[str, float]) -> NDArray[np.float64]:
    return np.fromiter(map(counts.get, words, repeat(-np.inf)), np.float64, len(words))


def levels_from_counts(counts: NDArray[np.float64]) -> NDArray[np.uint8]:
    """Levels by the share of the list that is more common, so equal counts share a level."""
    commoner = np.searchsorted(np.sort(-counts), -counts)
    places = np.searchsorted(LEVEL_SHARES, commoner / len(counts), side="right")
    return np.array(LEVELS, np.uint8)[places]
