"""The order in which each set of words reads best, by a beam search over many sets at once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from wordtools.solver.phrases.grammar import FAULT, Costs, Grammar
from wordtools.solver.phrases.sums import Rows

# Only the likeliest sets can come near the top, so only their orders are searched for.
MOST_SEARCHED, ROWS_AT_A_TIME = 4000, 1000
BEAM = 24  # enough for every order of four words


def arranged(
    rows: Rows, grammar: Grammar, lengths: Sequence[int], pulse: Callable[[], object]
) -> tuple[Rows, Costs]:
    """Rows, likeliest first and padded at their ends, in reading order; and what that order costs.

    Given `lengths`, the words must come in that order of length.
    """
    counts = (rows != grammar.no_word).sum(axis=1)
    ordered = _by_role(rows, grammar, lengths)
    costs = (counts * FAULT).astype(np.float32)  # an order that nobody looked at may be poor
    for count in np.unique(counts[:MOST_SEARCHED]).tolist():
        alike = np.flatnonzero(counts[:MOST_SEARCHED] == count)
        for start in range(0, len(alike), ROWS_AT_A_TIME):
            pulse()
            chunk = alike[start : start + ROWS_AT_A_TIME]
            ordered[chunk, :count], costs[chunk] = _best(rows[chunk, :count], grammar, lengths)
    return ordered, costs


def _by_role(rows: Rows, grammar: Grammar, lengths: Sequence[int]) -> Rows:
    """A quick order: by each word's role, or as `lengths` asks."""
    keys = np.append(grammar.lengths if lengths else grammar.roles, np.iinfo(np.int8).max)
    ordered = np.take_along_axis(rows, keys[rows].argsort(axis=1, kind="stable"), axis=1)
    if lengths and len(rows):
        return ordered[:, np.argsort(lengths, kind="stable").argsort()]
    return ordered


def _best(rows: Rows, grammar: Grammar, lengths: Sequence[int]) -> tuple[Rows, Costs]:
    """The arrays' axes are the row, one of its unfinished orders, and the word to come next."""
    size, count = rows.shape
    each = np.arange(size)[:, None]
    links = grammar.link_costs(rows[:, :, None], rows[:, None, :])
    orders: NDArray[np.intp] = np.empty((size, 1, 0), np.intp)
    taken = np.zeros((size, 1, count), bool)
    costs = grammar.opening_costs(rows)[:, None, :]
    for place in range(count):
        barred = taken | (grammar.lengths[rows] != lengths[place])[:, None] if lengths else taken
        if place == count - 1:
            costs = costs + grammar.closing_costs(rows)[:, None, :]
        flat = np.where(barred, np.inf, costs).reshape(size, -1)
        width = min(BEAM, orders.shape[1] * (count - place))
        kept = flat.argsort(axis=1, kind="stable")[:, :width]
        parents, words = np.divmod(kept, count)
        orders = np.dstack([orders[each, parents], words])
        taken = taken[each, parents] | (words[:, :, None] == np.arange(count))
        totals = flat[each, kept]
        costs = totals[:, :, None] + links[each, words]
    return rows[each, orders[:, 0]], totals[:, 0]
