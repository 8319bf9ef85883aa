"""A lexicon's words of one length, hashed by their spelling and by their letters."""

import zlib
from collections.abc import Callable
from typing import Any

import numpy as np

from wordtools.anagram.puzzles.hashing import letter_hashes, mix
from wordtools.lexicon import Lexicon
from wordtools.lexicon.lexicon import Index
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


def by_length(lexicon: Lexicon, build: Callable[[Lexicon, int], Index], length: int) -> Index:
    """`build(lexicon, length)`, made when first wanted and kept as long as the lexicon."""
    built = lexicon.index(_built)
    if (build, length) not in built:
        built[build, length] = build(lexicon, length)
    return built[build, length]


def _built(_: Lexicon) -> dict[object, Any]:
    return {}


def anagrams(lexicon: Lexicon, letters: str) -> Ids:
    """Ids, commonest first, of the words made of exactly these letters."""
    words, rack = by_length(lexicon, WordHashes, len(letters)), letter_hashes(letters).sum()
    span = slice(words.racks.searchsorted(rack), words.racks.searchsorted(rack, "right"))
    return words.ids[words.by_rack[span]]


def decent_anagrams(lexicon: Lexicon, letters: str) -> list[str]:
    ids = anagrams(lexicon, letters)
    return lexicon.words.take(ids[~lexicon.traits.offensive[ids]])


def list_code(lexicon: Lexicon) -> str:
    """A short name for a list's words before any change. An embedded list's is empty."""
    return "" if lexicon.is_embedded else lexicon.base.index(_checksum)


def _checksum(lexicon: Lexicon) -> str:
    return f"{zlib.crc32(lexicon.words.text.encode()):08x}"
