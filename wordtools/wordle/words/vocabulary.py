"""The words of one game: which may be guessed, and how likely each is to be the answer."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from hashlib import blake2b
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.wordle.rules.patterns import Spellings, spell, texts
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH
from wordtools.wordle.words import likelihood

FEW_CHANGES = 0.003  # as a share of the possible answers


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Parallel arrays over the words of one length, commonest first."""

    spellings: Spellings
    weights: NDArray[np.int32]
    offensive: NDArray[np.bool_]
    familiar: NDArray[np.bool_]
    unheard_of: NDArray[np.bool_]
    listed: bool = False
    """Whether there is an answer list. Its words weigh 1, and the others 0."""
    base: "Vocabulary | None" = None
    """Before the player struck out or added words, if those are too few to change an opening."""

    @property
    def length(self) -> int:
        return self.spellings.shape[1]

    @cached_property
    def words(self) -> NDArray[np.object_]:
        """Made once, so that every visitor's tables share the strings."""
        return texts(self.spellings).astype(object)

    @cached_property
    def digest(self) -> bytes:
        """Equal for equal contents, so that a cache can know a vocabulary without keeping it."""
        parts = [*map(np.ndarray.tobytes, self._arrays), bytes([self.listed])]
        return blake2b(b"".join(parts)).digest()

    @property
    def _arrays(self) -> tuple[NDArray[Any], ...]:
        return self.spellings, self.weights, self.offensive, self.familiar, self.unheard_of

    @cached_property
    def by_weight(self) -> Ids:
        """The words that may be the answer, the likeliest first."""
        return np.argsort(-self.weights, kind="stable")[: np.count_nonzero(self.weights)]

    def allowing(self, answer: str) -> "Vocabulary":
        """A vocabulary in which this word may be the answer, with the least weight if it is new."""
        same = texts(self.spellings) == answer
        if self.weights[same].any():
            return self
        if same.any():
            return replace(self, weights=self.weights + same, base=None)
        return replace(
            self,
            spellings=np.concatenate([self.spellings, spell([answer], self.length)]),
            weights=np.append(self.weights, np.int32(1)),
            offensive=np.append(self.offensive, False),
            familiar=np.append(self.familiar, False),
            unheard_of=np.append(self.unheard_of, True),
            base=None,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Vocabulary, (*self._arrays, self.listed)


def vocabulary(lexicon: Lexicon, answers: Lexicon | None, length: int) -> Vocabulary:
    """The one copy that all visitors share, which lasts as long as the lists do."""
    words = lexicon.index(_WEIGHED[length])
    if answers is None:
        return words
    if words not in (known := answers.index(_listed_vocabularies)):
        known[words] = _with_base(_listed(answers, words, lexicon.removed), lexicon, answers)
    return known[words]


def _listed_vocabularies(_: Lexicon) -> WeakKeyDictionary[Vocabulary, Vocabulary]:
    return WeakKeyDictionary()


def _weighed(lexicon: Lexicon, length: int) -> Vocabulary:
    ids, spellings = of_length(lexicon, length)
    traits = lexicon.traits.take(ids)
    weights, familiar = likelihood.weights(texts(spellings), traits), likelihood.familiar(traits)
    if not familiar.any():  # as in a list whose language has no figures
        familiar = ~traits.offensive
    unheard_of = likelihood.unheard_of(traits) & ~familiar
    words = Vocabulary(spellings, weights, traits.offensive, familiar, unheard_of)
    return _with_base(words, lexicon, None)


_WEIGHED = {n: partial(_weighed, length=n) for n in range(MIN_LENGTH, MAX_LENGTH + 1)}


def _listed(answers: Lexicon, others: Vocabulary, struck: tuple[str, ...]) -> Vocabulary:
    ids, spellings = of_length(answers, others.length)
    kept = ~np.isin(texts(spellings), np.array(struck, str))
    ids, spellings = ids[kept], spellings[kept]
    unlisted = ~np.isin(texts(others.spellings), texts(spellings))
    return Vocabulary(
        np.concatenate([spellings, others.spellings[unlisted]]),
        np.repeat(np.array([1, 0], np.int32), [len(ids), unlisted.sum()]),
        np.concatenate([answers.traits.offensive[ids], others.offensive[unlisted]]),
        np.concatenate([~answers.traits.offensive[ids], others.familiar[unlisted]]),
        np.concatenate([np.zeros(len(ids), bool), others.unheard_of[unlisted]]),
        listed=True,
    )


def _with_base(words: Vocabulary, lexicon: Lexicon, answers: Lexicon | None) -> Vocabulary:
    changes = sum(len(word) == words.length for word in lexicon.added + lexicon.removed)
    if 0 < changes <= FEW_CHANGES * len(words.by_weight):
        return replace(words, base=vocabulary(lexicon.base, answers, words.length))
    return words


def of_length(lexicon: Lexicon, length: int) -> tuple[Ids, Spellings]:
    ids, codes = lexicon.letters.of_length(length)
    points = np.array([ord(letter) for letter in lexicon.letters.alphabet], np.uint32)
    return ids, np.ascontiguousarray(points[codes])
