"""Many short strings held as one."""

import sys
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Ids = NDArray[np.integer]


class PackedStrings:
    """A read-only list of one-line strings, kept as one text and the places where they start.

    It takes a fifth of a list's memory, and passes between processes in a single copy.
    """

    def __init__(self, strings: Sequence[str], sizes: NDArray[np.int32] | None = None) -> None:
        """Given the `sizes` of all the lines, one of `strings` may hold several."""
        if sizes is None:
            sizes = np.fromiter(map(len, strings), np.int32, len(strings))
        self.text = "\n".join(strings)
        self.starts = np.zeros(len(sizes) + 1, np.int32)
        np.cumsum(sizes + 1, out=self.starts[1:])

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, place: int | np.integer) -> str:
        return self.text[self.starts[place] : self.starts[place + 1] - 1]

    def __iter__(self) -> Iterator[str]:
        return iter(self.text.split("\n") if len(self) else ())

    def take(self, places: Ids) -> list[str]:
        starts, ends = self.starts[places].tolist(), (self.starts[places + 1] - 1).tolist()
        text = self.text
        return [text[start:end] for start, end in zip(starts, ends, strict=True)]

    @property
    def sizes(self) -> NDArray[np.int32]:
        return np.diff(self.starts) - 1

    @property
    def nbytes(self) -> int:
        return sys.getsizeof(self.text) + self.starts.nbytes
