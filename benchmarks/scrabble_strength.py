"""How often playing for equity beats always playing the top score, on ENABLE.

python -m benchmarks.scrabble_strength
"""

import numpy as np

from benchmarks.yardstick import enable_words, report
from wordtools import Lexicon
from wordtools.scrabble.equity.leaves import leaves_of
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.players.selfplay import play_game, top_equity, top_score
from wordtools.scrabble.rules.rule_sets import SCRABBLE

SEEDS = range(4000)  # training starts at seed 1,000,000, and uses another word list
Z_95 = 1.96


def main() -> None:
    graph = move_graph(Lexicon.from_words(enable_words()), SCRABBLE)
    players = [top_equity(leaves_of(SCRABBLE)), top_score]
    games = []
    for seed in SEEDS:
        seating = -1 if seed % 2 else 1
        games.append(play_game(graph, SCRABBLE, players[::seating], seed)[::seating])
    equity, greedy = np.array(games).T
    wins = 50 * (1 + np.sign(equity - greedy))  # a draw is half a win
    margin = Z_95 * wins.std(ddof=1) / len(wins) ** 0.5
    report(f"equity wins, of {len(wins):,} games", wins.mean(), "%", at_least=63)
    print(f"95% interval: {wins.mean() - margin:.1f}% to {wins.mean() + margin:.1f}%")
    print(f"draws: {(equity == greedy).sum()}")
    print(f"mean scores: {equity.mean():.0f} to {greedy.mean():.0f}")


if __name__ == "__main__":
    main()
