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

    def __init__(self, strings: Sequence[str]) -> None:
        self.text = "\n".join(strings)
        self.starts = np.zeros(len(strings) + 1, np.int32)
        sizes = np.fromiter(map(len, strings), np.int32, len(strings))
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
    def nbytes(self) -> int:
        return sys.getsizeof(self.text) + self.starts.nbytes
