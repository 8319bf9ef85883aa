"""A game against the computer: the deal, whose turn it is, and what the player may know of it."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import TYPE_CHECKING

from msgspec import Struct

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import EXCHANGE, Move
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.board_game import summary
from wordtools.scrabble.game.events import Played, read_play
from wordtools.scrabble.game.scoresheet import Scoresheet, Turn
from wordtools.scrabble.game.settings import Settings, TileGame
from wordtools.scrabble.players.levels import LEVELS
from wordtools.scrabble.records import gcg
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, in_order
from wordtools.state.document import Summary

PLAYER, COMPUTER = 0, 1
NAMES = ("You", "Computer")


class MatchSettings(Settings, frozen=True, kw_only=True):
    level: str
    seed: int
    """It fixes the order of the bag, and the computer's choices."""


class Moved(Struct, frozen=True, tag="moved"):
    """The turn of whoever is to move."""

    play: str


class Resumed(Struct, frozen=True, tag="resumed"):
    """Turns that the seed did not deal. It deals the tiles that are not in sight after them."""

    turns: tuple[Played, ...]
    racks: tuple[str, str]


@dataclass(frozen=True)
class Match:
    game: Game
    """With both racks and the bag."""
    sheet: Scoresheet

    @property
    def to_move(self) -> int | None:
        return None if self.game.is_over else self.game.mover

    def seen_by(self, seat: int) -> Position:
        return replace(self.game.seen_by(seat).position, other_rack="")

    @cached_property
    def known_sheet(self) -> Scoresheet:
        """As the player knows it. The computer's racks are shown once the game is over."""
        if self.game.is_over:
            return self.sheet
        turns = (
            Turn(COMPUTER, _face_down(turn.move).used, _face_down(turn.move))
            if turn.seat == COMPUTER
            else turn
            for turn in self.sheet.turns
        )
        return replace(self.sheet, lines=tuple(turns))

    def record(self) -> gcg.Record:
        mine, theirs = self.game.racks
        return self.known_sheet.record((mine, theirs if self.game.is_over else ""), NAMES)


class MatchGame(TileGame, frozen=True, kw_only=True):
    KIND = "match"

    settings: MatchSettings
    events: tuple[Moved | Resumed, ...] = ()

    if TYPE_CHECKING:

        @cached_property
        def state(self) -> Match: ...

    def start(self) -> Match:
        rules = self.settings.rules.rules
        if self.settings.level not in LEVELS:
            raise Mistake(f"There is no level called “{self.settings.level[:20]}”.")
        if len(rules.bag) < 2 * RACK_SIZE and not rules.counts_unknown:
            raise Mistake("This word list has too few letters to make a set of tiles.")
        game = Game.dealt(rules, random.Random(self.settings.seed))
        return Match(game, Scoresheet(rules, Game.at(Position(), rules)))

    def after(self, state: Match, event: Moved | Resumed) -> Match:
        game, sheet = state.game, state.sheet
        rng = random.Random(f"{self.settings.seed} {len(sheet.turns)}")
        if isinstance(event, Resumed):
            return _resumed(reduce(Scoresheet.with_played, event.turns, sheet), event.racks, rng)
        if game.is_over:
            raise Mistake("The game is over.")
        move = read_play(event.play, game.position.board, game.rules)
        if move.kind == EXCHANGE and not move.used:
            raise Mistake("Name the tiles to exchange, as in -ABC.")
        moves.check_rack(move, game.position.rack)
        return Match(game.after(move, rng), sheet.with_turn(game.mover, game.position.rack, move))

    @property
    def summary(self) -> Summary:
        match = self.state
        title, detail = summary(match.sheet, match.sheet.board, match.game, NAMES)
        return Summary(title, f"{self.settings.level.title()} · {detail}")


def _resumed(sheet: Scoresheet, racks: tuple[str, str], rng: random.Random) -> Match:
    game, rules = sheet.end.with_racks(racks), sheet.rule_set
    rules.check("".join(racks))
    (mine, theirs), sizes = racks, game.by_seat(game.rack_sizes)
    hidden = list((game.seen_by(PLAYER).position.unseen(rules) - Counter(theirs)).elements())
    lacking = sizes[COMPUTER] - len(theirs)
    if len(mine) != sizes[PLAYER] or len(hidden) != lacking + game.position.bag_size(rules):
        raise Mistake("Its tiles do not add up.")
    rng.shuffle(hidden)
    game = game.with_rack(COMPUTER, in_order([*theirs, *hidden[:lacking]]))
    return Match(replace(game, bag="".join(hidden[lacking:])), sheet)


def _face_down(move: Move) -> Move:
    return Move(EXCHANGE, f"-{len(move.used)}") if move.kind == EXCHANGE and move.used else move
