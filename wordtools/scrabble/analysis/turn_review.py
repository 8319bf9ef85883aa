"""Each turn of a game beside the best play."""

import math
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.records.replay import Step
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules

MAX_BLANKS = 3  # no set has more, and each multiplies the plays


class Critique(NamedTuple):
    best: Move | None = None
    equity_lost: float = math.nan
    missed_bingo: Move | None = None
    remark: str = ""


def critique(step: Step, lexicon: Lexicon, rules: Rules) -> Critique:
    from wordtools.scrabble.equity.ranking import Ranking  # loads numba

    remarks = [*_bookkeeping(step), *_unlisted(step, lexicon, rules)]
    if not step.event.is_turn:
        return Critique(remark=" ".join(remarks))
    if reason := _why_not_judged(step):
        return Critique(remark=" ".join([f"{reason}, so this turn is not judged.", *remarks]))
    assert step.move is not None
    ranking = Ranking(lexicon, rules, step.before)
    rows = ranking.rows("equity")
    bingos = rows[ranking.bingos()[rows]]
    # A play that comes off the board has the effect of a pass.
    made = moves.exchange("") if step.withdrawn else step.move
    lost = round(max(float(ranking.equity[rows[0]]) - equity(made, rules, step.before), 0.0), 1)
    missed = len(bingos) and lost and len(made.tiles) < RACK_SIZE
    # Among equals, the player's own choice is the best.
    best = ranking.move(rows[0]) if lost or remarks else made
    return Critique(best, lost, ranking.move(bingos[0]) if missed else None, " ".join(remarks))


def _why_not_judged(step: Step) -> str:
    if not step.whole_rack:
        return f"The record lacks {'part of ' if step.before.rack else ''}the rack"
    if step.move is None:
        return "The record does not say which tiles were exchanged"
    return "The rack has too many blanks" if step.before.rack.count(BLANK) > MAX_BLANKS else ""


def _bookkeeping(step: Step) -> list[str]:
    remarks = []
    if step.move and step.move.score != step.score:
        remarks.append(f"The record gives {step.score}, but this play scores {step.move.score}.")
    if (total := step.before.scores[0] + step.score) != step.event.total:
        remarks.append(f"The record's total is {step.event.total}, but the sum is {total}.")
    if step.withdrawn:
        remarks.append("It was challenged off, and counts as a pass.")
    return remarks


def _unlisted(step: Step, lexicon: Lexicon, rules: Rules) -> list[str]:
    try:
        if step.move:
            typed_play.check_words(step.move, lexicon, rules)
    except Mistake as mistake:
        return [str(mistake)]
    return []
