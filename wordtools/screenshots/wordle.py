"""The grids of Wordle, Dordle, Quordle or Octordle: each guess, and its colours on each board."""

import colorsys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from statistics import median, mode
from typing import NamedTuple

import numpy as np

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.screenshots.reading import (
    SOLVED,
    Doubt,
    Kind,
    Reading,
    letter_chances,
    likeliest,
    options,
    settled,
)
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.layouts import SAME_SIZE, Rows
from wordtools.wordle.rules.boards import GAME_NAMES, MAX_BOARDS, guesses_allowed
from wordtools.wordle.rules.colours import GREEN, GREY, YELLOW
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH

HUES = {"red": 8, "orange": 38, "yellow": 72, "green": 178, "blue": 255, "purple": 340}
"""Where each ends on the colour wheel, in degrees."""
MIN_CHROMA, MIN_BLUE_CHROMA = 30, 62
"""Below these a colour is grey. Designers tint their greys blue."""
UNFILLED = 12
USUAL_LENGTH = 5
KEYBOARD_RUNS = ("XCVB", "SDFG", "ERTY", "ERTZ")
NO_COLOURS = "This picture has no colours, so green and yellow are guessed from their shades."
UNEVEN_BOARDS = (
    "These boards do not all show the same guesses. Take the picture with every row in view."
)


class Line(NamedTuple):
    cells: Sequence[Cell]
    is_filled: bool

    @property
    def start(self) -> complex:
        return self.cells[0].centre


def read_wordle(rows: Rows, others: Sequence[Rows], lexicon: Lexicon) -> Reading | None:
    """`others` are the picture's other arrangements, among which are any further boards."""
    lines = _lines(rows)
    if not lines or not MIN_LENGTH <= (length := len(lines[0].cells)) <= MAX_LENGTH:
        return None
    if sum(cell.has_number for line in lines for cell in line.cells) > len(lines) * length / 2:
        return None  # a rack, with points
    found = _boards(lines, [line for other in others for line in _lines(other)])
    shown = [[line for line in row if line] for row in zip_longest(*found)]
    count = _entered(shown)
    if not 0 < count <= guesses_allowed(MAX_BOARDS if found[1:] else 1) or found[MAX_BOARDS:]:
        return None
    if any(_differences(line, row[0]) > length / 2 for row in shown[:count] for line in row):
        raise InputError(UNEVEN_BOARDS)
    boards = [[line.cells for line in board[:count]] for board in found]
    guesses = [[line.cells for line in row] for row in shown[:count]]
    words = [_word(copies, lexicon) for copies in guesses]
    unlisted = [word for word, _ in words if word not in lexicon]
    if any(run in word for word in unlisted for run in KEYBOARD_RUNS):
        return None
    cells = [cell for board in boards for line in board for cell in line]
    hues = {cell: _hue(cell.colour) for cell in cells}
    if not _is_wordle(cells, set(hues.values()), len(unlisted) / len(words)):
        return None
    notes = ["A row with no colours was left out."] if shown[count:] else []
    meanings, unsure = _meanings(set(hues.values()))
    colours = {cell: meanings[hue] for cell, hue in hues.items()}
    doubtful = {cell for cell, hue in hues.items() if hue in unsure}
    if set(hues.values()) == {"grey"} and (shaded := _by_shade(cells)):
        is_usual = mode(shaded.values()) == GREY  # else even the misses are a guess
        colours, doubtful = shaded, {c for c in cells if shaded[c] != GREY or not is_usual}
        notes.append(NO_COLOURS)

    text, doubts = "", []
    for row, (word, letter_options) in enumerate(words):
        for index, choices in enumerate(letter_options):
            if choices:
                name = f"Row {row + 1}, letter {index + 1}"
                doubts.append(Doubt(len(text) + index, name, guesses[row][0][index], choices))
        text += word
        for number, board in enumerate(boards, 1):
            if row >= len(board):
                if any(colours[cell] != GREEN for cell in board[-1]):
                    raise InputError(UNEVEN_BOARDS)
                text += SOLVED * length
                continue
            for index, cell in enumerate(board[row]):
                if cell in doubtful:
                    name = f"Board {number}, row" if boards[1:] else "Row"
                    name += f" {row + 1}, letter {index + 1}, colour"
                    choices = options(colours[cell], GREEN + YELLOW + GREY)
                    doubts.append(Doubt(len(text), name, cell, choices, is_colour=True))
                text += colours[cell]
        text += " "
    if unlisted:
        notes.append(f"Check {', '.join(unlisted)}, which this word list lacks.")
    if len(boards) not in GAME_NAMES or len(words) > guesses_allowed(len(boards)):
        notes.append(f"Only {len(boards)} boards show in the picture.")
    kind: Kind = "boards" if boards[1:] else "wordle"
    return Reading(kind, text.strip(), cells, doubts, notes, size=length)


def _lines(rows: Rows) -> list[Line]:
    """Those with letters. Boards that touch are parted."""
    length = USUAL_LENGTH if rows.columns % USUAL_LENGTH == 0 else rows.columns
    parts = [
        (line[start : start + length], gap)
        for line, gap in zip(rows.lines, rows.gaps, strict=True)
        for start in range(0, rows.columns, length)
    ]
    return [
        Line(cells, _is_filled(cells, gap))
        for cells, gap in parts
        if sum(bool(cell.letter) for cell in cells) > length / 2
    ]


def _is_filled(cells: Sequence[Cell], gap: np.ndarray) -> bool:
    """A row that is typed but not entered has the page's own colour behind its letters."""
    filled = sum(bool(colour_gap(cell.colour, gap) > UNFILLED) for cell in cells)
    return filled > len(cells) / 2 or len({_hue(cell.colour) for cell in cells}) > 1


