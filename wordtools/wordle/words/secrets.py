"""The words that a game sets. A link names a seed or a day, and the dictionary's edition."""

import math
from datetime import date
from random import Random

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.wordle.rules.patterns import texts
from wordtools.wordle.words.likelihood import settable
from wordtools.wordle.words.vocabulary import of_length

ENOUGH = 100  # a list with fewer everyday words sets its others too


def secret_words(lexicon: Lexicon, length: int) -> list[str]:
    """In alphabetical order, and the same for both regions and whatever words were struck out."""
    source = Lexicon.default().as_of(lexicon.edition) if lexicon.region else lexicon.base
    ids, spellings = of_length(source, length)
    words, traits = texts(spellings), source.traits.take(ids)
    everyday = settable(words, traits)
    return np.sort(words[everyday if everyday.sum() >= ENOUGH else ~traits.offensive]).tolist()


def draw(lexicon: Lexicon, length: int, boards: int, puzzle: int | date) -> list[str]:
    """Different words, one for each board, for a seed or a day."""
    words = secret_words(lexicon, length)
    if len(words) < boards:
        count = f"only {len(words)}" if words else "no"
        raise Mistake(f"The word list has {count} words of {length} letters.")
    if isinstance(puzzle, int):
        random = Random(f"{puzzle} {boards}")  # only its `random` is the same in every Python
        return [words.pop(int(random.random() * len(words))) for _ in range(boards)]
    # A step with no factor in common with the count visits every word before any comes again.
    step = int(len(words) * 0.618)
    while math.gcd(step, len(words)) != 1:
        step += 1
    first = puzzle.toordinal() * boards
    return [words[(first + board) * step % len(words)] for board in range(boards)]
