"""The page's address, which holds its state, so that a link or a reload brings it back."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode

import param

from wordtools.model.as_text import one_of, parsed, written
from wordtools.registry import TABS
from wordtools.ui.kit.inputs import MAX_TYPED, Choice

VERSION = "1"
"""What an address without `v` means. A later format must say `v` and still read this one."""
MAX_KEYS = 80
GAME_KEY_ENDING = "_id"


class Address:
    """Keys are shared by all tabs. Only what differs from its default is written.

    Some keys say where the visitor is: in which tab, tool and game. Back and Forward change those
    alone, so that nothing typed is lost.
    """

    def __init__(
        self,
        query: Mapping[str, str],
        changed: Callable[[str], object],
        complain: Callable[[str], object],
        moved: Callable[[bool], object] = lambda is_step: None,
    ) -> None:
        self._changed, self.complain, self._moved = changed, complain, moved
        self._places: dict[str, Callable[[str], object]] = {}
        self._is_returning = False
        self.values: dict[str, str] = {}
        self._qualifiers: dict[str, str] = {}
        if query.get("v", VERSION) != VERSION:
            complain("This link is from a newer wordtools, so parts of it may be missing.")
        for key, text in list(query.items())[:MAX_KEYS]:
            if len(text) > MAX_TYPED:
                complain(f"“{key[:20]}” in the address is over {MAX_TYPED:,} characters long.")
            elif key != "v" and not key.startswith("bokeh-"):
                self.values[key] = text

    def get(self, key: str) -> str:
        return self.values.get(key, "")

    def set(self, key: str, text: str) -> None:
        if text != self.get(key):
            self.values = {k: v for k, v in {**self.values, key: text}.items() if v}
            self._write()

    def go(self, key: str, text: str, *, is_step: bool = True) -> None:
        """Like `set`, for a change of place. Back undoes a step."""
        if text != self.get(key):
            self.set(key, text)
            self._moved(is_step and not self._is_returning)

    def on_return(self, key: str, go_there: Callable[[str], object]) -> None:
        """`go_there` gets the key's text whenever Back or Forward changes it."""
        self._places[key] = go_there

    def return_to(self, query: str) -> None:
        wanted, self._is_returning = dict(parse_qsl(query[: MAX_KEYS * MAX_TYPED])), True
        unbuilt = [key for key in wanted if key in TABS[1:] or key.endswith(GAME_KEY_ENDING)]
        try:
            for key in sorted({*self._places, *unbuilt[:MAX_KEYS]}, key=_outermost_last):
                if (text := wanted.get(key, "")[:MAX_TYPED]) != self.get(key):
                    self._places.get(key, partial(self.set, key))(text)
        finally:
            self._is_returning = False
        self._write()
        self._moved(False)

    def bind_place(self, choice: Choice, key: str) -> None:
        """Like `bind`, for the choice of a tab or a tool."""
        values = [value for _, value in choice.options]

        def go_there(text: str) -> None:
            choice.value = text if text in values else values[0]

        self.read(choice, value=key)
        self.on_return(key, go_there)
        choice.on_change(lambda value: self.go(key, "" if value == values[0] else value))

    def qualify(self, key: str, text: str) -> None:
        """Like `set`, but a bare address stays bare."""
        if key in self.values:
            self.set(key, text)
        elif text != self._qualifiers.get(key, ""):
            self._qualifiers[key] = text
            self._write()

    def _write(self) -> None:
        pairs = [pair for pair in (self.values | self._qualifiers).items() if pair[1]]
        self._changed(urlencode(pairs, safe=",/*:") if self.values else "")

    def reject(self, key: str, cause: str) -> None:
        """Tell the visitor that a value makes no sense, and drop it."""
        self.complain(f"The address has {key}={self.get(key)[:30]}, but {cause}. It was ignored.")
        self.set(key, "")

    def bind(self, owner: param.Parameterized, **keys: str) -> None:
        """`bind(model, min_length="min")` sets the parameter from `min=`, then follows it."""
        defaults = {name: getattr(owner, name) for name in keys}
        self.read(owner, **keys)

        def write(*events: param.parameterized.Event) -> None:
            for event in events:
                value = getattr(owner, event.name)
                self.set(keys[event.name], "" if value == defaults[event.name] else written(value))

        owner.param.watch(write, list(keys))

    def read(self, owner: param.Parameterized, **keys: str) -> None:
        """The first half of `bind`."""
        with param.parameterized.batch_call_watchers(owner):
            for name, key in keys.items():
                try:
                    if text := self.get(key):
                        setattr(owner, name, _parsed(text, owner, name))
                except ValueError as error:
                    self.reject(key, str(error))


def _outermost_last(key: str) -> tuple[bool, bool, str]:
    """So that a tool which is built on the way finds its game's key already set."""
    return key == "tab", key in TABS, key


def _parsed(text: str, owner: param.Parameterized, name: str) -> Any:
    if isinstance(owner, Choice):
        return one_of([value for _, value in owner.options], text)
    return parsed(text, owner.param[name])
