"""Reading guesses and their colours as people type them."""

from collections.abc import Sequence

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import fold, typed_letters, upper
from wordtools.wordle.rules.colours import COLOUR_NAMES, MAX_GUESSES, History, Row, colours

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


def wordle_colours(guess: str, answer: str) -> str:
    """A letter for each tile, B for grey, Y for yellow and G for green: ADDED on DREAD is YYBYG."""
    guess, answer = (fold(word.strip(), "") for word in (guess, answer))
    if len(guess) != len(answer):
        raise ValueError(f"{upper(guess)} and {upper(answer)} are not of one length.")
    return colours(guess, answer)


def read_history(
    typed: Sequence[object], length: int, language: str, most: int = MAX_GUESSES
) -> History:
    """Pairs such as `("Crane", "bybbg")` as rows, or a `Mistake` that names the row."""
    if len(typed) > most:
        raise Mistake(f"That is {len(typed):,} guesses; a game has at most {most}.")
    rows: list[Row] = []
    for number, pair in enumerate(typed, 1):
        try:
            if rows and rows[-1].wins:
                raise Mistake(f"The game was already won with {upper(rows[-1].guess)}.")
            rows.append(read_row(pair, length, language))
        except Mistake as mistake:
            raise Mistake(f"Row {number}: {mistake}") from None
    return tuple(rows)


def read_row(pair: object, length: int, language: str) -> Row:
    match pair:
        case (str(guess), str(typed_colours)):
            word = read_word(guess, length, language)
            shown = "".join(typed_colours.split()).upper()
            if len(shown) != len(word) or not set(shown) <= set(COLOUR_NAMES):
                raise Mistake(f"Give {len(word)} colours: B for grey, Y for yellow, G for green.")
            return Row(word, shown)
    raise Mistake('Give a guess and its colours, as in ("crane", "BYBBG").')
