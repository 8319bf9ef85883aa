"""Which columns of a table hold the words, the meanings and the counts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from wordtools.lexicon.reading.cues import contenders, different_words, share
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
    def mean_words(self) -> float:
        return fmean(len(cell.split()) for cell in self.cells)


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
    choice = Columns(
        choices,
        word.label,
        not picked and sum(c in offered for c in likely) > 1,
        picked is not None,
    )
    others = [column for column in columns if column is not word]
    meaning = _meanings(others)
    counts = _counts(others, word)
    if counts is None:
        return Layout(word.index, choice, meaning)
    read = number_reader(counts.cells)
    read_count = (lambda cell: -read(cell)) if counts.role is Role.RANK else read
    return Layout(word.index, choice, meaning, counts.index, read_count)


def _columns(header: Cells, rows: Sequence[Cells]) -> list[Column]:
    columns = []
    for index in range(min(max(map(len, [header, *rows])), MAX_COLUMNS)):
        cells = [row[index] for row in rows if index < len(row) and row[index]]
        column = Column(index, header[index] if index < len(header) else "", cells)
        if cells or column.role:  # a named column may be filled only further down
            columns.append(column)
    return columns or [Column(0, "", [])]


def _asked_for(columns: list[Column], asked: str | None) -> Column | None:
    if asked is None:
        return None
    by_header = [c for c in columns if asked.lower() in (c.header.lower(), c.label.lower())]
    by_number = [c for c in columns if str(c.index + 1) == asked and c.word_share > 0]
    return next(iter(by_header + by_number), None)


def _likely_words(columns: list[Column]) -> list[Column]:
    """Those that a header names, or else those with the most different words."""
    named = [column for column in columns if column.role is Role.WORD and not column.is_numeric]
    unnamed = [c for c in columns if c.role is not Role.MEANING and not c.is_parts_of_speech]
    return named or contenders(unnamed or columns, lambda column: different_words(column.cells))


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


def _meanings(columns: list[Column]) -> int | None:
    named = [column for column in columns if column.role is Role.MEANING]
    texts = [c for c in columns if c.role is None and not c.is_numeric]
    texts = [column for column in texts if column.mean_words >= 2 or not column.is_tags]
    texts += [c for c in columns if c.role is Role.OTHER and not c.is_tags and c.mean_words >= 2]
    if len(columns) > 1:
        texts = [column for column in texts if column.mean_words >= 1.5]
    best = named or sorted(texts, key=lambda column: -column.mean_words)
    return best[0].index if best else None


def _counts(columns: list[Column], word: Column) -> Column | None:
    numeric = [column for column in columns if column.is_numeric]
    empty = [column for column in columns if not column.cells]
    named = [c for role in (Role.COUNT, Role.RANK) for c in numeric + empty if c.role is role]
    lengths = [str(len(cell)) for cell in word.cells]
    unnamed = [c for c in numeric if not c.header and not _is_serial(c) and c.cells != lengths]
    return next(iter(named + unnamed), None)


def _is_serial(column: Column) -> bool:
    """Row numbers: a first column that goes up one by one."""
    numbers = map(number_reader(column.cells), column.cells)
    return column.index == 0 and share(lambda n: n[1] - n[0] == 1, pairwise(numbers)) >= 0.9
