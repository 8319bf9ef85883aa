"""Rating guesses by playing the game out from each against every candidate.

The search is the proof's, but narrow. It stops on a count of work done rather than on a clock,
so a position gets the same advice on every machine.
"""

from bisect import insort
from typing import NamedTuple

import numpy as np

from wordtools.lexicon.packed import Ids
from wordtools.progress import Progress
from wordtools.wordle.advice.suggestion import Advice, Suggestion
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.patterns import count_of
from wordtools.wordle.search.arena import LOSS, UNBOUNDED, WORK, Limits
from wordtools.wordle.search.problem import Problem, Result, by_promise, useful

SUGGESTIONS = 10
MOST_PROBES = 40_000  # of a huge list, only the commonest words are worth suggesting
# What a lost game costs, in guesses. With an answer list, no answer is worth risking.
PENALTY, LISTED_PENALTY = 10, 1000
WIDTH, PATIENCE, WEIGHT_STEPS = 16, 8, 1000  # see `Limits`
CAUTIOUS = Limits(LOSS, width=WIDTH, budget=100_000_000)
MOST_MADE_SAFE = 300  # with more candidates, that budget is too small to find a sure win
# The guesses that a word must save, on the best of those before it, in order to be suggested.
# Its kind is familiar (CAIRN), rare (WHOMP), unheard of (BUMPH) or offensive.
MUST_SAVE = (0, 0.05, 0.1, 0.1)
WINNERS_TRIED = 6  # of the possible answers, to find the best guess that could win


class Effort(NamedTuple):
    candidates: int
    """Only this many of the likeliest words are played out."""
    first_cells: int
    """First guesses are shortlisted on as many of them as fill a table this large."""
    shortlist: int
    sample: int
    """Later guesses are rated on this many."""
    cells: int
    """Later guesses are the candidates, and as many other words as fill a table this large."""
    work: int


IN_PLAY = Effort(
    candidates=2400,
    first_cells=4_000_000,
    shortlist=120,
    sample=48,
    cells=3_000_000,
    work=900_000_000,
)
OPENING = Effort(
    candidates=4000,
    first_cells=60_000_000,
    shortlist=40,
    sample=160,
    cells=16_000_000,
    work=25_000_000_000,
)


