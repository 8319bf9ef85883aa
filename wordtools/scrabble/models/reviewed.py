"""A judged game as plain values for a view to draw."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from wordtools.scrabble.analysis.game_review import Reviewed
from wordtools.scrabble.analysis.turn_review import Critique
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.equity.leaves import leave_note
from wordtools.scrabble.models.shown import Face, Grid, Play, faces
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.replay import Step
from wordtools.scrabble.rules.languages import set_notes
from wordtools.scrabble.rules.tiles import spelled

EVENT_NAMES = {
    gcg.WITHDRAWN: "Play withdrawn",
    gcg.CHALLENGE: "Challenge bonus",
    gcg.TIME: "Time penalty",
    gcg.RACK_GAIN: "Opponent’s tiles",
    gcg.RACK_LOSS: "Tiles left over",
}
SIZES = {"blunder": 25, "mistake": 10, "slip": 3}
"""The least `cost` of each."""


class Choice(NamedTuple):
    play: Play
    leave: str
    """Empty if it is not known."""


class JudgedTurn(NamedTuple):
    player: str
    rack: list[Face]
    made: Choice | None
    label: str
    """What happened, if it was no move."""
    score: int
    is_withdrawn: bool
    best: Choice | None
    """None if the turn is not judged."""
    missed_bingo: Play | None
    cost: float
    size: str
    """One of `SIZES`, or empty."""
    equity_lost: float
    chance_lost: float
    judged_by: str
    remark: str
    note: str


class JudgedGame:
    def __init__(self, reviewed: Reviewed) -> None:
        self._reviewed, self._game = reviewed, (game := reviewed.game)
        self.title, self.rules, self.final_scores = (
            game.record.title,
            game.rules.name,
            game.final_scores,
        )
        self.notes, self.leave_note = (
            set_notes(game.rules, reviewed.lexicon),
            leave_note(game.rules),
        )
        self.turns = list(map(_judged, game.steps, reviewed.critiques))

    @cached_property
    def win_chances(self) -> list[float]:
        return self._reviewed.win_chances()

    @cached_property
    def bare_gcg(self) -> str:
        """Without its notes, and with its rules, for a link."""
        return gcg.write(replace(self._game.record, rules=self._game.rules))

    def grid(self, turn: int) -> Grid:
        """Before this turn, or at the end for one past the last."""
        return Grid.of(self._game.game_at(turn).position.board, self._game.rules)

    def scores(self, turn: int) -> dict[str, int]:
        return self._game.scores(self._game.game_at(turn))


def _judged(step: Step, judged: Critique) -> JudgedTurn:
    rules, event = step.game.rules, step.event

    def choice(move: Move | None) -> Choice | None:
        if move is None:
            return None
        leave = without(step.before.rack, move.used) if step.whole_rack else ""
        return Choice(Play.of(move, rules), spelled(leave))

    return JudgedTurn(
        event.player,
        faces(step.before.rack, rules),
        choice(step.move),
        EVENT_NAMES.get(event.kind, f"Exchange {event.action[1:]}"),
        step.score,
        step.withdrawn,
        choice(judged.best),
        Play.of(judged.missed_bingo, rules) if judged.missed_bingo else None,
        judged.cost,
        next((size for size, least in SIZES.items() if judged.cost >= least), ""),
        judged.equity_lost,
        judged.chance_lost,
        judged.judged_by,
        judged.remark,
        event.note,
    )
