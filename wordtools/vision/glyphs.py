"""The capitals that stand alone in a picture, wherever they are."""

from collections.abc import Sequence

import numpy as np

from wordtools.vision.cells import LETTER_HEIGHT, Cell, read_cells, square
from wordtools.vision.picture import Box, Layer, Picture

MIN_HEIGHT = 8
MIN_CONTRAST = 35
JPEG_NOISE = 10
"""At a threshold this near the paper, a letter merges with the ripples around it."""
MAX_SHAPES = 600
"""A whole Octordle has 520 letters."""
CLEARANCE = 0.25
"""The room around a letter, in heights, that must be mostly paper. Letters in words lack it."""
SAMPLES = (np.arange(12) + 0.5) / 12


def find_glyphs(
    picture: Picture, layers: Sequence[Layer], shortest: float = MIN_HEIGHT
) -> list[Cell]:
    """The tallest first."""
    shapes = np.concatenate([_letter_shapes(picture.grey, layer, shortest) for layer in layers])
    boxes = [
        square(complex(shape.x, shape.y), shape.height / LETTER_HEIGHT)
        for shape in _distinct(shapes)
    ]
    return _clearest([cell for cell in read_cells(picture, boxes) if cell.clarity > 0.5])


def _clearest(cells: list[Cell]) -> list[Cell]:
    """A letter's shadow, or the hole in an O, looks like a second letter in the same spot."""
    cells = sorted(cells, key=lambda cell: (-min(cell.clarity, 0.9), -cell.box.height))
    centres, sizes = np.array([c.centre for c in cells]), np.array([c.box.height for c in cells])
    larger, smaller = np.maximum.outer(sizes, sizes), np.minimum.outer(sizes, sizes)
    overlaps = (larger < 1.7 * smaller) & (np.abs(centres[:, None] - centres) < 0.35 * larger)
    kept = np.zeros(len(cells), bool)
    for index, others in enumerate(overlaps):
        kept[index] = not (others & kept).any()
    return sorted((cells[index] for index in np.flatnonzero(kept)), key=lambda c: -c.box.height)


def _letter_shapes(grey: np.ndarray, layer: Layer, shortest: float) -> np.ndarray:
    """A row for each, as in `Box`."""
    left, top, right, bottom, area = layer.blobs.T
    width, height = right - left, bottom - top
    fill = area / (width * height)
    likely = (height >= max(shortest, MIN_HEIGHT)) & (height < 0.7 * min(grey.shape))
    likely &= (width > 0.07 * height) & (width < 1.7 * height)
    likely &= (fill > 0.15) & ((fill < 0.85) | (width < 0.45 * height))  # only an I is solid
    likely &= (left > 0) & (top > 0) & (right < grey.shape[1]) & (bottom < grey.shape[0])
    shapes = np.column_stack([(left + right) / 2, (top + bottom) / 2, width, height])[likely]
    shapes = shapes[np.argsort(-shapes[:, 3])[:MAX_SHAPES]]
    return shapes[_stand_out(grey, layer, shapes)] if len(shapes) else shapes


def _stand_out(grey: np.ndarray, layer: Layer, shapes: np.ndarray) -> np.ndarray:
    """Whether each shape has clear paper beside it, and differs well from that paper."""
    x, y, width, height = shapes.T[..., None]
    rows = (y + height * (SAMPLES - 0.5)).astype(int)[:, :, None]
    within = (x + width * (SAMPLES - 0.5)).astype(int)[:, None]
    away = width / 2 + CLEARANCE * height * SAMPLES[1::2]
    beside = np.hstack([x - away, x + away]).astype(int).clip(0, grey.shape[1] - 1)[:, None]
    paper, is_ink = np.median(grey[rows, beside], axis=(1, 2)), layer.mask[rows, within]
    ink = (grey[rows, within] * is_ink).sum(axis=(1, 2)) / is_ink.sum(axis=(1, 2)).clip(1)
    is_clear = layer.mask[rows, beside].mean(axis=(1, 2)) <= 0.12
    return is_clear & (abs(ink - paper) > MIN_CONTRAST) & (abs(paper - layer.level) > JPEG_NOISE)


def _distinct(shapes: np.ndarray) -> list[Box]:
    """A letter is found at several thresholds, a little fatter at each. Keep one."""
    boxes = shapes[np.argsort(-shapes[:, 3], kind="stable")].T.copy()
    kept: list[Box] = []
    while boxes.size and len(kept) < MAX_SHAPES:
        same = np.abs(boxes - boxes[:, :1]).max(axis=0) <= max(0.15 * boxes[3, 0], 2)
        kept.append(Box(*boxes[:, same][:, same.sum() // 2].tolist()))
        boxes = boxes[:, ~same]
    return kept
