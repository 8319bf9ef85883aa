"""`Strands`: the theme words and the spangram that fill a grid."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.solver import hints
from wordtools.solver.clues import read_clue
from wordtools.solver.grids.tiles import STRANDS_HEIGHT, STRANDS_WIDTH, Grid
from wordtools.solver.models.listing import Hint
from wordtools.solver.models.solver import Solver
from wordtools.solver.strands import solve
from wordtools.solver.strands.solve import Puzzle, Solution, Strand

SURE = 0.75


class Stranded(NamedTuple):
    lexicon: Lexicon
    puzzle: Puzzle
    solutions: Sequence[Solution] = ()

    @property
    def letters_to_go(self) -> int:
        """For a grid of the usual size, if it is being typed in order."""
        *whole, last = self.puzzle.grid.rows or [()]
        is_usual = (
            all(len(row) == STRANDS_WIDTH for row in whole) and 0 < len(last) <= STRANDS_WIDTH
        )
        return STRANDS_WIDTH * (STRANDS_HEIGHT - len(whole)) - len(last) if is_usual else 0

    @property
    def doubtful(self) -> set[str]:
        """The words that some likely solution lacks."""
        weights = [10 ** (self.solutions[0].cost - one.cost) for one in self.solutions]
        held = Counter[str]()
        for solution, weight in zip(self.solutions, weights, strict=True):
            held.update(dict.fromkeys((strand.text for strand in solution.strands), weight))
        return {text for text, weight in held.items() if weight < SURE * sum(weights)}

    def is_found(self, strand: Strand) -> bool:
        return strand.text in self.puzzle.found or {*strand.pieces} <= {*self.puzzle.found}

    def to_find(self, solution: Solution) -> list[Strand]:
        """The surest first, and the spangram last, as it gives the theme away."""
        doubtful = self.doubtful
        words = sorted(solution.words, key=lambda strand: strand.text in doubtful)
        return [strand for strand in (*words, solution.spangram) if not self.is_found(strand)]

    def hint(self, strand: Strand) -> Hint:
        clue = hints.clue(self.lexicon, strand.pieces[-1])
        if len(strand.pieces) > 1:
            last = f" The last: {clue}" if clue else ""
            clue = f"{len(strand.pieces)} words run together.{last}"
        return Hint(strand.text, clue)

    def table(self) -> dict[str, Any]:
        words = [" ".join(strand.text for strand in one.words) for one in self.solutions]
        return {"words": words, "spangram": [one.spangram.text for one in self.solutions]}


class Strands(Solver):
    """Words that use every cell once, of which one, the spangram, touches two opposite sides."""

    letters = param.String(doc="The rows, with spaces between.")
    theme = param.String(doc="The day's clue.")
    count = param.Integer(
        None, bounds=(1, 16), doc="The number of theme words, the spangram included; None for any."
    )
    found = param.List(item_type=str, doc="Theme words, or the spangram, that the game has taken.")
    exclude = param.List(item_type=str, doc="Words that are not theme words.")

    results = Table(
        constant=True,
        doc="Whole solutions, the likeliest first: words (with spaces between), spangram.",
    )
    details: Stranded

    _inputs = ("letters", "theme", "count", "found", "exclude")
    _of_puzzle = _inputs[1:]
    _searched: tuple[object, list[Solution]] = None, []
    """The last search, which another theme only puts in another order."""

    def judge(self, word: str, verdict: str) -> None:
        """Internal: put a word in `found` or `exclude`, or if it is in one take it out."""
        lists = {name: list(getattr(self, name)) for name in ("found", "exclude")}
        others = {name: [text for text in texts if text != word] for name, texts in lists.items()}
        if others == lists:
            others[verdict].append(word)
        self.param.update(others)

    def _compute(self) -> Steps:
        yield self._empty()
        lexicon, language = self.lexicon, self.lexicon.language
        if not (grid := solve.read_rows(self.letters, language)).rows:
            return
        solve.check_rows(grid)
        given = (solve.read_words(texts, language) for texts in (self.found, self.exclude))
        puzzle, theme = Puzzle(grid, self.count, *given), read_clue(self.theme, language)
        if self._searched[0] != (lexicon, puzzle):
            found = yield Job(partial(solve.solutions, lexicon, puzzle), "Tracing words")
            self._searched = (lexicon, puzzle), found
        work = partial(solve.by_theme, lexicon, self._searched[1], theme)
        yield _outputs(Stranded(lexicon, puzzle, (yield Job(work, "Reading meanings"))))

    def _empty(self) -> Outputs:
        """It has the letters typed so far."""
        grid = Grid()
        with suppress(Mistake):
            grid = solve.read_rows(self.letters, self.lexicon.language)
        return _outputs(Stranded(self.lexicon, Puzzle(grid)))


def _outputs(stranded: Stranded) -> Outputs:
    return {"details": stranded, "results": Recipe(stranded.table)}
