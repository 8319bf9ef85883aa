"""All that is seen in a picture, in one call."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wordtools.errors import InputError
from wordtools.progress import Progress, unwatched
from wordtools.vision.cells import Cell, colour_gap, read_cells
from wordtools.vision.decoding import decode, is_shown_by_browsers
from wordtools.vision.glyphs import find_glyphs
from wordtools.vision.lattice import Lattice, find_lattice
from wordtools.vision.layouts import SAME_PAPER, Layout, Ring, Rows, find_layouts
from wordtools.vision.perspective import (
    GRAIN,
    Outline,
    find_outline,
    snapped,
    straightened,
    upright,
)
from wordtools.vision.picture import Box, Picture
from wordtools.vision.squares import find_slots, find_squares
from wordtools.vision.text import Word, find_words
from wordtools.vision.tray import SMALLEST, find_tray

STAGE = "Reading the picture"
NO_BOARD_BETWEEN = "No board fits between those corners. Put one at each corner of its squares."
PREVIEW_SIDE = 900
TALLEST_TEXT = 1.4
"""In squares of the board."""

Corners = Sequence[tuple[float, float]]
"""Of a board's grid, clockwise, each as shares of the picture's width and height."""


class Sought(NamedTuple):
    """What the caller knows of its games."""

    board_sizes: Sequence[int]
    tray_size: int
    is_familiar: Callable[[Sequence[Cell]], bool]
    """Whether these cells, row by row, are surely a whole board, however faint its lines."""
    captioned: tuple[int, int]
    """The rows and columns of a grid of letters whose captions matter."""


@dataclass(frozen=True)
class Scene:
    size: tuple[int, int]
    """The picture's width and height, in the units of the cells' boxes."""
    squares: tuple[int, int] = (0, 0)
    """The rows and columns of the largest lattice."""
    board: list[Cell] = field(default_factory=list)
    """Row by row, if a whole board shows."""
    tray: list[Cell] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    corners: Corners = ()
    """From the top left, if the board was photographed."""
    glyphs: list[Cell] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)
    """Loose letters and their arrangements, which are sought only where there is no board."""
    slots: list[list[Cell]] = field(default_factory=list)
    """The runs of squares beside the most prominent ring."""
    preview: bytes = b""
    """A small JPEG of a picture in a format that browsers do not show."""


def see(
    content: bytes,
    sought: Sought,
    corners: Corners = (),
    progress: Progress = unwatched,
) -> Scene:
    """With `corners`, the board is taken to be there. Raises `InputError` for a bad file."""
    picture = Picture(decode(content))
    progress(0.3, STAGE)
    if corners:
        scene = _between(picture, corners, sought.board_sizes)
    else:
        scene = _search(picture, sought, progress)
    return scene if is_shown_by_browsers(content) else replace(scene, preview=_preview(picture))


def _search(picture: Picture, sought: Sought, progress: Progress) -> Scene:
    lattice = find_lattice(picture)
    scene = Scene((picture.width, picture.height), lattice.extent if lattice else (0, 0))
    sizes = sorted(sought.board_sizes, key=lambda size: abs(size - max(scene.squares)))
    boards = (_whole_board(picture, lattice, size, sought) for size in sizes if lattice)
    board = next(filter(None, boards), [])
    progress(0.6, STAGE)
    if not (board and _is_evenly_lit(board)):
        layers = picture.layers()
        squares = find_squares(picture, layers)
        outline = find_outline(picture, squares, sought.board_sizes)
        if outline and not outline.is_straight:
            return _photographed(picture, upright(picture, outline))
    if board:
        box = Box.between(*board[0].box.edges()[:2], *board[-1].box.edges()[2:])
        layers = picture.layers(outside=box)
        glyphs = find_glyphs(picture, layers, SMALLEST * box.height / 2)
        tray = find_tray(picture, glyphs, box, sought.tray_size)
        words = find_words(picture, layers, TALLEST_TEXT * board[0].box.height)
        words = [word for word in words if not any(_is_on(tile, word) for tile in tray)]
        return replace(scene, board=board, tray=tray, words=words)
    glyphs = find_glyphs(picture, layers)
    layouts = find_layouts(picture, glyphs)
    first = layouts[0] if layouts else None
    if isinstance(first, Rows) and (len(first.lines), first.columns) == sought.captioned:
        box = Box.between(*first.cells[0].box.edges()[:2], *first.cells[-1].box.edges()[2:])
        words = find_words(picture, picture.layers(outside=box), box.height / len(first.lines))
        return replace(scene, glyphs=glyphs, layouts=layouts, words=words)
    ring = next((layout for layout in layouts if isinstance(layout, Ring)), None)
    slots = find_slots(picture, squares, ring.box) if ring else []
    return replace(scene, glyphs=glyphs, layouts=layouts, slots=slots)


def _whole_board(picture: Picture, lattice: Lattice, size: int, sought: Sought) -> list[Cell]:
    """The cells, or none if any row or column is missing."""
    if min(lattice.extent) > size + 3 or not (corner := lattice.best_window(size)):
        return []
    top, left = corner
    closed = lattice.walls[top : top + size, left : left + size] == 1
    if closed.mean() < 0.25 or not (closed.any(axis=0).mean() > 0.8 < closed.any(axis=1).mean()):
        return []
    spots = product(range(top, top + size), range(left, left + size))
    cells = read_cells(picture, [lattice.box(*spot) for spot in spots], with_care=True)
    # Some apps join tiles into one shape, with no lines between them.
    lettered = np.array([bool(cell.letter) for cell in cells]).reshape(size, size)
    drawn = closed | lettered
    # Several Wordle grids can make a lattice too, but no crossword has such a block of letters.
    is_block = size < 15 and sliding_window_view(lettered[:2], (2, 5)).all(axis=(2, 3)).any()
    is_whole = min(drawn.mean(axis=0).min(), drawn.mean(axis=1).min()) > 0.55
    is_plain = is_whole and max(lattice.extent) <= size + 1
    return cells if not is_block and (is_plain or sought.is_familiar(cells)) else []


def _is_on(tile: Cell, word: Word) -> bool:
    is_alike = colour_gap(tile.colour, word.paper) < SAME_PAPER
    return tile.box.scaled(1.4 if is_alike else 1).holds(word.box)


def _is_evenly_lit(board: Sequence[Cell]) -> bool:
    """On a screen most empty squares have the very same colour, and on a table they do not."""
    colours = np.array([cell.colour for cell in board])
    return bool((colour_gap(colours[:, None], colours) <= 1).mean(axis=1).max() > 0.25)


def _photographed(picture: Picture, outline: Outline) -> Scene:
    cells = read_cells(*straightened(picture, outline), with_care=True, grain=GRAIN)
    board = [replace(cell, box=box) for cell, box in zip(cells, outline.boxes(), strict=True)]
    corners = [
        (at.real / picture.width, at.imag / picture.height) for at in outline.corners.tolist()
    ]
    return Scene((picture.width, picture.height), (outline.size,) * 2, board, corners=corners)


def _between(picture: Picture, corners: Corners, board_sizes: Sequence[int]) -> Scene:
    """The board of whichever size has the most clear letters between these corners."""
    points = np.array([complex(x * picture.width, y * picture.height) for x, y in corners])
    points = points[np.argsort(np.angle(points - points.mean()))]
    sides = np.roll(points, -1) - points
    turns = (np.roll(sides, -1) * sides.conjugate()).imag
    if len(points) != 4 or not (
        np.abs(np.subtract(corners, 0.5)).max() < 1 and turns.min() > 100**2
    ):
        raise InputError(NO_BOARD_BETWEEN)
    shapes = find_squares(picture, picture.layers())
    outlines = (upright(picture, snapped(shapes, Outline(points, size))) for size in board_sizes)
    scenes = (_photographed(picture, outline) for outline in outlines)
    return max(scenes, key=lambda scene: sum(cell.clarity > 0.97 for cell in scene.board))


def _preview(picture: Picture) -> bytes:
    image = picture.image.copy()
    image.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
    image.save(file := io.BytesIO(), "JPEG", quality=70)
    return file.getvalue()
