"""Playing through a game record, event by event. No word is looked up: games hold phonies."""

from dataclasses import dataclass, replace

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.gcg import Event, Record
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules


@dataclass(frozen=True)
class Step:
    event: Event
    before: Position
    """As the event's player sees it."""
    score: int
    """What the event does to the player's total."""
    move: Move | None
    """None for a challenge and the like, and for an exchange of unknown tiles."""
    whole_rack: bool
    withdrawn: bool = False


@dataclass(frozen=True)
class Game:
    record: Record
    rules: Rules
    steps: list[Step]
    start_scores: dict[str, int]
    final_scores: dict[str, int]
    end: Position
    """As the player who is next to move sees it."""


def replay(record: Record, rules: Rules) -> Game:
    """Raises a `Mistake` that names the line."""
    with gcg.on_line(record.start_line):
        start = cgp.read(record.start, rules)
    table = _Table(list(record.players), start, start.house_rules(rules))
    start_scores = dict(table.totals)
    for event in record.events:
        with gcg.on_line(event.line):
            table.apply(event)
    return Game(record, table.rules, table.steps, start_scores, table.totals, table.end(record))


class _Table:
    """The state of a game in progress. Racks are followed by size alone."""

    def __init__(self, players: list[str], start: Position, rules: Rules) -> None:
        self.rules, self.start = rules, start
        self.board, self.scoreless = start.board, start.scoreless_turns
        self.totals = dict(zip(players, start.scores, strict=False))
        off_board = max(len(rules.bag) - len(start.board.tiles), 0)
        first = RACK_SIZE if off_board >= 2 * RACK_SIZE else len(start.rack) or RACK_SIZE
        self.held = dict(zip(players, (first, min(off_board - first, RACK_SIZE)), strict=False))
        self.bag = max(off_board - 2 * RACK_SIZE, 0)
        self.steps: list[Step] = []
        self.last_play: tuple[int, Board, dict[str, int], int] | None = None

    def position(self, player: str, rack: str) -> Position:
        others = sum(self.totals.values()) - self.totals[player]
        scores = (self.totals[player], others)
        return Position(self.board, rack, "", scores, self.scoreless, self.start.operations)

    def apply(self, event: Event) -> None:
        rack, player = cgp.read_rack(event.rack, self.rules), event.player
        before, move = self.position(player, rack), self._move(event)
        whole_rack = len(rack) >= max(self.held[player], 1)
        if move:
            moves.check_rack(move, rack, size=RACK_SIZE)
            whole_rack &= all(move.used.count(tile) <= rack.count(tile) for tile in move.used)
        if move and move.tiles:
            self._lay(move, player)
        elif event.kind == gcg.WITHDRAWN:
            self._withdraw(player)
        elif event.kind in (moves.EXCHANGE, moves.PASS):
            self.scoreless, self.last_play = self.scoreless + 1, None
        # Some programs write a withdrawal as +0, with the total already reduced.
        score = event.total - self.totals[player] if event.kind == gcg.WITHDRAWN else event.score
        self.totals[player] = event.total
        self.steps.append(Step(event, before, score, move, whole_rack))

    def _move(self, event: Event) -> Move | None:
        if event.kind == moves.PLACE:
            return moves.read_move(event.action, self.board, self.rules)
        if event.kind == moves.PASS:
            return moves.exchange("")
        if event.kind == moves.EXCHANGE and not event.action[1:].isdecimal():
            return moves.read_move(self.rules.capitals(event.action), self.board, self.rules)
        if event.kind in (gcg.RACK_GAIN, gcg.RACK_LOSS):
            cgp.read_rack(event.action[1:-1], self.rules)
        return None

    def _lay(self, move: Move, player: str) -> None:
        self.last_play = (len(self.steps), self.board, dict(self.held), self.bag)
        drawn = min(len(move.tiles), self.bag)
        self.held[player] += drawn - len(move.tiles)
        self.bag -= drawn
        self.board, self.scoreless = self.board.with_tiles(move.tiles), 0

    def _withdraw(self, player: str) -> None:
        if not self.last_play or self.steps[self.last_play[0]].event.player != player:
            raise Mistake(f"{player} has no play to withdraw: the last move was not their play.")
        place, self.board, self.held, self.bag = self.last_play
        self.steps[place] = replace(self.steps[place], withdrawn=True)
        self.scoreless, self.last_play = self.steps[place].before.scoreless_turns + 1, None

    def end(self, record: Record) -> Position:
        players = list(self.totals)
        turns = (moves.PLACE, moves.EXCHANGE, moves.PASS)
        movers = [step.event.player for step in self.steps if step.event.kind in turns]
        seat = 1 if movers and movers[-1] == players[0] and len(players) > 1 else 0
        # These lines are optional, so one that makes no sense is no reason to refuse the game.
        racks = [self._rack_or_nothing(rack) for rack in record.racks]
        return replace(self.position(players[seat], racks[seat]), other_rack=racks[1 - seat])

    def _rack_or_nothing(self, text: str) -> str:
        try:
            return cgp.read_rack(text, self.rules)
        except Mistake:
            return ""
