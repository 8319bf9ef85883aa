"""`ScrabbleReview`: a recorded game, each turn beside the best play."""

import os
from pathlib import Path
from typing import Any

import param

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.scrabble.analysis.game_review import Reviewed, review_file, review_text, turns_table
from wordtools.scrabble.records import gcg
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.tool import Outputs, Tool


class ScrabbleReview(Tool):
    """A game in the GCG format, with each turn judged by equity."""

    gcg = param.String(doc="The text of the game record.")
    rules = param.Selector(
        objects=[None, *RULES],
        doc="The rule set. None is the record's own, or else the list's.",
    )
    turn = param.Integer(0, bounds=(0, None), doc="The row of `turns` that a view shows.")

    final_scores = param.Dict(constant=True, doc="Each player's points, by nickname.")
    turns = param.DataFrame(
        constant=True,
        doc="A row for each line of play: player, play, score, best, equity_lost (NaN where the "
        "turn is not judged), missed_bingo, remark (ours), kind, rack, total, note (the "
        "record's) and position (CGP, before the turn).",
    )

    _inputs = ("gcg", "rules")

    def __init__(self, **params: Any) -> None:
        self._reviewed: Reviewed | None = None
        super().__init__(**params)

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
                data = file.read(gcg.MAX_BYTES + 1)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror or error}.") from None
        review._adopt(review_file(str(path), data, rules, review.lexicon))
        return review

    def _adopt(self, reviewed: Reviewed, turn: int = 0) -> None:
        """Take up a game that was reviewed elsewhere, such as in another thread."""
        self._reviewed = reviewed
        self.param.update(gcg=reviewed.inputs[0], rules=reviewed.inputs[1], turn=turn)

    def _compute(self) -> Outputs:
        inputs = (self.gcg, self.rules, self.lexicon)
        if not self.gcg:
            return self._empty()
        if not self._reviewed or self._reviewed.inputs != inputs:
            self._reviewed = review_text(*inputs)
        return {"final_scores": self._reviewed.game.final_scores, "turns": self._reviewed.turns}

    def _empty(self) -> Outputs:
        self._reviewed = None
        return {"final_scores": {}, "turns": turns_table([])}
