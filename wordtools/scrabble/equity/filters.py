"""Narrowing the list of plays."""

from typing import NamedTuple

from wordtools.scrabble.board.grid import Square, read_coordinate
from wordtools.scrabble.rules.rule_sets import Rules


class Filter(NamedTuple):
    """What a play's main word must have. Any filter leaves out exchanges and the pass."""

    letters: str = ""
    length: int | None = None
    square: Square | None = None


def read_filter(word: str, length: int | None, square: str, rules: Rules) -> Filter:
    letters = rules.typed_letters(word)
    where = read_coordinate(square.strip(), rules.size)[0] if square.strip() else None
    return Filter(letters, length, where)
