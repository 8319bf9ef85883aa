"""Random patches as a game might draw them: tiles, loose letters, and things that are neither."""

import io
import math
import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from wordtools.vision.recogniser import (
    HIDDEN_NUMBER,
    LETTERS,
    MARGIN,
    NO_LETTER,
    NO_NUMBER,
    PATCH,
)

SIDE = 88
"""Patches are drawn at this size, then shrunk as a screen and a chat app would."""
CELL = SIDE / MARGIN
CAPITAL = 48
PREMIUMS = ["DL", "TL", "DW", "TW", "2L", "3L", "2W", "3W", "LD", "LT", "MD", "MT", "2B", "3B"]
PREMIUMS += ["2x", "3x", "x2", "x3", "4L", "4W", "2×L", "3×W", "DLS", "TWS"]
NUMBERS = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10]
CORNERS = [(1, -1)] * 5 + [(1, 1)] * 4 + [(-1, -1), (-1, 1)]
SYMBOLS = "+*?#@&%=<>×234679"

Point = tuple[float, float]


class Sample(NamedTuple):
    pixels: np.ndarray
    letter: int
    number: int


@cache
def _typeface(font: Path) -> ImageFont.FreeTypeFont:
    capital = -ImageFont.truetype(font, 100).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(font, round(100 * CAPITAL / capital))


@cache
def _stamp(font: Path, text: str) -> Image.Image:
    """The text as a mask, with its capitals in the middle."""
    left, _, right, _ = _typeface(font).getbbox(text, anchor="ls")
    mask = Image.new("L", (int(right - left) + 24, 2 * CAPITAL))
    ImageDraw.Draw(mask).text((12 - left, 1.5 * CAPITAL), text, 255, _typeface(font), "ls")
    return mask


