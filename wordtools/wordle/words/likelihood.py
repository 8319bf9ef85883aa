"""How likely each word is to be set as an answer, judged by its commonness and its form."""

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.traits import LEVELS, Form, Traits

# The share of five-letter words at each level that have been answers.
LEVEL_SHARES = dict(
    zip(LEVELS, (0.99, 0.96, 0.82, 0.6, 0.34, 0.13, 0.07, 0.02, 0.001), strict=True)
)
UNKNOWN_SHARE = 0.001
AVOIDED_SHARE = 0.004  # of the words that setters avoid, however common
# Within a level, the log odds rise by TILT for each unit of Zipf frequency, up to MOST_TILTED
# units from the median. The cap is there because frequency also counts names, as in `james`.
TILT, MOST_TILTED = 1.5, 1.5
SCALE = 1000
BRITISH_FACTOR = 0.08  # the game is American: METER is likely, and METRE only possible
# A familiar word is in a mid-sized dictionary and in use: CAIRN, but not BUMPH or UPBOW.
FAMILIAR_LEVEL, FAMILIAR_ZIPF = 50, 1.5
SET_LEVEL, SET_ZIPF = 35, 2.7


def weights(words: NDArray[np.str_], traits: Traits) -> NDArray[np.int32]:
    """Chances in a thousand, and never less than one: no word is ruled out."""
    shares = np.empty(len(traits.level))
    avoided = _avoided(words, traits)
    for level in np.unique(traits.level).tolist():
        share = LEVEL_SHARES.get(level, UNKNOWN_SHARE)
        shares[traits.level == level] = min(share, AVOIDED_SHARE)
        if (plain := (traits.level == level) & ~avoided).any():
            shares[plain] = _spread(share, traits.zipf[plain].astype(float))
    shares[traits.british] *= BRITISH_FACTOR
    return np.maximum(np.rint(shares * SCALE), 1).astype(np.int32)


def familiar(traits: Traits) -> NDArray[np.bool_]:
    """The words that most players know, and would be glad to be told to guess."""
    known = (traits.level <= FAMILIAR_LEVEL) & ~unheard_of(traits)
    return known & ~(traits.british | traits.international_only | traits.offensive)


def unheard_of(traits: Traits) -> NDArray[np.bool_]:
    """The words that are hardly ever used, whatever dictionaries have them."""
    return traits.zipf < FAMILIAR_ZIPF


def settable(words: NDArray[np.str_], traits: Traits) -> NDArray[np.bool_]:
    """The everyday words that our own game may set: no plural, no past tense, nothing touchy."""
    everyday = (traits.level <= SET_LEVEL) & (traits.zipf >= SET_ZIPF)
    return everyday & familiar(traits) & ~_avoided(words, traits) & ~traits.never_set


def _avoided(words: NDArray[np.str_], traits: Traits) -> NDArray[np.bool_]:
    """Plurals, offensive words, and words that just add -ed: `baked`, but not `tried`."""
    adds_ed = (traits.form == Form.ED) & ~np.strings.endswith(words, "ied")
    return (traits.form == Form.S) | adds_ed | traits.offensive


def _spread(share: float, zipf: NDArray[np.float64]) -> NDArray[np.float64]:
    """Chances that rise with frequency, and average `share`."""
    odds = np.exp(TILT * np.clip(zipf - np.median(zipf), -MOST_TILTED, MOST_TILTED))
    for _ in range(12):
        mean = np.mean(odds / (1 + odds))
        odds *= share / (1 - share) * (1 - mean) / mean
    return odds / (1 + odds)
