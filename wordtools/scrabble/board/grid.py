"""The board as text that you can read: a string for each row, with a dot for an empty square."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.scrabble.rules.codes import EMPTY, MAX_SIZE, Tiles
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, SIZE, Rules

COLUMNS = ascii_uppercase[:MAX_SIZE]


class Square(NamedTuple):
    row: int
    column: int

    def __str__(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"

    def step(self, down: bool, count: int = 1) -> "Square":
        return Square(self.row + count * down, self.column + count * (not down))


NewTiles = Mapping[Square, str]


def all_squares(size: int) -> list[Square]:
    """Row by row."""
    return [Square(*pair) for pair in product(range(size), repeat=2)]


def coordinate(start: Square, down: bool) -> str:
    """`8D` runs across from row 8, column D, and `D8` runs down."""
    return str(start) if down else f"{start.row + 1}{COLUMNS[start.column]}"


def read_coordinate(text: str, size: int = SIZE) -> tuple[Square, bool]:
    """The square, and whether the coordinate runs down."""
    if match := re.fullmatch(r"([A-Z])([0-9]{1,2})|([0-9]{1,2})([A-Z])", text.upper()):
        square = Square(int(match[2] or match[3]) - 1, COLUMNS.find(match[1] or match[4]))
        if min(square) >= 0 and max(square) < size:
            return square, bool(match[1])
    ranges = f"Rows are 1 to {size} and columns A to {COLUMNS[size - 1]}"
    raise Mistake(f"“{text[:20]}” is not a square. {ranges}, as in {Board.empty(size).centre}.")


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...] = (EMPTY * SIZE,) * SIZE

    @staticmethod
    def empty(size: int) -> "Board":
        return Board((EMPTY * size,) * size)

    @property
    def size(self) -> int:
        return len(self.rows)

    @property
    def centre(self) -> Square:
        return Square(self.size // 2, self.size // 2)

    def has(self, square: Square) -> bool:
        return 0 <= square.row < len(self.rows) and 0 <= square.column < len(self.rows)

    def __getitem__(self, square: Square) -> str:
        """The tile there, or "" for an empty square and off the board."""
        return self.rows[square.row][square.column].strip(EMPTY) if self.has(square) else ""

    @property
    def tiles(self) -> str:
        return "".join(self.rows).replace(EMPTY, "")

    def fitted(self, rules: Rules) -> "Board":
        """An empty board takes the size of the rules. Any other must have it, or is a `Mistake`."""
        if self.size == (size := rules.size):
            return self
        if self.tiles:
            sizes = f"{self.size} × {self.size}, and that of {rules.title} is {size} × {size}"
            raise Mistake(f"This board is {sizes}.")
        return Board.empty(size)

    def codes(self, rules: Rules) -> Tiles:
        return rules.alphabet.encode("".join(self.fitted(rules).rows)).reshape(rules.size, -1)

    def squares(self) -> list[Square]:
        """Those that hold a tile."""
        return [
            Square(row, column)
            for row, tiles in enumerate(self.rows)
            for column, tile in enumerate(tiles)
            if tile != EMPTY
        ]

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
