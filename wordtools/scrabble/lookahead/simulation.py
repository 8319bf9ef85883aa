"""The leading plays while the bag has tiles, tried against draws of the unseen ones."""

from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.slurs import has_slur
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.chances import outlook
from wordtools.scrabble.lookahead.kernels.negamax import EVERY_PLAY
from wordtools.scrabble.lookahead.prospects import (
    LEAST_CHANCE,
    PRE_ENDGAME,
    REPLY,
    SIMULATION,
    TRIAL,
    Analysis,
    Prospect,
    Results,
    is_same,
)
from wordtools.scrabble.lookahead.race import CHANCE, SPREAD, Race, Standings
from wordtools.scrabble.lookahead.search_board import SearchBoard, decode, leave_of
from wordtools.scrabble.lookahead.trials import Trials
from wordtools.scrabble.rules.codes import Tiles
from wordtools.scrabble.rules.rule_sets import RACK_SIZE

FEW_IN_BAG = 6
CLOSE = 25  # an endgame won or lost by more is not searched again until it can be proven
# What equity counts for, in trials. It knows nothing of the ending, so it fades with the bag.
FEWEST_PRIOR_TRIALS, MOST_PRIOR_TRIALS = 8, 50
# How far behind, in standard errors, a play may be and still be tried: at first, and at the end.
FIRST_PATIENCE, LAST_PATIENCE = 2.5, 1.0


