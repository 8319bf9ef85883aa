"""What there is to show of a game on the board, before any play has been looked for."""

from functools import cached_property
from typing import Literal, NamedTuple

from wordtools.lexicon import Lexicon
from wordtools.scrabble.analysis.position_report import wrong_runs
from wordtools.scrabble.analysis.rack_words import field_text
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.entry import Entry
from wordtools.scrabble.game.settings import with_list
from wordtools.scrabble.game.typed_tiles import forgetful_turn
from wordtools.scrabble.models import shown
from wordtools.scrabble.models.shown import Grid, Play, SheetLine, TileCount
from wordtools.scrabble.records import cgp
from wordtools.scrabble.records.export import why_ours_alone
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, on_rack
from wordtools.separators import pieces

Stage = Literal["over", "last word typed", "their turn", "own word typed", "to move"]


class Unscored(NamedTuple):
    """Tiles that have been typed since the last turn."""

    plays: list[Play]
    """Empty if they cannot be scored as turns."""
    seat: int
    """Who seems to have made the first."""
    problem: str
    is_copy: bool
    """Whether they look like part of the starting position."""
    forgetful_turn: int | None
    """The turn, from 0, that they may have been left out of."""


class BoardState:
    def __init__(self, entry: Entry, lexicon: Lexicon) -> None:
        self._entry, self._lexicon = entry, lexicon
        self._rules = rules = with_list(entry.rules, lexicon)
        self._game = game = entry.counted.game
        self.names, self.seat = entry.names, entry.seat
        self.mover = None if game.is_over else game.mover
        self.turn_count = len(entry.sheet.turns)
        self.has_tiles, self.size = bool(entry.board.tiles), rules.size
        self.rack, self.face_values = entry.rack, shown.face_values(rules)
        self.has_random_boards = rules.random_boards
        self.racks_wanted = entry.racks_wanted
        self.bag = None if rules.counts_unknown else entry.position.bag_size(rules)
        self.most_exchanged = min(game.position.most_exchanged(rules), RACK_SIZE)
        self.scores, self.final_scores = (
            [None if seat in entry.unknown_scores else score for seat, score in enumerate(scores)]
            for scores in (game.scores, game.final_scores)
        )
        """By seat, without and with the tiles left at the end. None is not known."""

    @property
    def stage(self) -> Stage:
        entry = self._entry
        if entry.is_over:
            return "over" if entry.game.is_over else "last word typed"
        if not entry.may_play:
            return "their turn"
        return "own word typed" if entry.is_own_word_typed else "to move"

    @cached_property
    def grid(self) -> Grid:
        entry, position, board = self._entry, self._entry.position, self._entry.board
        surplus, runs = (
            position.surplus(self._rules),
            wrong_runs(position, self._lexicon, self._rules, entry.typing),
        )
        amiss = [square for run in runs for square in run]
        amiss += [square for square in board.squares() if on_rack(board[square]) in surplus]
        fresh = (square for move in entry.tiles.plays for square in move.tiles)
        return Grid.of(board, self._rules, fresh, amiss)

    def rack_text(self, typed: str = "") -> str:
        """The rack for a field that holds `typed`, which stays as it is if it means the same."""
        is_same = typed_rack(typed, self._rules) == self.rack
        return typed if is_same else field_text(self.rack, self._rules)

    @cached_property
    def unscored(self) -> Unscored | None:
        entry, tiles = self._entry, self._entry.tiles
        if not entry.has_new_tiles:
            return None
        plays = [] if entry.game.is_over else [Play.of(move, self._rules) for move in tiles.plays]
        earlier = forgetful_turn(entry.sheet, entry.board)
        return Unscored(plays, entry.typist, tiles.problem, entry.is_copy, earlier)

    @property
    def last_turns(self) -> int | None:
        """How many of Crossplay's last turns are taken to remain, if the player must be asked."""
        is_open = self._rules.ending.last_turns and not (self.bag or self.turn_count)
        return self._entry.position.last_turns_left(self._rules) if is_open else None

    @property
    def lines(self) -> list[SheetLine]:
        return list(shown.sheet_lines(self._entry.counted.sheet, self._game))

    @property
    def unseen(self) -> list[TileCount]:
        seen = Position(self._entry.board, self.rack)
        return shown.tile_counts(self._rules, seen.unseen(self._rules))

    @property
    def cgp(self) -> str:
        """With the rule set named, for use elsewhere."""
        return cgp.write(cgp.naming(self._entry.position, self._rules))

    @property
    def export_note(self) -> str:
        return why_ours_alone(self._entry.record())


def typed_rack(text: str, rules: Rules) -> str:
    """The tiles in a field, however they are parted. They are not checked."""
    return rules.typed(" ".join(pieces(text.replace("[", " ").replace("]", " "))))
