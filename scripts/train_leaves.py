"""Learn data/scrabble/leaves.tsv from self-play on the embedded dictionary.

    python -m scripts.train_leaves

A rack is worth the equity of its best play, and a leave is worth the mean of the racks that it can
be drawn up to. Each depends on the other, so the two are fitted in turn until they settle. A turn
is stored as the best score for each set of tiles kept, so a refit needs no new games.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wordtools import Lexicon
from wordtools.scrabble.equity import leaves
from wordtools.scrabble.equity.leaves import IN_SUBSET, LEARNED_FOR, TERM_COUNT, Values
from wordtools.scrabble.movegen.graph import MoveGraph
from wordtools.scrabble.players.selfplay import Choice, Turn, play_game, top_equity
from wordtools.scrabble.rules.codes import SUBSETS, Tiles, encode
from wordtools.scrabble.rules.rule_sets import RACK_SIZE

FIRST_SEED = 1_000_000  # benchmarks play the seeds below this
# Each generation plays by the values of the one before; the first plays for score alone.
SHARES_OF_GAMES = (0.01, 0.04, 0.95)
REFITS = 4
RACK_RIDGE, LEAVE_RIDGE = 150.0, 10.0
LEAVES_FITTED = 300_000
DRAWS = 12
NEAR_BEST = 8.0
SMALLEST_WEIGHT = 0.02
CHUNK = 20_000
BAG = encode(LEARNED_FOR.bag)


class Turns(NamedTuple):
    racks: Tiles
    best_scores: NDArray[np.int16]


def self_play(graph: MoveGraph, weights: Values, seeds: range) -> Turns:
    racks, best_scores = [], []
    choose = top_equity(weights)

    def note_and_choose(turn: Turn) -> Choice:
        if turn.may_exchange:
            best = np.zeros(SUBSETS, np.int32)  # an exchange can keep anything, for no score
            np.maximum.at(best, turn.found["kept"], turn.found["score"])
            racks.append(turn.rack)
            best_scores.append(best.astype(np.int16))
        return choose(turn)

    for seed in seeds:
        play_game(graph, LEARNED_FOR, [note_and_choose] * 2, seed)
    return Turns(np.array(racks), np.array(best_scores))


def chunks(count: int) -> Iterator[slice]:
    return (slice(start, start + CHUNK) for start in range(0, count, CHUNK))


def terms_of(tiles: Tiles) -> NDArray[np.int32]:
    """Each row's terms. Rows are sorted and end in zeros; term 0 stands for none."""
    groups = leaves.group_terms(tiles) * leaves.GROUP_IN_SUBSET[slots_filled(tiles)]
    shapes = leaves.FIRST_SHAPE + leaves.SHAPE_OF_TILE[tiles].sum(axis=1)
    return np.column_stack([groups, shapes]).astype(np.int32)


def slots_filled(tiles: Tiles) -> NDArray[np.integer]:
    return (1 << np.count_nonzero(tiles, axis=1)) - 1


@njit
def normal_equations(columns: NDArray[np.int32], targets: Values, size: int) -> tuple:
    products, sums = np.zeros((size, size)), np.zeros(size)
    for row in range(len(columns)):
        present = columns[row][columns[row] > 0]
        for one in present:
            sums[one] += targets[row]
            for other in present:
                products[one, other] += 1
    return products, sums


def fit(tiles: Tiles, targets: Values, ridge: float) -> Values:
    """Ridge regression of the targets on the terms of each row of tiles."""
    terms = np.concatenate([terms_of(tiles[part]) for part in chunks(len(tiles))])
    seen = np.bincount(terms.ravel(), minlength=TERM_COUNT) > 0
    seen[0] = True
    column_of = (np.cumsum(seen) - 1).astype(np.int32)
    products, sums = normal_equations(column_of[terms], targets, int(seen.sum()))
    # Only groups of three are so many, and so rare, that they need holding back.
    seen_terms = np.flatnonzero(seen)
    of_three = (leaves.TILE_PLACES[-1] <= seen_terms) & (seen_terms < leaves.FIRST_SHAPE)
    products[np.diag_indices_from(products)] += np.where(of_three, ridge, 1.0)
    weights = np.zeros(TERM_COUNT)
    weights[seen] = np.linalg.solve(products, sums)
    return weights


