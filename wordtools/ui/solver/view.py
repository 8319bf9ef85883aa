"""What the views of all solvers have in common."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, TypeVar

import param
from markupsafe import Markup

from wordtools.solver.models.listing import Hint, Word
from wordtools.solver.models.solver import Solver
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.hints import Ladder
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Part, row
from wordtools.ui.kit.markup import (
    Content,
    button,
    international_key,
    international_mark,
    note,
    tag,
)
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.tasks import acting
from wordtools.ui.solver import parts

Model = TypeVar("Model", bound=Solver)
Handler = Callable[[str], object]

HIDES_BETTER = "An offensive word does better."
TICKED = ("exclude", "found", "bonus")


class SolverView(View[Model]):
    """A field; a count with switches beside it; the top answer or a hint; the list; and remarks.

    The switches lie above all that changes size, so they never move. A subclass lays the panes
    out, defines what they show, and then calls `_start`.
    """

    noun: ClassVar[str] = "word"
    file_name: ClassVar[str]
    paging: ClassVar[Mapping[str, Any]] = {}
    welcome: ClassVar[str]
    examples: ClassVar[Mapping[str, Mapping[str, Any]]]
    """The inputs of each puzzle to try, by its label."""

    def __init__(self, model: Model, page: Page, field: TextField, **handlers: Handler) -> None:
        super().__init__(model, page)
        self._ladder = Ladder(page, self._show)
        self._field = field.on_change(model.retype)
        field.param.update(value=model.typed, autofocus=True)
        handlers = {name: self._then_show(handler) for name, handler in handlers.items()}
        self._list = ResultList(page, self.noun, self.file_name, **{**self.paging, **handlers})
        self._handlers = {
            "example": lambda name: model.start_puzzle(**self.examples.get(str(name), {})),
            "bring_back": lambda _: model.bring_back(),
            **handlers,
            **self._ladder.handlers,
        }
        self._count, self._answer, self._remarks = (self._pane() for _ in range(3))
        self._count.css_classes = ["solver-counted"]
        self._puzzle: list[object] = []
        self._remarks_given: list[Content] = []

    def _pane(self) -> Html:
        return Html("", live=False, **self._handlers)

    def _header(self, *widgets: Part) -> Part:
        return row(self._count, self._ladder.switch(), *widgets)

    def _start(self) -> None:
        """Follow the model's answer, and the view's own parameters."""
        self.param.watch(self._show, [name for name in self.param if name != "name"])
        self.model.param.watch(self._show_news, ["details", "error", "working"])
        self._list.pane.param.watch(self._show_remarks, "html")
        self._show()

    def _show_news(self, *events: param.parameterized.Event) -> None:
        """A job's progress, ten times a second, is only for the working bar."""
        if not all(event.name == "working" and event.old and event.new for event in events):
            with acting():
                self._show()

    def _then_show(self, change: Handler) -> Handler:
        def handle(value: str) -> None:
            before = self.model.details
            change(str(value))
            if self.model.details is before:
                self._show()

        return handle

    def _show(self, *_: object) -> None:
        """While a job runs the last answer stays, to spare a flicker. CSS soon hides it."""
        self._field.value = self.model.typed
        stale = self._is_working()
        for pane in self._count, self._answer, self._list.pane, self._remarks:
            kinds = [kind for kind in pane.css_classes if kind != "solver-stale"]
            pane.css_classes = [*kinds, "solver-stale"] if stale else kinds
        if not stale:
            puzzle = [getattr(self.model, name) for name in self.model_keys if name not in TICKED]
            is_same, self._puzzle = puzzle == self._puzzle, puzzle
            self._draw(is_same)

    def _draw(self, is_same_puzzle: bool) -> None:
        summary = self._summary() or f"{self.noun.title()}s"
        self._count.show(tag("h2", summary, aria_live="polite", class_="solver-count"))
        self._answer.show(column(self._top_parts()))
        self._list.offensive &= is_same_puzzle
        self._list.show(None if self._ladder.hidden else self._results(), keep_place=is_same_puzzle)
        self._remarks_given = list(self._remark_parts())
        if self.model.has_set_aside:
            link = button("Bring it back", "bring_back", kind="link")
            self._remarks_given.append(
                parts.muted("What you gave for the last puzzle is set aside. ", link)
            )
        self._show_remarks()

    def _top_parts(self) -> Iterator[Content]:
        if to_go := self._to_go():  # what is still being typed is no mistake
            yield tag("h2", f"{to_go} to go")
        elif self.model.error:
            yield note(self.model.error, kind="error")
        elif self._is_blank():
            chips = (button(label, "example", label, "chip") for label in self.examples)
            yield tag("h2", self.welcome)
            yield tag("div", tag("span", "Try", class_="muted"), chips, class_="row")
        elif self._ladder.is_waiting:
            yield self._ladder.question()
        else:
            yield from self._answer_parts()
        yield from self._closing_parts()

    def _show_remarks(self, *_: object) -> None:
        """The international mark is explained whenever one is in sight."""
        marked = international_mark() in self._answer.html + self._list.pane.html
        self._remarks.show(column([*self._remarks_given, international_key() if marked else None]))

    def _pin_answer(self) -> None:
        """Keep the drawing in sight while words are picked from the list below it."""
        self._answer.css_classes = [] if self._ladder.hidden else ["solver-pinned"]

    def _letters_asked(self, hint: Hint) -> list[str]:
        """The first rung of the ladder is the meaning, and each further one a letter."""
        return hint.letters(max(self._ladder.asked(hint.word) - 1, 0))

    def _hint(self, hint: Hint, *actions: Content) -> Markup:
        """As much of a word as was asked for: its length, its meaning, letters, and all of it."""
        letters, hidden = self._letters_asked(hint), hint.letters(0).count("")
        rungs = ["Show a meaning", *["Show a letter"] * (hidden - 1), "Show the word"]
        is_whole = all(letters) and self._ladder.asked(hint.word) > 1
        row = parts.large_word(Word(hint.word)) if is_whole else parts.partly_shown(letters)
        clue = hint.clue or "No meaning on file for this one."
        meaning = tag("p", clue) if self._ladder.asked(hint.word) else None
        return parts.hero(parts.lead(row), self._ladder.buttons(rungs, actions), meaning)

    def _is_working(self) -> bool:
        return self.model.working is not None

    def _is_blank(self) -> bool:
        return not self.model.typed.strip()

    def _to_go(self) -> str:
        """What an unfinished puzzle lacks, such as `2 letters`."""
        return ""

    def _summary(self) -> str:
        raise NotImplementedError

    def _answer_parts(self) -> Iterator[Content]:
        raise NotImplementedError

    def _closing_parts(self) -> Iterator[Content]:
        """Under the answer, or under whatever stands in for one."""
        return iter(())

    def _results(self) -> Results | None:
        raise NotImplementedError

    def _remark_parts(self) -> Iterator[Content]:
        return iter(())


def column(contents: Iterable[Content]) -> str:
    present = [content for content in contents if content is not None]
    return tag("div", present, class_="column") if present else ""
