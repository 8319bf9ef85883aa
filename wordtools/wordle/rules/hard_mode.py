"""Hard mode: a guess must keep the greens in place and use every lit letter."""

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.wordle.rules.colours import GREEN, ORDINALS, History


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


def check_hard_mode(guess: str, history: History) -> None:
    if breach := hard_mode_breach(guess, history):
        raise Mistake(f"In hard mode {breach}.")
