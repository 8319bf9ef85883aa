"""A small network that reads a line of text, for the scores and the bag beside a board.

It gives the chance of each character at every second column, and was trained with connectionist
temporal classification (CTC): a character may last for several columns, and a gap parts two.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordtools.files import DATA
from wordtools.vision.network import Convolution, convolved, load_weights, softmax

WEIGHTS = DATA / "vision" / "line_reader.npz"
HEIGHT, INK_HEIGHT, SIDE_MARGIN = 20, 14, 7
"""In pixels: a strip, the text in it, and the room at each end."""
CHARACTERS = "_ 0123456789abcdefghijklmnopqrstuvwxyz-+:.%/()#"
"""First the gap. Capitals are read as small letters, and any other shape as #."""
LOOK_ALIKES = (("0", "o"), ("1", "l"), ("1", "i"))
"""A digit, and a letter that is no rival to it, being the same shape."""
LAYERS = (
    Convolution(16, (3, 3), (1, 1), (1, 1)),
    Convolution(32, (3, 3), (2, 2), (1, 1)),
    Convolution(48, (3, 3), (2, 1), (1, 1)),
    Convolution(96, (5, 3), (1, 1), (0, 1)),
    Convolution(96, (1, 5), (1, 1), (0, 2)),
)
STRIDE = 2
APART = 4
FAINTEST_INK = 24


class Character(NamedTuple):
    text: str
    column: int
    chance: float


def read_strips(strips: Sequence[np.ndarray]) -> list[list[Character]]:
    """For each grey strip (HEIGHT, any width), its characters from left to right."""
    # One pass over them all, end to end, costs a third of one pass each.
    widths = [-(-strip.shape[1] // STRIDE) for strip in strips]
    starts = np.cumsum([0, *(width + APART for width in widths)]).tolist()
    joined = np.zeros((1, HEIGHT, STRIDE * (starts[-1] + 1)), np.float32)
    for strip, start in zip(strips, starts, strict=False):
        joined[0, :, STRIDE * start : STRIDE * start + strip.shape[1]] = normalised(strip)
    weights = load_weights(WEIGHTS)
    maps = convolved(joined, LAYERS, weights)[0, 0]
    chances = softmax(maps @ weights["output"] + weights["output_bias"])
    return [
        _characters(chances[at : at + width]) for at, width in zip(starts, widths, strict=False)
    ]


def normalised(strip: np.ndarray) -> np.ndarray:
    """Paper becomes 0 and ink 1, whichever of them is the darker."""
    edge = (HEIGHT - INK_HEIGHT) // 2
    around = strip[[1, edge - 1, -edge, -2], SIDE_MARGIN - 2 : 2 - SIDE_MARGIN]
    ink = strip.astype(np.float32) - np.float32(np.median(around))
    text = ink[edge:-edge, SIDE_MARGIN:-SIDE_MARGIN]
    contrast = max(np.abs(text).max(), FAINTEST_INK)
    return np.clip(ink / (contrast if text.mean() > 0 else -contrast), -1.5, 1.5)


def _characters(chances: np.ndarray) -> list[Character]:
    """A character's chance is its share of all that is seen between its two neighbours.

    So it is no lower for being spread over two columns, but is for a rival that was passed over.
    """
    best = chances.argmax(axis=1)
    starts = np.flatnonzero((np.diff(best, prepend=-1) != 0) & (best > 0))
    if not len(starts):
        return []
    sums = np.add.reduceat(chances, [0, *(starts[:-1] + starts[1:] + 1) // 2])
    totals = sums[:, 2:].sum(axis=1).clip(1)
    for digit, letter in LOOK_ALIKES:
        sums[:, CHARACTERS.index(digit)] += sums[:, CHARACTERS.index(letter)]
    shares = sums[np.arange(len(starts)), best[starts]] / totals
    return [
        Character(CHARACTERS[best[start]], STRIDE * start, share)
        for start, share in zip(starts.tolist(), shares.tolist(), strict=True)
    ]
