"""A kernel that rates guesses on several boards by playing sampled games to their end.

`table[guess, word]` is a pattern. The words of all boards stand side by side, each board's from
`starts[board]` and the likeliest first, and `as_guess[word]` is that word's row in the table.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.background.kernel import kernel
from wordtools.wordle.rules.patterns import Patterns

Indexes = NDArray[np.int64]

SURE = 0.9  # a word this likely is played without more thought
LIKELIEST_TRIED = 8  # of each board's words, as a later guess
LOSS = 3  # a lost game counts as this many guesses more than were allowed


class Boards(NamedTuple):
    table: Patterns
    chances: NDArray[np.float64]
    starts: Indexes
    as_guess: Indexes
    probes: Indexes
    """The guesses that are tried later in a game, besides each board's likeliest words."""
    guesses_left: int


@kernel
def mean_length(boards: Boards, first: int, games: Indexes) -> float:
    """The guesses that a game takes after this first one. A row of `games` has its answers."""
    table, starts = boards.table, boards.starts
    words, ends = np.empty(table.shape[1], np.int64), np.empty(len(starts) - 1, np.int64)
    marks = np.zeros((1 << 16) + 1, np.int64)
    total = 0
    for answers in games:
        for word in range(len(words)):
            words[word] = word
        for board in range(len(ends)):
            ends[board] = starts[board + 1]
        guess, used = first, 1
        while True:
            unsolved = _play(boards, guess, answers, words, ends)
            spare = boards.guesses_left - used - unsolved
            if unsolved == 0 or spare < 0:
                break
            guess, used = _choose(boards, words, ends, spare, marks), used + 1
        total += boards.guesses_left + LOSS if unsolved else used
    return total / len(games)


@kernel
def _play(boards: Boards, guess: int, answers: Indexes, words: Indexes, ends: Indexes) -> int:
    """Keep each board's words that fit, and count the unsolved boards. A solved one has none."""
    shown, unsolved = boards.table[guess], 0
    for board, answer in enumerate(answers):
        end = start = boards.starts[board]
        if boards.as_guess[answer] != guess:
            for index in range(start, ends[board]):
                words[end] = words[index]
                end += shown[words[index]] == shown[answer]
        ends[board] = end
        unsolved += end > start
    return unsolved


@kernel
def _choose(boards: Boards, words: Indexes, ends: Indexes, spare: int, marks: Indexes) -> int:
    """The guess with the most boards expected to be solved by it, or known after it."""
    starts, chances = boards.starts, boards.chances
    totals = np.zeros(len(ends))
    for board in range(len(ends)):
        for index in range(starts[board], ends[board]):
            totals[board] += chances[words[index]]
        if totals[board] and chances[words[starts[board]]] >= SURE * totals[board]:
            return boards.as_guess[words[starts[board]]]
    guesses, count = np.empty(len(ends) * LIKELIEST_TRIED + len(boards.probes), np.int64), 0
    for board in range(len(ends)):
        for index in range(starts[board], min(ends[board], starts[board] + LIKELIEST_TRIED)):
            guesses[count] = boards.as_guess[words[index]]
            count += 1
    for probe in boards.probes[: len(boards.probes) if spare else 0]:
        guesses[count] = probe
        count += 1
    best, best_score = guesses[0], 0.0
    knowing = 1.0 if spare else 0.3  # with no guess to spare, this one must solve a board
    for guess in guesses[:count]:
        score = 0.0
        for board in range(len(ends)):
            marks[-1] += 1  # a new stamp, which says that a pattern has been seen on this board
            stamp, gain = marks[-1], 0.0
            for index in range(starts[board], ends[board]):
                word = words[index]
                pattern = boards.table[guess, word]
                likeliest = marks[pattern] != stamp
                gain += chances[word] * (knowing * likeliest + (boards.as_guess[word] == guess))
                marks[pattern] = stamp
            score += gain / totals[board] if gain else 0.0
        if score > best_score:
            best, best_score = guess, score
    return best
