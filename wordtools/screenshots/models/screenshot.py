"""Pictures on their way into a tool, and what the page shows of them. The reader loads late."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordtools.background.task import Job
from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Tool
from wordtools.registry import tool_for_picture
from wordtools.state.store import Store
from wordtools.vision import limits
from wordtools.wordle.rules.colours import COLOUR_NAMES

if TYPE_CHECKING:
    from wordtools.screenshots.reading import Doubt, Reading
    from wordtools.vision.cells import Cell
    from wordtools.vision.scene import Scene

Corners = Sequence[tuple[float, float]]
"""Of a board, each as shares of the picture's width and height."""

MAX_BYTES, TOO_LARGE = limits.MAX_BYTES, limits.TOO_LARGE
USUAL_BYTES = 32_000_000
"""What a phone's screenshot takes to decode, which any worker has to spare."""
SIGNS = {".": "empty", "?": "blank"}
FIRST_CORNERS = ((0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85))


class Crop(NamedTuple):
    """Where the whole picture lies behind a window on part of it, in shares of that window."""

    address: str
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
    """Labels by what `Opening.answer` takes. The first is what was filled in."""


class Outcome(NamedTuple):
    headline: str
    notes: Sequence[str]
    questions: list[Question]
    shot: "Screenshot"
    """The one that the tool shows."""
    game: Crop
    marked: list[int] | None
    """The doubtful cells' numbers, for a tool that has a grid of them."""
    can_undo: bool


def memory_needed(content: bytes) -> int:
    """The bytes that a picture takes beyond a worker's own. Raises `InputError` for a bad file."""
    from wordtools.vision import decoding

    return len(content) + max(decoding.memory_needed(content) - USUAL_BYTES, 0)


def looking(content: bytes, corners: Corners = ()) -> Job:
    """Its result is for `Screenshot.read`."""
    from wordtools.screenshots.games import look_at

    return Job(partial(look_at, content, corners), heavy=True)


class Screenshot(NamedTuple):
    """One picture, with its game or else with a `problem`."""

    name: str
    problem: str = ""
    reading: "Reading | None" = None
    size: tuple[int, int] | None = None
    """None for a file that is no picture."""
    corners: Corners = ()
    """A photographed board's; or where to start, for a picture in which no game was found."""
    address: str = ""
    """Of the browser's own copy."""

    @classmethod
    def read(cls, name: str, scene: "Scene", lexicon: Lexicon) -> "Screenshot":
        from wordtools.screenshots.games import read_game

        try:
            return cls(name, "", read_game(scene, lexicon), scene.size, scene.corners)
        except InputError as error:
            corners = scene.corners or (() if scene.board else FIRST_CORNERS)
            return cls(name, str(error), None, scene.size, corners)

    @property
    def tool(self) -> str:
        return tool_for_picture(self.reading.kind).name if self.reading else ""

    @property
    def is_daily(self) -> bool:
        from wordtools.screenshots.models.tools import FORMS

        return bool(self.reading and FORMS[self.reading.kind].is_daily)

    def crop(self, cells: Sequence["Cell"], margin: float) -> Crop:
        """The part that holds these cells, with a margin of so many cells."""
        boxes = (cell.box.scaled(1 + 2 * margin).edges() for cell in cells)
        (lefts, tops, rights, bottoms), (across, down) = (
            zip(*boxes, strict=True),
            self.size or (1, 1),
        )
        left, top = max(min(lefts), 0), max(min(tops), 0)
        width, height = (
            max(min(max(rights), across) - left, 1),
            max(min(max(bottoms), down) - top, 1),
        )
        place = -left / width, -top / height, across / width, down / height
        return Crop(self.address, *place, width / height)


class Opening:
    """The pictures for one tool, put into its model."""

    def __init__(self, shots: Sequence[Screenshot], model: Tool, store: Store) -> None:
        from wordtools.screenshots.models.filling import Filling

        self.shots = shots
        self._filling = Filling([shot.reading for shot in shots if shot.reading], model, store)
        self.followed = self._filling.followed
        """The model's parameters on which `outcome` depends."""

    @property
    def is_open(self) -> bool:
        return self._filling.is_open

    @property
    def outcome(self) -> Outcome:
        filling, shown = self._filling, self._filling.shown
        reading, doubts = filling.readings[shown], filling.doubts
        questions = [
            Question(
                doubt.name if number == shown else f"{self.shots[number].name}, {doubt.name}",
                self.shots[number].crop([doubt.cell], 0.05),
                _answers(number, doubt),
            )
            for number, doubt in doubts
        ]
        notes = list(reading.notes)
        for number, (shot, other) in enumerate(zip(self.shots, filling.readings, strict=True)):
            remarks = other.notes if other.kind == "board" else ["Left out, for a later picture."]
            notes += [f"{shot.name}: {' '.join(remarks)}"] if remarks and number != shown else []
        return Outcome(
            _headline(reading, filling.news),
            notes,
            questions,
            self.shots[shown],
            self.shots[shown].crop(reading.cells, 0.3),
            _marked(reading, [doubt.text_index for number, doubt in doubts if number == shown]),
            filling.is_untouched,
        )

    def answer(self, choice: str) -> None:
        for number, doubt in self._filling.doubts:
            if choice in _answers(number, doubt):
                return self._filling.mend(number, doubt, choice[-1])
        return None

    def undo(self) -> bool:
        """Take the pictures back, unless that would wipe what the player has done since."""
        if is_untouched := self._filling.is_untouched:
            self._filling.undo()
        return is_untouched


def _headline(reading: "Reading", news: str) -> str:
    from wordtools.scrabble.rules.rule_sets import RULES
    from wordtools.screenshots.models.tools import FORMS

    if news == "A new game":
        scores = ", {}–{}".format(*reading.scores) if reading.scores else ""
        return f"New: {RULES[reading.rules].title}{scores}"
    slots = f", {len(reading.slots)} slots" if reading.slots else ""
    return news or f"Read: {FORMS[reading.kind].title}{slots}"


def _marked(reading: "Reading", indexes: list[int]) -> list[int] | None:
    if reading.kind == "board":
        return [index for index in indexes if index < reading.size**2]
    if reading.kind not in ("wordle", "boards"):
        return None
    places = (divmod(index, len(reading.text.split()[0]) + 1) for index in indexes)
    return sorted({row * reading.size + place % reading.size for row, place in places})


def _answers(number: int, doubt: "Doubt") -> dict[str, str]:
    from wordtools.scrabble.rules.tiles import spelled

    def label(option: str) -> str:
        if doubt.is_colour:
            return COLOUR_NAMES[option]
        face = spelled(option)
        return f"blank {face.upper()}" if face.islower() else SIGNS.get(face, face)

    return {f"{number} {doubt.text_index} {option}": label(option) for option in doubt.options}
