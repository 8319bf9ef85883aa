"""`LetterGrid`: the words of a Boggle or Word Hunt grid."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.solver.grids.paths import SCORINGS, Scoring, Tracer, traceable
from wordtools.solver.grids.tiles import Grid, read_grid
from wordtools.solver.likelihood import obscure
from wordtools.solver.words import NO_WORDS


class Traced(NamedTuple):
    lexicon: Lexicon
    ids: Ids
    grid: Grid
    scoring: Scoring


class LetterGrid(Tool):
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

    _inputs = ("letters", "scoring")

    def _compute(self) -> Steps:
        yield self._empty()
        lexicon, scoring = self.lexicon, SCORINGS[self.scoring]
        grid = read_grid(self.letters, lexicon.language)
        grid.check()
        if grid.rows:
            ids = yield Job(partial(traceable, lexicon, grid, scoring.shortest), "Tracing words")
            points = scoring.points(lexicon.letters.lengths[ids])
            yield self._outputs(ids[(-points).argsort(kind="stable")], grid)

    def _empty(self) -> Outputs:
        return self._outputs(NO_WORDS, Grid())

    def _outputs(self, ids: Ids, grid: Grid) -> Outputs:
        traced = Traced(self.lexicon, ids, grid, SCORINGS[self.scoring])
        return {"details": traced, "results": Recipe(table, traced)}


def table(traced: Traced) -> pd.DataFrame:
    lexicon, ids, grid, scoring = traced
    words = lexicon.words.take(ids)
    columns = {
        "word": pd.array(words, dtype="str"),
        "points": scoring.points(lexicon.letters.lengths[ids]),
        "path": np.fromiter(map(Tracer(grid).path, words), object, len(words)),
        "obscure": obscure(lexicon, ids),
        "offensive": lexicon.traits.offensive[ids],
    }
    return pd.DataFrame(columns)
