"""Pseudo-random numbers that are the same in every process, on every Python and NumPy version.

Links and daily puzzles depend on these exact numbers, so they must never change.
"""

import hashlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]
RING = 2**64
GOLDEN_STEP = 0x9E3779B97F4A7C15
"""2**64 over the golden ratio: its multiples, modulo 2**64, are spread most evenly."""


def numbers(count: int, *salt: object) -> Hashes:
    """Random numbers that depend only on how `salt` prints."""
    text = "\n".join(map(str, salt))
    return np.frombuffer(hashlib.shake_128(text.encode()).digest(8 * count), "<u8")


def mix(values: Hashes) -> Hashes:
    """Scatter numbers evenly, with the last step of SplitMix64."""
    values = (values ^ (values >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    values = (values ^ (values >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return values ^ (values >> np.uint64(31))


def letter_hashes(letters: str) -> Hashes:
    return mix(np.array([ord(letter) for letter in letters], np.uint64))


def rack_hash(letters: str) -> np.uint64:
    """The sum of `letter_hashes`, which ignores order. For so few, NumPy is slower."""
    return np.uint64(sum(map(_letter_hash, letters)) % RING)


@lru_cache(maxsize=1024)
def _letter_hash(letter: str) -> int:
    return int(letter_hashes(letter)[0])
