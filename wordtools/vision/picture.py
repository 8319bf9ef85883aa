"""A picture, and the patches, colours and blobs that are read from it."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from PIL import Image

from wordtools.vision.blobs import blobs
from wordtools.vision.recogniser import MARGIN, PATCH

SEARCH_PIXELS = 1_000_000
"""Shapes are sought in a copy of this size, and then read from the detailed one."""
THRESHOLDS = (45, 85, 125, 165, 200, 230)
"""One of them lies between any ink and paper that a player could tell apart."""
SAMPLES = (np.arange(13) - 6) / 13


class Box(NamedTuple):
    """A centre and a size, in pixels of `Picture.pixels`."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)

    def scaled(self, factor: float) -> "Box":
        return Box(self.x, self.y, self.width * factor, self.height * factor)

    def edges(self, zoom: float = 1) -> tuple[float, float, float, float]:
        x, y, width, height = (length * zoom for length in self)
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2

    def holds(self, other: "Box") -> bool:
        """Whether the other's centre is inside."""
        return abs(other.x - self.x) < self.width / 2 and abs(other.y - self.y) < self.height / 2


class Layer(NamedTuple):
    """What is darker than a level, or what is not."""

    level: int
    mask: np.ndarray
    blobs: np.ndarray


class Picture:
    def __init__(self, image: Image.Image) -> None:
        self.image, self._detail = image, image.convert("L")
        self.zoom = max(math.sqrt(image.width * image.height / SEARCH_PIXELS), 1)
        self.width, self.height = (max(int(side / self.zoom), 1) for side in image.size)
        right, bottom = np.minimum((self.width * self.zoom, self.height * self.zoom), image.size)
        whole = (0, 0, right, bottom)
        small = image.resize((self.width, self.height), Image.Resampling.HAMMING, whole)
        self.pixels = np.asarray(small)
        self.grey = np.asarray(small.convert("L"))

    def part(self, box: Box, size: tuple[int, int]) -> np.ndarray:
        """In grey, at this width and height."""
        left, top, right, bottom = box.edges(self.zoom)
        x, y = math.floor(left), math.floor(top)
        part = self._detail.crop((x, y, math.ceil(right) + 1, math.ceil(bottom) + 1))
        exact = (left - x, top - y, right - x, bottom - y)
        return np.asarray(part.resize(size, Image.Resampling.BICUBIC, exact))

    def patch(self, cell: Box) -> np.ndarray:
        """The cell as the recogniser takes it."""
        return self.part(cell.scaled(MARGIN), (PATCH, PATCH))

    def colours(self, boxes: Sequence[Box]) -> np.ndarray:
        """Each box's median red, green and blue: in a cell, those of the paper."""
        x, y, width, height = np.array(boxes).reshape(-1, 4).T[..., None]
        columns = (x + width * SAMPLES).astype(int).clip(0, self.width - 1)
        rows = (y + height * SAMPLES).astype(int).clip(0, self.height - 1)
        samples = self.pixels[rows[:, :, None], columns[:, None]].reshape(-1, SAMPLES.size**2, 3)
        return np.sort(samples, axis=1, kind="stable")[:, SAMPLES.size**2 // 2].astype(float)

    @cached_property
    def changes(self) -> tuple[np.ndarray, np.ndarray]:
        """How much each pixel's two neighbours differ in colour: across, then down."""
        planes = self.pixels.transpose(2, 0, 1).astype(np.int16, order="C")
        across = np.abs(planes[..., 2:] - planes[..., :-2]).max(axis=0)
        down = np.abs(planes[:, 2:] - planes[:, :-2]).max(axis=0)
        return np.pad(across, ((0, 0), (1, 1))), np.pad(down, ((1, 1), (0, 0)))

    def layers(self, *, outside: Box | None = None) -> list[Layer]:
        grey = self.grey.copy()
        if outside:
            left, top, right, bottom = (max(round(edge), 0) for edge in outside.edges())
            grey[top:bottom, left:right] = 0
        masks = ((level, mask) for level in THRESHOLDS for mask in (grey < level, grey >= level))
        return [Layer(level, mask, blobs(mask)) for level, mask in masks]
