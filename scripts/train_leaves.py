"""Learn the tables in data/scrabble/leaves/ from self-play, and fit data/scrabble/derived.tsv.

    python -m scripts.train_leaves wordfeud french     # these sets, each on its embedded list
    python -m scripts.train_leaves --derive            # the weights for sets with no table

A rack is worth the equity of its best play, and a leave is worth the mean of the racks that it can
be drawn up to. Each depends on the other, so the two are fitted in turn until they settle. A turn
is stored as the best score for each set of tiles kept, so a refit needs no new games.

A fit starts from a prior and moves a term only as far as the games bear out, so few games are
needed. The prior is Scrabble's table for an English set, and the derived values for any other.
"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from wordtools import Lexicon
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.equity import derived
from wordtools.scrabble.equity.leaves import Leaves, leaves_of, read_table, table_row
from wordtools.scrabble.equity.terms import (
    FIRST_SHAPE,
    GROUP_PLACES,
    IN_SUBSET,
    TERM_COUNT,
    TILE_PLACES,
    Terms,
    Values,
)
from wordtools.scrabble.lookahead.kernels import board as kernels
from wordtools.scrabble.lookahead.kernels import rollout as rollouts
from wordtools.scrabble.lookahead.search_board import SearchBoard
from wordtools.scrabble.lookahead.trials import rollouts_from
from wordtools.scrabble.movegen.nodes import Nodes
from wordtools.scrabble.rules.codes import RACK_SIZE, SUBSETS, Tiles
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE, Rules
from wordtools.scrabble.rules.words import sample_of

Columns = NDArray[np.int32]

SEED = 1_000_000  # benchmarks play the seeds below this
TURNS = 200_000
MOST_TURNS_A_GAME = 100
REFITS = 3
# How many turns it takes to move a term halfway from the prior: for one tile or a shape, for a
# pair, and for three. The second fit's targets are means, with far less noise.
RACK_RIDGES, LEAVE_RIDGES = (5.0, 200.0, 1500.0), (1.0, 5.0, 30.0)
SOLVER_STEPS = 40
LEAVES_FITTED = 100_000
DRAWS = 12
NEAR_BEST = 8.0
SMALLEST_WEIGHT = 0.02
CHUNK = 20_000
# The slots of each group of one, two or three, with -1 for none.
GROUP_SLOTS = np.array([np.append(np.flatnonzero(group), [-1, -1])[:3] for group in GROUP_PLACES.T])


class Turns(NamedTuple):
    racks: Tiles
    best_scores: NDArray[np.int16]


def embedded_list(rules: Rules) -> Lexicon:
    if rules.language == "en":
        return Lexicon.default(rules.region or "international")
    lexicon = Lexicon.embedded(rules.language)
    assert lexicon, f"No list in {rules.language} is embedded."
    return lexicon


def self_play(lexicon: Lexicon, rules: Rules, leaves: Leaves, count: int, seed: int) -> Turns:
    """So many turns with seven tiles or more in the bag, from games played for equity."""
    rng, bag = np.random.default_rng(seed), rules.alphabet.encode(rules.bag)
    board = SearchBoard(lexicon, Game.dealt(rules, random.Random(seed)), rules.bag)
    state = rollouts_from(board, leaves)
    room = count + MOST_TURNS_A_GAME
    # An exchange can keep anything, for no score.
    racks, best = np.zeros((room, RACK_SIZE), np.uint8), np.zeros((room, SUBSETS), np.int16)
    done = 0
    while done < count:
        order = rng.permutation(bag)
        state["rack"][0, :RACK_SIZE] = np.sort(order[:RACK_SIZE])
        game = board.nodes, leaves.weights, board.boards, state, order[RACK_SIZE:]
        done += play_game(*game, racks[done:], best[done:])
    return Turns(racks[:count], best[:count])


@njit
def play_game(
    nodes: Nodes, weights: Values, boards: Any, states: Any, order: Tiles, racks: Tiles, best: Any
) -> int:
    """Fill rows of `racks` and `best`, and return how many."""
    board, state = boards[0], states[0]
    rollouts.deal(board, state, order)
    kernels.sort_rack(board.racks[0])
    turn = 0
    while state.back - state.front >= RACK_SIZE and turn < MOST_TURNS_A_GAME:
        rack = board.racks[turn % 2]
        kernels.forget_plays(board)
        kernels.find_plays(nodes, board, rack, (1 << rack.size) - 1)
        for slot in range(RACK_SIZE):
            racks[turn, slot] = rack.tiles[slot]
        for row in range(board.pool_size):
            play = board.pool[row]
            best[turn, play.kept] = max(best[turn, play.kept], play.score)
        rollouts.value_leaves(weights, state, rack)
        rollouts.choose_play(board, state, rack)
        kernels.lay(nodes, board, state.play)
        rollouts.draw(state, rack, turn % 2)
        turn += 1
    return turn


@njit
def terms_of(tiles: Tiles, shape_of: Terms) -> Columns:
    """Each row's terms. Rows are sorted and end in zeros; term 0 stands for none."""
    terms = np.zeros((len(tiles), len(GROUP_SLOTS) + 1), np.int32)
    for row in range(len(tiles)):
        for group in range(len(GROUP_SLOTS)):
            term = 0
            for place in range(3):
                slot = GROUP_SLOTS[group, place]
                if slot >= 0:
                    term = (term + tiles[row, slot] * TILE_PLACES[place]) * (tiles[row, slot] > 0)
            terms[row, group] = term
        terms[row, -1] = FIRST_SHAPE
        for slot in range(RACK_SIZE):
            terms[row, -1] += shape_of[tiles[row, slot]]
    return terms


