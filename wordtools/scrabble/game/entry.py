"""A game as it stands on the screen: its score sheet, the racks, and tiles not scored yet."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from uuid import uuid4

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.game.scoresheet import Scoresheet
from wordtools.scrabble.game.typed_tiles import TypedTiles, read_tiles
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules

GAME_OVER = "The game is over. Undo the last turn to go on."


@dataclass(frozen=True)
class Entry:
    sheet: Scoresheet
    board: Board
    racks: tuple[str, str]
    """By seat."""
    mine: int = 0
    """The seat of the person at the screen."""
    shows_theirs: bool = False
    """Whether the rack in use is the opponent's. That lasts until the next turn."""
    typed: tuple[Square, ...] = ()
    """The squares filled since the last turn, in order."""
    names: tuple[str, str] | None = None
    """By seat, for a game that is not the person's own."""
    key: str = field(default_factory=lambda: uuid4().hex[:12], compare=False)
    """Tells this game from others, however it changes."""

    @staticmethod
    def at(position: Position, rules: Rules, mover: int = 0) -> "Entry":
        sheet = Scoresheet.starting(position, rules, mover)
        return Entry(sheet, position.board, sheet.start.racks, mover)

    @property
    def seat(self) -> int:
        """Whose rack is in use."""
        return self.mine ^ self.shows_theirs

    def name_of(self, seat: int) -> str:
        return self.names[seat] if self.names else "You" if seat == self.mine else "Opponent"

    @property
    def rack(self) -> str:
        return self.racks[self.seat]

    @cached_property
    def tiles(self) -> TypedTiles:
        return read_tiles(self.sheet, self.board, self.typed)

    @cached_property
    def game(self) -> Game:
        """After the last turn on the sheet."""
        game = self.tiles.sheet.end.with_racks(self.racks)
        # Until a turn is made, the racks are all that tells how many tiles each player holds.
        return game if self.sheet.turns else Game.at(game.position, game.rules, game.mover)

    @property
    def typing(self) -> Square | None:
        """The square of the last tile typed, until the turn ends."""
        return self.typed[-1] if self.typed and self.has_new_tiles else None

    @property
    def has_new_tiles(self) -> bool:
        return self.board != self.game.position.board

    @cached_property
    def position(self) -> Position:
        """What to find plays for. The opponent's word counts as soon as it is typed."""
        game = self.game
        if not self.has_new_tiles:
            return game.with_scores(game.final_scores).position
        if self._typed_up_to_turn:
            return self.with_turns_ended().position
        return replace(game.seen_by(self.seat).position, board=self.board)

    @property
    def may_play(self) -> bool:
        """Whether `position` is one in which the rack in use is to move."""
        return not self.is_over and (self.has_new_tiles or self.game.mover == self.seat)

    @property
    def is_ready_to_analyse(self) -> bool:
        """Not while a rack or a word is half typed: looking ahead is costly."""
        position = self.position
        is_whole = len(position.rack) >= Game.at(position, self.game.rules).rack_sizes[0]
        return self.may_play and is_whole and not self.is_own_word_typed

    @cached_property
    def is_over(self) -> bool:
        return self.game.is_over or (self._typed_up_to_turn and self.with_turns_ended().is_over)

    @property
    def _typed_up_to_turn(self) -> bool:
        """Whether the words typed are plays after which the rack in use is to move."""
        game, plays = self.game, self.tiles.plays
        is_in_turn = (game.mover + len(plays)) % 2 == self.seat
        return bool(plays) and is_in_turn and not (game.is_over or self.tiles.is_copy)

    @property
    def is_own_word_typed(self) -> bool:
        """Whether the rack in use seems to have made the last word, which is not scored yet."""
        is_theirs = self._typed_up_to_turn or self.looks_out_of_turn or self.tiles.is_copy
        return bool(self.tiles.plays) and not is_theirs

    @property
    def looks_out_of_turn(self) -> bool:
        """A first word is taken for the opponent's unless the rack could have made it."""
        plays = self.tiles.plays
        return bool(plays and not self.tiles.sheet.turns and without(plays[0].used, self.rack))

    def with_rack(self, rack: str) -> "Entry":
        """Giving a rack also shows that a position has been copied in to its end."""
        entry = self.restarted() if self.tiles.is_copy else self
        return replace(entry, racks=_put(self.racks, self.seat, rack))

    def restarted(self) -> "Entry":
        """A new sheet from the board as it stands, with the same scores."""
        position = replace(self.game.seen_by(self.seat).position, board=self.board)
        sheet = Scoresheet.starting(position, self.sheet.rule_set, self.seat)
        return replace(self, sheet=sheet, typed=())

    def with_turns_ended(self, *, out_of_turn: bool = False) -> "Entry":
        """Score the typed words. With `out_of_turn`, the first is not the mover's."""
        if not self.tiles.plays:
            raise Mistake(self.tiles.problem or "Type a word on the board first.")
        entry = replace(self, sheet=self.tiles.sheet, board=self.game.position.board)
        if out_of_turn:
            entry = entry.after(moves.exchange("")) if entry.sheet.turns else entry._sides_changed()
        if entry.game.is_over:
            raise Mistake(GAME_OVER)
        for move in self.tiles.plays:
            entry = entry.after(move)
        return entry

    def caught_up(self) -> "Entry":
        """Take in the typed tiles, so that `position` is the game's."""
        if not self.has_new_tiles:
            return replace(self, sheet=self.tiles.sheet)
        if self.tiles.is_copy:
            return self.restarted()
        return self.with_turns_ended(out_of_turn=not self._typed_up_to_turn)

    def after(self, move: Move) -> "Entry":
        """The mover makes this move. A full rack that could not have made it is left whole."""
        game = self.game
        rack = self.racks[game.mover]
        left = (
            without(rack, move.used) if len(rack + without(move.used, rack)) <= RACK_SIZE else rack
        )
        if move.kind == moves.EXCHANGE and not move.used:
            left = ""  # we were not told which tiles went
        sheet = self.sheet if self.sheet.turns else replace(self.sheet, start=game)
        sheet, board = sheet.with_turn(rack, move), self.board.with_tiles(move.tiles)
        racks = _put(self.racks, game.mover, left)
        return replace(self, sheet=sheet, board=board, racks=racks, shows_theirs=False, typed=())

    def _sides_changed(self) -> "Entry":
        """The other player goes first. Each keeps their rack and score."""
        game = self.game
        entry = Entry.at(game.position.swapped(), self.sheet.rule_set, game.mover)
        names = self.names and (self.names[1], self.names[0])
        return replace(entry, mine=1 - self.mine, names=names, key=self.key)


def _put(racks: tuple[str, str], seat: int, rack: str) -> tuple[str, str]:
    return (racks[0], rack) if seat else (rack, racks[1])
