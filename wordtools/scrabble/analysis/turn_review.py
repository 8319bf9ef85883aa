"""Each turn of a game beside the best play."""

import math
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.replay import Step
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order

MAX_BLANKS = 3  # no set has more, and each multiplies the plays


class Critique(NamedTuple):
    best: Move | None = None
    equity_lost: float = math.nan
    missed_bingo: Move | None = None
    remark: str = ""
    judged_by: str = ""
    """`equity`; or in a late turn `analysis`, or `proof` where that is exact."""
    chance_lost: float = 0.0
    win_chance: float | None = None
    """The player's, after the turn, where it was analysed."""

    @property
    def cost(self) -> float:
        """In points, or in hundredths of a win if those are more."""
        return max(self.equity_lost, 100 * self.chance_lost) if self.best else 0.0


def critique(step: Step, lexicon: Lexicon, rules: Rules) -> Critique:
    from wordtools.scrabble.equity.ranking import Ranking  # loads numba

    remarks = [*_bookkeeping(step), *_tiles_left(step), *_unlisted(step, lexicon, rules)]
    if not step.event.is_turn:
        return Critique(remark=" ".join(remarks))
    if reason := _why_not_judged(step):
        return Critique(remark=" ".join([f"{reason}, so this turn is not judged.", *remarks]))
    ranking = Ranking(lexicon, rules, step.before)
    rows = ranking.rows("equity")
    bingos = rows[ranking.bingos()[rows]]
    made = step.effective_move
    lost = round(max(float(ranking.equity[rows[0]]) - equity(made, rules, step.before), 0.0), 1)
    missed = len(bingos) and lost and len(made.tiles) < RACK_SIZE
    # Among equals, the player's own choice is the best.
    best = ranking.move(rows[0]) if lost or remarks else made
    bingo = ranking.move(bingos[0]) if missed else None
    return Critique(best, lost, bingo, " ".join(remarks), "equity")


def _why_not_judged(step: Step) -> str:
    if step.wrong_rack:
        return step.wrong_rack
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


def _tiles_left(step: Step) -> list[str]:
    """Remarks on a line such as `(QZ) +40`, which counts a rack at the end of the game."""
    if step.event.kind not in (gcg.RACK_GAIN, gcg.RACK_LOSS):
        return []
    rules, position = step.game.rules, step.before
    tiles = in_order(rules.capitals(step.event.action[1:-1]))
    value, is_gain = rules.points(tiles), step.event.kind == gcg.RACK_GAIN
    due = rules.ending.finisher_gains * value if is_gain else -value
    remarks = []
    # Some clubs move the value from one player to the other, in place of doubling it.
    if step.score != due and not (due and step.score == value):
        remarks.append(f"The record gives {step.score}, but {tiles} left over comes to {due}.")
    if is_gain and (bag := position.bag_size(rules)):
        remarks.append(f"Nobody can have played out: the bag still has {bag} tiles.")
    elif is_gain and (left := in_order(position.unseen(rules).elements())) != tiles:
        remarks.append(f"The tiles that are not on the board are {left or 'none'}, not {tiles}.")
    return remarks


def _unlisted(step: Step, lexicon: Lexicon, rules: Rules) -> list[str]:
    try:
        if step.move:
            typed_play.check_words(step.move, lexicon, rules)
    except Mistake as mistake:
        return [str(mistake)]
    return []
