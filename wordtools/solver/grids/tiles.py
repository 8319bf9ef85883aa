"""A grid of tiles, read from what a person types."""

import re
from math import isqrt
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import fold, is_letter
from wordtools.messages import counted
from wordtools.separators import BREAKS, pieces, tiles_joined

MOST_IN_A_ROW = 8
STRANDS_WIDTH, STRANDS_HEIGHT = 6, 8
HOLE, QU = ".", "qu"
# Phones turn three dots into an ellipsis, and two hyphens into a dash.
HOLES = str.maketrans({"-": HOLE, "_": HOLE, "#": HOLE, "…": HOLE * 3, "—": HOLE * 2})
ROW_BREAK = re.compile(f"[{BREAKS}]+")

Row = tuple[str, ...]


class Grid(NamedTuple):
    """Rows of tiles as typed, so the last may be unfinished. A tile is a letter, `qu` or a hole."""

    rows: tuple[Row, ...] = ()

    @property
    def width(self) -> int:
        return max(map(len, self.rows), default=0)

    @property
    def tiles(self) -> list[str]:
        """Row by row. A tile's place here is its cell number."""
        return [tile for row in self.rows for tile in row]

    @property
    def tiles_to_go(self) -> int:
        """How many are lacking, if all of those are at the end."""
        sizes = [len(row) for row in self.rows if row]
        whole = all(size == self.width for size in sizes[:-1])
        return self.width * len(self.rows) - sum(sizes) if whole else 0

    def check(self) -> None:
        """Raise a `Mistake` unless it is a rectangle."""
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.rows[0]):
                raise Mistake(
                    f"Row {number} has {counted(len(row), 'tile')}, and row 1 has "
                    f"{len(self.rows[0])}. Put a space between rows, and a dot for a hole."
                )


def read_grid(typed: str, language: str) -> Grid:
    """Raises `Mistake` for what is no tile, and for a grid that is too large."""
    texts = [text.translate(HOLES) for text in _typed_rows(fold(tiles_joined(typed), language))]
    for character in "".join(texts):
        if character != HOLE and not is_letter(character):
            raise Mistake(f"“{character}” is not a letter. Use letters, and a dot for a hole.")
    if len(texts) > MOST_IN_A_ROW and all(len(_tiles(text)) == 1 for text in texts):
        texts = ["".join(texts)]  # a space after every tile
    if len(texts) > MOST_IN_A_ROW:
        raise Mistake(f"That is {len(texts):,} rows; the most is {MOST_IN_A_ROW}.")
    grid = Grid(_square(texts[0]) if len(texts) == 1 else _rows(texts))
    if grid.width > MOST_IN_A_ROW:
        raise Mistake(f"A row has {grid.width:,} tiles; the most is {MOST_IN_A_ROW}.")
    return grid


def _typed_rows(typed: str) -> list[str]:
    """A dash is a hole, unless it is all that parts even rows: `pers-latg-sine-ters`."""
    texts, dashed = [text for text in ROW_BREAK.split(typed) if text], pieces(typed)
    if len(texts) == 1 and len(dashed) > 2:
        widths = {len(_tiles(text, len(_tiles(dashed[0])))) for text in dashed[:-1]}
        size = len(_tiles(texts[0]))
        is_whole_with_holes = size <= MOST_IN_A_ROW or (isqrt(size) ** 2 == size and widths != {1})
        if len(widths) <= 1 + (QU in typed) and not is_whole_with_holes:
            return dashed
    return [text for text in texts if text != "-"] if " - " in typed else texts


def _tiles(text: str, at_least: int = 0) -> Row:
    """Q and U make one tile, unless they must be two to make up the number."""
    apart = max(at_least - (len(text) - text.count(QU)), 0)
    tiles = re.findall(f"{QU}|.", text.replace(QU, "q u", apart))
    return tuple(tile for tile in tiles if tile != " ")


def _rows(texts: list[str]) -> tuple[Row, ...]:
    """Among rows of four, `quite` starts with a Qu tile and `quit` has four tiles."""
    width = max((len(_tiles(text)) for text in texts), default=0)
    return tuple(_tiles(text, width) for text in texts)


def _square(text: str) -> tuple[Row, ...]:
    """Tiles with no spaces are one row, or if too many for that the smallest square for them."""
    fewest = len(_tiles(text))
    if fewest > MOST_IN_A_ROW**2:
        raise Mistake(f"That is {fewest:,} tiles; the most is {MOST_IN_A_ROW} rows of as many.")
    if len(text) <= MOST_IN_A_ROW:
        return (_tiles(text),)
    width = isqrt(max(fewest, MOST_IN_A_ROW) - 1) + 1
    tiles = _tiles(text, width**2 if len(text) >= width**2 else 0)
    rows = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    return (*rows, *[()] * (width - len(rows)))