class Sketch:
    """One patch in the making. Lengths are in cells, and points are measured from the centre."""

    def __init__(self, fonts: list[Path], rng: random.Random) -> None:
        self.rng, self.fonts, self.font = rng, fonts, rng.choice(fonts)
        self.paper = rng.randrange(256)
        self.ink = self.shade_unlike(self.paper, rng.choice([45, 70, 110]))
        self.image = Image.new("L", (SIDE, SIDE), self.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.shift = (rng.gauss(0, 0.025), rng.gauss(0, 0.025))

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def shade_unlike(self, shade: int, by: int) -> int:
        while abs((other := self.rng.randrange(256)) - shade) < by:
            pass
        return other

    def pixel(self, x: float, y: float) -> Point:
        return SIDE / 2 + (x + self.shift[0]) * CELL, SIDE / 2 + (y + self.shift[1]) * CELL

    def box(self, at: Point, radius: float) -> tuple[Point, Point]:
        x, y = at
        return self.pixel(x - radius, y - radius), self.pixel(x + radius, y + radius)

    def write(
        self, text: str, at: Point, height: float, *, widest: float = 0.86, fancy: bool = False
    ) -> None:
        rng, mask = self.rng, _stamp(self.font, text)
        scale = height * CELL / CAPITAL
        across = min(scale * rng.uniform(0.85, 1.12), widest * CELL / max(mask.width - 24, 1))
        size = max(round(mask.width * across), 1), max(round(mask.height * scale), 1)
        mask = mask.resize(size, Image.Resampling.BILINEAR)
        if fancy and self.chance(0.4):
            mask = mask.rotate(rng.uniform(-20, 20), Image.Resampling.BILINEAR, expand=True)
        x, y = self.pixel(*at)
        left, top = round(x - mask.width / 2), round(y - mask.height / 2)
        if fancy and self.chance(0.4):  # a shadow or an outline
            shade, reach = rng.randrange(256), rng.randint(1, 3)
            ring = [(-reach, 0), (reach, 0), (0, -reach), (0, reach)]
            for dx, dy in ring if self.chance(0.4) else [(rng.randint(-2, 2), reach)]:
                self.image.paste(shade, (left + dx, top + dy), mask)
        self.image.paste(self.ink, (left, top), mask)

    def tile(self) -> None:
        """The cell's own shape among its neighbours, to some of which it may be joined."""
        rng = self.rng
        self.image.paste(rng.randrange(256), (0, 0, SIDE, SIDE))
        half, radius = rng.uniform(0.44, 0.51), rng.choice([0, 0.1, 0.2, 0.3]) * CELL
        outline = rng.randrange(256) if self.chance(0.35) else None
        for x, y in [(1, 0), (-1, 0), (0, 1), (0, -1), (0, 0)]:
            alike = (x, y) == (0, 0) or self.chance(0.5)
            shade = self.paper if alike else rng.randrange(256)
            self.draw.rounded_rectangle(self.box((x, y), half), radius, shade, outline, 2)
        for side in [(0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)]:
            if self.chance(0.2):
                self.draw.rectangle(self.box(side, half), self.paper)

    def surroundings(self) -> None:
        """What lies near a loose letter: the rim of its wheel or key, a line, a dot."""
        rng = self.rng
        if self.chance(0.4):
            self.image.paste(rng.randrange(256), (0, 0, SIDE, SIDE))
            radius, angle = rng.choice([0.52, 0.6, 1.5, 2.5]), rng.uniform(0, math.tau)
            away = radius - rng.uniform(0.42, 0.52)
            centre = away * math.cos(angle), away * math.sin(angle)
            self.draw.ellipse(self.box(centre, radius), self.paper)
        if self.chance(0.15):
            at = rng.choice([(0.68, 0), (-0.68, 0), (0, 0.68), (0, -0.68)])
            self.draw.ellipse(self.box(at, 0.22), rng.randrange(256), rng.randrange(256), 4)

    def numbers(self, corner: tuple[int, int], *, shown: bool) -> int:
        """The number in this cell's corner, and the edges of its neighbours' numbers."""
        rng, ink, font = self.rng, self.ink, self.font
        height, gap = rng.uniform(0.14, 0.26), rng.uniform(0.03, 0.12)
        self.ink = round(self.paper + (ink - self.paper) * rng.uniform(0.65, 1))
        self.font = rng.choice(self.fonts) if self.chance(0.3) else font
        number = rng.choice(NUMBERS) if shown else NO_NUMBER
        for x, y in [(-corner[0], 0), (0, -corner[1]), (0, 0)]:
            own = (x, y) == (0, 0)
            if shown if own else self.chance(0.4):
                text = str(number if own else rng.choice(NUMBERS))
                across = 0.5 - gap - 0.38 * height * len(text) - rng.uniform(0, 0.04)
                at = x + corner[0] * across, y + corner[1] * (0.5 - gap - height / 2)
                self.write(text, at, height)
        self.ink, self.font = ink, font
        return number

    def badge(self, corner: tuple[int, int]) -> None:
        """The bubble in which an app shows the last play's score."""
        rng = self.rng
        at = corner[0] * rng.uniform(0.3, 0.5), corner[1] * rng.uniform(0.28, 0.5)
        shade = rng.randrange(256)
        self.draw.ellipse(self.box(at, rng.uniform(0.18, 0.25)), shade)
        self.ink = self.shade_unlike(shade, 90)
        self.write(str(rng.randrange(4, 70)), at, 0.2, widest=0.32)

    def no_letter(self) -> None:
        rng, kind = self.rng, self.rng.random()
        if kind < 0.42:
            text = rng.choice(PREMIUMS)
            at = rng.gauss(0, 0.015), rng.gauss(0, 0.03)
            self.write(text, at, rng.uniform(0.24, 0.46), widest=rng.uniform(0.65, 0.9))
        elif kind < 0.48:
            lines = [rng.choice(["DOUBLE", "TRIPLE", "2x", "3x"]), rng.choice(["WORD", "LETTER"])]
            lines += ["SCORE"] * rng.randrange(2)
            height = rng.uniform(0.12, 0.22)
            for row, line in enumerate(lines):
                self.write(line, (0, (row - (len(lines) - 1) / 2) * height * 1.35), height)
        elif kind < 0.56:
            self.write(rng.choice(SYMBOLS), (0, 0), rng.uniform(0.4, 0.7), fancy=True)
        elif kind < 0.72:
            self.icon()

    def icon(self) -> None:
        """A star, a disc, a square or a scribble."""
        rng, radius, kind = self.rng, self.rng.uniform(0.15, 0.42), self.rng.random()
        if kind < 0.35:
            points, inner = rng.choice([4, 5, 5, 6, 8]), rng.uniform(0.35, 0.75)
            star = [
                (radius * (inner if index % 2 else 1), math.pi * index / points)
                for index in range(2 * points)
            ]
            corners = [self.pixel(r * math.sin(turn), -r * math.cos(turn)) for r, turn in star]
            self.draw.polygon(corners, self.ink)
        elif kind < 0.6:
            roundness = rng.choice([0, 0.3, 0.9]) * radius * CELL
            self.draw.rounded_rectangle(self.box((0, 0), radius), roundness, self.ink)
        else:
            for _ in range(rng.randint(3, 7)):
                at = rng.uniform(-0.3, 0.3), rng.uniform(-0.3, 0.3)
                start, shade = rng.randrange(360), rng.choice([self.ink, rng.randrange(256)])
                box = self.box(at, rng.uniform(0.08, 0.3))
                self.draw.pieslice(box, start, start + rng.randrange(60, 360), shade)

    def finished(self) -> np.ndarray:
        """Shaded, shrunk to a screen's pixels, compressed, and scaled to a patch."""
        rng, image = self.rng, self.image
        if self.chance(0.5):  # a gradient, or the grain of wood
            size = rng.choice([(1, 2), (2, 2), (3, 3), (2, 16), (12, 12)])
            depth = rng.uniform(0.05, 0.35) * abs(self.ink - self.paper)
            grain = bytes(round(128 + depth * (rng.random() - 0.5)) for _ in range(math.prod(size)))
            shading = Image.frombytes("L", size, grain).resize(
                image.size, Image.Resampling.BILINEAR
            )
            image = ImageChops.add(image, shading, offset=-128)
        if self.chance(0.1):
            image = image.filter(ImageFilter.BoxBlur(rng.uniform(0.5, 1.5)))
        side = round(rng.triangular(20, 64, 26))
        image = image.resize(
            (side, side), rng.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS])
        )
        if self.chance(0.6):
            image.save(file := io.BytesIO(), "JPEG", quality=rng.randint(50, 90))
            image = Image.open(file, formats=["JPEG"])
        return np.asarray(image.resize((PATCH, PATCH), Image.Resampling.BICUBIC))


