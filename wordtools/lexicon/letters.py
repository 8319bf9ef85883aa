"""A lexicon's words as arrays of letter codes, for engines to search with NumPy."""

import copy
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import Ids, PackedStrings
from wordtools.lexicon.splice import Splice

Codes = NDArray[np.unsignedinteger]

PIECE = 1_000_000


class Block(NamedTuple):
    """The words of one length, commonest first: their ids, and a row of letter codes each."""

    ids: Ids
    codes: Codes


class Letters:
    """A letter's code is its place in `alphabet`, which holds just the letters that occur."""

    def __init__(self, words: PackedStrings) -> None:
        occurs = np.zeros(128 if words.text.isascii() else sys.maxunicode + 1, bool)
        for points in _code_points(words.text):
            occurs[points] = True
        occurs[ord("\n")] = False
        self.alphabet = "".join(map(chr, np.flatnonzero(occurs)))
        self.code = {letter: code for code, letter in enumerate(self.alphabet)}
        self.lengths = words.sizes.astype(np.uint8)
        self._type = np.min_scalar_type(len(self.alphabet))
        code_of = np.zeros(len(occurs), self._type)
        code_of[occurs] = range(len(self.alphabet))
        codes = np.concatenate([code_of[points] for points in _code_points(words.text)])
        self.blocks: dict[int, Block] = {}
        for length in np.flatnonzero(np.bincount(self.lengths)).tolist():
            ids = np.flatnonzero(self.lengths == length).astype(np.int32)
            rows = np.lib.stride_tricks.sliding_window_view(codes, length)
            self.blocks[length] = Block(ids, rows[words.starts[ids]])

    def of_length(self, length: int) -> Block:
        return self.blocks.get(length) or Block(
            np.empty(0, np.int32), np.empty((0, length), self._type)
        )

    def spliced(self, splice: Splice, added: Sequence[str], words: PackedStrings) -> "Letters":
        """The same as `Letters(words)`, but sharing the codes of each length left untouched."""
        if {c for c in self.alphabet if c in words.text}.union(*added) != self.code.keys():
            return Letters(words)
        letters = copy.copy(self)
        letters.lengths = words.sizes.astype(np.uint8)
        letters.blocks = {}
        for length in sorted({*self.blocks, *map(len, added)}):
            old_ids, codes = self.of_length(length)
            ids = splice.new_ids[old_ids]
            if (ids < 0).any():
                ids, codes = ids[ids >= 0], codes.compress(ids >= 0, axis=0)
            if new := [place for place, word in enumerate(added) if len(word) == length]:
                rows = [[self.code[letter] for letter in added[place]] for place in new]
                before = ids.searchsorted(splice.added_ids[new])
                ids = np.insert(ids, before, splice.added_ids[new])
                codes = np.insert(codes, before, rows, axis=0)
            if len(ids):
                letters.blocks[length] = Block(ids, codes)
        return letters

    @property
    def nbytes(self) -> int:
        blocks = sum(block.ids.nbytes + block.codes.nbytes for block in self.blocks.values())
        return blocks + self.lengths.nbytes


class MaskedLetters(Letters):
    """Another list's letters, whose blocks leave out the `struck` ids when asked for."""

    def __init__(self, whole: Letters, struck: Ids) -> None:
        vars(self).update(vars(whole))
        self._whole, self._struck = whole, struck

    @property
    def blocks(self) -> dict[int, Block]:  # type: ignore[override]
        return {n: block for n in self._whole.blocks if len((block := self.of_length(n)).ids)}

    def of_length(self, length: int) -> Block:
        ids, codes = block = self._whole.of_length(length)
        rows = ids.searchsorted(self._struck[self.lengths[self._struck] == length])
        return Block(np.delete(ids, rows), np.delete(codes, rows, axis=0)) if len(rows) else block


def _code_points(text: str) -> Iterator[NDArray[np.uint32]]:
    """In pieces, since each letter takes twelve bytes while it is looked up."""
    for start in range(0, len(text) + 1, PIECE):
        yield np.frombuffer(text[start : start + PIECE].encode("utf-32-le"), np.uint32)
