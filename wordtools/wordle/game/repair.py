"""Making sense of a grid that no word fits: it is usually one wrong tap."""

from typing import NamedTuple

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.colours import COLOUR_NAMES, ORDINALS, History, Row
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


class NoWordFits(Mistake):
    def __init__(self, cause: str, fixes: list[Fix]) -> None:
        hint = f" Making {fixes[0]}, in row {fixes[0].row + 1}, would fix that." if fixes else ""
        super().__init__(cause + hint)
        self.cause, self.fixes = cause, fixes


def fixes(start: Position, history: History) -> list[Fix]:
    """Every change of one tile after which some word fits, the likeliest first."""
    words, weights = start.spellings, start.weights
    shown = [patterns(row.guess, words) for row in history]
    misfits = [seen != encode(row.colours) for seen, row in zip(shown, history, strict=True)]
    one_misfit = np.sum(misfits, axis=0) == 1
    found = []
    for number, (guess, colours) in enumerate(history):
        near = one_misfit & misfits[number]
        for place in range(len(guess)):
            for colour in COLOUR_NAMES.keys() - colours[place]:
                row = Row(guess, colours[:place] + colour + colours[place + 1 :])
                fixed = (*history[:number], row, *history[number + 1 :])
                fitting = weights[near][shown[number][near] == encode(row.colours)]
                if len(fitting) and _playable(fixed, start.hard):
                    found.append((-fitting.sum(), Fix(number, place, colour, fixed, len(fitting))))
    return [fix for _, fix in sorted(found)]


def _playable(history: History, hard: bool) -> bool:
    breaches = (hard_mode_breach(row.guess, history[:turn]) for turn, row in enumerate(history))
    return not any(row.wins for row in history[:-1]) and not (hard and any(breaches))
