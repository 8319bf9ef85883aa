"""A table for a terminal, for a pipe, or as CSV or JSON."""

import json
import math
import re
import shutil
import sys
import textwrap
from collections.abc import Mapping, Sequence
from itertools import compress, zip_longest
from typing import Any, NamedTuple

Columns = Mapping[str, Sequence[Any]]

ROWS_ON_A_TERMINAL = 20
NARROWEST_TEXT = 12
CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
"""From a user's file, these would break a line or command the terminal."""


class Style(NamedTuple):
    format: str
    top: int | None
    offensive: bool


def remark(text: str) -> None:
    if text:
        print(CONTROLS.sub(" ", text), file=sys.stderr)


def show(table: Columns, style: Style) -> None:
    columns = {name: list(values) for name, values in table.items()}
    if not style.offensive and any(marks := columns.pop("offensive", [])):
        columns = {
            name: [*compress(values, (not m for m in marks))] for name, values in columns.items()
        }
        if style.format == "table":
            remark(f"Offensive words are left out ({sum(marks):,}); --offensive keeps them.")
    count = len(next(iter(columns.values())))
    top = ROWS_ON_A_TERMINAL if style.top is None and style.format == "table" else style.top
    columns = {name: values[: top or None] for name, values in columns.items()}
    {"table": _aligned, "lines": _lines, "csv": _csv, "json": _json}[style.format](columns)
    if style.format == "table" and top and count > top:
        print(f"… and {count - top:,} more; --top 0 shows all.")


def _lines(columns: Columns) -> None:
    for row in zip(*columns.values(), strict=True):
        print("\t".join(map(_text, row)))


def _csv(columns: Columns) -> None:
    import pandas as pd  # slow to import, and the other formats do without

    from wordtools.spreadsheet import csv_bytes

    sys.stdout.buffer.write(csv_bytes(pd.DataFrame(columns)).removeprefix("\ufeff".encode()))


def _json(columns: Columns) -> None:
    cells = ([None if _is_missing(cell) else cell for cell in each] for each in columns.values())
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*cells, strict=True)]
    print(json.dumps(rows, default=str))


def _aligned(columns: Columns) -> None:
    """Empty columns are left out, and the widest text is wrapped until the table fits."""
    texts = {name: [_brief(cell) for cell in values] for name, values in columns.items()}
    texts = {name: [name.replace("_", " "), *cells] for name, cells in texts.items() if any(cells)}
    if not texts:
        print("Nothing found.")
        return
    widths = {name: max(map(len, cells)) for name, cells in texts.items()}
    room = shutil.get_terminal_size().columns - 2 * len(widths)
    while sum(widths.values()) > room and max(widths.values()) > NARROWEST_TEXT:
        widths[max(widths, key=widths.__getitem__)] -= 1
    pads = [
        str.rjust if all(type(cell) in (int, float) for cell in columns[name]) else str.ljust
        for name in texts
    ]
    for row in zip(*texts.values(), strict=True):
        for line in zip_longest(*map(textwrap.wrap, row, widths.values()), fillvalue=""):
            cells = zip(pads, line, widths.values(), strict=True)
            print("  ".join(pad(text, width) for pad, text, width in cells).rstrip())


def _brief(cell: object) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else ""
    return f"{cell:.2f}" if isinstance(cell, float) and not _is_missing(cell) else _text(cell)


def _text(cell: object) -> str:
    if isinstance(cell, float) and not _is_missing(cell):
        return f"{cell:.6g}"
    return "" if _is_missing(cell) else CONTROLS.sub(" ", str(cell))


def _is_missing(cell: object) -> bool:
    return cell is None or (isinstance(cell, float) and not math.isfinite(cell))
