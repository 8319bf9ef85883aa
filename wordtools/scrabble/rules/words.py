"""A list's words as the tiles of a rule set spell them."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.scrabble.rules.codes import Tiles
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, SAMPLE_LENGTH, Rules
from wordtools.scrabble.rules.tiles import as_listed

SAMPLE_WORDS = 20_000  # of each length

Block = tuple[Ids, Tiles]
"""Words with the same number of tiles: their ids, and a row of codes each."""
Spellings = tuple[tuple[str, int], ...]


def spellings(lexicon: Lexicon, rules: Rules) -> Spellings:
    """Each tile that the list's letters can spell, with its code; the longest spelling first."""
    return _spellings(lexicon.letters.alphabet, rules)


@lru_cache(maxsize=32)
def _spellings(letters: str, rules: Rules) -> Spellings:
    tiles = rules.alphabet.letters
    found = [(as_listed(tile.lower()), tiles.index(tile) + 1) for tile in rules.digraphs]
    found = [(spelling, code) for spelling, code in found if set(spelling) <= set(letters)]
    found += [(letter, tiles.find(rules.capitals(letter)) + 1) for letter in letters]
    return tuple(sorted((pair for pair in found if pair[1]), key=lambda pair: -len(pair[0])))


def tiled_words(
    lexicon: Lexicon, rules: Rules, longest: int, most: int | None = None
) -> Iterator[Block]:
    """The words of up to `longest` tiles.

    It leaves out words that no tiles spell. A digraph's letters are always that one tile.
    With `most`, it takes about so many of each length, evenly from common to rare.
    """
    pairs, letter_code = spellings(lexicon, rules), lexicon.letters.code
    codes = np.array([dict(pairs).get(letter, 0) for letter in letter_code], np.uint8)
    digraphs = [([*map(letter_code.get, text)], code) for text, code in pairs if len(text) > 1]
    widest = max((len(letters) for letters, _ in digraphs), default=1)
    for length in range(MIN_WORD_LENGTH, longest * widest + 1):
        ids, letters = lexicon.letters.of_length(length)
        step = len(ids) // most + 1 if most else 1
        ids, letters = ids[::step], letters[::step]
        tiles, starts = codes[letters], np.ones(letters.shape, bool)
        for first in range(length if len(ids) else 0):
            for spelling, code in digraphs:
                if (end := first + len(spelling)) <= length:
                    rows = np.flatnonzero(letters[:, first] == spelling[0])
                    rows = rows[starts[rows, first:end].all(axis=1)]
                    rows = rows[(letters[rows, first:end] == spelling).all(axis=1)]
                    tiles[rows, first:end], starts[rows, first + 1 : end] = code, False
        sizes = starts.sum(axis=1) * tiles.all(axis=1)
        for size in range(MIN_WORD_LENGTH, min(length, longest) + 1):
            if (chosen := sizes == size).any():
                yield ids[chosen], tiles[chosen][starts[chosen]].reshape(-1, size)


def sample_of(lexicon: Lexicon, rules: Rules) -> bytes:
    """What `Rules.sample` holds."""
    return b"".join(
        np.pad(words, ((0, 0), (0, SAMPLE_LENGTH - words.shape[1]))).tobytes()
        for _, words in tiled_words(lexicon, rules, SAMPLE_LENGTH, SAMPLE_WORDS)
    )
