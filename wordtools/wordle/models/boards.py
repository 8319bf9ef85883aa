"""`WordleBoards`: help with Dordle, Quordle and Octordle."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.model.word_list import WordList
from wordtools.progress import Progress
from wordtools.wordle.game.position import Position
from wordtools.wordle.multi.boards import MAX_BOARDS, guesses_allowed, locate_boards, read_boards
from wordtools.wordle.multi.warm import warm_up
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH

Guesses = list[tuple[str, float]]


class BoardsState(NamedTuple):
    positions: Sequence[Position] = ()
    guesses_left: int = 0
    advice: Guesses | None = None
    """None while it is being worked out."""
    mistake: Mistake | None = None


class WordleBoards(Tool):
    """The words still possible on each of several boards, and the best guess for them all."""

    history = param.List(
        doc='The rows so far, such as `("slate", ["BYBBG", None])`: None for a solved board.'
    )
    boards = param.Integer(4, bounds=(1, MAX_BOARDS), doc="A game has five more guesses than this.")
    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in an answer.")
    answers = WordList(doc="The possible answers. With None, any word is, by its commonness.")

    candidates = Table(constant=True, doc="`board` (from 1), `word`, `probability`.")
    suggestions = param.DataFrame(
        constant=True, doc="`word`, `probability` (of solving a board); the best first."
    )

    _inputs = ("history", "boards", "length", "answers")

    def _compute(self) -> Steps:
        try:
            histories = read_boards(self.history, self.boards, self.length, self.lexicon.language)
            positions = locate_boards(self.lexicon, self.answers, self.length, histories)
        except Mistake as mistake:
            state = BoardsState(advice=[], mistake=mistake.with_traceback(None))
            yield self._empty() | {"error": str(mistake), "details": state}
            return
        state = BoardsState(positions, guesses_allowed(self.boards) - len(self.history))
        yield {"candidates": Recipe(_candidates, positions), **_advice_outputs(state)}
        unsolved, advice = [position for position in positions if not position.won], []
        if unsolved and state.guesses_left:
            work = partial(_best_guesses, unsolved, state.guesses_left)
            advice = yield Job(work, needs=warm_up)
        yield _advice_outputs(state._replace(advice=advice))

    def _empty(self) -> Outputs:
        return {"candidates": Recipe(_candidates, []), **_advice_outputs(BoardsState(advice=[]))}


def _best_guesses(unsolved: list[Position], guesses_left: int, progress: Progress) -> Guesses:
    from wordtools.wordle.multi.choice import best_guesses  # numba is slow to import

    return best_guesses(unsolved, guesses_left, progress)


def _advice_outputs(state: BoardsState) -> Outputs:
    table = pd.DataFrame(state.advice or [], columns=["word", "probability"])
    return {"suggestions": table.astype({"word": str, "probability": float}), "details": state}


def _candidates(positions: Sequence[Position]) -> pd.DataFrame:
    sizes = [len(position.candidates) for position in positions]
    return pd.DataFrame(
        {
            "board": np.repeat(np.arange(len(sizes)) + 1, np.array(sizes, int)),
            "word": pd.array([word for one in positions for word in one.words], dtype="str"),
            "probability": np.concatenate([[], *(one.probabilities for one in positions)]),
        }
    )
