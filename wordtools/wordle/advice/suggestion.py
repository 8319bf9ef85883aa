"""A rated guess, and the warning that goes with a risky one."""

from typing import NamedTuple

from wordtools.wordle.game.position import Position

SLIGHT_RISK = 0.001


class Suggestion(NamedTuple):
    word: str
    expected_guesses: float
    """From now on, this one included. A lost game counts as seven."""
    probability: float
    """That it is the answer."""
    risk: float
    """The chance of running out of guesses."""
    offensive: bool = False
    safe_word: str = ""
    """For the best guess: itself or another, if one is known to win against every candidate."""


Advice = tuple[Suggestion, ...]


def warning(position: Position, advice: Advice) -> str:
    """What to say when even the best guess may lose; else nothing."""
    if not advice or (best := advice[0]).safe_word == best.word:
        return ""
    if best.risk < SLIGHT_RISK and position.is_opening and not position.vocabulary.listed:
        return ""  # before the first guess, some very rare word is always out of reach
    chance = f"{best.risk:.0%}" if best.risk >= 0.02 else f"{best.risk:.1%}"
    odds = "a loss is very unlikely" if best.risk < SLIGHT_RISK else f"it loses {chance} of games"
    instead = f" {position.named(best.safe_word)} can always win in time." * bool(best.safe_word)
    return f"A win in six can't be promised with {position.named(best.word)}: {odds}.{instead}"
