"""How often analysis beats playing for equity, and what each of its three phases adds, on ENABLE.

python -m benchmarks.scrabble_analysis [PAIRS]

Each bag is played twice, with the seats changed. Four players share a game for as long as they
agree: one that analyses nothing, one only the endgame, one the pre-endgame too, and one every turn.
"""

import random
import sys
import time
from copy import copy
from dataclasses import replace

import numpy as np

from benchmarks.yardstick import enable_words, report, scan_seconds
from wordtools import Lexicon
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.lookahead.analysis import phase_of
from wordtools.scrabble.lookahead.prospects import ENDGAME, PRE_ENDGAME, SIMULATION, is_same
from wordtools.scrabble.lookahead.warm import warm_up
from wordtools.scrabble.players.strategies import master
from wordtools.scrabble.rules.rule_sets import SCRABBLE

PAIRS = 500  # their seeds start at 0; tuning used seeds from 500,000
PHASES = (ENDGAME, PRE_ENDGAME, SIMULATION)  # player n analyses the first n of these
THOUGHT = 1.0
Z_95 = 1.96


def top_equity(lexicon: Lexicon, game: Game) -> Move:
    ranking = Ranking(lexicon, SCRABBLE, game.position)
    return ranking.move(ranking.rows("equity")[0])


def play_on(
    lexicon: Lexicon, game: Game, rng: random.Random, seat: int, players: range, seconds: float = 0
) -> list[tuple[int, float]]:
    """For each player, who sits in `seat`: its final lead, and its seconds of thought."""
    while not game.is_over:
        move = top_equity(lexicon, game)
        first_to_analyse = PHASES.index(phase_of(SCRABBLE, game.position)) + 1
        if game.mover == seat and first_to_analyse < players.stop:
            seen, start = replace(game.position, other_rack=""), time.process_time()
            chosen = master(lexicon, SCRABBLE, seen, len(seen.board.tiles), THOUGHT)
            seconds += time.process_time() - start
            if first_to_analyse > players.start and not is_same(chosen, move):
                others, fork = range(players.start, first_to_analyse), copy(rng)
                analysts = range(first_to_analyse, players.stop)
                return [
                    *play_on(lexicon, game.after(move, fork), fork, seat, others, seconds),
                    *play_on(lexicon, game.after(chosen, rng), rng, seat, analysts, seconds),
                ]
            move = chosen
        game = game.after(move, rng)
    return [(game.final_scores[seat] - game.final_scores[1 - seat], seconds)] * len(players)


def play_pair(lexicon: Lexicon, seed: int) -> list[list[tuple[int, float]]]:
    rngs, players = [random.Random(seed), random.Random(seed)], range(len(PHASES) + 1)
    return [
        play_on(lexicon, Game.dealt(SCRABBLE, rng), rng, seat, players)
        for seat, rng in enumerate(rngs)
    ]


def mean_and_margin(by_pair: np.ndarray) -> str:
    return f"{by_pair.mean():.1f} ± {Z_95 * by_pair.std(ddof=1) / len(by_pair) ** 0.5:.1f}"


def summarise(pairs: list[list[list[tuple[int, float]]]]) -> None:
    leads, seconds = np.moveaxis(np.array(pairs), -1, 0)
    wins = (50 * (1 + np.sign(leads))).mean(axis=1)  # a draw is half a win
    report(f"analysis wins, of {2 * len(pairs):,} games", wins[:, -1].mean(), "%", at_least=55)
    print(f"with its 95% interval: {mean_and_margin(wins[:, -1])}")
    gains, points = np.diff(wins).T, np.diff(leads.mean(axis=1)).T
    for phase, gain, spread in zip(PHASES, gains, points, strict=True):
        print(f"the {phase} adds {mean_and_margin(gain)}% and {mean_and_margin(spread)} points")
    scans = seconds[..., -1] / scan_seconds()
    report("thought a game, mean", scans.mean(), "scans")
    report("thought a game, most", scans.max(), "scans", at_most=50)


def main() -> None:
    lexicon, pairs = Lexicon.from_words(enable_words()), []
    warm_up()
    scan_seconds()
    count = int(sys.argv[1]) if sys.argv[1:] else PAIRS
    for seed in range(count):
        pairs.append(play_pair(lexicon, seed))
        if len(pairs) % 50 == 0 or len(pairs) == count:
            summarise(pairs)


if __name__ == "__main__":
    main()
