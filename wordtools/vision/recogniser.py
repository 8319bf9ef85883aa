"""A small convolutional network that names the capital in a patch, and the number in its corner.

`scripts/train_recogniser.py` trains it on rendered open fonts. It sees only brightness, scaled so
that ink is 1 and paper 0, so colours and dark themes make no difference to it.
"""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wordtools.files import DATA

WEIGHTS = DATA / "vision" / "recogniser.npz"
PATCH = 40
"""The side of a patch, in pixels."""
MARGIN = 1.1
"""A patch is this many cells wide, so that a lattice found a little askew cuts nothing off."""

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ"
NO_LETTER = len(LETTERS)
"""The class of all else: an empty cell, an icon, a label such as DL."""
MAX_NUMBER = 10
NO_NUMBER, HIDDEN_NUMBER = MAX_NUMBER + 1, MAX_NUMBER + 2

CONVOLUTIONS = ((16, 5, 2), (32, 3, 2), (64, 3, 2), (96, 3, 1))
"""Each layer's channels, kernel size and stride."""
FAINTEST_INK = 24
"""Smaller differences of brightness are noise, and are not stretched to look like ink."""
INNER, CORE = slice(PATCH // 8, -PATCH // 8), slice(PATCH // 4, -PATCH // 4)
SURE = 0.8
BATCH = 64


def recognise(patches: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For grey patches (n, PATCH, PATCH), the chance of each letter class and each number class."""
    ink = normalised(patches)
    letters, numbers = _chances(ink)
    # A dark badge beside a white letter is taken for the ink. So look again without it.
    opposite = -ink[:, CORE, CORE].min(axis=(1, 2))
    both = np.flatnonzero((opposite > 0.4) & (letters[:, :NO_LETTER].max(axis=1) < SURE))
    if len(both):
        again = _chances(np.clip(-ink[both] / opposite[both, None, None], 0, 1.5))
        better = again[0][:, :NO_LETTER].max(axis=1) >= SURE
        letters[both[better]], numbers[both[better]] = again[0][better], again[1][better]
    return letters, numbers


def _chances(ink: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scores = np.concatenate([_scores(part) for part in np.array_split(ink, len(ink) // BATCH + 1)])
    return _softmax(scores[:, : NO_LETTER + 1]), _softmax(scores[:, NO_LETTER + 1 :])


def normalised(patches: np.ndarray) -> np.ndarray:
    """Paper becomes 0 and ink 1, whichever of them is the darker."""
    paper = np.median(patches[:, INNER, INNER], axis=(1, 2), keepdims=True)
    ink = patches.astype(np.float32) - paper.astype(np.float32)
    middle = ink[:, CORE, CORE]
    lightest = middle.max(axis=(1, 2), keepdims=True)
    darkest = -middle.min(axis=(1, 2), keepdims=True)
    contrast = np.maximum(np.maximum(lightest, darkest), FAINTEST_INK)
    return np.clip(ink / np.where(lightest > darkest, contrast, -contrast), -1.5, 1.5)


@cache
def _weights() -> dict[str, np.ndarray]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def _scores(patches: np.ndarray) -> np.ndarray:
    weights, maps = _weights(), patches[..., None]
    for layer, (_, size, stride) in enumerate(CONVOLUTIONS):
        pad = (size // 2, size // 2)
        padded = np.pad(maps, ((0, 0), pad, pad, (0, 0)))
        windows = sliding_window_view(padded, (size, size), axis=(1, 2))[:, ::stride, ::stride]
        # With channels last, the copy that tensordot makes reads memory in order.
        maps = np.tensordot(np.moveaxis(windows, 3, 5), weights[f"kernel{layer}"], axes=3)
        maps = np.maximum(maps + weights[f"bias{layer}"], 0)
    pooled = np.concatenate([maps.max(axis=(1, 2)), maps.mean(axis=(1, 2))], axis=1)
    hidden = np.maximum(pooled @ weights["hidden"] + weights["hidden_bias"], 0)
    return hidden @ weights["output"] + weights["output_bias"]


def _softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)