class Playout:
    def __init__(self, whole: Position, avoid: str, extra: str, progress: Progress) -> None:
        vocabulary, self._progress = whole.vocabulary, progress
        self._whole, self._extra = whole, extra
        self._effort = effort = OPENING if whole.is_opening and not avoid else IN_PLAY
        self._position = position = whole.likeliest(effort.candidates)
        self._weight = int(position.weights.sum())
        self._penalty = LISTED_PENALTY if vocabulary.listed else PENALTY

        candidates, probes = position.candidates, position.probes
        probes = probes[~vocabulary.offensive[probes]][:MOST_PROBES]
        ranked = choices = self._ranked(candidates, probes)
        if avoid:
            choices = self._ranked(self._without(avoid, candidates), self._without(avoid, probes))
        self._shortlist = self._by_kind(choices, effort.shortlist)
        self._winners = self._by_kind(choices[np.isin(choices, candidates)], WINNERS_TRIED)
        probes = ranked[~np.isin(ranked, candidates)][: effort.cells // len(candidates)]
        self._probes = np.union1d(probes, np.setdiff1d(np.concatenate(self._shortlist), candidates))
        weight_per_try = 1 + self._weight // WEIGHT_STEPS
        limits = Limits(self._penalty, WIDTH, PATIENCE, weight_per_try, effort.sample, effort.work)
        self._problem = Problem(position, self._probes, limits, progress, extra)

    def best(self) -> Advice:
        """The best guesses. One of them could win, unless every such word has a letter to avoid."""
        winners = self._cheapest(self._winners, 1)
        rated = self._cheapest(self._shortlist, SUGGESTIONS)
        rated += [one for one in winners if all(one.guess != other.guess for other in rated)]
        advice: list[Suggestion] = []
        for one in map(self._suggestion, rated):
            # A guess ranked lower for its risk would mislead by showing fewer guesses to go.
            fair = not advice or one.expected_guesses >= advice[-1].expected_guesses
            if fair and len(advice) < SUGGESTIONS:
                advice.append(one)
            elif one.probability and not any(other.probability for other in advice):
                advice[SUGGESTIONS - 1 :] = [one]
        if advice:
            advice[0] = advice[0]._replace(safe_word=self._safe_word(rated))
        return tuple(advice)

    def _safe_word(self, rated: list[Result]) -> str:
        """A guess that always wins in time. The best one may risk a rare word to save guesses."""
        if len(self._position.candidates) < len(self._whole.candidates):
            return ""
        if rated[0].lost == 0:
            return self._problem.word(rated[0].guess)
        if len(self._position.candidates) > MOST_MADE_SAFE:
            return ""
        problem = Problem(self._position, self._probes, CAUTIOUS, self._progress)
        known_safe = {result.guess for result in rated if result.lost == 0}
        polite = np.concatenate(self._shortlist[:-1])
        for guess in [*(result.guess for result in rated), *map(self._number, polite)]:
            self._progress(1, "Looking for a sure win")
            affordable = problem.signals[WORK] < CAUTIOUS.budget
            if guess in known_safe or (affordable and problem.search(LOSS, guess).cost < LOSS):
                return problem.word(guess)
        return ""

    def _number(self, word_id: int) -> int:
        return int(np.argmax(self._problem.ids == word_id))

    def rate_extra(self) -> Suggestion:
        words = self._position.words
        guess = words.index(self._extra) if self._extra in words else len(self._problem.ids)
        return self._suggestion(self._search(guess, UNBOUNDED))

    def _ranked(self, candidates: Ids, probes: Ids) -> Ids:
        if self._position.guesses_left == 1:  # too late to use what a probe would show
            return candidates
        guesses = np.concatenate([candidates, useful(self._position, probes)])
        sample = self._effort.first_cells // max(len(guesses), 1)
        return by_promise(self._position, guesses, sample, self._progress)

    def _without(self, letters: str, guesses: Ids) -> Ids:
        spellings = self._whole.vocabulary.spellings[guesses]
        return guesses[sum(count_of(letter, spellings) for letter in set(letters)) == 0]

    def _by_kind(self, guesses: Ids, count: int) -> list[Ids]:
        """The first few words of each kind that `MUST_SAVE` names."""
        vocabulary = self._whole.vocabulary
        familiar, offensive = vocabulary.familiar[guesses], vocabulary.offensive[guesses]
        rare = guesses[~familiar & ~offensive][: count // 2]
        unheard_of = vocabulary.unheard_of[rare]
        kinds = guesses[familiar][:count], rare[~unheard_of], rare[unheard_of]
        return [*kinds, guesses[offensive][:2]]

    def _cheapest(self, kinds: list[Ids], count: int) -> list[Result]:
        """The cheapest first, then the commonest. Each kind must clearly beat those before it."""
        problem = self._problem
        rated: list[Result] = []
        for kind, saving in zip(kinds, MUST_SAVE, strict=True):
            ceiling = rated[0].cost - int(saving * self._weight) if rated else UNBOUNDED
            for tried, word_id in enumerate(kind):
                if tried >= count and problem.signals[WORK] > self._effort.work:
                    break
                guess = self._number(word_id)
                bound = min(ceiling, rated[count - 1].cost + 1 if len(rated) >= count else ceiling)
                if self._helps(guess) and (result := self._search(guess, bound)).cost < bound:
                    insort(rated, result, key=lambda one: (one.cost, problem.ids[one.guess]))
        return rated[:count]

    def _search(self, guess: int, bound: int) -> Result:
        """At the opening one guess can take a second. Later it is too quick to need a thread."""
        if self._report() and self._effort is OPENING:
            return self._problem.search_while(self._report, bound, guess)[0]
        return self._problem.search(bound, guess)

    def _report(self) -> bool:
        share = min(self._problem.signals[WORK] / self._effort.work, 1)
        self._progress(float(share), "Working out the best guesses")
        return True

    def _helps(self, guess: int) -> bool:
        if guess < len(self._position.candidates):
            return True
        shown = self._problem.arena.table[:, guess]
        return bool((shown != shown[0]).any())

    def _suggestion(self, result: Result) -> Suggestion:
        word = self._problem.word(result.guess)
        return Suggestion(
            word,
            expected_guesses=(result.cost - result.lost * self._penalty) / self._weight,
            probability=self._whole.chance_of(word),
            risk=result.lost / self._weight,
            offensive=self._whole.is_offensive(word),
        )
