"""Spelling Bee: words from seven reusable letters that all use the one in the centre."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import pandas as pd

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import likeliest_first
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, upper
from wordtools.lexicon.subwords import subwords

HIVE_SIZE = 7
SHORTEST = 4
PANGRAM_BONUS = 7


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


def points(word: str) -> int:
    return (1 if len(word) == SHORTEST else len(word)) + PANGRAM_BONUS * is_pangram(word)


def hint_grid(words: Iterable[str]) -> pd.DataFrame:
    """How many words start with each letter (rows) and have each length (columns)."""
    counts = Counter((word[0], len(word)) for word in words)
    letters = sorted({letter for letter, _ in counts})
    lengths = sorted({length for _, length in counts})
    return pd.DataFrame(
        [[counts[letter, length] for length in lengths] for letter in letters],
        index=pd.Index(letters, name="letter", dtype="str"),
        columns=pd.Index(lengths, name="length", dtype=np.int64),
    )
