"""Screenshots of made-up apps, in fonts that the recogniser was not trained on."""

import cmath
import colorsys
import io
import math
import random
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from pillow_heif import register_heif_opener

from wordtools import Lexicon
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.scrabble.rules.tiles import spelled
from wordtools.wordle.rules.colours import colours

DEJAVU = [
    "DejaVuSans-Bold.ttf",
    "DejaVuSans.ttf",
    "DejaVuSerif-Bold.ttf",
    "DejaVuSansMono-Bold.ttf",
]
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
LABELS = [
    {"d": "DL", "t": "TL", "q": "QL", "D": "DW", "T": "TW", "Q": "QW"},
    {"d": "2L", "t": "3L", "q": "4L", "D": "2W", "T": "3W", "Q": "4W"},
    {},
]


class Shot(NamedTuple):
    image: Image.Image
    kind: str
    text: str
    """As in `Reading.text`."""
    rules: str = ""
    scores: tuple[int, int] | None = None
    slots: tuple[str, ...] = ()
    corners: tuple[tuple[float, float], ...] = ()


def saved(image, format="PNG", **options):
    register_heif_opener()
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

    def __init__(self, seed, width=None):
        self.rng = rng = random.Random(seed)
        self.width = max(rng.choice([540, 640, 750, 828]), width or 0)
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
    tiles, bag, middle = {}, list(rules.bag or RULES["wwf"].bag), rules.size // 2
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
        start = rng.choice(crossings) if tiles else complex(middle, middle) - step
        run = {start + index * step: letter for index, letter in enumerate(word)}
        new = {spot: letter for spot, letter in run.items() if spot not in tiles}
        beside = [spot + way * step * 1j for spot in new for way in (1, -1)]
        if (
            any(spot in tiles for spot in [start - step, start + len(word) * step, *beside])
            or any(tiles.get(spot, letter).upper() != letter for spot, letter in run.items())
            or not all(0 <= part < rules.size for spot in run for part in (spot.real, spot.imag))
            or len(bag) - len(new) < 14
            or any(word.count(letter) > bag.count(letter) for letter in new.values())
        ):
            continue
        for spot, letter in new.items():
            is_blank = "?" in bag and rng.random() < 0.04
            bag.remove("?" if is_blank else letter)
            tiles[spot] = letter.lower() if is_blank else letter
    return tiles, "".join(rng.sample(bag, 7))


