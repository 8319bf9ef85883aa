"""What a phrase search is asked for, checked and folded."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import typed_letters, upper

MAX_LETTERS = 30
MAX_TYPED = 500


class Request(NamedTuple):
    letters: str
    """Those of the phrase, less those of the included words."""
    original: tuple[str, ...]
    include: tuple[str, ...]
    exclude: frozenset[str]
    most_words: int
    """How many words may be added to the included ones."""
    seconds: float


def read_request(
    phrase: str,
    include: Iterable[str],
    exclude: Iterable[str],
    max_words: int | None,
    seconds: float,
    language: str,
) -> Request | None:
    """None for a phrase with no letters. Raises `Mistake` for what cannot be searched."""
    original = _words([phrase], language)
    letters = typed_letters("".join(original), language, limit=MAX_LETTERS)
    if not letters:
        return None
    included, excluded = _words(include, language), frozenset(_words(exclude, language))
    left = Counter(letters)
    for word in included:
        if word in excluded:
            raise Mistake(f"“{word}” is both included and excluded.")
        if lacking := Counter(word) - left:
            short = ", ".join(upper("".join(lacking)))
            raise Mistake(f"“{word}” cannot be included: the phrase runs out of {short}.")
        left -= Counter(word)
    most_words = min(max_words or MAX_LETTERS, len(letters)) - len(included)
    if most_words < 0:
        raise Mistake(f"{len(included)} words are included, but the word limit is {max_words}.")
    return Request("".join(left.elements()), original, included, excluded, most_words, seconds)


def _words(texts: Iterable[str], language: str) -> tuple[str, ...]:
    """The folded words of some texts. Punctuation is dropped: O'Brien has six letters."""
    words = []
    for text in texts:
        if len(text) > MAX_TYPED:
            raise Mistake(f"That is {len(text):,} characters; the most is {MAX_LETTERS} letters.")
        for typed in re.split(r"[\s,]+", text):
            bare = "".join(c for c in typed if not unicodedata.category(c).startswith("P"))
            if bare:
                words.append(typed_letters(bare, language, limit=MAX_TYPED))
    return tuple(words)
