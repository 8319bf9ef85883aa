"""How loose letters are arranged: in rows, in a ring, or along the sides of a square."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from statistics import median

import numpy as np

from wordtools.vision.cells import Cell, colour_gap, read_cells, square
from wordtools.vision.picture import Box, Picture

RING_SIZES = range(3, 10)
MAX_SEEDS = 80
SAME_PAPER = 60
SAME_SIZE = 1.35
"""The tail of a Q or a J makes it this much taller than its fellows."""


@dataclass(frozen=True)
class Rows:
    cells: list[Cell]
    """Row by row. A spot with no letter has its cell too."""
    columns: int
    gaps: list[np.ndarray]
    """For each row, the colour between its cells."""

    @property
    def lines(self) -> list[list[Cell]]:
        return [
            self.cells[at : at + self.columns] for at in range(0, len(self.cells), self.columns)
        ]


@dataclass(frozen=True)
class Ring:
    cells: list[Cell]
    """Clockwise from the top."""
    middle: Cell | None

    @property
    def box(self) -> Box:
        """Around all its letters."""
        centre = sum(cell.centre for cell in self.cells) / len(self.cells)
        return square(
            centre, 2 * abs(self.cells[0].centre - centre) + 1.5 * self.cells[0].box.height
        )


@dataclass(frozen=True)
class Sides:
    cells: list[Cell]
    """Three each for the top, right, bottom and left, in reading order."""


Layout = Rows | Ring | Sides


class Peers:
    """The letters that are about as tall as one of them, the seed."""

    def __init__(self, seed: Cell, glyphs: Sequence[Cell]) -> None:
        self.seed, self.size = seed, seed.box.height
        self.cells = [g for g in glyphs if 1 / SAME_SIZE < g.box.height / self.size < SAME_SIZE]
        self.centres = np.array([cell.centre for cell in self.cells])
        colours = np.array([cell.colour for cell in self.cells])
        self._alike = colour_gap(colours, seed.colour) < SAME_PAPER

    def at(self, spot: complex, tolerance: float = 0.3) -> Cell | None:
        """The letter within so many cells of the spot."""
        distances = np.abs(self.centres - spot)
        return self.cells[distances.argmin()] if distances.min() < tolerance * self.size else None

    def neighbours(self) -> list[complex]:
        """The steps from the seed to the nearest few others."""
        steps = self.centres - self.seed.centre
        steps = steps[(np.abs(steps) > 0.6 * self.size) & (np.abs(steps) < 5 * self.size)]
        return steps[np.argsort(np.abs(steps))[:5]].tolist()

    def are_alike(self, cells: Sequence[Cell]) -> bool:
        """Whether all are letters on the seed's paper, or on that of a word being traced."""
        others = [c for c in cells if colour_gap(c.colour, self.seed.colour) >= SAME_PAPER]
        is_traced = len(cells) > 3 and all(
            cell.clarity > 0.9 and colour_gap(cell.colour, others[0].colour) < SAME_PAPER
            for cell in others
        )
        return all(cell.letter for cell in cells) and (is_traced or not others)

    def count_within(self, centre: complex, radius: float) -> int:
        """Of those on the seed's paper, so that a button beside a wheel does not count."""
        return int(((np.abs(self.centres - centre) < radius) & self._alike).sum())


def find_layouts(picture: Picture, glyphs: Sequence[Cell]) -> list[Layout]:
    """The most prominent first, as a game draws the letters in play larger than any others."""
    rows = _best_of_each(picture, glyphs, glyphs, _rows)
    # Four letters of any grid make a ring, and twelve of a large one make a square.
    gridded = {cell for grid in rows if len(grid.cells) > 12 for cell in grid.cells}
    seeds = [glyph for glyph in glyphs[:MAX_SEEDS] if glyph not in gridded]
    layouts = [*rows]
    for find in (_rings, _sides):
        layouts += _best_of_each(picture, glyphs, seeds, find)
    whole = [one for one in layouts if not any(_is_within(one, grid) for grid in rows)]
    return sorted(whole, key=_prominence, reverse=True)


def _best_of_each(
    picture: Picture,
    glyphs: Sequence[Cell],
    seeds: Sequence[Cell],
    find: Callable[[Picture, Peers], Iterator[Layout]],
) -> list[Layout]:
    layouts, used = [], set[Cell]()
    for seed in seeds:
        if seed not in used:
            found = find(picture, Peers(seed, glyphs))
            if best := max(found, key=_prominence, default=None):
                layouts.append(best)
                used.update(best.cells)
    return layouts


def _is_within(layout: Layout, grid: Layout) -> bool:
    """By place, as a letter is found alone, and again larger with its tile."""
    ours, theirs = ([cell for cell in each.cells if cell.letter] for each in (layout, grid))
    if not 0 < len(ours) < len(theirs):
        return False
    apart = np.subtract.outer([c.centre for c in ours], [c.centre for c in theirs])
    return bool((np.abs(apart).min(axis=1) < 0.3 * theirs[0].box.height).mean() > 0.6)


def _prominence(layout: Layout) -> float:
    return sum(cell.box.height**2 * cell.clarity for cell in layout.cells)


