"""Leave values for a set that has no learnt table, from its tiles and a sample of the list's words.

A group of tiles has a *lift*: how much likelier it is in a word than in a draw from the bag. Among
words of seven and eight tiles that says how it changes the chance of a bingo, and among short words
how easily it is played. Each term of a leave is a weighted sum of a few such features.
scripts/train_leaves.py fits the weights, the same for every language, to the learnt tables.
"""

import math
from functools import cache
from itertools import combinations

import numpy as np

from wordtools.files import DATA
from wordtools.scrabble.equity.terms import (
    FIRST_SHAPE,
    TERM_COUNT,
    TERM_SIZE,
    TILE_CODES,
    TILE_PLACES,
    Terms,
    Values,
    tiles_of,
)
from wordtools.scrabble.rules.codes import RACK_BLANK, RACK_SIZE, Tiles
from wordtools.scrabble.rules.rule_sets import SAMPLE_LENGTH, SCRABBLE, Rules

TABLE = DATA / "scrabble" / "derived.tsv"
SHORT_WORDS, BINGOS = (3, 4, 5), (RACK_SIZE, RACK_SIZE + 1)
# A lift is drawn towards 1 as if by so many words, which matters in a small list.
PRIOR_WORDS = 100
LEAST_LIFT, MOST_LIFT = 0.1, 6.0


def derived_weights(rules: Rules) -> Values:
    terms, features = features_of(rules)
    weights = np.zeros(TERM_COUNT)
    weights[terms] = sum(features[name] * weight for name, weight in _feature_weights().items())
    return weights


def features_of(rules: Rules) -> tuple[Terms, dict[str, Values]]:
    """The terms of every group of this set's tiles, and by name each feature's value for them."""
    counts, points = np.zeros((2, TILE_CODES))
    codes = rules.alphabet.encode("".join(rules.counts))
    counts[codes], points[codes] = [*rules.counts.values()], [*map(rules.points, rules.counts)]
    terms = _groups(counts)
    tiles = tiles_of(terms)
    blanks = (tiles == RACK_BLANK).sum(axis=1)
    letters = tiles * (tiles != RACK_BLANK)
    sizes, without_blanks = np.count_nonzero(letters, axis=1), letters @ TILE_PLACES

    words = np.frombuffer(rules.sample, np.uint8).reshape(-1, SAMPLE_LENGTH)
    lengths = np.count_nonzero(words, axis=1)
    bingo, short = (_lifts(words, lengths, of, counts, terms) for of in (BINGOS, SHORT_WORDS))
    first, bonus = letters[:, 0], rules.bingo / SCRABBLE.bingo
    facts = {
        "any": np.ones(len(terms)),
        "bonus": np.full(len(terms), bonus),
        "bingo": _beyond_parts(bingo - 1, without_blanks) * bonus,
        "log bingo": _beyond_parts(np.log(bingo), without_blanks),
        "log short": _beyond_parts(np.log(short), without_blanks),
        "points": points[letters].sum(axis=1),
        "twins": (np.diff(letters) == 0).any(axis=1, where=letters[:, 1:] > 0) * 1.0,
    }
    by_tile = {
        "ends words": _share(words[np.arange(len(words)), lengths - 1][lengths >= RACK_SIZE]),
        "two-letter words": np.log1p(np.bincount(words[lengths == 2].ravel(), None, TILE_CODES)),
        "points by ease": points * np.log(short[:TILE_CODES]),
    }
    features: dict[str, Values] = {}
    for size, held in np.ndindex(TERM_SIZE + 1, TERM_SIZE + 1):
        if 0 < size + held <= TERM_SIZE:
            kind, fits = "x" * size + "?" * held, (sizes == size) & (blanks == held)
            own = {name: fact[first] for name, fact in by_tile.items() if kind == "x"}
            features |= {f"{kind}\t{name}": fact * fits for name, fact in (facts | own).items()}
    return terms, features


def _groups(counts: Values) -> Terms:
    """The terms of the groups that the bag can give."""
    tiles = tiles_of(np.arange(1, FIRST_SHAPE))
    is_sorted = ((np.diff(tiles) >= 0) & (tiles[:, :-1] > 0) | (tiles[:, 1:] == 0)).all(axis=1)
    return np.flatnonzero(is_sorted & (_ways(tiles, counts) > 0)) + 1


def _ways(tiles: Terms | Tiles, counts: Values) -> Values:
    """In how many ways each row of sorted tiles can be drawn. Zeros stand for no tile."""
    ways, earlier = np.ones(len(tiles)), np.zeros(len(tiles))
    for place, column in enumerate(tiles.T):
        earlier = (earlier + 1) * (column == tiles[:, place - 1]) * (place > 0)
        ways *= np.where(column, np.maximum(counts[column] - earlier, 0) / (earlier + 1), 1)
    return ways


def _lifts(
    words: Tiles, lengths: Terms, wanted: tuple[int, ...], counts: Values, terms: Terms
) -> Values:
    """By term, the lift of a group of letters in words of these lengths; 1 for other terms.

    A word counts for as much as its tiles are likely to be drawn.
    """
    tiles = tiles_of(terms)
    sizes, bag = np.count_nonzero(tiles, axis=1), int(counts[:RACK_BLANK].sum())
    draws = np.array([max(math.comb(bag, size), 1) for size in range(TERM_SIZE + 1)])
    in_bag = _ways(tiles, counts) / draws[sizes]
    in_words, total = PRIOR_WORDS * in_bag, PRIOR_WORDS
    for length in wanted:
        block = np.sort(words[lengths == length, :length], axis=1)
        if not (chances := _ways(block, counts)).any():
            continue
        chances, total = chances / chances.mean(), total + len(block)
        for size in range(1, TERM_SIZE + 1):
            for places in combinations(range(length), size):
                found = np.bincount(block[:, places] @ TILE_PLACES[:size], chances, FIRST_SHAPE)
                in_words += found[terms] / math.comb(length, size)
    lifts = np.ones(FIRST_SHAPE)
    lifts[terms] = (in_words / total / in_bag).clip(LEAST_LIFT, MOST_LIFT)
    return lifts


def _beyond_parts(by_term: Values, terms: Terms) -> Values:
    """For each group, what is left of its figure once its smaller groups have had their share."""
    tiles = tiles_of(terms)
    sizes, left = np.count_nonzero(tiles, axis=1), np.zeros(len(terms))
    for size in range(1, TERM_SIZE + 1):
        for places in combinations(range(TERM_SIZE), size):
            part = by_term[tiles[:, places] @ TILE_PLACES[:size]]
            left += part * (places[-1] < sizes) * (-1.0) ** (sizes - size)
    return left


def _share(tiles: Tiles) -> Values:
    return np.bincount(tiles, None, TILE_CODES) / (len(tiles) + PRIOR_WORDS)


@cache
def _feature_weights() -> dict[str, float]:
    rows = (line.rpartition("\t") for line in TABLE.read_text("utf-8").splitlines())
    return {name: float(weight) for name, _, weight in rows if name}
