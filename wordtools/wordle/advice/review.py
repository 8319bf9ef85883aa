"""A finished game, guess by guess, with skill and luck told apart.

Both are measured in guesses saved, so that they add up: the game's length is the best expected
length at the start, less the skill and the luck of all its guesses.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.progress import Progress, unwatched
from wordtools.separators import pieces
from wordtools.wordle.advice.adviser import advise, rate_guess
from wordtools.wordle.game.locate import opening
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.colours import GREEN, MAX_GUESSES, History, Row, colours
from wordtools.wordle.rules.hard_mode import check_hard_mode
from wordtools.wordle.rules.patterns import encode, patterns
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
    skill_score: int
    """100 for the best guess, down to 0 for one that is as bad as a guess thrown away."""
    luck_score: int
    """The percentage of answers that would have left more to find out. Ties count as half."""


class PlayedGame(NamedTuple):
    start: Position
    history: History
    answer: str


def read_game(
    lexicon: Lexicon, answers: Lexicon | None, hard: bool, guesses: str | Sequence[str], answer: str
) -> PlayedGame:
    """Without an `answer`, the last guess is taken for it."""
    typed = pieces(guesses) if isinstance(guesses, str) else list(guesses)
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
        played = rate_guess(position, row.guess, report)
        best = next((one for one in advise(position, "", report) if not one.offensive), played)
        par = min(best.expected_guesses, played.expected_guesses)
        shortfall = max(played.expected_guesses - par, played.risk - best.risk)
        as_good = shortfall < WORTH_MENTIONING
        turns.append(
            Turn(
                *row,
                words_before=len(positions[turn].candidates),
                words_after=len(positions[turn + 1].candidates),
                expected_guesses=played.expected_guesses,
                better="" if as_good else best.word,
                skill=par - played.expected_guesses,
                luck=played.expected_guesses - 1 - outlook,
                skill_score=100 if as_good else min(99, max(0, round(100 * (1 - shortfall)))),
                luck_score=_luck_score(positions[turn], row),
            )
        )
        outlook = par
    return turns[::-1]


def _luck_score(position: Position, row: Row) -> int:
    shown, chances = patterns(row.guess, position.spellings), position.probabilities
    part_chances = np.bincount(shown, chances)[shown]
    within = chances / part_chances
    # For each answer, the entropy of the words that would be left. A win beats one word left.
    doubt = np.bincount(shown, -within * np.log2(within))[shown].round(9)
    doubt[shown == encode(GREEN * len(row.guess))] = -1
    ours = doubt[shown == encode(row.colours)][0]
    return round(100 * float(chances[doubt > ours].sum() + chances[doubt == ours].sum() / 2))
