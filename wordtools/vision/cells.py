"""What is read at one spot of a picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordtools.vision.picture import Box, Picture
from wordtools.vision.recogniser import (
    CORE,
    HIDDEN_NUMBER,
    LETTERS,
    NO_LETTER,
    NO_NUMBER,
    recognise,
)

LETTER_HEIGHT = 0.56
"""The share of a cell that a loose letter is given, as most tiles give theirs."""
INNER = 0.8
SURE = 0.97
NUDGES = (0.05, -0.05, 0.05j, -0.05j)
"""In cells, the ways that a box is moved for a second look."""


@dataclass(frozen=True, eq=False)
class Cell:
    box: Box
    letters: np.ndarray
    """The chance of each of `LETTERS`, and last of `NO_LETTER`."""
    numbers: np.ndarray
    """The chance of each number in the corner, then of `NO_NUMBER`, `HIDDEN_NUMBER`, `IN_DISC`."""
    premiums: np.ndarray
    """The chance that it is labelled as each of `PREMIUMS`."""
    colour: np.ndarray
    has_light_ink: bool

    @cached_property
    def letter(self) -> str:
        """The likeliest, or "" if there is likelier none."""
        return LETTERS[self.letters[:NO_LETTER].argmax()] if self.confidence > 0.5 else ""

    @property
    def confidence(self) -> float:
        """The chance that there is a letter at all."""
        return 1 - float(self.letters[NO_LETTER])

    @cached_property
    def clarity(self) -> float:
        """The chance of the likeliest letter."""
        return float(self.letters[:NO_LETTER].max())

    @property
    def has_number(self) -> bool:
        return self.numbers[:NO_NUMBER].sum() + self.numbers[HIDDEN_NUMBER] > 0.5

    @property
    def centre(self) -> complex:
        """As a complex number, which a multiplication turns."""
        return complex(self.box.x, self.box.y)


def read_cells(
    picture: Picture, boxes: Sequence[Box], *, with_care: bool = False, grain: float = 0
) -> list[Cell]:
    """`with_care`, an unclear cell gets the mean of several looks, each from a little aside."""
    if not boxes:
        return []
    patches = np.stack([picture.patch(box) for box in boxes])
    heads = recognise(patches, grain)
    unclear = np.flatnonzero(heads[0].max(axis=1) < SURE).tolist()
    if with_care and 0 < len(unclear) < max(len(boxes) / 4, 10):
        nudged = [picture.patch(_moved(boxes[index], by)) for index in unclear for by in NUDGES]
        for head, again in zip(heads, recognise(np.stack(nudged), grain), strict=True):
            looks = again.reshape(len(unclear), len(NUDGES), -1).sum(axis=1)
            head[unclear] = (2 * head[unclear] + looks) / (2 + len(NUDGES))
    colours = picture.colours([box.scaled(INNER) for box in boxes])
    is_light = patches[:, CORE, CORE].mean(axis=(1, 2)) > colours @ (0.299, 0.587, 0.114)
    return list(map(Cell, boxes, *heads, colours, is_light.tolist()))


def _moved(box: Box, by: complex) -> Box:
    return box._replace(x=box.x + by.real * box.width, y=box.y + by.imag * box.height)


def square(centre: complex, side: float) -> Box:
    return Box(centre.real, centre.imag, side, side)


def colour_gap(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The largest difference in red, green or blue, from 0 to 255."""
    return np.abs(np.subtract(one, other, dtype=np.float32)).max(axis=-1)
