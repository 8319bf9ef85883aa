"""A quick first strategy, so that a search under a time limit always has one to return.

It guesses only possible answers, which hard mode always allows. All sets at one depth are handled
together, in NumPy: a word list of any size needs only a few hundred array operations.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordtools.wordle.game.position import Position
from wordtools.wordle.proof.strategy import Moves
from wordtools.wordle.rules.patterns import Patterns, Spellings, texts

TRIES = 6  # words of each set that are tried as its guess


def draft(positions: Sequence[Position]) -> list[tuple[Moves, int, int]]:
    """For each position: the moves, their total guesses, and the answers found too late."""
    words = np.concatenate([position.spellings for position in positions])
    sets = np.repeat(np.arange(len(positions)), [len(one.candidates) for one in positions])
    # In a set of three or more, the words with the most different letters are tried first.
    variety = np.count_nonzero(np.diff(np.sort(words, axis=1), axis=1), axis=1)
    words = words[np.lexsort((-variety * (np.bincount(sets)[sets] > 2), sets))]
    moves: list[Moves] = [{} for _ in positions]
    totals, losses = [0] * len(positions), [0] * len(positions)
    paths: list[tuple[int, tuple[int, ...]]] = [(owner, ()) for owner in range(len(positions))]
    left = [position.guesses_left for position in positions]
    while len(words):
        guesses = _best_guesses(words, sets)
        for (owner, seen), guess in zip(paths, texts(words[guesses]).tolist(), strict=True):
            moves[owner][seen] = guess
            totals[owner] += len(seen) + 1
            losses[owner] += len(seen) >= left[owner]
        parts = np.delete(sets << 16 | paired_patterns(words[guesses[sets]], words), guesses)
        order = np.argsort(parts, kind="stable")
        words = np.delete(words, guesses, axis=0)[order]
        distinct, sets = np.unique(parts[order], return_inverse=True)
        splits = (divmod(part, 1 << 16) for part in distinct.tolist())
        paths = [(paths[old][0], (*paths[old][1], pattern)) for old, pattern in splits]
    return list(zip(moves, totals, losses, strict=True))


def _best_guesses(words: Spellings, sets: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each set, the index of the word that makes the most parts. `sets` is sorted."""
    sizes = np.bincount(sets)
    starts = np.cumsum(sizes) - sizes
    choosing = sizes[sets] > 2
    words_left, sets_left = words[choosing], sets[choosing]
    counts = []
    for attempt in range(TRIES):
        guesses = (starts + np.minimum(attempt, sizes - 1))[sets_left]
        parts = np.sort(sets_left << 16 | paired_patterns(words[guesses], words_left))
        counts.append(np.bincount(parts[np.diff(parts, prepend=-1) > 0] >> 16, None, len(sizes)))
    return starts + np.argmax(counts, axis=0)


def paired_patterns(guesses: Spellings, answers: Spellings) -> Patterns:
    """The pattern that each guess gets from the answer beside it."""
    guesses, answers = np.ascontiguousarray(guesses.T), np.ascontiguousarray(answers.T)
    missed = guesses != answers
    found = np.zeros(missed.shape[1], np.uint16)
    for place, letters in enumerate(guesses):
        copies = ((answers == letters) & missed).sum(axis=0, dtype=np.uint8)
        taken = ((guesses[:place] == letters) & missed[:place]).sum(axis=0, dtype=np.uint8)
        found |= ~missed[place] * np.uint16(1 << place)
        found |= (missed[place] & (copies > taken)) * np.uint16(1 << place + len(guesses))
    return found
