"""Which game a picture shows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

import numpy as np
from threadpoolctl import threadpool_limits

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.rules.rule_sets import GAMES, RACK_SIZE, SIZE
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
from wordtools.screenshots.rule_set import is_known_board
from wordtools.screenshots.wordle import KEYBOARD_RUNS, UNFILLED, read_wordle
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.layouts import Layout, Ring, Rows, Sides
from wordtools.vision.recogniser import LETTERS, MAX_NUMBER
from wordtools.vision.scene import Corners, Scene, Sought, see
from wordtools.vision.text import Word

BOARD_SIZES = sorted({game.size for game in GAMES.values()})
GRID_SIZES = range(3, 9)
STRANDS = (8, 6)
THEME_WORDS = range(4, 13)
ROW_SIZES = range(4, 10)
MAX_SMALL_GAME = 7
"""The shorter side of Wordle's lattice, with the keyboard's top row lined up under it."""
HIVE_RING = 6
OTHER_COLOUR = 30
MAX_DOUBTFUL = 0.35
"""Where a larger share of the letters is doubtful, nothing in the reading can be trusted."""

NO_GAME = (
    "No game was found in this picture. It should be upright, and show a whole crossword board, "
    "a Wordle grid with a guess in it, a wheel, row or grid of letters, Spelling Bee or Letter "
    "Boxed."
)
PART_OF_BOARD = (
    "Only part of a board shows: it is zoomed in, cut off, covered or of another size. "
    "Take the picture with the whole board in view."
)
LARGER_BOARD = f"This grid has more squares than a {BOARD_SIZES[-1]} × {BOARD_SIZES[-1]} board."
ILLEGIBLE = "The letters are too unclear to read. The picture may be too small, or on its side."
CUT_GRID = "This grid is not square. Check that the picture shows all of it."


def look_at(content: bytes, corners: Corners = (), progress: Progress = unwatched) -> Scene:
    """The slow half of reading, which needs no word list. `corners` say where a board is."""
    sought = Sought(BOARD_SIZES, RACK_SIZE, is_known_board, STRANDS)
    with threadpool_limits(1):  # on such small products, more threads only spin
        return see(content, sought, corners, progress)


def read_game(scene: Scene, lexicon: Lexicon) -> Reading:
    """Raises `InputError` if the scene shows no game that we know, or only part of one."""
    if not set(lexicon.letters.alphabet.upper()) & set(LETTERS):
        raise InputError("Only Latin letters can be read from a picture, and this list has none.")
    if scene.board:
        reading = read_board(scene, lexicon)
        if not reading and any(cell.letter for cell in scene.board):
            raise InputError(PART_OF_BOARD)
    else:
        readings = (_read_layout(layout, scene, lexicon) for layout in scene.layouts)
        reading = next(filter(None, readings), None)
        if _is_part_of_board(scene, reading):
            raise InputError(
                LARGER_BOARD if min(scene.squares) > BOARD_SIZES[-1] else PART_OF_BOARD
            )
    if not reading:
        raise InputError(NO_GAME)
    letters = [cell for cell in reading.cells if cell.letter]
    doubts = [doubt for doubt in reading.doubts if not doubt.is_colour]
    unclear = max(sum(cell.clarity < 0.7 for cell in letters), len(doubts) / 2)
    if unclear > max(MAX_DOUBTFUL * len(letters), 2):
        raise InputError(ILLEGIBLE)
    return reading


def _is_part_of_board(scene: Scene, reading: Reading | None) -> bool:
    """A few tiles of a zoomed board can pass for a small game, but a wheel has its crossword."""
    fewer, more = sorted(scene.squares)
    is_large = fewer > MAX_SMALL_GAME or (fewer > 2 and more >= SIZE - 2)
    tiles = [
        cell
        for cell in scene.glyphs
        if cell.clarity > CLEAR and cell.numbers[1:MAX_NUMBER].max() > CLEAR
    ]
    if not reading:
        return is_large or len(tiles) >= 4
    if reading.kind == "wheel":  # a row of tiles may be the rack of a board that is cut off
        is_rack = sum(cell.has_number for cell in reading.cells) > len(reading.cells) / 2
        return is_rack and (fewer > 2 or len(tiles) > len(reading.cells) + 2)
    fills_lattice = reading.kind in ("grid", "strands") and len(reading.cells) >= fewer * more
    return is_large and reading.kind != "boards" and not fills_lattice


def _read_layout(layout: Layout, scene: Scene, lexicon: Lexicon) -> Reading | None:
    match layout:
        case Ring(cells) if sum(cell.has_number for cell in cells) > len(cells) / 2:
            return None  # tiles of a board
        case Ring(cells, None):
            return _with_slots(_letters("wheel", [cells], lexicon), scene.slots)
        case Ring(cells, Cell() as middle):
            marked = colour_gap(middle.colour, cells[0].colour) > OTHER_COLOUR
            kind: Kind = "hive" if marked and len(cells) == HIVE_RING else "wheel"
            return _letters(kind, [[middle, *cells]], lexicon)
        case Sides(cells):
            return _letters("box", [cells[at : at + 3] for at in range(0, len(cells), 3)], lexicon)
        case Rows():
            others = [o for o in scene.layouts if isinstance(o, Rows) and o is not layout]
            wordle = read_wordle(layout, others, lexicon)
            return wordle or _grid(layout, scene, lexicon) or _row(layout, scene, lexicon)
    return None


def _grid(rows: Rows, scene: Scene, lexicon: Lexicon) -> Reading | None:
    shape = len(rows.lines), rows.columns
    is_full = sum(not cell.letter for cell in rows.cells) <= len(rows.cells) / 12
    if not (is_full and shape[0] in GRID_SIZES and shape[1] in GRID_SIZES):
        return None
    grid = _letters("grid", rows.lines, lexicon)
    if not grid or any(run in grid.text for run in ("WERT", "SDFG", "XCVB")):
        return None
    if shape == STRANDS:
        return _with_captions(replace(grid, kind="strands"), scene.words, lexicon)
    return grid if shape[0] == shape[1] else replace(grid, notes=[CUT_GRID])


def _with_captions(strands: Reading, words: Sequence[Word], lexicon: Lexicon) -> Reading:
    """The theme stands under "Today's theme", and the count in "0 of 8 theme words found"."""
    words = sorted(words, key=lambda word: (round(word.box.y / word.box.height), word.box.x))
    theme, count = list[Word](), 0
    for label in (word for word in words if get_close_matches(word.text, ["theme"], 1, 0.75)):
        steps = [(word, (word.box.y - label.box.y) / label.box.height) for word in words]
        before = [word for word, step in steps if abs(step) < 0.5 and word.box.x < label.box.x]
        last = max(before, key=lambda word: word.box.x, default=label)
        if last.text.isdigit() and last.chance > 0.7 and int(last.text) in THEME_WORDS:
            count = int(last.text)
        elif label.box.y < strands.cells[0].box.y:
            theme = [word for word, step in steps if 1 < step < 5]
    listed = (re.sub("[^a-z]", "", word.text.replace("0", "o")) for word in theme)
    return replace(strands, theme=" ".join(word for word in listed if word in lexicon), count=count)


def _row(rows: Rows, scene: Scene, lexicon: Lexicon) -> Reading | None:
    """One row of like tiles across much of the picture, as in Anagrams."""
    cells, colours = rows.cells, np.array([cell.colour for cell in rows.cells])
    if len(rows.lines) > 1 or len(cells) not in ROW_SIZES:
        return None
    on_tiles = colour_gap(colours, rows.gaps[0]).min() > UNFILLED
    is_alike = colour_gap(colours, colours[0]).max() < OTHER_COLOUR
    if not (on_tiles and is_alike and cells[-1].box.x - cells[0].box.x > 0.35 * min(scene.size)):
        return None
    row = _letters("wheel", [cells], lexicon)
    return None if not row or any(run in row.text for run in KEYBOARD_RUNS) else row


def _with_slots(wheel: Reading | None, runs: Sequence[Sequence[Cell]]) -> Reading | None:
    """Runs that this wheel could not fill show that the squares were misread, so none is kept."""
    if not wheel:
        return None
    slots = [
        "".join(c.letter if c.clarity > CLEAR and c.letter in wheel.text else BLANK for c in run)
        for run in runs
    ]
    letters = Counter(wheel.text)
    is_fillable = all(
        2 < len(slot) <= len(wheel.text) and Counter(slot.replace(BLANK, "")) <= letters
        for slot in slots
    )
    return replace(wheel, slots=sorted(slots, key=len)) if is_fillable and slots[1:] else wheel


def _letters(kind: Kind, groups: Sequence[Sequence[Cell]], lexicon: Lexicon) -> Reading | None:
    """Letters that spell nothing, so that the word list cannot help."""
    text, doubts, cells = "", [], list[Cell]()
    for group in groups:
        for cell in group:
            cells.append(cell)
            if kind == "grid" and cell.letter == "QU" and cell.clarity > CLEAR:
                text += cell.letter
                continue
            chances = letter_chances(cell, lexicon.letters.alphabet.upper())
            if not is_clear(chances) or cell.confidence < CLEAR or len(cell.letter) > 1:
                doubts.append(Doubt(len(text), f"Letter {len(cells)}", cell, options(chances)))
            text += likeliest(chances)
        text += " "
    # Letter Boxed has twelve different letters, and its dots look like twelve Os.
    fewest = len(cells) - 1 if kind == "box" else min(len(cells) / 2, 6)
    if len(set(text.replace(" ", ""))) < fewest or len(doubts) > len(cells) / 2:
        return None
    return Reading(kind, text.strip(), cells, doubts)
