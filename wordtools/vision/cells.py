"""What is read at one spot of a picture."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordtools.vision.picture import Box, Picture
from wordtools.vision.recogniser import LETTERS, NO_LETTER, NO_NUMBER, recognise

LETTER_HEIGHT = 0.56
"""The share of a cell that a loose letter is given, as most tiles give theirs."""
INNER = 0.8


@dataclass(frozen=True, eq=False)
class Cell:
    box: Box
    letters: np.ndarray
    """The chance of each of `LETTERS`, and last of `NO_LETTER`."""
    numbers: np.ndarray
    """The chance of each number in the corner, then of `NO_NUMBER` and `HIDDEN_NUMBER`."""
    colour: np.ndarray

    @property
    def letter(self) -> str:
        """The likeliest, or "" if there is likelier none."""
        return LETTERS[self.letters[:NO_LETTER].argmax()] if self.confidence > 0.5 else ""

    @property
    def confidence(self) -> float:
        """The chance that there is a letter at all."""
        return 1 - float(self.letters[NO_LETTER])

    @property
    def clarity(self) -> float:
        """The chance of the likeliest letter."""
        return float(self.letters[:NO_LETTER].max())

    @property
    def has_number(self) -> bool:
        return self.numbers[NO_NUMBER] < 0.5

    @property
    def centre(self) -> complex:
        """As a complex number, which a multiplication turns."""
        return complex(self.box.x, self.box.y)


def read_cells(picture: Picture, boxes: Sequence[Box]) -> list[Cell]:
    if not boxes:
        return []
    letters, numbers = recognise(np.stack([picture.patch(box) for box in boxes]))
    colours = [picture.colour(box.scaled(INNER)) for box in boxes]
    return list(map(Cell, boxes, letters, numbers, colours))


def square(centre: complex, side: float) -> Box:
    return Box(centre.real, centre.imag, side, side)


def colour_gap(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The largest difference in red, green or blue, from 0 to 255."""
    return np.abs(np.subtract(one, other, dtype=np.float32)).max(axis=-1)
