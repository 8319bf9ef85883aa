from itertools import product

import numpy as np
import pytest

from wordtools.vision.blobs import blobs


def flood_filled(mask):
    left_to_fill = {(int(y), int(x)) for y, x in np.argwhere(mask)}
    while left_to_fill:
        blob = [left_to_fill.pop()]
        for y, x in blob:
            around = set(product((y - 1, y, y + 1), (x - 1, x, x + 1))) & left_to_fill
            left_to_fill -= around
            blob += around
        ys, xs = zip(*blob, strict=True)
        yield [min(xs), min(ys), max(xs) + 1, max(ys) + 1, len(blob)]


@pytest.mark.parametrize("density", [0, 0.1, 0.3, 0.4, 0.5, 0.7, 1])
def test_blobs_are_those_of_a_flood_fill(density):
    rng = np.random.default_rng(0)
    for _ in range(20):
        mask = rng.random(rng.integers(1, 40, 2)) < density
        assert sorted(blobs(mask).tolist()) == sorted(flood_filled(mask))
