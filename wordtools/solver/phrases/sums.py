"""The sets of words whose letters add up to a phrase's.

A bag of letters is one integer, with a field of bits for each letter's count and a spare bit
above each field. Taking a word from a bag is a subtraction, and the word fits if no spare bit is
borrowed. The rarest letter has the highest field. A set's words are taken in falling order of
their integers, so each set is met once, and each next word must hold the highest letter left.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Bags = NDArray[np.int64]
Rows = NDArray[np.int32]

# How many pairs of a bag and a word are tried at once. It bounds memory and the wait to cancel.
STEP = 2**16


class Packing:
    """A phrase's letters, and words that each fit in them, as bags. Thirty letters take 60 bits."""

    def __init__(self, letters: str, words: Sequence[str]) -> None:
        text = "".join(words)
        held = Counter(letters)
        points = np.frombuffer(text.encode("utf-32-le"), np.uint32)
        units = np.zeros(ord(max(held)) + 1, np.int64)
        self.size = len(letters)
        self.whole = self.spare_bits = shift = 0
        for letter in sorted(held, key=text.count, reverse=True):
            units[ord(letter)] = 1 << shift
            self.whole += held[letter] << shift
            shift += held[letter].bit_length() + 1
            self.spare_bits |= 1 << (shift - 1)
        self.floors: Bags = np.append(np.sort(units[units > 0]), 1 << shift)
        """The least bag with each letter as its highest, and a last one above them all."""
        self.lengths = np.fromiter(map(len, words), np.int16, len(words))
        self.bags: Bags = np.add.reduceat(units[points], self.lengths.cumsum() - self.lengths)


class Partial(NamedTuple):
    """Unfinished sets: the words of each so far, and the bag and number of its letters left."""

    rows: Rows
    bags: Bags
    sizes: NDArray[np.int16]

    def take(self, places: NDArray[np.integer] | slice) -> "Partial":
        return Partial(self.rows[places], self.bags[places], self.sizes[places])


class Sums:
    """A search among the `chosen` words of a packing. It calls `pulse` at every step."""

    def __init__(self, packing: Packing, chosen: NDArray[np.bool_], pulse: Callable[[], None]):
        self.packing, self.pulse = packing, pulse
        self.words = np.flatnonzero(chosen)[packing.bags[chosen].argsort()].astype(np.int32)
        self.bags = packing.bags[self.words]
        self.lengths = packing.lengths[self.words]
        self.shortest = int(self.lengths.min(initial=packing.size))
        self.longest = int(self.lengths.max(initial=0))
        self.words_by_letter = list(pairwise(self.bags.searchsorted(packing.floors).tolist()))
        self.most_anagrams = int(np.unique_counts(self.bags).counts.max(initial=1))

    def of(self, count: int) -> Iterator[Rows]:
        """Every set of exactly `count` words, repeats allowed, in batches with a row for each."""
        size = self.packing.size
        if count * self.shortest <= size <= count * self.longest:
            # A leading column above every word lets the first word obey the falling order too.
            top = np.array([[len(self.words)]], np.int32)
            start = Partial(top, np.array([self.packing.whole]), np.array([size], np.int16))
            for rows in self._finish(start, count):
                yield self.words[rows[:, 1:]]

    def _finish(self, partial: Partial, count: int) -> Iterator[Rows]:
        if count == 1:
            yield from self._with_last_word(partial)
            return
        partial = partial.take(partial.bags.argsort())
        sets_by_letter = pairwise(partial.bags.searchsorted(self.packing.floors).tolist())
        for (begin, end), (low, high) in zip(sets_by_letter, self.words_by_letter, strict=True):
            if begin < end and low < high:
                for some in self._steps(partial.take(slice(begin, end)), high - low):
                    longer = self._with_next_word(some, low, high, count - 1)
                    yield from self._finish(longer, count - 1)

    def _steps(self, partial: Partial, pairs_each: int) -> Iterator[Partial]:
        step = max(STEP // pairs_each, 1)
        for at in range(0, len(partial.bags), step):
            self.pulse()
            yield partial.take(slice(at, at + step))

    def _with_next_word(self, partial: Partial, low: int, high: int, more: int) -> Partial:
        """Each set with each word from `low` to `high` that fits and leaves room for `more`."""
        spare = self.packing.spare_bits
        left = (partial.bags | spare)[:, None] - self.bags[low:high]
        left &= spare
        sets, words = np.divmod(np.flatnonzero(left == spare), high - low)
        words += low
        sizes = partial.sizes[sets] - self.lengths[words]
        viable = (more * self.shortest <= sizes) & (sizes <= more * self.longest)
        viable &= words <= partial.rows[sets, -1]
        sets, words = sets[viable], words[viable]
        bags = partial.bags[sets] - self.bags[words]
        return Partial(_appended(partial.rows[sets], words), bags, sizes[viable])

    def _with_last_word(self, partial: Partial) -> Iterator[Rows]:
        """The last word is not searched for: it is any whose bag equals what is left."""
        nearest = self.bags.take(self.bags.searchsorted(partial.bags), mode="clip")
        ending = partial.take(np.flatnonzero(nearest == partial.bags))
        for rows, bags, _ in self._steps(ending, self.most_anagrams):
            low = self.bags.searchsorted(bags)
            high = np.minimum(self.bags.searchsorted(bags, "right"), rows[:, -1] + 1)
            counts = np.maximum(high - low, 0)
            words = np.arange(counts.sum()) + np.repeat(high - counts.cumsum(), counts)
            yield _appended(np.repeat(rows, counts, axis=0), words)


def _appended(rows: Rows, column: NDArray[np.integer]) -> Rows:
    return np.column_stack([rows, column.astype(np.int32)])
