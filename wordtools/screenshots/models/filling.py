"""Readings put into a live model, to be mended cell by cell or taken back whole."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordtools.scrabble.rules.tiles import bracketed
from wordtools.screenshots.models.tools import FORMS, Inputs, sighting_of
from wordtools.screenshots.reading import Doubt, Reading
from wordtools.solver.models.solver import Solver
from wordtools.state.store import Store


class Filling:
    """The readings are of one kind. Each board joins its own game; of other kinds the last counts.

    `store` has the games that the model's page keeps.
    """

    def __init__(self, readings: Sequence[Reading], model: Any, store: Store | None = None) -> None:
        self.readings, self._model, self._store = list(readings), model, store
        self._is_board, self._form = readings[0].kind == "board", FORMS[readings[0].kind]
        self.followed = [*self._form.inputs(readings[-1]), *({"document"} & set(model.param))]
        """The model's parameters that the player's own work would change."""
        self.news = ""
        """What happened in the games that were followed."""
        self._left: list[Any] | None = None
        self._fill()

    @property
    def is_untouched(self) -> bool:
        return self._work() == self._left

    @property
    def is_open(self) -> bool:
        """Whether the model is still on a game that the pictures are of."""
        return not self._is_board or self._model.document.id in {one.id for one in self._pictured}

    @property
    def shown(self) -> int:
        """Which of the readings the model shows."""
        if not self._is_board:
            return len(self.readings) - 1
        text = self._form.text(self._model)
        differences = [sum(map(str.__ne__, text, reading.text)) for reading in self.readings]
        return differences.index(min(differences))

    @property
    def doubts(self) -> list[tuple[int, Doubt]]:
        """With its reading's number, each that the player has neither settled nor typed over."""
        shown, can_reach_others = self.shown, self._is_board and self.is_untouched
        return [
            (number, doubt)
            for number, reading in enumerate(self.readings)
            for doubt in reading.doubts
            if (self._stands(reading, doubt) if number == shown else can_reach_others)
        ]

    def mend(self, number: int, doubt: Doubt, character: str) -> None:
        """Change one cell, and keep all else that the player has done since the reading."""
        reading, was_untouched, index = self.readings[number], self.is_untouched, doubt.text_index
        others = [other for other in reading.doubts if other is not doubt]
        mended = replace(reading, text=_with(reading.text, index, character), doubts=others)
        self.readings[number] = mended
        if character == doubt.options[0]:
            return
        if self._is_board and was_untouched:  # the turns between may now come out otherwise
            self.undo()
            self._fill()
            return
        text, squares = self._form.text(self._model), reading.size**2
        if not self._is_board:
            typed = replace(mended, text=_with(text, index, character))
            self._model.param.update(self._form.inputs(typed))
        elif index < squares:
            self._model.type_tiles(_with(text[:squares], index, character))
            self._model.correct()
        else:
            self._model.give_rack(bracketed(text[squares:].replace(doubt.options[0], character, 1)))
        self._left = self._work() if was_untouched else None

    def undo(self) -> None:
        if not self._game:
            self._model.param.update(self._replaced)
            return
        earlier = {game.id: game for game in self._kept}
        still = [game for game in self._games() if game in self._changed]  # not another tab's work
        for game in still:
            if self._store and game.id in earlier:
                self._store.put(earlier[game.id])
        self._model.open(self._game)
        for game in still:
            if self._store and game.id not in (*earlier, self._game.id):
                self._store.delete(game)

    def _fill(self) -> None:
        model, inputs = self._model, self._form.inputs(self.readings[-1])
        self._game: Any = getattr(model, "document", None)
        self._kept, self._replaced = self._games(), Inputs()
        if self._is_board:
            self.news = model.see(list(map(sighting_of, self.readings)), self._kept)
        elif isinstance(model, Solver):
            self._replaced = model.start_puzzle(**inputs)
        else:
            model.param.update(inputs)
        self._changed = [game for game in self._games() if game not in self._kept]
        self._left = self._work()
        self._pictured = [*self._changed, model.document] if self._is_board else []

    def _games(self) -> list[Any]:
        return self._store.all(type(self._game)) if self._store and self._game else []

    def _work(self) -> list[Any]:
        return [getattr(self._model, name) for name in self.followed]

    def _stands(self, reading: Reading, doubt: Doubt) -> bool:
        text, index, squares = self._form.text(self._model), doubt.text_index, reading.size**2
        if self._is_board and index >= squares:  # a rack may have been put in order
            return doubt.options[0] in text[squares:]
        return text[index : index + 1] == doubt.options[0]


def _with(text: str, index: int, character: str) -> str:
    return text[:index] + character + text[index + 1 :]
