"""What can happen in a game on the board. These are stored: add fields, but change none.

Seat 0 is the person at the screen. A play is its `Move.text`, a position is CGP, and a
digraph is in brackets.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.grid import Board, NewTiles, Square, read_coordinate
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.game.settings import RuleChoice
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import Rules
from wordtools.scrabble.rules.tiles import bracketed

Seat = Annotated[int, Meta(ge=0, le=1)]
Points = Annotated[int, Meta(gt=-(10**6), lt=10**6)]
NamedTiles = dict[str, str]
"""By the name of a square, such as H8, its tile, or a dot for none."""


class _Event(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class SetUp(_Event, frozen=True):
    """The game starts from this position, as seat 0 sees it."""

    position: str
    mover: Seat = 0
    first: Seat = 0
    """Who is player 1 in a record."""
    names: tuple[str, str] | None = None


class ChoseRules(_Event, frozen=True):
    """Every turn is scored again."""

    rules: RuleChoice


class Typed(_Event, frozen=True):
    """Tiles over earlier ones correct their turn. Others lie unscored until a later event."""

    tiles: NamedTiles


class GaveRack(_Event, frozen=True):
    seat: Seat
    rack: str


class ShowedRack(_Event, frozen=True):
    """Whose rack is in use, until the next turn."""

    seat: Seat


class Played(_Event, frozen=True):
    """A turn, with what is known of the player's rack before it and after."""

    seat: Seat
    play: str
    score: Points
    rack: str = ""
    left: str = ""


class GaveScore(_Event, frozen=True):
    """A player's total as it now stands, or None if it is not known."""

    seat: Seat
    score: Points | None


class Corrected(_Event, frozen=True):
    """Tiles or points that are no turn of their own."""

    tiles: NamedTiles = {}
    points: tuple[Points, Points] = (0, 0)
    turn: int | None = None
    """The turn, from 0, that the tiles were left out of."""
    mover: Seat | None = None
    """Who is to move, if that changes."""
    held: tuple[Seat, str] | None = None
    """A seat, and its whole rack once the tiles lay there."""


class Seen(_Event, frozen=True):
    """A picture showed this board, and the rack of `seat`. What `turns`, which were worked out
    from it, leave unexplained is entered as a correction. `scores` are by seat."""

    position: str
    scores: tuple[Points | None, Points | None] = (None, None)
    turns: tuple[Played, ...] = ()
    seat: Seat = 0
    mover: Seat | None = None
    """Who is to move after turns that are not known, if that is not `seat`."""


class TookBack(_Event, frozen=True):
    """A picture showed that the last turns were not made after all."""

    turns: Annotated[int, Meta(ge=1)]


class CountedLastTurns(_Event, frozen=True):
    """How many of Crossplay's last turns remain at the start, which a position cannot tell."""

    turns: Literal[1, 2]


Event = (
    SetUp
    | ChoseRules
    | Typed
    | GaveRack
    | ShowedRack
    | GaveScore
    | Played
    | Corrected
    | Seen
    | TookBack
    | CountedLastTurns
)


def named(tiles: NewTiles) -> NamedTiles:
    return {str(square): bracketed(tile) for square, tile in tiles.items()}


def read_named(tiles: NamedTiles, rules: Rules) -> dict[Square, str]:
    """Raises `Mistake`."""
    read = {read_coordinate(name, rules.size)[0]: rules.read(tile) for name, tile in tiles.items()}
    if any(len(tile) != 1 for tile in read.values()):
        raise Mistake("A square holds one tile.")
    rules.check([tile for tile in read.values() if tile != EMPTY], played=True)
    return read


def read_play(text: str, board: Board, rules: Rules) -> Move:
    """The move with this `text`, or a `Mistake`. `-3` exchanges three tiles that are not known."""
    where, _, word = text.partition(" ")
    if not text.startswith("-"):
        return moves.place(moves.new_tiles(where, word, board, rules), board, rules)
    if text[1:].isdecimal():
        return Move(moves.EXCHANGE, text)
    return moves.exchange(cgp.read_rack(text[1:], rules))
