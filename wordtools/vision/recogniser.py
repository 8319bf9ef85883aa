"""A small network that names a patch's letter, the number in its corner and its premium label.

`scripts/train_recogniser.py` trains it on rendered open fonts. It sees only brightness, scaled so
that ink is 1 and paper 0, so colours and dark themes make no difference to it.
"""

import numpy as np

from wordtools.files import DATA
from wordtools.vision.network import Convolution, convolved, load_weights, softmax

WEIGHTS = DATA / "vision" / "recogniser.npz"
PATCH = 40
"""The side of a patch, in pixels."""
MARGIN = 1.1
"""A patch is this many cells wide, so that a lattice found a little askew cuts nothing off."""

LETTERS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÅÆØÑÇĄĆĘŁŃÓŚŹŻ", "CH", "LL", "RR", "L·L", "NY", "QU")
NO_LETTER = len(LETTERS)
"""The class of all else: an empty cell, an icon, a label such as DL."""
MAX_NUMBER = 10
NO_NUMBER, HIDDEN_NUMBER, IN_DISC = range(MAX_NUMBER + 1, MAX_NUMBER + 4)
"""Some apps draw a played blank as a letter in a disc."""
PREMIUMS = ".dtqDTQ"
"""No label, then double, triple and quadruple letter, then the same for a word."""
CLASSES = (NO_LETTER + 1, IN_DISC + 1, len(PREMIUMS))

LAYERS = (
    Convolution(16, (5, 5), (2, 2), (2, 2)),
    Convolution(48, (3, 3), (2, 2), (1, 1)),
    Convolution(48, (3, 3), (1, 1), (1, 1)),
    Convolution(96, (3, 3), (2, 2), (1, 1)),
    Convolution(128, (3, 3), (1, 1), (1, 1)),
)
FAINTEST_INK = 24
"""Smaller differences of brightness are noise, and are not stretched to look like ink."""
BARE = 14
INNER, CORE = slice(PATCH // 8, -PATCH // 8), slice(PATCH // 4, -PATCH // 4)
BATCH = 16


def recognise(patches: np.ndarray, grain: float = 0) -> list[np.ndarray]:
    """For grey patches (n, PATCH, PATCH), the chances of the letters, numbers and premiums.

    Marks fainter than `grain`, as a share of the ink, are wiped out first.
    """
    # Half of a board is bare paper, for which one answer does.
    is_inked = np.ptp(patches[:, INNER, INNER], axis=(1, 2)) > BARE
    ink = normalised(np.concatenate([np.zeros_like(patches[:1]), patches[is_inked]]))
    ink = (ink - grain).clip(0) / (1 - grain) if grain else ink
    scores = np.concatenate([_scores(part) for part in np.array_split(ink, len(ink) // BATCH + 1)])
    scores = scores[is_inked.cumsum() * is_inked]
    return [softmax(head) for head in np.split(scores, np.cumsum(CLASSES)[:-1], axis=1)]


def normalised(patches: np.ndarray) -> np.ndarray:
    """Paper becomes 0 and ink 1, whichever of them is the darker."""
    paper = np.median(patches[:, INNER, INNER], axis=(1, 2), keepdims=True)
    ink = patches.astype(np.float32) - paper.astype(np.float32)
    middle = ink[:, CORE, CORE]
    lightest = middle.max(axis=(1, 2), keepdims=True)
    darkest = -middle.min(axis=(1, 2), keepdims=True)
    contrast = np.maximum(np.maximum(lightest, darkest), FAINTEST_INK)
    return np.clip(ink / np.where(lightest > darkest, contrast, -contrast), -1.5, 1.5)


def _scores(patches: np.ndarray) -> np.ndarray:
    weights = load_weights(WEIGHTS)
    maps = convolved(patches, LAYERS, weights)
    pooled = np.concatenate([maps.max(axis=(1, 2)), maps.mean(axis=(1, 2))], axis=1)
    hidden = np.maximum(pooled @ weights["hidden"] + weights["hidden_bias"], 0)
    return hidden @ weights["output"] + weights["output_bias"]
