import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageFile

from tests.screenshots.drawing import hive, saved
from wordtools import InputError
from wordtools.vision.decoding import decode, memory_needed
from wordtools.vision.limits import MAX_BYTES


@pytest.fixture(scope="module")
def image():
    return hive(0).image.reduce(2)


def difference(content, image):
    return np.abs(
        np.asarray(decode(content).convert("L")) - np.asarray(image.convert("L"), float)
    ).mean()


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "HEIF"])
@pytest.mark.parametrize(("orientation", "turn"), [(1, 0), (3, 180), (6, 90), (8, 270)])
def test_each_format_is_turned_upright_by_its_exif(image, format, orientation, turn):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    assert (
        difference(saved(image.rotate(turn, expand=True), format, exif=exif.tobytes()), image) < 1.5
    )


@pytest.mark.parametrize(
    ("mode", "format"), [("L", "PNG"), ("LA", "PNG"), ("RGBA", "PNG"), ("CMYK", "JPEG")]
)
def test_other_colour_modes(image, mode, format):
    assert difference(saved(image.convert(mode), format), image) < 1.5


def test_a_palette_and_sixteen_bits(image):
    deep = Image.fromarray(np.asarray(image.convert("L"), np.uint16) * 257)
    assert difference(saved(deep), image) < 1.5
    assert difference(saved(image.quantize()), image) < 1.5


def test_what_is_transparent_is_white():
    assert np.min(decode(saved(Image.new("RGBA", (50, 50))))) == 255


def claiming(width, height):
    """A PNG whose header states this size."""
    png = saved(Image.new("L", (50, 50)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: claiming(8000, 7000), "8,000 × 7,000 pixels. The limit for PNG is 21 million"),
        (lambda: claiming(90_000, 90_000), "No format may have over 110 million"),
        (lambda: saved(Image.new("L", (3200, 3000)), "WEBP", method=0), "for WebP is 9 million"),
        (lambda: claiming(50, 50).ljust(MAX_BYTES + 1), "limit of 30 MB"),
        (lambda: claiming(10, 900), "too small"),
        (lambda: b"", "empty"),
        (lambda: b"crane\nmoist\n", "not a PNG, JPEG, HEIC or WebP"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "damaged"),
        (lambda: saved(Image.new("L", (50, 50)), "GIF"), "GIF"),
    ],
)
def test_a_refusal_names_its_cause_and_decodes_nothing(content, cause, monkeypatch):
    content = content()
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda _: pytest.fail("It was decoded."))
    with pytest.raises(InputError, match=cause):
        decode(content)


def test_a_cameras_picture_is_decoded_at_a_reduced_size():
    photo = Image.new("L", (8000, 6000))
    content = saved(photo, "JPEG")
    assert decode(content).size == (2000, 1500)
    assert memory_needed(content) < 30e6 < 80e6 < memory_needed(claiming(6000, 3400))


def test_a_large_screens_picture_is_reduced_whole(image):
    large = image.resize((6 * image.width, 6 * image.height), Image.Resampling.NEAREST)
    small = decode(saved(large))
    assert small.width * small.height <= 6e6 < large.width * large.height
    assert (
        np.abs(np.asarray(small.resize(image.size, Image.Resampling.BOX), float) - image).mean()
        < 1.5
    )


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "HEIF"])
def test_half_a_file_is_damaged(image, format):
    content = saved(image, format)
    with pytest.raises(InputError, match="damaged"):
        decode(content[: len(content) // 2])
