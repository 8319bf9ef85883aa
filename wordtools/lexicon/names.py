"""Names and phrases for crosswords. They are a list of their own, so no game ever meets them."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import commonness, embedded
from wordtools.lexicon.lexicon import Lexicon
from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.traits import Traits

WORD = re.compile("[a-z]+")
# A phrase that was never counted is taken to be this much rarer, in Zipf, than its rarest word.
RARITY = 2.0
# One use in WordNet's tagged corpus is about one in half a million words.
ONE_USE_ZIPF = 3.3


class Names(NamedTuple):
    lexicon: Lexicon
    """The entries as runs of letters (`icecream`), ranked and defined like any list's words."""
    written: PackedStrings
    """By id, as they are written: `ice cream`, `New York`."""


@lru_cache(maxsize=1)
def names_and_phrases() -> Names:
    """A line is an entry, its uses in WordNet's tagged corpus, and its meaning."""
    rows = (line.split("\t") for line in embedded.unpacked(embedded.NAMES_FILE).splitlines())
    written, uses, meanings = zip(*rows, strict=True)
    parts = [WORD.findall(entry.lower()) for entry in written]
    letters = list(map("".join, parts))
    zipf = _zipfs(parts, np.array(uses, np.float32))
    plain, unmarked = np.zeros(len(letters), np.uint8), np.zeros((5, len(letters)), bool)
    lexicon = Lexicon(
        letters,
        Traits(commonness.levels_from_zipfs(zipf), zipf, plain, *unmarked),
        language="en",
        name="Names and phrases",
        meanings=dict(zip(letters, meanings, strict=True)),
    )
    return Names(lexicon, PackedStrings([written[n] for n in np.argsort(lexicon.alphabetical)]))


def _zipfs(parts: list[list[str]], uses: NDArray[np.float32]) -> NDArray[np.float32]:
    """An estimate where wordfreq cannot say: for a phrase, or a name such as Nice or More."""
    known = set(Lexicon.default().words)
    unknown = [len(words) > 1 or words[0] in known for words in parts]
    sizes = np.fromiter(map(len, parts), int, len(parts))
    each = commonness.zipfs([word for words in parts for word in words], "en")
    rarest = np.minimum.reduceat(each, sizes.cumsum() - sizes)
    counted = np.where(uses > 0, ONE_USE_ZIPF + np.log10(np.maximum(uses, 1)), 0)
    guessed = np.minimum(rarest - RARITY, ONE_USE_ZIPF - 1)
    estimate = np.maximum(guessed, np.minimum(counted, rarest))
    return np.where(unknown, estimate, rarest).astype(np.float32)