@njit
def row_sums(terms: Columns, weights: Values) -> Values:
    sums = np.zeros(len(terms))
    for row in range(len(terms)):
        for column in range(terms.shape[1]):
            sums[row] += weights[terms[row, column]]
    return sums


@njit
def term_sums(terms: Columns, by_row: Values) -> Values:
    sums = np.zeros(TERM_COUNT)
    for row in range(len(terms)):
        for column in range(terms.shape[1]):
            sums[terms[row, column]] += by_row[row]
    sums[0] = 0
    return sums


def scaled(prior: Values, terms: Columns, targets: Values) -> tuple[Values, Values]:
    """The prior at the scale that best fits the targets, and the targets moved to its level."""
    slope, level = np.polyfit(row_sums(terms, prior), targets, 1)
    return prior * slope, targets - level


def fit(terms: Columns, targets: Values, prior: Values, ridges: tuple[float, ...]) -> Values:
    """Ridge regression towards the prior, by conjugate gradients."""
    ridge = np.array(ridges)[np.searchsorted(TILE_PLACES[1:], np.arange(TERM_COUNT), "right")]
    ridge[FIRST_SHAPE:] = ridges[0]
    scale = term_sums(terms, np.ones(len(terms))) + ridge
    change, left = np.zeros(TERM_COUNT), term_sums(terms, targets - row_sums(terms, prior))
    direction, size = left / scale, left @ (left / scale)
    for _ in range(SOLVER_STEPS):
        effect = term_sums(terms, row_sums(terms, direction)) + ridge * direction
        step = size / (direction @ effect)
        change, left = change + step * direction, left - step * effect
        size, last_size = left @ (left / scale), size
        direction = left / scale + size / last_size * direction
    return prior + change


def chunks(count: int) -> Iterator[slice]:
    return (slice(start, start + CHUNK) for start in range(0, count, CHUNK))


def weigh_turns(turns: Turns, leaves: Leaves, rng: np.random.Generator) -> tuple[Values, Tiles]:
    """Each turn's best equity, and for some of them a leave that was a serious rival."""
    best, rivals = [], []
    for part in chunks(len(turns.racks)):
        equities = turns.best_scores[part] + leaves.sums(turns.racks[part])
        best.append(equities.max(axis=1))
        if part.start < LEAVES_FITTED:
            kept = (equities + rng.gumbel(0, NEAR_BEST, equities.shape)).argmax(axis=1)
            rivals.append(kept_tiles(turns.racks[part], kept))
    return np.concatenate(best), np.concatenate(rivals)


def kept_tiles(racks: Tiles, subsets: NDArray[np.integer]) -> Tiles:
    held = IN_SUBSET[subsets].astype(np.uint8)
    return np.take_along_axis(racks * held, np.argsort(1 - held, axis=1, kind="stable"), axis=1)


@njit
def draw_up(kept: Tiles, bag: Tiles, rng: np.random.Generator) -> Tiles:
    """Fill each row's empty slots at random from the sorted bag, less the tiles that it holds."""
    racks, drawn_for = kept.copy(), np.full(len(bag), -1)
    for row, rack in enumerate(racks):
        for slot in range(RACK_SIZE):
            place = np.searchsorted(bag, rack[slot]) if rack[slot] else int(rng.random() * len(bag))
            while drawn_for[place] == row:
                place = place + 1 if rack[slot] else int(rng.random() * len(bag))
            drawn_for[place] = row
            rack[slot] = bag[place]
    return racks


