"""Counts and scores as people write them: 1234, 1,234, 1.234,5 or 2e-06."""

import re
from collections.abc import Callable, Iterable
from math import isfinite, nan

PADDING = "'’ \u00a0\u202f"
NUMBER = re.compile(rf"[-+−]?(\d++([.,{PADDING}]\d++)*+\.?|[.,]\d++)([eE][-+]?\d++)? ?%?")
GROUPED = {
    ",": re.compile(r"[-+−]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?"),
    ".": re.compile(r"[-+−]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?"),
}
AS_PYTHON = str.maketrans(",−", ".-", PADDING + "%")


def is_number(text: str) -> bool:
    return NUMBER.fullmatch(text) is not None


def number_reader(sample: Iterable[str]) -> Callable[[str], float]:
    """Reads a column's cells; NaN for what is no number.

    A comma or point groups thousands unless the sample shows it to be the decimal mark.
    """
    numbers = list(filter(is_number, sample))
    grouping = [
        (mark, pattern)
        for mark, pattern in GROUPED.items()
        if all(pattern.fullmatch(number) for number in numbers if mark in number)
    ]

    def read(cell: str) -> float:
        if not cell.isdigit():
            for mark, pattern in grouping:
                if pattern.fullmatch(cell):
                    cell = cell.replace(mark, "")
                    break
            cell = cell.translate(AS_PYTHON)
        try:
            value = float(cell)
        except ValueError:
            return nan
        return value if isfinite(value) else nan

    return read
