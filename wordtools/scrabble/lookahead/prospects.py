"""What an analysis finds. Importing this does not load numba."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.movegen.dtypes import PLACEMENT

ENDGAME, PRE_ENDGAME, SIMULATION = "endgame", "pre-endgame", "simulation"
LEAST_CHANCE = 0.001  # what is not proven is never certain

REPLY, NEXT_TURN = 0, 1
LATER_TURN = np.dtype(
    [
        ("play", PLACEMENT),
        ("squares", np.int64),  # a bit for each square along its line that it fills
        ("leave", np.float64),  # the worth of the tiles that it keeps
    ]
)
TRIAL = np.dtype(
    [
        ("chance", np.float64),
        ("spread", np.float64),
        ("scale", np.float64),  # of the curve from the final lead to the chance
        ("proven", np.int16),
        ("moves_made", np.int16),
        ("passes_left", np.int32),  # so many passes would end the game after those moves
        ("turns", LATER_TURN, 2),  # `REPLY` and `NEXT_TURN`
    ]
)
"""What came of a play against one draw, for the player whose turn is analysed."""
Results = NDArray[np.void]


class Prospect(NamedTuple):
    """A play, and what is likely to come of it."""

    move: Move
    leave: str
    equity: float
    win_chance: float
    """From 0 to 1. A draw counts as half a win."""
    spread: float
    """The points gained on the opponent from here to the end, this play included."""
    reply: Move | None
    """In an endgame the best reply; before it, the highest-scoring one that was met."""
    proven: bool
    """The chance and the spread are exact. Before the endgame, as means over every draw."""
    line: tuple[Move, ...] = ()
    """In an endgame, the play and the best moves of both players after it."""


class Analysis(NamedTuple):
    phase: str
    prospects: list[Prospect]
    """Best first. An endgame's first is proven only once no other play can be better."""
    trials: int = 0
    """How many times a play was tried against a draw."""
    hides_better: bool = False
    """Whether a play that was left out for making a slur beats the first."""

    def of(self, move: Move) -> Prospect:
        """The prospect of a move that the analysis was asked to include."""
        return next(found for found in self.prospects if is_same(found.move, move))


def is_same(one: Move, other: Move) -> bool:
    return one.tiles == other.tiles and one.used == other.used
