"""Which game a screenshot shows."""

from collections.abc import Sequence

import numpy as np

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, SIZE
from wordtools.screenshots.board import read_board
from wordtools.screenshots.reading import (
    CLEAR,
    Doubt,
    Kind,
    Reading,
    is_clear,
    letter_chances,
    likeliest,
    options,
)
from wordtools.screenshots.wordle import read_wordle
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.layouts import Layout, Ring, Rows, Sides
from wordtools.vision.recogniser import LETTERS, MAX_NUMBER
from wordtools.vision.scene import Scene, see

GRID_SIZES = range(3, 7)
MAX_SMALL_GAME = 7
"""The shorter side of Wordle's lattice, with the keyboard's top row lined up under it."""
HIVE_RING = 6
OTHER_COLOUR = 30
MAX_DOUBTFUL = 0.35
"""Where a larger share of the letters is doubtful, nothing in the reading can be trusted."""

NO_GAME = (
    "No game was found in this picture. It should be upright, and show a whole crossword board, "
    "a Wordle grid with a guess in it, a letter wheel, Spelling Bee, Letter Boxed or Word Hunt."
)
PART_OF_BOARD = (
    f"Only part of a {SIZE} × {SIZE} board shows: it is zoomed in, cut off, covered or of another "
    "size. Take the screenshot with the whole board in view."
)
LARGER_BOARD = f"This grid has more squares than a {SIZE} × {SIZE} board."
ILLEGIBLE = "The letters are too unclear to read. The picture may be too small, or on its side."


def look_at(content: bytes, progress: Progress = unwatched) -> Scene:
    """The slow half of reading, which needs no word list."""
    return see(content, SIZE, RACK_SIZE, progress)


def read_game(scene: Scene, lexicon: Lexicon) -> Reading:
    """Raises `InputError` if the scene shows no game that we know, or only part of one."""
    if not set(lexicon.letters.alphabet.upper()) & set(LETTERS):
        raise InputError("Only Latin letters can be read from a picture, and this list has none.")
    if scene.board:
        reading = read_board(scene.board, scene.tray, lexicon)
    else:
        readings = (_read_layout(layout, lexicon) for layout in scene.layouts)
        reading = next(filter(None, readings), None)
        if _is_part_of_board(scene, reading):
            raise InputError(LARGER_BOARD if min(scene.squares) > SIZE else PART_OF_BOARD)
    if not reading:
        raise InputError(NO_GAME)
    letters = [cell for cell in reading.cells if cell.letter]
    unclear = max(sum(cell.clarity < CLEAR for cell in letters), len(reading.doubts) / 2)
    if unclear > max(MAX_DOUBTFUL * len(letters), 2):
        raise InputError(ILLEGIBLE)
    return reading


def _is_part_of_board(scene: Scene, reading: Reading | None) -> bool:
    """A few tiles of a zoomed board can pass for a small game, but a wheel has its crossword."""
    fewer, more = sorted(scene.squares)
    is_large = fewer > MAX_SMALL_GAME or (fewer > 2 and more >= SIZE - 2)
    if reading:
        return is_large and reading.kind != "wheel"
    tiles = [
        cell
        for cell in scene.glyphs
        if cell.clarity > CLEAR and cell.numbers[1:MAX_NUMBER].max() > CLEAR
    ]
    return is_large or len(tiles) >= 4


def _read_layout(layout: Layout, lexicon: Lexicon) -> Reading | None:
    match layout:
        case Ring(cells) if sum(cell.has_number for cell in cells) > len(cells) / 2:
            return None  # tiles of a board
        case Ring(cells, None):
            return _letters("wheel", [cells], lexicon)
        case Ring(cells, Cell() as middle):
            marked = colour_gap(middle.colour, cells[0].colour) > OTHER_COLOUR
            kind: Kind = "hive" if marked and len(cells) == HIVE_RING else "wheel"
            return _letters(kind, [[middle, *cells]], lexicon)
        case Sides(cells):
            return _letters("box", _split(cells, 3), lexicon)
        case Rows(cells, columns):
            grid = _letters("grid", _split(cells, columns), lexicon) if _is_grid(layout) else None
            # Five grey guesses make a square of one colour too, but its rows are words.
            if grid and sum(row in lexicon for row in grid.text.split()) <= columns / 2:
                return grid
            return read_wordle(layout, lexicon)
    return None


def _is_grid(rows: Rows) -> bool:
    colours = np.array([cell.colour for cell in rows.cells])
    one_colour = colour_gap(colours, np.median(colours, axis=0)).max() < OTHER_COLOUR
    return one_colour and rows.columns in GRID_SIZES and len(rows.cells) == rows.columns**2


def _split(cells: Sequence[Cell], length: int) -> list[Sequence[Cell]]:
    return [cells[start : start + length] for start in range(0, len(cells), length)]


def _letters(kind: Kind, groups: Sequence[Sequence[Cell]], lexicon: Lexicon) -> Reading | None:
    """Letters that spell nothing, so that the word list cannot help."""
    text, doubts, cells = "", [], list[Cell]()
    for group in groups:
        for cell in group:
            cells.append(cell)
            chances = letter_chances(cell, lexicon.letters.alphabet.upper())
            if not is_clear(chances) or cell.confidence < CLEAR:
                doubts.append(Doubt(len(text), f"Letter {len(cells)}", cell, options(chances)))
            text += likeliest(chances)
        text += " "
    # Letter Boxed has twelve different letters, and its dots look like twelve Os.
    fewest = len(cells) - 1 if kind == "box" else min(len(cells) / 2, 6)
    if len(set(text.replace(" ", ""))) < fewest or len(doubts) > len(cells) / 2:
        return None
    return Reading(kind, text.strip(), cells, doubts)
