"""Tiles as small numbers, for the arrays that the kernels work on.

0 is an empty square or slot, and letters count from 1. A played blank is its letter plus
`BLANK_FLAG`; on a rack it is `RACK_BLANK`, which sorts last. Up to 30 letters fit, taken over all
rule sets, so that one move graph serves them all.
"""

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.spelling import BLANK
from wordtools.scrabble.rules import RACK_SIZE, RULES

Tiles = NDArray[np.uint8]

EMPTY = "."
LETTERS = "".join(sorted({letter for rules in RULES.values() for letter in rules.letters}))
RACK_BLANK = 31
BLANK_FLAG = 32
LETTER_MASK = BLANK_FLAG - 1
TILE_BITS = 6
TILE_MASK = (1 << TILE_BITS) - 1
SUBSETS = 1 << RACK_SIZE

_UNPLAYED = (EMPTY + LETTERS).ljust(RACK_BLANK, EMPTY) + BLANK
SYMBOLS = _UNPLAYED + _UNPLAYED.lower()
_CHARACTERS = np.array([0, *map(ord, SYMBOLS[1:])], np.uint32)
_CODE_OF = {ord(symbol): SYMBOLS.index(symbol) for symbol in SYMBOLS}


def encode(tiles: str) -> Tiles:
    return np.frombuffer(bytearray(tiles.translate(_CODE_OF), "ascii"), np.uint8)


def decode(codes: Tiles) -> str:
    return "".join(SYMBOLS[code] for code in codes.tolist())


def as_texts(words: Tiles) -> NDArray[np.str_]:
    """A string for each row of codes. Rows may end in zeros."""
    return _CHARACTERS.take(words).view(f"U{words.shape[1]}").ravel()


def subset(rack: str, slots: int) -> str:
    """The tiles in those slots of the rack whose bits are set."""
    return "".join(tile for slot, tile in enumerate(rack) if slots >> slot & 1)
