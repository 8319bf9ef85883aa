"""Spelling Bee: words from seven reusable letters that all use the one in the centre."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import likeliest_first
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, upper
from wordtools.lexicon.subwords import subwords
from wordtools.separators import pieces

if TYPE_CHECKING:
    import pandas as pd

HIVE_SIZE = 7
SHORTEST = 4
PANGRAM_BONUS = 7
# The percentage of all points that each rank takes.
RANKS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}
# In the game's own list of found words: its heading, and joins where line breaks were lost.
NOT_FOUND_WORDS = re.compile(r"You have found \d+ words?|\(pangram\)|(?<=[a-z])(?=[A-Z][a-z])")


def check(letters: str, center: str) -> None:
    """Raise a `Mistake` unless these folded letters make a puzzle."""
    if repeated := [letter for letter, count in Counter(letters).items() if count > 1]:
        raise Mistake(f"{upper(repeated[0])} is there more than once. All seven letters differ.")
    if len(letters) != HIVE_SIZE:
        raise Mistake(f"A Bee has seven letters, and this has {len(letters)}.")
    if len(center) != 1:
        raise Mistake("Choose one of the seven letters as the centre.")
    if center not in letters:
        raise Mistake(f"The centre, {upper(center)}, is not one of the seven letters.")


def answers(lexicon: Lexicon, letters: str, center: str) -> Ids:
    """The ids of a puzzle's words, likeliest first."""
    ids = subwords(lexicon, letters * MAX_WORD_LENGTH, SHORTEST)
    central = np.array([center in word for word in lexicon.words.take(ids)], bool)
    return likeliest_first(lexicon, ids[central])


def is_pangram(word: str) -> bool:
    return len(set(word)) == HIVE_SIZE


def length_points(length: int) -> int:
    return 1 if length == SHORTEST else length


def points(word: str) -> int:
    return length_points(len(word)) + PANGRAM_BONUS * is_pangram(word)


def points_for(rank: str, total: int) -> int:
    return (RANKS[rank] * total + 50) // 100


def read_found(typed: Iterable[str], lexicon: Lexicon) -> frozenset[str]:
    return frozenset(pieces(lexicon.fold(NOT_FOUND_WORDS.sub(" ", " ".join(typed)))))


def obeys(word: str, letters: str, center: str) -> bool:
    return len(word) >= SHORTEST and center in word and set(word) <= set(letters)


def hint_grid(words: Iterable[str]) -> "pd.DataFrame":
    """How many words start with each letter (rows) and have each length (columns)."""
    import pandas as pd  # slow to import, and a command does without it

    counts = Counter((word[0], len(word)) for word in words)
    letters = sorted({letter for letter, _ in counts})
    lengths = sorted({length for _, length in counts})
    return pd.DataFrame(
        [[counts[letter, length] for length in lengths] for letter in letters],
        index=pd.Index(letters, name="letter", dtype="str"),
        columns=pd.Index(lengths, name="length", dtype=np.int64),
    )
