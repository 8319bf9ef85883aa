"""Taking words out of a ranked list and putting others in, without ranking it again."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import Ids, PackedStrings

Value = TypeVar("Value", bound=np.generic)


class Splice:
    """One edit, to apply to each of the columns that run parallel to a list's words."""

    def __init__(self, size: int, removed: Ids, before: Sequence[int] = ()) -> None:
        """`before` has, in ascending order, the old id that each added word goes in front of."""
        self._before = np.array(before, np.int32)
        self._kept = np.ones(size, bool)
        self._kept[removed] = False
        self._stays = np.insert(self._kept, self._before, True)
        ids = np.cumsum(self._stays, dtype=np.int32) - 1
        ids[~self._stays] = -1
        slots = self._before + np.arange(len(before))
        self.added_ids = ids[slots]
        self.new_ids = np.delete(ids, slots)
        """By old id; -1 for a removed word."""

    def column(self, old: NDArray[Value], added: NDArray[Value]) -> NDArray[Value]:
        return np.insert(old, self._before, added)[self._stays]

    def strings(self, old: PackedStrings, added: Sequence[str]) -> PackedStrings:
        """Copies whole runs of kept strings, since most edits leave just a few long ones."""
        edges = np.flatnonzero(np.diff(self._kept, prepend=False, append=False))
        cuts = np.union1d(edges, self._before)
        runs = self._kept[cuts[:-1]]
        firsts, ends = cuts[:-1][runs], cuts[1:][runs]
        spans = map(slice, old.starts[firsts].tolist(), (old.starts[ends] - 1).tolist())
        pieces = [old.text[span] for span in spans]
        for place, string in zip(firsts.searchsorted(self._before)[::-1], added[::-1], strict=True):
            pieces.insert(place, string)
        sizes = np.fromiter(map(len, added), np.int32, len(added))
        return PackedStrings(pieces, self.column(old.sizes, sizes))
