"""Takes pictures from the browser one at a time, so that the server never holds two."""

import base64
from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from wordtools.errors import InputError
from wordtools.screenshots.models import screenshot
from wordtools.screenshots.models.screenshot import Screenshot
from wordtools.settings import LIST_MEGABYTES
from wordtools.ui.kit.component import script
from wordtools.ui.kit.files import MAX_NAME, FileDrop, Upload
from wordtools.ui.kit.page import Page
from wordtools.ui.lists.budget import BUDGET, Claim

MB = 1_000_000
MAX_PICTURES = 40
MAX_MESSAGE = 200
NO_ROOM = "This server has no room for your picture just now. Try again in a minute."
NEVER_ROOM = "This server has too little memory for so large a picture. Send a screenshot of it."
TOO_MANY = f"At most {MAX_PICTURES} pictures can be read at once."


class PictureButton(FileDrop):
    _esm = script("kit/pieces.js", "screenshots/corners.js", "screenshots/button.js")


class Coming(msgspec.Struct):
    """What the browser says of a picture before it sends it."""

    name: str = ""
    bytes: int = 0
    count: int = 1
    """Of the pictures that were chosen with it."""
    corners: list[tuple[float, float]] = []


class Intake:
    """Calls `waiting(place, count)` for each picture, and `received` with them all at the end."""

    def __init__(
        self,
        page: Page,
        waiting: Callable[[int, int], object],
        received: Callable[[list[Screenshot]], object],
    ) -> None:
        self._page, self._waiting, self._received = page, waiting, received
        self._task, self._claim = page.task(), Claim(BUDGET)
        self._shots: list[Screenshot] = []
        self._coming: Coming | None = None
        self.button = PictureButton(
            self._look,
            lambda size: self._claim.ask_for(size) and NO_ROOM,
            accept="image/png,image/jpeg,image/webp,.heic,.heif",
            max_megabytes=screenshot.MAX_BYTES // MB,
        )
        self.button.on("coming", self._expect)
        self.button.on("failed", lambda cause: self._refuse(str(cause)[:MAX_MESSAGE]))
        self.button.on("done", self._finish)
        page.on_leave(self._claim.release)

    def stop(self) -> None:
        self._task.cancel()
        self._claim.release()
        self._shots, self._coming = [], None
        self.button.send("answer", {"stop": True})

    def _expect(self, told: Any) -> None:
        try:
            self._coming = coming = msgspec.convert(told, Coming)
        except msgspec.ValidationError:
            return self.stop()
        coming.name = coming.name[-MAX_NAME:]
        if max(coming.count, len(self._shots) + 1) > MAX_PICTURES:
            self.stop()
            self._received([Screenshot("", TOO_MANY)])
        elif coming.bytes > screenshot.MAX_BYTES:
            self._refuse(screenshot.TOO_LARGE)
        else:
            self._waiting(len(self._shots) + 1, coming.count)
            self.button.send("answer", {"wanted": True})
        return None

    def _look(self, upload: Upload) -> None:
        _, content = upload[0]
        try:
            needed = screenshot.memory_needed(content)
        except InputError as error:
            return self._refuse(error)
        if not self._coming or self._claim.ask_for(needed):
            return self._refuse(NO_ROOM if needed < LIST_MEGABYTES * MB else NEVER_ROOM)
        job = screenshot.looking(content, self._coming.corners)
        return self._task.start(job, partial(self._read, self._coming.name), failed=self._refuse)

    def _read(self, name: str, scene: Any) -> None:
        self._add(Screenshot.read(name, scene, self._page.lexicon), scene.preview)

    def _refuse(self, cause: object) -> None:
        self._claim.release()
        if self._coming:
            self._add(Screenshot(self._coming.name, str(cause)))

    def _add(self, shot: Screenshot, preview: bytes = b"") -> None:
        self._claim.release()
        self._shots, self._coming = [*self._shots, shot], None
        self.button.send("answer", {"preview": base64.b64encode(preview).decode()})

    def _finish(self, addresses: Any) -> None:
        """Each picture stays in the browser, and is known here only by its address there."""
        shots, self._shots = self._shots, []
        if shots and isinstance(addresses, list) and len(addresses) == len(shots):
            known = (text if text.startswith("blob:") else "" for text in map(str, addresses))
            self._received([shot._replace(address=next(known)) for shot in shots])
