"""Shuffling a word's letters into something that is no word and offends nobody."""

from itertools import pairwise

import numpy as np

from wordtools.anagram.puzzles import hashing
from wordtools.anagram.puzzles.decency import hides_obscenity
from wordtools.lexicon import Lexicon

# The few orders of a short word all turn up in this many shuffles, and a long word has plenty.
SHUFFLES = 64


def scramble(lexicon: Lexicon, word: str, *salt: object, unlike: str = "") -> str | None:
    """The fair order of the letters that looks least like the word; None for MMM or ON."""
    draws = hashing.numbers(SHUFFLES * len(word), word, *salt).reshape(SHUFFLES, -1)
    orders = dict.fromkeys(
        "".join([word[index] for index in row]) for row in np.argsort(draws).tolist()
    )
    ranked = sorted(orders, key=lambda order: (order == unlike, _likeness(order, word)))
    fair = (order for order in ranked if is_fair(lexicon, order))
    if (first := next(fair, None)) is None or not _is_english(lexicon, first):
        return first
    # A short list may lack POTS, but its players know it.
    return next((order for order in fair if not _is_english(lexicon, order)), first)


def is_fair(lexicon: Lexicon, order: str) -> bool:
    """Whether tiles may be shown in this order: it is no word, and holds no obscenity."""
    return lexicon.id_of(order) is None and not hides_obscenity(order, lexicon.language)


def _is_english(lexicon: Lexicon, order: str) -> bool:
    return lexicon.language == "en" and Lexicon.default().id_of(order) is not None


def _likeness(order: str, word: str) -> int:
    """Letters left in place, and neighbours left together. A little of either does no harm."""
    in_place = sum(map(str.__eq__, order, word)) + (order[0] == word[0])
    together = sum(first + second in word for first, second in pairwise(order))
    return max(in_place + together + 2 * (order == word[::-1]), 1)
