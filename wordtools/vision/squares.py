"""Shapes that could be a game's squares, seen straight or at an angle, and their runs."""

from collections.abc import Sequence

import numpy as np

from wordtools.vision.blobs import blobs
from wordtools.vision.cells import Cell, colour_gap, read_cells, square
from wordtools.vision.picture import Box, Layer, Picture

EDGES = (7, 14, 28)
"""Changes of colour that may be the faintest edge of a square, in clean and in noisy pictures."""
MIN_SIDE = 9
MAX_SHAPES = 2500
MIN_SLOTS = 5
WAYS = np.array([1, -1, 1j, -1j])


def find_squares(picture: Picture, layers: Sequence[Layer]) -> np.ndarray:
    """A row for each compact shape: x, y, width, height and area. Most are there several times."""
    change = np.maximum(*picture.changes)
    found = [blobs(change < edge) for edge in EDGES] + [layer.blobs for layer in layers]
    left, top, right, bottom, area = np.concatenate(found).T
    width, height = right - left, bottom - top
    shorter, longer = np.minimum(width, height), np.maximum(width, height)
    likely = (shorter >= MIN_SIDE) & (longer < 2.2 * shorter) & (area > 0.42 * width * height)
    likely &= longer < max(picture.grey.shape) / 7
    shapes = np.column_stack([(left + right) / 2, (top + bottom) / 2, width, height, area])[likely]
    return shapes[np.argsort(-shapes[:, 4])[:MAX_SHAPES]]


def find_slots(picture: Picture, shapes: np.ndarray, wheel: Box) -> list[list[Cell]]:
    """The runs of equal squares outside the wheel, across and then down, each as its cells."""
    x, y, width, height, area = shapes.T
    outside = (abs(x - wheel.x) > wheel.width / 2) | (abs(y - wheel.y) > wheel.height / 2)
    upright = outside & (abs(width - height) <= 0.08 * height + 1) & (area > 0.55 * width * height)
    centres, sides = (x + 1j * y)[upright], ((width + height) / 2)[upright]
    if len(sides) < MIN_SLOTS:
        return []
    alike = np.abs(sides[:, None] - sides) <= 0.06 * sides[:, None] + 2
    usual = (alike.sum(axis=1) * sides).argmax()
    side, centres = float(np.median(sides[alike[usual]])), centres[alike[usual]]
    centres = centres[~np.tril(np.abs(centres[:, None] - centres) < side / 2, -1).any(axis=1)]
    steps = centres - centres[:, None]
    beside = steps.real[(abs(steps.imag) < 0.1 * side) & (abs(steps.real / side - 1.2) < 0.25)]
    if len(beside) < 2:
        return []
    pitch = float(np.median(beside))
    centres = _with_missed(picture, _without_holes(picture, centres, pitch), pitch)
    cells = read_cells(picture, [square(centre, pitch) for centre in centres], with_care=True)
    return [
        [cells[index] for index in run] for way in (1, 1j) for run in _runs(centres, pitch * way)
    ]


def _without_holes(picture: Picture, centres: np.ndarray, pitch: float) -> np.ndarray:
    """A gap that four squares enclose has their shape, but the colour of the backdrop."""
    around = centres[:, None] + pitch * WAYS
    is_taken = np.abs(around[..., None] - centres).min(axis=2) < pitch / 2
    is_enclosed = is_taken.all(axis=1)
    own, backdrop = (
        picture.colours([square(spot, 0.7 * pitch) for spot in spots])
        for spots in (centres, around[~is_taken])
    )
    to_squares, to_backdrop = (
        colour_gap(own[:, None], others).min(axis=1, initial=255)
        for others in (own[~is_enclosed], backdrop)
    )
    return centres[~(is_enclosed & (to_backdrop < to_squares))]


def _with_missed(picture: Picture, centres: np.ndarray, pitch: float) -> np.ndarray:
    """Add the neighbours that look like those found, as a letter can cut a square in two."""
    rim = pitch * 0.37 * np.array([-0.6 - 1j, 0.6 - 1j, -0.6 + 1j, 0.6 + 1j, -1, 1])

    def rims(spots: np.ndarray) -> np.ndarray:
        boxes = [square(spot, 1) for spot in (spots[:, None] + rim).ravel()]
        return picture.colours(boxes).reshape(len(spots), -1)

    known = rims(centres)
    for _ in range(3):
        spots = (centres[:, None] + pitch * WAYS).ravel()
        spots = spots[np.abs(spots[:, None] - centres).min(axis=1) > 0.8 * pitch]
        spots = spots[~np.tril(np.abs(spots[:, None] - spots) < pitch / 2, -1).any(axis=1)]
        if not len(spots):
            break
        matches = np.abs(rims(spots)[:, None] - known).mean(axis=2).min(axis=1) < 4
        centres = np.concatenate([centres, spots[matches]])
    return centres


def _runs(centres: np.ndarray, step: complex) -> list[list[int]]:
    is_next = np.abs(centres - centres[:, None] - step) < 0.12 * abs(step)
    following = {int(one): int(other) for one, other in np.argwhere(is_next)}
    runs = [[start] for start in following if start not in following.values()]
    for run in runs:
        while run[-1] in following:
            run.append(following[run[-1]])
    return sorted(
        runs, key=lambda run: (round(centres[run[0]].imag / abs(step)), centres[run[0]].real)
    )
