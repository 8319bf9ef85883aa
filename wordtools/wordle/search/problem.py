"""A position laid out for the kernels: its colour table, and searches on it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import Ids
from wordtools.progress import Progress, unwatched
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.patterns import Patterns, Spellings, spell, texts
from wordtools.wordle.search.arena import MEMO, NO_GUESS, STOP, UNBOUNDED, Arena, Limits
from wordtools.wordle.search.branch_and_bound import SEARCH, search
from wordtools.wordle.search.entropy import measure_splits
from wordtools.wordle.search.table import Indexes, distinct_guesses, fill_table, rate

MAX_TABLE_BYTES = 220 << 20
MAX_MEMO_BITS = 20  # 40 MB
BUDGETED_MEMO_BITS = 15
RATED_AT_ONCE = 2048
POLL_SECONDS = 0.05
CELLS_AT_ONCE = 16_000_000  # of a table, between two reports of progress


class Result(NamedTuple):
    cost: int
    lost: int
    guess: int


def table_for(answers: Spellings, guesses: Spellings, progress: Progress = unwatched) -> Patterns:
    table = np.zeros((len(answers), len(guesses)), np.uint16)
    step = 1 + CELLS_AT_ONCE // max(len(guesses), 1)
    for start in range(0, len(answers), step):
        progress(0, "Colouring the guesses")
        some = answers[start : start + step]
        fill_table(table[start : start + step], some, guesses, np.unique(some))
    return table


def table_fits(answers: int, guesses: int) -> bool:
    return answers * guesses * np.dtype(np.uint16).itemsize <= MAX_TABLE_BYTES


def useful(position: Position, probes: Ids) -> Ids:
    """One of each group of probes that colour alike: if no answer has F or J, FOLLY or JOLLY."""
    guesses, answers = position.vocabulary.spellings.take(probes, axis=0), position.spellings
    alive = np.zeros(max(guesses.max(initial=0), answers.max()) + 1, bool)
    alive[answers] = True
    return probes[distinct_guesses(guesses, alive)]


def by_promise(position: Position, guesses: Ids, sample: int, progress: Progress) -> Ids:
    """The guesses by falling gain, as `search` defines it, on the heaviest `sample` answers."""
    vocabulary, answers = position.vocabulary, position.spellings[:sample]
    rows, weights = np.arange(len(answers), dtype=np.int32), position.weights[:sample]
    gains = np.zeros(len(vocabulary.weights), np.int32)
    gains[position.candidates] = position.weights
    for start in range(0, len(guesses), RATED_AT_ONCE):
        some = guesses[start : start + RATED_AT_ONCE]
        table = table_for(answers, vocabulary.spellings.take(some, axis=0), progress)
        gains[some] += rate(table, rows, weights, UNBOUNDED)
    return guesses[np.argsort(-gains[guesses], kind="stable")]


def splits(position: Position, guesses: Ids, progress: Progress) -> NDArray[np.float64]:
    """The two rows of `measure_splits`, for these guesses on all the candidates."""
    answers, chances, measures = position.spellings, position.probabilities, []
    for start in range(0, len(guesses), RATED_AT_ONCE):
        some = position.vocabulary.spellings[guesses[start : start + RATED_AT_ONCE]]
        measures.append(measure_splits(table_for(answers, some, progress), chances))
    return np.concatenate(measures, axis=1)


class Problem:
    """The guesses are numbered: first the candidates, then the probes, then any `extra` word."""

    def __init__(
        self, position: Position, probes: Ids, limits: Limits, progress: Progress, extra: str = ""
    ) -> None:
        vocabulary, count = position.vocabulary, len(position.candidates)
        self.ids = np.concatenate([position.candidates, probes])
        spellings = np.concatenate(
            [vocabulary.spellings.take(self.ids, axis=0), spell(extra.split(), vocabulary.length)]
        )
        letter_sets = np.zeros(len(spellings), np.uint64)
        for column in spellings.T if position.hard else ():
            letter_sets |= np.uint64(1) << (column & 63)
        memo_bits = MAX_MEMO_BITS if limits.budget == UNBOUNDED else BUDGETED_MEMO_BITS
        self.members = np.arange(count, dtype=np.int32)
        self.pool = np.arange(len(spellings), dtype=np.int32)
        self.arena = Arena(
            table=table_for(spellings[:count], spellings, progress),
            spellings=spellings,
            letter_sets=letter_sets,
            weights=position.weights,
            salts=np.random.PCG64(0).random_raw((count, 2)),
            memo=np.zeros(1 << min(2 * count.bit_length() + 2, memo_bits), MEMO),
            part_of_pattern=np.zeros(4**vocabulary.length, np.int32),
            signals=np.zeros(4, np.int64),
            hard=position.hard,
            guesses_left=position.guesses_left,
            limits=limits,
        )
        self.signals = self.arena.signals

    def word(self, guess: int) -> str:
        return str(texts(self.arena.spellings)[guess])

    def search(self, bound: int = UNBOUNDED, only: int = NO_GUESS) -> Result:
        return self.search_part(self.members, NO_GUESS, self.arena.guesses_left, bound, only)

    def search_while(
        self, wanted: Callable[[], bool], bound: int, only: int = NO_GUESS
    ) -> tuple[Result, bool]:
        """The best found, and whether the search finished before `wanted` said no or raised."""
        with ThreadPoolExecutor(1) as thread:
            running, finished = thread.submit(self.search, bound, only), False
            try:
                while not finished and wanted():
                    finished = bool(wait([running], POLL_SECONDS).done)
            finally:
                self.signals[STOP] = True
        self.signals[STOP] = False
        return running.result(), finished

    def search_part(
        self, members: Indexes, previous: int, left: int, bound: int, only: int = NO_GUESS
    ) -> Result:
        return Result(*search(self.arena, members, self.pool, previous, left, bound, SEARCH, only))
