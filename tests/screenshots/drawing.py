"""Screenshots of made-up apps, in fonts that the recogniser was not trained on."""

import cmath
import colorsys
import io
import math
import random
from functools import cache
from itertools import islice
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from wordtools import Lexicon
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.wordle.rules.colours import colours

DEJAVU = [
    "DejaVuSans-Bold.ttf",
    "DejaVuSans.ttf",
    "DejaVuSerif-Bold.ttf",
    "DejaVuSansMono-Bold.ttf",
]
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LABELS = [
    {"d": "DL", "t": "TL", "D": "DW", "T": "TW"},
    {"d": "2L", "t": "3L", "D": "2W", "T": "3W"},
    {},
]


class Shot(NamedTuple):
    image: Image.Image
    kind: str
    text: str
    """As in `Reading.text`."""
    rules: str = ""


def saved(image, format="PNG", **options):
    image.save(file := io.BytesIO(), format, **{"compress_level": 1, **options})
    return file.getvalue()


@cache
def typeface(name, height):
    """With capitals of that height. Pillow's own Aileron stands in where DejaVu is absent."""
    size = height / 0.72
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        return ImageFont.load_default(size)


@cache
def words():
    common = islice(Lexicon.default().words, 20_000)
    return [word.upper() for word in common if 2 < len(word) < 9]


