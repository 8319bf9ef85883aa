"""The best next guesses. A position is searched once, and all visitors share the result."""

import threading
from contextlib import AbstractContextManager, nullcontext
from hashlib import blake2b
from typing import NamedTuple

from wordtools.wordle.position import Position

SLIGHT_RISK = 0.001

_searching_opening = threading.Lock()


class Suggestion(NamedTuple):
    word: str
    expected_guesses: float
    """From now on, this one included. A lost game counts as seven."""
    probability: float
    """That it is the answer."""
    risk: float
    """The chance of running out of guesses."""
    safe: bool
    """A way to win from it in time was found for every candidate."""


Advice = tuple[Suggestion, ...]


def advise(position: Position, avoid: str = "") -> Advice:
    """The best guesses, best first, of those that use none of the letters in `avoid`."""
    if position.over:
        return ()
    from wordtools.wordle.lookahead import Lookahead  # numba is slow to import

    vocabulary = position.vocabulary
    cache = vocabulary.openings if position.is_opening and not avoid else vocabulary.advice

    def search() -> Advice:
        with _room_for(position):
            return Lookahead(position, avoid).best()

    return cache.get(_key(position, "avoid", avoid), search)


def judge(position: Position, guess: str) -> Suggestion:
    """Any one guess, in our list or not, rated as `advise` would rate it."""
    from wordtools.wordle.lookahead import Lookahead

    if advised := [one for one in advise(position) if one.word == guess]:
        return advised[0]

    def search() -> Suggestion:
        with _room_for(position):
            return Lookahead(position, extra=guess).rate_extra()

    return position.vocabulary.advice.get(_key(position, "judge", guess), search)


def warning(position: Position, advice: Advice) -> str:
    """What to say when even the best guess may lose; else nothing."""
    if not advice or advice[0].safe:
        return ""
    if (risk := advice[0].risk) < SLIGHT_RISK:
        # Before the first guess, some curiosity of the dictionary is always out of reach.
        usual = position.is_opening and not position.vocabulary.listed
        return "" if usual else "A win in six can't be promised, though a loss is very unlikely."
    chance = f"{risk:.0%}" if risk >= 0.02 else f"{risk:.1%}"
    return f"A win in six can't be promised: even the best guess loses about {chance} of the time."


def _room_for(position: Position) -> AbstractContextManager[object]:
    """An opening's table is by far the largest, so the process holds only one at a time."""
    return _searching_opening if position.is_opening else nullcontext()


def _key(position: Position, *question: str) -> tuple[object, ...]:
    candidates = blake2b(position.candidates.tobytes(), digest_size=16).digest()
    return position.history, position.hard, candidates, *question
