"""What the tiles kept after a play are worth, under each rule set.

scripts/train_leaves.py learns a table for each set that has an embedded list. A row of it is
`tiles`, `ER?` and a value, or `shape`, `vcc?` and a value. The other sets' values are `derived`.
"""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordtools.lexicon.spelling import BLANK, is_vowel
from wordtools.scrabble.equity import terms
from wordtools.scrabble.equity.derived import derived_weights
from wordtools.scrabble.equity.terms import FIRST_SHAPE, IN_SUBSET, SHAPE_PLACES, Terms, Values
from wordtools.scrabble.rules.codes import RACK_BLANK, RACK_SIZE, SUBSETS, Tiles
from wordtools.scrabble.rules.rule_sets import Rules
from wordtools.scrabble.rules.tiles import bracketed, spelled

MOST_VALUED_BLANKS = 3  # self-play all but never holds a fourth


class Leaves(NamedTuple):
    weights: Values
    shape_of: Terms
    """By tile code, what the tile adds to the term of a leave's shape."""
    valued_blanks: int
    """A blank beyond so many counts for nothing, so it is always free to spend."""

    @staticmethod
    def weighing(weights: Values, rules: Rules) -> "Leaves":
        shapes = map(_shape_place, rules.alphabet.symbols[1 : RACK_BLANK + 1])
        blanks = min(rules.counts.get(BLANK, 0), MOST_VALUED_BLANKS)
        return Leaves(weights, np.array([0, *shapes]), blanks)

    def sums(self, racks: Tiles) -> Values:
        """The sum of the terms of every subset of a sorted rack, or of each row of racks.

        There are always `SUBSETS` values; those for slots that a short rack lacks mean nothing.
        """
        shapes = FIRST_SHAPE + self.shape_of[racks] @ IN_SUBSET.T[: racks.shape[-1]]
        groups = self.weights[terms.group_terms(racks)]
        return groups @ terms.GROUP_IN_SUBSET.T + self.weights[shapes]

    def values(self, rack: Tiles) -> Values:
        """`sums` to a tenth of a point, with no reward for blanks past `valued_blanks`."""
        values = self.sums(rack).round(1)
        if len(blanks := np.flatnonzero(rack == RACK_BLANK)) > self.valued_blanks:
            held = IN_SUBSET[:, blanks]
            surplus = held * (held.cumsum(axis=1) > self.valued_blanks)
            return values[np.arange(SUBSETS) - surplus @ (1 << blanks)]
        return values


def leaves_of(rules: Rules) -> Leaves:
    return _leaves_of(rules, rules.sample)


@lru_cache(maxsize=16)
def _leaves_of(rules: Rules, _sample: bytes) -> Leaves:
    """Rules are equal whatever their sample, so it is a key of its own."""
    if rules.counts_unknown:
        return Leaves.weighing(np.zeros(terms.TERM_COUNT), rules)
    if rules.leaves_file.exists():
        return Leaves.weighing(read_table(rules.leaves_file, rules), rules)
    return Leaves.weighing(derived_weights(rules), rules)


def leave_note(rules: Rules) -> str:
    """What a player should know about equity under these rules, if anything."""
    if rules.counts_unknown or rules.leaves_file.exists():
        return ""
    return "What the tiles kept are worth is estimated from this set and the list’s words."


def endgame_values(rules: Rules, rack: Tiles, opponent_points: int) -> Values:
    """With the bag empty: the cost of each subset left over, and the gain from going out."""
    points = [rules.points(tile) for tile in rules.alphabet.decode(rack)]
    values = -(IN_SUBSET[:, : len(rack)] @ points)
    values[0] = opponent_points
    return float(rules.ending.out_weight) * values


def read_table(path: Path, rules: Rules) -> Values:
    """Rows for tiles that the set lacks are passed over, so another set's table can be tried."""
    weights = np.zeros(terms.TERM_COUNT)
    code_of = {tile: rules.alphabet.symbols.index(tile) for tile in rules.letters + BLANK}
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        kind, name, value = line.split("\t")
        if kind == "shape":
            weights[FIRST_SHAPE + sum(map(SHAPE_PLACES.__getitem__, name))] = float(value)
        elif set(tiles := rules.read(name, apart=True) if "[" in name else name) <= code_of.keys():
            codes = enumerate(map(code_of.__getitem__, tiles))
            weights[sum(code * terms.TILE_CODES**place for place, code in codes)] = float(value)
    return weights


def table_row(term: int, weight: float, rules: Rules) -> str:
    if term < FIRST_SHAPE:
        tiles = terms.tiles_of(np.array(term)).astype(np.uint8)
        return f"tiles\t{bracketed(rules.alphabet.decode(tiles[tiles > 0]))}\t{weight:.2f}"
    counts = {
        kind: (term - FIRST_SHAPE) // place % (RACK_SIZE + 1)
        for kind, place in SHAPE_PLACES.items()
    }
    return f"shape\t{''.join(kind * count for kind, count in counts.items())}\t{weight:.2f}"


def _shape_place(tile: str) -> int:
    return SHAPE_PLACES.get(tile) or SHAPE_PLACES["v" if is_vowel(spelled(tile)[0]) else "c"]
