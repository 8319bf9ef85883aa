"""Each turn of a game beside the best play."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.progress import Progress
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.slurs import has_slur
from wordtools.scrabble.coach.judgement import Judgement, first_look, judge
from wordtools.scrabble.coach.verdict import ANALYSIS, EQUITY, PROOF, Verdict
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.prospects import ENDGAME, is_same
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.replay import Step
from wordtools.scrabble.rules.rule_sets import Rules, in_order
from wordtools.scrabble.rules.tiles import spelled

MAX_BLANKS = 3  # each multiplies the plays
SECONDS_TO_SET_UP = 0.03  # for each turn, beyond the work that the search counts
STAGE = "Looking ahead, costliest turns first"
HIDDEN = "A play with a slur, which is hidden, would do better."


class Critique(NamedTuple):
    best: Move | None = None
    equity_lost: float = math.nan
    missed_bingo: Move | None = None
    remark: str = ""
    judged_by: str = ""
    """`equity` at first; then `analysis`, or `proof` where that is exact."""
    verdict: Verdict | None = None
    """None if the play is the best."""
    hides_better: bool = False
    is_final: bool = True
    """False while looking ahead is still to come."""
    win_chance: float | None = None
    """The player's, after the turn, where it was analysed."""
    heat: Mapping[str, bytes] | None = None

    @property
    def cost(self) -> int:
        """In points. It is 0 for a play that cannot be told from the best."""
        return self.verdict.lost if self.verdict else 0

    @property
    def remarks(self) -> str:
        return " ".join(filter(None, [self.remark, HIDDEN * self.hides_better]))


def critique(step: Step, lexicon: Lexicon, rules: Rules) -> Critique:
    """By equity alone."""
    from wordtools.scrabble.equity.ranking import Ranking  # loads numba

    remarks = [*_bookkeeping(step), *_tiles_left(step), *_unlisted(step, lexicon, rules)]
    if not step.event.is_turn:
        return Critique(remark=" ".join(remarks))
    try:
        if reason := _why_not_judged(step):
            raise Mistake(reason)
        ranking = Ranking(lexicon, rules, step.before)
    except Mistake as mistake:
        reason = str(mistake).partition(". ")[0]
        return Critique(remark=" ".join([f"{reason}, so this turn is not judged.", *remarks]))
    rows, hides_better = ranking.advisable()
    made = step.effective_move
    worth = equity(made, rules, step.before)
    bingos = rows[ranking.bingos()[rows] & (ranking.equity[rows] > worth)]
    lost = round(max(float(ranking.equity[rows[0]]) - worth, 0.0), 1)
    best = ranking.move(rows[0])
    return Critique(
        best,
        lost,
        ranking.move(bingos[0]) if len(bingos) and not made.bonus else None,
        " ".join(remarks),
        EQUITY,
        None if is_same(best, made) else first_look(lexicon, step.game, best, made),
        hides_better and not has_slur(made, lexicon),
        is_final=rules.counts_unknown,
    )


def refine(
    turns: Sequence[tuple[Lexicon, Step, Critique]],
    seconds: float,
    shares: tuple[float, float],
    progress: Progress,
) -> list[Critique]:
    """Judge the first of these turns again by looking ahead, for about so many seconds of work.

    Progress runs between the two `shares` if all are done.
    """
    done: list[Critique] = []

    def report(share: float, *_: object) -> None:
        progress(shares[0] + (shares[1] - shares[0]) * (len(done) + share) / len(turns), STAGE)

    for lexicon, step, first in turns:
        made = step.effective_move
        try:
            judged = judge(lexicon, step.game.rules, step.before, include=[made], progress=report)
        except Mistake:  # the tiles do not add up, so equity must do
            done.append(first._replace(is_final=True))
            continue
        done.append(_refined(first, judged, made))
        if (seconds := seconds - judged.seconds - SECONDS_TO_SET_UP) <= 0:
            break
    return done


def _refined(first: Critique, judged: Judgement, made: Move) -> Critique:
    best, verdict = judged.analysis.prospects[0], next(iter(judged.verdicts), None)
    lost = verdict.lost if verdict else 0
    bingo = best.move if best.move.bonus else first.missed_bingo
    is_endgame = judged.analysis.phase == ENDGAME  # where a bingo with more equity may be worse
    is_missed = lost and not made.bonus and (best.move.bonus or not is_endgame)
    return first._replace(
        best=best.move,
        equity_lost=float(lost),
        missed_bingo=bingo if is_missed else None,
        judged_by=verdict.judged_by if verdict else PROOF if best.proven else ANALYSIS,
        verdict=verdict,
        is_final=True,
        win_chance=judged.analysis.of(made).win_chance,
        heat=judged.heat,
    )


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
    tiles = in_order(cgp.rack_tiles(step.event.action[1:-1], rules))
    value, is_gain = rules.points(tiles), step.event.kind == gcg.RACK_GAIN
    due = rules.ending.finisher_gains * value if is_gain else -value
    remarks = []
    # Some clubs move the value from one player to the other, in place of doubling it.
    if step.score != due and not (due and step.score == value):
        remarks.append(
            f"The record gives {step.score}, but {spelled(tiles)} left over comes to {due}."
        )
    if is_gain and (bag := position.bag_size(rules)):
        remarks.append(f"Nobody can have played out: the bag still has {bag} tiles.")
    elif is_gain and (left := in_order(position.unseen(rules).elements())) != tiles:
        named = f"{spelled(left) or 'none'}, not {spelled(tiles)}"
        remarks.append(f"The tiles that are not on the board are {named}.")
    return remarks


def _unlisted(step: Step, lexicon: Lexicon, rules: Rules) -> list[str]:
    try:
        if step.move:
            typed_play.check_words(step.move, lexicon, rules)
    except Mistake as mistake:
        return [str(mistake)]
    return []