class Simulation:
    """Random draws, and two plies after each play. Plays are known by their index in `_moves`."""

    phase = SIMULATION
    stage = "Simulating the leading plays"
    exhaustive = False
    plies = 2
    candidates = 15
    draws = 2000
    draws_if_shown = 200
    round_size = 8

    def __init__(
        self,
        board: SearchBoard,
        budget: Budget,
        count: int,
        include: Sequence[Move],
        seed: int,
        hide_slurs: bool,
    ) -> None:
        self._board, self._game, self._budget, self._count = board, board.game, budget, count
        rules, position = board.game.rules, board.game.position
        ranking = Ranking(board.lexicon, rules, position)
        advisable, self._hides_better = ranking.advisable(hide_slurs=hide_slurs)
        rows = advisable[: max(count, self.candidates)].tolist()
        self._moves, equities = [*map(ranking.move, rows)], ranking.equity[rows].tolist()
        self._equities, self._plays = equities, np.concatenate([*map(board.encode, self._moves)])
        rng = np.random.default_rng(abs(seed))
        self._orders = self._draw(board.alphabet.encode(board.unseen), rng)
        self.draw_count = len(self._orders)
        self._trials, self._trial_count = Trials(board, budget), 0
        bag_size = position.bag_size(rules)
        prior_trials = min(FEWEST_PRIOR_TRIALS + bag_size, MOST_PRIOR_TRIALS)
        scale = outlook(rules, bag_size).scale
        self._race = Race(np.array(equities), len(self._orders), prior_trials, scale)
        self._results = np.zeros((len(self._moves), len(self._orders)), TRIAL)
        self._included = [*map(self._index_of, include)]

    def _draw(self, unseen: Tiles, rng: np.random.Generator) -> Tiles:
        """Each row is an order of the unseen tiles: the bag, then the opponent's rack."""
        return rng.permuted(np.tile(unseen, (self.draws, 1)), axis=1)

    def run(self) -> None:
        self._budget.stage = self.stage
        counts, draws = self._race.counts, len(self._orders)
        self._try([*range(min(self._count, len(counts))), *self._included], 1)
        self._budget.draft = self.analysis
        self._try([0], min(self.round_size, draws))
        self._run_race()

    def _run_race(self) -> None:
        counts, draws = self._race.counts, len(self._orders)
        while plays := [index for index in self._worth_trying() if counts[index] < draws]:
            fewest = int(counts[plays].min())
            self._try(plays, min(fewest + max(self.round_size, fewest // 8), draws))

    def _worth_trying(self) -> list[int]:
        """A play that was dropped comes back if the leader falters."""
        standings = self._race.standings(self.exhaustive)
        patience = FIRST_PATIENCE + (LAST_PATIENCE - FIRST_PATIENCE) * self._budget.share
        close = np.flatnonzero(standings.behind < patience).tolist()
        wanted = set(close) if len(close) > 1 else set()
        if self._count > 1 or self._included:
            counts = self._race.counts
            wanted |= {
                play for play in self._shown(standings) if counts[play] < self.draws_if_shown
            }
        return sorted(wanted)

    def _try(self, plays: list[int], draws: int) -> None:
        """Draw by draw, since plays that meet the same rack share most of its replies."""
        counts = self._race.counts
        plays = [*dict.fromkeys(plays)]
        met, which = np.nonzero(np.arange(draws)[:, None] >= counts[plays])
        jobs = np.column_stack([met, np.array(plays)[which]])
        done, results = 0, np.zeros(len(jobs), TRIAL)
        try:
            while done < len(jobs):
                some = self._run_some(jobs[done:], 1)
                results[done : done + len(some)] = some
                done += len(some)
        finally:
            self._record(jobs[:done], results[:done])
            counts += np.bincount(jobs[:done, 1], minlength=len(counts))

    def _run_some(self, jobs: NDArray[np.intp], width: int) -> Results:
        self._budget.check()
        results = self._trials.run(self._plays, self._orders, jobs, self.plies, width)
        self._trial_count += len(results)
        return results

    def _record(self, jobs: NDArray[np.intp], results: Results) -> None:
        draws, plays = jobs.T
        self._results[plays, draws] = results
        self._race.results[plays, draws, CHANCE] = results["chance"]
        self._race.results[plays, draws, SPREAD] = results["spread"]

    def _is_proven(self, index: int) -> bool:
        return self.exhaustive and bool(self._results["proven"][index].all())

    def _chances(self, standings: Standings) -> list[float]:
        """Estimates are rounded, so that the spread decides between plays that are as good."""
        rounded = standings.chance.round(3).clip(LEAST_CHANCE, 1 - LEAST_CHANCE)
        return [
            float(self._results["chance"][index].mean()) if self._is_proven(index) else chance
            for index, chance in enumerate(rounded.tolist())
        ]

    def _ranked(self, standings: Standings) -> list[int]:
        """A proven loss is no worse than one that has yet to be proven."""
        chances = np.maximum(self._chances(standings), LEAST_CHANCE)
        return np.lexsort((-standings.spread, -chances)).tolist()

    def _shown(self, standings: Standings) -> list[int]:
        ranked = [index for index in self._ranked(standings) if self._race.counts[index]]
        return [index for index in ranked if index in [*ranked[: self._count], *self._included]]

    def analysis(self) -> Analysis:
        standings = self._race.standings(self.exhaustive)
        chances, prospects = self._chances(standings), []
        for index in self._shown(standings):
            move = self._moves[index]
            prospect = Prospect(
                move=move,
                leave=leave_of(move, self._game),
                equity=self._equities[index],
                win_chance=chances[index],
                spread=float(standings.spread[index]),
                reply=self.top_reply(move, self._results[index, : self._race.counts[index]]),
                proven=self._is_proven(index),
            )
            prospects.append(prospect)
        return Analysis(self.phase, prospects, self._trial_count, self._hides_better)

    def top_reply(self, move: Move, results: Results) -> Move | None:
        """The highest-scoring one that was met and makes no slur."""
        plays, after = results["turns"]["play"][:, REPLY], self._game.after(move)
        plays = plays[plays["tiles"] != 0]
        replies = (decode(plays[row], after) for row in np.argsort(-plays["score"], kind="stable"))
        return next((reply for reply in replies if not has_slur(reply, self._board.lexicon)), None)

    def standing(self) -> list[Move]:
        """Every candidate, tried or not, the most promising first."""
        standings = self._race.standings(self.exhaustive)
        return [self._moves[index] for index in self._ranked(standings)]

    def results_of(self, moves: Sequence[Move], draws: int) -> list[Results]:
        """Each move's trials in order of draw: those made so far, and more up to `draws`."""
        indexes = [*map(self._index_of, moves)]
        self._try(indexes, min(draws, len(self._orders)))
        return [self._results[index, : self._race.counts[index]] for index in indexes]

    def _index_of(self, move: Move) -> int:
        """A move that is not among the candidates is added."""
        for index, known in enumerate(self._moves):
            if is_same(move, known):
                return index
        self._moves.append(move)
        self._equities.append(equity(move, self._game.rules, self._game.position))
        self._plays = np.append(self._plays, self._board.encode(move))
        self._results = np.append(self._results, np.zeros_like(self._results[:1]), axis=0)
        self._race.enter(self._equities[-1])
        return len(self._moves) - 1


class PreEndgame(Simulation):
    """Every draw, each played on to its endgame, which is then searched ever more widely."""

    phase = PRE_ENDGAME
    stage = "Going through the draws"
    exhaustive = True
    plies = 12
    candidates = 40
    round_size = 4
    widths = (3, 9, EVERY_PLAY)
    looks = (8, 36)
    finalists = 4
    _met: dict[tuple[int, int, bytes], Results]

    def _draw(self, unseen: Tiles, rng: np.random.Generator) -> Tiles:
        """The order within the bag matters little, so past two tiles each bag has just one."""
        slots = range(len(unseen))
        size = len(unseen) - RACK_SIZE
        bags = rng.permutation([*(permutations if size <= 2 else combinations)(slots, size)])
        if size > 2:
            bags = rng.permuted(bags, axis=1)
        self._met = {}
        return unseen[
            [[*bag, *(slot for slot in slots if slot not in bag)] for bag in bags.tolist()]
        ]

    def run(self) -> None:
        super().run()
        # The only play that can win may have little equity, so all get a look if there is time.
        for draws in self.looks:
            self._try([*range(len(self._moves))], min(draws, len(self._orders)))
            self._run_race()
        self._budget.stage = "Searching the endgames behind the draws"
        for width in self.widths:
            searched: list[int] = []
            # A search can put a play behind one that has not had it yet.
            while plays := [index for index in self._leaders() if index not in searched]:
                self._search_endgames(plays, width)
                searched += plays

    def _leaders(self) -> list[int]:
        standings = self._race.standings(self.exhaustive)
        best = self._ranked(standings)[: self.finalists]
        return [*dict.fromkeys([*self._shown(standings), *best])]

    def _search_endgames(self, plays: list[int], width: int) -> None:
        self._try(plays, len(self._orders))
        for index in plays:
            for draw in np.flatnonzero(self._results["proven"][index] == 0).tolist():
                lead = self._trials.lead + self._race.results[index, draw, SPREAD]
                if width == EVERY_PLAY or abs(lead) < CLOSE:
                    job = np.array([[draw, index]])
                    self._record(job, self._run_some(job, width))

    def _run_some(self, jobs: NDArray[np.intp], width: int) -> Results:
        """Draws are one if they differ only in equal tiles, or among those drawn at once."""
        draw, index = jobs[0].tolist()
        bag, drawn = self._orders[draw, :-RACK_SIZE].tolist(), len(self._moves[index].tiles)
        key = index, width, bytes(sorted(bag[:drawn]) + bag[drawn:])
        if key not in self._met:
            self._met[key] = super()._run_some(jobs[:1], width)
        return self._met[key]
