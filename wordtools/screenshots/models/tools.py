"""How a reading becomes its tool's inputs, and how a picture's file becomes a model."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.model.tool import Tool
from wordtools.model.word_list import as_lexicon
from wordtools.registry import tool_for_picture
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.game.following import Sighting
from wordtools.scrabble.rules.tiles import spelled
from wordtools.screenshots.games import look_at, read_game
from wordtools.screenshots.reading import SOLVED, Kind, Reading
from wordtools.vision.limits import MAX_BYTES

Inputs = dict[str, Any]
Source = str | os.PathLike[str] | bytes

NO_SCORES = "The scores could not be read."
WHOSE_SCORE = "The picture does not say whose each score is. Yours is taken to be {}."


class Form(NamedTuple):
    """How a tool is filled in from a `Reading`, and how it is read back as that text."""

    title: str
    inputs: Callable[[Reading], Inputs]
    text: Callable[[Any], str]
    is_daily: bool = False
    """Whether it is a puzzle of the day, which an answer could spoil."""


def _parts(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(0, len(text), length)]


def _wordle_inputs(reading: Reading) -> Inputs:
    rows = [_parts(row, reading.size) for row in reading.text.split()]
    history = [(word.lower(), colours) for word, colours in rows]
    return {"history": history, "length": reading.size, "pattern": "", "has": "", "lacks": ""}


def _boards_inputs(reading: Reading) -> Inputs:
    rows = [_parts(row, reading.size) for row in reading.text.split()]
    history = [
        (word.lower(), [None if SOLVED in each else each for each in colours])
        for word, *colours in rows
    ]
    return {"history": history, "boards": len(rows[0]) - 1, "length": reading.size}


def _boards_text(model: Any) -> str:
    return " ".join(
        word + "".join(each or SOLVED * len(word) for each in colours)
        for word, colours in model.history
    ).upper()


def _letters(reading: Reading) -> Inputs:
    return {"letters": reading.text.lower()}


def _wheel_inputs(reading: Reading) -> Inputs:
    filled = [slot.lower() for slot in reading.slots if slot.strip(BLANK)]
    return _letters(reading) | {"slots": list(map(len, reading.slots)), "filled": filled}


def _strands_inputs(reading: Reading) -> Inputs:
    captions = {"theme": reading.theme, "count": reading.count}
    return _letters(reading) | {name: value for name, value in captions.items() if value}


def _typed(model: Any) -> str:
    return str(model.typed).upper()


FORMS: dict[Kind, Form] = {
    "board": Form("board", lambda _: {}, lambda model: model.state.grid.tiles + model.state.rack),
    "wordle": Form(
        "Wordle", _wordle_inputs, lambda model: " ".join(map("".join, model.history)).upper(), True
    ),
    "boards": Form("Wordle boards", _boards_inputs, _boards_text, True),
    "wheel": Form("letters", _wheel_inputs, _typed),
    "hive": Form(
        "Spelling Bee", lambda read: _letters(read) | {"center": read.text[0].lower()}, _typed, True
    ),
    "box": Form("Letter Boxed", lambda read: {"sides": read.text.lower()}, _typed, True),
    "grid": Form("letter grid", lambda read: _letters(read) | {"scoring": "word-hunt"}, _typed),
    "strands": Form("Strands", _strands_inputs, _typed, True),
}


def sighting_of(reading: Reading) -> Sighting:
    size, squares = reading.size, reading.size**2
    doubts = (doubt.text_index for doubt in reading.doubts if doubt.text_index < squares)
    return Sighting(
        Board(tuple(_parts(reading.text[:squares], size))),
        reading.text[squares:],
        reading.rules,
        layout=reading.layout,
        scores=reading.scores or (None, None),
        owner_is_sure=reading.owner_is_sure or not reading.scores,
        doubtful=frozenset(Square(*divmod(index, size)) for index in doubts),
    )


def filled_in(source: Source, lexicon: Lexicon | None) -> Tool:
    """`wordtools.read_screenshot`."""
    lexicon = Lexicon.default() if lexicon is None else as_lexicon(lexicon)
    reading = _read(source, lexicon)
    inputs = FORMS[reading.kind].inputs(reading)
    model = tool_for_picture(reading.kind).model(lexicon=lexicon, **inputs)
    if reading.kind == "board":
        model.see([sighting_of(reading)])
        model.open(model.document)  # so that there is nothing to undo
    return model


def sighting(source: Source, lexicon: Lexicon) -> Sighting:
    """For `ScrabbleBoard.follow`."""
    reading = _read(source, lexicon)
    if reading.kind != "board":
        raise InputError(
            f"{_name(source)}This is no crossword board, but {FORMS[reading.kind].title}."
        )
    return sighting_of(reading)


def _read(source: Source, lexicon: Lexicon) -> Reading:
    """What is unsure comes as one warning."""
    try:
        reading = read_game(look_at(_content(source)), lexicon)
    except InputError as error:
        raise InputError(f"{_name(source)}{error}") from None
    remarks = list(reading.notes)
    remarks += [f"{d.name} may be {' or '.join(map(spelled, d.options))}." for d in reading.doubts]
    if reading.kind == "board" and not reading.scores:
        remarks.append(NO_SCORES)
    elif reading.scores and not reading.owner_is_sure:
        remarks.append(WHOSE_SCORE.format(reading.scores[0]))
    if remarks:
        warnings.warn(_name(source) + " ".join(remarks), stacklevel=4)
    return reading


def _name(source: Source) -> str:
    return f"{Path(source).name}: " if isinstance(source, str | os.PathLike) else ""


def _content(source: Source) -> bytes:
    if not isinstance(source, str | os.PathLike):
        return source
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
