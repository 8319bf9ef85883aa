"""Which columns of a table hold the words, the meanings and the counts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from wordtools.lexicon.reading import cues
from wordtools.lexicon.reading.cues import contenders, share
from wordtools.lexicon.reading.report import EVERY_COLUMN, Columns
from wordtools.lexicon.reading.tables.headers import Cells, Role, role_of
from wordtools.lexicon.reading.tables.numerals import is_number, number_reader
from wordtools.lexicon.spelling import is_word

MAX_COLUMNS = 100
MAX_LABEL = 40
WIDEST_TABLE_OF_WORDS = 5
PARTS_OF_SPEECH = frozenset(["n", "v", "adj", "adv", "noun", "verb", "adjective", "adverb"])


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    cells: list[str]
    """A sample, without the empty ones."""
    is_dates: bool = False

    @property
    def label(self) -> str:
        return " ".join(self.header.split())[:MAX_LABEL].strip() or str(self.index + 1)

    @property
    def role(self) -> Role | None:
        return role_of(self.header)

    @property
    def word_share(self) -> float:
        return share(is_word, self.cells)

    @property
    def is_numeric(self) -> bool:
        return share(is_number, self.cells) > 0.5

    @property
    def is_parts_of_speech(self) -> bool:
        return {cell.lower().rstrip(".") for cell in self.cells} <= PARTS_OF_SPEECH

    @property
    def is_tags(self) -> bool:
        """A few values over and over."""
        return self.is_parts_of_speech or len(set(self.cells)) * 3 <= len(self.cells)

    @property
    def is_label(self) -> bool:
        """It says something about each entry, but neither the word nor what it means."""
        return self.is_dates or self.is_parts_of_speech or self.role is Role.LABEL


@dataclass(frozen=True)
class Layout:
    word: int | None
    """None where every cell is an entry."""
    columns: Columns
    meaning: int | None = None
    count: int | None = None
    read_count: Callable[[str], float] = float


def find_layout(header: Cells, rows: Sequence[Cells], asked: str | None) -> Layout:
    """`rows` is a sample of the table's body, and `asked` the user's choice of column."""
    columns = _columns(header, rows)
    likely = _likely_words(columns)
    picked = _asked_for(columns, asked)
    word = picked or likely[0]
    offered = [c for c in columns if c is word or c.word_share >= 0.5]
    choices = tuple(column.label for column in offered)
    if asked == EVERY_COLUMN or (not (picked or header) and _is_grid(rows)):
        return Layout(None, Columns(choices, EVERY_COLUMN, False, asked == EVERY_COLUMN))
    is_guess = not picked and sum(column in offered for column in likely) > 1
    choice = Columns(choices, word.label, is_guess, picked is not None)
    others = [column for column in columns if column is not word]
    meaning = _meanings(others, word, rows)
    counts = _counts(others, word)
    if counts is None:
        return Layout(word.index, choice, meaning)
    read = number_reader(counts.cells)
    read_count = (lambda cell: -read(cell)) if counts.role is Role.RANK else read
    return Layout(word.index, choice, meaning, counts.index, read_count)


def _columns(header: Cells, rows: Sequence[Cells]) -> list[Column]:
    columns = []
    # Without numbers beside them, `Monday` and `May` are words to learn.
    dated = share(lambda row: re.search(r"\d", "".join(row[:MAX_COLUMNS])), rows) > 0.5
    for index in range(min(max(map(len, [header, *rows])), MAX_COLUMNS)):
        cells = [row[index] for row in rows if index < len(row) and row[index]]
        is_dates = dated and share(_is_date, cells) > 0.5
        column = Column(index, header[index] if index < len(header) else "", cells, is_dates)
        if cells or column.role:  # a named column may be filled only further down
            columns.append(column)
    return columns or [Column(0, "", [])]


def _is_date(cell: str) -> bool:
    return len(cell) < 30 and bool(cues.DATE_WORD.fullmatch(cell) or cues.DATE.search(cell))


def _asked_for(columns: list[Column], asked: str | None) -> Column | None:
    if asked is None:
        return None
    by_header = [c for c in columns if asked.lower() in (c.header.lower(), c.label.lower())]
    by_number = [c for c in columns if str(c.index + 1) == asked and c.word_share > 0]
    return next(iter(by_header + by_number), None)


def _likely_words(columns: list[Column]) -> list[Column]:
    """Those that a header names, or else those with the most different words."""
    named = [column for column in columns if column.role is Role.WORD and not column.is_numeric]
    return named or contenders(columns, _worth_as_words)


def _worth_as_words(column: Column) -> float:
    words = cues.different_words(column.cells)
    return min(words, 0.5) if column.is_label or column.role is Role.MEANING else words


def _is_grid(rows: Sequence[Cells]) -> bool:
    """Words that run on from cell to cell, as in one long line, or a long line wrapped."""
    cells = [cell for row in rows for cell in row if cell]
    widths = [sum(map(bool, row)) for row in rows]
    if len(rows) == 1:
        is_one_entry = len(cells) <= 3 and any(is_number(c) or c.count(" ") > 1 for c in cells[1:])
        return len(cells) > 1 and not is_one_entry
    tagged = any(column.is_tags for column in _columns((), rows)[1:3] if len(column.cells) > 1)
    if tagged or share(is_word, cells) < 0.8:
        return False
    return fmean(widths) > WIDEST_TABLE_OF_WORDS or (max(widths) > 2 and len(set(widths)) > 1)


def _meanings(columns: list[Column], word: Column, rows: Sequence[Cells]) -> int | None:
    def worth(column: Column) -> int:
        repeats = column.is_tags and share(cues.reads_as_prose, column.cells) < 0.5
        if column.is_label or column.is_numeric or repeats or column.role not in (None, Role.OTHER):
            return 0
        full = (row for row in rows if len(row) > max(column.index, word.index))
        total = sum(_worth_as_hint(row[column.index], row[word.index]) for row in full)
        is_stray_remark = total <= len(column.cells) < len(rows) / 4
        return 0 if is_stray_remark else total

    named = [column for column in columns if column.role is Role.MEANING]
    best = named or contenders(list(filter(worth, columns)), worth)
    return best[0].index if best else None


def _worth_as_hint(cell: str, word: str) -> int:
    """A definition beats a translation, which an example that gives the word away does not."""
    parts = [part for part in cell.lower().split()[:30] if part[0].isalpha()]
    gives_away = word.lower() in (part.rstrip(".,;!?") for part in parts)
    return len(parts) > 1 if gives_away else min(len(parts), 4)


def _counts(columns: list[Column], word: Column) -> Column | None:
    numeric = [column for column in columns if column.is_numeric]
    empty = [column for column in columns if not column.cells]
    named = [c for role in (Role.COUNT, Role.RANK) for c in numeric + empty if c.role is role]
    lengths = [str(len(cell)) for cell in word.cells]
    unnamed = [c for c in numeric if not c.header and not _is_serial(c) and c.cells != lengths]
    is_dated = any(column.is_dates for column in columns)
    return next(iter(named if is_dated else named + unnamed), None)


def _is_serial(column: Column) -> bool:
    """Row numbers: a first column that goes up one by one."""
    numbers = map(number_reader(column.cells), column.cells)
    return column.index == 0 and share(lambda n: n[1] - n[0] == 1, pairwise(numbers)) >= 0.9
