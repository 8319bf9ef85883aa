"""Rows of cells as a word list, whether they came from text, a workbook or JSON."""

from collections.abc import Iterable, Sequence
from itertools import chain, filterfalse, islice
from math import isclose, isnan, nan
from statistics import median_low

from wordtools.lexicon.reading.cues import differs_in_case, is_alphabetical, share
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason
from wordtools.lexicon.reading.tables import headers
from wordtools.lexicon.reading.tables.columns import MAX_COLUMNS, find_layout
from wordtools.lexicon.reading.tables.headers import MAX_TITLE_ROWS, Cells, Role
from wordtools.lexicon.spelling import is_word
from wordtools.spreadsheet import unguard

Row = tuple[int, Cells]
"""A line number and that line's cells, stripped."""

SAMPLE_ROWS = 1_000
PLAINLY_SORTED = 10


def read_table(
    listing: Listing, rows: Iterable[Row], *, header: Cells | None = None, separator: str = ""
) -> None:
    """Fill `listing`. The header is looked for unless it is given; `()` says there is none.

    `separator` is what text was split at, and mends meanings that held it without quotes.
    """
    filled = (row for row in rows if any(row[1]))
    sample = list(islice(filled, SAMPLE_ROWS))
    if header is None:
        header, sample = _behead(listing, sample)
    layout = find_layout(header, [cells for _, cells in sample], listing.asked_column)
    listing.columns = layout.columns
    listing.is_cleaned = list(header[:2]) == ["word", "length"]
    if layout.word is None:
        for line, cells in chain(sample, filled):
            listing.add_row(line, cells)
        return
    width = len(header) or min((len(row) for _, row in sample if len(row) > 1), default=0)
    overflow = separator if layout.meaning == width - 1 else ""
    for line, cells in chain(sample, filled):
        if cells == header and len(header) > 1:
            listing.set_aside(line, _shown(cells), Reason.HEADER)
        elif entry := _cell(cells, layout.word):
            count = nan if layout.count is None else layout.read_count(_cell(cells, layout.count))
            meaning = "" if layout.meaning is None else _meaning(cells, layout.meaning, overflow)
            listing.add(line, entry, meaning, count)
        else:
            listing.set_aside(line, _shown(cells), Reason.NO_WORD)
    _drop_total(listing)


def _drop_total(listing: Listing) -> None:
    """A last row called Total is no word if its count is the sum of those above."""
    if len(listing.entries) > 2 and listing.entries[-1].lower() in ("total", "totals", "sum"):
        *counts, total = listing.counts
        if isclose(total, sum(filterfalse(isnan, counts)), rel_tol=1e-4):
            listing.set_aside(listing.lines.pop(), listing.entries.pop(), Reason.TOTAL)
            del listing.meanings[-1], listing.counts[-1]


def headings(rows: Sequence[tuple[int, str]], *, from_spreadsheet: bool) -> list[Reason]:
    """What the first entries of a single column are, for as long as they are not words."""
    found: list[Reason] = []
    for index, (line, text) in enumerate(rows[: min(MAX_TITLE_ROWS, len(rows) - 1)]):
        rest = [entry for _, entry in rows[index + 1 :]]
        set_apart = rows[index + 1][0] > line + 1 and len(rest) > 1
        names_words = headers.role_of(text) is Role.WORD
        if not is_word(text):
            if not (_is_headline(text) or (" " in text and (set_apart or names_words))):
                break
            found.append(Reason.TITLE)
        elif names_words and _heads_words(text, rest, from_spreadsheet or bool(found)):
            return [*found, Reason.HEADER]
        elif set_apart and differs_in_case(text, rest):
            found.append(Reason.TITLE)
        else:
            break
    return found


def _is_headline(text: str) -> bool:
    if text.startswith(("sep=", "```")):
        return True
    return text[0].isupper() and (len(text.split()) > 2 or text.endswith(":"))


def _heads_words(text: str, rest: list[str], expected: bool) -> bool:
    """`word` is a word too, so as a header it has to stand out from the rest."""
    out_of_order = text.lower() > rest[0].lower()
    return (
        (expected and (text.lower() in ("word", "words") or text[0].isupper()))
        or differs_in_case(text, rest)
        or (text.islower() and share(str.isupper, rest) == 1 and len(rest) > 1)
        or (out_of_order and text in ("Word", "Words", "WORD", "WORDS"))
        or (out_of_order and len(rest) >= PLAINLY_SORTED and is_alphabetical(rest))
    )


def _behead(listing: Listing, rows: list[Row]) -> tuple[Cells, list[Row]]:
    """The header, if any, and the rows below it and the titles."""
    if _is_one_column(rows):
        single = [(line, next(filter(None, cells))) for line, cells in rows]
        reasons = headings(single, from_spreadsheet=True)
    elif (index := headers.find_header([cells[:MAX_COLUMNS] for _, cells in rows])) is not None:
        reasons = [*[Reason.TITLE] * index, Reason.HEADER]
    else:
        reasons = [Reason.TITLE] * _title_rows(rows)
    for (line, cells), reason in zip(rows, reasons, strict=False):
        listing.set_aside(line, _shown(cells), reason)
    header = rows[len(reasons) - 1][1] if Reason.HEADER in reasons else ()
    return header, rows[len(reasons) :]


def _is_one_column(rows: list[Row]) -> bool:
    lone = [sum(map(bool, cells)) == 1 for _, cells in rows]
    named = any(headers.names_columns(cells[:MAX_COLUMNS]) for _, cells in rows[:MAX_TITLE_ROWS])
    return not rows or (lone[0] and share(bool, lone[1:] or lone) > 0.6 and not named)


def _title_rows(rows: list[Row]) -> int:
    """How many lone cells stand above a table that has no header."""
    usual_width = median_low(sum(map(bool, cells)) for _, cells in rows[len(rows) // 2 :])
    for index, (_, cells) in enumerate(rows[: min(MAX_TITLE_ROWS, len(rows) - 1)]):
        below = [cells[0] for _, cells in rows[index + 1 :]]
        text = next(filter(None, cells))
        is_lone = sum(map(bool, cells)) == 1 and usual_width > 1
        if not is_lone or (is_word(text) and not differs_in_case(text, below)):
            return index
    return min(MAX_TITLE_ROWS, len(rows) - 1)


def _meaning(cells: Cells, index: int, overflow: str) -> str:
    parts = cells[index:] if overflow else cells[index : index + 1]
    return unguard(f"{overflow} ".join(filter(None, parts)))


def _cell(cells: Cells, index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _shown(cells: Cells) -> str:
    return ", ".join(filter(None, cells))
