"""What happened in a load: the shapes found, the words kept, and what was skipped and why."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.spelling import MAX_WORD_LENGTH
from wordtools.messages import counted, shortened

if TYPE_CHECKING:
    import pandas as pd

MAX_SKIPPED_TEXT = 200
EXAMPLES = 4
EXAMPLE_LENGTH = 40
FILES_NAMED = 3
EVERY_COLUMN = "*"


class Reason(StrEnum):
    SPACE = "has a space"
    HYPHEN = "has a hyphen"
    APOSTROPHE = "has an apostrophe"
    DIGIT = "has a digit"
    SYMBOL = "has a character that is not a letter"
    QUOTE = "has an unbalanced quote"
    LONG = f"has more than {MAX_WORD_LENGTH} letters"
    NAME = "is a name, by its capital"
    TITLE = "is a title"
    HEADER = "is a header"
    TOTAL = "is a row of totals"
    COMMENT = "is a comment"
    NO_WORD = "has no entry where the word should be"
    NOT_TEXT = "is not text"
    FILE = "is a file with no word list"


Skip = tuple[str, int, str, Reason]
"""File, line, text and reason."""


class Columns(NamedTuple):
    """A table's columns that could hold the words, by header or else by number from 1."""

    choices: tuple[str, ...]
    chosen: str
    ambiguous: bool
    as_asked: bool


class FileReport(NamedTuple):
    name: str
    shape: str
    columns: Columns | None


class Skipped:
    """Skipped entries, packed: a system dictionary has hundreds of thousands."""

    def __init__(self, skips: Sequence[Skip] = ()) -> None:
        files = {file: place for place, file in enumerate(dict.fromkeys(skip[0] for skip in skips))}
        reasons = {reason: place for place, reason in enumerate(Reason)}
        rows = [(files[file], line, reasons[reason]) for file, line, _, reason in skips]
        self._names = list(files)
        self._files, self._lines, self._reasons = np.array(rows, np.int32).reshape(-1, 3).T
        texts = (text[:MAX_SKIPPED_TEXT].replace("\n", " ") for _, _, text, _ in skips)
        self._texts = PackedStrings(list(texts))
        self.nbytes = self._texts.nbytes + 3 * self._lines.nbytes

    def __len__(self) -> int:
        return len(self._texts)

    def table(self) -> "pd.DataFrame":
        import pandas as pd  # slow to import, and a command does without it

        columns = {
            "file": np.array(self._names, object)[self._files],
            "line": self._lines.astype(np.int64),
            "text": list(self._texts),
            "reason": np.array([*map(str, Reason)], object)[self._reasons],
        }
        return pd.DataFrame(columns).astype({"file": str, "text": str, "reason": str})

    def tallies(self) -> list[tuple[str, int, list[str]]]:
        """Each reason with its total and a few examples, the most frequent first."""
        found = []
        for place, reason in enumerate(Reason):
            if len(rows := np.flatnonzero(self._reasons == place)):
                texts = self._texts.take(rows[:: max(len(rows) // EXAMPLES, 1)][:EXAMPLES])
                examples = dict.fromkeys(shortened(text, EXAMPLE_LENGTH) for text in texts)
                found.append((str(reason), len(rows), list(examples)))
        return sorted(found, key=lambda tally: -tally[1])


@dataclass(frozen=True, repr=False)
class Report:
    """Print it to read it."""

    kept: int
    files: tuple[FileReport, ...] = ()
    skipped: Skipped = field(default_factory=Skipped)
    repeats: int = 0
    notes: tuple[str, ...] = ()
    suspicions: tuple[str, ...] = ()
    """Why this may not be the list that was meant."""

    def totals(self) -> str:
        repeats = f", {counted(self.repeats, 'repeat')} merged" if self.repeats else ""
        return f"{counted(self.kept, 'word')} kept, {len(self.skipped):,} skipped{repeats}."

    def shapes(self) -> list[tuple[str, str]]:
        """Files and how they were read; many files of one shape share a line."""
        described = [(file.name, file.shape) for file in self.files]
        if len(described) <= FILES_NAMED:
            return described
        totals = Counter(shape for _, shape in described)
        names = {shape: name for name, shape in described}
        return [
            (names[shape] if total == 1 else counted(total, "file"), shape)
            for shape, total in totals.items()
        ]

    def doubts(self) -> list[str]:
        """A sentence for each table whose word column was a guess."""
        return [
            f"{file.name}: more than one column could hold the words "
            f"({', '.join(columns.choices)}). Column {columns.chosen} was used."
            for file in self.files
            if (columns := file.columns) and columns.ambiguous
        ]

    def __str__(self) -> str:
        """Letters that the console lacks, as cp1252 lacks Cyrillic, are escaped."""
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        return repr(self).encode(encoding, "backslashreplace").decode(encoding)

    def __repr__(self) -> str:
        shapes = [f"{name}: {shape}." for name, shape in self.shapes()]
        tallies = [
            f"  {total:,} × {reason}: {', '.join(map(repr, examples))}"
            for reason, total, examples in self.skipped.tallies()
        ]
        return "\n".join(
            [*shapes, self.totals(), *tallies, *self.suspicions, *self.doubts(), *self.notes]
        )