def _boards(own: Sequence[Line], others: Sequence[Line]) -> list[list[Line]]:
    """Each board's lines, in reading order. A board starts wherever the first guess stands."""
    first, size = own[0], median(cell.box.height for line in own for cell in line.cells)
    lines = list(own)
    for line in others:
        height = median(cell.box.height for cell in line.cells)
        is_alike = len(line.cells) == len(first.cells) and 1 / SAME_SIZE < height / size < SAME_SIZE
        if is_alike and all(abs(line.start - known.start) > size / 2 for known in lines):
            lines.append(line)
    starts = [line for line in lines if _differences(line, first) < 2]
    if all(abs(line.start.real - first.start.real) < size for line in starts):
        return [[line for line in own if abs(line.start.real - first.start.real) < size]]
    boards = [[line] for line in starts]
    for line in sorted(lines, key=lambda line: line.start.imag):
        steps = [line.start - board[-1].start for board in boards]
        for board, step in zip(boards, steps, strict=True):
            is_next = abs(step.real) < size / 2 < step.imag < 2.6 * size
            if is_next and not any(line is start for start in starts):
                board.append(line)
    tops = [line.start.imag for line in starts]

    def place(board: list[Line]) -> tuple[float, float]:
        corner = board[0].start
        return min(top for top in tops if abs(top - corner.imag) < size), corner.real

    return sorted(boards, key=place)


def _differences(one: Line, other: Line) -> int:
    return sum(a.letter != b.letter for a, b in zip(one.cells, other.cells, strict=True))


def _entered(rows: Sequence[Sequence[Line]]) -> int:
    """How many guesses were entered, given each one's line on every board that shows it."""
    count = max((n for n, row in enumerate(rows, 1) if any(x.is_filled for x in row)), default=0)
    if count < 2:
        return count
    # Where every cell has a fill, the row being typed has a grey of its own.
    earlier = np.array([c.colour for row in rows[: count - 1] for line in row for c in line.cells])
    last = [cell.colour for line in rows[count - 1] for cell in line.cells]
    hues = {_hue(colour) for colour in earlier}
    is_odd = all(_hue(one) == "grey" and colour_gap(earlier, one).min() >= 8 for one in last)
    return count - (is_odd and "grey" in hues and len(hues) > 1)


def _is_wordle(cells: Sequence[Cell], hues: set[str], unlisted: float) -> bool:
    """Any row of tiles has a colour. Wordle's rows are words, or else plainly in its colours."""
    if unlisted <= 0.5:
        return len(hues) > 1 or bool(hues & {"grey", "green"})
    greys = [cell for cell in cells if _hue(cell.colour) == "grey"]
    return len(hues) > 1 and len(greys) >= len(cells) / 5 and len(greys) < len(cells)


def _word(copies: Sequence[Sequence[Cell]], lexicon: Lexicon) -> tuple[str, list[str]]:
    """The guess that each of these lines shows, and for each letter its options if doubtful."""
    line = [
        replace(same[0], letters=np.mean([cell.letters for cell in same], axis=0))
        for same in zip(*copies, strict=True)
    ]
    chances = [letter_chances(cell, lexicon.letters.alphabet.upper()) for cell in line]
    letters, doubtful = [likeliest(each) for each in chances], []

    def words_with(index: int, letter: str) -> list[bool]:
        return ["".join([*letters[:index], letter, *letters[index + 1 :]]) in lexicon]

    for index, cell in enumerate(line):
        weighed, in_doubt = settled(chances[index], partial(words_with, index))
        letters[index] = likeliest(weighed)
        doubtful.append(options(weighed, chances[index]) if in_doubt or not cell.letter else "")
    return "".join(letters), doubtful


def _hue(colour: np.ndarray) -> str:
    rgb = colour.tolist()
    degrees = 360 * colorsys.rgb_to_hsv(*rgb)[0]
    name = next((name for name, end in HUES.items() if degrees < end), "red")
    least = MIN_BLUE_CHROMA if name in ("blue", "purple") else MIN_CHROMA
    return name if max(rgb) - min(rgb) >= least else "grey"


def _by_shade(cells: Sequence[Cell]) -> dict[Cell, str] | None:
    """For a picture with no hues, if its tiles differ. Green is darker than yellow."""
    shades = np.sort([cell.colour.mean() for cell in cells])
    steps = shades[1:][np.diff(shades) > 5]
    if not len(steps):
        return None
    kinds = {cell: int(np.searchsorted(steps, cell.colour.mean(), "right")) for cell in cells}
    # The misses are the darkest tiles, unless a light theme makes them paler than any colour.
    grey = len(steps) if shades[-1] > 215 else 0
    green = min(kind for kind in range(len(steps) + 1) if kind != grey)
    return {cell: {grey: GREY, green: GREEN}.get(kind, YELLOW) for cell, kind in kinds.items()}


def _meanings(hues: set[str]) -> tuple[dict[str, str], set[str]]:
    """What each hue says, and the hues for which that is a guess.

    In high contrast orange stands for green and blue for yellow. Beside a real green, though,
    orange is only a warm yellow.
    """
    meanings = {"grey": GREY, "green": GREEN, "yellow": YELLOW, "blue": YELLOW}
    meanings |= {"orange": YELLOW if "green" in hues else GREEN, "red": GREY, "purple": YELLOW}
    unsure = hues & {"red", "purple"}
    if "blue" in hues and hues & {"green", "yellow"}:
        unsure.add("blue")
    if {"orange", "yellow"} <= hues:
        unsure.add("orange")
    return meanings, unsure
