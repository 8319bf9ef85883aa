"""Help that stops short of the advice: a verdict on the player's own guess, and a letter to try."""

from collections.abc import Sequence

import numpy as np

from wordtools.lexicon.spelling import upper
from wordtools.progress import Progress
from wordtools.wordle.advice.adviser import advise, rate_guess
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.colours import GREEN
from wordtools.wordle.rules.patterns import count_of, patterns

# By the guesses that it wastes, or on several boards the share of the best guess's information.
VERDICTS = {0.03: "as good as any", 0.15: "a good guess", 0.35: "a fair guess", 9: "a weak guess"}
BITS_FOR_A_WIN = 2


def verdict_on_one_board(position: Position, guess: str, progress: Progress) -> str:
    best, own = advise(position, "", progress)[0], rate_guess(position, guess, progress)
    waste = max(own.expected_guesses - best.expected_guesses, own.risk - best.risk)
    return _verdict(guess, waste, [position])


def verdict_on_boards(boards: Sequence[Position], best: str, guess: str, progress: Progress) -> str:
    def worth(word: str) -> float:
        parts = (np.bincount(patterns(word, one.spellings), one.probabilities) for one in boards)
        chances = np.concatenate(list(parts))
        bits = -chances[chances > 0] @ np.log2(chances[chances > 0])
        return float(bits) + BITS_FOR_A_WIN * sum(one.chance_of(word) for one in boards)

    return _verdict(guess, 1 - worth(guess) / worth(best), boards)


def _verdict(guess: str, waste: float, boards: Sequence[Position]) -> str:
    said = next(text for most, text in VERDICTS.items() if waste <= most)
    fits = any(one.chance_of(guess) for one in boards)
    return f"{upper(guess)} is {said}. It {'could' if fits else 'cannot'} be the answer."


def letter_to_try(boards: Sequence[Position], best: str) -> str:
    """The best guess's likeliest untried letter; or else one of its letters with its place."""
    rows = [row for board in boards for row in board.history]
    if untried := sorted(set(best).difference(*(row.guess for row in rows))):

        def chance(letter: str) -> float:
            having = (one.probabilities[count_of(letter, one.spellings) > 0] for one in boards)
            return float(sum(map(np.sum, having)))

        return f"{upper(max(untried, key=chance))} is worth trying."
    board = max(boards, key=lambda one: one.chance_of(best))
    known = {at for row in board.history for at, shown in enumerate(row.colours) if shown == GREEN}
    place = min(set(range(len(best))) - known, default=0)
    return f"Try {upper(best[place])} as letter {place + 1}."
