"""The words that a phrase can use, and how much each takes from its naturalness."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.subwords import subwords
from wordtools.solver.phrases.grammar import ZIPF_OF_EVERY_WORD, Grammar, all_roles, roles_of
from wordtools.solver.phrases.request import Request
from wordtools.solver.words import ids_of, without

# Many lists hold the whole alphabet, and frequency alone would pass the French l' and d'.
ONE_LETTER_WORDS = {"en": "ai", "fr": "ay", "es": "aeouy", "de": ""}
# In other languages, a letter that is rarer than this is an initial or an abbreviation.
ONE_LETTER_ZIPF = 5.85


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
# Beyond this a word is no more natural, or every phrase would be made of "the" and "of".
TOP_ZIPF = 5
LEVELS_PER_POINT = 20
TOUCHY = 2
# A word of the original makes for a dull anagram.
ECHO = 8
# Each is more than any phrase from the tiers before can cost, so that all of those come first.
TIER_COSTS = (0, 0, 1_000, 100_000)
STRAY_LETTER = 20 * TIER_COSTS[-1]
COST_UNIT = 100


class Vocabulary:
    """The words that a request's letters make, commonest first, and parallel arrays about them.

    It is all that a search needs, so a worker process can do without the lexicon.
    """

    def __init__(self, lexicon: Lexicon, request: Request) -> None:
        ids = without(lexicon, subwords(lexicon, request.letters), request.exclude)
        if request.lengths:
            ids = ids[np.isin(lexicon.letters.lengths[ids], request.lengths)]
        # The embedded dictionary starts at two letters, as word games do.
        singles = sorted(set(ONE_LETTER_WORDS["en"]) & set(request.letters) - request.exclude)
        singles = singles if lexicon.is_embedded else []
        self.words = singles + lexicon.words.take(ids)
        self.grammar = _grammar(lexicon, singles, ids, request.include)
        """Of `words` and then the included words."""
        echoes = np.append(np.zeros(len(singles)), np.isin(ids, ids_of(lexicon, request.original)))
        # "a" and "I" are as common as the commonest word, and borrow its traits.
        ids = np.append(np.zeros(len(singles), int), ids)
        traits = lexicon.traits.take(ids)
        # With the user's own counts only the rank is known, and frequency falls in step with it.
        zipf = traits.zipf if lexicon.own_counts is None else 7 - np.log10(ids + 1)
        least_zipf = np.take(FAMILIAR_ZIPFS, lexicon.letters.lengths[ids], mode="clip")
        self.tiers = np.full(len(ids), Tier.EVERYDAY, np.int8)
        self.tiers[traits.level > EVERYDAY_LEVEL] = Tier.FAMILIAR
        self.tiers[(traits.level > FAMILIAR_LEVEL) | (zipf < least_zipf)] = Tier.UNUSUAL
        rare = (traits.level > UNUSUAL_LEVEL) | (zipf < UNUSUAL_ZIPF) | traits.offensive
        self.tiers[rare] = Tier.RARE
        if (lexicon.traits.level > FAMILIAR_LEVEL).all():  # nothing is known of this list
            self.tiers[:] = Tier.EVERYDAY
        strays = np.zeros(len(ids), bool)
        for place in np.flatnonzero(lexicon.letters.lengths[ids] == 1):
            strays[place] = _is_stray(self.words[place], traits.zipf[place], lexicon.language)
        self.tiers[strays] = Tier.RARE
        self.offensive = traits.offensive
        costs = (
            ZIPF_OF_EVERY_WORD
            + TOUCHY * traits.never_set
            + STRAY_LETTER * strays
            + np.take(TIER_COSTS, self.tiers)
        )
        if request.lengths:  # a puzzle has one answer, so all that counts is how often it is said
            costs = costs - zipf
        else:
            levels = np.maximum(traits.level, EVERYDAY_LEVEL) / LEVELS_PER_POINT
            costs = costs - np.minimum(zipf, TOP_ZIPF) + levels + ECHO * echoes
        self.costs = np.rint(costs * COST_UNIT).astype(np.int32)


def _grammar(lexicon: Lexicon, singles: list[str], ids: Ids, include: Sequence[str]) -> Grammar:
    def zipfs_of(words: Sequence[str]) -> list[float]:
        return [0 if n is None else lexicon.traits.zipf[n] for n in map(lexicon.id_of, words)]

    roles = (
        roles_of(lexicon, singles),
        lexicon.index_by_id(all_roles)[ids],
        roles_of(lexicon, include),
    )
    zipfs = zipfs_of(singles), lexicon.traits.zipf[ids], zipfs_of(include)
    words = [*singles, *lexicon.words.take(ids), *include]
    english = lexicon.language == "en"
    return Grammar(words, np.concatenate(roles), np.concatenate(zipfs, dtype=np.float32), english)


def _is_stray(letter: str, zipf: float, language: str) -> bool:
    """Whether a one-letter entry is no real word. Scripts without capitals have many that are."""
    if language in ONE_LETTER_WORDS and letter < "\N{GREEK CAPITAL LETTER ALPHA}":
        return letter not in ONE_LETTER_WORDS[language]
    return letter.islower() and 0 < zipf < ONE_LETTER_ZIPF
