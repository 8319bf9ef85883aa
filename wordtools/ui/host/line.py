"""A page's line to its session, which outlasts a websocket. assets/host/line.js is the other end.

A phone drops its sockets seconds after its owner switches apps. Both ends count the frames that
they get and keep those that they send, so a new socket goes on exactly where the last one stopped.
Bokeh and Panel, at either end, never learn of the gap.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from bokeh.server.urls import per_app_patterns
from panel.io.server import WSHandler
from tornado.websocket import WebSocketClosedError

from wordtools import settings

AWAY_SECONDS = 600
MOST_UNCONFIRMED = 4_000_000
"""Characters. Past this a line that is down ends, and its page reloads when it is back."""
GOING_AWAY, ENDED = 1001, 4000
"""Close codes: the browser's for a page that is closed, and ours for a line that cannot go on."""
COUNT = "got "
"""With a number, either end's word of how many frames it has. No frame of Bokeh's starts so."""
PROBE = "there?"

_lines: dict[str, "Line"] = {}


class Line:
    """To Bokeh's handler, `session_end`, it poses as the connection."""

    def __init__(self, key: str, first: "Socket") -> None:
        self.key, self.received = key, 0
        self.socket: Socket | None = first
        self.selected_subprotocol = first.selected_subprotocol
        self.session_end = object.__new__(WSHandler)
        vars(self.session_end).update(vars(first), ws_connection=self)
        self._unconfirmed: deque[str | bytes] = deque()
        self._confirmed = self._size = 0
        self._giving_up: asyncio.TimerHandle | None = None
        _lines[key] = self

    def resume(self, socket: "Socket", frames_there: int) -> None:
        last, self.socket = self.socket, socket
        if last:
            last.close()
        if self._giving_up:
            self._giving_up.cancel()
        if not 0 <= frames_there - self._confirmed <= len(self._unconfirmed):
            self.close()
            return
        self.confirm(frames_there)
        for frame in f"{COUNT}{self.received}", *self._unconfirmed:
            socket.pass_on(frame)

    def drop(self) -> None:
        """Wait for the page to come back. Those who have been away longest make room."""
        self.socket, _lines[self.key] = None, _lines.pop(self.key)
        self._giving_up = asyncio.get_running_loop().call_later(AWAY_SECONDS, self.close)
        away = [line for line in _lines.values() if line.socket is None]
        for line in away[: -settings.VISITORS_AWAY]:
            line.close()

    def confirm(self, frames_there: int) -> None:
        while self._unconfirmed and self._confirmed < frames_there:
            self._confirmed += 1
            self._size -= len(self._unconfirmed.popleft())

    # What follows is what Tornado's handler asks of a connection.

    def write_message(self, frame: str | bytes, binary: bool = False) -> "asyncio.Future[None]":
        self._unconfirmed.append(frame)
        self._size += len(frame)
        while self._size > MOST_UNCONFIRMED:
            self.confirm(self._confirmed + 1)
        if self.socket:
            self.socket.pass_on(frame)
        written = asyncio.get_running_loop().create_future()
        written.set_result(None)
        return written

    def write_ping(self, data: bytes) -> None:
        """Each socket has pings of its own."""

    def set_nodelay(self, at_once: bool) -> None:
        """Each socket is set so when it opens."""

    def is_closing(self) -> bool:
        return _lines.get(self.key) is not self

    def close(self, code: int | None = None, reason: str | None = None) -> None:
        if not self.is_closing():
            del _lines[self.key]
            self._unconfirmed.clear()
            if self._giving_up:
                self._giving_up.cancel()
            if self.socket:
                self.socket.close(ENDED, reason)
            self.session_end.on_close()


class Socket(WSHandler):
    """`line=KEY` in its address opens a line, and with `got=N` goes on with one."""

    _line: Line | None = None
    _has_spoken = False
    """Chromium also says `GOING_AWAY` of a socket that its page gave up while it was opening."""

    def open(self, *arguments: Any, **options: Any) -> None:
        self.set_nodelay(True)
        key, got = self.get_argument("line", ""), self.get_argument("got", "")
        if not key:
            super().open(*arguments, **options)
        elif not got and key not in _lines:
            self._line = Line(key, self)
            self.pass_on(f"{COUNT}0")
            self._line.session_end.open(*arguments, **options)
        elif got.isdecimal() and key in _lines:
            self._line = _lines[key]
            self._line.resume(self, int(got))
        else:
            self.close(ENDED)

    async def on_message(self, frame: str | bytes) -> None:
        self._has_spoken = True
        if (line := self._line) is None:
            await super().on_message(frame)
        elif line.socket is not self:
            return
        elif frame == PROBE:
            self.pass_on(f"{COUNT}{line.received}")
        elif isinstance(frame, str) and frame.startswith(COUNT):
            with suppress(ValueError):
                line.confirm(int(frame.removeprefix(COUNT)))
        else:
            line.received += 1
            await line.session_end.on_message(frame)

    def on_close(self) -> None:
        if (line := self._line) is None:
            super().on_close()
        elif line.socket is self and not line.is_closing():
            (line.close if self._has_spoken and self.close_code == GOING_AWAY else line.drop)()

    def pass_on(self, frame: str | bytes) -> None:
        with suppress(WebSocketClosedError):
            if self.ws_connection and not self.ws_connection.is_closing():
                self.ws_connection.write_message(frame, binary=not isinstance(frame, str))


def serve_lines() -> None:
    """Have the servers that are made from now on use `Socket`."""
    per_app_patterns[:] = [
        (path, Socket if handler is WSHandler else handler) for path, handler in per_app_patterns
    ]
