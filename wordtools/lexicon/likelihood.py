"""How likely a word is to be a puzzle's answer, by general rules.

Doubt is measured like word frequency: a point more is as bad as being ten times rarer.
"""

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.traits import UNKNOWN_LEVEL, Form

# Setters draw on all of a desk dictionary, and less and less on what lies beyond it.
DESK_LEVEL = 40
LEVELS_PER_POINT = 5
# Names and abbreviations swell the frequency of short words, so length counts for something.
PER_LETTER, LETTERS_COUNTED = 0.25, 7
PLURAL = 1.5
TOUCHY = OFFENSIVE = 1
# A puzzle's letters are chosen to spell a word.
USES_EVERY_LETTER = 1
OBSCURE_ABOVE = 7
# In a list no longer than this, somebody chose each word.
SHORT_LIST = 500


class Likelihood:
    """Each word's doubt, and whether it is obscure."""

    def __init__(self, lexicon: Lexicon) -> None:
        traits = lexicon.traits
        self.lengths = lexicon.letters.lengths
        rarity = (
            np.maximum(traits.level, DESK_LEVEL).astype(np.float32) / LEVELS_PER_POINT
            - traits.zipf
            - np.minimum(self.lengths, LETTERS_COUNTED).astype(np.float32) * PER_LETTER
        )
        self.obscure = (traits.level > DESK_LEVEL) & (rarity > OBSCURE_ABOVE)
        if self.obscure.all():  # nothing is known of this list, so no word stands apart
            self.obscure[:] = False
        if len(lexicon) <= SHORT_LIST:
            self.obscure[traits.level == UNKNOWN_LEVEL] = False
        self.obscure[np.array([lexicon.id_of(word) for word in lexicon.added], int)] = False
        if lexicon.own_counts is not None:  # the user's own counts overrule ours
            self.doubt = np.arange(len(lexicon), dtype=np.float32)
        else:
            self.doubt = rarity
            self.doubt[traits.form == Form.S] += PLURAL
            self.doubt[traits.never_set] += TOUCHY
            self.doubt[traits.offensive] += OFFENSIVE


def likeliest_first(lexicon: Lexicon, ids: Ids, letters_held: int = 0) -> Ids:
    """Ascending `ids` put in order of likelihood."""
    likelihood = lexicon.index_by_id(Likelihood)
    doubt = likelihood.doubt[ids]
    doubt[likelihood.lengths[ids] == letters_held] -= USES_EVERY_LETTER
    return ids[doubt.argsort(kind="stable")]


def obscure(lexicon: Lexicon, ids: Ids) -> NDArray[np.bool_]:
    return lexicon.index_by_id(Likelihood).obscure[ids]
