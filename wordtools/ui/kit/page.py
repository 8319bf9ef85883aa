"""What a view may ask of the page that it is on."""

import datetime as dt
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar
from weakref import WeakSet

import pandas as pd
import panel as pn
import param
from panel.viewable import Viewable, Viewer

from wordtools.background.task import Job, Task
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import MAX_WORD_LENGTH
from wordtools.model.game_tool import GameTool
from wordtools.model.keeper import Keeper
from wordtools.model.tool import Tool
from wordtools.spreadsheet import csv_bytes
from wordtools.ui.kit.address import GAME_KEY_ENDING, Address
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.frame import Frame
from wordtools.ui.kit.games import GameSwitcher
from wordtools.ui.kit.list_in_use import ListInUse
from wordtools.ui.kit.markup import button, progress_bar, tag
from wordtools.ui.kit.meaning import meaning
from wordtools.ui.kit.storage import connected_store
from wordtools.ui.kit.tasks import acting, page_is_acting, scheduler

Model = TypeVar("Model", bound=Tool)
Shared = TypeVar("Shared")

NOTICES_KEPT = 3
NOT_RESULTS = ("name", "working")


class OtherTools(Protocol):
    """The tools of a page, by their names in the registry."""

    param: Any
    shown: "View[Any] | None"

    def view(self, name: str) -> Any: ...

    def open(self, name: str) -> Any: ...

    def shared(self, make: "Callable[[Page], Shared]") -> Shared: ...


class Page:
    """One visitor's page, or one output in a notebook, where `query` is None."""

    def __init__(
        self, lexicon: Lexicon, query: Mapping[str, str] | None = None, *, stores: bool = False
    ) -> None:
        """Unless it `stores`, what is put in its store ends with it."""
        self.frame = Frame(whole_page=query is not None, stores=stores)
        self.tools: OtherTools | None = None
        """None on a page that shows one model."""
        self.keepers: dict[Tool, Keeper] = {}
        self.store = connected_store(self.frame, self.notify)
        self.frame.on("define", self._define)
        self.address = Address(query or {}, self._show_query, self.notify, self._count_move)
        self.frame.on("returned", lambda query: self.address.return_to(str(query)))
        self.frame.param.watch(self._change_theme, "dark")
        self._themed: WeakSet[param.Parameterized] = WeakSet()
        self.has_left = False
        self._undo: dict[int, Callable[[], object]] = {}
        self._on_leave: list[Callable[[], object]] = []
        if (document := pn.state.curdoc) and document.session_context:
            document.on_session_destroyed(lambda _: self.leave())
        self._downloading = self.task()
        self.words = ListInUse(lexicon, self.task(), self.notify)
        self.frame.on("strike", lambda word: self.strike(str(word)))
        self.frame.on("accept", lambda word: self.words.add(str(word)))
        self.frame.on("undo", lambda serial: self._undo.pop(serial, lambda: None)())

    @property
    def lexicon(self) -> Lexicon:
        """The list in use, with the visitor's changes."""
        return self.words.lexicon

    @property
    def list_chosen(self) -> bool:
        return self.words.chosen

    def follow_list(self, model: Tool, suits: str | None = None) -> None:
        """Keep the model's list current. Until a list is chosen, it gets the region `suits`."""
        self.words.follow(model, suits)

    @property
    def time_zone(self) -> dt.tzinfo | None:
        """The browser's, by the time that the store is ready. Until then None, for the server's."""
        minutes = self.frame.minutes_from_utc
        return None if minutes is None else dt.timezone(dt.timedelta(minutes=minutes))

    @property
    def today(self) -> dt.date:
        return dt.datetime.now(self.time_zone).date()

    def strike(self, word: str) -> None:
        """Take a word out of every tool's list. A button can instead have `data-strike`."""
        self.words.strike(word)

    def task(self, wanted: Callable[[], bool] = lambda: True) -> Task:
        """A slot for background work, which ends with the page."""
        task = Task(scheduler(), lambda error: self.notify(str(error)), wanted, self)
        self.on_leave(task.cancel)
        return task

    def model(self, kind: type[Model], **params: Any) -> Model:
        """A model of this page's own, which does all its slow work in the background."""
        model = kind.in_background(self.task(), **{"lexicon": self.lexicon, **params})
        self.words.include(model)
        if isinstance(model, GameTool):
            model.lists = self.words
        return model

    def keep(self, model: GameTool, **start: Any) -> Keeper:
        """Keep the model's games in the store, and its game's id in the address as `KIND_id`.

        `start` is for `Keeper`, and says which game comes first.
        """
        address, key = self.address, model.document.KIND + GAME_KEY_ENDING
        keeper = Keeper(model, self.store, self.notify, wanted=address.get(key), **start)

        def write(*_: object) -> None:
            address.go(key, keeper.game_id, is_step=keeper.ready and bool(address.get(key)))

        write()
        self.on_leave(keeper.stop)
        keeper.param.watch(write, "game_id")
        address.on_return(key, lambda game_id: game_id and keeper.open(game_id))
        return self.keepers.setdefault(model, keeper)

    def follow_theme(self, part: param.Parameterized) -> None:
        """Keep the part's `dark` parameter current, for as long as the part is in use."""
        self._themed.add(part)

    def _change_theme(self, event: param.parameterized.Event) -> None:
        for part in self._themed:
            part.dark = event.new

    def on_leave(self, callback: Callable[[], object]) -> None:
        self._on_leave.append(callback)

    def leave(self) -> None:
        self.has_left = True
        while self._on_leave:
            self._on_leave.pop()()

    def notify(self, text: str, undo: Callable[[], object] | None = None) -> None:
        notices = self.frame.notices
        serial = notices[-1][0] + 1 if notices else 0
        self.frame.notices = [*notices, [serial, text, bool(undo)]][-NOTICES_KEPT:]
        self._undo.pop(serial - NOTICES_KEPT, None)
        if undo:
            self._undo[serial] = undo

    def download(self, name: str, content: bytes) -> None:
        self.frame.download(name, content)

    def download_csv(self, name: str, table: pd.DataFrame | Callable[[], pd.DataFrame]) -> None:
        """A table that is slow to make can be given as a function, to be called in a thread."""
        job = Job(lambda progress: csv_bytes(table() if callable(table) else table, progress))
        self._downloading.start(job, partial(self.download, f"{name}.csv"))

    def _show_query(self, query: str) -> None:
        self.frame.query = query

    def _count_move(self, is_step: bool) -> None:
        moves = self.frame.moves
        self.frame.moves = {"steps": moves["steps"] + is_step, "all": moves.get("all", 0) + 1}

    def _define(self, word: object) -> None:
        lexicon = self.words.on_screen
        folded = lexicon.fold(str(word)[:MAX_WORD_LENGTH])
        self.frame.send("meaning", {"word": word, "html": str(meaning(lexicon, folded))})


