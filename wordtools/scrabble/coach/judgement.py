"""The one judgement of a turn, from which the board, the hint and the review take the best play.

The best play is found first, with a fixed seed and a fixed amount of work, so it depends on the
position alone. Other plays are set beside it afterwards, and cannot displace it.
"""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordtools.lexicon import Lexicon
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.coach.reasons import Pair
from wordtools.scrabble.coach.spots import certain_heat, heat_of
from wordtools.scrabble.coach.verdict import Verdict
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.game.settings import with_leaves
from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.chances import win_chance
from wordtools.scrabble.lookahead.prospects import (
    ENDGAME,
    LEAST_CHANCE,
    PRE_ENDGAME,
    REPLY,
    SIMULATION,
    Analysis,
    Prospect,
    Results,
    is_same,
)
from wordtools.scrabble.rules.rule_sets import Rules

if TYPE_CHECKING:
    from wordtools.scrabble.lookahead.endgame import Endgame
    from wordtools.scrabble.lookahead.simulation import Simulation

# Seconds of work for finding the best play, and the least share of that in a one-sided game.
SECONDS = {SIMULATION: 0.38, PRE_ENDGAME: 0.4, ENDGAME: 0.5}
LEAST_SHARE = 0.2
# What each other play gets: so many draws, or in an endgame so many seconds.
DRAWS = {SIMULATION: 160, PRE_ENDGAME: 72}
ENDGAME_SECONDS = 0.25


class Judgement(NamedTuple):
    analysis: Analysis
    verdicts: list[Verdict]
    """Of the best play against each of the other prospects."""
    heat: dict[str, bytes]
    """By a move's text: for each square, how often in 100 the opponent's reply covers it."""
    seconds: float
    """The work that it took, which is the same on any machine."""

    @property
    def best(self) -> Move:
        return self.analysis.prospects[0].move

    def verdict_on(self, move: Move) -> Verdict | None:
        """For the best play, that against the next best. None if there is no such verdict."""
        is_best = is_same(move, self.best)
        return next((v for v in self.verdicts if is_best or is_same(v.other, move)), None)


def judge(
    lexicon: Lexicon,
    rules: Rules,
    position: Position,
    *,
    include: Sequence[Move] = (),
    count: int = 1,
    hide_slurs: bool = True,
    seconds: float | None = None,
    progress: Progress = unwatched,
) -> Judgement:
    """The best `count` plays and those in `include`. Raises `Mistake` if there is no turn to judge.

    `seconds` is for looking further than usual, by the clock and with drafts of the `Analysis`.
    That may find another best play.
    """
    from wordtools.scrabble.lookahead import analysis as lookahead  # loads numba
    from wordtools.scrabble.lookahead.endgame import Endgame

    def report(share: float, stage: str, draft: object = None) -> None:
        progress(1.0 if is_found else share, stage, draft if seconds and not is_found else None)

    rules = with_leaves(rules, lexicon)
    board, is_found = lookahead.search_board(lexicon, rules, position, include), False
    phase = lookahead.phase_of(rules, position)
    if seconds:
        budget = Budget(seconds, time.monotonic, report)
        search = lookahead.search_for(board, budget, count, include, 0, hide_slurs)
    else:
        budget = Budget(_seconds(board.game, phase), board.seconds_of_work, report)
        search = lookahead.search_for(board, budget, 1, (), 0, hide_slurs)
    lookahead.run(search, budget)
    found, is_found = search.analysis(), True
    best = found.prospects[0]
    others = [move for move in include if not is_same(move, best.move)]
    if isinstance(search, Endgame):
        if not seconds and (others or count > 1):
            budget.renew(ENDGAME_SECONDS * (count + len(others)) / 2)
            search.widen(count, others)
            lookahead.run(search, budget)
        judged = _of_endgame(lexicon, board.game, best, search)
    else:
        rivals = [move for move in search.standing() if not is_same(move, best.move)]
        others += [m for m in rivals[: count - 1] if not any(is_same(m, o) for o in others)]
        draws = DRAWS[phase] * (2 if seconds else 1)
        judged = _of_trials(lexicon, board.game, best, search, others, draws)
    prospects, verdicts, heat = judged
    return Judgement(found._replace(prospects=prospects), verdicts, heat, board.seconds_of_work())


def first_look(lexicon: Lexicon, game: Game, best: Move, other: Move) -> Verdict:
    """By equity alone, which takes no time and needs no bag."""
    return Pair(lexicon, game, best, other).by_equity()


def _seconds(game: Game, phase: str) -> float:
    if phase != SIMULATION:
        return SECONDS[phase]
    mine, theirs = game.position.scores
    chance = win_chance(game.rules, mine - theirs, game.position.bag_size(game.rules))
    return SECONDS[phase] * max(4 * chance * (1 - chance), LEAST_SHARE)


Judged = tuple[list[Prospect], list[Verdict], dict[str, bytes]]


def _of_endgame(lexicon: Lexicon, game: Game, best: Prospect, search: "Endgame") -> Judged:
    others = [each for each in search.analysis().prospects if not is_same(each.move, best.move)]
    verdicts = [Pair(lexicon, game, best.move, each.move).by_lines(best, each) for each in others]
    heat = {
        each.move.text: certain_heat(each.reply.tiles if each.reply else (), game.rules.size)
        for each in (best, *others)
    }
    return [best, *others], verdicts, heat


def _of_trials(
    lexicon: Lexicon,
    game: Game,
    best: Prospect,
    search: "Simulation",
    moves: list[Move],
    draws: int,
) -> Judged:
    results, *others = search.results_of([best.move, *moves], draws if moves else 0)
    every_draw = search.draw_count if search.exhaustive else None

    def prospect(move: Move, own: Results) -> Prospect:
        """On the draws that both have met, so that luck cancels, and never above the best."""
        count = min(len(own), len(results))
        chance, spread = (
            float(results[name].mean() + (own[name][:count] - results[name][:count]).mean())
            for name in ("chance", "spread")
        )
        is_proven = len(own) == every_draw and bool(own["proven"].all())
        chance = min(chance, float(results["chance"].mean()))
        least = 0 if is_proven else LEAST_CHANCE
        return Prospect(
            move,
            without(game.position.rack, move.used),
            equity(move, game.rules, game.position),
            min(max(round(chance, 3), least), 1 - least),
            spread,
            search.top_reply(move, own),
            is_proven,
        )

    judged = [
        (
            prospect(move, own),
            Pair(lexicon, game, best.move, move).by_trials(results, own, every_draw),
        )
        for move, own in zip(moves, others, strict=True)
    ]
    judged.sort(key=lambda pair: (-max(pair[0].win_chance, LEAST_CHANCE), pair[1].points))
    heat = {
        move.text: heat_of(own["turns"][:, REPLY], game.rules.size)
        for move, own in zip([best.move, *moves], [results, *others], strict=True)
        if moves
    }
    first = prospect(best.move, results) if moves else best
    return [first, *(pair[0] for pair in judged)], [pair[1] for pair in judged], heat