def sample(fonts: list[Path], rng: random.Random) -> Sample:
    sketch, letter, number = Sketch(fonts, rng), NO_LETTER, NO_NUMBER
    if sketch.chance(0.76):
        letter = rng.randrange(len(LETTERS) if sketch.chance(0.5) else 26)
    if loose := sketch.chance(0.25):
        sketch.surroundings()
    else:
        sketch.tile()
    corner = rng.choice(CORNERS)
    numbered = not loose and sketch.chance(0.9 if letter != NO_LETTER else 0.15)
    if letter != NO_LETTER:
        away = (-rng.uniform(-0.02, 0.14), -rng.uniform(-0.03, 0.14)) if numbered else (0, 0)
        height = rng.uniform(0.36, 0.64 if numbered else 0.72)
        at = corner[0] * away[0], corner[1] * away[1]
        sketch.write(LETTERS[letter], at, height, widest=0.76 if numbered else 0.95, fancy=loose)
    elif not numbered:
        sketch.no_letter()
    if numbered:
        number = sketch.numbers(corner, shown=sketch.chance(0.75))
    if not loose and sketch.chance(0.07):
        sketch.badge(covered := rng.choice([(1, 1), (1, 1), *CORNERS]))
        number = HIDDEN_NUMBER if numbered and covered == corner else number
    return Sample(sketch.finished(), letter, number)
