"""The turns of a game, from which its scores follow. Correct one and the rest are scored again."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.gcg import Event, Record
from wordtools.scrabble.records.replay import replay
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order

PLAYERS = {"Player_1": "Player 1", "Player_2": "Player 2"}


class Turn(NamedTuple):
    rack: str
    """As far as it is known, before the move."""
    move: Move


@dataclass(frozen=True)
class Scoresheet:
    rule_set: Rules
    """Without the settings that the starting position may have."""
    start: Game
    turns: tuple[Turn, ...] = ()

    @staticmethod
    def starting(position: Position, rules: Rules, mover: int = 0) -> "Scoresheet":
        return Scoresheet(rules, Game.at(position, rules, mover))

    @staticmethod
    def from_gcg(text: str, rules: Rules, mover: int = 0) -> "Scoresheet":
        """Take up a game that `record` made. `mover` is for one that has no turns yet."""
        game = replay(gcg.read(text), rules)
        if game.record.players != PLAYERS:
            raise Mistake("This game was not entered on the board.")
        steps = [step for step in game.steps if step.event.is_turn]
        start = game.start.seen_by(steps[0].game.mover if steps else mover)
        turns = (Turn(s.before.rack, s.move or Move(moves.EXCHANGE, s.event.action)) for s in steps)
        return Scoresheet(rules, Game.at(start.position, rules, start.mover), tuple(turns))

    @cached_property
    def end(self) -> Game:
        game = self.start
        for rack, move in self.turns:
            game = game.with_rack(game.mover, rack).after(move)
        return game

    def seat_of(self, turn: int) -> int:
        return (self.start.mover + turn) % 2

    def with_turn(self, rack: str, move: Move) -> "Scoresheet":
        """A rack that lacks the move's tiles is filled out with them, if there is room."""
        if len(self.turns) >= gcg.MAX_EVENTS - 2:  # the tiles left at the end may take two lines
            return Scoresheet(self.rule_set, self.end).with_turn(rack, move)
        filled = in_order(rack + without(move.used, rack))
        turn = Turn(filled if len(filled) <= RACK_SIZE else move.used, move)
        return replace(self, turns=(*self.turns, turn))

    def with_rules(self, rules: Rules) -> "Scoresheet":
        start = replace(self.start.position, operations=())
        return self._scored_again(rules, start, self.end.position.board)

    def with_scores(self, scores: tuple[int, int]) -> "Scoresheet":
        """The turns keep their scores, so the difference goes to the starting position."""
        first, second = (
            start + wanted - now
            for start, wanted, now in zip(self.start.scores, scores, self.end.scores, strict=True)
        )
        return replace(self, start=self.start.with_scores((first, second)))

    def corrected(
        self, board: Board, forgotten: Collection[Square] = (), turn: int | None = None
    ) -> "Scoresheet":
        """Each turn takes the tiles that `board` has on its squares, and `turn` also `forgotten`.

        Raises a `Mistake` that names the first turn that is then no play.
        """
        start, played = self.start.position, self.end.position.board
        if not forgotten and all(board[square] == played[square] for square in played.squares()):
            return self
        tiles = {square: board[square] or EMPTY for square in start.board.squares()}
        start = replace(start, board=start.board.with_tiles(tiles))
        return self._scored_again(self.rule_set, start, board, forgotten, turn)

    def _scored_again(
        self,
        rules: Rules,
        start: Position,
        board: Board,
        forgotten: Collection[Square] = (),
        forgetful_turn: int | None = None,
    ) -> "Scoresheet":
        sheet, so_far = Scoresheet.starting(start, rules, self.start.mover), start.board
        turns = list(self.turns)
        while turns and turns[-1].move.tiles and not any(board[s] for s in turns[-1].move.tiles):
            turns.pop()  # its word was taken off the board
        for index, (rack, old) in enumerate(turns):
            squares = [*old.tiles, *(forgotten if index == forgetful_turn else ())]
            tiles = {square: board[square] for square in squares if board[square]}
            move = moves.exchange("") if old.tiles else old
            try:
                move = moves.place(tiles, so_far, sheet.start.rules) if tiles else move
            except Mistake as mistake:
                raise Mistake(f"Turn {index + 1}, {old.text}, no longer fits. {mistake}") from None
            # If CAT was really COT, the rack that held the A held an O.
            rack = without(rack, without(old.used, move.used)) if without(move.used, rack) else rack
            sheet, so_far = sheet.with_turn(rack, move), so_far.with_tiles(tiles)
        return sheet

    def record(self, racks: tuple[str, str] = ("", "")) -> Record:
        """`racks` are what each seat holds now."""
        events, totals, nicknames = [], list(self.start.scores), list(PLAYERS)

        def add(seat: int, rack: str, action: str, score: int) -> None:
            totals[seat] += score
            events.append(Event(nicknames[seat], rack, action, score, totals[seat]))

        for index, (rack, move) in enumerate(self.turns):
            add(self.seat_of(index), rack, _dotted(move), move.score)
        end = self.end.with_racks(racks)
        points = end.end_points()
        for seat in sorted((0, 1), key=lambda seat: -points[seat]):
            if points[seat]:
                left = end.whole_rack(seat if points[seat] < 0 else 1 - seat) or ""
                add(seat, left if points[seat] < 0 else "", f"({left})", points[seat])
        start = self.start.seen_by(0).position
        is_opening = replace(start, rack="", other_rack="", operations=()) == Position()
        is_usual = is_opening and self.start.rules == self.rule_set
        written = "" if is_usual else cgp.write(start)
        racks = ("", "") if end.is_over else racks
        return Record(dict(PLAYERS), events, self.rule_set, start=written, racks=racks)


def _dotted(move: Move) -> str:
    """GCG writes a tile that was already on the board as a dot."""
    word = "".join(move.tiles.get(square, EMPTY) for square in move.squares)
    return f"{move.text.split()[0]} {word}" if word else move.text
