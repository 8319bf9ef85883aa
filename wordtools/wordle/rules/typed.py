"""Reading guesses and their colours as people type them."""

from collections.abc import Sequence

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import typed_letters, upper
from wordtools.wordle.rules.colours import COLOUR_NAMES, MAX_GUESSES, History, Row

MIN_LENGTH, MAX_LENGTH = 4, 8
MAX_TYPED = 64


def read_word(typed: str, length: int | None, language: str) -> str:
    """With no `length`, any that a game can have."""
    word = typed_letters(typed, language, limit=MAX_TYPED)
    if length is None and not MIN_LENGTH <= len(word) <= MAX_LENGTH:
        raise Mistake(f"“{upper(word)}” must have {MIN_LENGTH} to {MAX_LENGTH} letters.")
    if length and len(word) != length:
        raise Mistake(f"“{upper(word)}” has {len(word)} letters, and this game has {length}.")
    return word


def read_history(typed: Sequence[object], length: int | None, language: str) -> History:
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


def _read_row(pair: object, length: int | None, language: str) -> Row:
    match pair:
        case (str(guess), str(typed_colours)):
            word = read_word(guess, length, language)
            shown = "".join(typed_colours.split()).upper()
            if len(shown) != len(word) or not set(shown) <= set(COLOUR_NAMES):
                raise Mistake(f"Give {len(word)} colours: B for grey, Y for yellow, G for green.")
            return Row(word, shown)
    raise Mistake('Give a guess and its colours, as in ("crane", "BYBBG").')
