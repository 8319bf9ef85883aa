"""What lets a phone install the page: its manifest, icons, service worker and shell."""

import hashlib
import json
from typing import Any

from tornado.web import RequestHandler

from wordtools.files import ASSETS
from wordtools.ui.host.site import TEMPLATE, TITLE
from wordtools.ui.kit.component import script

ICON_SIZES = (180, 192, 512)
PAPER = "#f6f1e7"
MANIFEST = {
    "name": TITLE,
    "description": "A companion for word games",
    "id": "./",
    "scope": "./",
    "start_url": "shell",
    "display": "standalone",
    "background_color": PAPER,
    "theme_color": PAPER,
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES[1:]
    ],
    "share_target": {
        "action": "share",
        "method": "POST",
        "enctype": "multipart/form-data",
        "params": {"files": [{"name": "picture", "accept": ["image/*"]}]},
    },
}


class File(RequestHandler):
    def initialize(self, content: str | bytes, kind: str) -> None:
        self._content, self._kind = content, kind

    def get(self) -> None:
        self.set_header("Content-Type", self._kind)
        self.set_header("Cache-Control", "no-cache")  # its ETag spares the download
        self.write(self._content)


def routes() -> list[tuple[str, type[RequestHandler], dict[str, Any]]]:
    shell = TEMPLATE.render(title=TITLE, installable=True, is_shell=True)
    # A browser replaces a worker whose text has changed, and the new one fetches the new shell.
    release = hashlib.sha256(shell.encode()).hexdigest()[:12]
    worker = f'const RELEASE = "{release}"\n{script("host/worker.js")}'
    icons = (f"icon-{size}.png" for size in ICON_SIZES)
    files: dict[str, tuple[str | bytes, str]] = {
        "shell": (shell, "text/html; charset=utf-8"),
        "worker.js": (worker, "text/javascript; charset=utf-8"),
        "manifest.json": (json.dumps(MANIFEST), "application/manifest+json"),
        **{name: ((ASSETS / "host" / name).read_bytes(), "image/png") for name in icons},
    }
    return [(f"/{name}", File, {"content": c, "kind": kind}) for name, (c, kind) in files.items()]
