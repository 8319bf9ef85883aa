"""The indexes that tools build on a word list, kept with the list and shared by all its users."""

import threading
from collections.abc import Callable
from typing import Any, Self, TypeVar
from weakref import WeakKeyDictionary

Index = TypeVar("Index")

TAKING_TURNS = 2


class Indexed:
    _takes_turns = False
    """Every visitor may have a changed list, so only the last few used keep their indexes."""

    def __init__(self) -> None:
        self._indexes: dict[object, Any] = {}
        self._building: dict[object, threading.Lock] = {}

    def index(self, make: Callable[[Self], Index]) -> Index:
        """`make(self)`, built once and kept. Safe from any thread.

        `make` is the key, so it must be a module-level function or class.
        """
        if self._takes_turns:
            _note_use(self)
        if make not in (indexes := self._indexes):
            with self._building.setdefault(make, threading.Lock()):
                if make not in indexes:
                    indexes[make] = make(self)
        return indexes[make]

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_indexes": {}, "_building": {}}


_last_used: WeakKeyDictionary[Indexed, None] = WeakKeyDictionary()
_noting = threading.Lock()


def _note_use(used: Indexed) -> None:
    with _noting:
        _last_used.pop(used, None)
        _last_used[used] = None
        for stale in list(_last_used)[:-TAKING_TURNS]:
            del _last_used[stale]
            stale._indexes = {}
