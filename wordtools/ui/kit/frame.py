"""The outermost component: styles, theme, meanings, notices, downloads and the address bar."""

import base64
from collections import deque
from collections.abc import Iterator
from typing import Any

import param
from panel.custom import Child

from wordtools.files import ASSETS
from wordtools.registry import TABS
from wordtools.ui.kit.component import Component, script

PIECE_BYTES = 128 * 1024
MAX_DOWNLOADS_WAITING = 3
LAST_TOOL_COOKIE = "wordtools_tool"
TOOL_KEYS = ("tab", *TABS[1:])
"""The keys of the address that say which tool is open, and nothing of what is in it."""
# The kit's styles come first, so that a tab's can override them.
STYLESHEETS = sorted(ASSETS.glob("*/*.css"), key=lambda path: (path.parent.name != "kit", path))


class Frame(Component):
    """Its script defines the `wordtools` object that the scripts of all components inside use."""

    content = Child()
    whole_page = param.Boolean(doc="False in a notebook, whose address and theme are not ours.")
    stores = param.Boolean(doc="Whether the browser keeps documents for this page.")
    moves = param.Dict({"steps": 0}, doc="Counts changes of place, and the `steps` for Back.")
    query = param.String(None, doc="The address's query, once it differs from the one opened.")
    notices = param.List(doc="The latest notices, each a serial number, a text and if it has Undo.")
    dark = param.Boolean(doc="Set by the browser.")

    _esm = script(
        *(f"kit/{name}.js" for name in ("shared", "connection", "gestures", "phone", "address")),
        *("kit/sharing.js", "kit/layout.js"),
        *("kit/pieces.js", "store/store.js", "store/backup.js", "store/migrations.js"),
        "kit/frame.js",
    )
    _constants = {
        "css": script(*(str(path) for path in STYLESHEETS)),
        "remembered": {"cookie": LAST_TOOL_COOKIE, "keys": TOOL_KEYS},
    }

    minutes_from_utc: int | None = None
    """The browser reports this along with its store."""

    def __init__(self, **params: Any) -> None:
        super().__init__(**params)
        self._downloads: deque[Iterator[dict[str, Any]]] = deque()
        self.on("next-piece", lambda _: self._send_piece())

    def download(self, name: str, content: bytes) -> None:
        """Sent in pieces, each when the last has arrived, so that a big file holds nobody up."""
        if len(self._downloads) < MAX_DOWNLOADS_WAITING:
            self._downloads.append(_pieces(name, content))
            if len(self._downloads) == 1:
                self._send_piece()

    def _send_piece(self) -> None:
        while self._downloads:
            if piece := next(self._downloads[0], None):
                self.send("piece", piece)
                return
            self._downloads.popleft()


def _pieces(name: str, content: bytes) -> Iterator[dict[str, Any]]:
    for start in range(0, max(len(content), 1), PIECE_BYTES):
        encoded = base64.b64encode(content[start : start + PIECE_BYTES]).decode()
        yield {"name": name, "base64": encoded, "last": start + PIECE_BYTES >= len(content)}
