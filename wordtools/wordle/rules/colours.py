"""A row of the grid, and the rule that colours it."""

from collections import Counter
from typing import NamedTuple

MAX_GUESSES = 6
GREY, YELLOW, GREEN = "BYG"
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class Row(NamedTuple):
    guess: str
    colours: str

    @property
    def wins(self) -> bool:
        return set(self.colours) == {GREEN}

    @property
    def lit(self) -> Counter[str]:
        """How often each letter is yellow or green."""
        return Counter(letter for letter, colour in zip(*self, strict=True) if colour != GREY)


History = tuple[Row, ...]


def colours(guess: str, answer: str) -> str:
    """Greens first; the answer's other letters then light yellows from left to right.

    So ADDED against DREAD is YYBYG: the last D takes one D, and the first D the other.
    """
    spare = [wanted for given, wanted in zip(guess, answer, strict=True) if given != wanted]
    shown = ""
    for given, wanted in zip(guess, answer, strict=True):
        if given == wanted:
            shown += GREEN
        elif given in spare:
            spare.remove(given)
            shown += YELLOW
        else:
            shown += GREY
    return shown
