"""What words are worth in tiles, for sorting by score."""

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK
from wordtools.lexicon.tile_sets import official_tiles
from wordtools.solver.blocks import spellings


def scores(lexicon: Lexicon, ids: Ids, letters: str) -> NDArray[np.int16]:
    """The sum of each word's tiles. Those that blanks in `letters` stand for are worth nothing."""
    if BLANK not in letters:
        return lexicon.index_by_id(_face_values)[ids]
    code, values = lexicon.letters.code, lexicon.index_by_id(_tile_values)
    totals = np.zeros(len(ids), np.int16)
    for places, words in spellings(lexicon, ids):
        for letter in code.keys() & set(letters):
            used = np.minimum((words == code[letter]).sum(axis=1), letters.count(letter))
            totals[places] += used * values[code[letter]]
    return totals


def _face_values(lexicon: Lexicon) -> NDArray[np.int16]:
    values = lexicon.index_by_id(_tile_values)
    totals = np.zeros(len(lexicon), np.int16)
    for ids, words in lexicon.letters.blocks.values():
        totals[ids] = values[words].sum(axis=1)
    return totals


def _tile_values(lexicon: Lexicon) -> NDArray[np.uint8]:
    """By letter code, from the language's Scrabble set or else the English one. Others score 1."""
    tiles = official_tiles(lexicon.language) or official_tiles("en")
    assert tiles
    return np.array([tiles.values.get(letter, 1) for letter in lexicon.letters.alphabet], np.uint8)
