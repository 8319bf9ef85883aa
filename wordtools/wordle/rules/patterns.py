"""Colourings as numbers, for many words at once.

A pattern has a bit for each green place and, above those, a bit for each yellow place.
Words are rows of Unicode code points, so any alphabet works.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from wordtools.wordle.rules.colours import GREEN, GREY, YELLOW

Spellings = NDArray[np.uint32]
Patterns = NDArray[np.uint16]


def spell(words: Sequence[str], length: int) -> Spellings:
    return np.array(words, f"U{length}").view(np.uint32).reshape(-1, length)


def texts(spellings: Spellings) -> NDArray[np.str_]:
    return np.ascontiguousarray(spellings).view(f"U{spellings.shape[1]}").ravel()


def encode(colours: str) -> int:
    shift = {GREEN: 0, YELLOW: len(colours)}
    return sum(1 << place + shift[c] for place, c in enumerate(colours) if c != GREY)


def count_of(letter: str, words: Spellings) -> NDArray[np.uint8]:
    counts = np.zeros(len(words), np.uint8)
    for column in words.T:
        counts += column == ord(letter)
    return counts


def patterns(guess: str, answers: Spellings) -> Patterns:
    """The pattern that one guess gets from each answer."""
    found = np.zeros(len(answers), np.uint16)
    greens = [answers[:, place] == ord(letter) for place, letter in enumerate(guess)]
    spare = {letter: count_of(letter, answers) for letter in set(guess)}
    for letter, green in zip(guess, greens, strict=True):
        spare[letter] -= green
    for place, (letter, green) in enumerate(zip(guess, greens, strict=True)):
        yellow = ~green & (spare[letter] > 0)
        spare[letter] -= yellow
        found |= green * np.uint16(1 << place) | yellow * np.uint16(1 << place + len(guess))
    return found
