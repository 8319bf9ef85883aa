"""What a player knows besides the grid: "S in second place, has E, no T"."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import BLANK, typed_letters, upper
from wordtools.separators import pieces, run_together
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.patterns import count_of
from wordtools.wordle.rules.typed import MAX_TYPED

OTHER_BLANKS = str.maketrans("._-", BLANK * 3)


class Clues(NamedTuple):
    pattern: str = ""
    """Letters in their places from the left, with `?` for the unknown."""
    has: str = ""
    """Letters that occur, at least as often as here."""
    lacks: str = ""

    @property
    def letters(self) -> str:
        return "".join(self).replace(BLANK, "")

    def narrow(self, position: Position) -> Position:
        words = position.spellings
        kept = np.ones(len(words), bool)
        for place, letter in enumerate(self.pattern):
            if letter != BLANK:
                kept &= words[:, place] == ord(letter)
        for letter, times in Counter(self.has).items():
            kept &= count_of(letter, words) >= times
        for letter in set(self.lacks):
            kept &= count_of(letter, words) == 0
        return position.keeping(kept)


def read_clues(pattern: str, has: str, lacks: str, length: int, language: str) -> Clues:
    # A dash is an unknown letter, unless there is one between each two places: `s-?-a-?-e`.
    is_parted = len(pattern) > length and all(len(piece) == 1 for piece in pieces(pattern))
    is_parted &= len(pieces(pattern)) == length or BLANK in pattern
    places = run_together((run_together(pattern) if is_parted else pattern).translate(OTHER_BLANKS))
    clues = Clues(
        typed_letters(places, language, limit=MAX_TYPED, blanks=True),
        typed_letters(run_together(has), language, limit=MAX_TYPED),
        typed_letters(run_together(lacks), language, limit=MAX_TYPED),
    )
    if len(clues.pattern) > length:
        raise Mistake(f"The pattern has {len(clues.pattern)} places, and this game has {length}.")
    if both := sorted(set(clues.pattern + clues.has) & set(clues.lacks)):
        raise Mistake(f"The filter both asks for {upper(both[0])} and rules it out.")
    return clues