class Screen:
    """A phone's screen, with a title and buttons that are no part of the game."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.width = rng.choice([540, 640, 750, 828])
        self.dark = rng.random() < 0.4
        self.font = rng.choice(["Aileron", "Aileron", *DEJAVU])
        self.paper = self.shade(0.1, 0.15) if self.dark else self.shade(0.96, 0.04)
        self.ink = "white" if self.dark else "black"
        self.image = Image.new("RGB", (self.width, round(self.width * 1.9)), self.paper)
        self.draw = ImageDraw.Draw(self.image)
        self.write("9:41      Level 12 - Your turn", 0.5 + 0.06j, 0.03, self.ink)
        self.write("Shuffle     Hint     Submit", 0.5 + 1.84j, 0.028, self.ink)

    def shade(self, value, saturation, hue=None):
        hue = self.rng.random() if hue is None else hue % 1
        return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue, saturation, value))

    def contrasting(self):
        """A tile's colour and its letter's."""
        if self.rng.random() < 0.5:
            return self.shade(self.rng.uniform(0.8, 0.95), 0.45), self.shade(0.2, 0.6)
        return self.shade(self.rng.uniform(0.4, 0.6), 0.7), self.shade(1, 0.05)

    def write(self, text, at, height, ink):
        """Lengths are shares of the width, and points are complex numbers."""
        font = typeface(self.font, round(height * self.width))
        spot = at.real * self.width, (at.imag + height / 2) * self.width
        self.draw.text(spot, text, ink, font, "ms")

    def square(self, at, side, fill, roundness=0.0, outline=None):
        at, half = at * self.width, side * self.width / 2
        box = at.real - half, at.imag - half, at.real + half, at.imag + half
        self.draw.rounded_rectangle(box, roundness * 2 * half, fill, outline, 2)


def crossword(rng, rules):
    """Crossing words, as a square-to-tile dict, and a rack, all from one bag."""
    tiles, bag = {}, list(rules.bag)
    for _ in range(rng.choice([8, 60, 300])):
        word, step = rng.choice(words()), rng.choice([1, 1j])
        crossings = [
            spot - index * step
            for spot, tile in tiles.items()
            for index, letter in enumerate(word)
            if letter == tile.upper()
        ]
        if tiles and not crossings:
            continue
        start = rng.choice(crossings) if tiles else 7 + 7j - step
        run = {start + index * step: letter for index, letter in enumerate(word)}
        new = {spot: letter for spot, letter in run.items() if spot not in tiles}
        beside = [spot + way * step * 1j for spot in new for way in (1, -1)]
        if (
            any(spot in tiles for spot in [start - step, start + len(word) * step, *beside])
            or any(tiles.get(spot, letter).upper() != letter for spot, letter in run.items())
            or not all(0 <= part < 15 for spot in run for part in (spot.real, spot.imag))
            or any(word.count(letter) > bag.count(letter) for letter in new.values())
        ):
            continue
        for spot, letter in new.items():
            is_blank = "?" in bag and rng.random() < 0.04
            bag.remove("?" if is_blank else letter)
            tiles[spot] = letter.lower() if is_blank else letter
    return tiles, "".join(rng.sample(bag, 7))


def board(seed, *, premiums=None, tiles=None, rack=None):
    screen = Screen(seed)
    rng = screen.rng
    rules = RULES[rng.choice(["scrabble", "wwf", "crossplay"])]
    dealt = crossword(rng, rules)
    tiles, rack = dealt[0] if tiles is None else tiles, dealt[1] if rack is None else rack
    pitch, top = rng.uniform(0.06, 1 / 15), rng.uniform(0.25, 0.45)
    side, roundness = pitch * rng.uniform(0.88, 0.95), rng.choice([0, 0.1, 0.25])
    (wood, ink), labels, hue = screen.contrasting(), rng.choice(LABELS), rng.random()
    fills = {kind: screen.shade(0.75, 0.5, hue + index / 4) for index, kind in enumerate("dtDT")}
    fills["."] = screen.shade(0.24 if screen.dark else 0.85, 0.08)
    corner, zero = rng.choice([1 + 1j, 1 - 1j]), rng.choice(["0", ""])

    def tile(letter, at, size):
        screen.square(at, size, wood, roundness)
        screen.write(letter.upper().strip("?"), at - 0.06 * size * corner, 0.5 * size, ink)
        points = str(rules.values.get(letter, 0) or zero)
        at += size * complex(0.39 - 0.06 * len(points), 0.33 * corner.imag)
        screen.write(points, at, 0.2 * size, ink)

    text = ""
    for row, line in enumerate(premiums or rules.premiums):
        for column, premium in enumerate(line):
            at = complex(0.5 + (column - 7) * pitch, top + row * pitch)
            text += tiles.get(complex(column, row), ".")
            if text[-1] != ".":
                tile(text[-1], at, side)
            else:
                screen.square(at, side, fills[premium], roundness)
                screen.write(labels.get(premium, ""), at, 0.3 * pitch, screen.ink)
    size = rng.uniform(0.1, 0.13)
    for index, letter in enumerate(rack):
        tile(letter, complex(0.5 + (index - 3) * size * 1.08, top + 15 * pitch + 0.13), size)
    return Shot(screen.image, "board", text + rack, rules.name)


def wordle(seed, *, guesses=None, answer=None, typed=""):
    screen = Screen(seed)
    rng = screen.rng
    length = len(answer) if answer else rng.choice([4, 5, 5, 5, 5, 6])
    fitting = [word for word in words() if len(word) == length]
    answer = answer or rng.choice(fitting)
    guesses = rng.sample(fitting, rng.randint(1, 6)) if guesses is None else guesses
    green, yellow = rng.choice([(rng.uniform(95, 160), rng.uniform(44, 58))] * 2 + [(22, 208)])
    fills = {
        "G": screen.shade(rng.uniform(0.55, 0.75), rng.uniform(0.45, 0.8), green / 360),
        "Y": screen.shade(rng.uniform(0.7, 0.8), rng.uniform(0.5, 0.8), yellow / 360),
        "B": screen.shade(0.27 if screen.dark else 0.5, 0.06),
    }
    pitch, roundness, rows = rng.uniform(0.12, 0.16), rng.choice([0, 0.1]), []
    for row in range(6):
        word = [*guesses, typed, *[""] * 6][row]
        shown = colours(word, answer) if row < len(guesses) else ""
        rows += [word + shown] * bool(shown)
        for column in range(length):
            at = complex(0.5 + (column - (length - 1) / 2) * pitch, 0.25 + row * pitch)
            fill, outline = (fills[shown[column]], None) if shown else (None, "grey")
            screen.square(at, 0.92 * pitch, fill, roundness, outline)
            screen.write(
                word[column : column + 1], at, 0.38 * pitch, "white" if shown else screen.ink
            )
    for row, keys in enumerate(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]):
        for column, key in enumerate(keys):
            at = complex(0.5 + (column - (len(keys) - 1) / 2) * 0.096, 1.35 + row * 0.14)
            for shift in (-0.02j, 0.02j):
                screen.square(at + shift, 0.084, fills["B"], 0.1)
            screen.write(key, at, 0.034, "white")
    return Shot(screen.image, "wordle", " ".join(rows))


def wheel(seed):
    screen = Screen(seed)
    rng = screen.rng
    letters = rng.choice([word for word in words() if len(set(word)) >= len(word) - 1 > 1])
    (paper, ink), radius = screen.contrasting(), rng.uniform(0.2, 0.27)
    for spot in crossword(rng, RULES["scrabble"])[0]:
        screen.square(0.15 + 0.18j + spot * 0.05, 0.046, "grey", 0.1)
    screen.square(centre := 0.5 + 1.35j, 2 * radius + 0.2, paper, 0.5)
    height = rng.uniform(0.06, 0.085)
    for index, letter in enumerate(letters):
        at = centre + cmath.rect(radius, math.tau * (index / len(letters) - 0.25))
        screen.write(letter, at, height, ink)
    return Shot(screen.image, "wheel", letters)


def hive(seed):
    screen = Screen(seed)
    letters, step = "".join(screen.rng.sample(ALPHABET, 7)), screen.rng.uniform(0.2, 0.27)
    plain, marked = screen.shade(0.85, 0.05), screen.shade(0.95, 0.6)
    for index, letter in enumerate(letters):
        at = 0.5 + 1j + cmath.rect(step * bool(index), math.tau * ((index - 1) / 6 - 0.25))
        circle = (at.real * screen.width, at.imag * screen.width, 0.54 * step * screen.width)
        screen.draw.regular_polygon(circle, 6, fill=plain if index else marked)
        screen.write(letter, at, 0.23 * step, "black")
    return Shot(screen.image, "hive", letters)


def box(seed):
    screen = Screen(seed)
    letters, half = screen.rng.sample(ALPHABET, 12), screen.rng.uniform(0.26, 0.33)
    screen.square(centre := 0.5 + 1j, 2 * half, screen.shade(0.7, 0.3), outline=screen.ink)
    for index, letter in enumerate(letters):
        outward, along = [(-1j, 1), (1, 1j), (1j, 1), (-1, 1j)][index // 3]
        dot = centre + half * (outward + 0.67 * (index % 3 - 1) * along)
        screen.square(dot, 0.045, "white", 0.5, "black")
        screen.write(letter, dot + 0.085 * outward, 0.055, screen.ink)
    return Shot(screen.image, "box", " ".join("".join(letters[i : i + 3]) for i in (0, 3, 6, 9)))


def grid(seed):
    screen = Screen(seed)
    size, (wood, ink) = screen.rng.choice([4, 4, 5]), screen.contrasting()
    rows = ["".join(screen.rng.choices(ALPHABET + "AEIOST", k=size)) for _ in range(size)]
    pitch, height = screen.rng.uniform(0.7, 0.9) / size, screen.rng.uniform(0.4, 0.55)
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            at = complex(0.5 + (column - (size - 1) / 2) * pitch, 0.6 + row * pitch)
            screen.square(at, 0.88 * pitch, wood, 0.15)
            screen.write(letter, at, height * pitch, ink)
    return Shot(screen.image, "grid", " ".join(rows))


GAMES = [board, board, board, wordle, wordle, wheel, wheel, hive, box, grid]


def any_game(seed):
    return GAMES[seed % len(GAMES)](seed)
