"""`ScrabbleReview`: a recorded game, each turn beside the best play."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import param

from wordtools.background.task import Job
from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.scrabble.analysis.game_review import Reviewed, review_file, review_text, turns_table
from wordtools.scrabble.analysis.late_turns import is_late, judge_late_turns
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.lookahead import warm as lookahead
from wordtools.scrabble.records import gcg
from wordtools.scrabble.rules.rule_sets import RULES


class ScrabbleReview(Tool):
    """A game in the GCG format, with each turn judged by equity, and the last by looking ahead."""

    gcg = param.String(doc="The text of the game record.")
    rules = param.Selector(
        objects=[None, *RULES], doc="The rule set. None is the record's own, or else the list's."
    )
    turn = param.Integer(0, bounds=(0, None), doc="The row of `turns` that a view shows.")

    final_scores = param.Dict(constant=True, doc="Each player's points, by nickname.")
    turns = param.DataFrame(
        constant=True,
        doc="A row for each line of play: player, play, score, best, equity_lost (NaN where the "
        "turn is not judged), missed_bingo, remark (ours), kind, rack, total, note (the "
        "record's), position (CGP, before the turn), judged_by and win_chance (the player's, "
        "after the turn).",
    )

    _inputs = ("gcg", "rules")
    _latest: Reviewed | None = None
    _finished: Reviewed | None = None
    _open_again: Callable[[], None] | None = None

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        lexicon: Lexicon | None = None,
        rules: str | None = None,
    ) -> "ScrabbleReview":
        """Read a GCG file. Raises `InputError`, naming the file, the line and the cause."""
        review = cls(lexicon=lexicon, rules=rules)
        try:
            with Path(path).open("rb") as file:
                review.open_file(str(path), file.read(gcg.MAX_BYTES + 1), rules)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror or error}.") from None
        if review.error:
            raise InputError(review.error)
        return review

    def open_file(self, name: str, data: bytes, rules: str | None = None, turn: int = 0) -> None:
        """Internal: if the file is broken, `error` says how, and the game that was open stays."""

        def steps() -> Steps:
            yield {"error": ""}  # so that the same mistake, made twice, is news twice
            try:
                reviewed = yield _job(partial(review_file, name, data, rules, self.lexicon))
            except Mistake as mistake:
                self._open_again = None
                yield {"error": str(mistake)}
                yield from self._judge_late_turns(self.details)  # the file cut that short
            else:
                self._latest, self._open_again = reviewed, None
                is_open = (self.gcg, self.rules) == reviewed.inputs[:2]
                self.param.update(gcg=reviewed.inputs[0], rules=rules, turn=turn)
                if is_open:  # else the change of inputs has started these steps
                    yield from self._answer()

        self._open_again = partial(self.open_file, name, data, rules, turn)
        self._run(steps())

    def _refresh(self, *events: param.parameterized.Event) -> None:
        """A file that is being read outlasts a change of list, such as each reload may bring."""
        open_again, self._open_again = self._open_again, None
        if open_again and {event.name for event in events} == {"lexicon"}:
            open_again()
        else:
            super()._refresh(*events)

    def _compute(self) -> Steps:
        inputs = (self.gcg, self.rules, self.lexicon)
        if not self._latest or self._latest.inputs != inputs:
            self._latest = (yield _job(partial(review_text, *inputs))) if self.gcg else None
        yield self._outputs(self._latest)
        yield from self._judge_late_turns(self._latest)

    def _judge_late_turns(self, reviewed: Reviewed | None) -> Steps:
        steps, critiques = (reviewed.game.steps, reviewed.critiques) if reviewed else ([], [])
        if reviewed and reviewed is not self._finished and any(map(is_late, steps, critiques)):
            work = partial(judge_late_turns, steps, critiques, self.lexicon)
            stage = "Looking ahead in the last turns"
            try:
                critiques = yield Job(work, stage, heavy=True, needs=lookahead.warm_up)
            except Mistake as mistake:  # a busy server, say
                yield {"error": f"The last turns are judged by equity alone. {mistake}"}
            else:
                self._latest = self._finished = reviewed._replace(critiques=critiques)
                yield self._outputs(self._latest)

    def _empty(self) -> Outputs:
        return self._outputs(None)

    def _outputs(self, reviewed: Reviewed | None) -> Outputs:
        scores = reviewed.game.final_scores if reviewed else {}
        return {"details": reviewed, "final_scores": scores, "turns": turns_table(reviewed)}


_job = partial(Job, stage="Reviewing the game", needs=warm_up)
