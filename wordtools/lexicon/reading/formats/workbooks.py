"""Excel workbooks: each visible sheet is a table."""

import io
import warnings
from collections.abc import Iterator
from typing import Any

from wordtools.errors import InputError
from wordtools.lexicon.reading.limits import Meter
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.tables.rows import Row, read_table


def read_workbook(file: str, data: bytes, column: str | None, meter: Meter) -> Iterator[Listing]:
    import openpyxl  # slow to import, and seldom needed

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and such, unused here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            for sheet in sheets:
                name = file if len(sheets) == 1 else f"{file}/{sheet.title}"
                listing = Listing(name, meter, column, "xlsx sheet")
                read_table(listing, meter.paced(_rows(file, sheet, meter), sheet.max_row or 0))
                yield listing
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise InputError(f"{file}: the xlsx file is damaged.") from error


def _rows(file: str, sheet: Any, meter: Meter) -> Iterator[Row]:
    sheet.reset_dimensions()  # programs other than Excel often state them wrongly
    cells = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells += len(values) or 1
        meter.expect_entries(file, cells)
        yield number, ["" if value is None else _text(value) for value in values]


def _text(value: object) -> str:
    """A spreadsheet turns the word `true` into a truth value; this turns it back."""
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())
