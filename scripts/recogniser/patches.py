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
    IN_DISC,
    LETTERS,
    MARGIN,
    NO_LETTER,
    NO_NUMBER,
    PATCH,
    PREMIUMS,
)

SIDE = 88
"""Patches are drawn at this size, then shrunk as a screen and a chat app would."""
CELL = SIDE / MARGIN
CAPITAL = 48
LABELS = {
    "d": "DL DL DL 2L 2L 2L LD DB 2B 2×L DLS",
    "t": "TL TL TL 3L 3L 3L LT TB 3B 3×L TLS",
    "q": "QL 4L",
    "D": "DW DW DW 2W 2W 2W MD DO DP 2M 2O 2P 2×W DWS",
    "T": "TW TW TW 3W 3W 3W MT TO TP 3M 3O 3P 3×W TWS",
    "Q": "QW 4W",
    ".": "2x 3x x2 x3",
}
TIMES = {"d": "DOUBLE", "t": "TRIPLE", "q": "QUADRUPLE"}
LOPSIDED = "ABEFGJKPRTY"
"""On its side or its head, each of these looks like no letter."""
NUMBERS = [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10]
CORNERS = [(1, -1)] * 5 + [(1, 1)] * 4 + [(-1, -1), (-1, 1)]
SYMBOLS = "+*?#@&%=<>×234679"

Point = tuple[float, float]


class Sample(NamedTuple):
    pixels: np.ndarray
    letter: int
    number: int
    premium: int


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


@cache
def _can_write(font: Path, text: str) -> bool:
    missing = _stamp(font, "\uffff").tobytes()
    return all(_stamp(font, character).tobytes() != missing for character in text)


