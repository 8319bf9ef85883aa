"""`LetterBoxed`: the shortest ways to use all the letters around a box."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
import param
from numpy.typing import NDArray

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.progress import Progress
from wordtools.solver.grids import box
from wordtools.solver.likelihood import obscure


class Solved(NamedTuple):
    lexicon: Lexicon
    letters: str = ""
    played: tuple[str, ...] = ()
    chains: Sequence[Ids] = ()
    obscure: NDArray[np.bool_] = np.empty(0, bool)
    offensive: NDArray[np.bool_] = np.empty(0, bool)

    def words(self, row: int) -> list[str]:
        return self.lexicon.words.take(self.chains[row])


class LetterBoxed(Tool):
    """Chains of words that use all twelve letters, never two in a row from one side."""

    sides = param.String(doc="Four sides of three letters, with spaces between.")
    played = param.List(item_type=str, doc="The words played so far, in order.")

    results = Table(
        constant=True,
        doc="Ways to finish, fewest words first and then the best known: words (those still to "
        "play, with spaces between), obscure, offensive.",
    )

    _inputs = ("sides", "played")

    def _compute(self) -> Steps:
        yield self._empty()
        lexicon = self.lexicon
        if not (letters := box.read_sides(self.sides, lexicon.language)):
            return
        if len(letters) < box.SIZE:
            raise Mistake(f"A box has four sides of three letters, and this has {len(letters)}.")
        played = box.read_played(self.played, letters, lexicon.language)
        yield _outputs((yield Job(partial(_solve, lexicon, letters, played), "Searching")))

    def _empty(self) -> Outputs:
        return _outputs(Solved(self.lexicon))


def _solve(lexicon: Lexicon, letters: str, played: tuple[str, ...], progress: Progress) -> Solved:
    chains = box.solutions(lexicon, letters, played, progress)
    rare = np.array([obscure(lexicon, ids).any() for ids in chains], bool)
    offensive = np.array([lexicon.traits.offensive[ids].any() for ids in chains], bool)
    return Solved(lexicon, letters, played, chains, rare, offensive)


def _outputs(solved: Solved) -> Outputs:
    return {"details": solved, "results": Recipe(table, solved)}


def table(solved: Solved) -> pd.DataFrame:
    texts = [" ".join(solved.words(row)) for row in range(len(solved.chains))]
    marks = {"obscure": solved.obscure, "offensive": solved.offensive}
    return pd.DataFrame({"words": pd.array(texts, dtype="str"), **marks})
