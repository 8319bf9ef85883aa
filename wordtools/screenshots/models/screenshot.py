"""A picture on its way into a tool, and what the page shows of it. It loads the reader late."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from wordtools.background.task import Job
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Tool
from wordtools.registry import tool_for_picture
from wordtools.vision import limits
from wordtools.wordle.rules.colours import COLOUR_NAMES

if TYPE_CHECKING:
    from wordtools.screenshots.reading import Doubt
    from wordtools.vision.cells import Cell
    from wordtools.vision.scene import Scene

USUAL_BYTES = 32_000_000
"""What a phone's screenshot takes to decode, which any worker has to spare."""
SIGNS = {".": "empty", "?": "blank"}


class Crop(NamedTuple):
    """Where the whole picture lies behind a window on part of it, in shares of that window."""

    left: float
    top: float
    width: float
    height: float
    shape: float
    """The window's width over its height."""


class Question(NamedTuple):
    """A doubtful cell."""

    name: str
    crop: Crop
    answers: dict[str, str]
    """Labels by what `Screenshot.answer` takes. The first is what was filled in."""


class Outcome(NamedTuple):
    title: str
    notes: Sequence[str]
    questions: list[Question]
    game: Crop
    marked: list[int] | None
    """The doubtful cells' numbers, for a tool that has a grid of them."""
    can_undo: bool


class Screenshot:
    """Made from the result of the job `looking`. Raises `InputError` if that shows no game."""

    MAX_BYTES, TOO_LARGE = limits.MAX_BYTES, limits.TOO_LARGE

    @staticmethod
    def memory_needed(content: bytes) -> int:
        """The bytes that it takes beyond a worker's own. Raises `InputError` for a bad file."""
        from wordtools.vision.decoding import memory_needed

        return len(content) + max(memory_needed(content) - USUAL_BYTES, 0)

    @staticmethod
    def looking(content: bytes) -> Job:
        from wordtools.screenshots.games import look_at

        return Job(partial(look_at, content), heavy=True)

    def __init__(self, scene: "Scene", lexicon: Lexicon) -> None:
        from wordtools.screenshots.games import read_game

        self._size, self._reading = scene.size, read_game(scene, lexicon)
        self.tool = tool_for_picture(self._reading.kind).name

    def fill(self, model: Tool) -> list[str]:
        """Put the game into the tool's model. Returns the parameters that `outcome` follows."""
        from wordtools.screenshots.models.tools import Filling

        self._model, self._filling = model, Filling(self._reading, model)
        self._followed = [*self._filling.inputs, *({"document"} & set(model.param))]
        self._left = self._work()
        return self._followed

    @property
    def outcome(self) -> Outcome:
        reading, doubts = self._reading, self._filling.doubts
        marked = [reading.cells.index(doubt.cell) for doubt in doubts]
        return Outcome(
            self._filling.title,
            reading.notes,
            [Question(d.name, self._crop([d.cell], 0.05), _answers(d)) for d in doubts],
            self._crop(reading.cells, 0.3),
            marked if reading.kind in ("board", "wordle") else None,
            can_undo=self._work() == self._left,
        )

    def answer(self, choice: str) -> None:
        for doubt in self._filling.doubts:
            if choice in _answers(doubt):
                is_untouched = self._work() == self._left
                self._filling.mend(doubt.text_index, choice.partition(" ")[2])
                self._left = self._work() if is_untouched else None

    def undo(self) -> bool:
        """Take the picture back, unless that would wipe what the player has done since."""
        if is_untouched := self._work() == self._left:
            self._filling.undo()
        return is_untouched

    def _work(self) -> list[Any] | None:
        return [getattr(self._model, name) for name in self._followed]

    def _crop(self, cells: Sequence["Cell"], margin: float) -> Crop:
        """The part that holds these cells, with a margin of so many cells."""
        boxes = (cell.box.scaled(1 + 2 * margin).edges() for cell in cells)
        (lefts, tops, rights, bottoms), (across, down) = zip(*boxes, strict=True), self._size
        left, top = max(min(lefts), 0), max(min(tops), 0)
        width, height = min(max(rights), across) - left, min(max(bottoms), down) - top
        return Crop(-left / width, -top / height, across / width, down / height, width / height)


def _answers(doubt: "Doubt") -> dict[str, str]:
    def label(option: str) -> str:
        if doubt.is_colour:
            return COLOUR_NAMES[option]
        return f"blank {option.upper()}" if option.islower() else SIGNS.get(option, option)

    return {f"{doubt.text_index} {option}": label(option) for option in doubt.options}
