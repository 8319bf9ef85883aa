"""The best next guesses. A position is searched once, and all visitors share the result."""

import threading
from contextlib import AbstractContextManager, nullcontext
from hashlib import blake2b
from typing import NamedTuple

from wordtools.lexicon.spelling import upper
from wordtools.wordle.game.position import Position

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
    safe_word: str = ""
    """For the best guess: itself or another, if one is known to win against every candidate."""


Advice = tuple[Suggestion, ...]


def advise(position: Position, avoid: str = "") -> Advice:
    """The best guesses, best first, of those that use none of the letters in `avoid`."""
    if position.over:
        return ()
    from wordtools.wordle.advice.playout import Lookahead  # numba is slow to import

    vocabulary = position.vocabulary
    cache = vocabulary.openings if position.is_opening and not avoid else vocabulary.advice

    def search() -> Advice:
        with _room_for(position):
            return Lookahead(position, avoid).best()

    return cache.get(_key(position, "avoid", avoid), search)


def judge(position: Position, guess: str) -> Suggestion:
    """Any one guess, in our list or not, rated as `advise` would rate it."""
    from wordtools.wordle.advice.playout import Lookahead

    if advised := [one for one in advise(position) if one.word == guess]:
        return advised[0]

    def search() -> Suggestion:
        with _room_for(position):
            return Lookahead(position, extra=guess).rate_extra()

    return position.vocabulary.advice.get(_key(position, "judge", guess), search)


def warning(position: Position, advice: Advice) -> str:
    """What to say when even the best guess may lose; else nothing."""
    if not advice or (best := advice[0]).safe_word == best.word:
        return ""
    if best.risk < SLIGHT_RISK and position.is_opening and not position.vocabulary.listed:
        return ""  # before the first guess, some curiosity of the dictionary is always out of reach
    chance = f"{best.risk:.0%}" if best.risk >= 0.02 else f"{best.risk:.1%}"
    odds = "a loss is very unlikely" if best.risk < SLIGHT_RISK else f"it loses {chance} of games"
    instead = f" {upper(best.safe_word)} can always win in time." if best.safe_word else ""
    return f"A win in six can't be promised with {upper(best.word)}: {odds}.{instead}"


def _room_for(position: Position) -> AbstractContextManager[object]:
    """An opening's table is by far the largest, so the process holds only one at a time."""
    return _searching_opening if position.is_opening else nullcontext()


def _key(position: Position, *question: str) -> tuple[object, ...]:
    candidates = blake2b(position.candidates.tobytes(), digest_size=16).digest()
    return position.history, position.hard, candidates, *question
