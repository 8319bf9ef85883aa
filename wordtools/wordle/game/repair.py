"""Making sense of a grid that no word fits: it is usually one wrong tap."""

from typing import NamedTuple

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.colours import COLOUR_NAMES, GREEN, ORDINALS, History, Row
from wordtools.wordle.rules.hard_mode import hard_mode_breach
from wordtools.wordle.rules.patterns import encode, patterns


class Fix(NamedTuple):
    """One tile's new colour. Rows and places count from 0."""

    row: int
    place: int
    colour: str
    history: History
    """The grid once fixed."""
    words: int
    """How many words then fit."""

    def __str__(self) -> str:
        guess = self.history[self.row].guess
        letter = upper(guess[self.place])
        which = f"{ORDINALS[guess[: self.place].count(guess[self.place])]} "
        which = which if guess.count(guess[self.place]) > 1 else ""
        return f"the {which}{letter} of {upper(guess)} {COLOUR_NAMES[self.colour]}"


class GridMistake(Mistake):
    """Rows that contradict each other, with the taps that would mend them."""

    board = 0

    def __init__(self, cause: str, start: Position, history: History) -> None:
        self.cause = cause
        self.fixes = _fixes(start, history, len(history))
        self.earlier_fixes = _fixes(start, history, len(history) - 1)
        """Those that hold whatever the last row's colours, which may not have been given yet."""
        earlier = start.after(*history[:-1])
        self.in_last_colours = (
            len(earlier.candidates) > 0 and _playable(history, start.hard) and not history[-1].wins
        )
        """Whether all would be well but for those colours."""
        self.is_at_odds = any(_disagree(row, history[-1]) for row in history[:-1])
        """Whether the last row denies what an earlier one says, as no unfinished one would."""
        if not (self.fixes or self.in_last_colours):
            self.fixes = self.earlier_fixes
        hints = (f" Making {fix}, in row {fix.row + 1}, would fix that." for fix in self.fixes)
        super().__init__(cause + next(hints, ""))


class BeyondAnswerList(GridMistake):
    """Words fit the grid, but none from the answer list."""


class BreaksHardMode(GridMistake):
    """The game would have refused a guess, so more likely a colour before it is wrong."""


def _fixes(start: Position, history: History, judged: int) -> list[Fix]:
    """Every change of one tile after which a word fits the first `judged` rows, likeliest first."""
    words, weights, rows = start.spellings, start.weights, history[:judged]
    shown = [patterns(row.guess, words) for row in rows]
    misfits = [seen != encode(row.colours) for seen, row in zip(shown, rows, strict=True)]
    one_misfit = np.sum(misfits, axis=0) == 1
    found = []
    for number, (guess, colours) in enumerate(rows):
        near = one_misfit & misfits[number]
        for place in range(len(guess)):
            for colour in COLOUR_NAMES.keys() - colours[place]:
                row = Row(guess, colours[:place] + colour + colours[place + 1 :])
                fixed = (*history[:number], row, *history[number + 1 :])
                fitting = weights[near][shown[number][near] == encode(row.colours)]
                if len(fitting) and _playable(fixed, start.hard):
                    found.append((-fitting.sum(), Fix(number, place, colour, fixed, len(fitting))))
    return [fix for _, fix in sorted(found)]


def _disagree(one: Row, other: Row) -> bool:
    shared = set(one.guess) & set(other.guess)
    places = zip(one.guess, other.guess, one.colours, other.colours, strict=True)
    return any((letter in one.lit) != (letter in other.lit) for letter in shared) or any(
        a == b and first == GREEN != second for a, b, first, second in places
    )


def _playable(history: History, hard: bool) -> bool:
    breaches = (hard_mode_breach(row.guess, history[:turn]) for turn, row in enumerate(history))
    return not any(row.wins for row in history[:-1]) and not (hard and any(breaches))
