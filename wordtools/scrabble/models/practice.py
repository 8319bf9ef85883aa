"""A player's own worst positions as puzzles, which come back until they are solved."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.scrabble.analysis.habits import Turn
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.coach.judgement import judge
from wordtools.scrabble.coach.verdict import name
from wordtools.scrabble.game.practice import Practice as Practice
from wordtools.scrabble.lookahead import warm
from wordtools.scrabble.models.explained import Explanation, comment_on
from wordtools.scrabble.models.match import Laid, read_laid
from wordtools.scrabble.models.shown import Grid, Play
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import RACK_SIZE

LEAST_COST = 8
AT_A_TIME = 5
"""So many puzzles take turns, which is how soon one that was missed comes back."""


class Puzzle:
    def __init__(self, turn: Turn, serial: int) -> None:
        self.turn, position, rules = turn, turn.step.before, turn.step.game.rules
        self.name = f"{_key(turn)}-{serial}"
        self.grid, self.rack = Grid.of(position.board, rules), position.rack
        self.scores, self.bag = position.scores, position.bag_size(rules)
        self.most_exchanged = min(position.most_exchanged(rules), RACK_SIZE)

    def read(self, laid: Mapping[int, str]) -> Laid:
        step = self.turn.step
        return read_laid(laid, step.before.board, step.game.rules, self.turn.lexicon)


class Outcome(NamedTuple):
    is_right: bool
    play: Play
    """The one that was tried, or else the best."""
    comment: str
    explanation: Explanation | None
    in_the_game: str


class ScrabblePractice(Tool):
    """Internal: Review's "Try it again"."""

    record: Practice = param.Parameter(Practice(), precedence=-1, doc="Internal.")
    puzzle: Puzzle | None = param.Parameter(constant=True, precedence=-1, doc="Internal.")
    outcome: Outcome | None = param.Parameter(constant=True, precedence=-1, doc="Internal.")

    _serial = 0

    def unsolved(self, turns: Sequence[Turn]) -> list[Turn]:
        """The costliest first."""
        solved = set(self.record.solved)
        costly = (t for t in turns if t.cost >= LEAST_COST and not t.step.game.rules.counts_unknown)
        left = (turn for turn in costly if _key(turn) not in solved)
        return sorted(left, key=lambda turn: (not turn.judged.is_final, -turn.cost))

    def deal(self, turns: Sequence[Turn]) -> None:
        last, misses = self.puzzle and _key(self.puzzle.turn), self.record.misses
        waiting = self.unsolved(turns)[:AT_A_TIME]
        waiting.sort(key=lambda turn: (_key(turn) == last, misses.get(_key(turn), 0)))
        self._serial += 1
        self.stop_working()
        puzzle = Puzzle(waiting[0], self._serial) if waiting else None
        self._publish(puzzle=puzzle, outcome=None, error="")

    def lay(self, tiles: Mapping[int, str]) -> None:
        if self.puzzle and not self.outcome:
            laid, step = self.puzzle.read(tiles), self.puzzle.turn.step
            if not laid.play:
                raise Mistake(laid.problem)
            where, word = laid.play.text.split()
            board, rules = step.before.board, step.game.rules
            self._try(moves.place(moves.new_tiles(where, word, board, rules), board, rules))

    def swap(self, tiles: str) -> None:
        self._try(moves.exchange(tiles))

    def give_up(self) -> None:
        self._try(None)

    def _try(self, move: Move | None) -> None:
        if self.puzzle and not (self.outcome or self.working):
            self._run(self._judging(self.puzzle.turn, move))

    def _judging(self, turn: Turn, tried: Move | None) -> Steps:
        rules, played = turn.step.game.rules, turn.step.effective_move
        move = tried or played
        work = partial(judge, turn.lexicon, rules, turn.step.before, include=[move])
        yield {"error": ""}
        judged = yield Job(work, "Judging your play", True, warm.warm_up)
        comment, explanation = comment_on(move, judged, rules)
        is_as_good = not any(verdict.lost for verdict in judged.verdicts)
        self.record = self.record.tried(_key(turn), is_right=bool(tried) and is_as_good)
        then = f"In the game you chose {name(played)}." if tried else ""
        shown = Play.of(tried if tried and is_as_good else judged.best, rules)
        yield {"outcome": Outcome(bool(tried) and is_as_good, shown, comment, explanation, then)}

    def _compute(self) -> Outputs:
        return {}

    def _empty(self) -> Outputs:
        return {}


def _key(turn: Turn) -> str:
    return hashlib.sha256(cgp.write(turn.step.before).encode()).hexdigest()[:10]
