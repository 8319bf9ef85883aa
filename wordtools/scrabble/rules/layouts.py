"""A layout is a board's premium squares as rows of text, such as `T..d...T...d..T`."""

import math
import random
import re
from collections.abc import Sequence

from wordtools.errors import Mistake
from wordtools.scrabble.rules.codes import MAX_SIZE, RACK_SIZE

Layout = tuple[str, ...]

PLAIN = "."
LETTER_PREMIUMS = {"d": 2, "t": 3, "q": 4}
WORD_PREMIUMS = {"D": 2, "T": 3, "Q": 4}
MARKS = "".join([PLAIN, *LETTER_PREMIUMS, *WORD_PREMIUMS])
MIN_SIZE = 3
MAX_WORD_PREMIUM = 4096  # with more, a score could pass what the endgame search takes for infinity


def read_layout(given: str | Sequence[str]) -> Layout:
    """From rows, or from one text with `/` or spaces between them. Raises `Mistake`."""
    rows = tuple(re.findall(r"[^\s/]+", given if isinstance(given, str) else " ".join(given)))
    if not MIN_SIZE <= len(rows) <= MAX_SIZE:
        raise Mistake(f"A layout has {MIN_SIZE} to {MAX_SIZE} rows, and this has {len(rows):,}.")
    for number, row in enumerate(rows, 1):
        if strange := row.strip(MARKS):
            marks = " ".join(MARKS)
            raise Mistake(f"Row {number} of the layout has “{strange[0]}”. A square is {marks}.")
        if len(row) != len(rows):
            raise Mistake(
                f"Row {number} of the layout has {len(row):,} squares, and should have {len(rows)}."
            )
    for line in (*rows, *zip(*rows, strict=True)):
        premiums = sorted(WORD_PREMIUMS.get(mark, 1) for mark in line)
        if math.prod(premiums[-RACK_SIZE:]) > MAX_WORD_PREMIUM:
            raise Mistake(f"No line may multiply a word by more than {MAX_WORD_PREMIUM:,}.")
    return rows


def with_mark(layout: Layout, row: int, column: int, mark: str) -> Layout:
    """The layout with one square changed."""
    changed = layout[row][:column] + mark + layout[row][column + 1 :]
    return (*layout[:row], changed, *layout[row + 1 :])


def shuffled(layout: Layout, rng: random.Random) -> Layout:
    """The same squares in random places, but for the centre."""
    size, marks = len(layout), list("".join(layout))
    centre = size // 2 * (size + 1)
    kept = marks.pop(centre)
    rng.shuffle(marks)
    marks.insert(centre, kept)
    return tuple("".join(marks[start : start + size]) for start in range(0, len(marks), size))
