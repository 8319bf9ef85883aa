"""A position laid out for the kernels: its colour table, and searches on it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordtools.lexicon.packed import Ids
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.patterns import Patterns, Spellings, spell, texts
from wordtools.wordle.search.arena import MEMO, NO_GUESS, UNBOUNDED, Arena, Limits
from wordtools.wordle.search.branch_and_bound import SEARCH, search
from wordtools.wordle.search.table import Places, colour_table, distinct_guesses, rate

MAX_TABLE_BYTES = 220 << 20
MAX_MEMO_BITS = 20  # 40 MB
BUDGETED_MEMO_BITS = 15
RATED_AT_ONCE = 2048


class Result(NamedTuple):
    cost: int
    lost: int
    guess: int


def table_for(answers: Spellings, guesses: Spellings) -> Patterns:
    return colour_table(answers, guesses, np.unique(answers))


def table_fits(answers: int, guesses: int) -> bool:
    return answers * guesses * np.dtype(np.uint16).itemsize <= MAX_TABLE_BYTES


def useful(position: Position, probes: Ids) -> Ids:
    """The probes without those that an earlier one equals in all that matters."""
    guesses, answers = position.vocabulary.spellings.take(probes, axis=0), position.spellings
    alive = np.zeros(max(guesses.max(initial=0), answers.max()) + 1, bool)
    alive[answers] = True
    return probes[distinct_guesses(guesses, alive)]


def by_promise(position: Position, guesses: Ids, sample: int) -> Ids:
    """The guesses by falling gain, as `search` defines it, on the heaviest `sample` answers."""
    vocabulary, answers = position.vocabulary, position.spellings[:sample]
    rows, weights = np.arange(len(answers), dtype=np.int32), position.weights[:sample]
    gains = np.zeros(len(vocabulary.weights), np.int32)
    gains[position.candidates] = position.weights
    for start in range(0, len(guesses), RATED_AT_ONCE):
        some = guesses[start : start + RATED_AT_ONCE]
        table = table_for(answers, vocabulary.spellings.take(some, axis=0))
        gains[some] += rate(table, rows, weights, UNBOUNDED)
    return guesses[np.argsort(-gains[guesses], kind="stable")]


class Board:
    """The guesses are numbered: first the candidates, then the probes, then any extra words."""

    def __init__(
        self, position: Position, probes: Ids, limits: Limits, extra: Sequence[str] = ()
    ) -> None:
        vocabulary, count = position.vocabulary, len(position.candidates)
        self.ids = np.concatenate([position.candidates, probes])
        spellings = np.concatenate(
            [vocabulary.spellings.take(self.ids, axis=0), spell(extra, vocabulary.length)]
        )
        letter_sets = np.zeros(len(spellings), np.uint64)
        for column in spellings.T if position.hard else ():
            letter_sets |= np.uint64(1) << (column & 63)
        self.members = np.arange(count, dtype=np.int32)
        self.pool = np.arange(len(spellings), dtype=np.int32)
        self.arena = Arena(
            table=table_for(spellings[:count], spellings),
            spellings=spellings,
            letter_sets=letter_sets,
            weights=position.weights,
            salts=np.random.PCG64(0).random_raw((count, 2)),
            memo=np.zeros(1 << min(2 * count.bit_length() + 2, _memo_bits(limits)), MEMO),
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

    def search_part(
        self, members: Places, previous: int, left: int, bound: int, only: int = NO_GUESS
    ) -> Result:
        return Result(*search(self.arena, members, self.pool, previous, left, bound, SEARCH, only))


def _memo_bits(limits: Limits) -> int:
    return MAX_MEMO_BITS if limits.budget == UNBOUNDED else BUDGETED_MEMO_BITS
