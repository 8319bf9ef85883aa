"""The words that can be traced on a grid, from tile to touching tile with none used twice.

A set of cells is one 64-bit integer, eight bits to a row. For all words of a length at once, NumPy
follows the cells on which each letter can stand. That lets a tile be used twice, so the few words
that pass are then traced one by one.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.subwords import subwords
from wordtools.progress import Progress, unwatched
from wordtools.solver.blocks import spellings
from wordtools.solver.grids.tiles import HOLE, MOST_IN_A_ROW, QU, Grid

Cells = NDArray[np.uint64]
Path = tuple[tuple[int, int], ...]
"""The row and column of each tile, counted from 0."""

EVERY_CELL = 2**64 - 1
FIRST_COLUMN, LAST_COLUMN = np.uint64(0x0101010101010101), np.uint64(0x8080808080808080)
STEPS_BETWEEN_REPORTS = 5000


class Scoring(NamedTuple):
    shortest: int
    by_length: tuple[int, ...]
    """The points for words of three letters and more."""
    per_further_letter: int = 0

    def points(self, lengths: NDArray[np.integer]) -> NDArray[np.int64]:
        steps = lengths.astype(np.int64) - 3
        further = np.maximum(steps + 1 - len(self.by_length), 0)
        return np.take(self.by_length, steps, mode="clip") + further * self.per_further_letter


SCORINGS = {
    "boggle": Scoring(3, (1, 1, 2, 3, 5, 11)),
    "big-boggle": Scoring(4, (1, 1, 2, 3, 5, 11)),
    "word-hunt": Scoring(3, (100, 400, 800, 1400), 400),
}


def around(cells: Cells) -> Cells:
    """The cells that touch any of these. One of them counts only if it touches another."""
    sideways = (cells & ~LAST_COLUMN) << 1 | (cells & ~FIRST_COLUMN) >> 1
    wide = sideways | cells
    return np.asarray(sideways | wide << MOST_IN_A_ROW | wide >> MOST_IN_A_ROW, np.uint64)


AROUND_CELL: list[int] = around(np.uint64(1) << np.arange(64, dtype=np.uint64)).tolist()


class Tracer:
    def __init__(self, grid: Grid, progress: Progress = unwatched) -> None:
        self.cells_of: dict[str, int] = defaultdict(int)
        for row, tiles in enumerate(grid.rows):
            for column, tile in enumerate(tiles):
                self.cells_of[tile] |= 1 << (row * MOST_IN_A_ROW + column)
        self._progress, self._steps = progress, 0
        self.share_done = 0.0

    def path(self, word: str) -> Path | None:
        cells = next(self.paths(word), None)
        return None if cells is None else as_path(cells)

    def paths(
        self, rest: str, near: int = EVERY_CELL, unused: int = EVERY_CELL
    ) -> Iterator[tuple[int, ...]]:
        """Every way to trace some letters, as the cells' numbers."""
        if not rest:
            yield ()
            return
        self._steps += 1
        if not self._steps % STEPS_BETWEEN_REPORTS:
            self._progress(self.share_done, "Tracing words")
        for tile in (QU, "q") if rest.startswith(QU) else rest[0]:
            choices = self.cells_of[tile] & near & unused
            while choices:
                bit = choices & -choices
                cell = bit.bit_length() - 1
                for onward in self.paths(rest[len(tile) :], AROUND_CELL[cell], unused ^ bit):
                    yield cell, *onward
                choices ^= bit


def as_path(cells: Iterable[int]) -> Path:
    return tuple(divmod(cell, MOST_IN_A_ROW) for cell in cells)


def traceable(lexicon: Lexicon, grid: Grid, shortest: int, progress: Progress = unwatched) -> Ids:
    """Ascending ids of the grid's words."""
    tracer = Tracer(grid, progress)
    cells = [
        tracer.cells_of[letter] | (tracer.cells_of[QU] if letter in QU else 0)
        for letter in lexicon.letters.alphabet
    ]
    ids = subwords(lexicon, "".join(grid.tiles).replace(HOLE, ""), shortest)
    ids = ids[_walkable(lexicon, ids, np.array(cells, np.uint64))]
    found = np.zeros(len(ids), bool)
    for place, word in enumerate(lexicon.words.take(ids)):
        tracer.share_done = place / len(ids)
        found[place] = tracer.path(word) is not None
    return ids[found]


def _walkable(lexicon: Lexicon, ids: Ids, cells_by_code: Cells) -> NDArray[np.bool_]:
    walkable = np.zeros(len(ids), bool)
    for places, words in spellings(lexicon, ids):
        reached = cells_by_code[words[:, 0]]
        for codes in words.T[1:]:
            reached = (around(reached) | reached) & cells_by_code[codes]  # a Qu tile is two letters
        walkable[places] = reached != 0
    return walkable
