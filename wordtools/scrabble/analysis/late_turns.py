"""Judging a game's last turns by looking ahead. There, equity would charge for right moves."""

from contextlib import suppress

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.progress import Progress
from wordtools.scrabble.analysis.turn_review import Critique
from wordtools.scrabble.lookahead.prospects import is_same
from wordtools.scrabble.records.replay import Step
from wordtools.scrabble.rules.rule_sets import RACK_SIZE

SECONDS_A_TURN = 0.5
# Estimated chances that differ by less are noise.
LEAST_CHANCE_LOST = 0.02


def is_late(step: Step, judged: Critique) -> bool:
    return judged.best is not None and step.before.bag_size(step.game.rules) <= RACK_SIZE


def judge_late_turns(
    steps: list[Step], critiques: list[Critique], lexicon: Lexicon, progress: Progress
) -> list[Critique]:
    """The critiques, with those of late turns made again."""
    late = [index for index, step in enumerate(steps) if is_late(step, critiques[index])]
    critiques = list(critiques)
    for done, index in enumerate(late):

        def report(share: float, *_: object, done: int = done) -> None:
            progress((done + share) / len(late), "Looking ahead in the last turns")

        with suppress(Mistake):  # the tiles do not add up, so equity must do
            critiques[index] = _looked_ahead(steps[index], critiques[index], lexicon, report)
    return critiques


def _looked_ahead(step: Step, judged: Critique, lexicon: Lexicon, progress: Progress) -> Critique:
    from wordtools.scrabble.lookahead.analysis import analyse  # loads numba

    made = step.effective_move
    analysis = analyse(
        lexicon,
        step.game.rules,
        step.before,
        time_limit=SECONDS_A_TURN,
        count=1,
        include=[made],
        repeatable=True,
        progress=progress,
    )
    best, played = analysis.prospects[0], analysis.of(made)
    proven = best.proven and played.proven
    chance_lost = max(best.win_chance - played.win_chance, 0.0)
    chance_lost = chance_lost if proven or chance_lost >= LEAST_CHANCE_LOST else 0.0
    lost = round(max(best.spread - played.spread, 0.0), 1)
    is_best = is_same(best.move, made) or not (lost or chance_lost)
    return judged._replace(
        best=made if is_best and not judged.remark else best.move,
        equity_lost=lost,
        missed_bingo=None if is_best or not best.move.bonus or made.bonus else best.move,
        judged_by="proof" if proven else "analysis",
        chance_lost=chance_lost,
        win_chance=played.win_chance,
    )
