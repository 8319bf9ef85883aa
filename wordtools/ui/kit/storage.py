"""Joins a page's `Store` to its browser."""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec

from wordtools.errors import Mistake
from wordtools.migrations.upgrade import upgrade_storage
from wordtools.state.store import Store, Stored
from wordtools.ui.kit.frame import Frame


class Report(msgspec.Struct):
    stored: list[Stored] = []
    unfinished: dict[str, str] = {}
    """Records that the tab was still writing when it was reloaded."""
    restored: dict[str, str] = {}
    old: dict[str, str] = {}
    """What earlier releases left in the browser."""
    minutes_from_utc: Annotated[int, msgspec.Meta(gt=-24 * 60, lt=24 * 60)] | None = None
    ready: bool = False


def connected_store(frame: Frame, notify: Callable[[str], object]) -> Store:
    store = Store(lambda write: frame.send("write", write), notify)

    def hear(message: Any) -> None:
        try:
            report = msgspec.convert(message, Report)
            store.hear(report.stored)
        except (Mistake, msgspec.ValidationError) as cause:
            notify(f"Your saved games cannot be read. {cause}")
            report = Report(ready=True)
        for revive, texts in enumerate((report.unfinished, report.restored)):
            for key, text in texts.items():
                store.take_in(key, text, revive=bool(revive))
        if moved := upgrade_storage(report.old, store):
            frame.send("moved", moved)
        if report.ready:
            frame.minutes_from_utc = report.minutes_from_utc
            store.become_ready()
            frame.send("ready")

    frame.on("stored", hear)
    if not frame.stores:
        store.become_ready()
    return store
