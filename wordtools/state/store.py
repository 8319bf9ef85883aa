"""One page's copy of what its browser keeps. assets/store/store.js is the other half.

The browser holds a text and a stamp under each key, and takes a write only if the stamp is still
the one that the write names. Otherwise it answers with what another tab wrote, which is merged
here and written again. So nothing is ever overwritten that this page has not read.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec import Struct

from wordtools.errors import Mistake
from wordtools.state import records
from wordtools.state.document import KINDS, Document, new_id
from wordtools.state.records import Damaged, Kind, TooNew

MOST_CHARACTERS = 20_000_000
MOST_DELETIONS = 500
SET_ASIDE = "damaged"


class Stored(Struct):
    """What the browser holds under a key. Both texts are empty if it holds nothing."""

    key: str
    stamp: str = ""
    text: str = ""
    answers: str = ""
    """The stamp of the write that this answers. If it was taken, the text is not sent back."""
    failed: bool = False
    """Whether that write failed, as on a full disk."""


class Change(NamedTuple):
    id: str
    copy: str = ""
    """The id under which this page's own version goes on, if the two could not be merged."""


@dataclass
class Entry:
    stamp: str = ""
    """That of the browser's record, as far as the browser has confirmed it."""
    base: Document | None = None
    """The document that goes with `stamp`."""
    document: Document | None = None
    saved: float = 0
    deleted: bool = False
    left_alone: bool = False
    sent: dict[str, Document | None] = field(default_factory=dict)
    """Writes that await their answers, by stamp."""


