"""A visitor without a browser: just enough of Bokeh's protocol to open the page and type."""

import asyncio
import itertools
import json
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

PATIENCE_SECONDS = 90
Json = dict[str, Any]


def objects_in(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        if value.get("type") == "object" and "id" in value:
            yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects_in(item)


class Visitor:
    def __init__(self, socket: WebSocketClientConnection) -> None:
        self.socket = socket
        self.components: list[Json] = []
        self.patches: asyncio.Queue[str] = asyncio.Queue()
        self._reader: asyncio.Task[None]
        self._serials = itertools.count()

    @classmethod
    async def open(cls, host: str, query: str) -> "Visitor":
        page = await AsyncHTTPClient().fetch(f"http://{host}/?{query}", request_timeout=120)
        (token,) = re.findall(r'"token":\s*"([^"]+)"', page.body.decode())
        request = HTTPRequest(f"ws://{host}/ws", headers={"Origin": f"http://{host}"})
        self = cls(await websocket_connect(request, subprotocols=["bokeh", token]))
        assert self.socket.protocol
        self.socket.protocol.set_nodelay(True)  # as browsers do
        await self._receive()
        self._send("PULL-DOC-REQ", {})
        while (message := await self._receive())[0] != "PULL-DOC-REPLY":
            pass  # the reply holds whatever a quick job changed before it
        self._note_components(message[1])
        self._reader = asyncio.create_task(self._read_patches())
        self._send_event("document_ready", [])
        self.act(self.frame, "stored", {"type": "map", "entries": [["ready", True]]})  # it is empty
        return self

    @property
    def frame(self) -> Json:
        return next(c for c in self.components if c["attributes"].get("class_name") == "Frame")

    def close(self) -> None:
        self._reader.cancel()
        self.socket.close()

    def fall_silent(self) -> None:
        """As if the network had gone: the socket stays open, and nothing is read or answered."""
        self._reader.cancel()
        stream: Any = self.socket.protocol and self.socket.protocol.stream
        stream.io_loop.remove_handler(stream.fileno())

    def component(self, containing: str) -> Json:
        """The latest of our components with this text in a parameter."""
        for component in reversed(self.components):
            values = component["attributes"]["data"].get("attributes", {}).values()
            if any(isinstance(value, str) and containing in value for value in values):
                return component
        raise LookupError(f"nothing on the page says {containing!r}")

    def set(self, component: Json, name: str, value: Any) -> None:
        model = {"id": component["attributes"]["data"]["id"]}
        event = {"kind": "ModelChanged", "model": model, "attr": name, "new": value}
        self._send("PATCH-DOC", {"events": [event]})

    def act(self, component: Json, action: str, value: Any = None) -> None:
        data = {"type": "map", "entries": [["action", action], ["value", value]]}
        self._send_event("data_event", [["model", {"id": component["id"]}], ["data", data]])

    async def until(self, text: str) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while text not in await self.patches.get():
                pass

    async def keystroke(self, field: Json, text: str) -> float:
        """Seconds from sending a field's new text to receiving new results."""
        while not self.patches.empty():
            self.patches.get_nowait()
        start = time.perf_counter()
        self.set(field, "value", text)
        await self.until('"html"')
        return time.perf_counter() - start

    def _send_event(self, name: str, entries: list[Any]) -> None:
        data = {"type": "event", "name": name, "values": {"type": "map", "entries": entries}}
        event = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": data}
        self._send("PATCH-DOC", {"events": [event]})

    def _send(self, kind: str, content: Json) -> None:
        for part in ({"msgid": str(next(self._serials)), "msgtype": kind}, {}, content):
            self.socket.write_message(json.dumps(part))

    async def _frame(self) -> Any:
        if (frame := await self.socket.read_message()) is None:
            raise ConnectionError("the server closed the socket")
        return frame

    async def _receive(self) -> tuple[str, str]:
        header, _, content = (
            json.loads(await self._frame()),
            await self._frame(),
            await self._frame(),
        )
        for _ in range(2 * header.get("num_buffers", 0)):
            await self._frame()
        if header["msgtype"] == "ERROR":
            raise ConnectionError(content)
        return header["msgtype"], content

    async def _read_patches(self) -> None:
        with suppress(ConnectionError):  # whoever still waits for a patch runs out of patience
            while True:
                kind, content = await self._receive()
                if kind == "PATCH-DOC":
                    self._note_components(content)
                    self.patches.put_nowait(content)

    def _note_components(self, content: str) -> None:
        if "ReactiveESM" in content:
            found = objects_in(json.loads(content))
            self.components += [o for o in found if o["name"].endswith("ReactiveESM")]
