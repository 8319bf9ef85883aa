"""Keeping a visitor's progress, and the games in play, in their own browser."""

from collections.abc import Callable
from datetime import timedelta, timezone
from typing import Any, TypeVar

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.play import saved_runs
from wordtools.anagram.progress.journal import Journal
from wordtools.anagram.progress.stored import Damaged
from wordtools.ui.kit.component import Component

Content = TypeVar("Content")

MINUTES_FROM_UTC = range(-14 * 60, 14 * 60 + 1)
SHARED = ("progress", "games")
"""The stores that all tabs write."""


class BrowserStorage:
    """The server's half of assets/anagram/storage.js.

    The browser reports what it holds, with a turn number. We merge that in and answer with the
    result, which the browser writes only if its turn and its storage are still as reported.
    Otherwise it reports again. So nothing is ever overwritten that we have not read.
    """

    def __init__(self, model: AnagramGame, board: Component) -> None:
        self._model, self._board = model, board
        self._turn: object = None
        self._held = dict.fromkeys(SHARED, "")
        self._revision, self._progress = -1, ""
        board.on("stored", self._take_in)

    @property
    def has_heard(self) -> bool:
        return self._turn is not None

    def save(self) -> None:
        sitting = self._model.details
        if not self.has_heard:
            return
        if self._revision != sitting.revision:
            self._revision = sitting.revision
            self._progress = "" if sitting.journal == Journal() else sitting.journal.dumps()
        for name, text in zip(SHARED, (self._progress, sitting.dumps_shared()), strict=True):
            if text and text != self._held[name]:
                self._held[name] = text
                self._board.send("keep", {"turn": self._turn, "name": name, "text": text})

    def _take_in(self, report: Any) -> None:
        if not isinstance(report, dict):
            return
        model, sitting, first = self._model, self._model.details, not self.has_heard
        if first and (offset := report.get("offset", 0)) in MINUTES_FROM_UTC:
            model.time_zone = timezone(timedelta(minutes=offset))
        self._turn, run = report.get("turn", 0), sitting.run
        self._held = {name: str(report.get(name) or "") for name in SHARED}
        is_news = self._held["progress"] != self._progress
        if is_news and (journal := self._read(report, "progress", Journal.loads)):
            sitting.merge_progress(journal)
        games = self._read(report, "games", saved_runs.loads) or {}
        if first:
            sitting.resume(self._read(report, "sitting", saved_runs.loads) or {}, games)
        else:
            sitting.merge_shared(games)
        model.act(lambda: model.message if sitting.run is run else "")

    def _read(self, report: Any, name: str, loads: Callable[[str], Content]) -> Content | None:
        try:
            return loads(str(text)) if (text := report.get(name)) else None
        except Damaged as damage:
            # The browser then starts a new turn, so whatever we send meanwhile is not written.
            self._board.send("set_aside", {"turn": self._turn, "name": name, "cause": str(damage)})
            return None
