"""Playing through a game record, event by event. No word is looked up: games hold phonies."""

from contextlib import suppress
from dataclasses import dataclass, replace

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.gcg import Event, Record
from wordtools.scrabble.rules.languages import board_rules, usual_rules
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, Rules, in_order
from wordtools.scrabble.rules.tiles import bracketed

PLAYS_TO_TELL = 4  # the scores of fewer could fit another set by chance


@dataclass(frozen=True)
class Step:
    event: Event
    game: Game
    """Before the event, with its player to move."""
    score: int
    """What the event does to the player's total."""
    move: Move | None
    """None for a challenge and the like, and for an exchange of unknown tiles."""
    withdrawn: bool = False
    wrong_rack: str = ""
    """Why the recorded rack cannot be the one that was held."""

    @property
    def before(self) -> Position:
        return self.game.position

    @property
    def effective_move(self) -> Move:
        """A play that comes off the board has the effect of a pass."""
        return self.move if self.move and not self.withdrawn else moves.exchange("")

    @property
    def whole_rack(self) -> bool:
        lacks = self.move and without(self.move.used, self.before.rack)
        return len(self.before.rack) >= max(self.game.rack_sizes[0], 1) and not lacks


@dataclass(frozen=True)
class Replay:
    record: Record
    start: Game
    steps: list[Step]
    end: Game

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def final_scores(self) -> dict[str, int]:
        return self.scores(self.end)

    def game_at(self, index: int) -> Game:
        """Before this step, or the end for an index past the last."""
        return self.steps[index].game if index < len(self.steps) else self.end

    def scores(self, game: Game) -> dict[str, int]:
        """By nickname."""
        return dict(zip(self.record.players, game.scores, strict=False))


def replay(record: Record, rules: Rules) -> Replay:
    """Raises a `Mistake` that names the line. A layout in the record overrules that of `rules`."""
    if record.layout:
        rules = rules.with_layout(record.layout)
    with gcg.on_line(record.start_line):
        game = start = Game.at(cgp.read(record.start, rules), rules)
    steps: list[Step] = []

    def caught_up(game: Game) -> Game:
        gap = record.gaps.get(len(steps))
        return Game.at(cgp.read(gap, rules), rules) if gap else game

    for event in record.events:
        with gcg.on_line(event.line):
            game = _follow(event, list(record.players).index(event.player), caught_up(game), steps)
    game = caught_up(game)
    for seat, rack in enumerate(record.racks):
        game = game.with_rack(seat, "")
        with suppress(Mistake):  # these lines are optional, so a bad one does not spoil the game
            game = game.with_rack(seat, cgp.read_rack(rack, rules))
    return Replay(record, start, steps, game)


def rules_of(record: Record, lexicon: Lexicon) -> Rules:
    """The set that a record names, or else the list's usual one.

    Many files name none. If the usual set lacks their tiles or disputes most of their scores, the
    first set that agrees with every score is taken instead.
    """
    if record.rules:
        return board_rules(record.rules.name, lexicon)
    usual = board_rules(usual_rules(lexicon), lexicon)
    plays = sum(event.kind == moves.PLACE for event in record.events)
    disputed = _disputed(record, usual)
    if plays and (disputed is None or (plays >= PLAYS_TO_TELL and disputed > plays / 2)):
        for rules in RULES.values():
            if _disputed(record, rules) == 0:
                return board_rules(rules.name, lexicon)
    return usual


def _disputed(record: Record, rules: Rules) -> int | None:
    """How many plays score otherwise than the record says; None if it cannot be replayed."""
    try:
        steps = replay(record, rules).steps
    except Mistake:
        return None
    return sum(step.move.score != step.score for step in steps if step.move)


def _follow(event: Event, seat: int, game: Game, steps: list[Step]) -> Game:
    """Add the event's step, and return the game after it with the record's own totals."""
    rack, wrong_rack = in_order(cgp.rack_tiles(event.rack, game.rules)), ""
    if len(rack) > RACK_SIZE:
        rack, wrong_rack = "", f"The rack {bracketed(rack[:20])} has {len(rack)} tiles"
    before = game.seen_by(seat).with_rack(seat, rack).with_rack(1 - seat, "")
    move, score, totals = _move(event, before), event.score, list(game.scores)
    try:
        if move:
            moves.check_rack(move, rack, size=RACK_SIZE)
    except Mistake as mistake:
        wrong_rack = str(mistake).rstrip(".")
    if event.is_turn:
        game = before.after(move or Move(moves.EXCHANGE, event.action))
    elif event.kind == gcg.WITHDRAWN:
        # Some programs write a withdrawal as +0, with the total already reduced.
        game, score = _withdraw(event.player, steps), event.total - totals[seat]
    steps.append(Step(event, before, score, move, wrong_rack=wrong_rack))
    totals[seat] = event.total
    return game.with_scores((totals[0], totals[1]))


def _move(event: Event, game: Game) -> Move | None:
    if event.kind == moves.PLACE:
        where, word = event.action.split()
        board, rules = game.position.board, game.rules
        return moves.place(moves.new_tiles(where, word, board, rules), board, rules)
    if event.kind == moves.PASS:
        return moves.exchange("")
    if event.kind == moves.EXCHANGE and not event.action[1:].isdecimal():
        return moves.exchange(cgp.read_rack(event.action[1:], game.rules))
    if event.counts_tiles_left:
        cgp.read_rack(event.action[1:-1], game.rules)
    return None


def _withdraw(player: str, steps: list[Step]) -> Game:
    """A play that is challenged off counts as a pass."""
    index = max((index for index, step in enumerate(steps) if step.event.is_turn), default=None)
    last = None if index is None else steps[index]
    if not last or last.withdrawn or (last.event.player, last.event.kind) != (player, moves.PLACE):
        raise Mistake(f"{player} has no play to withdraw: the last move was not their play.")
    steps[index or 0] = replace(last, withdrawn=True)
    return last.game.after(moves.exchange(""))
