"""Kernels that build a colour table and rate every guess on it.

`table[answer, guess]` is a pattern as in `patterns`. Each answer's row is contiguous, so the
inner loops run along the guesses and compile to vector instructions.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordtools.background.kernel import kernel
from wordtools.wordle.rules.patterns import Patterns, Spellings

Indexes = NDArray[np.int32]
Weights = NDArray[np.int32]

int64: Any = np.int64  # one width for all numbers, so a kernel compiles once

BLOCK = 2048  # guesses rated at a time, so that their columns stay in the processor's cache
STRIP = 288  # columns copied out before going down them; a power of two would crowd the cache
MOST_PAIRED = 64  # past this many answers, comparing every pair loses to a plain count
GOLDEN = np.uint64(0x9E3779B97F4A7C15)


@kernel
def fill_table(
    table: Patterns, answers: Spellings, guesses: Spellings, letters: NDArray[np.uint32]
) -> None:
    """Takes one of the answers' `letters` at a time: no letter affects another's colours."""
    length = answers.shape[1]
    in_guess = np.empty(len(guesses), np.uint16)
    for letter in letters:
        for guess in range(len(guesses)):
            in_guess[guess] = _places_of(letter, guesses, guess)
        for answer in range(len(answers)):
            in_answer = _places_of(letter, answers, answer)
            if in_answer:
                _light(table[answer], in_guess, in_answer, length)


@kernel
def _places_of(letter: int, words: Spellings, word: int) -> int:
    places = 0
    for place in range(words.shape[1]):
        places |= (words[word, place] == letter) << place
    return places


@kernel
def _light(row: Patterns, in_guess: Patterns, in_answer: int, length: int) -> None:
    """Add one letter's tiles to a row. Each copy in the answer lights one tile if it can."""
    copies = in_answer
    while copies:
        copy = np.uint16(copies & -copies)
        copies &= copies - 1
        elsewhere, shift = np.uint16(~in_answer), np.uint16(length & 15)
        for guess in range(len(row)):
            green = np.uint16(in_guess[guess] & copy)
            unlit = np.uint16(in_guess[guess] & elsewhere & ~(row[guess] >> shift))
            yellow = np.uint16(np.uint16(unlit & -unlit) << shift)
            row[guess] |= green if green else yellow


@kernel
def distinct_guesses(guesses: Spellings, alive: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Marks the first of each group of guesses that differ only in letters that no answer has."""
    keep = np.zeros(len(guesses), np.bool_)
    bits = int(np.log2(len(guesses) + 1)) + 2
    firsts = np.zeros(1 << bits, np.int32)  # open addressing; a guess's index plus one
    for guess in range(len(guesses)):
        code = np.uint64(0)
        for place in range(guesses.shape[1]):
            letter = guesses[guess, place]
            code = (code + np.uint64(letter * alive[letter])) * GOLDEN
        slot = int64(code >> np.uint64(64 - bits))
        while firsts[slot]:
            differ = False
            for place in range(guesses.shape[1]):
                ours, theirs = guesses[guess, place], guesses[firsts[slot] - 1, place]
                differ |= (ours != theirs) & (alive[ours] | alive[theirs])
            if not differ:
                break
            slot = (slot + 1) & (len(firsts) - 1)
        if not firsts[slot]:
            firsts[slot] = guess + 1
            keep[guess] = True
    return keep


@kernel
def rate(table: Patterns, rows: Indexes, weights: Weights, enough: int) -> Weights:
    """For each guess, the summed weight of the first answer in each part that it makes.

    A part is the answers that give the guess the same colours, so with equal weights this counts
    the parts. `weights` go with `rows`. After a score of `enough`, later ones may be left at zero.
    """
    scores = np.zeros(table.shape[1], np.int32)
    if len(rows) > MOST_PAIRED:
        _rate_by_marks(table, rows, weights, scores)
        return scores
    repeats = np.empty(BLOCK, np.uint16)
    for start in range(0, len(scores), BLOCK):
        block = scores[start : start + BLOCK]
        _rate_by_pairs(table, rows, weights, start, block, repeats)
        if highest(block) >= enough:
            break
    return scores


@kernel
def _rate_by_pairs(
    table: Patterns, rows: Indexes, weights: Weights, start: int, scores: Weights, repeats: Patterns
) -> None:
    size = len(scores)
    for guess in range(size):
        scores[guess] = weights[0]
    for later in range(1, len(rows)):
        ours, last = table[rows[later], start:], later - 1
        for guess in range(size):
            repeats[guess] = 0
        for earlier in range(0, later, 4):  # four at a time saves most loads and stores
            a = table[rows[earlier], start:]
            b = table[rows[min(earlier + 1, last)], start:]
            c = table[rows[min(earlier + 2, last)], start:]
            d = table[rows[min(earlier + 3, last)], start:]
            for guess in range(size):
                own = ours[guess]
                repeats[guess] |= (
                    (own == a[guess]) | (own == b[guess]) | (own == c[guess]) | (own == d[guess])
                )
        weight = weights[later]
        for guess in range(size):
            scores[guess] += 0 if repeats[guess] else weight


@kernel
def _rate_by_marks(table: Patterns, rows: Indexes, weights: Weights, scores: Weights) -> None:
    marks = np.zeros(1 << 16, np.int32)  # by pattern, the last guess that showed it, plus one
    strip = np.empty((len(rows), STRIP), np.uint16)
    for start in range(0, len(scores), STRIP):
        size = min(STRIP, len(scores) - start)
        for index in range(len(rows)):
            row = table[rows[index], start:]
            for column in range(size):
                strip[index, column] = row[column]
        for column in range(size):
            stamp, score = np.int32(start + column + 1), 0
            for index in range(len(rows)):
                pattern = strip[index, column]
                score += weights[index] & (marks[pattern] - stamp) >> 31  # an `if` would mispredict
                marks[pattern] = stamp
            scores[start + column] = score


@kernel
def highest(scores: Weights) -> int:
    top = np.int32(0)
    for index in range(len(scores)):
        top = max(top, scores[index])
    return int64(top)
