"""A lexicon's words of one length, hashed by their spelling and by their letters."""

import zlib

import numpy as np

from wordtools.anagram.puzzles.hashing import letter_hashes, mix
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids


class WordHashes:
    """Hashes come from Unicode and not from letter codes, so no word's depends on another word."""

    def __init__(self, lexicon: Lexicon, length: int) -> None:
        self.ids, codes = lexicon.letters.of_length(length)
        of_letter = letter_hashes(lexicon.letters.alphabet)
        self.spellings = np.zeros(len(self.ids), np.uint64)
        racks = np.zeros(len(self.ids), np.uint64)
        for column in codes.T:
            self.spellings = mix(self.spellings + of_letter[column])
            racks += of_letter[column]
        # A sum ignores order, so sorting by it puts anagrams side by side, the commonest first.
        self.by_rack = np.argsort(racks, kind="stable").astype(np.int32)
        self.racks = racks[self.by_rack]


def _hashes_by_length(_: Lexicon) -> dict[int, WordHashes]:
    return {}


def word_hashes(lexicon: Lexicon, length: int) -> WordHashes:
    built = lexicon.index(_hashes_by_length)
    if length not in built:
        built[length] = WordHashes(lexicon, length)
    return built[length]


def anagrams(lexicon: Lexicon, letters: str) -> Ids:
    """Ids, commonest first, of the words made of exactly these letters."""
    words, rack = word_hashes(lexicon, len(letters)), letter_hashes(letters).sum()
    span = slice(words.racks.searchsorted(rack), words.racks.searchsorted(rack, "right"))
    return words.ids[words.by_rack[span]]


def list_code(lexicon: Lexicon) -> str:
    """A short name for a list's contents. The embedded list's is empty, in every release."""
    return "" if lexicon.is_embedded else lexicon.index(_checksum)


def _checksum(lexicon: Lexicon) -> str:
    return f"{zlib.crc32(lexicon.words.text.encode()):08x}"
