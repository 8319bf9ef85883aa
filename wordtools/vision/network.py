"""The arithmetic of the two small convolutional networks, in NumPy."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


class Convolution(NamedTuple):
    """Each pair is down, then across."""

    channels: int
    size: tuple[int, int]
    stride: tuple[int, int]
    padding: tuple[int, int]


@cache
def load_weights(path: Path) -> dict[str, np.ndarray]:
    with np.load(path) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}


def convolved(
    images: np.ndarray, layers: Sequence[Convolution], weights: dict[str, np.ndarray]
) -> np.ndarray:
    """From images (n, height, width) to the last layer's maps (n, height, width, channels)."""
    maps = images[..., None]
    for index, (_, size, (down, across), (above, beside)) in enumerate(layers):
        count, height, width, depth = maps.shape
        padded = np.zeros((count, height + 2 * above, width + 2 * beside, depth), np.float32)
        padded[:, above : above + height, beside : beside + width] = maps
        windows = sliding_window_view(padded, size, axis=(1, 2))[:, ::down, ::across]
        # With channels last, the copy that tensordot makes reads memory in order.
        maps = np.tensordot(np.moveaxis(windows, 3, 5), weights[f"kernel{index}"], axes=3)
        maps += weights[f"bias{index}"]
        np.maximum(maps, 0, out=maps)
    return maps


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
