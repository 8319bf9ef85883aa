"""Which of our words a Bee accepts: a chance for each, and the likeliest whole list.

Each of the publisher's counts says that exactly so many of some words are in. Belief propagation
passes odds between those groups until they agree.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import has_senses
from wordtools.lexicon.likelihood import obscure
from wordtools.lexicon.packed import Ids
from wordtools.solver.bee.official import Official
from wordtools.solver.bee.rules import is_pangram, points

Odds = NDArray[np.float64]

# In log10 of the odds. A word of a large desk dictionary, seldom used, has an even chance.
EVEN_LEVEL, RAREST_LEVEL, LEVELS_PER_POINT = 60, 70, 12
EVEN_ZIPF, PER_TENFOLD_USE = 2.0, 0.4
LEARNERS_LEVEL = 55  # SCOWL takes it from British dictionaries, so it counts as the next
# Names and abbreviations swell the frequency of rare words, short ones most, but not of plurals.
MOST_ZIPF, PLURAL_ZIPFS, PER_TENFOLD_PLURAL = 3, (1, 3), 0.25
PER_LETTER, USUAL_LENGTH, LETTERS_COUNTED = 0.1, 5, 8
NO_MEANING, TOUCHY, NOT_AMERICAN, OFFENSIVE = 0.2, 0.5, 2.0, 2.0
CERTAIN = 6.0
UNLISTED = 0.01
"""The odds that a count includes a word that our list lacks."""
PANGRAMS = "pangrams"
ROUNDS, MOST_IN_A_GROUP = 8, 80


class Group(NamedTuple):
    rows: list[int]
    accepted: int


class Accepted(NamedTuple):
    chances: Odds
    """Zero for a word that the hints rule out."""
    likely: NDArray[np.bool_]


def accepted(
    own: Mapping[str, float], found: Collection[str], official: Official, total: int | None
) -> Accepted:
    """The likely words fit the hints, or else have the points that all are expected to have."""
    texts = list(own)
    odds, worth = np.fromiter(own.values(), float), np.array(list(map(points, texts)), float)
    is_found = np.array([text in found for text in texts], bool)
    groups = _groups(texts, found, official)
    odds[is_found] = 10**CERTAIN
    if total and not official.is_whole(official.cells):
        unlisted = sum(map(points, set(found) - set(texts)))
        odds *= _scale(odds, worth, total - unlisted)
    odds = _propagated(odds, groups)
    chances = odds / (1 + odds)
    likely, counted = is_found.copy(), {row for group in groups for row in group.rows}
    room = [group.accepted for group in groups]
    groups_of = defaultdict(list)
    for number, group in enumerate(groups):
        for row in group.rows:
            groups_of[row].append(number)
    is_open = np.array([row not in counted for row in range(len(texts))], bool) & ~is_found
    points_left = chances[is_open] @ worth[is_open]
    for row in np.argsort(-chances, kind="stable").tolist():
        if is_open[row]:
            likely[row], points_left = points_left > worth[row] / 2, points_left - worth[row]
        elif not is_found[row] and all(room[number] for number in groups_of[row]):
            likely[row] = True
            for number in groups_of[row]:
                room[number] -= 1
    return Accepted(chances, likely)


def own_odds(lexicon: Lexicon, ids: Ids) -> dict[str, float]:
    """Each word's, before anything is known of this puzzle."""
    texts = lexicon.words.take(ids)
    return dict(zip(texts, 10 ** _log_odds(lexicon, ids, texts), strict=True))


