"""A place to drop files."""

import base64
import hashlib
from collections.abc import Callable
from typing import Any

import param

from wordtools.ui.kit.component import Component, script

Upload = list[tuple[str, bytes]]

MAX_FILES = 200
MAX_NAME = 120


class FileDrop(Component):
    """Calls `received` with the names and contents of the files that were dropped or chosen.

    Files come in small pieces, each asked for in turn. So none can drop the socket or hold up
    other visitors, and the browser refuses one past the limit before sending any of it.

    If it `keeps` them, the browser has stored the files under `key` before `received` is called.
    A later page can `recall` them for as long as the store has a `KeptUpload` with that id.
    """

    label = param.String("Choose a file")
    hint = param.String()
    accept = param.String(doc="As the attribute of HTML's file input.")
    multiple = param.Boolean()
    max_megabytes = param.Integer(1)
    keeps = param.Boolean()
    halves = param.List(doc="Two endings. A file with one joins the last upload, if that lacks it.")
    recall = param.String(doc="A key for the browser to send at once, or else to say `missing`.")

    _esm = script("kit/pieces.js", "kit/files.js")
    _constants = {"max_files": MAX_FILES}

    def __init__(
        self,
        received: Callable[[Upload], object],
        admit: Callable[[int], str] = lambda size: "",
        **params: Any,
    ) -> None:
        """`admit` hears how many bytes are held, and answers with a refusal or with nothing."""
        super().__init__(**params)
        self._received, self._admit = received, admit
        self.key, self.was_recalled = "", False
        self._files: list[tuple[str, bytearray]] = []
        self.on("begin", lambda _: self._take_files())
        self.on("file", self._begin_file)
        self.on("piece", self._add_piece)
        self.on("end", self._finish)
        self.on("kept", lambda _: self._hand_over())

    def keep(self, key: str) -> None:
        self.send("keep", key)

    def _begin_file(self, name: str) -> None:
        if len(self._files) < MAX_FILES:
            self._files.append((str(name)[-MAX_NAME:], bytearray()))

    def _add_piece(self, piece: str) -> None:
        if not self._files:
            return
        self._files[-1][1].extend(base64.b64decode(piece))
        size = sum(len(content) for _, content in self._files)
        too_big = size > self.max_megabytes * 1_000_000
        refusal = f"The limit is {self.max_megabytes} MB." if too_big else self._admit(size)
        if refusal:
            self._take_files()
        self.send("taken", refusal)

    def _finish(self, recalled_key: object) -> None:
        self.was_recalled = bool(recalled_key)
        if self.keeps and not recalled_key:
            self.key = _digest(self._files)
            self.keep(self.key)
        else:
            self.key = str(recalled_key)[:MAX_NAME] if recalled_key else _digest(self._files)
            self._hand_over()

    def _hand_over(self) -> None:
        if files := self._take_files():
            self._received([(name, bytes(content)) for name, content in files])

    def _take_files(self) -> list[tuple[str, bytearray]]:
        files, self._files = self._files, []
        self._admit(0)
        return files


def _digest(files: list[tuple[str, bytearray]]) -> str:
    """The same files get the same key, so loading them again keeps no second copy."""
    digests = sorted((name, hashlib.sha256(content).digest()) for name, content in files)
    return hashlib.sha256(ascii(digests).encode()).hexdigest()[:12]