class Sketch:
    """One patch in the making. Lengths are in cells, and points are measured from the centre."""

    def __init__(self, fonts: list[Path], rng: random.Random) -> None:
        self.rng, self.fonts, self.font = rng, fonts, rng.choice(fonts)
        self.paper = rng.randrange(256)
        self.ink = self.shade_unlike(self.paper, rng.choice([35, 55, 80, 110]))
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
        self,
        text: str,
        at: Point,
        height: float,
        *,
        widest: float = 0.86,
        fancy: bool = False,
        tilt: float = 0,
    ) -> None:
        while not _can_write(self.font, text):
            self.font = self.rng.choice(self.fonts)
        rng, mask = self.rng, _stamp(self.font, text)
        scale = height * CELL / CAPITAL
        across = min(scale * rng.uniform(0.85, 1.12), widest * CELL / max(mask.width - 24, 1))
        size = max(round(mask.width * across), 1), max(round(mask.height * scale), 1)
        mask = mask.resize(size, Image.Resampling.BILINEAR)
        if tilt := tilt or (fancy and self.chance(0.4)) * rng.uniform(-20, 20):
            mask = mask.rotate(tilt, Image.Resampling.BILINEAR, expand=True)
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

    def trace(self, shade: int, width: float) -> Image.Image:
        """A copy, with the line that a finger draws to and from the middle."""
        traced = self.image.copy()
        for _ in range(self.rng.randint(1, 2)):
            angle = self.rng.uniform(0, math.tau)
            ends = self.pixel(0, 0), self.pixel(math.cos(angle), math.sin(angle))
            ImageDraw.Draw(traced).line(ends, shade, round(width * CELL))
        return traced

    def chosen(self) -> None:
        """The disc behind a letter of a word that is being traced."""
        self.image.paste(self.shade_unlike(self.paper, 15), (0, 0, SIDE, SIDE))
        self.image.paste(self.trace(self.paper, self.rng.uniform(0.1, 0.45)))
        self.draw.ellipse(self.box((0, 0), self.rng.uniform(0.42, 0.66)), self.paper)

    def blank(self, letter: str) -> None:
        """A played blank as a tilted letter in a disc, or in a rounded square."""
        rng, shade, radius = self.rng, self.ink, self.rng.uniform(0.32, 0.45)
        if self.chance(0.8):
            self.draw.ellipse(self.box((0, 0), radius), shade)
        else:
            self.draw.rounded_rectangle(self.box((0, 0), radius - 0.04), 0.12 * CELL, shade)
        self.ink = self.paper if self.chance(0.6) else self.shade_unlike(shade, 60)
        height, tilt = radius * rng.uniform(0.95, 1.35), self.chance(0.8) * rng.uniform(-22, 22)
        self.write(letter, (0, 0), height, widest=1.4 * radius, tilt=tilt)

    def ghost(self) -> None:
        """A premium's label, showing through a tile."""
        ink, depth = self.ink, self.rng.uniform(-0.3, 0.3)
        self.ink = min(max(round(self.paper + depth * (ink - self.paper)), 0), 255)
        self.write(self.rng.choice(["DL", "TL", "DW", "TW"]), (0, 0), self.rng.uniform(0.28, 0.4))
        self.ink = ink

    def real_tile(self) -> None:
        """A tile that lies on its square a little askew, with its side or its shadow showing."""
        rng = self.rng
        self.shift = (rng.gauss(0, 0.055), rng.gauss(0, 0.055))
        half, side = rng.uniform(0.4, 0.48), (rng.gauss(0, 0.05), rng.gauss(0.03, 0.05))
        self.draw.rectangle(self.box(side, half), round(self.paper * rng.uniform(0.3, 0.85)))
        self.draw.rounded_rectangle(self.box((0, 0), half), rng.choice([1, 5]), self.paper)

    def numbers(self, corner: tuple[int, int], *, shown: bool) -> int:
        """The number in this cell's corner, and the edges of its neighbours' numbers."""
        rng, ink, font = self.rng, self.ink, self.font
        height, gap = rng.uniform(0.12, 0.28), rng.uniform(0.02, 0.14)
        self.ink = round(self.paper + (ink - self.paper) * rng.uniform(0.65, 1))
        if self.chance(0.1):  # the last play's letters can be light and its numbers dark
            self.ink = self.shade_unlike(self.paper, 60)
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
        (left, top), (right, bottom) = self.box(at, radius := rng.uniform(0.18, 0.28))
        wider = rng.choice([0, 0, 0.08, 0.14]) * CELL
        outline = rng.randrange(256) if self.chance(0.3) else None
        box = left - wider, top, right + wider, bottom
        self.draw.rounded_rectangle(box, rng.choice([0.4, 1, 1]) * radius * CELL, shade, outline, 2)
        self.ink = self.shade_unlike(shade, 90)
        self.write(str(rng.randrange(4, 70)), at, radius, widest=1.5 * radius)

    def no_letter(self, *, printed: bool) -> str:
        """Returns the premium that it wrote. A `printed` board spells its premiums out."""
        rng, kind, premium = self.rng, self.rng.random(), self.rng.choice("dtDTdtDTdtDTqQ.")
        if kind < (0.1 if printed else 0.45):
            at = rng.gauss(0, 0.015), rng.gauss(0, 0.03)
            text = rng.choice(LABELS[premium].split())
            self.write(text, at, rng.uniform(0.24, 0.46), widest=rng.uniform(0.6, 0.9))
            return premium
        if kind < 0.5 and premium != ".":
            lines = [TIMES[premium.lower()], "WORD" if premium.isupper() else "LETTER"]
            lines += ["SCORE"] * self.chance(0.7)
            height = rng.uniform(0.11, 0.2)
            step = height * rng.uniform(1.3, 1.8)
            for row, line in enumerate(lines):
                self.write(line, (0, (row - (len(lines) - 1) / 2) * step), height)
            return premium
        if 0.5 < kind < 0.56:
            self.write(rng.choice(SYMBOLS), (0, 0), rng.uniform(0.4, 0.7), fancy=True)
        elif 0.56 < kind < 0.7:
            self.icon()
        elif 0.7 < kind < 0.73:  # a coin
            self.draw.ellipse(self.box((0, 0), radius := rng.uniform(0.22, 0.33)), self.ink)
            self.ink = self.shade_unlike(self.ink, 30)
            self.write(rng.choice("C$S"), (0, 0), rng.uniform(0.7, 0.9) * radius)
        elif 0.73 < kind < 0.8 and printed:
            tilt = rng.choice([90, 180, 270])
            self.write(rng.choice(LOPSIDED), (0, 0), rng.uniform(0.36, 0.55), tilt=tilt)
        return "."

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

    def photographed(self) -> None:
        """Turned and sheared a little, out of focus, and under uneven light."""
        rng = self.rng
        turn, middle = rng.gauss(0, 0.06), SIDE / 2
        a, b = rng.uniform(0.9, 1.05), turn + rng.gauss(0, 0.03)
        d, e = -turn, rng.uniform(0.9, 1.05)
        matrix = a, b, middle * (1 - a - b), d, e, middle * (1 - d - e)
        image = self.image.transform(
            (SIDE, SIDE),
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BILINEAR,
            fillcolor=self.image.getpixel((0, 0)),
        )
        if self.chance(0.4):  # glare, or the edge of a shadow
            size, depth = rng.choice([2, 3, 5]), rng.uniform(60, 170)
            cover = bytes(round(depth * rng.random()) for _ in range(size * size))
            mask = Image.frombytes("L", (size, size), cover)
            image.paste(
                rng.choice([0, 255]), mask=mask.resize(image.size, Image.Resampling.BICUBIC)
            )
        if self.chance(0.5):  # the far side of a tilted board has fewer pixels down than across
            image = image.resize((SIDE, rng.randint(18, 44)), Image.Resampling.BILINEAR)
        self.image = image.resize((SIDE, SIDE), Image.Resampling.BILINEAR)

    def finished(self) -> np.ndarray:
        """Shaded, shrunk to a screen's pixels, compressed, and scaled to a patch."""
        rng, image = self.rng, self.image
        if self.chance(0.5):  # a gradient, or the grain of wood
            size = rng.choice([(1, 2), (2, 2), (3, 3), (2, 16), (24, 2), (12, 12), (30, 30)])
            depth = rng.uniform(0.05, 0.35) * abs(self.ink - self.paper)
            grain = bytes(round(128 + depth * (rng.random() - 0.5)) for _ in range(math.prod(size)))
            shading = Image.frombytes("L", size, grain).resize(
                image.size, Image.Resampling.BILINEAR
            )
            image = ImageChops.add(image, shading, offset=-128)
        if self.chance(0.1):
            image = image.filter(ImageFilter.BoxBlur(rng.uniform(0.5, 1.5)))
        side = round(rng.triangular(20, 70, 28))
        image = image.resize(
            (side, side), rng.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS])
        )
        if self.chance(0.6):
            image.save(file := io.BytesIO(), "JPEG", quality=rng.randint(50, 90))
            image = Image.open(file, formats=["JPEG"])
        return np.asarray(image.resize((PATCH, PATCH), Image.Resampling.BICUBIC))


