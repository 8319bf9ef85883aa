"""The board as text that you can read: fifteen rows, with a dot for an empty square."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.scrabble.rules.codes import EMPTY, OFFICIAL, Alphabet, Tiles
from wordtools.scrabble.rules.rule_sets import CENTRE, MIN_WORD_LENGTH, SIZE

COLUMNS = "ABCDEFGHIJKLMNO"


class Square(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    def step(self, down: bool, count: int = 1) -> "Square":
        return Square(self.row + count * down, self.column + count * (not down))

    @property
    def on_board(self) -> bool:
        return 0 <= self.row < SIZE and 0 <= self.column < SIZE


NewTiles = Mapping[Square, str]
SQUARES = [Square(*pair) for pair in product(range(SIZE), repeat=2)]
CENTRE_SQUARE = Square(CENTRE, CENTRE)


def coordinate(start: Square, down: bool) -> str:
    """`8D` runs across from row 8, column D, and `D8` runs down."""
    return str(start) if down else f"{start.row + 1}{COLUMNS[start.column]}"


def read_coordinate(text: str) -> tuple[Square, bool]:
    """The square, and whether the coordinate runs down."""
    if match := re.fullmatch(r"([A-Z])([0-9]{1,2})|([0-9]{1,2})([A-Z])", text.upper()):
        square = Square(int(match[2] or match[3]) - 1, COLUMNS.find(match[1] or match[4]))
        if square.on_board:
            return square, bool(match[1])
    raise Mistake(f"“{text[:20]}” is not a square. Rows are 1 to 15 and columns A to O, as in H8.")


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...] = (EMPTY * SIZE,) * SIZE

    def __getitem__(self, square: Square) -> str:
        """The tile there, or "" for an empty square and off the board."""
        return self.rows[square.row][square.column].strip(EMPTY) if square.on_board else ""

    @property
    def tiles(self) -> str:
        return "".join(self.rows).replace(EMPTY, "")

    @property
    def codes(self) -> Tiles:
        return self.codes_in(OFFICIAL)

    def codes_in(self, alphabet: Alphabet) -> Tiles:
        return alphabet.encode("".join(self.rows)).reshape(SIZE, SIZE)

    def squares(self) -> list[Square]:
        """Those that hold a tile."""
        tiles = "".join(self.rows)
        return [square for square, tile in zip(SQUARES, tiles, strict=True) if tile != EMPTY]

    def with_tiles(self, tiles: NewTiles) -> "Board":
        rows = list(self.rows)
        for (row, column), tile in tiles.items():
            rows[row] = rows[row][:column] + tile + rows[row][column + 1 :]
        return Board(tuple(rows))

    def run_through(self, square: Square, down: bool) -> list[Square]:
        """The unbroken line of tiles that this one is part of."""
        while self[square.step(down, -1)]:
            square = square.step(down, -1)
        run = []
        while self[square]:
            run.append(square)
            square = square.step(down)
        return run

    def spell(self, run: list[Square]) -> str:
        return "".join(self[square] for square in run)

    def runs(self) -> Iterator[list[Square]]:
        """The squares of every word, across and then down."""
        for down, lines in ((False, self.rows), (True, map("".join, zip(*self.rows, strict=True)))):
            for line, text in enumerate(lines):
                for word in re.finditer(f"[^{EMPTY}]{{{MIN_WORD_LENGTH},}}", text):
                    first = Square(word.start(), line) if down else Square(line, word.start())
                    yield [first.step(down, count) for count in range(len(word[0]))]