def board(
    seed, *, rules=None, premiums=None, tiles=None, rack=None, scores=None, laid=(), labels=None
):
    """`tiles` maps `column + row * 1j` to a tile, and `laid` are those of them not yet played.

    `scores` are the rack's owner's first. With them the bag is shown too.
    """
    screen = Screen(seed, 1080 if rules == "super" else None)
    rng = screen.rng
    usual = rng.choice(["scrabble", "wwf", "crossplay"])
    rules = RULES[rules or usual]
    dealt = crossword(rng, rules)
    tiles, rack = dealt[0] if tiles is None else tiles, dealt[1] if rack is None else rack
    if not (set(tiles.values()) | set(rack)) <= set(ALPHABET + ALPHABET.lower() + "?"):
        screen.font = DEJAVU[0]  # Aileron has no accents
    pitch, top = rng.uniform(0.9, 1) / rules.size, rng.uniform(0.33, 0.45)
    side, roundness = pitch * rng.uniform(0.88, 0.95), rng.choice([0, 0.1, 0.25])
    (wood, ink), any_labels, hue = screen.contrasting(), rng.choice(LABELS), rng.random()
    labels = any_labels if labels is None else labels
    fills = {kind: screen.shade(0.75, 0.5, hue + at / 6) for at, kind in enumerate("dtqDTQ")}
    fills["."] = screen.shade(0.24 if screen.dark else 0.85, 0.08)
    corner, zero = rng.choice([1 + 1j, 1 - 1j]), rng.choice(["0", "", "disc"])

    def tile(letter, at, size, paper=wood):
        screen.square(at, size, paper, roundness)
        face = spelled(letter).upper().strip("?")
        height = 0.5 * size if len(face) < 2 else 0.8 * size / max(len(face), 2.4)
        if letter.islower() and zero == "disc":
            screen.square(at, 0.84 * size, ink, 0.5)
            return screen.write(face, at, 0.9 * height, paper)
        screen.write(face, at - 0.06 * size * corner, height, ink)
        points = str(rules.values.get(letter, 0) or zero.strip("disc"))
        at += size * complex(0.39 - 0.06 * len(points), 0.33 * corner.imag)
        return screen.write(points, at, 0.2 * size, ink)

    text, lit = "", tuple(abs(part - 40) for part in wood)
    for row, line in enumerate(premiums or rules.premiums):
        for column, premium in enumerate(line):
            at, spot = (
                complex(0.5 + (column - rules.size // 2) * pitch, top + row * pitch),
                complex(column, row),
            )
            text += "." if spot in laid else tiles.get(spot, ".")
            if spot in tiles:
                tile(tiles[spot], at, side, lit if spot in laid else wood)
            else:
                screen.square(at, side, fills[premium], roundness)
                screen.write(labels.get(premium, ""), at, 0.3 * pitch, screen.ink)
    size, bottom = rng.uniform(0.1, 0.13), top + rules.size * pitch
    for index, letter in enumerate(rack):
        tile(letter, complex(0.5 + (index - 3) * size * 1.08, bottom + 0.13), size)
    if scores:
        bag = max(len(rules.bag) - len(tiles) + len(laid) - 14, 0)
        _scoreboard(screen, scores, bag, bottom + 0.28)
    rack += "".join("?" if tiles[spot].islower() else tiles[spot] for spot in laid)
    return Shot(screen.image, "board", text + rack, rules.name, scores)


def _scoreboard(screen, scores, bag, footer):
    """The owner is on the left, unless the names say otherwise."""
    rng = screen.rng
    names = rng.choice([("You", "Robin"), ("You", "Sam 88"), ("Alex", "Robin")])
    xs = [0.5 + side * rng.uniform(0.2, 0.32) for side in (-1, 1)]
    if "You" in names and rng.random() < 0.3:
        xs.reverse()
    height = rng.uniform(0.026, 0.045)
    for name, score, x in zip(names, scores, xs, strict=True):
        screen.write(name, complex(x, 0.15), 0.02, screen.ink)
        screen.write(str(score), complex(x, 0.21), height, screen.ink)
    text = rng.choice(["{}", "{} tiles left", "Bag: {}"]).format(bag)
    screen.write(
        text,
        complex(0.5, rng.choice([0.21, footer]) if text.isdigit() else footer),
        0.021,
        screen.ink,
    )


def position(seed, position, rules):
    """A `Position` under `Rules`, as its mover's phone shows it. One seed is one app's look."""
    tiles = {complex(s.column, s.row): position.board[s] for s in position.board.squares()}
    shown = {"tiles": tiles, "rack": position.rack, "scores": position.scores}
    labels = LABELS[0] if rules.layout else None
    return board(seed, rules=rules.name, premiums=rules.premiums, labels=labels, **shown)


def scored_board(seed, **options):
    """With scores that its tiles could have made."""
    rules = RULES[options.pop("rules", ("scrabble", "wwf", "crossplay", "wordfeud")[seed % 4])]
    rng = random.Random(seed)
    tiles, rack = crossword(rng, rules)
    scores = tuple(round(rules.points(tiles.values()) * rng.uniform(1, 2.5)) for _ in "12")
    return board(seed, rules=rules.name, tiles=tiles, rack=rack, scores=scores, **options)


def photo(seed, *, turns=0):
    """A real board on a table, seen at an angle, with glare and a shadow."""
    screen, rules = Screen(seed, 1200), RULES["scrabble"]
    rng, pitch = screen.rng, 0.058
    tiles = {}
    while len(tiles) < 25:
        tiles = crossword(rng, rules)[0]
    lines = rng.choice(["white", "white", (40, 40, 40)])
    plain = rng.choice([(205, 203, 195), (200, 190, 160), (40, 120, 100)])
    wood = (225, 215, 185) if plain[0] < 100 else (200, 155, 105)
    fills = {
        ".": plain,
        "d": (130, 185, 215),
        "t": (40, 110, 175),
        "D": (225, 150, 150),
        "T": (205, 50, 45),
    }
    screen.square(0.5 + 0.5j, 1, screen.shade(0.5, 0.7))
    screen.square(0.5 + 0.5j, 15.1 * pitch, lines)
    text = ""
    for row, line in enumerate(rules.premiums):
        for column, premium in enumerate(line):
            at = 0.5 + 0.5j + complex(column - 7, row - 7) * pitch
            screen.square(at, 0.92 * pitch, fills[premium])
            label = [
                "DOUBLE" if premium in "dD" else "TRIPLE",
                "WORD" if premium in "DT" else "LETTER",
                "SCORE",
            ]
            for index, word in enumerate(label * (premium != ".")):
                screen.write(word, at + (index - 1) * 0.22j * pitch, 0.12 * pitch, "black")
            text += (tile := tiles.get(complex(column, row), "."))
            if tile != ".":
                at += complex(rng.gauss(0, 0.025), rng.gauss(-0.03, 0.025)) * pitch
                screen.square(at + 0.07j * pitch, 0.86 * pitch, tuple(part // 2 for part in wood))
                tint = rng.uniform(0.9, 1.08)
                screen.square(at, 0.86 * pitch, tuple(round(part * tint) for part in wood), 0.05)
            if tile.isupper():
                screen.write(tile, at - 0.04 * pitch, 0.42 * pitch, (30, 25, 20))
                screen.write(
                    str(rules.values[tile]), at + (0.28 + 0.27j) * pitch, 0.15 * pitch, (30, 25, 20)
                )
    flat = screen.image.crop((0, 0, screen.width, screen.width))
    grid = (0.5 + 0.5j + 7.5 * pitch * np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])) * screen.width

    # The camera leans by up to 45 degrees, and the board is turned by up to 25.
    lean, size = math.radians(rng.uniform(8, 45)), (1600, 1300)
    table = (
        (grid / screen.width - (0.5 + 0.5j)) * cmath.rect(1, rng.uniform(-0.44, 0.44)) * 1j**turns
    )
    seen = (table.real + 1j * table.imag * math.cos(lean)) / (1.6 - table.imag * math.sin(lean))
    seen -= complex(seen.real.max() + seen.real.min(), seen.imag.max() + seen.imag.min()) / 2
    seen *= rng.uniform(0.8, 0.93) * min(size[0] / np.ptp(seen.real), size[1] / np.ptp(seen.imag))
    seen += complex(*size) / 2
    terms = [
        row
        for (x, y), (u, v) in zip(*(np.c_[z.real, z.imag] for z in (seen, grid)), strict=True)
        for row in ([x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y])
    ]
    view = np.linalg.solve(terms, np.c_[grid.real, grid.imag].ravel()).tolist()
    image = flat.transform(
        size,
        Image.Transform.PERSPECTIVE,
        view,
        Image.Resampling.BILINEAR,
        fillcolor=screen.shade(0.45, 0.5),
    )

    spots = np.arange(size[0], dtype="f4") + 1j * np.arange(size[1], dtype="f4")[:, None]
    lamp, edge = (complex(rng.uniform(400, 1200), rng.uniform(300, 1000)) for _ in "12")
    glare = rng.uniform(0.3, 0.65) * np.exp(-((np.abs(spots - lamp) / rng.uniform(120, 300)) ** 2))
    across = ((spots - edge) * cmath.rect(1, rng.uniform(0, math.tau))).real / rng.uniform(20, 90)
    light = 1 - rng.uniform(0.1, 0.22) * (1 + np.tanh(across))
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 1.2))), "f4")
    pixels = pixels * (light * (1 - glare))[..., None] + 255 * glare[..., None]
    pixels += 4 * np.random.default_rng(seed).standard_normal((*light.shape, 1), "f4")
    corners = tuple((at.real / size[0], at.imag / size[1]) for at in seen.tolist())
    image = Image.fromarray(pixels.clip(0, 255).astype("u1"))
    return Shot(image, "board", text, rules.name, corners=corners)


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


