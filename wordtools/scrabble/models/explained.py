"""The coach's verdicts as plain values for a view to draw, and as a table."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Self

import pandas as pd

from wordtools.errors import Mistake
from wordtools.scrabble.analysis.outlook import judging
from wordtools.scrabble.analysis.position_report import Question, report
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.coach.judgement import Judgement, first_look
from wordtools.scrabble.coach.verdict import Reason, Verdict, name, names, sentence
from wordtools.scrabble.equity.filters import Filter
from wordtools.scrabble.lookahead.prospects import is_same
from wordtools.scrabble.models.shown import Play, number_of
from wordtools.scrabble.rules.rule_sets import Rules

COLUMNS = {"reason": str, "points": int, "text": str}
SIZES = {"blunder": 25, "mistake": 10, "slip": 3}
"""The fewest points that each gives up."""


class Explanation(NamedTuple):
    best: Play
    other: Play
    best_name: str
    headline: str
    why: str
    main_reason: str
    size: str
    """One of `SIZES`, or empty."""
    parts: list[tuple[str, int, str]]
    """Each reason, its points in favour of the best play, and its sentence."""
    lit: list[int]
    """The squares that `why` names."""
    lanes: list[int]
    """Those of the plays that use them."""
    heat: Mapping[str, bytes]
    """By a play's text: for each square, how often in 100 the opponent's reply covers it."""

    @classmethod
    def of(cls, verdict: Verdict, rules: Rules, heat: Mapping[str, bytes]) -> Self:
        spots = [reason.spot for reason in verdict.told if reason.spot]
        return cls(
            Play.of(verdict.best, rules),
            Play.of(verdict.other, rules),
            names(verdict.best, verdict.other)[0],
            verdict.headline,
            verdict.why,
            "".join(
                reason.text.partition(". ")[0].rstrip(".") + "." for reason in verdict.told[:1]
            ),
            next((size for size, least in SIZES.items() if verdict.lost >= least), ""),
            [reason[:3] for reason in verdict.reasons],
            [number_of(spot.square, rules) for spot in spots],
            [number_of(square, rules) for spot in spots for square in spot.example.tiles],
            heat,
        )


def comment_on(made: Move, judged: Judgement, rules: Rules) -> tuple[str, Explanation | None]:
    """What the coach says of a move that the judgement included."""
    if is_same(made, judged.best) or not (verdict := judged.verdict_on(made)):
        return sentence(f"{name(made)} is the best play"), None
    explanation = Explanation.of(verdict, rules, judged.heat)
    return f"{explanation.headline} {explanation.why}".strip(), explanation


def verdict_on(play: str, question: Question) -> tuple[Verdict, bool]:
    """A typed play beside the best other one, and whether it is the best. Raises `Mistake`."""
    if not isinstance(play, str):
        raise TypeError(f"a play is text, such as '8D WORD', not {play!r}")
    if not question.position.rack:
        raise Mistake("Give the rack first.")
    question = question._replace(own_play=play, order="equity", wanted=Filter())
    found = report(question, every_play=False)
    if not (own := found.own_move):
        raise Mistake(found.verdict or "Name a play, such as 8D WORD.")
    if question.rules.counts_unknown:
        best, *others = (make() for make in found.moves[:2])
        pair = (own, *others) if is_same(own, best) else (best, own)
        game = Game.at(question.position, question.rules)
        verdict = first_look(question.lexicon, game, *pair) if pair[1:] else None
    else:
        judged = judging(question, own, count=2)()
        best, verdict = judged.best, judged.verdict_on(own)
    if not verdict:
        raise Mistake("There is no other play.")
    return verdict, is_same(own, best)


def reasons_table(reasons: Iterable[Reason], sign: int) -> pd.DataFrame:
    """The largest part first."""
    rows = sorted(((r.kind, sign * r.points, r.text) for r in reasons), key=lambda r: -abs(r[1]))
    return pd.DataFrame(rows, columns=list(COLUMNS)).astype(COLUMNS)
