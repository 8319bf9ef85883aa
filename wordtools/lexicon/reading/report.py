"""What happened in a load: the shapes found, the words kept, and what was skipped and why."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.spelling import MAX_WORD_LENGTH
from wordtools.messages import counted, shortened

MAX_SKIPPED_TEXT = 200
EXAMPLES = 4
EXAMPLE_LENGTH = 40
FILES_NAMED = 3
EVERY_COLUMN = "*"


class Reason(Enum):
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


REASONS = list(Reason)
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
    encoding: str
    columns: Columns | None


class Tally(NamedTuple):
    reason: str
    total: int
    examples: list[str]


class Skipped:
    """Skipped entries, packed: a system dictionary has hundreds of thousands."""

    def __init__(self, skips: Iterable[Skip] = ()) -> None:
        files: dict[str, int] = {}
        reason_numbers = {reason: number for number, reason in enumerate(REASONS)}
        numbers, texts = [], []
        for file, line, text, reason in skips:
            numbers += [files.setdefault(file, len(files)), line, reason_numbers[reason]]
            texts.append(text[:MAX_SKIPPED_TEXT].replace("\n", " "))
        self._file_names = list(files)
        self._files, self._lines, self._reasons = np.array(numbers, np.int32).reshape(-1, 3).T
        self._texts = PackedStrings(texts)

    def __len__(self) -> int:
        return len(self._texts)

    def table(self) -> pd.DataFrame:
        reasons = np.array([reason.value for reason in REASONS], object)
        return pd.DataFrame(
            {
                "file": pd.Series(np.array(self._file_names, object)[self._files], dtype=str),
                "line": self._lines.astype(np.int64),
                "text": pd.Series(list(self._texts), dtype=str),
                "reason": pd.Series(reasons[self._reasons], dtype=str),
            }
        )

    def tallies(self) -> list[Tally]:
        """Each reason with a few examples, the most frequent first."""
        found = []
        for number in np.unique(self._reasons):
            places = np.flatnonzero(self._reasons == number)
            spread = places[:: max(len(places) // EXAMPLES, 1)][:EXAMPLES]
            examples = dict.fromkeys(
                shortened(text, EXAMPLE_LENGTH) for text in self._texts.take(spread)
            )
            found.append(Tally(REASONS[number].value, len(places), list(examples)))
        return sorted(found, key=lambda tally: -tally.total)

    @property
    def nbytes(self) -> int:
        return self._texts.nbytes + 3 * self._lines.nbytes


@dataclass(frozen=True, repr=False)
class Report:
    """Print it to read it."""

    kept: int
    files: tuple[FileReport, ...] = ()
    skipped: Skipped = field(default_factory=Skipped)
    repeats: int = 0
    notes: tuple[str, ...] = ()

    def totals(self) -> str:
        repeats = f", {counted(self.repeats, 'repeat')} merged" if self.repeats else ""
        return f"{counted(self.kept, 'word')} kept, {len(self.skipped):,} skipped{repeats}."

    def shapes(self) -> list[tuple[str, str]]:
        """Files and how they were read; many files of one shape share a line."""
        described = [(file.name, _described(file)) for file in self.files]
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

    def __repr__(self) -> str:
        shapes = [f"{name}: {shape}." for name, shape in self.shapes()]
        tallies = [
            f"  {total:,} × {reason}: {', '.join(map(repr, examples))}"
            for reason, total, examples in self.skipped.tallies()
        ]
        return "\n".join([*shapes, self.totals(), *tallies, *self.doubts(), *self.notes])


def _described(file: FileReport) -> str:
    return f"{file.shape} ({file.encoding})" if file.encoding else file.shape