def mean_worth(kept: Tiles, bag: Tiles, racks: Leaves, rng: np.random.Generator) -> Values:
    draws = (np.sort(draw_up(kept, bag, rng), axis=1) for _ in range(DRAWS))
    return np.mean([row_sums(terms_of(row, racks.shape_of), racks.weights) for row in draws], 0)


def prior_for(rules: Rules, lexicon: Lexicon) -> Values:
    if rules.language == SCRABBLE.language and rules.name != SCRABBLE.name:
        return read_table(SCRABBLE.leaves_file, rules)
    return derived.derived_weights(replace(rules, sample=sample_of(lexicon, rules)))


def train(lexicon: Lexicon, rules: Rules, count: int) -> Values:
    prior, rng = prior_for(rules, lexicon), np.random.default_rng(SEED)
    leaves, bag = Leaves.weighing(prior, rules), np.sort(rules.alphabet.encode(rules.bag))
    turns = self_play(lexicon, rules, leaves, count, SEED)
    rack_terms = terms_of(turns.racks, leaves.shape_of)
    for _ in range(REFITS):
        equities, kept = weigh_turns(turns, leaves, rng)
        start, equities = scaled(prior, rack_terms, equities)
        worth = fit(rack_terms, equities, start, RACK_RIDGES)
        racks = leaves._replace(weights=worth)
        fresh_rack = mean_worth(np.zeros((CHUNK, RACK_SIZE), np.uint8), bag, racks, rng).mean()
        targets = mean_worth(kept, bag, racks, rng) - fresh_rack
        weights = fit(terms_of(kept, leaves.shape_of), targets, worth, LEAVE_RIDGES)
        weights[FIRST_SHAPE] = 0  # keeping nothing is the baseline
        leaves = leaves._replace(weights=weights)
    return leaves.weights


def write_table(weights: Values, rules: Rules, count: int) -> None:
    terms = np.flatnonzero(np.abs(weights) >= SMALLEST_WEIGHT).tolist()
    rows = sorted(table_row(term, weights[term], rules) for term in terms)
    heading = f"# Learned by scripts/train_leaves.py from {count:,} turns of self-play."
    rules.leaves_file.write_text("\n".join([heading, *rows, ""]), "utf-8")


def derive() -> None:
    """Fit the features' weights to the learnt value of random leaves, in every learnt set."""
    rng, rows, targets = np.random.default_rng(SEED), [], []
    learnt = [rules for rules in RULES.values() if rules.leaves_file.exists()]
    for rules in learnt:
        leaves, bag = leaves_of(rules), np.sort(rules.alphabet.encode(rules.bag))
        racks = np.sort(draw_up(np.zeros((CHUNK, RACK_SIZE), np.uint8), bag, rng), axis=1)
        likely = (leaves.sums(racks) + rng.gumbel(0, 2 * NEAR_BEST, (CHUNK, SUBSETS)))[:, :-1]
        kept = terms_of(kept_tiles(racks, likely.argmax(axis=1)), leaves.shape_of)
        sample = sample_of(embedded_list(rules), rules)
        terms, features = derived.features_of(replace(rules, sample=sample))
        by_term = (np.bincount(terms, feature, TERM_COUNT) for feature in features.values())
        rows.append(np.column_stack([row_sums(kept, weights) for weights in by_term]))
        targets.append(row_sums(kept, leaves.weights))
    table, wanted = np.concatenate(rows), np.concatenate(targets)
    weights = np.linalg.solve(table.T @ table + 5 * np.eye(len(features)), table.T @ wanted)
    for rules, own, target in zip(learnt, rows, targets, strict=True):
        print(f"{rules.name}: out by {(own @ weights - target).std():.1f} of {target.std():.1f}")
    lines = [f"{name}\t{w:.3f}" for name, w in zip(features, weights, strict=True) if round(w, 3)]
    heading = "# Fitted by scripts/train_leaves.py: a kind of group, a feature, and its weight."
    derived.TABLE.write_text("\n".join([heading, *lines, ""]), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn leave values from self-play.")
    parser.add_argument("sets", nargs="*", help="rule sets in the language of an embedded list")
    parser.add_argument("--turns", type=int, default=TURNS, help="for each set")
    parser.add_argument("--derive", action="store_true", help="then fit derived.tsv")
    arguments = parser.parse_args()
    for name in arguments.sets:
        lexicon = embedded_list(RULES[name])
        rules = board_rules(name, lexicon)
        write_table(train(lexicon, rules, arguments.turns), rules, arguments.turns)
    if arguments.derive:
        derive()


if __name__ == "__main__":
    main()
