"""Compiling the kernels for several boards, which the one-board advice need not wait for."""

from wordtools.lexicon import Lexicon
from wordtools.progress import unwatched
from wordtools.wordle.game.locate import opening


def warm_up() -> None:
    from wordtools.wordle.multi.choice import best_guesses  # numba is slow to import

    words = Lexicon.from_words(["bake", "cake", "calm"])
    best_guesses([opening(words, None, 4, hard=False)] * 2, 7, unwatched)
