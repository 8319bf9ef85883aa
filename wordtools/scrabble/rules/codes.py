"""Tiles as small numbers, and the limits of the arrays that the kernels work on.

0 is an empty square or slot, and letters count from 1. A played blank is its letter plus
`BLANK_FLAG`; on a rack it is `RACK_BLANK`, which sorts last.

The kernels import this and no other part of the rules, so a change there compiles nothing again.
"""

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.spelling import BLANK

Tiles = NDArray[np.uint8]

RACK_SIZE = 7
MAX_SIZE = 21  # of a board

EMPTY = "."
MAX_LETTERS = 36  # as many as a node of the move graph has bits for
RACK_BLANK = MAX_LETTERS + 1
BLANK_FLAG = 64
LETTER_MASK = BLANK_FLAG - 1
TILE_BITS = 7
TILE_MASK = (1 << TILE_BITS) - 1
SUBSETS = 1 << RACK_SIZE


class Alphabet:
    """The codes of a set's letters, which are `rules.alphabet`. `smalls` are the same as blanks."""

    def __init__(self, letters: str, smalls: str) -> None:
        self.letters = letters
        unplayed = (EMPTY + letters).ljust(RACK_BLANK, EMPTY) + BLANK
        self.symbols = unplayed.ljust(BLANK_FLAG, EMPTY) + EMPTY + smalls
        self._characters = np.array([0, *map(ord, self.symbols[1:])], np.uint32)
        self._code_of = {ord(symbol): self.symbols.index(symbol) for symbol in self.symbols}

    def encode(self, tiles: str) -> Tiles:
        return np.frombuffer(bytearray(tiles.translate(self._code_of), "ascii"), np.uint8)

    def decode(self, codes: Tiles) -> str:
        return "".join(self.symbols[code] for code in codes.tolist())

    def as_texts(self, words: Tiles) -> NDArray[np.str_]:
        """A string for each row of codes. Rows may end in zeros."""
        return self._characters.take(words).view(f"U{words.shape[1]}").ravel()


def subsets(rack: str) -> NDArray[np.object_]:
    """By a number with a bit for each slot of the rack, the tiles in those slots."""
    found = [""]
    for tile in rack:
        found += [tiles + tile for tiles in found]
    return np.array(found, object)
