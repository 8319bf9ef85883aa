"""The words and numbers that are written around a board."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from wordtools.vision.blobs import blobs
from wordtools.vision.line_reader import HEIGHT, INK_HEIGHT, SIDE_MARGIN, normalised, read_strips
from wordtools.vision.picture import Box, Layer, Picture

MIN_HEIGHT = 6
MIN_CONTRAST = 40
MAX_SHAPES, MAX_DOTS = 400, 600
MAX_COLUMNS = 4000
"""The width of all the strips that are read, which bounds the time."""
WIDEST_GAP = 0.75
"""In heights, between two characters of one line."""
DIGIT_LOST = 0.5
"""The most chance that a number has if it shows more shapes than were read."""
SAMPLES = (np.arange(16) + 0.5) / 16 - 0.5


class Word(NamedTuple):
    text: str
    """In small letters."""
    chance: float
    """That of its least likely character."""
    box: Box
    line: str
    """All that was read on its line."""
    paper: np.ndarray
    panel: np.ndarray
    """The colours right behind it, and farther around."""


def find_words(picture: Picture, layers: Sequence[Layer], tallest: float) -> list[Word]:
    """Text up to `tallest` pixels high. What the picture's edge may have cut is left out."""
    found = np.array([line for layer in layers for line in _lines(layer, tallest)]).reshape(-1, 5)
    lines = sorted(_best_cut(picture.grey, found), key=lambda line: line.width / line.height)
    widths = [math.ceil(INK_HEIGHT * line.width / line.height) + 2 * SIDE_MARGIN for line in lines]
    lines = lines[: np.searchsorted(np.cumsum(widths), MAX_COLUMNS)]
    strips = []
    for line, width in zip(lines, widths, strict=False):
        scale = line.height / INK_HEIGHT
        strips.append(picture.part(Box(*line[:2], width * scale, HEIGHT * scale), (width, HEIGHT)))
    papers = picture.colours([_grown(line, 0.2) for line in lines])
    panels = picture.colours([_grown(line, 2.5) for line in lines])

    words = []
    for line, strip, characters, paper, panel in zip(
        lines, strips, read_strips(strips), papers, panels, strict=True
    ):
        whole = "".join(character.text for character in characters).strip()
        runs = [list(run) for gap, run in groupby(characters, lambda c: c.text == " ") if not gap]
        left, top, right, bottom = line.edges()
        for run in runs:
            ends = np.array([run[0].column - 4, run[-1].column + 6]) - SIDE_MARGIN
            reach = (
                -math.inf if run is runs[0] else ends[0],
                math.inf if run is runs[-1] else ends[1],
            )
            start, end = (left + ends * line.height / INK_HEIGHT).tolist()
            start, end = left if run is runs[0] else start, right if run is runs[-1] else end
            text, chance = "".join(c.text for c in run), min(c.chance for c in run)
            if text.isdigit() and _count_digits(strip, *reach) > len(text):
                chance = min(chance, DIGIT_LOST)
            words.append(
                Word(text, chance, Box.between(start, top, end, bottom), whole, paper, panel)
            )
    return words


def _count_digits(strip: np.ndarray, start: float, end: float) -> int:
    """The shapes of a digit's height between two columns, as 115 is easily read as 15."""
    left, top, right, bottom, _ = blobs(normalised(strip) > 0.55).T
    middle = (left + right) / 2 - SIDE_MARGIN
    is_digit = (bottom - top > 0.65 * INK_HEIGHT) & (top > 0) & (bottom < HEIGHT)
    return int((is_digit & (start < middle) & (middle < end)).sum())


def _grown(box: Box, heights: float) -> Box:
    return Box(box.x, box.y, box.width + 2 * heights * box.height, (1 + 2 * heights) * box.height)


