"""The scores and the count of the bag, among the numbers that stand around a board.

The scores are two numbers of one size, side by side or one above the other, that this board could
have given. The bag is the number that the tiles on the board would leave, or one near it.
"""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.picture import Box
from wordtools.vision.scene import Scene
from wordtools.vision.text import Word

NUMBER = re.compile(r"-?(0|[1-9]\d{0,3})")
CLOCK_OR_CHARGE = re.compile(r"\d ?: ?\d\d|\d ?%|\d ?\. ?\d")
LEGIBLE, SURE = 0.4, 0.85
SAME_SIZE = 1.22
SAME_COLOUR, OTHER_COLOUR = 14, 50
STATUS_BAR = 0.12
"""A phone's clock and charge are within this share of its width from the top."""
OWN_NAME = re.compile("[yv]?[o0]u|me")
END_OF_GAME = 60
"""What the tiles left on the racks can take off the scores."""


class Scoreboard(NamedTuple):
    scores: tuple[int, int] | None
    owner_is_sure: bool
    bag: int | None


def read_scoreboard(
    scene: Scene, tray: Sequence[Cell], board: Board, rules: Rules, bags: Sequence[int]
) -> Scoreboard:
    """`bags` are the counts that would agree with the board."""
    numbers = _numbers(scene)
    pairs = [
        pair
        for pair in combinations(numbers, 2)
        if _are_matched(*pair) and _could_score(sum(map(_value, pair)), board, rules)
    ]

    def merit(pair: tuple[Word, Word]) -> tuple[bool, float]:
        # The bag can stand in line with the scores, but then a pair is left without it.
        rest = [word for word in numbers if not any(word is one for one in pair)]
        leaves_bag = any(_value(word) in bags for word in rest)
        return leaves_bag, min(word.box.height for word in pair)

    ranked = sorted(pairs, key=merit, reverse=True)
    pair = ranked[0] if ranked else ()
    rest = [word for word in numbers if not any(word is one for one in pair)]
    bag = _bag(rest, bags, rules)
    if not pair or min(word.chance for word in pair) < SURE:
        return Scoreboard(None, False, bag)
    (has_bag, height), values = merit(pair), sorted(map(_value, pair))
    for rival in ranked[1:]:
        is_as_good = merit(rival) > (has_bag, height / SAME_SIZE)
        if is_as_good and sorted(map(_value, rival)) != values:
            return Scoreboard(None, False, bag)
    (own, other), is_sure = _owner_first(*pair, scene.words, tray)
    return Scoreboard((_value(own), _value(other)), is_sure or values[0] == values[1], bag)


def _value(word: Word) -> int:
    return int(word.text)


def _numbers(scene: Scene) -> list[Word]:
    """Those that stand alone or by a name: not a phone's own, a row's label or in a sentence."""
    first, last = scene.board[0].box, scene.board[-1].box
    width, height = last.x - first.x + 3 * first.width, last.y - first.y + first.height
    labels = Box((first.x + last.x) / 2, (first.y + last.y) / 2, width, height)
    status = [
        word.box.y
        for word in scene.words
        if CLOCK_OR_CHARGE.search(word.line) and word.box.y < STATUS_BAR * scene.size[0]
    ]
    return [
        word
        for word in scene.words
        if NUMBER.fullmatch(word.text)
        and word.chance > LEGIBLE
        and len(word.line.split()) <= 4
        and not CLOCK_OR_CHARGE.search(word.line)
        and not labels.holds(word.box)
        and not any(abs(word.box.y - y) < word.box.height for y in status)
    ]


def _is_beside(one: Box, other: Box) -> bool:
    return abs(one.y - other.y) < 0.4 * one.height


def _are_matched(one: Word, other: Word) -> bool:
    a, b = one.box, other.box
    if max(a.height, b.height) > SAME_SIZE * min(a.height, b.height) + 0.5:
        return False
    if max(len(word.line.split()) for word in (one, other)) > 3:
        return False
    sides = np.subtract(a.edges(), b.edges())[[0, 2]]
    is_in_column = min(abs(a.x - b.x), *np.abs(sides)) < 0.4 * a.height
    return _is_beside(a, b) or (is_in_column and a.height < abs(a.y - b.y) < 8 * a.height)


def _could_score(total: int, board: Board, rules: Rules) -> bool:
    """Every tile has scored its points at least once, and none a great deal more."""
    tiles = board.tiles
    is_ending = sum(rules.counts.values()) - len(tiles) <= 2 * RACK_SIZE
    least = 0.9 * rules.points(tiles) - END_OF_GAME * is_ending
    return least <= total <= 18 * rules.points(tiles) + 10 * len(tiles)


def _bag(numbers: Sequence[Word], bags: Sequence[int], rules: Rules) -> int | None:
    if exact := [bag for bag in bags if any(_value(word) == bag for word in numbers)]:
        return exact[0]
    # Some apps count the other rack in, so seven more says nothing against the board.
    near = {
        _value(word)
        for word in numbers
        if word.chance > SURE
        and abs(_value(word) - bags[0]) < RACK_SIZE
        and _value(word) >= 0
        and (len(word.line.split()) == 1 or re.search("tile|letter|bag", word.line))
    }
    return near.pop() if len(near) == 1 and not rules.counts_unknown else None


def _owner_first(
    one: Word, other: Word, words: Sequence[Word], tray: Sequence[Cell]
) -> tuple[list[Word], bool]:
    """The two in order, and whether more than custom says so."""
    is_beside = _is_beside(one.box, other.box)
    pair = sorted((one, other), key=lambda word: word.box.x if is_beside else -word.box.y)
    for word in words:
        if OWN_NAME.fullmatch(word.text) and word.line in (word.text, one.line, other.line):
            near, far = sorted(pair, key=lambda score: _distance(score.box, word.box))
            if _distance(near.box, word.box) < 0.6 * _distance(far.box, word.box):
                return [near, far], True
    if tray and colour_gap(one.paper, other.paper) > OTHER_COLOUR:  # each has a colour of tile
        near, far = sorted(pair, key=lambda score: float(colour_gap(score.paper, tray[0].colour)))
        if colour_gap(near.paper, tray[0].colour) < SAME_COLOUR:
            return [near, far], True
    if colour_gap(one.panel, other.panel) > SAME_COLOUR:  # lit for the player whose turn it is
        return sorted(pair, key=lambda score: -np.ptp(score.panel)), False
    # Of two alike, apps put their user's on the left.
    return pair, is_beside and bool(colour_gap(one.paper, other.paper) < OTHER_COLOUR)


def _distance(one: Box, other: Box) -> float:
    return abs(complex(one.x - other.x, one.y - other.y))
