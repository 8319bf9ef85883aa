"""The plain values that Wordle's views draw."""

from typing import Any, Literal, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from wordtools.messages import counted
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.boards import GAME_NAMES
from wordtools.wordle.rules.colours import COLOUR_NAMES

OBSCURE_CHANCE = 0.03  # a rare word is folded away, unless it is this likely


def colour_name(colour: str) -> str:
    return COLOUR_NAMES[colour]


def game_titles() -> dict[int, str]:
    """The well-known games, by their numbers of boards."""
    return {boards: f"{name}, {counted(boards, 'board')}" for boards, name in GAME_NAMES.items()}


class Possible(NamedTuple):
    """One board's candidates, the likeliest first."""

    words: NDArray[np.object_]
    chances: NDArray[np.float64]
    offensive: NDArray[np.bool_]
    obscure: NDArray[np.bool_]
    solved: bool

    @classmethod
    def of(cls, position: Position) -> Self:
        known, ids, chances = position.vocabulary, position.candidates, position.probabilities
        obscure = ~known.familiar[ids] & (chances < OBSCURE_CHANCE)
        return cls(known.words[ids], chances, known.offensive[ids], obscure, position.won)


class Guess(NamedTuple):
    word: str
    probability: float
    """That it is an answer."""
    expected_guesses: float = 0.0
    risk: float = 0.0
    proven: bool = False
    offensive: bool = False


class Offer(NamedTuple):
    """A change of one tile that would make sense of the grid."""

    tile: tuple[int, int, int, str]
    """Its board, row and place, all from 0, and its new colour."""
    text: str
    row: tuple[str, str]
    """The row once it is changed."""
    words_left: int


class Trouble(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    remedy: Literal["", "colours", "check", "length", "unlist", "normal"] = ""
    """Finish colouring the last row, check all rows, take `length`, or drop the answer list or
    hard mode."""
    length: int = 0


class Verdict(NamedTuple):
    """What has been proven of the guesses."""

    remark: str
    best: str | None
    is_complete: bool


class GridDetails(NamedTuple):
    game_id: str
    rows: list[Any]
    """Those of `history` that can be drawn."""
    colouring: str
    allowed: int
    status: str
    """`playing`, `won` or `lost`."""
    boards: tuple[Possible, ...]
    """Empty after a mistake."""
    guesses: tuple[Guess, ...] | None
    """The best first; None while they are being worked out."""
    trouble: Trouble | None
    outlook: str = ""
    odds: str = ""
    """Both are about the best guess."""
    warning: str = ""
    footnote: str = ""
    """A warning too slight to stand beside the best guess."""
    verdict: Verdict | None = None

    @property
    def best(self) -> Guess | None:
        """An offensive word is never the advice."""
        return next((guess for guess in self.guesses or () if not guess.offensive), None)


def percent(share: float) -> str:
    """Never 0% or 100% for what is neither."""
    if share < 0.001:
        return "<0.1%" if share else "0%"
    if 0.995 <= share < 1:
        return ">99%"
    return f"{share:.0%}" if share >= 0.0995 else f"{share:.1%}"
