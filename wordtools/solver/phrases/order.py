"""The order in which each set of words reads best, by a beam search over many sets at once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from wordtools.solver.phrases.grammar import Costs, Grammar
from wordtools.solver.phrases.sums import Rows

ROWS_AT_A_TIME = 2000
# The likeliest sets get a beam that tries every order of four words. For the others it narrows
# as they get longer, so that each takes about the same time.
WIDEST_BEAM, STEPS_FOR_OTHERS = 24, 100


def arranged(
    rows: Rows, grammar: Grammar, lengths: Sequence[int], pulse: Callable[[], object]
) -> tuple[Rows, Costs]:
    """Rows, likeliest first and padded at their ends, in reading order; and what that order costs.

    Given `lengths`, the words must come in that order of length.
    """
    ordered, costs = rows.copy(), np.zeros(len(rows), np.float32)
    counts = (rows != grammar.no_word).sum(axis=1)
    for count in np.unique(counts).tolist():
        alike = np.flatnonzero(counts == count)
        for start in range(0, len(alike), ROWS_AT_A_TIME):
            pulse()
            chunk = alike[start : start + ROWS_AT_A_TIME]
            beam = max(STEPS_FOR_OTHERS // count**2, 1) if start else WIDEST_BEAM
            ordered[chunk, :count], costs[chunk] = _best(
                rows[chunk, :count], grammar, lengths, beam
            )
    return ordered, costs


def _best(rows: Rows, grammar: Grammar, lengths: Sequence[int], beam: int) -> tuple[Rows, Costs]:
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
        width = min(beam, orders.shape[1] * (count - place))
        kept = flat.argsort(axis=1, kind="stable")[:, :width]
        parents, words = np.divmod(kept, count)
        orders = np.dstack([orders[each, parents], words])
        taken = taken[each, parents] | (words[:, :, None] == np.arange(count))
        totals = flat[each, kept]
        costs = totals[:, :, None] + links[each, words]
    return rows[each, orders[:, 0]], totals[:, 0]