def boards(seed, *, count=None):
    """Dordle, Quordle or Octordle. A solved board shows no later guess."""
    screen = Screen(seed, 828)
    rng = screen.rng
    count = count or rng.choice([2, 4, 4, 8])
    answers = rng.sample([word for word in words() if len(word) == 5], count + 5)
    guesses = rng.sample([*answers[count:], *answers[: count // 2]], rng.randint(2, 6))
    grey = screen.shade(0.27, 0.06) if screen.dark else screen.shade(rng.choice([0.5, 0.85]), 0.02)
    fills = {"G": screen.shade(0.7, 0.8, 0.4), "Y": screen.shade(0.9, 0.8, 0.13), "B": grey}
    across, height = 4 if count == 8 else 2, count + 5
    gap = rng.choice([0.15, 0.4, 1])
    pitch = 0.96 / (across * (5 + gap))
    drop, rows = min(pitch, 1.55 / (count // across * (height + 1))), list(guesses)
    for number, answer in enumerate(answers[:count]):
        left = 0.02 + (number % across * (5 + gap) + 0.5 + gap / 2) * pitch
        for row in range(height):
            word = guesses[row] if row < len(guesses) and answer not in guesses[:row] else ""
            shown = colours(word, answer) if word else ""
            if row < len(guesses):
                rows[row] += shown or "-----"
            y = (0.2 + (number // across * (height + 0.5) + row) * drop) * screen.width
            for column in range(5):
                x, fill = (left + column * pitch) * screen.width, shown and fills[shown[column]]
                half = 0.46 * pitch * screen.width, 0.46 * drop * screen.width
                cell = x - half[0], y - half[1], x + half[0], y + half[1]
                screen.draw.rectangle(cell, fill or None, None if fill else "grey")
                ink = "white" if fill and max(fill) < 150 else "black"
                screen.write(
                    word[column : column + 1], complex(x, y) / screen.width, 0.48 * drop, ink
                )
    return Shot(screen.image, "boards", " ".join(rows))


def wheel(seed):
    """Under its crossword, with some words found, and perhaps one being traced."""
    screen = Screen(seed)
    rng = screen.rng
    letters = rng.choice([word for word in words() if len(set(word)) >= len(word) - 1 > 1])
    (paper, ink), radius = screen.contrasting(), rng.uniform(0.2, 0.27)
    pitch, length = rng.uniform(0.06, 0.085), len(letters)
    runs = [[complex(column, 0) for column in range(length)]]
    runs += [[complex(x, y) for y in range(rng.randint(3, length))] for x in range(0, length, 2)]
    shown = dict(zip(runs[0], rng.sample(letters, length), strict=True)) if seed % 2 else {}
    for spot in {spot for run in runs for spot in run}:
        at = 0.2 + 0.25j + spot * pitch
        screen.square(at, 0.92 * pitch, paper if spot in shown else "grey", 0.1)
        screen.write(shown.get(spot, ""), at, 0.5 * pitch, ink)
    slots = sorted(("".join(shown.get(spot, "?") for spot in run) for run in runs), key=len)

    screen.square(centre := 0.5 + 1.35j, 2 * radius + 0.2, paper, 0.5)
    height = rng.uniform(0.06, 0.085)
    spots = [centre + cmath.rect(radius, math.tau * (at / length - 0.25)) for at in range(length)]
    traced = rng.sample(spots, 3) if length > 3 and rng.random() < 0.3 else []
    path = [(at.real * screen.width, at.imag * screen.width) for at in traced]
    screen.draw.line(path, "darkorange", screen.width // 50)
    for letter, at in zip(letters, spots, strict=True):
        if at in traced:
            screen.square(at, 1.9 * height, "darkorange", 0.5)
        screen.write(letter, at, height, "white" if at in traced else ink)
    return Shot(screen.image, "wheel", letters, slots=tuple(slots))


def row(seed):
    screen = Screen(seed)
    letters, (wood, ink) = (
        "".join(screen.rng.sample(ALPHABET, screen.rng.choice([6, 7]))),
        screen.contrasting(),
    )
    pitch = 0.94 / len(letters)
    for index, letter in enumerate(letters):
        at = complex(0.03 + (index + 0.5) * pitch, 1.3)
        screen.square(at - 1.1j * pitch, 0.88 * pitch, "grey", 0.15)
        screen.square(at, 0.88 * pitch, wood, 0.15)
        screen.write(letter, at, 0.45 * pitch, ink)
    return Shot(screen.image, "wheel", letters)


def strands(seed):
    """With one word found."""
    screen = Screen(seed)
    screen.write("TODAY'S THEME", 0.5 + 0.2j, 0.02, screen.ink)
    screen.write("Garden party", 0.5 + 0.26j, 0.032, screen.ink)
    screen.write("1 of 7 theme words found.", 0.55 + 1.55j, 0.028, screen.ink)
    rows = ["".join(screen.rng.choices(ALPHABET + "AEIOST", k=6)) for _ in range(8)]
    found = [0.2 + 0.5j + 0.12 * spot for spot in (0, 1, 1 + 1j, 2 + 2j, 2 + 3j)]
    screen.draw.line(
        [(at.real * screen.width, at.imag * screen.width) for at in found], "lightblue", 14
    )
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            at = 0.2 + 0.5j + 0.12 * complex(column, row)
            if at in found:
                screen.square(at, 0.095, "lightblue", 0.5)
            screen.write(letter, at, 0.042, "black" if at in found else screen.ink)
    return Shot(screen.image, "strands", " ".join(rows))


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


GAMES = [board, scored_board, scored_board, wordle, wordle, boards, wheel, wheel, row]
GAMES += [hive, box, grid, strands]


def any_game(seed):
    return GAMES[seed % len(GAMES)](seed)
