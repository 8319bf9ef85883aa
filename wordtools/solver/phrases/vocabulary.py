"""The words that a phrase can use, and how much each takes from its naturalness."""

from collections.abc import Collection
from enum import IntEnum

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.subwords import subwords

# The embedded dictionary starts at two letters, as word games do.
ONE_LETTER_WORDS = "ai"


class Tier(IntEnum):
    EVERYDAY = 0
    FAMILIAR = 1
    UNUSUAL = 2
    RARE = 3


EVERYDAY_LEVEL, FAMILIAR_LEVEL, UNUSUAL_LEVEL = 20, 40, 50
UNUSUAL_ZIPF = 2.5
# The least frequency of a familiar word, by length: names and abbreviations swell short ones'.
FAMILIAR_ZIPFS = (0, 5.3, 5.3, 3.5, 3.0)

# Costs are in powers of ten, like frequency. Their sum says how unlikely a phrase is to be said.
ZIPF_OF_EVERY_WORD = 9
# Beyond this a word is no more natural, or every phrase would be made of "the" and "of".
TOP_ZIPF = 5
LEVELS_PER_POINT = 20
TOUCHY = 2
ECHO = 8
# Each is more than any phrase from the tiers before can cost, so that all of those come first.
TIER_COSTS = (0, 0, 1_000, 100_000)
COST_UNIT = 100


class Vocabulary:
    """The words that `letters` make, commonest first, with parallel arrays about them."""

    def __init__(
        self, lexicon: Lexicon, letters: str, exclude: Collection[str], echoes: Collection[str]
    ) -> None:
        """`echoes` are the words of the original, which make for dull anagrams."""
        ids = subwords(lexicon, letters)
        words = lexicon.words.take(ids)
        if lexicon.is_embedded:
            singles = [word for word in ONE_LETTER_WORDS if word in letters]
            # They are as common as the commonest word, and borrow its traits.
            ids, words = np.append(np.zeros(len(singles), int), ids), singles + words
        ids = ids[np.array([word not in exclude for word in words], bool)]
        self.words = [word for word in words if word not in exclude]
        traits = lexicon.traits.take(ids)
        # With the user's own counts only the rank is known, and frequency falls in step with it.
        zipf = traits.zipf if lexicon.own_counts is None else 7 - np.log10(ids + 1)
        least_zipf = np.take(FAMILIAR_ZIPFS, lexicon.letters.lengths[ids], mode="clip")
        self.tiers = np.full(len(ids), Tier.EVERYDAY, np.int8)
        self.tiers[traits.level > EVERYDAY_LEVEL] = Tier.FAMILIAR
        self.tiers[(traits.level > FAMILIAR_LEVEL) | (zipf < least_zipf)] = Tier.UNUSUAL
        rare = (traits.level > UNUSUAL_LEVEL) | (zipf < UNUSUAL_ZIPF) | traits.offensive
        self.tiers[rare] = Tier.RARE
        self.forms, self.offensive = traits.form, traits.offensive
        costs = (
            ZIPF_OF_EVERY_WORD
            - np.minimum(zipf, TOP_ZIPF)
            + np.maximum(traits.level, EVERYDAY_LEVEL) / LEVELS_PER_POINT
            + TOUCHY * traits.never_set
            + ECHO * np.array([word in echoes for word in self.words], bool)
            + np.take(TIER_COSTS, self.tiers)
        )
        self.costs = np.rint(costs * COST_UNIT).astype(np.int32)
