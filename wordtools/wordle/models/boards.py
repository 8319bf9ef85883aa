"""`WordleBoards`: help with Dordle, Quordle and Octordle."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.messages import counted
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs
from wordtools.progress import Progress
from wordtools.wordle.advice.hints import verdict_on_boards
from wordtools.wordle.game.grids import BoardsGrid, Shape
from wordtools.wordle.game.locate import locate_boards
from wordtools.wordle.game.position import Position
from wordtools.wordle.models.grid import Findings, GridTool
from wordtools.wordle.models.shown import GridDetails, Guess, Possible, percent
from wordtools.wordle.multi.warm import warm_up
from wordtools.wordle.rules.boards import MAX_BOARDS, guesses_allowed, read_boards, read_boards_row


class WordleBoards(GridTool):
    """The words still possible on each of several boards, and the best guess for them all."""

    history = param.List(
        doc='The rows so far, such as `("slate", ["BYBBG", None])`: None for a solved board.'
    )
    boards = param.Integer(4, bounds=(1, MAX_BOARDS), doc="A game has five more guesses than this.")

    candidates = Table(constant=True, doc="`board` (from 1), `word`, `probability`.")
    suggestions = Table(
        constant=True,
        doc="`word`, `probability` (of solving a board), `offensive`; the best first.",
    )

    _kind = BoardsGrid
    _inputs = ("history", "boards", "length", "answers")

    @property
    def _shape(self) -> Shape:
        return Shape(self.length, self.boards)

    @staticmethod
    def _row(guess: str, colourings: list[str | None]) -> object:
        return guess, colourings

    def _read_row(self, row: object) -> Any:
        return read_boards_row(row, self.boards, self.length, self.lexicon.language)

    def _locate(self) -> list[Position]:
        histories = read_boards(self.history, self.boards, self.length, self.lexicon.language)
        return locate_boards(self.lexicon, self.answers, self.length, histories)

    @property
    def _guesses_left(self) -> int:
        return guesses_allowed(self.boards) - len(self.history)

    def _advice_job(self, positions: list[Position]) -> Job:
        unsolved = [position for position in positions if not position.won]
        return Job(partial(_best_guesses, unsolved, self._guesses_left), needs=warm_up)

    def _verdict_job(self, guess: str) -> Job:
        best, *_ = self.details.guesses or ()
        return Job(partial(verdict_on_boards, self._unsolved, best.word, guess))

    def _tables(self, found: Findings) -> Outputs:
        return {
            "candidates": Recipe(_candidates, found.boards),
            "suggestions": Recipe(_suggestions, found.advice or []),
        }

    def _advised(self, details: GridDetails) -> GridDetails:
        details = details._replace(guesses=(guesses := tuple(self._found.advice or ())))
        best = details.best or guesses[0]
        unsolved = {n: one for n, one in enumerate(self._found.positions, 1) if not one.won}
        board = max(unsolved, key=lambda number: unsolved[number].chance_of(best.word))
        odds = f"It could solve board {board}: {percent(unsolved[board].chance_of(best.word))}."
        if len(unsolved[board].candidates) == 1:
            odds = f"It solves board {board}."
        is_short = len(unsolved) > self._guesses_left
        return details._replace(
            outlook=f"{self._guesses_left} left for {counted(len(unsolved), 'board')}",
            odds=odds if best.probability else "",
            warning="That is too few guesses to solve them all." if is_short else "",
        )


def _best_guesses(unsolved: list[Position], guesses_left: int, progress: Progress) -> list[Guess]:
    from wordtools.wordle.multi.choice import best_guesses  # numba is slow to import

    rated = best_guesses(unsolved, guesses_left, progress)
    return [Guess(*pair, offensive=unsolved[0].is_offensive(pair[0])) for pair in rated]


def _suggestions(advice: Sequence[Guess]) -> pd.DataFrame:
    kinds = {"word": str, "probability": float, "offensive": bool}
    return pd.DataFrame(advice, columns=Guess._fields)[list(kinds)].astype(kinds)


def _candidates(boards: Sequence[Possible]) -> pd.DataFrame:
    sizes = [len(board.words) for board in boards]
    return pd.DataFrame(
        {
            "board": np.repeat(np.arange(len(sizes)) + 1, np.array(sizes, int)),
            "word": pd.array([word for board in boards for word in board.words], dtype="str"),
            "probability": np.concatenate([[], *(board.chances for board in boards)]),
        }
    )
