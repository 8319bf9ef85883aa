"""A lexicon's words as arrays of letter codes, for engines to search with NumPy."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import Ids, PackedStrings

Codes = NDArray[np.unsignedinteger]


class Block(NamedTuple):
    """The words of one length, commonest first: their ids, and a row of letter codes each."""

    ids: Ids
    codes: Codes


class Letters:
    """A letter's code is its place in `alphabet`, which holds just the letters that occur."""

    def __init__(self, words: PackedStrings) -> None:
        points = np.frombuffer(words.text.encode("utf-32-le"), np.uint32)
        occurs = np.zeros(int(points.max(initial=ord("\n"))) + 1, bool)
        occurs[points] = True
        occurs[ord("\n")] = False
        self.alphabet = "".join(map(chr, np.flatnonzero(occurs)))
        self.code = {letter: code for code, letter in enumerate(self.alphabet)}
        self.lengths = (np.diff(words.starts) - 1).astype(np.uint8)
        self._type = np.min_scalar_type(len(self.alphabet))
        codes = (np.cumsum(occurs) - 1).astype(self._type)[points]
        self.blocks: dict[int, Block] = {}
        for length in np.flatnonzero(np.bincount(self.lengths)).tolist():
            ids = np.flatnonzero(self.lengths == length).astype(np.int32)
            rows = np.lib.stride_tricks.sliding_window_view(codes, length)
            self.blocks[length] = Block(ids, rows[words.starts[ids]])

    def of_length(self, length: int) -> Block:
        return self.blocks.get(length) or Block(
            np.empty(0, np.int32), np.empty((0, length), self._type)
        )

    @property
    def nbytes(self) -> int:
        blocks = sum(block.ids.nbytes + block.codes.nbytes for block in self.blocks.values())
        return blocks + self.lengths.nbytes
