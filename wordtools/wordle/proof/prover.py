"""The strategy with the fewest total guesses that always wins in time."""

import math
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from wordtools.progress import Progress, unwatched
from wordtools.wordle.game.position import Position
from wordtools.wordle.proof.draft import draft
from wordtools.wordle.proof.strategy import Moves, Strategy
from wordtools.wordle.rules.patterns import encode
from wordtools.wordle.search.arena import (
    LOSS,
    NO_GUESS,
    TRIED,
    UNBOUNDED,
    WORTH_TRYING,
    Limits,
)
from wordtools.wordle.search.problem import Problem, Result, by_promise, table_fits, useful

EXHAUSTIVE = Limits(LOSS)
# Under a time limit, narrow searches come first.
GREEDY = Limits(LOSS, width=1, patience=4, budget=2_000_000_000)
PASSES = (GREEDY, Limits(LOSS, width=1, patience=4), Limits(LOSS, width=6, patience=12), EXHAUSTIVE)
# Up to this many candidates, as in an answer list, the first pass is so quick that it always ends.
MOST_UNTIMED = 2500
SHORT_SECONDS = 10  # with less time, larger sets are split by an estimated guess and not searched
SAMPLED_CELLS = 8_000_000  # of the table on which a guess is chosen where the whole is too large


class _OutOfTime(Exception):
    pass


@dataclass
class _Part:
    """A position whose table fits in memory, and the best plan for it so far."""

    position: Position
    cost: int = UNBOUNDED
    """The total guesses, plus `LOSS` for each answer that takes too many."""
    moves: Moves = field(default_factory=dict)
    proven: bool = False


def solve(
    position: Position,
    first_guess: str | None = None,
    time_limit: float | None = None,
    progress: Progress = unwatched,
) -> Strategy | None:
    """None if it is proven that no strategy always wins. All candidates count alike."""
    if position.won:
        return Strategy(0, True, 0, {}, frozenset(position.words))
    if position.over:
        return None
    return _Prover(time_limit, progress).solve(_evened(position), first_guess)


def _evened(position: Position) -> Position:
    vocabulary = position.vocabulary
    even = replace(vocabulary, weights=np.minimum(vocabulary.weights, 1))
    # Of equally good guesses the search takes the first.
    polite_first = np.argsort(vocabulary.offensive[position.candidates], kind="stable")
    return replace(position, vocabulary=even, candidates=position.candidates[polite_first])


def fits(position: Position) -> bool:
    """Whether the position's table is small enough to search."""
    count = len(position.candidates)
    if table_fits(count, len(position.vocabulary.weights)):
        return True
    return table_fits(count, count + len(useful(position, position.probes)))


