"""A rule set's own leaves against those borrowed from English Scrabble.

    python -m benchmarks.scrabble_leaves [SET]... [--pairs N] [--words FILE]

Each bag is played twice, with the seats changed, and both sides play for equity. The list is ENABLE
for an English set, which no table was learnt on, and otherwise the embedded one or FILE.
"""

import argparse

import numpy as np

from benchmarks.scrabble_analysis import mean_and_margin
from benchmarks.yardstick import enable_words
from scripts.train_leaves import embedded_list
from wordtools import Lexicon
from wordtools.scrabble.equity.leaves import Leaves, leaves_of, read_table
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.players.selfplay import play_game, top_equity
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE


def compare(name: str, lexicon: Lexicon, pairs: int) -> None:
    rules = board_rules(name, lexicon)
    borrowed = Leaves.weighing(read_table(SCRABBLE.leaves_file, rules), rules)
    borrowed = borrowed._replace(valued_blanks=leaves_of(SCRABBLE).valued_blanks)
    graph, players = (
        move_graph(lexicon, rules),
        [top_equity(leaves_of(rules)), top_equity(borrowed)],
    )
    scores = [
        [play_game(graph, rules, players[::seats], seed)[::seats] for seats in (1, -1)]
        for seed in range(pairs)
    ]
    leads = np.array(scores) @ (1, -1)
    wins = mean_and_margin((50 * (1 + np.sign(leads))).mean(axis=1))  # a draw is half a win
    kind = "learnt" if rules.leaves_file.exists() else "derived"
    lead = mean_and_margin(leads.mean(axis=1))
    print(f"{name}, {kind}: wins {wins}% of {2 * pairs:,} games, by {lead} points", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("sets", nargs="*", default=["wwf", "crossplay", "wordfeud"])
    parser.add_argument("--pairs", type=int, default=4000)
    parser.add_argument("--words")
    arguments = parser.parse_args()
    for name in arguments.sets:
        language = RULES[name].language
        if arguments.words:
            lexicon = Lexicon.load(arguments.words, language=language)
        elif language == "en":
            lexicon = Lexicon.from_words(enable_words())
        else:
            lexicon = embedded_list(RULES[name])
        compare(name, lexicon, arguments.pairs)


if __name__ == "__main__":
    main()
