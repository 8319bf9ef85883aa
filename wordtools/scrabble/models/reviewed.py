"""A judged game as plain values for a view to draw."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from wordtools.scrabble.analysis.game_review import Reviewed
from wordtools.scrabble.analysis.turn_review import Critique
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.equity.leaves import leave_note
from wordtools.scrabble.models.explained import Explanation
from wordtools.scrabble.models.shown import Face, Grid, Play, faces
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.replay import Step
from wordtools.scrabble.rules.languages import set_notes

EVENT_NAMES = {
    gcg.WITHDRAWN: "Play withdrawn",
    gcg.CHALLENGE: "Challenge bonus",
    gcg.TIME: "Time penalty",
    gcg.RACK_GAIN: "Opponent’s tiles",
    gcg.RACK_LOSS: "Tiles left over",
}


class JudgedTurn(NamedTuple):
    player: str
    rack: list[Face]
    made: Play | None
    label: str
    """What happened, if it was no move."""
    score: int
    best: Play | None
    """None if the turn is not judged."""
    missed_bingo: Play | None
    cost: int
    explanation: Explanation | None
    """None if the play is the best."""
    is_final: bool
    """False while looking ahead may still overrule it."""
    remark: str
    note: str
    is_withdrawn: bool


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
        self.turns = list(map(judged_turn, game.steps, reviewed.critiques))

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


def judged_turn(step: Step, judged: Critique) -> JudgedTurn:
    rules, event = step.game.rules, step.event

    def play(move: Move | None) -> Play | None:
        return Play.of(move, rules) if move else None

    return JudgedTurn(
        event.player,
        faces(step.before.rack, rules),
        play(step.move),
        EVENT_NAMES.get(event.kind, f"Exchange {event.action[1:]}"),
        step.score,
        play(judged.best),
        play(judged.missed_bingo),
        judged.cost,
        judged.verdict and Explanation.of(judged.verdict, rules, judged.heat or {}),
        judged.is_final,
        judged.remarks,
        event.note,
        step.withdrawn,
    )
