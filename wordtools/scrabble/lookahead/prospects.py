"""What an analysis finds. Importing this does not load numba."""

from typing import NamedTuple

from wordtools.scrabble.board.moves import Move

ENDGAME, PRE_ENDGAME, SIMULATION = "endgame", "pre-endgame", "simulation"
LEAST_CHANCE = 0.001  # what is not proven is never certain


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

    def of(self, move: Move) -> Prospect:
        """The prospect of a move that the analysis was asked to include."""
        return next(found for found in self.prospects if is_same(found.move, move))


def is_same(one: Move, other: Move) -> bool:
    return one.tiles == other.tiles and one.used == other.used
