"""What the views of all solvers have in common."""

from collections.abc import Callable, Iterable, Iterator

import param

from wordtools.lexicon.packed import Ids
from wordtools.model.tool import Tool
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import Part, row
from wordtools.ui.kit.markup import Content, international_key, international_mark, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.tasks import acting
from wordtools.ui.kit.widgets import Switch

Handler = Callable[[str], object]


class SolverView(View):
    """A count with switches beside it, the top answer, the list, and remarks under that.

    The switches lie above all that changes size, so they never move. A subclass lays the panes
    out, defines what they show, and then calls `_start`.
    """

    no_spoilers = param.Boolean(doc="Show counts and hints in place of words.")

    def __init__(
        self, model: Tool, page: Page, results: ResultList, handlers: dict[str, Handler]
    ) -> None:
        super().__init__(model, page)
        self._count = Html()
        self._answer, self._remarks = (Html("", live=False, **handlers) for _ in range(2))
        self._count.css_classes = ["solver-counted"]
        self._list = results
        self._shown_puzzle: object = None
        self._remarks_given: list[Content] = []

    def _header(self, *widgets: Part) -> Part:
        spoilers = Switch.from_param(self.param.no_spoilers, label="No spoilers", kind="chip")
        return row(self._count, spoilers, *widgets)

    def _start(self, *inputs: str) -> None:
        """Follow the model's answer and these inputs of it, and the view's own parameters."""
        self.param.watch(self._show, [name for name in self.param if name != "name"])
        self._list.param.watch(self._show, "offensive")
        self.model.param.watch(self._show_news, ["details", "error", "working", *inputs])
        self._list.pane.param.watch(self._show_remarks, "html")
        self._show()

    def _show_news(self, *events: param.parameterized.Event) -> None:
        """A job's progress, ten times a second, is only for the working bar."""
        if not all(event.name == "working" and event.old and event.new for event in events):
            with acting():
                self._show()

    def _then_show(self, change: Handler) -> Handler:
        def handle(value: str) -> None:
            change(value)
            self._show()

        return handle

    def _show(self, *_: object) -> None:
        """While a job runs the last answer stays, to spare a flicker. CSS soon hides it."""
        stale = self._is_waiting()
        for pane in self._count, self._answer, self._list.pane, self._remarks:
            kinds = [kind for kind in pane.css_classes if kind != "solver-stale"]
            pane.css_classes = [*kinds, "solver-stale"] if stale else kinds
        if not stale:
            same_puzzle, self._shown_puzzle = self._shown_puzzle == self._puzzle(), self._puzzle()
            self._draw(same_puzzle)

    def _draw(self, same_puzzle: bool) -> None:
        self._count.show(tag("h2", self._summary(), aria_live="polite", class_="solver-count"))
        self._answer.show(_column(self._answer_parts()))
        self._list.show(None if self.no_spoilers else self._results(), keep_place=same_puzzle)
        self._remarks_given = list(self._remark_parts())
        self._show_remarks()

    def _show_remarks(self, *_: object) -> None:
        """The international mark is explained whenever one is in sight."""
        marked = international_mark() in self._answer.html + self._list.pane.html
        self._remarks.show(_column([*self._remarks_given, international_key() if marked else None]))

    def _is_waiting(self) -> bool:
        return self.model.working is not None

    def _visible_ids(self) -> Ids:
        """The ids of the model's words, less offensive ones unless those were asked for."""
        lexicon, ids = self.model.details[:2]
        return ids if self._list.offensive else ids[~lexicon.traits.offensive[ids]]

    def _puzzle(self) -> object:
        """The inputs that make a new list. While they stay, so does the reader's place in it."""
        raise NotImplementedError

    def _summary(self) -> str:
        raise NotImplementedError

    def _answer_parts(self) -> Iterator[Content]:
        raise NotImplementedError

    def _results(self) -> Results | None:
        raise NotImplementedError

    def _remark_parts(self) -> Iterator[Content]:
        raise NotImplementedError


def _column(parts: Iterable[Content]) -> str:
    present = [part for part in parts if part is not None]
    return tag("div", present, class_="column") if present else ""
