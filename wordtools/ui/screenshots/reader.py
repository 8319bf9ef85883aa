"""From a picture that was chosen, pasted or dropped to the right tool, filled in."""

from functools import partial
from typing import Any, NamedTuple

import param

from wordtools.errors import InputError
from wordtools.screenshots.models.screenshot import Screenshot
from wordtools.settings import LIST_MEGABYTES
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.files import FileDrop, Upload
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.tasks import acting
from wordtools.ui.lists.budget import BUDGET, Claim
from wordtools.ui.screenshots import strip
from wordtools.ui.tools import Tools

NO_ROOM = "This server has no room for your picture just now. Try again in a minute."
NEVER_ROOM = "This server has too little memory for so large a picture. Send a screenshot of it."
MAX_MESSAGE = 200


class PictureButton(FileDrop):
    """Its `key` is the address that the browser gave to the picture last received."""

    _esm = script("kit/pieces.js", "screenshots/button.js")


class Opened(NamedTuple):
    shot: Screenshot
    address: str
    view: Any
    watcher: param.parameterized.Watcher
    came_from: str
    """The tool that was open before."""


class ScreenshotReader:
    """`button` belongs in the header, `strip` under it and `picture` just before the tabs."""

    def __init__(self, page: Page, tools: Tools) -> None:
        self._page, self._tools, self._task = page, tools, page.task(lasting=True)
        self._claim = Claim(BUDGET)
        self._opened: Opened | None = None
        self._status = ""
        """The markup of a reading that is under way or has failed. It covers the last one."""
        self._picture_shown = False
        self.button = PictureButton(
            self._read,
            lambda size: self._claim.ask_for(size) and NO_ROOM,
            accept="image/png,image/jpeg,image/webp,.heic,.heif",
            max_megabytes=Screenshot.MAX_BYTES // 1_000_000,
        )
        self.button.on("sending", lambda _: self._report(strip.waiting()))
        self.button.on("too-large", lambda _: self._fail(Screenshot.TOO_LARGE))
        self.button.on("failed", lambda cause: self._fail(str(cause)[:MAX_MESSAGE]))
        self.strip = Html(
            close=self._close, picture=self._toggle_picture, undo=self._undo, mend=self._mend
        )
        self.picture = Html()
        self.picture.css_classes = ["beside"]
        tools.param.watch(self._show, "shown")
        page.on_leave(self._claim.release)

    def forget(self) -> None:
        """Let go of the last reading. What it filled in stays."""
        if opened := self._opened:
            self._opened = None
            opened.view.model.param.unwatch(opened.watcher)
            if opened.shot.outcome.marked is not None:
                opened.view.grid.doubtful = []
            self._show()

    def _read(self, upload: Upload) -> None:
        _, content = upload[0]
        try:
            needed = Screenshot.memory_needed(content)
        except InputError as error:
            return self._fail(error)
        if self._claim.ask_for(needed):
            return self._fail(NO_ROOM if needed < LIST_MEGABYTES * 1_000_000 else NEVER_ROOM)
        address = self.button.key if self.button.key.startswith("blob:") else ""
        job = Screenshot.looking(content)
        return self._task.start(job, partial(self._open, address), failed=self._fail)

    def _open(self, address: str, scene: Any) -> None:
        self._claim.release()
        try:
            shot = Screenshot(scene, self._page.lexicon)
        except InputError as error:
            return self._fail(error)
        with acting():
            self.forget()
            came_from, view = self._tools.current, self._tools.open(shot.tool)
            watcher = view.model.param.watch(self._show, shot.fill(view.model))
            self._opened = Opened(shot, address, view, watcher, came_from)
            self.button.keep(address)
            return self._report("")

    def _fail(self, cause: object) -> None:
        self._claim.release()
        self._report(strip.failure(str(cause)))

    def _report(self, status: str) -> None:
        self._status = status
        self._show()

    def _show(self, *_: Any) -> None:
        outcome = picture = ""
        if opened := self._opened:
            read = opened.shot.outcome
            if read.marked is not None:
                opened.view.grid.doubtful = read.marked
            if self._tools.shown is opened.view:
                outcome = strip.outcome(read, opened.address, shown=self._picture_shown)
                picture = strip.game(read, opened.address) if self._picture_shown else ""
        self.strip.show(self._status or outcome)
        self.picture.show(picture)

    def _close(self, _: str) -> None:
        self._task.cancel()
        self._claim.release()
        if not self._status:
            self.forget()
            self.button.keep("")
        self._report("")

    def _toggle_picture(self, _: str) -> None:
        self._picture_shown = not self._picture_shown
        self._show()

    def _mend(self, choice: str) -> None:
        if self._opened:
            self._opened.shot.answer(str(choice))
            self._show()

    def _undo(self, _: str) -> None:
        if (opened := self._opened) and opened.shot.undo():
            self._close("")
            self._tools.open(opened.came_from)
