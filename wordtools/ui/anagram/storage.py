"""Keeping a visitor's progress, and the round in play, in their own browser."""

from datetime import timedelta, timezone
from typing import Any

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.progress.journal import Journal
from wordtools.anagram.progress.stored import Damaged
from wordtools.ui.kit.component import Component

MINUTES_FROM_UTC = range(-14 * 60, 14 * 60 + 1)


class BrowserStorage:
    """The server's half of assets/anagram/storage.js.

    The browser reports what it holds, with a turn number. We merge that in and answer with the
    result, which the browser writes only if its turn and its storage are still as reported.
    Otherwise it reports again. So nothing is ever overwritten that we have not read.
    """

    def __init__(self, model: AnagramGame, board: Component) -> None:
        self._model, self._board = model, board
        self._turn: object = None
        self._held = ""
        self._revision = -1
        board.on("stored", self._take_in)

    @property
    def has_heard(self) -> bool:
        return self._turn is not None

    def save(self) -> None:
        sitting = self._model.details
        if self.has_heard and self._revision != sitting.revision:
            self._revision, text = sitting.revision, sitting.journal.dumps()
            if text != self._held and (self._held or sitting.journal != Journal()):
                self._held = text
                self._board.send("keep", {"turn": self._turn, "text": text})

    def _take_in(self, report: Any) -> None:
        if not isinstance(report, dict):
            return
        model = self._model
        if not self.has_heard and (offset := report.get("offset", 0)) in MINUTES_FROM_UTC:
            model.time_zone = timezone(timedelta(minutes=offset))
        first, self._turn = not self.has_heard, report.get("turn", 0)
        self._held, self._revision = str(report.get("progress") or ""), -1
        if self._held:
            try:
                model.details.merge_progress(Journal.loads(self._held))
            except Damaged as damage:
                self._set_aside("progress", damage)
        if first and (sitting := report.get("sitting")):
            try:
                model.details.resume(str(sitting))
            except Damaged as damage:
                self._set_aside("sitting", damage)
        model.act(lambda: model.message)

    def _set_aside(self, name: str, damage: Damaged) -> None:
        """The browser then starts a new turn, so whatever we send meanwhile is not written."""
        self._board.send("set_aside", {"turn": self._turn, "name": name, "cause": str(damage)})
