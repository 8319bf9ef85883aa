"""Excel workbooks: each visible sheet is a table."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from wordtools.errors import InputError
from wordtools.lexicon.reading.limits import Meter
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.tables.rows import Row, read_table


def read_workbook(file: str, data: bytes, column: str | None, meter: Meter) -> list[Listing]:
    import openpyxl  # slow to import, and seldom needed

    listings = []
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # of styles and such, unused here
        with _blaming(file):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            listing = Listing(file if len(sheets) == 1 else f"{file}/{sheet.title}", "xlsx sheet")
            rows = meter.paced(_rows(file, sheet, meter), sheet.max_row or 0)
            listings.append(read_table(listing, rows, column, meter))
    return listings


def _rows(file: str, sheet: Any, meter: Meter) -> Iterator[Row]:
    sheet.reset_dimensions()  # programs other than Excel often state them wrongly
    cells = 0
    with _blaming(file):
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) or 1
            meter.expect_entries(file, cells)
            # A spreadsheet turns the word `true` into a truth value; str turns it back.
            yield number, ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise InputError(f"{file}: the xlsx file is damaged.") from error
