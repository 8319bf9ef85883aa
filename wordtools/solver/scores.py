"""What words are worth in tiles, for sorting by score."""

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK
from wordtools.solver.blocks import spellings

# English tiles. Any other letter is worth 1.
LETTERS_BY_VALUE = {2: "dg", 3: "bcmp", 4: "fhvwy", 5: "k", 8: "jx", 10: "qz"}
VALUES = {letter: value for value, letters in LETTERS_BY_VALUE.items() for letter in letters}


def scores(lexicon: Lexicon, ids: Ids, letters: str) -> NDArray[np.int16]:
    """The sum of each word's tiles. Those that blanks in `letters` stand for are worth nothing."""
    if BLANK not in letters:
        return lexicon.index(_face_values)[ids]
    code = lexicon.letters.code
    totals = np.zeros(len(ids), np.int16)
    for places, words in spellings(lexicon, ids):
        for letter in code.keys() & set(letters):
            used = np.minimum((words == code[letter]).sum(axis=1), letters.count(letter))
            totals[places] += used * VALUES.get(letter, 1)
    return totals


def _face_values(lexicon: Lexicon) -> NDArray[np.int16]:
    values = np.array([VALUES.get(letter, 1) for letter in lexicon.letters.alphabet], np.uint8)
    totals = np.zeros(len(lexicon), np.int16)
    for ids, words in lexicon.letters.blocks.values():
        totals[ids] = values[words].sum(axis=1)
    return totals
