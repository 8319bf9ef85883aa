"""What a view may ask of the page that it is on."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar
from weakref import WeakSet

import pandas as pd
import panel as pn
import param
from markupsafe import Markup
from panel.viewable import Viewable, Viewer

from wordtools.background.task import Job, Task
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import MAX_WORD_LENGTH
from wordtools.lexicon.traits import Sense
from wordtools.messages import shortened
from wordtools.model.tool import Tool
from wordtools.spreadsheet import csv_bytes
from wordtools.ui.kit.address import Address
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.frame import Frame
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.tasks import acting, page_is_acting, scheduler

Model = TypeVar("Model", bound=Tool)

NOTICES_KEPT = 3
MAX_MEANING = 400
NOT_RESULTS = ("name", "working")


class Page(param.Parameterized):
    """One visitor's page, or one output in a notebook, where `query` is None."""

    lexicon = param.ClassSelector(class_=Lexicon, instantiate=False, doc="The list in use.")

    def __init__(self, lexicon: Lexicon, query: Mapping[str, str] | None = None) -> None:
        super().__init__(lexicon=lexicon)
        self.frame = Frame(whole_page=query is not None)
        self.frame.on("define", self._define)
        self.address = Address(query or {}, self._show_query, self.notify)
        self.frame.param.watch(self._change_theme, "dark")
        self._themed: WeakSet[param.Parameterized] = WeakSet()
        self.tasks: list[Task] = []
        self._on_leave: list[Callable[[], object]] = []
        if (document := pn.state.curdoc) and document.session_context:
            document.on_session_destroyed(lambda _: self.leave())
        self._downloading = self.task()

    def task(self, wanted: Callable[[], bool] = lambda: True) -> Task:
        """A slot for background work, which ends when the visitor leaves."""
        self.tasks.append(Task(scheduler(), lambda error: self.notify(str(error)), wanted, self))
        return self.tasks[-1]

    def model(self, kind: type[Model], **params: Any) -> Model:
        """A model of this page's own, which does all its slow work in the background."""
        return kind.in_background(self.task(), **{"lexicon": self.lexicon, **params})

    def follow_theme(self, part: param.Parameterized) -> None:
        """Keep the part's `dark` parameter current, for as long as the part is in use."""
        self._themed.add(part)

    def _change_theme(self, event: param.parameterized.Event) -> None:
        for part in self._themed:
            part.dark = event.new

    def on_leave(self, callback: Callable[[], object]) -> None:
        self._on_leave.append(callback)

    def leave(self) -> None:
        for task in self.tasks:
            task.cancel()
        while self._on_leave:
            self._on_leave.pop()()

    def notify(self, text: str) -> None:
        notices = self.frame.notices
        serial = notices[-1][0] + 1 if notices else 0
        self.frame.notices = [*notices, [serial, text]][-NOTICES_KEPT:]

    def download(self, name: str, content: bytes) -> None:
        self.frame.download(name, content)

    def download_csv(self, name: str, table: pd.DataFrame | Callable[[], pd.DataFrame]) -> None:
        """A table that is slow to make can be given as a function, to be called in a thread."""
        job = Job(lambda progress: csv_bytes(table() if callable(table) else table, progress))
        self._downloading.start(job, partial(self.download, f"{name}.csv"))

    def _show_query(self, query: str) -> None:
        self.frame.query = query

    def _define(self, word: object) -> None:
        folded = self.lexicon.fold(str(word)[:MAX_WORD_LENGTH])
        items = [_sense(sense, folded) for sense in self.lexicon.senses(folded)]
        lacking = "No meaning on file." if folded in self.lexicon else "Not in this word list."
        html = tag("ol", items) if items else note(lacking)
        self.frame.send("meaning", {"word": word, "html": str(html)})


def _sense(sense: Sense, word: str) -> Markup:
    base = None if sense.base == word else tag("i", f"{sense.base}: ")
    return tag("li", base, shortened(sense.text, MAX_MEANING))


class View(Viewer):
    """A live view of one model. A subclass builds `layout` and calls `follow`."""

    def __init__(self, model: Any, page: Page) -> None:
        super().__init__()
        self.model, self.page = model, page
        self.layout: Viewable
        model.use_task(page.task(wanted=page_is_acting.get))

    def follow(self, show: Callable[[], object], *names: str) -> None:
        """Call `show` now, and once whenever the named parameters change: by default, outputs."""
        parameters = type(self.model).param.objects(instance=False)
        outputs = [name for name, p in parameters.items() if p.constant and name not in NOT_RESULTS]
        update = acting()(lambda *_: show())
        self.model.param.watch(update, list(names or outputs))
        update()

    def working_bar(self, *, stoppable: bool = False) -> Html:
        """The progress of the model's background job, for as long as one with a stage runs."""
        model, pane = self.model, Html(stop=lambda _: self.model.stop_working())

        def show() -> None:
            if model.working and model.working.stage:
                stop = button("Stop", "stop", kind="quiet") if stoppable else None
                fade_in = "working" if model.working.share is None else ""
                pane.show(tag("div", progress_bar(*model.working), stop, class_=f"row {fade_in}"))
            else:
                pane.show("")

        self.follow(show, "working")
        return pane

    def __panel__(self) -> Viewable:
        return self.layout
