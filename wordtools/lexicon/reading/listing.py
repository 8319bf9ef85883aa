"""What a reader finds in one file, before any entry is judged to be a word."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import nan

from wordtools.errors import InputError
from wordtools.lexicon.reading.limits import Meter
from wordtools.lexicon.reading.report import Columns, Reason


class NotAList(InputError):
    """A file holds no words. Inside a folder or zip, that is no reason to stop."""

    def __init__(self, file: str, cause: str) -> None:
        super().__init__(file, cause)
        self.file, self.cause = file, cause

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}."


@dataclass
class Listing:
    """A format's reader fills it in.

    `lines` runs parallel to `entries`; so do `meanings` and `counts`, unless they are empty.
    """

    file: str
    meter: Meter = field(default_factory=Meter)
    asked_column: str | None = None
    shape: str = ""
    entries: list[str] = field(default_factory=list)
    lines: "array[int]" = field(default_factory=lambda: array("i"))
    meanings: list[str] = field(default_factory=list)
    counts: "array[float]" = field(default_factory=lambda: array("d"))
    asides: list[tuple[int, str, Reason]] = field(default_factory=list)
    """Text that is no entry at all, such as a title, each with its line."""
    capitals_mark_names: bool = False
    is_cleaned: bool = False
    """One of our own downloads, which must load unchanged."""
    is_free_of_html: bool = False
    suspicion: str = ""
    """Why this may not be the list that was meant."""
    columns: Columns | None = None
    encoding: str = ""
    notes: list[str] = field(default_factory=list)

    def add(self, line: int, entry: str, meaning: str = "", count: float = nan) -> None:
        self.lines.append(line)
        self.entries.append(entry)
        self.meanings.append(meaning)
        self.counts.append(count)

    def add_bare(self, lines: Iterable[int], entries: Iterable[str]) -> None:
        """For a listing with no meanings or counts. Empty entries are ignored later."""
        self.lines.extend(lines)
        self.entries.extend(entries)

    def add_row(self, line: int, entries: Sequence[str]) -> None:
        self.meter.expect_entries(self.file, len(self.entries) + len(entries))
        self.add_bare([line] * len(entries), entries)

    def set_aside(self, line: int, text: str, reason: Reason) -> None:
        self.asides.append((line, text, reason))
