"""Named games that the browser keeps. Each tool has a kind of its own, with its own state."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec
import param

from wordtools.errors import Mistake
from wordtools.ui.kit.component import Component, script
from wordtools.ui.kit.page import Page

MAX_CHARACTERS = 50_000


class _Stored(msgspec.Struct):
    """What we need of a stored game. The browser also keeps its kind, name, summary and time."""

    version: Literal[1]
    state: dict[str, Any]


class SavedGames(Component):
    """`opened(key, state, at_start)` takes up a game, or raises `Mistake`; `new()` starts one.

    At the start the browser offers its latest game of this `kind` whose state has all of
    `resumes`, or none if that is None.
    """

    kind = param.String()
    resumes = param.Dict(None)
    current = param.Dict({}, doc="The game on show: key, state, summary and worth.")

    _esm = script("scrabble/games.js")

    def __init__(
        self,
        page: Page,
        opened: Callable[[str, dict[str, Any], bool], object],
        new: Callable[[], object],
        **params: Any,
    ) -> None:
        super().__init__(**params)
        self._notify, self._opened = page.notify, opened
        self.on("open", self._open)
        self.on("new", lambda _: new())

    def keep(
        self, key: str, state: object, summary: str, worth: Literal["nothing", "draft", "game"]
    ) -> None:
        """Unless they have a name, only the latest few drafts are kept, and nothing is not kept."""
        state = msgspec.json.decode(msgspec.json.encode(state))
        self.current = {"key": key, "state": state, "summary": summary, "worth": worth}

    def _open(self, sent: object) -> None:
        try:
            key, text, at_start = msgspec.convert(sent, tuple[str, str, bool])
            if len(text) > MAX_CHARACTERS:
                raise Mistake("It is too long.")
            self._opened(key[:40], msgspec.json.decode(text, type=_Stored).state, at_start)
        except (Mistake, msgspec.DecodeError) as error:
            cause = (
                str(error)
                if isinstance(error, Mistake)
                else "It is damaged, or from a later wordtools."
            )
            self._notify(f"A saved game cannot be opened. {cause} It stays in this browser.")
