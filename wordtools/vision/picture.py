"""A picture file, decoded within limits, and the patches and colours that are read from it."""

import io
import math
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from wordtools.errors import InputError
from wordtools.vision.limits import MAX_BYTES, MAX_PIXELS, TOO_LARGE
from wordtools.vision.recogniser import MARGIN, PATCH

FORMATS = ("PNG", "JPEG", "WEBP")
OTHER_FORMATS = {b"ftyphei": "HEIC", b"ftypavif": "AVIF", b"GIF8": "GIF", b"%PDF": "PDF"}
"""By a mark in the first bytes."""
MIN_SIDE = 40
DETAIL_PIXELS = 6_000_000
SEARCH_PIXELS = 1_000_000
"""Shapes are sought in a copy of this size, and then read from the detailed one."""


class Box(NamedTuple):
    """A centre and a size, in pixels of `Picture.pixels`."""

    x: float
    y: float
    width: float
    height: float

    def scaled(self, factor: float) -> "Box":
        return Box(self.x, self.y, self.width * factor, self.height * factor)

    def edges(self, zoom: float = 1) -> tuple[float, float, float, float]:
        x, y, width, height = (length * zoom for length in self)
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2


class Picture:
    def __init__(self, image: Image.Image) -> None:
        self._detail = image.convert("L")
        self._zoom = max(math.sqrt(image.width * image.height / SEARCH_PIXELS), 1)
        self.width, self.height = (max(int(side / self._zoom), 1) for side in image.size)
        right, bottom = np.minimum((self.width * self._zoom, self.height * self._zoom), image.size)
        whole = (0, 0, right, bottom)
        small = image.resize((self.width, self.height), Image.Resampling.HAMMING, whole)
        self.pixels = np.asarray(small)
        self.grey = np.asarray(small.convert("L"))

    def patch(self, cell: Box) -> np.ndarray:
        """The cell as the recogniser takes it."""
        left, top, right, bottom = cell.scaled(MARGIN).edges(self._zoom)
        x, y = math.floor(left), math.floor(top)
        part = self._detail.crop((x, y, math.ceil(right) + 1, math.ceil(bottom) + 1))
        exact = (left - x, top - y, right - x, bottom - y)
        return np.asarray(part.resize((PATCH, PATCH), Image.Resampling.BICUBIC, exact))

    def colour(self, box: Box) -> np.ndarray:
        """The median red, green and blue: in a cell, those of the paper behind the letter."""
        left, top, right, bottom = np.clip(box.edges(), 0, (self.width - 1, self.height - 1) * 2)
        step = int(box.height // 16) + 1
        part = self.pixels[int(top) : int(bottom) + 1 : step, int(left) : int(right) + 1 : step]
        return np.median(part.reshape(-1, 3), axis=0)


def decode(content: bytes) -> Picture:
    """Raises `InputError`. The limits are checked before any pixel is decoded."""
    if len(content) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    too_many = f"The limit is {MAX_PIXELS // 1_000_000} million pixels."
    try:
        image = Image.open(io.BytesIO(content), formats=FORMATS)
        size = f"The picture is {image.width:,} × {image.height:,} pixels"
        if image.width * image.height > MAX_PIXELS:
            raise InputError(f"{size}. {too_many}")
        if min(image.size) < MIN_SIDE:
            raise InputError(f"{size}, which is too small to read.")
        return Picture(_upright_rgb(image))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"The picture is too large. {too_many}") from None
    except UnidentifiedImageError:
        raise InputError(_not_a_picture(content)) from None
    except (OSError, SyntaxError, ValueError):  # Pillow raises each of these for a broken file
        raise InputError("The picture is damaged, or was only partly saved.") from None


def _upright_rgb(image: Image.Image) -> Image.Image:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode == "I;16":  # `convert` would clip it, not scale it
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA")
    if (factor := math.ceil(math.sqrt(image.width * image.height / DETAIL_PIXELS))) > 1:
        image = image.reduce(factor)
    if image.mode == "RGB":
        return image
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


def _not_a_picture(content: bytes) -> str:
    if not content:
        return "The file is empty."
    for mark, name in OTHER_FORMATS.items():
        if mark in content[:16]:
            return f"This file’s format is {name}. Save the screenshot as PNG, JPEG or WebP."
    return "This file is not a PNG, JPEG or WebP picture."
