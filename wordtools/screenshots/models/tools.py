"""The tool for each kind of game, and how a reading's text becomes its inputs."""

import os
import warnings
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from pathlib import Path
from textwrap import wrap
from typing import Any, NamedTuple

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Tool
from wordtools.model.word_list import as_lexicon
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.screenshots.games import look_at, read_game
from wordtools.screenshots.reading import SOLVED, Doubt, Kind, Reading
from wordtools.solver.models.bee import SpellingBee
from wordtools.solver.models.boxed import LetterBoxed
from wordtools.solver.models.grid import LetterGrid
from wordtools.solver.models.words import WordSolver
from wordtools.vision.limits import MAX_BYTES
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.models.boards import WordleBoards

Inputs = dict[str, Any]


class Form(NamedTuple):
    """How a tool is filled in from a `Reading`, and how it is read back as that text."""

    tool: type[Tool]
    title: str
    inputs: Callable[[Reading], Inputs]
    text: Callable[[Any], str]
    stale: tuple[str, ...] = ()
    """Inputs that belong to the last puzzle, and would hide answers to this one."""


def _board_inputs(reading: Reading) -> Inputs:
    size = reading.size
    rows = tuple(reading.text[start : start + size] for start in range(0, size**2, size))
    seen = Position(Board(rows), reading.text[size**2 :], scores=reading.scores or (0, 0))
    position = cgp.naming(seen, RULES[reading.rules].with_layout(reading.layout))
    return {"position": cgp.write(position), "rules": reading.rules}


def _board_text(model: ScrabbleBoard) -> str:
    if model.error:
        return ""
    position = cgp.read(model.position, board_rules(model.rules, model.lexicon))
    return "".join(position.board.rows) + position.rack


def _wordle_inputs(reading: Reading) -> Inputs:
    rows = reading.text.split()
    length = len(rows[0]) // 2
    return {"history": [(row[:length].lower(), row[length:]) for row in rows], "length": length}


def _boards_inputs(reading: Reading) -> Inputs:
    rows = [wrap(row, reading.size, break_on_hyphens=False) for row in reading.text.split()]
    history = [
        (word.lower(), [None if SOLVED in each else each for each in colours])
        for word, *colours in rows
    ]
    return {"history": history, "boards": len(rows[0]) - 1, "length": reading.size}


def _boards_text(model: WordleBoards) -> str:
    return " ".join(
        word + "".join(each or SOLVED * len(word) for each in colours)
        for word, colours in model.history
    ).upper()


def _typed_into(name: str) -> tuple[Callable[[Reading], Inputs], Callable[[Any], str]]:
    return lambda reading: {name: reading.text.lower()}, lambda model: getattr(model, name).upper()


FORMS: dict[Kind, Form] = {
    "board": Form(
        ScrabbleBoard, "board", _board_inputs, _board_text, ("word", "length", "square", "my_play")
    ),
    "wordle": Form(
        WordleAssistant,
        "Wordle",
        _wordle_inputs,
        lambda model: " ".join(map("".join, model.history)).upper(),
        ("pattern", "has", "lacks"),
    ),
    "boards": Form(WordleBoards, "Wordle boards", _boards_inputs, _boards_text),
    "wheel": Form(
        WordSolver,
        "letter wheel",
        *_typed_into("letters"),
        ("pattern", "starts_with", "ends_with", "contains", "means", "exclude", "use_all_letters"),
    ),
    "hive": Form(
        SpellingBee,
        "Spelling Bee",
        lambda reading: {"letters": reading.text.lower(), "center": reading.text[0].lower()},
        lambda model: model.letters.upper(),
        ("found",),
    ),
    "box": Form(LetterBoxed, "Letter Boxed", *_typed_into("sides"), ("played",)),
    "grid": Form(
        LetterGrid,
        "letter grid",
        lambda reading: {"letters": reading.text.lower(), "scoring": "word-hunt"},
        lambda model: model.letters.upper(),
    ),
}


class Filling:
    """A reading put into a live model, to be mended cell by cell or taken back whole."""

    def __init__(self, reading: Reading, model: Any) -> None:
        self.reading, self.model, self.form = reading, model, FORMS[reading.kind]
        # A second screenshot of the same letters keeps the words that were found in them.
        stale = () if sorted(self.form.text(model)) == sorted(reading.text) else self.form.stale
        inputs = {name: copy(model.param[name].default) for name in stale}
        inputs |= self.form.inputs(reading)
        self.inputs = list(inputs)
        self._before = {name: getattr(model, name) for name in inputs}
        self._game_before = model.document if reading.kind == "board" else None
        self._settled: set[int] = set()
        model.param.update(inputs)

    @property
    def title(self) -> str:
        rules = self.reading.rules
        return RULES[rules].title if rules and not self.reading.notes else self.form.title

    @property
    def doubts(self) -> list[Doubt]:
        """Those that the player has neither settled nor typed over."""
        text = self.form.text(self.model)
        return [
            doubt
            for doubt in self.reading.doubts
            if doubt.text_index not in self._settled
            and text[doubt.text_index : doubt.text_index + 1] == doubt.options[0]
        ]

    def mend(self, index: int, character: str) -> None:
        """Change one cell, and keep all else that the player has done since the reading."""
        self._settled.add(index)
        text = self.form.text(self.model)
        text = text[:index] + character + text[index + 1 :]
        if self.reading.kind == "board":
            self.model.type_tiles(text[: self.reading.size**2])
            self.model.correct()
            self.model.give_rack(text[self.reading.size**2 :])
        else:
            self.model.param.update(self.form.inputs(replace(self.reading, text=text)))

    def undo(self) -> None:
        if self._game_before:
            self.model.open(self._game_before)
        self.model.param.update(self._before)


def filled_in(source: str | os.PathLike[str] | bytes, lexicon: Lexicon | None) -> Tool:
    """`wordtools.read_screenshot`."""
    lexicon = Lexicon.default() if lexicon is None else as_lexicon(lexicon)
    name = f"{Path(source).name}: " if isinstance(source, str | os.PathLike) else ""
    try:
        reading = read_game(look_at(_content(source)), lexicon)
    except InputError as error:
        raise InputError(f"{name}{error}") from None
    doubts = [f"{doubt.name} may be {' or '.join(doubt.options)}." for doubt in reading.doubts]
    if remarks := [*reading.notes, *doubts]:
        warnings.warn(name + " ".join(remarks), stacklevel=3)
    form = FORMS[reading.kind]
    return form.tool(lexicon=lexicon, **form.inputs(reading))


def _content(source: str | os.PathLike[str] | bytes) -> bytes:
    if not isinstance(source, str | os.PathLike):
        return source
    try:
        with Path(source).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
