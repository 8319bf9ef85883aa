"""Chosen words as arrays of letter codes."""

from collections.abc import Iterator

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.letters import Codes
from wordtools.lexicon.packed import Ids


def spellings(lexicon: Lexicon, ids: Ids) -> Iterator[tuple[Ids, Codes]]:
    """For each length among `ids`: those words' places in `ids`, and a row of codes for each."""
    lengths = lexicon.letters.lengths[ids]
    for length in np.flatnonzero(np.bincount(lengths)).tolist():
        places = np.flatnonzero(lengths == length)
        block = lexicon.letters.of_length(length)
        yield places, block.codes[block.ids.searchsorted(ids[places])]
