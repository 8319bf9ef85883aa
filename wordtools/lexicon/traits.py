"""What is known of each word besides its spelling."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import Ids
from wordtools.lexicon.splice import Splice

# SCOWL's levels: 10 holds the commonest words, 35 a small dictionary, 80 word-game curiosities.
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
UNKNOWN_LEVEL = 90


class Form(IntEnum):
    """Regular English endings, which puzzle setters tend to avoid.

    In other embedded languages `S` is a plural, `ED` a conjugated verb, and `ING` any other form.
    """

    PLAIN = 0
    S = 1
    ED = 2
    ING = 3


class Sense(NamedTuple):
    text: str
    base: str
    """The word that the text defines: `cat` for `cats`."""


@dataclass(frozen=True)
class Traits:
    """Parallel arrays with one entry for each word."""

    level: NDArray[np.uint8]
    zipf: NDArray[np.float32]
    """log10 of uses in a billion words: 7 for `the`, 3 for a rare word, 0 if unknown."""
    form: NDArray[np.uint8]
    slur: NDArray[np.bool_]
    """Insults to a group of people. No tool advises one until asked, not even in Scrabble."""
    offensive: NDArray[np.bool_]
    """Slurs and obscenities, which the page hides until asked."""
    never_set: NDArray[np.bool_]
    """The offensive words, and others too touchy to set as a puzzle."""
    british: NDArray[np.bool_]
    """Spelled as Americans do not: METRE, FIBRE, GREY. North American games still accept most."""
    international_only: NDArray[np.bool_]
    """On the international list, the words that the North American one lacks."""

    def take(self, places: Ids) -> "Traits":
        return Traits(*(column[places] for column in vars(self).values()))

    def spliced(self, splice: Splice, added: "Traits") -> "Traits":
        return Traits(*map(splice.column, vars(self).values(), vars(added).values()))

    @property
    def nbytes(self) -> int:
        return sum(column.nbytes for column in vars(self).values())
