"""A kernel that measures how well each guess splits some answers, looking one guess ahead."""

import numpy as np
from numpy.typing import NDArray

from wordtools.background.kernel import kernel
from wordtools.wordle.rules.patterns import Patterns


@kernel
def measure_splits(table: Patterns, chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """Two rows, with a column for each guess: the entropy of its colours in bits, and the chance
    that the likeliest word left after them is the answer. Answers come likeliest first.

    A guess that splits four equal answers 2 | 1 | 1 gives 1.5 bits and 3/4.
    """
    measures = np.zeros((2, table.shape[1]))
    part_chances = np.zeros(1 << 16)
    shown = np.empty(len(chances), np.uint16)
    for guess in range(table.shape[1]):
        parts, bits, likeliest = 0, 0.0, 0.0
        for answer in range(len(chances)):
            pattern = table[answer, guess]
            if part_chances[pattern] == 0:
                shown[parts] = pattern
                parts += 1
                likeliest += chances[answer]
            part_chances[pattern] += chances[answer]
        for part in range(parts):
            chance = part_chances[shown[part]]
            bits -= chance * np.log2(chance)
            part_chances[shown[part]] = 0
        measures[0, guess], measures[1, guess] = bits, likeliest
    return measures
