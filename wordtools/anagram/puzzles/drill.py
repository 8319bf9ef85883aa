"""The Scrabble drill's order: racks that make a word, the likeliest to be drawn first."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.anagram.puzzles.caching import cached_per_list
from wordtools.anagram.puzzles.word_index import word_hashes
from wordtools.lexicon import Lexicon, tile_sets
from wordtools.lexicon.letters import Codes
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK

Bag = dict[str, int]


class Drill(NamedTuple):
    ids: Ids
    """The commonest word of each rack."""
    chances: NDArray[np.float64]
    """That a draw from the full bag can spell the rack's words, with blanks or without."""


@cached_per_list(most=16)
def drill(lexicon: Lexicon, length: int) -> Drill:
    words, bag = word_hashes(lexicon, length), bag_for(lexicon)
    rows = words.by_rack[np.unique(words.racks, return_index=True)[1]]
    codes = lexicon.letters.of_length(length).codes[rows]
    ways = _ways_to_draw(codes, lexicon.letters.alphabet, bag)
    order = np.lexsort((rows.astype(float), -ways))
    return Drill(words.ids[rows[order]], ways[order] / float(math.comb(sum(bag.values()), length)))


def _ways_to_draw(codes: Codes, alphabet: str, bag: Bag) -> NDArray[np.float64]:
    """For each row of letter codes, how many sets of tiles spell it.

    `ways[b]` counts the sets in which blanks stand for b of the letters seen so far.
    """
    blanks, length = bag.get(BLANK, 0), codes.shape[1]
    ways = np.zeros((blanks + 1, len(codes)))
    ways[0] = 1
    for code, letter in enumerate(alphabet):
        rows, needed = np.unique(np.flatnonzero(codes == code) // length, return_counts=True)
        picks = [math.comb(bag.get(letter, 0), count) for count in range(length + 1)]
        choose = np.array([0] * blanks + picks, float)
        before = ways[:, rows]
        for used in range(blanks + 1):
            ways[used, rows] = sum(
                before[used - here] * choose[blanks + needed - here] for here in range(used + 1)
            )
    return np.array([math.comb(blanks, used) for used in range(blanks + 1)], float) @ ways


def bag_for(lexicon: Lexicon) -> Bag:
    """The Scrabble tiles of the list's language, or else tiles in step with its letters' use."""
    official = tile_sets.official_tiles(lexicon.language)
    if official and tile_sets.mostly_written_in(lexicon, official.counts):
        return official.counts
    uses = lexicon.index(tile_sets.letter_uses)
    return {**tile_sets.tile_counts(uses), BLANK: tile_sets.BLANK_TILES}
