"""`LetterBoxed`: the shortest ways to use all the letters around a box."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import obscure
from wordtools.lexicon.packed import Ids
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.progress import Progress
from wordtools.solver.grids import box
from wordtools.solver.models.listing import Hint, Listing, Mask, Rows, Word
from wordtools.solver.models.solver import Solver


class Solved(NamedTuple):
    """A box, and the chains of words that finish it, each known by its row."""

    lexicon: Lexicon
    letters: str = ""
    played: tuple[str, ...] = ()
    chains: Sequence[Ids] = ()
    obscure: Mask = np.empty(0, bool)
    offensive: Mask = np.empty(0, bool)

    @property
    def letters_to_go(self) -> int:
        return box.SIZE - len(self.letters) if self.letters else 0

    @property
    def is_finished(self) -> bool:
        return set(self.letters) == set("".join(self.played))

    @property
    def hides_better(self) -> bool:
        shortest = min(map(len, self.chains), default=0)
        return bool(self.offensive.any()) and shortest < (len(self.solution()) or box.SIZE)

    @property
    def by_size(self) -> dict[int, Rows]:
        sizes = np.array([len(chain) for chain in self.chains], int)
        return {size: np.flatnonzero(sizes == size) for size in np.unique(sizes).tolist()}

    def words(self, row: int) -> list[Word]:
        return Listing(self.lexicon, self.chains[row]).words(list(range(len(self.chains[row]))))

    def solution(self, picked: Sequence[str] = ()) -> list[Word]:
        """The one picked, if it is among them, or else the first that gives no offence."""
        ids = [self.lexicon.id_of(text) for text in picked]
        rows = [row for row, chain in enumerate(self.chains) if ids and chain.tolist() == ids]
        rows += np.flatnonzero(~self.offensive)[:1].tolist()
        return self.words(rows[0]) if rows else []

    def hint(self, word: str) -> Hint:
        """After a word, the next one's first letter is known."""
        return Hint.of(self.lexicon, word, frozenset([0] if self.played else []))

    def table(self) -> pd.DataFrame:
        texts = [" ".join(self.lexicon.words.take(chain)) for chain in self.chains]
        marks = {"obscure": self.obscure, "offensive": self.offensive}
        return pd.DataFrame({"words": pd.array(texts, dtype="str"), **marks})


class LetterBoxed(Solver):
    """Chains of words that use all twelve letters, never two in a row from one side."""

    sides = param.String(doc="Four sides of three letters, with spaces between.")
    played = param.List(item_type=str, doc="The words played so far, in order.")

    results = Table(
        constant=True,
        doc="Ways to finish, fewest words first and then the best known: words (those still to "
        "play, with spaces between), obscure, offensive.",
    )
    details: Solved

    _inputs = ("sides", "played")
    _of_puzzle = ("played",)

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
        """It has the letters typed so far."""
        letters = ""
        with suppress(Mistake):
            letters = box.read_sides(self.sides, self.lexicon.language)
        return _outputs(Solved(self.lexicon, letters))


def _solve(lexicon: Lexicon, letters: str, played: tuple[str, ...], progress: Progress) -> Solved:
    chains = box.solutions(lexicon, letters, played, progress)
    rare = np.array([obscure(lexicon, ids).any() for ids in chains], bool)
    offensive = np.array([lexicon.traits.offensive[ids].any() for ids in chains], bool)
    return Solved(lexicon, letters, played, chains, rare, offensive)


def _outputs(solved: Solved) -> Outputs:
    return {"details": solved, "results": Recipe(solved.table)}
