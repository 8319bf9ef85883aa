"""The leading plays while the bag has tiles, tried against draws of the unseen ones."""

from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np

from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.chances import outlook
from wordtools.scrabble.lookahead.kernels.negamax import EVERY_PLAY
from wordtools.scrabble.lookahead.prospects import (
    LEAST_CHANCE,
    PRE_ENDGAME,
    SIMULATION,
    Analysis,
    Prospect,
    is_same,
)
from wordtools.scrabble.lookahead.race import SPREAD, Race, Standings
from wordtools.scrabble.lookahead.search_board import SearchBoard, decode, leave_of
from wordtools.scrabble.lookahead.trials import Result, Trials
from wordtools.scrabble.movegen.dtypes import PLACEMENT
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
        ranking: Ranking,
        count: int,
        include: Sequence[Move],
        seed: int,
    ) -> None:
        self._game, self._budget, self._count = board.game, budget, count
        rules, position = board.game.rules, board.game.position
        rows = ranking.rows("equity")[: max(count, self.candidates)].tolist()
        self._moves, equities = [*map(ranking.move, rows)], ranking.equity[rows].tolist()
        for move in include:
            if not any(is_same(move, known) for known in self._moves):
                self._moves.append(move)
                equities.append(equity(move, rules, position))
        self._included = [
            index
            for index, known in enumerate(self._moves)
            if any(is_same(move, known) for move in include)
        ]
        self._equities, self._plays = equities, [*map(board.encode, self._moves)]
        rng = np.random.default_rng(abs(seed))
        self._orders = self._draw(board.alphabet.encode(board.unseen), rng)
        self._trials, self._trial_count = Trials(board, budget), 0
        bag_size = position.bag_size(rules)
        prior_trials = min(FEWEST_PRIOR_TRIALS + bag_size, MOST_PRIOR_TRIALS)
        scale = outlook(rules, bag_size).scale
        self._race = Race(np.array(equities), len(self._orders), prior_trials, scale)
        self._proven = np.zeros((len(self._moves), len(self._orders)), bool)
        self._replies = np.zeros(len(self._moves), PLACEMENT)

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
        for draw in range(counts[plays].min(), draws):
            for index in plays:
                if counts[index] == draw:
                    self._record(index, draw, self._trial(index, draw, 1))
                    counts[index] += 1

    def _trial(self, index: int, draw: int, width: int) -> Result:
        self._budget.check()
        self._trial_count += 1
        result = self._trials.run(self._plays[index], self._orders[draw], self.plies, width)
        tiles, score, *_ = reply = self._trials.reply.item()
        if tiles and score >= self._replies.item(index)[1]:
            self._replies[index] = reply
        return result

    def _record(self, index: int, draw: int, result: Result) -> None:
        self._race.results[index, draw] = result.chance, result.spread
        self._proven[index, draw] = result.proven and self.exhaustive

    def _chances(self, standings: Standings) -> list[float]:
        """Estimates are rounded, so that the spread decides between plays that are as good."""
        rounded = standings.chance.round(3).clip(LEAST_CHANCE, 1 - LEAST_CHANCE)
        exact = self._race.results[..., 0].mean(axis=1)
        return np.where(self._proven.all(axis=1), exact, rounded).tolist()

    def _shown(self, standings: Standings) -> list[int]:
        chances, tried = self._chances(standings), np.flatnonzero(self._race.counts).tolist()
        ranked = sorted(tried, key=lambda index: (-chances[index], -standings.spread[index]))
        return [index for index in ranked if index in [*ranked[: self._count], *self._included]]

    def analysis(self) -> Analysis:
        standings = self._race.standings(self.exhaustive)
        chances, prospects = self._chances(standings), []
        for index in self._shown(standings):
            move, reply = self._moves[index], self._replies[index]
            prospect = Prospect(
                move=move,
                leave=leave_of(move, self._game),
                equity=self._equities[index],
                win_chance=chances[index],
                spread=float(standings.spread[index]),
                reply=decode(reply, self._game.after(move)) if reply["tiles"] else None,
                proven=bool(self._proven[index].all()),
            )
            prospects.append(prospect)
        return Analysis(self.phase, prospects, self._trial_count)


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
    _met: dict[tuple[int, int, bytes], Result]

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
        best = np.argsort(-standings.chance, kind="stable")[: self.finalists].tolist()
        return [*dict.fromkeys([*self._shown(standings), *best])]

    def _search_endgames(self, plays: list[int], width: int) -> None:
        self._try(plays, len(self._orders))
        for index in plays:
            for draw in np.flatnonzero(~self._proven[index]).tolist():
                lead = self._trials.lead + self._race.results[index, draw, SPREAD]
                if width == EVERY_PLAY or abs(lead) < CLOSE:
                    self._record(index, draw, self._trial(index, draw, width))

    def _trial(self, index: int, draw: int, width: int) -> Result:
        """Draws are one if they differ only in equal tiles, or among those drawn at once."""
        bag, drawn = self._orders[draw, :-RACK_SIZE].tolist(), len(self._moves[index].tiles)
        key = index, width, bytes(sorted(bag[:drawn]) + bag[drawn:])
        if key not in self._met:
            self._met[key] = super()._trial(index, draw, width)
        return self._met[key]
