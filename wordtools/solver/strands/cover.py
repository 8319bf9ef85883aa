"""The cheapest ways to cover a grid exactly with one spangram and any number of other strands.

A set of cells is a 64-bit integer, eight bits to a row. The search starts from the spangrams,
always covers the first free cell next, and keeps the most promising partial covers at each cell.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.progress import Progress
from wordtools.solver.grids.paths import Cells, around

Costs = NDArray[np.float64]
Prices = NDArray[np.floating]
"""For each row of the grid, the price of each set of its cells."""
Places = NDArray[np.integer] | NDArray[np.bool_]

BEAM = 3000
MOST_STRANDS = 17  # one more than 64 cells can hold
PRICING_ROUNDS, DEAREST_CELL = 25, 4
PAIRS_AT_ONCE = 2**19  # of a partial cover and a strand; it bounds memory
CROSSING = 4.0
"""The cost of a strand that crosses another or itself, which setters avoid."""


class Paths(NamedTuple):
    """Strands, in parallel arrays."""

    cells: Cells
    corners: Cells
    """The corners that its diagonal steps pass through, each named by the cell above and left."""
    cost: Costs

    def take(self, places: Places) -> "Paths":
        return Paths(self.cells[places], self.corners[places], self.cost[places])


class Covers(NamedTuple):
    cells: Cells
    corners: Cells
    cost: Costs
    members: NDArray[np.int16]
    """A row for each: the spangram's number, the other strands' numbers, then -1."""

    def take(self, places: Places) -> "Covers":
        return Covers(*Paths(*self[:3]).take(places), self.members[places])


def cheapest_covers(
    board: int, spangrams: Paths, others: Paths, count: int | None, progress: Progress
) -> Covers:
    """Covers of the cells in `board`, cheapest first. `count` strands in each, if it is given."""
    prices = cell_prices(others, spangrams)
    spangrams, others = less_prices(spangrams, prices), less_prices(others, prices)
    members = np.full((len(spangrams.cost), MOST_STRANDS), -1, np.int16)
    members[:, 0] = np.arange(len(members))
    waiting, first_cells = _Waiting(board), _first_cell(others.cells)
    start = Covers(*spangrams, members)
    waiting.file(start.take(waiting.wants(start.cells, start.cost)))
    for cell in range(64):
        progress(cell / 64, "Fitting words together")
        if cell in waiting.covers:
            covers, starting = _best(waiting.covers.pop(cell)), np.flatnonzero(first_cells == cell)
            covers = covers.take(covers.members[:, (count or MOST_STRANDS) - 1] < 0)
            step = max(PAIRS_AT_ONCE // max(len(covers.cost), 1), 1)
            for place in range(0, len(starting), step):
                longer = _extended(covers, others, starting[place : place + step], waiting)
                is_short = (longer.cells == board) & (longer.members[:, (count or 1) - 1] < 0)
                waiting.file(longer.take(~is_short) if is_short.any() else longer)
    whole = _joined([start.take(np.empty(0, int)), *waiting.covers[64]])
    return _best([whole.take(whole.members[:, count - 1] >= 0) if count else whole])


class _Waiting:
    """Partial covers by their first free cell; 64 for none."""

    def __init__(self, board: int) -> None:
        self.covers: dict[int, list[Covers]] = defaultdict(list)
        self._board, self._dearest = np.uint64(board), np.full(65, np.inf)

    def wants(self, cells: Cells, cost: Costs) -> NDArray[np.bool_]:
        """Not one that is too dear for the beam, or leaves a cell with no free neighbour."""
        free = self._board & ~cells
        return np.asarray((cost < self._dearest[_first_cell(free)]) & (free & ~around(free) == 0))

    def file(self, covers: Covers) -> None:
        cells = _first_cell(self._board & ~covers.cells)
        for cell in np.unique(cells).tolist():
            self.covers[cell].append(covers.take(np.flatnonzero(cells == cell)))
            if sum(len(part.cost) for part in self.covers[cell]) > 2 * BEAM:
                self.covers[cell] = [best := _best(self.covers[cell])]
                self._dearest[cell] = best.cost[-1]


def cell_prices(others: Paths, spangrams: Paths | None = None) -> Prices:
    """What it is worth to cover each cell, by which covers of different cells can be compared.

    Prices are scaled until the strands through each cell have chances that add up to one, which
    makes a cell dear if only rare words use it. The spangrams' chances add up to one as well.
    """
    spangrams = spangrams or others.take(np.empty(0, int))
    cells, cost = np.append(spangrams.cells, others.cells), np.append(spangrams.cost, others.cost)
    uses = np.unpackbits(cells[:, None].view(np.uint8), axis=1, bitorder="little").astype("f")
    size, prices = len(spangrams.cost), np.zeros(64, np.float32)
    for _ in range(PRICING_ROUNDS):
        left = cost - uses @ prices
        left[:size] -= left[:size].min(initial=np.inf)
        chances = (10 ** -np.clip(left, -9, 30)).astype(np.float32)
        chances[:size] /= chances[:size].sum() or 1
        prices -= np.clip(np.log10(chances @ uses + 1e-30), -4, 4) / 8
    bits = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
    return np.minimum(prices, DEAREST_CELL).reshape(8, 8) @ bits.T


def less_prices(paths: Paths, prices: Prices) -> Paths:
    rows = paths.cells[:, None].view(np.uint8)
    return paths._replace(cost=paths.cost - sum(prices[n].take(rows[:, n]) for n in range(8)))


def _extended(
    covers: Covers, strands: Paths, chosen: NDArray[np.intp], waiting: _Waiting
) -> Covers:
    old, new = np.nonzero(covers.cells[:, None] & strands.cells[chosen] == 0)
    added = strands.take(new := chosen[new])
    crossings = np.bitwise_count(covers.corners[old] & added.corners)
    cost = covers.cost[old] + added.cost + CROSSING * crossings
    longer = Paths(covers.cells[old] | added.cells, covers.corners[old] | added.corners, cost)
    kept = np.flatnonzero(waiting.wants(longer.cells, cost))
    members = covers.members[old[kept]]
    members[np.arange(len(kept)), (members < 0).argmax(axis=1)] = new[kept]
    return Covers(*longer.take(kept), members)


def _first_cell(cells: Cells) -> NDArray[np.uint8]:
    """64 for no cell."""
    return np.bitwise_count(~cells & (cells - np.uint64(1)))


def _joined(parts: list[Covers]) -> Covers:
    return Covers(*map(np.concatenate, zip(*parts, strict=True)))


def _best(parts: list[Covers]) -> Covers:
    covers = _joined(parts)
    return covers.take(covers.cost.argsort(kind="stable")[:BEAM])
