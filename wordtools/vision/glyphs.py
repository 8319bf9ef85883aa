"""The capitals that stand alone in a picture, wherever they are."""

import numpy as np

from wordtools.vision.blobs import blobs
from wordtools.vision.cells import LETTER_HEIGHT, Cell, read_cells, square
from wordtools.vision.picture import Box, Picture

THRESHOLDS = (45, 85, 125, 165, 200, 230)
"""One of them lies between any ink and paper that a player could tell apart."""
MIN_HEIGHT = 8
MIN_CONTRAST = 35
JPEG_NOISE = 10
"""At a threshold this near the paper, a letter merges with the ripples around it."""
MAX_SHAPES = 300
CLEARANCE = 0.25
"""The room around a letter, in heights, that must be mostly paper. Letters in words lack it."""


def find_glyphs(picture: Picture, *, outside: Box | None = None) -> list[Cell]:
    """The tallest first."""
    shapes = [
        shape
        for level in THRESHOLDS
        for mask in (picture.grey < level, picture.grey >= level)
        for shape in _letter_shapes(mask, outside)
        if _stands_out(picture.grey, mask, level, shape)
    ]
    boxes = [
        square(complex(shape.x, shape.y), shape.height / LETTER_HEIGHT)
        for shape in _distinct(shapes)
    ]
    return _clearest([cell for cell in read_cells(picture, boxes) if cell.clarity > 0.5])


def _clearest(cells: list[Cell]) -> list[Cell]:
    """A letter's shadow, or the hole in an O, looks like a second letter in the same spot."""
    kept: list[Cell] = []
    for cell in sorted(cells, key=lambda cell: (-min(cell.clarity, 0.9), -cell.box.height)):
        if not any(_overlap(cell, other) for other in kept):
            kept.append(cell)
    return sorted(kept, key=lambda cell: -cell.box.height)


def _overlap(one: Cell, other: Cell) -> bool:
    smaller, larger = sorted((one.box.height, other.box.height))
    return larger < 1.7 * smaller and abs(one.centre - other.centre) < 0.35 * larger


def _letter_shapes(mask: np.ndarray, outside: Box | None) -> list[Box]:
    found = blobs(mask)
    left, top, right, bottom, area = found.T
    width, height = right - left, bottom - top
    fill = area / (width * height)
    likely = (height >= MIN_HEIGHT) & (height < 0.6 * min(mask.shape))
    likely &= (width > 0.07 * height) & (width < 1.7 * height)
    likely &= (fill > 0.15) & ((fill < 0.85) | (width < 0.45 * height))  # only an I is solid
    if outside:
        x0, y0, x1, y1 = outside.edges()
        likely &= (right < x0) | (left > x1) | (bottom < y0) | (top > y1)
    tallest = found[likely][np.argsort(-height[likely])[:MAX_SHAPES]].tolist()
    return [Box((x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0) for x0, y0, x1, y1, _ in tallest]


def _stands_out(grey: np.ndarray, mask: np.ndarray, level: int, shape: Box) -> bool:
    left, top, right, bottom = map(int, shape.edges())
    if min(left, top, mask.shape[1] - right, mask.shape[0] - bottom) < 1:
        return False
    room = round(CLEARANCE * shape.height)
    rows, wider = slice(top, bottom), slice(max(left - room, 0), right + room)
    ink = mask[rows, left:right]
    beside = np.count_nonzero(mask[rows, wider]) - np.count_nonzero(ink)
    if beside > 0.12 * 2 * room * shape.height:
        return False
    paper = np.median(grey[rows, wider][~mask[rows, wider]])
    contrast = abs(grey[rows, left:right][ink].mean() - paper)
    return contrast > MIN_CONTRAST and abs(paper - level) > JPEG_NOISE


def _distinct(shapes: list[Box]) -> list[Box]:
    """A letter is found at several thresholds, a little fatter at each. Keep one."""
    boxes = np.array(sorted(shapes, key=lambda shape: -shape.height))
    kept: list[Box] = []
    while len(boxes) and len(kept) < MAX_SHAPES:
        same = np.abs(boxes - boxes[0]).max(axis=1) <= max(0.15 * boxes[0, 3], 2)
        kept.append(Box(*np.median(boxes[same], axis=0).tolist()))
        boxes = boxes[~same]
    return kept
