"""A place to drop files."""

import base64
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
    """

    label = param.String("Drop a file here, or choose one")
    hint = param.String()
    accept = param.String(doc="As the attribute of HTML's file input.")
    multiple = param.Boolean()
    max_megabytes = param.Integer(1)

    _esm = script("kit/files.js")
    _constants = {"max_files": MAX_FILES}

    def __init__(self, received: Callable[[Upload], object], **params: Any) -> None:
        super().__init__(**params)
        self._received = received
        self._files: list[tuple[str, bytearray]] = []
        self.on("begin", lambda _: self._files.clear())
        self.on("file", self._begin_file)
        self.on("piece", self._add_piece)
        self.on("end", self._finish)

    def _begin_file(self, name: str) -> None:
        if len(self._files) < MAX_FILES:
            self._files.append((str(name)[:MAX_NAME], bytearray()))

    def _add_piece(self, piece: str) -> None:
        if not self._files:
            return
        self._files[-1][1].extend(base64.b64decode(piece))
        if sum(len(content) for _, content in self._files) > self.max_megabytes * 1_000_000:
            self._files.clear()
        self.send("taken", bool(self._files))

    def _finish(self, _: None) -> None:
        files, self._files = self._files, []
        if files:
            self._received([(name, bytes(content)) for name, content in files])
