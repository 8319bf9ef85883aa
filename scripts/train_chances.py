"""Learn data/scrabble/chances.tsv from self-play on the embedded dictionary.

    python -m scripts.train_chances [GAME]...

Both sides play for equity. Each turn gives one sample of what the player on turn went on to gain,
beyond the worth of the tiles that each had kept. The table is the mean of those for each size of
the bag, and the scale of the logistic curve that best turns their leads into their results.
"""

import argparse
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools import Lexicon
from wordtools.scrabble.equity.leaves import leaves_of
from wordtools.scrabble.lookahead import chances
from wordtools.scrabble.movegen.graph import MoveGraph, move_graph
from wordtools.scrabble.players.selfplay import Choice, Turn, play_game, top_equity
from wordtools.scrabble.rules.rule_sets import GAMES, Rules

Floats = NDArray[np.float64]

FIRST_SEED = 2_000_000  # benchmarks play the seeds below 1,000,000
SCALES = np.geomspace(4, 100, 200)
# One tile in the bag matters much at the end and little at the start, so there samples are pooled.
EXACT_BAG_SIZES, POOLING = 8, 0.15


class Samples(NamedTuple):
    """For each turn, as the player on turn sees it."""

    bag_size: Floats
    lead: Floats
    final_lead: Floats


def self_play(graph: MoveGraph, rules: Rules, seeds: range) -> Samples:
    return Samples(*np.concatenate([game_samples(graph, rules, seed) for seed in seeds]).T)


def game_samples(graph: MoveGraph, rules: Rules, seed: int) -> Floats:
    choose = top_equity(leaves := leaves_of(rules))
    scores, kept = [0, 0], [0.0, 0.0]
    turns: list[tuple[int, float]] = []

    def note_and_choose(turn: Turn) -> Choice:
        mover, choice = len(turns) % 2, choose(turn)
        if turn.bag_size or not turns or turns[-1][0]:  # of the endgame, only its first turn
            lead = scores[mover] - scores[1 - mover] + kept[mover] - kept[1 - mover]
            turns.append((turn.bag_size, lead))
            scores[mover] += 0 if choice.placement is None else int(choice.placement["score"])
            kept[mover] = leaves.values(turn.rack)[choice.kept]
        return choice

    first, second = play_game(graph, rules, [note_and_choose] * 2, seed)
    return np.column_stack([turns, (first - second) * (-1) ** np.arange(len(turns))])


def fit(samples: Samples, bag_size: int) -> chances.Outlook:
    reach = POOLING * max(bag_size - EXACT_BAG_SIZES, 0)
    near = np.abs(samples.bag_size - bag_size) <= reach
    lead, final_lead = samples.lead[near], samples.final_lead[near]
    gain = (final_lead - lead).mean()
    odds, result = (lead + gain) / SCALES[:, None], (1 + np.sign(final_lead)) / 2
    loss = np.logaddexp(0, odds).sum(axis=1) - odds @ result
    return chances.Outlook(gain, SCALES[loss.argmin()])


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the chance of winning from self-play.")
    dealt = [name for name, rules in GAMES.items() if not rules.counts_unknown]
    parser.add_argument("names", nargs="*", default=dealt, help="the others keep their rows")
    parser.add_argument("--games", type=int, default=4000, help="for each of them")
    arguments = parser.parse_args()
    rows = chances.TABLE.read_text("utf-8").splitlines()
    for name in arguments.names:
        rules, seeds = GAMES[name], range(FIRST_SEED, FIRST_SEED + arguments.games)
        samples = self_play(move_graph(Lexicon.default(), rules), rules, seeds)
        rows = [row for row in rows if not row.startswith((f"{name}\t", f"# {name}:"))]
        rows.append(f"# {name}: learned by scripts/train_chances.py from {len(seeds):,} games.")
        for bag_size in range(int(samples.bag_size.max()) + 1):
            gain, scale = fit(samples, bag_size)
            rows.append(f"{name}\t{bag_size}\t{gain:.1f}\t{scale:.1f}")
    chances.TABLE.write_text("\n".join([*rows, ""]), "utf-8")


if __name__ == "__main__":
    main()