class View(Viewer, Generic[Model]):
    """A live view of one model. A subclass builds `layout` and calls `follow`."""

    model_keys: ClassVar[Mapping[str, str]] = {}
    """The address's key for each input of the model."""
    view_keys: ClassVar[Mapping[str, str]] = {}
    """And for the view's own parameters."""

    def __init__(self, model: Model, page: Page) -> None:
        super().__init__()
        self.model, self.page = model, page
        self.layout: Viewable
        page.words.include(model)
        model.use_task(page.task(wanted=page_is_acting.get))

    @classmethod
    def on_page(cls, model: Model, page: Page) -> Self:
        """The view as a tool among the others, with its state in the address."""
        page.address.bind(model, **cls.model_keys)
        view = cls(model, page)
        page.address.bind(view, **cls.view_keys)
        return view

    def game_switcher(self, **options: Any) -> list[Viewer]:
        """Your games, if the page keeps this model's."""
        keeper = self.page.keepers.get(self.model)
        return [GameSwitcher(keeper, **options)] if keeper else []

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
                delayed = "working" if model.working.share is None else ""
                pane.show(tag("div", progress_bar(*model.working), stop, class_=f"row {delayed}"))
            else:
                pane.show("")

        self.follow(show, "working")
        return pane

    def __panel__(self) -> Viewable:
        if (keeper := self.page.keepers.get(self.model)) and not keeper.ready:
            self.layout.visible = False  # or another game would flash by
            keeper.param.watch(lambda _: setattr(self.layout, "visible", True), "ready")
        return self.layout
