"""A crossword board: its rule set, tiles, blanks and rack."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.scrabble.board.grid import CENTRE_SQUARE, SQUARES, Board, Square
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.rules.languages import board_rules, usual_rules
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, Rules, is_listed, on_rack
from wordtools.screenshots.reading import (
    CLEAR,
    NOTHING,
    Chances,
    Doubt,
    Reading,
    is_clear,
    letter_chances,
    likeliest,
    options,
    ranked,
    settled,
)
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.recogniser import HIDDEN_NUMBER, MAX_NUMBER, NO_NUMBER

MAX_MISFITS = 3
"""Squares of the wrong colour for a rule set, such as those under a badge or a highlight."""
SAME_COLOUR, STRANGE_COLOUR = 6, 60
BLANK_ODDS = 0.25
"""Blanks are rarer in a game than among the patches that the recogniser learnt from."""
LIKE_ZERO = (6, 8, 9)
NO_RULES = "The premium squares match no rule set that we have, so it is scored as {}."
NO_POINTS = "These tiles show no points, so any blanks were read as plain tiles."


def read_board(cells: Sequence[Cell], tray: Sequence[Cell], lexicon: Lexicon) -> Reading | None:
    """None for a lattice with neither tiles nor premiums, such as a spreadsheet."""
    usual = RULES[usual_rules(lexicon)]
    matched = _rules_by_premiums(cells, usual)
    rules = board_rules((matched or usual).name, lexicon)
    seen = dict(zip(SQUARES, cells, strict=True))
    tiles, doubtful = _tiles(seen, rules, lexicon)
    if not (tiles or matched or len(tray) == RACK_SIZE):
        return None
    notes = [] if matched else [NO_RULES.format(rules.title)]
    if tiles and sum(seen[square].has_number for square in tiles) < len(tiles) / 2:
        notes.append(NO_POINTS)
    else:
        _find_blanks(seen, tiles, doubtful, rules, points_known=bool(matched))

    rack_chances = [_rack_chances(cell, rules) for cell in tray]
    rack = "".join(map(likeliest, rack_chances))
    position = Position(Board().with_tiles(tiles), rack)
    doubtful = _surplus_doubts(position, seen, rules) | doubtful if matched else doubtful
    doubts = [
        Doubt(SQUARES.index(square), str(square), seen[square], choices)
        for square, choices in sorted(doubtful.items())
    ]
    doubts += [
        Doubt(len(SQUARES) + index, f"Rack, tile {index + 1}", tray[index], options(chances))
        for index, chances in enumerate(rack_chances)
        if not is_clear(chances)
    ]
    if not rack:
        notes.append("No rack was found. Type your tiles.")
    elif len(rack) < RACK_SIZE and position.bag_size(rules):
        notes.append(f"Only {len(rack)} of the rack’s {RACK_SIZE} tiles were found.")
    text = "".join(position.board.rows) + rack
    return Reading("board", text, [*cells, *tray], doubts, notes, rules.name)


def _rules_by_premiums(cells: Sequence[Cell], usual: Rules) -> Rules | None:
    """The set by whose premiums the empty squares fall into colours, whichever colours they are."""
    is_bare = np.array([not cell.letter for cell in cells])
    is_bare[SQUARES.index(CENTRE_SQUARE)] = False
    colours = np.array([cell.colour for cell in cells])[is_bare]

    def misfits(rules: Rules) -> int:
        premiums = np.array(list("".join(rules.premiums)))[is_bare]
        kinds, kind = np.unique(premiums, return_inverse=True)
        typical = np.array([np.median(colours[premiums == name], axis=0) for name in kinds])
        gaps = colour_gap(colours[:, None], typical)
        own, plain = gaps[np.arange(len(kind)), kind], gaps[:, 0]  # a dot sorts first
        looks_plain = (kind > 0) & (plain < SAME_COLOUR)
        return int(((own > gaps.min(axis=1) + SAME_COLOUR / 2) | looks_plain).sum())

    if is_bare.mean() < 0.4:  # more tiles than any set has
        return None
    best = min([usual, *RULES.values()], key=misfits)  # French has Scrabble's board too
    return best if misfits(best) <= MAX_MISFITS else None


def _tiles(
    seen: dict[Square, Cell], rules: Rules, lexicon: Lexicon
) -> tuple[dict[Square, str], dict[Square, str]]:
    """The letters on the board, and the options for each doubtful square."""
    chances = {
        square: _in_set(letter_chances(cell, rules.letters, may_be_empty=True), rules)
        for square, cell in seen.items()
        if cell.confidence > 1 - CLEAR
    }
    board = Board().with_tiles({square: likeliest(each) for square, each in chances.items()})
    doubtful = {}
    for square, cell_chances in chances.items():
        words_with = partial(_words_with, board, square, lexicon)
        weighed, in_doubt = settled(cell_chances, words_with)
        best = likeliest(weighed)
        if square == CENTRE_SQUARE and not _has_neighbour(board, square):
            best, in_doubt = NOTHING, False  # an app's logo, as no play is of one letter
        board = board.with_tiles({square: best})
        if in_doubt or (best != NOTHING and not _has_neighbour(board, square)):
            doubtful[square] = options(best, list(weighed)[:2], NOTHING, cell_chances)
    for square in _covered(seen, board):
        doubtful.setdefault(square, options(NOTHING, letter_chances(seen[square], rules.letters)))
    return {square: board[square] for square in seen if board[square]}, doubtful


def _covered(seen: dict[Square, Cell], board: Board) -> list[Square]:
    """Squares beside a tile that show no letter, yet have a tile's colour or no free square's."""
    beside = {square for square in seen if not board[square] and _has_neighbour(board, square)}

    def gap(square: Square, others: list[Square]) -> float:
        colours = np.array([seen[other].colour for other in others]).reshape(-1, 3)
        return colour_gap(colours, seen[square].colour).min(initial=255)

    tiles = [square for square in seen if board[square]]
    free = [square for square in seen if not board[square] and square not in beside]
    return [
        square
        for square in sorted(beside)
        if gap(square, free) > np.clip(gap(square, tiles), SAME_COLOUR, STRANGE_COLOUR)
    ]


def _in_set(chances: Chances, rules: Rules) -> Chances:
    return ranked({key: p for key, p in chances.items() if key == NOTHING or key in rules.counts})


def _has_neighbour(board: Board, square: Square) -> bool:
    return any(board[square.step(down, way)] for down in (False, True) for way in (-1, 1))


def _words_with(board: Board, square: Square, lexicon: Lexicon, tile: str) -> Iterator[bool]:
    board = board.with_tiles({square: tile})
    if tile != NOTHING and not _has_neighbour(board, square):
        yield False
    for down in (False, True):
        starts = [square] if tile != NOTHING else [square.step(down, way) for way in (-1, 1)]
        for start in starts:
            if board[start] and len(run := board.run_through(start, down)) > 1:
                yield is_listed(board.spell(run), lexicon)


def _find_blanks(
    seen: dict[Square, Cell],
    tiles: dict[Square, str],
    doubtful: dict[Square, str],
    rules: Rules,
    *,
    points_known: bool,
) -> None:
    """A played blank shows a 0, or no points at all where other tiles show theirs."""
    for square, letter in tiles.items():
        numbers, blank = seen[square].numbers, rules.smalls(letter)
        scoring = numbers[1 : MAX_NUMBER + 1].sum()
        if points_known:  # a 6 on a tile worth 1 is likelier a blurred 0, and the reverse
            points = min(rules.values[letter], MAX_NUMBER)
            scoring = 0.9 * numbers[points] + 0.1 * scoring
            scoring += 0.05 * numbers[0] * (points in LIKE_ZERO)
        hidden = numbers[HIDDEN_NUMBER]
        pointless = BLANK_ODDS * (numbers[0] + numbers[NO_NUMBER]) + 0.03 * hidden
        chance = pointless / (pointless + scoring + hidden)
        tiles[square], other = (blank, letter) if chance > 0.5 else (letter, blank)
        if square in doubtful or 1 - CLEAR < chance < CLEAR:
            unsure = other if 1 - CLEAR < chance < CLEAR else ""
            doubtful[square] = options(tiles[square], unsure, doubtful.get(square, "")[1:])


def _surplus_doubts(
    position: Position, seen: dict[Square, Cell], rules: Rules
) -> dict[Square, str]:
    """Where the set has too few of a tile, one that was read is wrong, or is a blank."""
    surplus, board = position.surplus(rules), position.board
    return {
        square: options(
            tile, tile.swapcase() if BLANK in rules.counts else "", letter_chances(cell, "")
        )
        for square, cell in seen.items()
        if (tile := board[square]) and surplus[on_rack(tile)]
    }


def _rack_chances(cell: Cell, rules: Rules) -> Chances:
    chances = _in_set(letter_chances(cell, rules.letters, may_be_empty=True), rules)
    return {BLANK if key == NOTHING else key: chance for key, chance in chances.items()}