class _Prover:
    def __init__(self, time_limit: float | None, progress: Progress) -> None:
        self._deadline = time.monotonic() + (math.inf if time_limit is None else time_limit)
        self._passes = (EXHAUSTIVE,) if self._deadline == math.inf else PASSES
        hurried = time_limit is not None and time_limit < SHORT_SECONDS
        self._most_searched = MOST_UNTIMED if hurried else math.inf
        self._progress = progress
        self._parts: dict[tuple[int, ...], _Part] = {}
        self._moves: Moves = {}
        self._fixed_cost = 0
        self._exhaustive = self._winnable = True

    def solve(self, position: Position, first_guess: str | None) -> Strategy | None:
        self._divide(position, (), first_guess)
        if self._hopeless:
            return None
        parts = list(self._parts.values())
        untimed = GREEDY if len(position.candidates) <= MOST_UNTIMED else None
        if drafted := [part for part in parts if part.proven or self._deadline < math.inf]:
            self._draft(drafted)
        with suppress(_OutOfTime):
            for limits in self._passes:
                self._pass(parts, limits, math.inf if limits is untimed else self._deadline)
        if self._hopeless:
            return None
        for seen, part in self._parts.items():
            self._moves |= {seen + later: guess for later, guess in part.moves.items()}
        losses, total = divmod(self._fixed_cost + sum(part.cost for part in parts), LOSS)
        proven = self._exhaustive and all(part.proven for part in parts)
        return Strategy(total, proven, losses, self._moves, frozenset(position.words))

    @property
    def _hopeless(self) -> bool:
        return self._exhaustive and not self._winnable

    def _divide(self, position: Position, seen: tuple[int, ...], guess: str | None) -> None:
        """Play the given guess, and promising ones while tables are too large, to get the parts."""
        count = len(position.candidates)
        if position.won:
            self._fixed_cost += LOSS * (position.guesses_left < 0)
            return
        if position.guesses_left <= 0 or (position.guesses_left == 1 and count > 1):
            self._winnable = False
        if self._hopeless:
            return
        settled = count <= 2 or position.guesses_left <= 1  # no search could beat the draft
        if guess is None and (settled or (fits(position) and count <= self._most_searched)):
            self._parts[seen] = _Part(position, proven=settled)
            return
        if guess is None:
            if self._deadline == math.inf:
                raise ValueError(
                    f"{count:,} candidates are too many to search exhaustively. "
                    "Give a time_limit, a first_guess that leaves fewer, or an answer list."
                )
            guesses = np.concatenate([position.candidates, position.probes])
            best = by_promise(position, guesses, 1 + SAMPLED_CELLS // len(guesses), self._progress)
            guess = position.vocabulary.words[best[0]]
            self._exhaustive = False
        self._moves[seen] = guess
        self._fixed_cost += count
        for outcome in position.outcomes(guess):
            self._divide(outcome, (*seen, encode(outcome.history[-1].colours)), None)

    def _draft(self, parts: list[_Part]) -> None:
        drafts = draft([part.position for part in parts])
        for part, (moves, total, losses) in zip(parts, drafts, strict=True):
            part.moves, part.cost = moves, total + losses * LOSS
            part.proven |= part.cost == 2 * len(moves) - 1  # one word first, all others second

    def _pass(self, parts: list[_Part], limits: Limits, deadline: float) -> None:
        """Narrow searches start where there is most to gain; a proof, with the quickest parts."""
        parts = [part for part in parts if not part.proven]
        if limits is EXHAUSTIVE:
            parts.sort(key=lambda part: len(part.position.candidates))
        else:
            parts.sort(key=lambda part: -part.cost)
        shares = np.cumsum([0] + [len(part.position.candidates) ** 2 for part in parts])
        for part, start, end in zip(parts, shares[:-1], shares[1:], strict=True):
            if not self._hopeless:
                self._improve(part, limits, deadline, start / shares[-1], end / shares[-1])

    def _improve(
        self, part: _Part, limits: Limits, deadline: float, start: float, end: float
    ) -> None:
        position, exhaustive = part.position, limits is EXHAUSTIVE
        stage = "Trying every guess" if exhaustive else "Looking for a good strategy"
        probes = position.probes
        probes = probes[np.argsort(position.vocabulary.offensive[probes], kind="stable")]

        def report(share: float, *_: object) -> None:
            self._progress(float(start + share * (end - start)), stage)

        def building(*_: object) -> None:
            report(0)
            if time.monotonic() > deadline:
                raise _OutOfTime

        def in_time() -> bool:
            report(problem.signals[TRIED] / max(problem.signals[WORTH_TRYING], 1))
            return time.monotonic() < deadline

        problem = Problem(position, useful(position, probes), limits, building)
        bound = min(part.cost, LOSS) if exhaustive else UNBOUNDED
        result, finished = problem.search_while(in_time, bound)
        part.proven = exhaustive and finished
        if result.guess != NO_GUESS and result.cost < part.cost:
            cost, moves = _plan(problem, result, report)
            if cost < part.cost:
                part.cost, part.moves = cost, moves
        self._winnable &= not (part.proven and part.cost >= LOSS)


def _plan(problem: Problem, root: Result, progress: Progress) -> tuple[int, Moves]:
    """Read the strategy off a finished search, which mostly remembers it, and count its cost."""
    moves: Moves = {}
    table, bound = problem.arena.table, LOSS if problem.arena.limits is EXHAUSTIVE else UNBOUNDED

    def follow(members: list[int], guess: int, seen: tuple[int, ...]) -> int:
        moves[seen] = problem.word(guess)
        parts = defaultdict(list)
        for member, pattern in zip(members, table[members, guess].tolist(), strict=True):
            if member != guess:
                parts[pattern].append(member)
        left = problem.arena.guesses_left - len(seen) - 1
        cost = len(members) + LOSS * (left < 0 and guess in members)
        for pattern, part in parts.items():
            reply = NO_GUESS
            if len(part) > 2 and left > 0:
                progress(1, "Reading off the strategy")
                reply = problem.search_part(np.array(part, np.int32), guess, left, bound).guess
            cost += follow(part, part[0] if reply == NO_GUESS else reply, (*seen, pattern))
        return cost

    return follow(problem.members.tolist(), root.guess, ()), moves
