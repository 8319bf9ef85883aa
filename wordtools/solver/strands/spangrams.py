"""The words, and runs of a few words, that touch two opposite sides of a Strands grid."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.progress import Progress
from wordtools.solver.grids.paths import AROUND_CELL, FIRST_COLUMN, Cells
from wordtools.solver.grids.tiles import MOST_IN_A_ROW, Grid
from wordtools.solver.phrases.pairs import Pairs
from wordtools.solver.strands.cover import CROSSING, PAIRS_AT_ONCE, Costs, Paths, Places
from wordtools.solver.strands.words import CORNERS, SHORTEST, Words

# Costs, as in words.py. A phrase is made of commoner words than a theme is, more like any text.
IN_TEXT, IN_A_KNOWN_PAIR = 9.3, 0.2
BY_WORD_COUNT = (0, 1, 2, 3)
USUAL_LENGTHS, PER_LETTER_BEYOND = range(8, 15), 0.4
END_INSIDE = 0.5
# The search keeps those that cost least for the cells that they cover.
WORTH_OF_A_CELL = 0.6
PIECES_TRIED, RUNS_CONTINUED, MOST_SPANGRAMS = 1000, 2500, 12_000


class Runs(NamedTuple):
    pieces: NDArray[np.int32]
    """A row for each: its words' places in `Words`, then -1."""
    paths: Paths

    def take(self, places: Places) -> "Runs":
        return Runs(self.pieces[places], self.paths.take(places))

    def costing(self, cost: Costs) -> "Runs":
        return self._replace(paths=self.paths._replace(cost=cost))


def spangrams_of(words: Words, grid: Grid, english: bool, progress: Progress) -> Runs:
    pieces = np.full((len(words.texts), len(BY_WORD_COUNT)), -1, np.int32)
    pieces[:, 0] = np.arange(len(pieces))
    single, pairs = Runs(pieces, words.paths), Pairs(words.texts) if english else None
    in_text = IN_TEXT - words.zipfs
    in_text = np.minimum(in_text, (in_text + words.paths.cost) / 2)
    runs = usable = _cheapest([single.costing(in_text)], PIECES_TRIED)
    ends = np.array([(cells[0], cells[-1]) for cells in words.cells], np.uint64).reshape(-1, 2)
    found = [_spanning(single, 1, ends, grid)]
    for size in range(2, len(BY_WORD_COUNT) + 1):
        longer = [runs.take(np.empty(0, int))]
        for part in _continued(runs, size - 1, usable, words, pairs):
            progress(size / len(BY_WORD_COUNT), "Looking for the spangram")
            found.append(_spanning(part, size, ends, grid))
            longer.append(part)
            if sum(len(each.pieces) for each in longer) > PAIRS_AT_ONCE // 4:
                found, longer = (
                    [_cheapest(found, MOST_SPANGRAMS)],
                    [_cheapest(longer, RUNS_CONTINUED)],
                )
        runs = _cheapest(longer, RUNS_CONTINUED)
    return _cheapest(found, MOST_SPANGRAMS)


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


def _spanning(runs: Runs, size: int, ends: Cells, grid: Grid) -> Runs:
    """Those that touch opposite sides. Most spangrams also start and end at a side."""
    left, top = int(FIRST_COLUMN), 2**MOST_IN_A_ROW - 1
    sides = left, left << grid.width - 1, top, top << MOST_IN_A_ROW * (len(grid.rows) - 1)
    touches = [runs.paths.cells & np.uint64(side) != 0 for side in sides]
    is_long = np.bitwise_count(runs.paths.cells) >= SHORTEST
    runs = runs.take((touches[0] & touches[1] | touches[2] & touches[3]) & is_long)
    is_inside = np.bitwise_or.reduce(np.array(sides, np.uint64)) >> ends & 1 == 0
    inside = is_inside[runs.pieces[:, 0], 0].astype(int) + is_inside[runs.pieces[:, size - 1], 1]
    lengths = np.bitwise_count(runs.paths.cells).astype(int)
    beyond = np.abs(lengths - lengths.clip(USUAL_LENGTHS[0], USUAL_LENGTHS[-1]))
    extra = BY_WORD_COUNT[size - 1] + END_INSIDE * inside + PER_LETTER_BEYOND * beyond
    return runs.costing(runs.paths.cost + extra)


def _cheapest(parts: Sequence[Runs], count: int) -> Runs:
    columns = zip(*(part.paths for part in parts), strict=True)
    runs = Runs(np.vstack([part.pieces for part in parts]), Paths(*map(np.concatenate, columns)))
    merit = runs.paths.cost - WORTH_OF_A_CELL * np.bitwise_count(runs.paths.cells)
    return runs.take(merit.argpartition(count)[:count]) if len(merit) > count else runs
