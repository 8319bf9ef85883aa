"""Ways to choose a guess, and the one loop that plays any of them against every answer."""

import inspect
from collections import Counter
from collections.abc import Callable
from functools import partial

import numpy as np

from wordtools.errors import Mistake
from wordtools.progress import Progress
from wordtools.wordle.advice.adviser import advise
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.colours import MAX_GUESSES
from wordtools.wordle.rules.hard_mode import check_hard_mode
from wordtools.wordle.rules.typed import read_word
from wordtools.wordle.words.letter_counts import repeats

Chooser = Callable[[Position, Progress], str]

LOST = MAX_GUESSES + 1


def game_lengths(start: Position, opener: str, choose: Chooser, progress: Progress) -> Counter[int]:
    """How many answers take each number of guesses, or `LOST`. Games that are alike so far share
    a position, so each is visited once."""
    lengths: Counter[int] = Counter()

    def report(*_: object) -> None:
        progress(lengths.total() / len(start.candidates), "Playing every answer")

    waiting = list(start.outcomes(opener))
    while waiting:
        report()
        position = waiting.pop()
        if position.over:
            lengths[len(position.history) if position.won else LOST] += len(position.candidates)
        else:
            waiting += position.outcomes(choose(position, report))
    return lengths


def by_frequency(position: Position, progress: Progress) -> str:
    """The possible word whose letters, each counted once, are commonest in the possible words."""
    words = position.spellings
    scores = (np.bincount(words.ravel())[words] * ~repeats(words)).sum(axis=1)
    return position.words[scores.argmax()]


def by_entropy(position: Position, progress: Progress) -> str:
    """The guess whose colours tell the most. Of equal ones, a possible word."""
    from wordtools.wordle.search.problem import splits, useful  # numba is slow to import

    if len(position.candidates) <= 2 or position.guesses_left == 1:
        return position.words[0]
    guesses = np.concatenate([position.candidates, useful(position, position.probes)])
    bits = splits(position, guesses, progress)[0]
    return position.vocabulary.words[guesses[bits.round(9).argmax()]]


def by_advice(position: Position, progress: Progress) -> str:
    few = len(position.candidates) <= 2
    return position.words[0] if few else advise(position, "", progress)[0].word


STRATEGIES: dict[str, Chooser] = {
    "frequency": by_frequency,
    "entropy": by_entropy,
    "advice": by_advice,
}


def read_strategy(strategy: object, language: str) -> tuple[str, Chooser]:
    """A name of ours, or a program's `function(candidates)` or `function(candidates, history)`."""
    if callable(strategy):
        name = getattr(strategy, "__name__", repr(strategy))
        required = [
            p for p in inspect.signature(strategy).parameters.values() if p.default is p.empty
        ]
        return name, partial(_ask, strategy, name, len(required) > 1, language)
    if (name := str(strategy).strip().lower()) not in STRATEGIES:
        raise Mistake(
            f"“{name[:40]}” is not a strategy. Use {', '.join(STRATEGIES)} or a function."
        )
    return name, STRATEGIES[name]


def _ask(
    function: Callable[..., object],
    name: str,
    with_history: bool,
    language: str,
    position: Position,
    progress: Progress,
) -> str:
    guess = function(position.words, *([list(position.history)] if with_history else []))
    try:
        if not isinstance(guess, str):
            raise Mistake(f"It returned {type(guess).__name__}, and not a word.")
        guess = read_word(guess, position.vocabulary.length, language)
        check_hard_mode(guess, position.history if position.hard else ())
    except Mistake as mistake:
        raise Mistake(f"The strategy {name}: {mistake}") from None
    return guess
