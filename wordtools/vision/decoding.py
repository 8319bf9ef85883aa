"""A picture file, decoded upright and at a size that is enough to read, within limits."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from wordtools.errors import InputError
from wordtools.vision.limits import MAX_BYTES, TOO_LARGE

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class Format(NamedTuple):
    name: str
    max_pixels: int
    bytes_per_pixel: int
    """The decoder's peak."""


# Each limit admits the largest that devices make in that format: a 108-megapixel camera's JPEG,
# an iPhone's 48-megapixel HEIC, and a 6K screen's PNG. No camera saves the other two.
JPEG = Format("JPEG", 110_000_000, 4)
PROGRESSIVE = Format("progressive JPEG", 25_000_000, 8)
FORMATS = {
    "PNG": Format("PNG", 21_000_000, 4),
    "JPEG": JPEG,
    "HEIF": Format("HEIC", 50_000_000, 8),
    "WEBP": Format("WebP", 9_000_000, 17),
}
OTHER_FORMATS = {b"ftypavif": "AVIF", b"GIF8": "GIF", b"%PDF": "PDF"}
"""By a mark in the first bytes."""
MIN_SIDE = 40
ENOUGH_PIXELS, MOST_PIXELS = 2_500_000, 6_000_000
"""A larger picture is reduced to a size between these, or a little under."""
BAND = 128
DAMAGED = "The picture is damaged, or was only partly saved."


def memory_needed(content: bytes) -> int:
    """The bytes that decoding takes, judged by the header. Raises `InputError` like `decode`."""
    with _opened(content) as (_, needed):
        return needed


def is_shown_by_browsers(content: bytes) -> bool:
    """Only Safari shows HEIC."""
    return content[4:8] != b"ftyp"


def decode(content: bytes) -> Image.Image:
    """In RGB. Raises `InputError`. The limits are checked before any pixel is decoded."""
    with _opened(content) as (image, _):
        small = _reduced(image)
        orientation = ExifTags.Base.Orientation
        small.getexif()[orientation] = image.getexif().get(orientation, 1)
        ImageOps.exif_transpose(small, in_place=True)
        return small


@contextmanager
def _opened(content: bytes) -> Iterator[tuple[Image.Image, int]]:
    """The image, not yet decoded, and the memory that decoding it takes."""
    if len(content) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(content), formats=list(FORMATS))
        kind = FORMATS.get(image.format or "", JPEG)  # a JPEG that holds two pictures is an MPO
        kind = PROGRESSIVE if image.info.get("progressive") else kind
        pixels, size = _area(image), f"The picture is {image.width:,} × {image.height:,} pixels"
        if pixels > kind.max_pixels:
            limit = f"The limit for {kind.name} is {kind.max_pixels // 1_000_000} million pixels."
            raise InputError(f"{size}. {limit}")
        if min(image.size) < MIN_SIDE:
            raise InputError(f"{size}, which is too small to read.")
        shrink = math.sqrt(max(pixels / ENOUGH_PIXELS, 1))
        if kind in (JPEG, PROGRESSIVE):  # these can be decoded at a half, a quarter or an eighth
            image.draft(None, (math.ceil(image.width / shrink), math.ceil(image.height / shrink)))
        held = _area(image) if kind is JPEG else pixels
        yield image, kind.bytes_per_pixel * held + 4 * _area(image) // _factor(image) ** 2
    except InputError:
        raise
    except Image.DecompressionBombError:
        limit = f"No format may have over {JPEG.max_pixels // 1_000_000} million pixels."
        raise InputError(f"The picture is too large. {limit}") from None
    except UnidentifiedImageError:
        raise InputError(_not_a_picture(content)) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):  # by format and fault
        raise InputError(DAMAGED) from None


def _area(image: Image.Image) -> int:
    return image.width * image.height


def _factor(image: Image.Image) -> int:
    return math.ceil(math.sqrt(_area(image) / MOST_PIXELS))


def _reduced(image: Image.Image) -> Image.Image:
    """On white paper. It goes a band at a time, as each conversion would copy the whole picture."""
    image.load()
    factor = _factor(image)
    paper = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)), "white")
    for top in range(0, image.height, BAND * factor):
        band = image.crop((0, top, image.width, min(top + BAND * factor, image.height)))
        if band.mode.startswith("I"):  # 16-bit grey, which `convert` would clip and not scale
            band = Image.fromarray((np.asarray(band) >> 8).astype(np.uint8))
        if band.mode not in ("RGB", "RGBA") or "transparency" in band.info:
            band = band.convert("RGBA")
        band = band.reduce(factor)
        paper.paste(band, (0, top // factor), band if band.mode == "RGBA" else None)
    return paper


def _not_a_picture(content: bytes) -> str:
    if not content:
        return "The file is empty."
    if b"ftyphei" in content[:16]:
        return DAMAGED
    for mark, name in OTHER_FORMATS.items():
        if mark in content[:16]:
            return f"This file’s format is {name}. Save the picture as PNG, JPEG, HEIC or WebP."
    return "This file is not a PNG, JPEG, HEIC or WebP picture."
