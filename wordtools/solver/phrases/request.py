"""What a phrase search is asked for, checked and folded."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import typed_letters, upper
from wordtools.messages import counted
from wordtools.separators import pieces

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
    lengths: tuple[int, ...] = ()
    """Of all the words in order, included ones too. Empty if any will do."""

    @property
    def lengths_left(self) -> Counter[int]:
        return Counter(self.lengths) - Counter(map(len, self.include))


def read_request(
    phrase: str,
    include: Iterable[str],
    exclude: Iterable[str],
    max_words: int | None,
    seconds: float,
    language: str,
    lengths: Sequence[int] = (),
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
    if lengths:
        _check_lengths(lengths, len(letters), included)
    most_words = min(len(lengths) or max_words or MAX_LETTERS, len(letters)) - len(included)
    if most_words < 0:
        raise Mistake(f"{len(included)} words are included, but the word limit is {max_words}.")
    rest = "".join(left.elements())
    return Request(rest, original, included, excluded, most_words, seconds, tuple(lengths))


def _check_lengths(lengths: Sequence[int], letters: int, included: Sequence[str]) -> None:
    if min(lengths) < 1:
        raise Mistake(f"A word cannot have {min(lengths)} letters.")
    if sum(lengths) != letters:
        raise Mistake(
            f"The lengths add up to {sum(lengths):,}, but that is {counted(letters, 'letter')}."
        )
    free = Counter(lengths)
    for word in included:
        free[len(word)] -= 1
        if free[len(word)] < 0:
            raise Mistake(f"“{word}” cannot be included: no length of {len(word)} is left for it.")


def _words(texts: Iterable[str], language: str) -> tuple[str, ...]:
    """The folded words of some texts. Punctuation is dropped: O'Brien has six letters."""
    words = []
    for text in texts:
        if len(text) > MAX_TYPED:
            raise Mistake(f"That is {len(text):,} characters; the most is {MAX_LETTERS} letters.")
        for typed in pieces(text):
            bare = "".join(c for c in typed if not unicodedata.category(c).startswith("P"))
            if bare:
                words.append(typed_letters(bare, language, limit=MAX_TYPED))
    return tuple(words)
