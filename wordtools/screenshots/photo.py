"""What the colours of a photographed board say, where shadows and seams mislead the recogniser."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordtools.scrabble.board.grid import all_squares
from wordtools.vision.cells import Cell
from wordtools.vision.recogniser import NO_LETTER

NEARBY = 12
FEWEST_EXAMPLES = 4
CLEAR_TILE, CLEAR_SQUARE = 0.97, 0.03
"""The chances of a letter at which a cell serves as an example of its kind."""
NOISE = 6
MOST_ODDS = 60


def evenly_lit(cells: Sequence[Cell]) -> list[Cell]:
    """The cells, in the colours that they would have with no shadow or glare."""
    spots = np.array([complex(*square) for square in all_squares(round(len(cells) ** 0.5))])
    colours = np.array([cell.colour for cell in cells])
    is_plain = np.array([not cell.letter and cell.premiums[0] > 0.5 for cell in cells])
    if is_plain.sum() < NEARBY:
        return list(cells)
    nearest = np.argsort(np.abs(spots[:, None] - spots[is_plain]), axis=1)[:, :NEARBY]
    light = np.median(colours[is_plain][nearest], axis=1) + 20
    evened = (colours + 20) * np.median(light, axis=0) / light - 20
    return [replace(cell, colour=colour) for cell, colour in zip(cells, evened, strict=True)]


def tile_odds(cells: Sequence[Cell], premiums: str) -> np.ndarray:
    """For each cell, how much likelier its colour is for a tile than for its bare square."""
    colours = np.array([cell.colour for cell in cells]) + 20
    # Light changes a colour's brightness far more than its tint.
    tints = 130 * colours / colours.mean(axis=1, keepdims=True)
    looks = np.column_stack([tints, 40 * np.log(colours.mean(axis=1))])
    gaps = np.linalg.norm(looks[:, None] - looks, axis=2) + np.diag(np.full(len(cells), np.inf))
    is_tile = np.array([cell.clarity > CLEAR_TILE for cell in cells])
    is_bare = np.array([cell.confidence < CLEAR_SQUARE for cell in cells])
    if min(is_tile.sum(), is_bare.sum()) < FEWEST_EXAMPLES:
        return np.ones(len(cells))
    marks = np.array(list(premiums))
    is_alike = is_bare & (marks[:, None] == marks)
    is_alike |= is_bare & (is_alike.sum(axis=1, keepdims=True) < FEWEST_EXAMPLES)
    # Blanks look like bare squares, so the two nearest examples are passed over.
    to_tile, to_bare = (
        np.sort(np.where(kind, gaps, np.inf), axis=1)[:, 2] for kind in (is_tile, is_alike)
    )
    odds = (((to_bare + NOISE) / (to_tile + NOISE)) ** 4).clip(1 / MOST_ODDS, MOST_ODDS)
    return odds * np.where(is_bare, [cell.premiums[0] for cell in cells], 1)


def weighed(cell: Cell, odds: float) -> Cell:
    """With a letter so much likelier than the recogniser thought."""
    if cell.confidence < CLEAR_SQUARE:  # a blank has a tile's colour too
        return cell
    letters = np.append(cell.letters[:NO_LETTER] * odds, cell.letters[NO_LETTER])
    return replace(cell, letters=letters / letters.sum())