def _completed(
    picture: Picture, spots: Sequence[complex], found: Sequence[Cell | None]
) -> list[Cell]:
    """Where the pattern has a spot but no shape was found, read what is there."""
    size = median(cell.box.height for cell in found if cell)
    missing = [square(spot, size) for spot, cell in zip(spots, found, strict=True) if not cell]
    read = iter(read_cells(picture, missing))
    return [cell or next(read) for cell in found]


def _rows(picture: Picture, peers: Peers) -> Iterator[Rows]:
    beside = [step for step in peers.neighbours() if abs(step.imag) < 0.2 * peers.size]
    if not beside or (pitch := abs(beside[0].real)) > 2.6 * peers.size:
        return
    below = [abs(step) for step in peers.neighbours() if abs(step.real) < 0.2 * peers.size]
    grid = _grown(peers, pitch, below[0] if below and 0.5 < below[0] / pitch < 1.5 else pitch)
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*grid, strict=True))
    if len(columns) < 3 or len(grid) < 0.5 * len(rows) * len(columns):
        return
    xs = [median(cell.box.x for (_, c), cell in grid.items() if c == column) for column in columns]
    ys = [median(cell.box.y for (r, _), cell in grid.items() if r == row) for row in rows]
    spots = [complex(x, y) for y in ys for x in xs]
    cells = _completed(picture, spots, [grid.get(key) for key in product(rows, columns)])
    between = np.linspace(xs[0], xs[-1], 2 * len(xs) - 1)[1::2]
    gaps = picture.colours([Box(x, y, 0, peers.size / 2) for y in ys for x in between])
    yield Rows(cells, len(columns), list(np.median(gaps.reshape(len(ys), -1, 3), axis=1)))


def _grown(peers: Peers, pitch: float, drop: float) -> dict[tuple[int, int], Cell]:
    """By row and column, the letters that are reached from the seed in steps across and down."""
    grid, queue = {(0, 0): peers.seed}, [(0, 0)]
    for row, column in queue:
        for down, across in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            key = row + down, column + across
            spot = grid[row, column].centre + complex(pitch * across, drop * down)
            cell = peers.at(spot, 0.22 * min(pitch, drop) / peers.size)
            if cell and key not in grid and cell not in grid.values():
                grid[key] = cell
                queue.append(key)
    return grid


def _rings(picture: Picture, peers: Peers) -> Iterator[Ring]:
    for step, count in product(peers.neighbours(), RING_SIZES):
        turn = cmath.rect(1, math.tau / count)
        spoke = step / (turn - 1)  # from the centre to the seed
        centre = peers.seed.centre - spoke
        # Letters in a ring stand alone, but for one in the middle. In a grid they do not.
        near = peers.count_within(centre, abs(spoke) * (1.5 if count > 4 else 2.4))
        if near > count + 1:
            continue
        spots = [centre + spoke * turn**index for index in range(count)]
        found = [peers.at(spot, 0.45 if count > 4 else 0.25) for spot in spots]
        letters, middle = set(found) - {None}, peers.at(centre)
        if near <= len(letters) + bool(middle) and len(letters) >= count - (count > 4):
            *cells, hub = _completed(picture, [*spots, centre], [*found, middle])
            top = min(range(count), key=lambda index: cells[index].box.y)
            if _is_regular(cells) and peers.are_alike(cells):
                yield Ring(cells[top:] + cells[:top], hub if middle or hub.clarity > 0.97 else None)


def _is_regular(ring: Sequence[Cell]) -> bool:
    """Whether the letters' spokes, each turned back to the first, are all the same."""
    centres = np.array([cell.centre for cell in ring])
    spokes = (centres - centres.mean()) * np.exp(-1j * math.tau * np.arange(len(ring)) / len(ring))
    return np.abs(spokes - spokes.mean()).max() < 0.09 * abs(spokes.mean())


def _sides(picture: Picture, peers: Peers) -> Iterator[Sides]:
    """With the seed as the middle letter of the top side or the bottom."""
    steps = (peers.centres - peers.seed.centre).tolist()
    near = 0.3 * peers.size
    rights = [step.real for step in steps if abs(step.imag) < near < step.real]
    opposites = [step.imag for step in steps if abs(step.real) < near < abs(step.imag)]
    # The dots on the square's own sides can pass for Os, so the nearest may be one of those.
    for pitch, side in product(sorted(rights)[:1], sorted(opposites, key=abs)[:4]):
        half, along = abs(side) / 2, (-pitch, 0, pitch)
        centre = peers.seed.centre + side * 0.5j
        spots = [centre + complex(offset, -half) for offset in along]
        spots += [centre + complex(half, offset) for offset in along]
        spots += [centre + complex(offset, half) for offset in along]
        spots += [centre + complex(-half, offset) for offset in along]
        found = [peers.at(spot, 0.5) for spot in spots]
        is_hollow = half > 1.2 * pitch and not peers.count_within(centre, 0.7 * half)
        if is_hollow and found.count(None) <= 2:
            yield Sides(_completed(picture, spots, found))
