"""Which game a board is: its premium squares name the game, and its tiles' points the language."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.scrabble.rules.languages import board_rules, usual_rules
from wordtools.scrabble.rules.layouts import PLAIN, Layout
from wordtools.scrabble.rules.rule_sets import FROM_LIST, GAMES, RULES, SIZE, Rules
from wordtools.screenshots.reading import TILES
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.recogniser import MAX_NUMBER, NO_LETTER, PREMIUMS

MAX_MISFITS = 3
"""Squares of the wrong colour for a layout, such as those under a badge or a highlight."""
PHOTO_MISFITS = 0.15
"""The same for a photograph, as a share of the empty squares."""
MAX_CHANGES = 8
"""A layout that differs from a game's in no more squares is another edition of that game."""
SAME_COLOUR = 6
MISREAD = 0.02
"""How often a tile's letter or points are read wrong."""
HABIT, PHOTO_HABIT = 2, 8
"""The logarithm of the odds on the word list's own language. A photograph's points are blurred."""
PLAINLY = 0.95
SMALLEST_TILE = 26
"""In pixels. On a smaller one the points are a smudge."""
UNKNOWN = "?"

NO_RULES = "The premium squares match no game that we have, so it is scored as {}."
OTHER_LAYOUT = "The premium squares are not those of {}, so the picture’s own are used."
UNKNOWN_SET = "These tiles are of a set that we do not have: {}."


class Game(NamedTuple):
    rules: Rules
    """With the picture's own layout, if it has one."""
    is_known: bool
    """Whether the premium squares are a known game's."""
    has_its_tiles: bool
    """Whether the tiles are known to be those of `rules`."""
    notes: list[str]


def identify(
    cells: Sequence[Cell], tray: Sequence[Cell], lexicon: Lexicon, *, is_photo: bool
) -> Game | None:
    """None for a lattice of an unusual size and no known layout, which is part of a larger board.

    Raises `InputError` if the tiles' points are those of no set that we have.
    """
    size = round(len(cells) ** 0.5)
    games = [game for game in GAMES.values() if game.size == size]
    game, layout = _by_premiums(cells, games, is_photo=is_photo)
    if not game and size != SIZE:
        return None
    tiles = [cell for cell in (*cells, *tray) if cell.letter]
    names = [each.name for each in ([game] if game else games)]
    usual = [usual_rules(lexicon, name) for name in names]
    habit = PHOTO_HABIT if is_photo else HABIT

    def fit(rules: Rules) -> float:
        is_shuffled = bool(layout and not game and rules.random_boards)
        return _points_fit(tiles, rules) + habit * (rules.name in usual) + 3 * is_shuffled

    rules = max((r for r in RULES.values() if r.game in names and r.is_official), key=fit)
    strange = _strange_points(tiles, rules, 0.5 if is_photo else 0.14)
    shows_points = any(cell.has_number for cell in tiles)
    if usual[0] == FROM_LIST.name and (strange or not shows_points):
        rules = FROM_LIST
    elif strange:
        raise InputError(f"{UNKNOWN_SET.format(strange)} Plays would be scored wrongly.")

    is_known = bool(game or (layout and rules.random_boards))
    notes = [] if is_known else [(OTHER_LAYOUT if layout else NO_RULES).format(rules.title)]
    notes += [UNKNOWN_SET.format(strange)] if strange else []
    rules = board_rules(rules.name, lexicon).with_layout(layout)
    return Game(rules, is_known, is_known and rules.is_official, notes)


def is_known_board(cells: Sequence[Cell]) -> bool:
    games = [game for game in GAMES.values() if game.size**2 == len(cells)]
    return _by_premiums(cells, games, is_photo=False)[0] is not None