def _lines(layer: Layer, tallest: float) -> Iterator[tuple[float, ...]]:
    """The edges of each row of shapes that could be characters, and the layer's level."""
    left, top, right, bottom, area = layer.blobs.T
    width, height = right - left, bottom - top
    likely = (height >= MIN_HEIGHT) & (height <= tallest) & (width < 4 * height)
    likely &= (area > 0.15 * width * height) & (
        (area < 0.8 * width * height) | (width < height / 2)
    )
    shapes = layer.blobs[likely][np.argsort(-height[likely])[:MAX_SHAPES], :4]
    shapes = shapes[np.argsort(shapes[:, 0])]
    left, top, right, bottom = shapes.T
    height = bottom - top
    taller, shorter = np.maximum.outer(height, height), np.minimum.outer(height, height)
    shared = np.minimum.outer(bottom, bottom) - np.maximum.outer(top, top)
    follows = (shared > 0.65 * shorter) & (taller < 1.7 * shorter)
    follows &= np.triu(left - _past_stops(shapes, layer)[:, None] < WIDEST_GAP * taller, 1)
    line_of = np.arange(len(shapes))
    for before, after in np.argwhere(follows):
        line_of[after] = line_of[before]
    for line in np.unique(line_of):
        part = shapes[line_of == line]
        yield *part[:, :2].min(axis=0), *part[:, 2:].max(axis=0), layer.level


def _past_stops(shapes: np.ndarray, layer: Layer) -> np.ndarray:
    """Each shape's right edge, or that of the dot after it, so that 4.9 and 12:30 stay whole."""
    _, top, right, bottom = shapes.T[..., None]
    sizes = (layer.blobs[:, 2:4] - layer.blobs[:, :2]).max(axis=1)
    start, _, end, foot, _ = layer.blobs[(sizes > 1) & (sizes < 16)][:MAX_DOTS].T
    height = bottom - top
    is_stop = (start >= right) & (start - right < 0.6 * height) & (end - start < 0.4 * height)
    is_stop &= np.abs(foot - bottom) <= 0.12 * height
    return np.maximum((end * is_stop).max(axis=1, initial=0), right[:, 0])


def _best_cut(grey: np.ndarray, found: np.ndarray) -> list[Box]:
    """Of the copies of a line, the one whose level lies halfway between its ink and its paper."""
    left, top, right, bottom, level = found.T
    x, y, width, height = (left + right) / 2, (top + bottom) / 2, right - left, bottom - top

    def sampled(rows: np.ndarray) -> np.ndarray:
        columns = (x[:, None] + width[:, None] * SAMPLES).astype(int)
        rows = rows.astype(int).clip(0, grey.shape[0] - 1)
        return grey[rows[:, :, None], columns[:, None]].reshape(
            len(x), rows.shape[1] * len(SAMPLES)
        )

    room = np.maximum(0.12 * height, 1.6)
    around = sampled(np.column_stack([top - room, bottom + room]))
    # A panel's edge may run right above the text or right below it, so the calmer side decides.
    within = sampled(y[:, None] + height[:, None] * SAMPLES)
    sides = around.reshape(len(x), 2, len(SAMPLES)).astype(float)
    papers = np.median(sides, axis=2)
    likeness = (np.abs(within[:, None] - papers[..., None]) < 16).sum(axis=2)
    side = np.arange(len(x)), likeness.argmax(axis=1)
    paper, inside = papers[side], within - papers[side][:, None]
    contrast = np.where(level > paper, inside.max(axis=1), inside.min(axis=1))
    is_text = np.abs(contrast) > MIN_CONTRAST
    is_text &= np.abs(sides - papers[..., None]).mean(axis=(1, 2)) < 0.15 * np.abs(contrast)
    is_text &= np.abs(papers - paper[:, None]).max(axis=1) < 0.75 * np.abs(contrast)
    is_text &= (left > 0.4 * height) & (right < grey.shape[1] - 0.4 * height)
    is_text &= (top > 0) & (bottom < grey.shape[0])
    depth = (level - paper) / np.where(is_text, contrast, 1)
    is_text &= (depth > 0.1) & (depth < 0.9)

    kept: list[Box] = []
    free = is_text.copy()
    # A hole in a digit, or one digit of three, must not take the place of the whole number.
    for index in np.argsort(-width * height * (1 - np.abs(depth - 0.45))):
        if free[index]:
            kept.append(Box(*map(float, (x[index], y[index], width[index], height[index]))))
            is_near = (np.abs(x - x[index]) < width[index] / 2) & (height > 0.55 * height[index])
            free &= ~(is_near & (np.abs(y - y[index]) < height[index] / 2))
    return kept