def weigh_turns(
    turns: Turns, weights: Values, rng: np.random.Generator
) -> tuple[Values, NDArray[np.integer]]:
    """Each turn's best equity, and a subset that was a serious rival for keeping."""
    best, rivals = [], []
    for part in chunks(len(turns.racks)):
        equities = turns.best_scores[part] + leaves.subset_values(weights, turns.racks[part])
        best.append(equities.max(axis=1))
        rivals.append((equities + rng.gumbel(0, NEAR_BEST, equities.shape)).argmax(axis=1))
    return np.concatenate(best), np.concatenate(rivals)


def kept_tiles(racks: Tiles, subsets: NDArray[np.integer]) -> Tiles:
    held = IN_SUBSET[subsets].astype(np.uint8)
    return np.take_along_axis(racks * held, np.argsort(1 - held, axis=1, kind="stable"), axis=1)


@njit
def draw_up(kept: Tiles, bag: Tiles, rng: np.random.Generator) -> Tiles:
    """Fill each row's empty slots at random from the bag, less the tiles that it holds."""
    racks = kept.copy()
    for rack in racks:
        gone = np.zeros(len(bag), np.bool_)
        for slot in range(RACK_SIZE):
            place = np.searchsorted(bag, rack[slot]) if rack[slot] else int(rng.random() * len(bag))
            while gone[place]:
                place = place + 1 if rack[slot] else int(rng.random() * len(bag))
            gone[place] = True
            rack[slot] = bag[place]
    return racks


def mean_worth(kept: Tiles, rack_weights: Values, rng: np.random.Generator) -> Values:
    total = np.zeros(len(kept))
    for part in chunks(len(kept)):
        for _ in range(DRAWS):
            racks = np.sort(draw_up(kept[part], BAG, rng), axis=1)
            total[part] += rack_weights[terms_of(racks)].sum(axis=1)
    return total / DRAWS


def refit(turns: Turns, weights: Values, rng: np.random.Generator) -> Values:
    equities, rivals = weigh_turns(turns, weights, rng)
    rack_weights = fit(turns.racks, equities - equities.mean(), RACK_RIDGE)
    kept = kept_tiles(turns.racks[:LEAVES_FITTED], rivals[:LEAVES_FITTED])
    fresh_rack = mean_worth(np.zeros((CHUNK, RACK_SIZE), np.uint8), rack_weights, rng).mean()
    weights = fit(kept, mean_worth(kept, rack_weights, rng) - fresh_rack, LEAVE_RIDGE)
    weights[leaves.FIRST_SHAPE] = 0  # keeping nothing is the baseline
    return weights


def train(lexicon: Lexicon, games: int) -> Values:
    graph, rng = lexicon.index(MoveGraph), np.random.default_rng(FIRST_SEED)
    weights, seed = np.zeros(TERM_COUNT), FIRST_SEED
    for share in SHARES_OF_GAMES:
        seeds = range(seed, seed + round(games * share))
        turns, seed = self_play(graph, weights, seeds), seeds.stop
        for _ in range(REFITS):
            weights = refit(turns, weights, rng)
        blank = leaves.subset_values(weights, encode("?"))[1]
        print(f"{len(seeds):,} games, {len(turns.racks):,} turns: a blank is worth {blank:.1f}")
    return weights


def write_table(weights: Values, games: int, path: Path) -> None:
    terms = np.flatnonzero(np.abs(weights) >= SMALLEST_WEIGHT).tolist()
    rows = sorted(leaves.table_row(term, weights[term]) for term in terms)
    heading = f"# Learned by scripts/train_leaves.py from {games:,} games of self-play."
    path.write_text("\n".join([heading, *rows, ""]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn leave values from self-play.")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--output", type=Path, default=leaves.TABLE)
    arguments = parser.parse_args()
    write_table(train(Lexicon.default(), arguments.games), arguments.games, arguments.output)


if __name__ == "__main__":
    main()
