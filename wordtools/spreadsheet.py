"""CSV that a spreadsheet opens correctly, and in which no text can become a formula."""

import re

import pandas as pd

from wordtools.progress import Progress, unwatched

ROWS_AT_A_TIME = 2000
SIGN = "[-=+@＝＋－＠]"
# Spreadsheets in much of Europe also start a cell after a semicolon. Apostrophes that were
# there already are guarded too, so that `unguard` is exact.
UNGUARDED = re.compile(rf"^(?=[ ']*{SIGN})|(?<=[;\t\r\n])(?='*{SIGN})")
GUARDED = re.compile(rf"^'(?=[ ']*{SIGN})|(?<=[;\t\r\n])'(?='*{SIGN})")


def csv_bytes(table: pd.DataFrame, progress: Progress = unwatched) -> bytes:
    """The table without its index, in UTF-8 with the mark by which Excel knows it."""
    pieces = []
    for start in range(0, max(len(table), 1), ROWS_AT_A_TIME):
        progress(start / max(len(table), 1), "Writing the CSV")
        pieces.append(_csv(table.iloc[start : start + ROWS_AT_A_TIME], header=not start))
    return "".join(pieces).encode("utf-8-sig", "replace")


def _csv(table: pd.DataFrame, header: bool) -> str:
    safe = table.rename(columns=_guard)
    for place, kind in enumerate(table.dtypes):
        if not pd.api.types.is_numeric_dtype(kind):
            cells = map(_guard, table.iloc[:, place].tolist())
            safe.isetitem(place, pd.array(list(cells), dtype=object))
    return safe.to_csv(index=False, header=header, lineterminator="\r\n")


def unguard(text: str) -> str:
    """A cell's text as it was before `csv_bytes` wrote it."""
    return GUARDED.sub("", text) if "'" in text else text


def _guard(cell: object) -> object:
    return UNGUARDED.sub("'", cell) if isinstance(cell, str) and not cell.isalpha() else cell
