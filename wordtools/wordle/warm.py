"""Compiling the kernels, or loading them from numba's cache, ahead of need."""

import numpy as np

from wordtools.wordle.advice.adviser import advise
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.patterns import spell
from wordtools.wordle.words.vocabulary import Vocabulary


def warm_up() -> None:
    """Advice calls every kernel that a proof does. A comparison's one more compiles at once."""
    words = spell(["bake", "cake", "lake", "make", "calm"], 4)
    common = np.ones(len(words), bool)
    few = Vocabulary(words, np.ones(len(words), np.int32), ~common, common, ~common)
    advise(Position.opening(few, hard=False))
