"""Which words a handful of letters can make."""

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK, MAX_WORD_LENGTH

MASK_BITS = 32


def subwords(
    lexicon: Lexicon, letters: str, min_length: int = 1, max_length: int = MAX_WORD_LENGTH
) -> Ids:
    """Ids, commonest first, of the words that folded `letters` make; `?` stands for any letter."""
    ids = lexicon.base.index(SubwordIndex).find(letters, min_length, max_length)
    if lexicon.base is lexicon:
        return ids
    added = [
        lexicon.id_of(word)
        for word in lexicon.added
        if min_length <= len(word) <= min(max_length, len(letters))
        and _shortfall(word, letters) <= letters.count(BLANK)
    ]
    ids = lexicon.from_base[ids]
    return np.sort(np.append(ids[ids >= 0], np.array(added, np.int32)))


class SubwordIndex:
    """Words from short to long, each with a bit mask of its letters and a count for each bit.

    The masks discard nearly every word in one pass, and the counts settle the rest. In an
    alphabet past 32 letters some share a bit, so what is left is then checked letter by letter.
    """

    def __init__(self, lexicon: Lexicon) -> None:
        letters = lexicon.letters
        self.words = lexicon.words
        self.code = letters.code
        self.ids = np.argsort(letters.lengths, kind="stable").astype(np.int32)
        self.lengths = letters.lengths[self.ids]
        self.first_of_length = np.searchsorted(self.lengths, range(MAX_WORD_LENGTH + 2)).tolist()
        self.masks, self.counts = lexicon.prebuilt("subwords", lambda: self._counted(lexicon))

    def _counted(self, lexicon: Lexicon) -> tuple[NDArray[np.uint32], NDArray[np.uint8]]:
        masks = np.zeros(len(lexicon), np.uint32)
        counts = np.zeros((len(lexicon), min(len(self.code), MASK_BITS)), np.uint8)
        for length, block in lexicon.letters.blocks.items():
            span = slice(*self.first_of_length[length : length + 2])
            rows = np.arange(span.start, span.stop) * counts.shape[1]
            for bits in np.ascontiguousarray(block.codes.T) % MASK_BITS:
                masks[span] |= np.uint32(1) << bits
                np.add.at(counts.ravel(), rows + bits, np.uint8(1))
        return masks, counts

    def find(self, letters: str, min_length: int, max_length: int) -> Ids:
        longest = min(max_length, len(letters), MAX_WORD_LENGTH)
        if min_length > longest:
            return self.ids[:0]
        blanks = letters.count(BLANK)
        bits = [self.code[letter] % MASK_BITS for letter in letters if letter in self.code]
        counts = np.bincount(np.array(bits, int), minlength=self.counts.shape[1])
        held = np.minimum(counts, MAX_WORD_LENGTH).astype(np.uint8)
        start = self.first_of_length[max(min_length, 0)]
        masks = self.masks[start : self.first_of_length[longest + 1]]
        lacking = masks & ~np.uint32(sum(1 << bit for bit in set(bits)))
        rows = start + np.flatnonzero(
            np.bitwise_count(lacking) <= blanks if blanks else lacking == 0
        )
        covered = np.minimum(self.counts[rows], held).sum(axis=1, dtype=np.int16)
        ids = np.sort(self.ids[rows[self.lengths[rows] - covered <= blanks]])
        if len(self.code) <= MASK_BITS:
            return ids
        fits = [_shortfall(word, letters) <= blanks for word in self.words.take(ids)]
        return ids[np.array(fits, bool)]


def _shortfall(word: str, letters: str) -> int:
    return sum(max(word.count(letter) - letters.count(letter), 0) for letter in set(word))
