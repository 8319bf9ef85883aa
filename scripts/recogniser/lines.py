"""Random lines of text as they stand around a board: scores, clocks, names and icons."""

import io
import random
import string
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordtools import Lexicon
from wordtools.vision.line_reader import CHARACTERS, HEIGHT, INK_HEIGHT, SIDE_MARGIN

SIZE = 36
CANVAS = (340, 90)
START = (50, 58)
MAX_WIDTH = 72
WORDS = "You You You you Your Me turn left tiles letters points for of of Play Bag days pts PM"


@cache
def _typeface(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, SIZE, layout_engine=ImageFont.Layout.BASIC)


@cache
def _glyph(font: Path, character: str) -> tuple[Image.Image, float]:
    """A mask with its baseline at `SIZE + 4`, and how far the pen moves on."""
    mask = Image.new("L", (SIZE + 12, SIZE + 18))
    ImageDraw.Draw(mask).text((4, SIZE + 4), character, 255, _typeface(font), "ls")
    return mask, _typeface(font).getlength(character)


@cache
def _common_words() -> list[str]:
    return [word for word in islice(Lexicon.default().words, 8000) if len(word) < 8]


def _number(rng: random.Random) -> str:
    return str(rng.randrange(rng.choice([1, 10, 100, 100, 700, 1000, 1000])))


def _word(rng: random.Random) -> str:
    if rng.random() < 0.25:
        return rng.choice(WORDS.split())
    # Alone, an O or an l cannot be told from a digit, and the digit is what matters.
    length = rng.randint(1, 6)
    letters = string.ascii_lowercase if length > 1 else "abcdefghjkmnpqrstuvwxyz"
    word = "".join(rng.choices(letters, k=length))
    word = rng.choice(_common_words()) if rng.random() < 0.6 else word
    return rng.choice([word, word, word.title(), word.upper()])


def _text(rng: random.Random) -> str:
    number, other, word = _number(rng), _number(rng), _word(rng)
    clock = f"{rng.randrange(24)}:{rng.randrange(60):02}"
    plain = [number, word, f"{word} {number}", f"{number} {word}", f"{word} {_word(rng)}"]
    plain += [rng.choice("@&?=<>*")]
    odd = [clock, f"{number}%", f"-{number}", f"+{number}", f"({number}p)", f"{number}/{other}"]
    odd += [f"{number[0]}.{other[0]}", f"{number} - {other}", f"{word}{number}", f"{word}: {other}"]
    return rng.choices([*plain, rng.choice(odd)], [38, 20, 7, 7, 8, 2, 18])[0]


def _icon(rng: random.Random, mask: Image.Image) -> None:
    draw = ImageDraw.Draw(mask)
    for _ in range(rng.randint(1, 4)):
        x, y = START[0] + rng.randrange(20), START[1] - rng.randint(14, 28)
        box = x, y, x + rng.randint(8, 28), y + rng.randint(10, 26)
        match rng.randrange(4):
            case 0:
                draw.pieslice(box, start := rng.randrange(360), start + rng.randint(60, 360), 255)
            case 1:
                draw.rectangle(box, 255)
            case 2:
                draw.line([(x + rng.randrange(28), y + rng.randrange(28)) for _ in "123"], 255, 3)
            case _:
                draw.regular_polygon((x + 8, y + 8, 13), rng.randint(3, 6), rng.randrange(90), 255)


def _write(mask: Image.Image, font: Path, text: str, at: tuple[float, int], spacing: float) -> None:
    x, y = at
    for character in text:
        glyph, advance = _glyph(font, character)
        mask.paste(255, (round(x) - 4, y - SIZE - 4), glyph)
        x += advance + spacing


def sample(fonts: list[Path], rng: random.Random) -> tuple[np.ndarray, list[int]]:
    """A strip, cut as `vision.text` cuts one, and the index of each of its characters."""
    while True:
        mask, font, text = Image.new("L", CANVAS), rng.choice(fonts), _text(rng)
        if rng.random() < 0.07:
            text = "#"
            _icon(rng, mask)
        else:
            _write(mask, font, text, START, rng.uniform(-1.5, 2.5))
        left, top, right, bottom = mask.getbbox() or (0, 0, CANVAS[0], 1)
        height = max(bottom - top, 12)
        scale = INK_HEIGHT / height * rng.uniform(0.88, 1.12)
        width = round((right - left) * scale) + 2 * SIDE_MARGIN + 1
        if width <= MAX_WIDTH and right < CANVAS[0] - 40:
            break
    if rng.random() < 0.25:  # a name above or below
        away = rng.choice([-1, 1]) * (height + rng.randint(5, 12))
        _write(mask, font, _word(rng), (rng.uniform(20, 70), START[1] + away), 0)

    paper = rng.randrange(256)
    least = rng.choice([45, 80, 120])
    ink = rng.choice([shade for shade in range(0, 256, 5) if abs(shade - paper) >= least])
    image = Image.new("L", CANVAS, paper)
    if rng.random() < 0.35:  # on a chip
        image.paste(rng.randrange(256), (0, 0, *CANVAS))
        across, down = height * rng.uniform(0.2, 1), height * rng.uniform(0.2, 0.7)
        chip = left - across, top - down, right + across, bottom + down
        ImageDraw.Draw(image).rounded_rectangle(chip, rng.choice([2, 8, 16]), paper)
    image.paste(ink, mask=mask)

    beside, above = SIDE_MARGIN / scale, height * (HEIGHT / INK_HEIGHT - 1) / 2
    edges = left - beside, top - above, right + beside, bottom + above
    x0, y0, x1, y1 = (round(edge + rng.gauss(0, 0.045 * height)) for edge in edges)
    shrink = rng.triangular(7, 26, 10) / height
    size = max(round((x1 - x0) * shrink), 2), round((y1 - y0) * shrink)
    image = image.crop((x0, y0, x1, y1)).resize(size, Image.Resampling.LANCZOS)
    if rng.random() < 0.5:
        image.save(file := io.BytesIO(), "JPEG", quality=rng.randint(55, 90))
        image = Image.open(file, formats=["JPEG"])
    strip = np.asarray(image.resize((width, HEIGHT), Image.Resampling.BICUBIC))
    return strip, [CHARACTERS.find(character) % len(CHARACTERS) for character in text.lower()]
