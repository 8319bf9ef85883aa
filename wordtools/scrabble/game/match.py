"""A game against the computer: the deal, whose turn it is, and what the player may know of it."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from uuid import uuid4

import msgspec

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import EXCHANGE, Move
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.entry import Entry
from wordtools.scrabble.game.scoresheet import Scoresheet
from wordtools.scrabble.records import gcg
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order

PLAYER, COMPUTER = 0, 1
NAMES = ("You", "Computer")


class SavedMatch(msgspec.Struct, frozen=True):
    """Only what the player knows. A seed would give away the computer's tiles and the bag."""

    rules: str
    level: str
    turns: str
    """GCG."""
    racks: tuple[str, str]


@dataclass(frozen=True)
class Match:
    game: Game
    """With both racks and the bag."""
    sheet: Scoresheet
    seed: int
    key: str = field(default_factory=lambda: uuid4().hex)

    @staticmethod
    def dealt(rules: Rules, seed: int | None) -> "Match":
        if len(rules.bag) < 2 * RACK_SIZE:
            raise Mistake("This word list has too few letters to make a set of tiles.")
        seed = random.getrandbits(64) if seed is None else seed
        game = Game.dealt(rules, random.Random(seed))
        return Match(game, Scoresheet.starting(Position(), rules), seed)

    @staticmethod
    def resumed(saved: SavedMatch, rules: Rules, key: str) -> "Match":
        """The computer's rack and the bag are dealt again from the tiles that are not in sight."""
        sheet, seed = Scoresheet.from_gcg(saved.turns, rules), random.getrandbits(64)
        rules.check("".join(saved.racks))
        game = sheet.end.with_racks(saved.racks)
        (mine, theirs), sizes = saved.racks, game.by_seat(game.rack_sizes)
        hidden = list((game.seen_by(PLAYER).position.unseen(rules) - Counter(theirs)).elements())
        lacking = sizes[COMPUTER] - len(theirs)
        if len(mine) != sizes[PLAYER] or len(hidden) != lacking + game.position.bag_size(rules):
            raise Mistake("Its tiles do not add up.")
        random.Random(seed).shuffle(hidden)
        game = game.with_rack(COMPUTER, in_order([*theirs, *hidden[:lacking]]))
        return Match(replace(game, bag="".join(hidden[lacking:])), sheet, seed, key)

    def saved(self, level: str) -> SavedMatch:
        known = self.as_known
        turns = gcg.write(known.sheet.record())
        return SavedMatch(self.sheet.rule_set.name, level, turns, known.racks)

    def record(self) -> gcg.Record:
        known = self.as_known
        record = known.sheet.record(known.racks)
        names = dict(zip(record.players, NAMES, strict=True))
        events = [replace(event, player=names[event.player]) for event in record.events]
        return replace(record, players={name: name for name in NAMES}, events=events)

    @property
    def to_move(self) -> int | None:
        return None if self.game.is_over else self.game.mover

    def seen_by(self, seat: int) -> Position:
        return replace(self.game.seen_by(seat).position, other_rack="")

    @cached_property
    def as_known(self) -> Entry:
        """The game as the player knows it. The computer's racks are shown once it is over."""
        sheet, racks = self.sheet, self.game.racks
        if not self.game.is_over:
            sheet, racks = replace(sheet, turns=()), (racks[PLAYER], "")
            for index, (rack, move) in enumerate(self.sheet.turns):
                is_mine = sheet.seat_of(index) == PLAYER
                sheet = sheet.with_turn(*((rack, move) if is_mine else ("", _face_down(move))))
        return Entry(sheet, self.game.position.board, racks, PLAYER, names=NAMES)

    def check(self, move: Move, lexicon: Lexicon) -> None:
        """Raise a `Mistake` unless the player may make a move that fits the board."""
        if self.to_move != PLAYER:
            raise Mistake("The game is over." if self.game.is_over else "It is not your turn.")
        if move.kind == EXCHANGE and not move.used:
            raise Mistake("Name the tiles to exchange, as in -ABC.")
        moves.check_rack(move, self.game.position.rack)
        typed_play.check_words(move, lexicon, self.game.rules)

    def after(self, move: Move) -> "Match":
        rng = random.Random(f"{self.seed} {len(self.sheet.turns)}")
        sheet = self.sheet.with_turn(self.game.position.rack, move)
        return replace(self, game=self.game.after(move, rng), sheet=sheet)


def _face_down(move: Move) -> Move:
    return Move(EXCHANGE, f"-{len(move.used)}") if move.kind == EXCHANGE and move.used else move
