"""What a search works on: its table, its limits, and its memory of the sets that it has seen."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.wordle.rules.patterns import Patterns, Spellings
from wordtools.wordle.search.table import GOLDEN, Indexes, Weights, int64, kernel

NO_GUESS = -1
UNBOUNDED = 1 << 60
LOSS = 1 << 30  # more than any total: as both penalty and bound, it accepts no lost answer

# Indexes into `Arena.signals`, which another thread may read and write during a search.
STOP, WORK, TRIED, WORTH_TRYING = range(4)

# A set is known by two independent 64-bit hashes. With NO_GUESS, the cost is only a floor.
MEMO = np.dtype(
    [
        ("key", np.uint64),
        ("check", np.uint64),
        ("cost", np.int64),
        ("lost", np.int32),
        ("guess", np.int32),
        ("effort", np.int64),
    ]
)


class Limits(NamedTuple):
    """How much of the tree to look at. The defaults leave nothing out."""

    penalty: int
    """The cost of a lost answer, in guesses."""
    width: int = UNBOUNDED
    """The most guesses to try on a set."""
    patience: int = 0
    """The most further guesses to try while the best so far still loses some answer."""
    weight_per_try: int = 1
    """Light sets get fewer tries: at 100, a set of weight 250 gets 1 + 2. At 1, all get `width`."""
    sample: int = UNBOUNDED
    """Guesses are rated on this many of a set's heaviest answers."""
    budget: int = UNBOUNDED
    """After this much work, each set gets one try."""


class Arena(NamedTuple):
    table: Patterns
    spellings: Spellings
    letter_sets: NDArray[np.uint64]
    weights: Weights
    salts: NDArray[np.uint64]
    """Two random numbers for each answer, whose sums are a set's hashes."""
    memo: NDArray[np.void]
    part_of_pattern: Indexes
    """Scratch space, all zero between uses."""
    signals: NDArray[np.int64]
    hard: bool
    guesses_left: int
    limits: Limits


@kernel
def _mix(number: int) -> np.uint64:
    mixed = np.uint64(number + 1) * GOLDEN
    mixed = (mixed ^ (mixed >> np.uint64(29))) * GOLDEN
    return mixed ^ (mixed >> np.uint64(32))


@kernel
def hashes(
    arena: Arena, members: Indexes, previous: int, left: int, only: int
) -> tuple[np.uint64, np.uint64]:
    """A set's key in the memo. In hard mode it covers the last row, which implies the others."""
    key = _mix(-2 - left - 8 * (only + 1))
    if arena.hard and previous != NO_GUESS:
        length, pattern = arena.spellings.shape[1], arena.table[members[0], previous]
        for place in range(length):
            letter = int64(arena.spellings[previous, place])
            if pattern >> place & 1:
                key += _mix(16 * letter + place)
            elif pattern >> (place + length) & 1:
                key += _mix(16 * letter + length)
    check = key
    for member in members:
        key += arena.salts[member, 0]
        check += arena.salts[member, 1]
    return key, check


@kernel
def remember(
    entry: np.record, key: int, check: int, cost: int, lost: int, guess: int, effort: int
) -> tuple[int, int, int]:
    entry.key, entry.check, entry.effort = key, check, effort
    entry.cost, entry.lost, entry.guess = cost, lost, guess
    return cost, lost, guess
