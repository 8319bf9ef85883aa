"""The best next guesses. A position is searched once, and all visitors share the result."""

import threading
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b

from wordtools.progress import Progress, unwatched
from wordtools.wordle.advice.suggestion import Advice, Suggestion
from wordtools.wordle.game.position import Position

# Each gives the list that holds a key's advice, empty until it is found. Openings are kept apart,
# as they take seconds to find again.
_openings: Callable[[object], list[Advice]] = lru_cache(maxsize=40)(lambda key: [])
_positions: Callable[[object], list[Advice]] = lru_cache(maxsize=1000)(lambda key: [])
_searching_opening = threading.Lock()  # its table is by far the largest, so one at a time


def advise(position: Position, avoid: str = "", progress: Progress = unwatched) -> Advice:
    """The best guesses, best first, of those that use none of the letters in `avoid`."""
    if position.over:
        return ()
    if (base := position.vocabulary.base) and position.is_opening and not avoid:
        # Striking out a word should not cost the seconds that an opening takes to search.
        usual = advise(Position.opening(base, position.hard), "", progress)
        kept = [one for one in usual if one.word in position.vocabulary.words]
        kept = [one._replace(probability=position.chance_of(one.word)) for one in kept]
        if len(kept) > len(usual) / 2 and any(one.probability for one in kept):
            return tuple(kept)
    return _shared(position, avoid, "", progress)


def rate_guess(position: Position, guess: str, progress: Progress = unwatched) -> Suggestion:
    """Any one guess, in our list or not, rated as `advise` would rate it."""
    advised = [one for one in advise(position, progress=progress) if one.word == guess]
    return (advised or _shared(position, "", guess, progress))[0]


def _shared(position: Position, avoid: str, guess: str, progress: Progress) -> Advice:
    from wordtools.wordle.advice.playout import Playout  # numba is slow to import

    candidates = blake2b(position.candidates.tobytes(), digest_size=16).digest()
    key = position.vocabulary.digest, position.history, position.hard, candidates, avoid, guess
    found = (_openings if position.is_opening and not avoid + guess else _positions)(key)
    lock = _searching_opening if position.is_opening else threading.Lock()
    while not found:
        progress(0, "Working out the best guesses")
        if lock.acquire(timeout=0.05):
            try:
                if not found:
                    playout = Playout(position, avoid, guess, progress)
                    found.append((playout.rate_extra(),) if guess else playout.best())
            finally:
                lock.release()
    return found[0]