class Store:
    """Documents by kind and id. It is empty until the browser has reported: see `when_ready`."""

    def __init__(self, send: Callable[[dict[str, Any]], object], notify: Callable[[str], object]):
        self._send, self._notify = send, notify
        self._kinds: dict[str, type[Document]] = {}
        self._entries: dict[str, Entry] = {}
        self._unread: dict[str, list[Callable[[], object]]] = {}
        """For each kind that no tool has asked for yet, what is to be done when one does."""
        self._watchers: dict[str, list[Callable[[Change], object]]] = {}
        self._waiting: list[Callable[[], object]] | None = []
        self._sizes: dict[str, int] = {}
        self._latest = 0.0

    def when_ready(self, callback: Callable[[], object]) -> None:
        """Call it once the browser has said what it holds: at once, if it has."""
        if self._waiting is None:
            callback()
        else:
            self._waiting.append(callback)

    def watch(
        self, kind: type[Document], callback: Callable[[Change], object]
    ) -> Callable[[], None]:
        """Hear of each change that another tab or a backup makes. Returns a way to stop."""
        self._know(kind)
        watchers = self._watchers.setdefault(kind.KIND, [])
        watchers.append(callback)
        return lambda: watchers.remove(callback)

    def get(self, kind: type[Kind], document_id: str) -> Kind | None:
        return self._find(kind, document_id).document  # type: ignore[return-value]

    def was_deleted(self, kind: type[Document], document_id: str) -> bool:
        return self._find(kind, document_id).deleted

    def all(self, kind: type[Kind]) -> list[Kind]:
        """The one that changed last comes first."""
        return [entry.document for _, entry in self._of(kind) if entry.document]  # type: ignore[misc]

    def saved_at(self, document: Document) -> float:
        """When it last changed, in seconds since 1970."""
        return self._find(type(document), document.id).saved

    def put(self, document: Document, saved: float = 0) -> None:
        """Keep a new document, or the next state of one. A deleted one stays deleted."""
        kind, entry = type(document), self._find(type(document), document.id)
        if not entry.deleted and entry.document != document:
            is_new = entry.document is None
            self._write(_key(kind, document.id), document, saved)
            for stale in kind.surplus(self.all(kind)) if is_new else ():
                self._remove(_key(kind, stale.id))

    def join(self, document: Kind, saved: float = 0, *, revive: bool = False) -> Kind:
        """Keep a document of which another copy may be stored. Returns what it became."""
        entry = self._find(type(document), document.id)
        entry.deleted &= not revive
        merged = _merged(document, entry.document, None)
        for each in merged:
            self.put(each, saved)
        return merged[-1]

    def delete(self, document: Document) -> None:
        kind = type(document)
        self._write(_key(kind, document.id), None)
        for key in [key for key, entry in self._of(kind) if entry.deleted][MOST_DELETIONS:]:
            self._remove(key)

    def set_aside(self, text: str, noun: str, cause: object) -> None:
        """Keep text that cannot be read where nothing will overwrite it, and say so."""
        self._send({"key": f"{SET_ASIDE}/{new_id()}", "after": "", "stamp": new_id(), "text": text})
        self._notify(
            f"Your saved {noun} could not be read: {cause}. It has been set aside, and a backup "
            "includes it."
        )

    # What follows is for the page to call with the browser's messages.

    def hear(self, reports: Iterable[Stored]) -> None:
        for report in reports:
            self._sizes[report.key] = len(report.text) or self._sizes.get(report.key, 0)
            self._once_known(report.key, self._take, report)
        if sum(self._sizes.values()) > MOST_CHARACTERS:
            self._unread.clear()
            raise Mistake(f"This browser keeps over {MOST_CHARACTERS // 10**6} MB of games.")

    def take_in(self, key: str, text: str, *, revive: bool) -> None:
        """Merge in a record from a backup, or one whose writing a reload cut short."""
        if kind := self._kinds.get(name := key.partition("/")[0]) or KINDS.get(name):
            self._know(kind)
            self._take_in(key, text, revive)
        else:  # it was set aside, or is a later release's: keep it, if nothing is in its place
            self._send({"key": key, "after": "", "stamp": new_id(), "text": text})

    def become_ready(self) -> None:
        waiting, self._waiting = self._waiting or [], None
        for callback in waiting:
            callback()

    def _once_known(self, key: str, action: Callable[..., object], *arguments: Any) -> None:
        if (name := key.partition("/")[0]) in self._kinds:
            action(*arguments)
        else:
            self._unread.setdefault(name, []).append(lambda: action(*arguments))

    def _know(self, kind: type[Document]) -> None:
        if kind.KIND not in self._kinds:
            self._kinds[kind.KIND] = kind
            for action in self._unread.pop(kind.KIND, ()):
                action()

    def _find(self, kind: type[Document], document_id: str) -> Entry:
        self._know(kind)
        return self._entries.get(_key(kind, document_id)) or Entry()

    def _of(self, kind: type[Document]) -> list[tuple[str, Entry]]:
        self._know(kind)
        own = (item for item in self._entries.items() if item[0].startswith(f"{kind.KIND}/"))
        return sorted(own, key=lambda item: -item[1].saved)

    def _write(self, key: str, document: Document | None, saved: float = 0) -> None:
        entry = self._entries.setdefault(key, Entry())
        if not saved:  # clocks may be coarse, or set back
            saved = self._latest = max(time.time(), self._latest + 0.001)
        entry.document, entry.deleted, entry.saved = document, document is None, saved
        self._post(key, new_id(), records.write(document, saved))

    def _remove(self, key: str) -> None:
        """Unlike a deletion this leaves no mark, so a tab that has it open can keep it again."""
        self._entries[key].document, self._entries[key].deleted = None, False
        self._post(key, new_id(), "")

    def _post(self, key: str, stamp: str, text: str) -> None:
        entry = self._entries[key]
        if len(text) > records.LARGEST:
            self._notify("This has grown too large to be saved. Start a new game.")
        elif not entry.left_alone:
            after = next(reversed(entry.sent), entry.stamp)
            entry.sent[stamp] = entry.document
            self._send({"key": key, "after": after, "stamp": stamp, "text": text})

    def _take(self, report: Stored) -> None:
        entry = self._entries.setdefault(report.key, Entry())
        if report.answers not in (entry.sent or [""]):
            return  # either it is out of date, or the answer to our own write will say the same
        if report.failed:
            entry.sent.clear()
        elif report.answers and report.stamp == report.answers:
            entry.stamp, entry.base = report.stamp, entry.sent.pop(report.stamp)
        elif report.answers or report.stamp != entry.stamp:
            entry.sent.clear()
            self._merge(report, entry)

    def _merge(self, report: Stored, entry: Entry) -> None:
        """Take another tab's record, and write back whatever this page has to add."""
        name, _, document_id = report.key.partition("/")
        kind, ours, base, was_deleted = self._kinds[name], entry.document, entry.base, entry.deleted
        entry.stamp, entry.base = report.stamp, None
        try:
            theirs, saved = self._read(report.text, kind, document_id) if report.text else (None, 0)
        except TooNew:
            entry.left_alone = True
            self._notify(f"A later wordtools saved your {kind.NOUN}, so this one leaves it alone.")
            return
        except Damaged as damage:
            self.set_aside(report.text, kind.NOUN, damage)
            self._remove(report.key)
            if ours:
                self.put(ours)
            return
        entry.base = entry.document = theirs
        entry.saved, entry.deleted = saved, bool(report.text) and theirs is None
        self._latest, copy = max(self._latest, saved), ""
        if was_deleted and report.answers and not entry.deleted:
            self._write(report.key, None)
        elif ours and not entry.deleted and ours != base:
            merged = _merged(ours, theirs, base)
            copy = merged[1].id if merged[1:] else ""
            for each in merged:
                self.put(each)
        self._announce(name, Change(document_id, copy))

    def _take_in(self, key: str, text: str, revive: bool) -> None:
        name, _, document_id = key.partition("/")
        kind = self._kinds[name]
        try:
            document, saved = self._read(text, kind, document_id)
        except (Damaged, TooNew) as error:
            self.set_aside(text, kind.NOUN, str(error) or "a later wordtools saved it")
            return
        if document:
            self.join(document, saved, revive=revive)
            self._announce(name, Change(document_id))

    def _read(self, text: str, kind: type[Kind], document_id: str) -> tuple[Kind | None, float]:
        document, saved = records.read(text, kind)
        if document and document.id != document_id:
            raise Damaged("it lies under another name than its own")
        return document, saved

    def _announce(self, name: str, change: Change) -> None:
        for callback in list(self._watchers.get(name, ())):
            callback(change)


def _key(kind: type[Document], document_id: str) -> str:
    return f"{kind.KIND}/{document_id}"


def _merged(ours: Kind, theirs: Any, base: Any) -> tuple[Kind, ...]:
    return (ours,) if theirs is None or theirs == ours else ours.merged(theirs, base)
