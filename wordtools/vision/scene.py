"""All that is seen in a picture, in one call."""

from dataclasses import dataclass, field
from itertools import product

import numpy as np

from wordtools.progress import Progress, unwatched
from wordtools.vision.cells import Cell, read_cells
from wordtools.vision.glyphs import find_glyphs
from wordtools.vision.lattice import Lattice, find_lattice
from wordtools.vision.layouts import Layout, find_layouts
from wordtools.vision.picture import Picture, decode
from wordtools.vision.tray import find_tray

STAGE = "Reading the picture"


@dataclass(frozen=True)
class Scene:
    size: tuple[int, int]
    """The picture's width and height, in the units of the cells' boxes."""
    squares: tuple[int, int]
    """The rows and columns of the largest lattice."""
    board: list[Cell] = field(default_factory=list)
    """Row by row, if that lattice is a whole board."""
    tray: list[Cell] = field(default_factory=list)
    glyphs: list[Cell] = field(default_factory=list)
    layouts: list[Layout] = field(default_factory=list)
    """Loose letters and their arrangements, which are sought only where there is no board."""


def see(content: bytes, board_size: int, tray_size: int, progress: Progress = unwatched) -> Scene:
    """Raises `InputError` for a file that is not a picture within the limits."""
    picture = decode(content)
    progress(0.3, STAGE)
    size, lattice = (picture.width, picture.height), find_lattice(picture)
    squares = lattice.extent if lattice else (0, 0)
    progress(0.5, STAGE)
    corner = lattice.best_window(board_size) if lattice and max(squares) <= board_size + 1 else None
    if lattice and corner and (board := _whole_board(picture, lattice, corner, board_size)):
        box = lattice.box(*corner, board_size)
        tray = find_tray(picture, find_glyphs(picture, outside=box), box, tray_size)
        return Scene(size, squares, board, tray)
    glyphs = find_glyphs(picture)
    progress(0.8, STAGE)
    return Scene(size, squares, glyphs=glyphs, layouts=find_layouts(picture, glyphs))


def _whole_board(
    picture: Picture, lattice: Lattice, corner: tuple[int, int], size: int
) -> list[Cell]:
    """The cells, or none if any row or column is missing."""
    top, left = corner
    closed = lattice.walls[top : top + size, left : left + size] == 1
    if closed.mean() < 0.3:
        return []
    spots = product(range(top, top + size), range(left, left + size))
    cells = read_cells(picture, [lattice.box(*spot) for spot in spots])
    # Some apps join tiles into one shape, with no lines between them.
    drawn = closed | np.array([bool(cell.letter) for cell in cells]).reshape(size, size)
    return cells if min(drawn.mean(axis=0).min(), drawn.mean(axis=1).min()) > 0.55 else []
