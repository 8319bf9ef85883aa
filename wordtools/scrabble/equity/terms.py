"""The terms whose sum is a leave's value.

There is one for each tile, each pair and each three tiles in it, and one for its shape, the mix of
vowels, consonants and blanks. A term is known by its place in an array of weights.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.spelling import BLANK
from wordtools.scrabble.rules.codes import RACK_BLANK, RACK_SIZE, SUBSETS, Tiles

Values = NDArray[np.float64]
Terms = NDArray[np.intp]

TERM_SIZE = 3
TILE_CODES = RACK_BLANK + 1
TILE_PLACES = TILE_CODES ** np.arange(TERM_SIZE)
SHAPE_PLACES = {"v": 1, "c": RACK_SIZE + 1, BLANK: (RACK_SIZE + 1) ** 2}
FIRST_SHAPE = TILE_CODES**TERM_SIZE
TERM_COUNT = FIRST_SHAPE + (RACK_SIZE + 1) ** 3

# A subset of a rack is a number with a bit for each slot.
IN_SUBSET = np.arange(SUBSETS)[:, None] >> np.arange(RACK_SIZE) & 1
_GROUPS = [
    list(slots) for size in range(TERM_SIZE) for slots in combinations(range(RACK_SIZE), size + 1)
]
GROUP_IN_SUBSET = np.array([IN_SUBSET[:, slots].all(axis=1) for slots in _GROUPS], float).T


def _group_places() -> Terms:
    places = np.zeros((RACK_SIZE, len(_GROUPS)), np.intp)
    for group, slots in enumerate(_GROUPS):
        places[slots, group] = TILE_PLACES[: len(slots)]
    return places


GROUP_PLACES = _group_places()


def group_terms(racks: Tiles) -> Terms:
    """For sorted racks, the term of each group of one, two or three slots."""
    return racks @ GROUP_PLACES[: racks.shape[-1]]


def tiles_of(terms: Terms) -> Terms:
    """The three codes of each group's term, with zeros after those of a smaller group."""
    return terms[..., None] // TILE_PLACES % TILE_CODES
