"""How often each of the computer's levels beats the one below, on the embedded list.

python -m benchmarks.scrabble_levels
"""

import random

import numpy as np

from benchmarks.yardstick import report
from wordtools import Lexicon
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.players.levels import choose
from wordtools.scrabble.rules.rule_sets import SCRABBLE

PAIRS = 100
MATCHES = [("club", "beginner"), ("expert", "club")]  # scrabble_analysis has the master's
Z_95 = 1.96


def play(levels: tuple[str, ...], seed: int) -> tuple[int, int]:
    rng = random.Random(seed)
    game = Game.dealt(SCRABBLE, rng)
    while not game.is_over:
        move = choose(levels[game.mover], Lexicon.default(), SCRABBLE, game.position, seed=seed)
        game = game.after(move, rng)
    return game.final_scores


def main() -> None:
    for levels in MATCHES:
        scores = np.array(
            [(play(levels, seed), play(levels[::-1], seed)[::-1]) for seed in range(PAIRS)]
        )
        wins = (50 * (1 + np.sign(scores[..., 0] - scores[..., 1]))).mean(axis=1)
        report(f"{' beats '.join(levels)}, of {2 * PAIRS} games", wins.mean(), "%", at_least=65)
        print(f"95% interval: ± {Z_95 * wins.std(ddof=1) / PAIRS**0.5:.1f}")
        print("mean scores: {:.0f} to {:.0f}".format(*scores.mean(axis=(0, 1))))


if __name__ == "__main__":
    main()
