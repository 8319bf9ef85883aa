"""`LetterGrid`: the words of a Boggle or Word Hunt grid."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.solver.grids.paths import SCORINGS, Path, Scoring, Tracer, traceable
from wordtools.solver.grids.tiles import STRANDS_HEIGHT, STRANDS_WIDTH, Grid, read_grid
from wordtools.solver.models.listing import Hint, Listing, Section
from wordtools.solver.models.solver import Solver


@dataclass(frozen=True, eq=False)
class Traced(Listing):
    grid: Grid = field(default_factory=Grid)
    scoring: Scoring = SCORINGS["boggle"]

    @property
    def sections(self) -> Sequence[Section]:
        return [part._replace(points=self.points(part.length)) for part in super().sections]

    @property
    def total(self) -> int:
        return int(self.scoring.points(self.lengths[self.to_find]).sum())

    @property
    def looks_like_strands(self) -> bool:
        return [len("".join(row)) for row in self.grid.rows] == [STRANDS_WIDTH] * STRANDS_HEIGHT

    def points(self, length: int) -> int:
        return int(self.scoring.points(np.array(length)))

    def path(self, word: str) -> Path:
        return Tracer(self.grid).path(word) or ()

    def hinted_path(self, hint: Hint, letters: int) -> Path:
        """The tiles of a word's first letters. A Qu tile shows with its Q."""
        path = self.path(hint.word)
        starts = np.cumsum([0, *(len(self.grid.rows[row][column]) for row, column in path)])
        return path[: np.count_nonzero(starts < letters)]

    def row_of(self, word: str) -> int | None:
        rows = np.flatnonzero(self.ids == self.lexicon.id_of(word))
        return int(rows[0]) if len(rows) else None

    def after(self, word: str) -> str:
        """The next word in the list's order, going round at its end."""
        texts = self.lexicon.words.take(self.ids[self.to_find]) or [""]
        return texts[(texts.index(word) + 1) % len(texts) if word in texts else 0]

    def table(self) -> dict[str, Any]:
        texts = self.lexicon.words.take(self.ids)
        paths = np.fromiter(map(Tracer(self.grid).path, texts), object, len(texts))
        return self._columns(texts, points=self.scoring.points(self.lengths), path=paths)


class LetterGrid(Solver):
    """Every word that can be traced from tile to touching tile, using none twice."""

    letters = param.String(
        doc="Up to 8 rows of 8 tiles, with spaces between rows. qu is one tile, and . is a hole."
    )
    scoring = param.Selector(objects=list(SCORINGS), doc="The game whose points are counted.")

    results = Table(
        constant=True,
        doc="Every word, most points first: word, points, path (each tile's row and column, "
        "from 0), obscure, offensive.",
    )
    details: Traced

    _inputs = ("letters", "scoring")

    def _compute(self) -> Steps:
        yield self._empty()
        lexicon, scoring = self.lexicon, SCORINGS[self.scoring]
        grid = read_grid(self.letters, lexicon.language)
        grid.check()
        if grid.rows:
            ids = yield Job(partial(traceable, lexicon, grid, scoring.shortest), "Tracing words")
            points = scoring.points(lexicon.letters.lengths[ids])
            yield _outputs(Traced(lexicon, ids[(-points).argsort(kind="stable")], grid, scoring))

    def _empty(self) -> Outputs:
        """It has the tiles typed so far."""
        grid = Grid()
        with suppress(Mistake):
            grid = read_grid(self.letters, self.lexicon.language)
        return _outputs(Traced(self.lexicon, grid=grid))


def _outputs(traced: Traced) -> Outputs:
    return {"details": traced, "results": Recipe(traced.table)}
