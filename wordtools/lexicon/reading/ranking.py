"""What is known of a list's words: how common they are, and which are not to be set."""

from collections.abc import Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import commonness, embedded
from wordtools.lexicon.lexicon import Lexicon
from wordtools.lexicon.traits import UNKNOWN_LEVEL, Traits

FEW_WORDS = 1_000


def traits_of(words: Sequence[str], language: str, counts: NDArray[np.float64] | None) -> Traits:
    """`counts` are the list's own, one for each word."""
    traits = _english_traits(words) if language == "en" else _other_traits(words, language)
    if counts is not None:
        # A short list's rarest word may still be one that everybody knows.
        np.minimum(traits.level, commonness.levels_from_counts(counts), out=traits.level)
    return traits


def _english_traits(words: Sequence[str]) -> Traits:
    known = Lexicon.default()
    if len(words) <= FEW_WORDS:
        id_of = {word: found for word in words if (found := known.id_of(word)) is not None}
    else:
        id_of = dict(zip(known.words, range(len(known)), strict=True))
    ids = np.fromiter(map(id_of.get, words, repeat(-1)), np.int32, len(words))
    traits, new = known.traits.take(ids), ids < 0
    traits.level[new] = UNKNOWN_LEVEL
    traits.zipf[new] = traits.form[new] = 0
    traits.offensive[:], traits.never_set[:] = embedded.never_set(words, "en")
    return traits


def _other_traits(words: Sequence[str], language: str) -> Traits:
    zipf = commonness.zipfs(words, language)
    level, plain = commonness.levels_from_zipfs(zipf), np.zeros(len(words), np.uint8)
    return Traits(level, zipf, plain, *embedded.never_set(words, language))
