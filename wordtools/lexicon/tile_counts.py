"""How much a list uses each letter, and a bag of tiles in step with that."""

from collections.abc import Collection, Mapping

import numpy as np

from wordtools.lexicon.lexicon import Lexicon

LETTER_TILES, BLANK_TILES = 98, 2


def letter_uses(lexicon: Lexicon) -> dict[str, int]:
    """Get it with `lexicon.index(letter_uses)`."""
    letters = lexicon.letters
    uses = np.zeros(len(letters.alphabet), np.int64)
    for block in letters.blocks.values():
        for column in block.codes.T:  # one at a time, since each code takes eight bytes here
            uses += np.bincount(column, minlength=len(uses))
    return dict(zip(letters.alphabet, uses.tolist(), strict=True))


def mostly_written_in(lexicon: Lexicon, letters: Collection[str]) -> bool:
    """A list read as English may still be in another script."""
    if set(lexicon.letters.alphabet) <= set(letters):
        return True
    uses = lexicon.index(letter_uses)
    return sum(uses.get(letter, 0) for letter in letters) > sum(uses.values()) / 2


def tile_counts(uses: Mapping[str, int]) -> dict[str, int]:
    """About `LETTER_TILES` in all, and at least one of each."""
    total = sum(uses.values())
    return {letter: max(round(count * LETTER_TILES / total), 1) for letter, count in uses.items()}
