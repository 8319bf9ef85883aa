"""A finished game, guess by guess, with skill and luck told apart.

Both are measured in guesses saved, so that they add up: the game's length is the best expected
length at the start, less the skill and the luck of all its guesses.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.progress import Progress, unwatched
from wordtools.wordle.advice.adviser import advise, rate_guess
from wordtools.wordle.game.locate import opening
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.colours import MAX_GUESSES, History, Row, colours
from wordtools.wordle.rules.hard_mode import check_hard_mode
from wordtools.wordle.rules.typed import read_word

WORTH_MENTIONING = 0.005  # in guesses, or in the chance of a loss


class Turn(NamedTuple):
    guess: str
    colours: str
    words_before: int
    words_after: int
    expected_guesses: float
    """From this guess on, with the best play after it."""
    better: str
    """The best guess, or empty if this one was as good."""
    skill: float
    """Zero for the best guess; else minus the guesses that it was expected to waste."""
    luck: float
    """The guesses that its colours saved, compared with an average colouring."""


class PlayedGame(NamedTuple):
    start: Position
    history: History
    answer: str


def read_game(
    lexicon: Lexicon, answers: Lexicon | None, hard: bool, guesses: str | Sequence[str], answer: str
) -> PlayedGame:
    """Without an `answer`, the last guess is taken for it."""
    typed = re.findall(r"[^\s,;]+", guesses) if isinstance(guesses, str) else list(guesses)
    if not 1 <= len(typed) <= MAX_GUESSES:
        raise Mistake(f"A game has 1 to {MAX_GUESSES} guesses, not {len(typed):,}.")
    length = len(read_word(typed[0], None, lexicon.language))
    words = [read_word(word, length, lexicon.language) for word in typed]
    answer = read_word(answer, length, lexicon.language) if answer.strip() else words[-1]
    if answer in words[:-1]:
        raise Mistake(f"The game ended at guess {words.index(answer) + 1}, with {upper(answer)}.")
    history = tuple(Row(word, colours(word, answer)) for word in words)
    for turn, word in enumerate(words if hard else ()):
        check_hard_mode(word, history[:turn])
    return PlayedGame(opening(lexicon, answers, len(answer), hard), history, answer)


def review(game: PlayedGame, progress: Progress = unwatched) -> list[Turn]:
    def report(*_: object) -> None:
        progress(len(turns) / len(game.history), "Reviewing the game")

    turns: list[Turn] = []
    start = Position.opening(game.start.vocabulary.allowing(game.answer), game.start.hard)
    positions = [start.after(*game.history[:turn]) for turn in range(len(game.history) + 1)]
    last = positions[-1]
    outlook = (
        0.0 if last.won else 1.0 if last.over else advise(last, "", report)[0].expected_guesses
    )
    for turn, row in reversed(list(enumerate(game.history))):
        position = positions[turn] if turn else game.start  # whose advice is ready
        best, played = advise(position, "", report)[0], rate_guess(position, row.guess, report)
        par = min(best.expected_guesses, played.expected_guesses)
        shortfall = max(played.expected_guesses - par, played.risk - best.risk)
        turns.append(
            Turn(
                *row,
                words_before=len(positions[turn].candidates),
                words_after=len(positions[turn + 1].candidates),
                expected_guesses=played.expected_guesses,
                better=best.word if shortfall >= WORTH_MENTIONING else "",
                skill=par - played.expected_guesses,
                luck=played.expected_guesses - 1 - outlook,
            )
        )
        outlook = par
    return turns[::-1]
