"""The turns of a game as it is entered on the board."""

from contextlib import suppress
from dataclasses import dataclass, replace

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import SQUARES
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.gcg import Event, Record
from wordtools.scrabble.records.replay import replay
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order

PLAYERS = {"Player_1": "Player 1", "Player_2": "Player 2"}


@dataclass(frozen=True)
class Scoresheet:
    """The board may run ahead of `end`, by tiles typed onto it that are not yet a turn."""

    rules: Rules
    start: Position
    end: Game
    events: tuple[Event, ...] = ()

    @staticmethod
    def starting(position: Position, rules: Rules) -> "Scoresheet":
        return Scoresheet(rules, position, Game.at(position, rules))

    @staticmethod
    def from_gcg(text: str, rules: Rules) -> "Scoresheet":
        """Take up a game that `to_gcg` wrote."""
        game = replay(record := gcg.read(text), rules)
        if record.players != PLAYERS:
            raise Mistake("This game was not entered on the board.")
        return Scoresheet(rules, game.start.position, game.end, tuple(record.events))

    def typed_play(self, position: Position) -> Move:
        """The tiles typed since the last turn. Raises `Mistake` if they are not one play."""
        before, now = self.end.position.board, position.board
        tiles = {square: now[square] for square in SQUARES if now[square] != before[square]}
        if any(before[square] for square in tiles):
            raise Mistake("Earlier tiles were changed, so this is a new position and not a play.")
        return moves.place(tiles, before, self.end.rules)

    def with_typed_play(
        self, position: Position, *, rack_is_next: bool = False
    ) -> tuple["Scoresheet", Position]:
        """Record `typed_play`. A full rack that lacks its tiles must be the next player's."""
        move = self.typed_play(position)
        before = replace(position, board=self.end.position.board)
        if rack_is_next or (len(position.rack) == RACK_SIZE and without(move.used, position.rack)):
            before = replace(before, rack=self.end.position.rack, other_rack=position.rack)
            if before.rack == before.other_rack or without(move.used, before.rack):
                before = replace(before, rack="")
        return self._add(before, move)

    def with_move(self, position: Position, move: Move) -> tuple["Scoresheet", Position]:
        sheet, position = self.caught_up(position)
        return sheet._add(position, move)

    def caught_up(self, position: Position) -> tuple["Scoresheet", Position]:
        """Take in typed tiles: as the last player's turn if they are one, else as a new start."""
        if position.board == self.end.position.board:
            return self, position
        with suppress(Mistake):
            return self.with_typed_play(position, rack_is_next=True)
        return Scoresheet.starting(position, self.rules), position

    def _add(self, before: Position, move: Move) -> tuple["Scoresheet", Position]:
        if len(self.events) == gcg.MAX_EVENTS:
            return Scoresheet.starting(before, self.rules)._add(before, move)
        rack = in_order(before.rack + without(move.used, before.rack))
        after = replace(self.end, position=before).after(move)
        player, rack = list(PLAYERS)[self.end.mover], rack if len(rack) <= RACK_SIZE else move.used
        event = Event(player, rack, _dotted(move), move.score, after.scores[self.end.mover])
        return replace(self, end=after, events=(*self.events, event)), after.position

    def to_gcg(self, racks: tuple[str, str] = ("", "")) -> str:
        """`racks` are the mover's and the opponent's."""
        start = replace(self.start, rack="", other_rack="")
        is_opening = replace(start, operations=()) == Position()
        is_usual = is_opening and start.house_rules(self.rules) == self.rules
        record = Record(
            dict(PLAYERS),
            list(self.events),
            self.rules,
            start="" if is_usual else cgp.write(self.start),
            racks=self.end.by_seat(racks),
        )
        return gcg.write(record)


def _dotted(move: Move) -> str:
    """GCG writes a tile that was already on the board as a dot."""
    word = "".join(move.tiles.get(square, EMPTY) for square in move.squares)
    return f"{move.text.split()[0]} {word}" if word else move.text
