"""How often letters occur among some words, and words scored by it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.wordle.rules.patterns import Spellings


class LetterCounts(NamedTuple):
    letters: list[str]
    """Those that occur, in alphabetical order."""
    by_place: NDArray[np.float64]
    """A row for each letter, and a column for each place."""
    holding: NDArray[np.float64]
    """For each letter, the words that have it at least once."""


def count_letters(words: Spellings, weights: NDArray[np.float64] | None = None) -> LetterCounts:
    """Each word counts for its weight; by default, 1."""
    weights = np.ones(len(words)) if weights is None else weights
    size = int(words.max(initial=0)) + 1
    by_place = np.stack([np.bincount(column, weights, size) for column in words.T], axis=1)
    firsts = zip(words.T, ~repeats(words).T, strict=True)
    holding = np.sum([np.bincount(column, weights * first, size) for column, first in firsts], 0)
    points = np.flatnonzero(holding)
    return LetterCounts(list(map(chr, points)), by_place[points].astype(float), holding[points])


def repeats(words: Spellings) -> NDArray[np.bool_]:
    """Marks each letter that occurs earlier in its word."""
    marks = np.zeros(words.shape, bool)
    for place in range(words.shape[1]):
        for earlier in range(place):
            marks[:, place] |= words[:, place] == words[:, earlier]
    return marks


def word_scores(words: Spellings) -> NDArray[np.int64]:
    """For each word, the sum of how often its letters occur in all of them."""
    return np.bincount(words.ravel())[words].sum(axis=1)
