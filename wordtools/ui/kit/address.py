"""The page's address, which holds its state, so that a link or a reload brings it back."""

from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import urlencode

import param

from wordtools.ui.kit.inputs import MAX_TYPED, Choice

VERSION = "1"
"""What an address without `v` means. A later format must say `v` and still read this one."""
MAX_KEYS = 60


class Address:
    """Keys are shared by all tabs. Only what differs from its default is written."""

    def __init__(
        self,
        query: Mapping[str, str],
        changed: Callable[[str], object],
        complain: Callable[[str], object],
    ) -> None:
        self._changed, self.complain = changed, complain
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
        with param.parameterized.batch_call_watchers(owner):
            for name, key in keys.items():
                try:
                    if text := self.get(key):
                        setattr(owner, name, _parsed(text, owner, name))
                except ValueError as error:
                    self.reject(key, str(error))

        def write(*events: param.parameterized.Event) -> None:
            for event in events:
                value = getattr(owner, event.name)
                self.set(keys[event.name], "" if value == defaults[event.name] else _text(value))

        owner.param.watch(write, list(keys))


def _text(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(value)
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _parsed(text: str, owner: param.Parameterized, name: str) -> Any:
    parameter = owner.param[name]
    if isinstance(owner, Choice):
        return _one_of([value for _, value in owner.options], text)
    if isinstance(parameter, param.Selector):
        return _one_of(list(parameter.objects), text)
    if isinstance(parameter, param.Boolean):
        return _one_of([True, False], text)
    if isinstance(parameter, param.Integer):
        return None if text == "none" and parameter.allow_None else _number(text, parameter.bounds)
    return text.split(",") if isinstance(parameter, param.List) else text


def _one_of(values: list[Any], text: str) -> Any:
    by_text = {_text(value).lower(): value for value in values}
    if text.lower() not in by_text:
        raise ValueError(f"it must be one of {', '.join(by_text)}")
    return by_text[text.lower()]


def _number(text: str, bounds: tuple[int | None, int | None] | None) -> int:
    if not text.removeprefix("-").isdecimal():
        raise ValueError("it must be a whole number")
    low, high = bounds or (None, None)
    if low is not None and int(text) < low:
        raise ValueError(f"it must be at least {low}")
    if high is not None and int(text) > high:
        raise ValueError(f"it must be at most {high}")
    return int(text)
