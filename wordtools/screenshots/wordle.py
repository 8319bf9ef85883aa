"""A Wordle grid: each row's word and colours."""

import colorsys
from collections.abc import Sequence
from functools import partial

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.screenshots.reading import (
    Doubt,
    Reading,
    letter_chances,
    likeliest,
    options,
    settled,
)
from wordtools.vision.cells import Cell, colour_gap
from wordtools.vision.layouts import Rows
from wordtools.wordle.rules.colours import GREEN, GREY, MAX_GUESSES, YELLOW
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH

HUES = {"red": 8, "orange": 38, "yellow": 72, "green": 178, "blue": 255, "purple": 340}
"""Where each ends on the colour wheel, in degrees."""
MIN_CHROMA, MIN_BLUE_CHROMA = 30, 62
"""Below these a colour is grey. Designers tint their greys blue."""
UNFILLED = 12
KEYBOARD_RUNS = ("XCVB", "SDFG", "ERTY", "ERTZ")


def read_wordle(rows: Rows, lexicon: Lexicon) -> Reading | None:
    length = rows.columns
    lines = [rows.cells[start : start + length] for start in range(0, len(rows.cells), length)]
    played = [line for line, gap in zip(lines, rows.gaps, strict=True) if _is_filled(line, gap)]
    if not (MIN_LENGTH <= length <= MAX_LENGTH and 1 <= len(played) <= MAX_GUESSES):
        return None
    cells = [cell for line in played for cell in line]
    if sum(cell.has_number for cell in cells) > len(cells) / 2:  # a rack, with points
        return None
    hues = {cell: _hue(cell.colour) for cell in cells}
    meanings, unsure = _meanings(set(hues.values()))
    text, doubts, unlisted = "", [], []
    for number, line in enumerate(played, 1):
        word, letter_options = _word(line, lexicon)
        if any(run in word for run in KEYBOARD_RUNS) and word not in lexicon:
            return None
        if word not in lexicon:
            unlisted.append(word)
        colours = "".join(meanings[hues[cell]] for cell in line)
        for index, cell in enumerate(line):
            name = f"Row {number}, letter {index + 1}"
            if choices := letter_options[index]:
                doubts.append(Doubt(len(text) + index, name, cell, choices))
            if hues[cell] in unsure:
                choices = options(colours[index], GREEN + YELLOW + GREY)
                at = len(text) + length + index
                doubts.append(Doubt(at, f"{name}, colour", cell, choices, is_colour=True))
        text += f"{word}{colours} "
    # Any row of tiles has one colour. In Wordle it is grey or green, and the row is a word.
    shades = set(hues.values())
    if len(shades) == 1 and (len(unlisted) == len(played) or not shades & {"grey", "green"}):
        return None
    left_out = [line for line in lines if line not in played and all(c.letter for c in line)]
    notes = ["A row with no colours was left out."] if left_out else []
    if unlisted:
        notes.append(f"Check {', '.join(unlisted)}, which this word list lacks.")
    return Reading("wordle", text.strip(), cells, doubts, notes)


def _is_filled(line: Sequence[Cell], gap: np.ndarray) -> bool:
    """A row that is typed but not entered has the page's own colour behind its letters."""
    lit = sum(_hue(cell.colour) != _hue(line[0].colour) for cell in line)
    filled = sum(bool(colour_gap(cell.colour, gap) > UNFILLED) for cell in line)
    lettered = sum(bool(cell.letter) for cell in line)
    return lettered > len(line) / 2 and (filled > len(line) / 2 or lit > 0)


def _word(line: Sequence[Cell], lexicon: Lexicon) -> tuple[str, list[str]]:
    """The word, and for each letter its options if it is doubtful."""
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
    degrees = 360 * colorsys.rgb_to_hsv(*colour.tolist())[0]
    name = next((name for name, end in HUES.items() if degrees < end), "red")
    least = MIN_BLUE_CHROMA if name in ("blue", "purple") else MIN_CHROMA
    return name if np.ptp(colour) >= least else "grey"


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
