"""From pictures that were chosen, pasted or dropped to the right tools, filled in."""

from functools import partial
from typing import Any, NamedTuple

import param

from wordtools.errors import InputError, Mistake
from wordtools.screenshots.models.screenshot import Opening, Screenshot
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.hints import Spoilers
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.tasks import acting
from wordtools.ui.screenshots import strip
from wordtools.ui.screenshots.intake import Intake
from wordtools.ui.tools import Tools


class Opened(NamedTuple):
    pictures: Opening
    view: Any
    watcher: param.parameterized.Watcher


class ScreenshotReader:
    """`button` belongs in the header, `strip` under it and `picture` just before the tabs."""

    def __init__(self, page: Page, tools: Tools) -> None:
        self._page, self._tools = page, tools
        self._intake = Intake(
            page, self._wait, lambda shots: page.store.when_ready(partial(self._open, shots))
        )
        self._opened: list[Opened] = []
        self._refused: list[Screenshot] = []
        """Of the last pictures, those with no game."""
        self._has_failed = False
        """Whether all were refused. That message then covers the reading before."""
        self._waiting = self._came_from = self._unfolded = ""
        self.button = self._intake.button
        self.strip = Html(close=self._close, unfold=self._unfold, undo=self._undo, mend=self._mend)
        self.picture = Html()
        self.picture.css_classes = ["beside"]
        tools.param.watch(self._show, "shown")

    def _wait(self, place: int, count: int) -> None:
        self._waiting = strip.waiting(place, count)
        self._show()

    @acting()
    def _open(self, shots: list[Screenshot]) -> None:
        self._waiting, self._unfolded = "", self._unfolded.replace("corners", "")
        read = [shot for shot in shots if shot.tool]
        self._refused, self._has_failed = [shot for shot in shots if not shot.tool], not read
        if read:
            read = [*self._beside(read[0]), *read]
            self._forget()
            self._came_from = self._tools.current
        if any(shot.is_daily for shot in read):
            Spoilers.of(self._page).ask_once()
        for tool in dict.fromkeys(shot.tool for shot in read):
            self._fill(tool, [shot for shot in read if shot.tool == tool])
        self._show()
        self._keep_pictures()

    def _beside(self, again: Screenshot) -> list[Screenshot]:
        """If this picture was read before, with other corners: those that came with it."""
        for opened in self._opened:
            others = [shot for shot in opened.pictures.shots if shot.address != again.address]
            if len(others) < len(opened.pictures.shots) and opened.pictures.undo():
                return others
        return []

    def _fill(self, tool: str, shots: list[Screenshot]) -> None:
        view = self._tools.open(tool)
        try:
            pictures = Opening(shots, view.model, self._page.store)
        except (InputError, Mistake) as error:
            self._refused += [shot._replace(problem=str(error)) for shot in shots]
            self._has_failed = not self._opened
            return
        watcher = view.model.param.watch(self._show, pictures.followed)
        self._opened.append(Opened(pictures, view, watcher))
        self._has_failed = False

    @property
    def _in_view(self) -> Opening | None:
        return next((one.pictures for one in self._opened if one.view is self._tools.shown), None)

    def _show(self, *_: Any) -> None:
        content = picture = ""
        for opened in self._opened:
            read = opened.pictures.outcome
            if read.marked is not None:
                opened.view.grid.doubtful = read.marked if opened.pictures.is_open else []
            if opened.pictures is self._in_view and opened.pictures.is_open:
                elsewhere = [one.pictures.outcome for one in self._opened if one is not opened]
                content = strip.outcome(read, elsewhere, self._refused, self._unfolded)
                picture = strip.game(read) if self._unfolded == "picture" else ""
        if self._has_failed:
            content = strip.failure(self._refused, self._unfolded)
        self.strip.show(self._waiting or content)
        self.picture.show(picture)

    def _forget(self) -> None:
        """Let go of the last readings. What they filled in stays."""
        while self._opened:
            pictures, view, watcher = self._opened.pop()
            view.model.param.unwatch(watcher)
            if pictures.outcome.marked is not None:
                view.grid.doubtful = []

    def _keep_pictures(self) -> None:
        shots = [shot for opened in self._opened for shot in opened.pictures.shots]
        self.button.send("keep", [shot.address for shot in shots + self._refused])

    def _close(self, _: str) -> None:
        if self._waiting:
            self._intake.stop()
        elif not self._has_failed:
            self._forget()
        self._waiting, self._refused, self._has_failed = "", [], False
        self._show()
        self._keep_pictures()

    def _unfold(self, part: str) -> None:
        self._unfolded = "" if part == self._unfolded else str(part)
        self._show()

    def _mend(self, choice: str) -> None:
        if pictures := self._in_view:
            pictures.answer(str(choice))
            self._show()

    def _undo(self, _: str) -> None:
        if (pictures := self._in_view) and pictures.undo():
            for other in self._opened:
                if other.pictures is not pictures:
                    other.pictures.undo()
            self._close("")
            self._tools.open(self._came_from)
