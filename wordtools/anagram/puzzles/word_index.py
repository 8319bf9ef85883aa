"""A lexicon's words of one length, hashed by their spelling and by their letters."""

from collections.abc import Iterable
from itertools import compress, groupby

import numpy as np

from wordtools.anagram.puzzles.caching import cached_per_list
from wordtools.anagram.puzzles.hashing import letter_hashes, mix, rack_hash
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import MAX_WORD_LENGTH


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


@cached_per_list(MAX_WORD_LENGTH)
def word_hashes(lexicon: Lexicon, length: int) -> WordHashes:
    return WordHashes(lexicon, length)


def anagrams(lexicon: Lexicon, letters: str) -> Ids:
    """Ids, commonest first, of the words made of exactly these letters."""
    if lexicon is not lexicon.base:  # each visitor has their own, so it is not worth hashing
        kept = lexicon.from_base[anagrams(lexicon.base, letters)]
        added = [lexicon.id_of(word) for word in lexicon.added if sorted(word) == sorted(letters)]
        return np.sort(np.array([*kept[kept >= 0], *added], np.int32))
    words, rack = word_hashes(lexicon, len(letters)), rack_hash(letters)
    span = slice(words.racks.searchsorted(rack), words.racks.searchsorted(rack, "right"))
    return words.ids[words.by_rack[span]]


def with_anagrams(lexicon: Lexicon, racks: Iterable[str]) -> set[str]:
    """Those racks that make a word, or did until it was struck out. Quick for thousands."""
    added = np.fromiter(map(rack_hash, lexicon.added), np.uint64)
    found: set[str] = set()
    for length, group in groupby(sorted(racks, key=len), len):
        alike, known = list(group), word_hashes(lexicon.base, length).racks
        hashes = np.fromiter(map(rack_hash, alike), np.uint64)
        has_word = known.searchsorted(hashes) < known.searchsorted(hashes, "right")
        found.update(compress(alike, has_word | np.isin(hashes, added)))
    return found


def decent_anagrams(lexicon: Lexicon, letters: str) -> list[str]:
    ids = anagrams(lexicon, letters)
    return [lexicon.words[i] for i in ids.tolist() if not lexicon.traits.offensive[i]]


def list_code(lexicon: Lexicon) -> str:
    """A short name for a list's words before any change. The English embedded lists' is empty."""
    if lexicon.is_embedded:
        return "" if lexicon.region else lexicon.identity
    return lexicon.base.checksum


def in_edition(lexicon: Lexicon, edition: int | None) -> Lexicon:
    """The list, with its changes, in an edition of the dictionary. Raises `Mistake`."""
    return lexicon.as_of(edition) if edition else lexicon