def sample(fonts: list[Path], rng: random.Random) -> Sample:
    sketch, letter, number, premium = Sketch(fonts, rng), NO_LETTER, NO_NUMBER, "."
    scene = rng.choices(["app", "loose", "photo"], [60, 22, 18])[0]
    if sketch.chance(0.76):
        letter = rng.randrange(len(LETTERS) if sketch.chance(0.5) else 26)
    text = "" if letter == NO_LETTER else LETTERS[letter]
    if text in ("CH", "QU") and sketch.chance(0.4):
        text = text.title()

    if scene != "loose":
        sketch.tile()
    elif sketch.chance(0.25):
        sketch.chosen()
    else:
        sketch.surroundings()
    if scene == "photo" and (text or sketch.chance(0.2)):
        sketch.real_tile()
    if scene == "app" and text and sketch.chance(0.08):
        sketch.ghost()

    corner = (1, 1) if scene == "photo" else rng.choice(CORNERS)
    numbered = scene != "loose" and sketch.chance(0.9 if text else 0.12)
    if scene == "app" and text and sketch.chance(0.11):
        sketch.blank(text)
        number, numbered = IN_DISC, False
    elif text:
        away = (-rng.uniform(-0.02, 0.14), -rng.uniform(-0.03, 0.14)) if numbered else (0, 0)
        tallest = 0.56 if scene == "photo" or len(text) > 1 else 0.66 if numbered else 0.72
        at, height = (corner[0] * away[0], corner[1] * away[1]), rng.uniform(0.33, tallest)
        sketch.write(text, at, height, widest=0.76 if numbered else 0.95, fancy=scene == "loose")
    elif not numbered:
        premium = sketch.no_letter(printed=scene == "photo")
    if numbered:
        number = sketch.numbers(corner, shown=sketch.chance(0.8))

    if scene == "app" and sketch.chance(0.12):
        sketch.badge(covered := rng.choice([(1, 1), (1, 1), *CORNERS]))
        number = HIDDEN_NUMBER if numbered and covered == corner else number
    if scene != "photo" and sketch.chance(0.05):
        traced = sketch.trace(rng.randrange(256), rng.uniform(0.08, 0.2))
        sketch.image = Image.blend(sketch.image, traced, rng.uniform(0.3, 0.7))
    if scene == "photo":
        sketch.photographed()
    return Sample(sketch.finished(), letter, number, PREMIUMS.index(premium))