def _by_premiums(
    cells: Sequence[Cell], games: Sequence[Rules], *, is_photo: bool
) -> tuple[Rules | None, Layout | None]:
    """The game whose board this is, if any, and the layout if it is not that game's own."""
    size = games[0].size
    is_bare = np.array([not cell.letter for cell in cells])
    is_bare[len(cells) // 2] = False  # the centre has a star or a logo
    bare = [cell for cell, kept in zip(cells, is_bare, strict=True) if kept]
    if len(bare) < 0.3 * len(cells):  # more tiles than any set has
        return None, None
    colours = np.array([cell.colour for cell in bare])
    marks = {game.name: np.array(list("".join(game.board))) for game in games}
    misfits = {name: _misfits(colours, each[is_bare]) for name, each in marks.items()}
    best = min(games, key=lambda game: misfits[game.name])
    most = PHOTO_MISFITS * len(bare) if is_photo else MAX_MISFITS
    known = best if misfits[best.name] <= most else None
    if is_photo or not misfits[best.name] or (labels := _labels(bare, colours)) is None:
        return known, None

    seen = np.full(len(cells), UNKNOWN)
    seen[is_bare] = labels
    changes = {name: ((seen != each) & (seen != UNKNOWN)).sum() for name, each in marks.items()}
    nearest = min(games, key=lambda game: changes[game.name])
    if is_edition := changes[nearest.name] <= MAX_CHANGES:
        whole = "".join(np.where(seen == UNKNOWN, marks[nearest.name], seen))
    elif known:  # then it is the labels that were misread
        return known, None
    else:
        whole = "".join(seen).replace(UNKNOWN, PLAIN)
    layout = tuple(whole[start : start + size] for start in range(0, len(whole), size))
    return nearest if is_edition else None, layout


def _misfits(colours: np.ndarray, premiums: np.ndarray) -> int:
    """How many squares are nearer in colour to another premium's than to their own."""
    kinds, kind = np.unique(premiums, return_inverse=True)
    typical = np.array([np.median(colours[premiums == name], axis=0) for name in kinds])
    gaps = colour_gap(colours[:, None], typical)
    own, plain = gaps[np.arange(len(kind)), kind], gaps[:, 0]  # a dot sorts first
    looks_plain = (kind > 0) & (plain < SAME_COLOUR)
    return int(((own > gaps.min(axis=1) + SAME_COLOUR / 2) | looks_plain).sum())


def _labels(bare: Sequence[Cell], colours: np.ndarray) -> np.ndarray | None:
    """Each square's premium, by a vote of all the squares of its colour. None if they have none."""
    alike = colour_gap(colours[:, None], colours) < 3 * SAME_COLOUR
    votes = alike @ np.array([cell.premiums for cell in bare]) / alike.sum(axis=1, keepdims=True)
    labels = np.array(list(PREMIUMS))[votes.argmax(axis=1)]
    is_plain = colour_gap(colours, colours[alike.sum(axis=1).argmax()]) < 4 * SAME_COLOUR
    labels[(votes.max(axis=1) < 0.6) | ((labels == PLAIN) != is_plain)] = UNKNOWN
    is_read = (labels == UNKNOWN).sum() <= MAX_MISFITS < (~is_plain).sum()
    return labels if is_read else None


def _points_fit(tiles: Sequence[Cell], rules: Rules) -> float:
    """The logarithm of how likely these tiles are to be of that set."""
    values = np.array([min(rules.values.get(tile, 0), MAX_NUMBER) for tile in TILES])
    letters = np.array([cell.letters[:NO_LETTER] for cell in tiles]).reshape(-1, NO_LETTER)
    numbers = np.array([cell.numbers for cell in tiles]).reshape(len(tiles), -1 if tiles else 11)
    pointless = 1 - numbers[:, 1 : MAX_NUMBER + 1].sum(axis=1, keepdims=True)
    chances = (letters * (values > 0) * (numbers[:, values] + pointless)).sum(axis=1)
    return float(np.log(chances + MISREAD).sum())


def _strange_points(tiles: Sequence[Cell], rules: Rules, share: float) -> str:
    """Such as "G is worth 4, O is worth 3", if this `share` of the letters differ."""
    shown: dict[str, Counter[int]] = defaultdict(Counter)
    for cell in tiles:
        points = cell.numbers[1 : MAX_NUMBER + 1]
        if min(cell.clarity, points.max()) > PLAINLY and cell.box.height >= SMALLEST_TILE:
            shown[cell.letter][int(points.argmax()) + 1] += 1
    usual = {letter: counts.most_common(1)[0][0] for letter, counts in sorted(shown.items())}
    strange = [
        f"{letter} is worth {points}"
        for letter, points in usual.items()
        if points != rules.values.get(rules.read(letter))
    ]
    return ", ".join(strange[:3]) if len(strange) >= max(2, share * len(usual)) else ""
