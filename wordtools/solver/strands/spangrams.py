"""The words, and runs of a few words, that touch two opposite sides of a Strands grid."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.progress import Progress
from wordtools.solver.grids.paths import AROUND_CELL, FIRST_COLUMN
from wordtools.solver.grids.tiles import MOST_IN_A_ROW, Grid
from wordtools.solver.phrases.pairs import Pairs
from wordtools.solver.strands.cover import (
    CROSSING,
    Costs,
    Paths,
    Places,
    Prices,
    cell_prices,
    less_prices,
)
from wordtools.solver.strands.words import CORNERS, SHORTEST, Words

# Costs, as in words.py. A phrase is made of commoner words than a theme is, more like any text.
IN_TEXT, IN_A_KNOWN_PAIR = 9.3, 0.2
BY_WORD_COUNT = (0, 0.8, 2.2, 3.2)
USUAL_LENGTHS, PER_LETTER_BEYOND = range(8, 15), 0.4
END_INSIDE = 0.5
UNFINISHED, ODD_OPENING = 3, 1.5
LINKING_WORDS = frozenset({"a", "an", "the", "of", "and", "or", "my", "your", "our", "with"})
PIECES_TRIED, RUNS_CONTINUED, MOST_SPANGRAMS = 1500, 4000, 15_000


class Runs(NamedTuple):
    pieces: NDArray[np.int32]
    """A row for each: its words' places in `Words`, then -1."""
    paths: Paths

    def take(self, places: Places) -> "Runs":
        return Runs(self.pieces[places], self.paths.take(places))

    def costing(self, cost: Costs) -> "Runs":
        return self._replace(paths=self.paths._replace(cost=cost))


def spangrams_of(words: Words, grid: Grid, english: bool, progress: Progress) -> Runs:
    """Only those are kept that cost least for the cells that they cover."""
    pieces = np.full((len(words.texts), len(BY_WORD_COUNT)), -1, np.int32)
    pieces[:, 0] = np.arange(len(pieces))
    single, pairs = Runs(pieces, words.paths), Pairs(words.texts) if english else None
    prices = cell_prices(words.paths.take(np.bitwise_count(words.paths.cells) >= SHORTEST))
    cheapest, sides = partial(_cheapest, prices), _Sides(words, grid)
    in_text = IN_TEXT - words.zipfs
    in_text = np.minimum(in_text, (in_text + words.paths.cost) / 2)
    runs = usable = cheapest([single.costing(in_text)], PIECES_TRIED)
    found = sides.spanning(single, 1)
    for size in range(2, len(BY_WORD_COUNT) + 1):
        longer, spanning = [runs.take(np.empty(0, int))], [found]
        for part in _continued(runs, size - 1, usable, words, pairs):
            progress(size / len(BY_WORD_COUNT), "Looking for the spangram")
            longer.append(cheapest([part], RUNS_CONTINUED))
            spanning.append(cheapest([sides.spanning(part, size)], RUNS_CONTINUED))
        runs, found = cheapest(longer, RUNS_CONTINUED), cheapest(spanning, MOST_SPANGRAMS)
    return found


def _continued(
    runs: Runs, size: int, usable: Runs, words: Words, pairs: Pairs | None
) -> Iterator[Runs]:
    """Runs of `size` words with one more, a few at a time."""
    firsts = np.array([words.cells[place][0] for place in usable.pieces[:, 0]], np.uint64)
    ends = np.array([cells[-1] for cells in words.cells], int)[runs.pieces[:, size - 1]]
    for cell in np.unique(ends).tolist():
        old = np.flatnonzero(ends == cell)
        new = np.flatnonzero(np.uint64(AROUND_CELL[cell]) >> firsts & 1)
        rows, columns = np.nonzero(runs.paths.cells[old, None] & usable.paths.cells[new] == 0)
        start, word = runs.take(old[rows]), usable.take(new[columns])
        last, link = start.pieces[:, size - 1], word.paths.cost
        start.pieces[:, size] = following = word.pieces[:, 0]
        if pairs:
            after_last = np.maximum(words.zipfs[last] - pairs.zipfs(last, following), 0)
            link = np.fmin(link, after_last + IN_A_KNOWN_PAIR)
        added = word.paths.corners | np.array(CORNERS[cell], np.uint64)[firsts[new[columns]]]
        cost = start.paths.cost + link + CROSSING * np.bitwise_count(start.paths.corners & added)
        joined = Paths(start.paths.cells | word.paths.cells, start.paths.corners | added, cost)
        yield Runs(start.pieces, joined)


class _Sides:
    def __init__(self, words: Words, grid: Grid) -> None:
        left, top = int(FIRST_COLUMN), 2**MOST_IN_A_ROW - 1
        right, bottom = left << grid.width - 1, top << MOST_IN_A_ROW * (len(grid.rows) - 1)
        self._sides, edge = (
            np.array([left, right, top, bottom], np.uint64),
            left | right | top | bottom,
        )
        ends = [(cells[0], cells[-1]) for cells in words.cells]
        inside = np.array([[not edge >> cell & 1 for cell in pair] for pair in ends]).reshape(-1, 2)
        self._opening, self._closing = END_INSIDE * inside.T
        self._opening += ODD_OPENING * np.array([t in LINKING_WORDS for t in words.texts])
        self._closing += UNFINISHED * np.array([text in LINKING_WORDS for text in words.texts])

    def spanning(self, runs: Runs, size: int) -> Runs:
        """Those that touch opposite sides. Most spangrams also start and end at a side."""
        left, right, top, bottom = runs.paths.cells & self._sides[:, None] != 0
        is_long = np.bitwise_count(runs.paths.cells) >= SHORTEST
        runs = runs.take(np.flatnonzero((left & right | top & bottom) & is_long))
        lengths = np.bitwise_count(runs.paths.cells).astype(int)
        beyond = np.abs(lengths - lengths.clip(USUAL_LENGTHS[0], USUAL_LENGTHS[-1]))
        ends = self._opening[runs.pieces[:, 0]] + self._closing[runs.pieces[:, size - 1]]
        extra = BY_WORD_COUNT[size - 1] + ends + PER_LETTER_BEYOND * beyond
        return runs.costing(runs.paths.cost + extra)


def _cheapest(prices: Prices, parts: Sequence[Runs], count: int) -> Runs:
    columns = zip(*(part.paths for part in parts), strict=True)
    runs = Runs(np.vstack([part.pieces for part in parts]), Paths(*map(np.concatenate, columns)))
    if len(runs.pieces) <= count:
        return runs
    return runs.take(less_prices(runs.paths, prices).cost.argpartition(count)[:count])
