"""The rules of the game, on plain strings."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import typed_letters, upper

MAX_GUESSES = 6
MIN_LENGTH, MAX_LENGTH = 4, 8
GREY, YELLOW, GREEN = "BYG"
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
MAX_TYPED = 64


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


def hard_mode_breach(guess: str, history: History) -> str | None:
    """Why hard mode refuses a guess, or None. Greys may be reused and yellows need not move."""
    for row in history:
        for place, (letter, colour) in enumerate(zip(*row, strict=True)):
            if colour == GREEN and guess[place] != letter:
                return f"{upper(guess)} must keep {upper(letter)} in {ORDINALS[place]} place"
        for letter, times in row.lit.items():
            if guess.count(letter) < times:
                often = {1: "", 2: " twice"}.get(times, f" {times} times")
                return f"{upper(guess)} must use {upper(letter)}{often}"
    return None


class HardModeMistake(Mistake):
    """A guess that the game would have refused in hard mode."""


def check_hard_mode(guess: str, history: History) -> None:
    if breach := hard_mode_breach(guess, history):
        raise HardModeMistake(f"In hard mode {breach}.")


def read_word(typed: str, length: int, language: str) -> str:
    word = typed_letters(typed, language, limit=MAX_TYPED)
    if len(word) != length:
        raise Mistake(f"“{upper(word)}” has {len(word)} letters, and this game has {length}.")
    return word


def read_history(typed: Sequence[object], length: int, language: str) -> History:
    """Pairs such as `("Crane", "bybbg")` as rows, or a `Mistake` that names the row."""
    if len(typed) > MAX_GUESSES:
        raise Mistake(f"That is {len(typed):,} guesses; a game has at most {MAX_GUESSES}.")
    rows: list[Row] = []
    for number, pair in enumerate(typed, 1):
        try:
            if rows and rows[-1].wins:
                raise Mistake(f"The game was already won with {upper(rows[-1].guess)}.")
            rows.append(_read_row(pair, length, language))
        except Mistake as mistake:
            raise Mistake(f"Row {number}: {mistake}") from None
    return tuple(rows)


def _read_row(pair: object, length: int, language: str) -> Row:
    match pair:
        case (str(guess), str(typed_colours)):
            word = read_word(guess, length, language)
            shown = "".join(typed_colours.split()).upper()
            if len(shown) != length or not set(shown) <= set(COLOUR_NAMES):
                raise Mistake(f"Give {length} colours: B for grey, Y for yellow, G for green.")
            return Row(word, shown)
    raise Mistake('Give a guess and its colours, as in ("crane", "BYBBG").')
