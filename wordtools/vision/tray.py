"""A row of tiles beside a board, those without a letter included."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from statistics import median

import numpy as np

from wordtools.vision.cells import LETTER_HEIGHT, Cell, colour_gap, read_cells, square
from wordtools.vision.layouts import Peers
from wordtools.vision.picture import Box, Picture
from wordtools.vision.recogniser import MAX_NUMBER

SAME_PAPER = 28
SMALLEST = 0.04
"""A tile in the tray, as a share of the board's height."""
FRAMES = list(product((1, 1.2), (0, 0.1 - 0.1j, 0.08 + 0.08j)))
"""Where a tile may be, beside its letter's own box: so much larger, and moved by so much."""


def find_tray(picture: Picture, glyphs: Sequence[Cell], board: Box, most: int) -> list[Cell]:
    """From left to right. A row of more than `most` tiles, such as column labels, is no tray."""
    trays, used = [], set[Cell]()
    for seed in glyphs:
        if seed in used or seed.box.height < SMALLEST * board.height:
            continue
        row = [
            cell
            for cell in Peers(seed, glyphs).cells
            if abs(cell.box.y - seed.box.y) < 0.2 * seed.box.height
            and colour_gap(cell.colour, seed.colour) < 2 * SAME_PAPER
        ]
        used.update(row)
        row = _without_buttons(row)
        size = median(cell.box.height for cell in row)
        is_text = (np.diff(sorted(cell.box.x for cell in row)) < 0.82 * size).any()
        is_initial = len(row) < 3 and seed.box.y < board.edges()[3]  # in a player's badge
        if len(row) <= most and not is_text and not is_initial:
            trays.append(_tiles(picture, row))
    tray = max(
        (tray for tray in trays if len(tray) <= most),
        key=lambda tray: sum(cell.box.height**2 * cell.clarity for cell in tray),
        default=[],
    )
    while 1 < len(tray) < most and (missed := _missed_letter(picture, tray)):
        tray = sorted([*tray, missed], key=lambda cell: cell.box.x)
    return _with_points(picture, tray) if tray else []


def _without_buttons(row: list[Cell]) -> list[Cell]:
    """An arrow beside the tiles can pass for a letter, but it stands apart, on other paper."""
    if len(row) < 3:
        return row
    xs, colours = np.array([cell.box.x for cell in row]), np.array([cell.colour for cell in row])
    nearest = np.sort(np.abs(xs[:, None] - xs), axis=1)[:, 1]
    is_button = nearest > 1.3 * np.median(nearest)
    is_button &= colour_gap(colours, np.median(colours, axis=0)) > SAME_PAPER / 2
    return [cell for cell, left_out in zip(row, is_button, strict=True) if not left_out]


def _with_points(picture: Picture, tray: list[Cell]) -> list[Cell]:
    """The tiles read again, in whichever frame shows their points best."""
    size, y = median(cell.box.height for cell in tray), median(cell.box.y for cell in tray)
    boxes = [
        square(complex(cell.box.x, y) + by * size, size * scale)
        for scale, by in FRAMES
        for cell in tray
    ]
    cells = read_cells(picture, boxes)
    looks = [cells[at : at + len(tray)] for at in range(0, len(cells), len(tray))]
    best = max(looks, key=lambda cells: sum(c.numbers[: MAX_NUMBER + 1].max() for c in cells))
    return [
        replace(cell, letters=np.mean([other.letters for other in same], axis=0))
        for cell, *same in zip(best, tray, *looks, strict=True)
    ]


def _missed_letter(picture: Picture, tray: list[Cell]) -> Cell | None:
    """A letter one step from a known tile. A wide W can touch its tile's edge and go unfound."""
    xs = np.array([cell.box.x for cell in tray])
    size, y = median(cell.box.height for cell in tray), median(cell.box.y for cell in tray)
    steps = np.diff(xs)
    pitch = np.median(steps[steps < 1.4 * steps.min()])
    free = [x for x in (*xs - pitch, *xs + pitch) if np.abs(xs - x).min() > 0.7 * pitch]
    for cell in read_cells(picture, [square(complex(x, y), size) for x in free]):
        if cell.clarity > 0.5 and colour_gap(cell.colour, tray[0].colour) < 2 * SAME_PAPER:
            return cell
    return None


def _tiles(picture: Picture, letters: list[Cell]) -> list[Cell]:
    """The letters, and whatever stands in line with them on a tile as wide as theirs."""
    size, y = median(cell.box.height for cell in letters), median(cell.box.y for cell in letters)
    spans = _paper_spans(picture, letters, y, size * LETTER_HEIGHT)
    held = {span: [cell for cell in letters if span[0] < cell.box.x < span[1]] for span in spans}
    single = [(span, cells[0]) for span, cells in held.items() if len(cells) == 1]
    single = [(span, cell) for span, cell in single if 0.6 < (span[1] - span[0]) / size < 2]
    if len(single) < len(letters) / 2:  # no tiles show, so only an evenly spaced row is believed
        row = sorted(letters, key=lambda cell: cell.box.x)
        steps = np.diff([cell.box.x for cell in row])
        return row if len(row) > 3 and steps.max() < 1.25 * steps.min() else []
    width = median(right - left for (left, right), _ in single)
    indent = median(cell.box.x - left for (left, _), cell in single)
    bare = [
        left + indent
        for (left, right), cells in held.items()
        if not cells and abs(right - left - width) < 0.12 * width
    ]
    tiles = list(letters)
    for x in sorted(bare, key=lambda x: abs(x - letters[0].box.x)):
        if min(abs(x - tile.box.x) for tile in tiles) < 2.6 * width:
            tiles += read_cells(picture, [square(complex(x, y), size)])
    return sorted(tiles, key=lambda cell: cell.box.x)


def _paper_spans(
    picture: Picture, letters: list[Cell], y: float, height: float
) -> list[tuple[int, int]]:
    """Where, along the letters' line, the colour is that of their tiles."""
    band = picture.pixels[max(round(y - height / 2), 0) : round(y + height / 2)]
    # Tiles are often shaded from top to bottom, so each line of pixels has its own paper.
    reach = np.arange(-round(0.65 * height), round(0.65 * height))
    around = np.concatenate([round(cell.box.x) + reach for cell in letters])
    near = band[:, around.clip(0, picture.width - 1)]
    usual = np.median([cell.colour for cell in letters], axis=0)
    closest = np.argsort(colour_gap(near, usual), axis=1)[:, len(around) // 6]
    paper = near[np.arange(len(band)), closest]
    is_paper = (colour_gap(band, paper[:, None]) < SAME_PAPER).mean(axis=0) > 0.4
    for cell in letters:
        half = (0.75 if cell.letter in ("M", "W") else 0.55) * height
        is_paper[max(round(cell.box.x - half), 0) : round(cell.box.x + half)] = True
    ends = np.flatnonzero(np.diff(np.pad(is_paper, 1))).tolist()
    return list(zip(ends[::2], ends[1::2], strict=True))