def _log_odds(lexicon: Lexicon, ids: Ids, texts: Sequence[str]) -> Odds:
    """A list of the player's own is taken at its word, but for what is obscure."""
    traits = lexicon.traits.take(ids)
    if not lexicon.is_embedded:
        return np.where(obscure(lexicon, ids) | traits.offensive, -CERTAIN / 2, CERTAIN / 2)
    lengths = np.minimum(lexicon.letters.lengths[ids], LETTERS_COUNTED).astype(float)
    levels = np.where(traits.level == LEARNERS_LEVEL, EVEN_LEVEL, traits.level).astype(float)
    plurals = (lexicon.id_of(f"{text}s") for text in texts)
    plural_zipfs = np.array([0 if n is None else lexicon.traits.zipf[n] for n in plurals], float)
    have_meanings = (lexicon.language == "en" and has_senses(text) for text in texts)
    log_odds = (
        (EVEN_LEVEL - np.minimum(levels, RAREST_LEVEL)) / LEVELS_PER_POINT
        + PER_TENFOLD_PLURAL * (plural_zipfs.clip(*PLURAL_ZIPFS) - PLURAL_ZIPFS[0])
        + PER_TENFOLD_USE * (np.minimum(traits.zipf, MOST_ZIPF) - EVEN_ZIPF)
        + PER_LETTER * (lengths - USUAL_LENGTH)
        + np.array([NO_MEANING if meant else -NO_MEANING for meant in have_meanings])
        - TOUCHY * traits.never_set
        - OFFENSIVE * traits.offensive
        - NOT_AMERICAN * (traits.british * 2 + traits.international_only)
    )
    return np.where([text in lexicon.added for text in texts], CERTAIN / 2, log_odds)


def _groups(texts: Sequence[str], found: Collection[str], official: Official) -> list[Group]:
    """The words not yet found under each count, with that count less the words found."""
    counts = dict[Hashable, int]([*official.cells.items(), *official.pairs.items()])
    counts[PANGRAMS] = official.pangrams or 0
    rows_given = {letter for letter, _ in official.cells}
    whole_grid, whole_list = official.is_whole(official.cells), official.is_whole(official.pairs)

    def keys(text: str) -> list[Hashable]:
        cell = [(text[0], len(text))] * (whole_grid or text[0] in rows_given)
        pair = [text[:2]] * (whole_list or text[:2] in counts)
        return [*cell, *pair, *[PANGRAMS] * (is_pangram(text) and official.pangrams is not None)]

    taken, rows = Counter(key for text in found for key in keys(text)), defaultdict(list)
    for row, text in enumerate(texts):
        for key in () if text in found else keys(text):
            rows[key].append(row)
    return [Group(rows[key], max(counts.get(key, 0) - taken[key], 0)) for key in rows]


def _scale(odds: Odds, worth: Odds, total: float) -> float:
    """The factor on all odds at which the expected points come to `total`."""
    factors = 10 ** np.linspace(-3, 3, 241)
    expected = [(odds * factor / (1 + odds * factor)) @ worth for factor in factors]
    return float(factors[np.abs(np.array(expected) - total).argmin()])


def _propagated(odds: Odds, groups: Sequence[Group]) -> Odds:
    odds = odds.copy()
    for group in groups:
        odds[group.rows] *= group.accepted > 0
    live = [([row for row in rows if odds[row]], count) for rows, count in groups]
    live = [(sorted(rows, key=lambda row: -odds[row])[:MOST_IN_A_GROUP], n) for rows, n in live]
    factors = [np.ones(len(rows)) for rows, _ in live]
    for _ in range(ROUNDS):
        for (rows, count), factor in zip(live, factors, strict=True):
            if rows:
                others = odds[rows] / factor
                factor[:] = np.sqrt(factor * _given_count(others, min(count, len(rows))))
                odds[rows] = others * factor
    return odds


def _given_count(odds: Odds, count: int) -> Odds:
    """The factor on each word's odds from knowing that `count` of them are in.

    It is the weight of the ways for the others to supply one fewer, over that for all of them.
    """
    ways = np.tile(UNLISTED ** np.arange(count + 1.0), (len(odds), 1))
    for place, each in enumerate(odds):
        own = ways[place].copy()
        ways[:, 1:] += each * ways[:, :-1]
        ways[place] = own
        ways /= ways.max(axis=1, keepdims=True)
    return np.clip(ways[:, -2] / np.maximum(ways[:, -1], 1e-300), 10**-CERTAIN, 10**CERTAIN)
