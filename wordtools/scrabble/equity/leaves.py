"""What the tiles kept after a play are worth.

A leave's value is a sum of learned terms: one for each tile, each pair and each three tiles in it,
and one for its shape, the mix of vowels, consonants and blanks. scripts/train_leaves.py learns
them. A row of the table is `tiles`, `ER?` and a value, or `shape`, `vcc?` and a value.
"""

from functools import lru_cache
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordtools.files import DATA
from wordtools.lexicon.spelling import BLANK, is_vowel
from wordtools.scrabble.rules.codes import (
    LETTERS,
    OFFICIAL,
    RACK_BLANK,
    SUBSETS,
    Tiles,
    alphabet_of,
    decode,
    encode,
)
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, SCRABBLE, Rules

Values = NDArray[np.float64]
Terms = NDArray[np.intp]

TABLE = DATA / "scrabble" / "leaves.tsv"
LEARNED_FOR = SCRABBLE
# Self-play never holds a third blank. It counts for nothing, so it is always free to spend.
VALUED_BLANKS = LEARNED_FOR.counts[BLANK]

# Codes that English lacks have no terms of their own, and count only towards the shape.
OTHER_VOWEL, OTHER_CONSONANT = int(encode("Ä")[0]), len(LETTERS) + 1

TERM_SIZE = 3
TILE_PLACES = (RACK_BLANK + 1) ** np.arange(TERM_SIZE)
SHAPE_PLACES = {"v": 1, "c": RACK_SIZE + 1, BLANK: (RACK_SIZE + 1) ** 2}
FIRST_SHAPE = (RACK_BLANK + 1) ** TERM_SIZE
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


def _shape_place(tile: str) -> int:
    return SHAPE_PLACES.get(tile) or SHAPE_PLACES["v" if is_vowel(tile) else "c"]


_GROUP_PLACES = _group_places()
SHAPE_OF_TILE = np.array([0, *map(_shape_place, OFFICIAL.symbols[1 : RACK_BLANK + 1])])


def valued_as(rack: str) -> Tiles:
    """The codes by which a sorted rack in any alphabet is valued."""

    def code(tile: str) -> int:
        if tile in LEARNED_FOR.counts:
            return OFFICIAL.symbols.index(tile)
        return OTHER_VOWEL if is_vowel(tile) else OTHER_CONSONANT

    return np.array([*map(code, rack)], np.uint8)


def group_terms(racks: Tiles) -> Terms:
    """For sorted racks, the term of each group of one, two or three slots."""
    return racks @ _GROUP_PLACES[: racks.shape[-1]]


def subset_values(weights: Values, racks: Tiles) -> Values:
    """The value of every subset of a sorted rack, or of each row of racks.

    There are always `SUBSETS` values; those for slots that a short rack lacks mean nothing.
    """
    shapes = FIRST_SHAPE + SHAPE_OF_TILE[racks] @ IN_SUBSET.T[: racks.shape[-1]]
    return weights[group_terms(racks)] @ GROUP_IN_SUBSET.T + weights[shapes]


def leave_values(weights: Values, rack: Tiles) -> Values:
    """`subset_values` to a tenth of a point, with no reward for blanks past `VALUED_BLANKS`."""
    values = subset_values(weights, rack).round(1)
    if len(blanks := np.flatnonzero(rack == RACK_BLANK)) > VALUED_BLANKS:
        held = IN_SUBSET[:, blanks]
        surplus = held * (held.cumsum(axis=1) > VALUED_BLANKS)
        return values[np.arange(SUBSETS) - surplus @ (1 << blanks)]
    return values


def endgame_values(rules: Rules, rack: Tiles, opponent_points: int) -> Values:
    """With the bag empty: the cost of each subset left over, and the gain from going out."""
    points = [rules.points(tile) for tile in alphabet_of(rules).decode(rack)]
    values = -(IN_SUBSET[:, : len(rack)] @ points)
    values[0] = opponent_points
    return float(rules.ending.out_weight) * values


@lru_cache(maxsize=1)
def learned_weights() -> Values:
    return read_table(TABLE)


def read_table(path: Path) -> Values:
    weights = np.zeros(TERM_COUNT)
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            kind, name, value = line.split("\t")
            weights[_shape_term(name) if kind == "shape" else _tile_term(name)] = float(value)
    return weights


def table_row(term: int, weight: float) -> str:
    if term < FIRST_SHAPE:
        tiles = (term // TILE_PLACES % (RACK_BLANK + 1)).astype(np.uint8)
        return f"tiles\t{decode(tiles[tiles > 0])}\t{weight:.2f}"
    counts = {
        kind: (term - FIRST_SHAPE) // place % (RACK_SIZE + 1)
        for kind, place in SHAPE_PLACES.items()
    }
    return f"shape\t{''.join(kind * count for kind, count in counts.items())}\t{weight:.2f}"


def _tile_term(tiles: str) -> int:
    return int(encode(tiles) @ TILE_PLACES[: len(tiles)])


def _shape_term(shape: str) -> int:
    return FIRST_SHAPE + sum(SHAPE_PLACES[kind] for kind in shape)
