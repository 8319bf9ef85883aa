"""Text with separators, cut into rows. Unlike in `csv`, a stray quote spoils one line only."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from wordtools.lexicon.reading.cues import is_comment
from wordtools.lexicon.reading.limits import Meter
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason
from wordtools.lexicon.reading.tables.headers import names_columns
from wordtools.lexicon.reading.tables.rows import Row

CELL_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
# These stand between a word and its meaning, and mean nothing after that.
PAIR_SEPARATORS = {
    ":": "colons",
    "=": "equals signs",
    " - ": "dashes",
    " – ": "dashes",
    "—": "dashes",
}
GAP = "  "
SEPARATORS = CELL_SEPARATORS | PAIR_SEPARATORS | {GAP: "spaces"}
MAX_LINES_IN_CELL = 30


def split(line: str, separator: str) -> list[str]:
    """The line's cells. One whose quote never closes keeps that quote."""
    if separator == GAP:
        return re.split(" {2,}", line.strip())
    if separator in PAIR_SEPARATORS:
        return [cell.strip() for cell in line.split(separator, 1)]
    if '"' not in line:
        return [cell.strip() for cell in line.split(separator)]
    cells = _cell_pattern(separator).findall(line + separator)
    return [(quoted.replace('""', '"') or bare).strip() for quoted, bare in cells]


def rows_of(
    listing: Listing, lines: Sequence[str], separator: str, first_line: int, meter: Meter
) -> Iterator[Row]:
    """Titles above `first_line`, comments and lines with an unbalanced quote are set aside."""
    taken = 0
    for number, line in meter.paced(enumerate(lines, 1), len(lines)):
        if number <= taken or not line.strip():
            continue
        if is_comment(line) and not names_columns(split(line, separator)):
            listing.set_aside(number, line.strip(), Reason.COMMENT)
        elif number < first_line:
            listing.set_aside(number, line.strip(), Reason.TITLE)
        elif not _is_open(line, separator):
            yield number, split(line, separator)
        elif rest := _rest_of_cell(line, lines[number : number + MAX_LINES_IN_CELL], separator):
            taken = number + len(rest)
            yield number, split(" ".join([line, *rest]), separator)
        elif line.count(separator) > MAX_LINES_IN_CELL:
            yield number, split(line, separator)  # a list on one line loses just that entry
        else:
            listing.set_aside(number, line.strip(), Reason.QUOTE)


@lru_cache(maxsize=len(CELL_SEPARATORS))
def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    return re.compile(rf' *+"((?:[^"]++|"")*+)" *+{mark}|([^{mark}]*+){mark}')


def _is_open(line: str, separator: str) -> bool:
    if line.count('"') % 2 == 0 or separator not in CELL_SEPARATORS:
        return False
    cells = _cell_pattern(separator).findall(line + separator)
    return any(bare.lstrip().startswith('"') for _, bare in cells)


def _rest_of_cell(line: str, following: Sequence[str], separator: str) -> Sequence[str]:
    """The further lines of a quoted cell with line breaks; none if the quote is just a stray."""
    mark = re.escape(separator)
    gap = " ?" if line.partition(separator)[2].startswith(" ") else ""
    starts_row = re.compile(rf'"?[^\s"{mark}]++"?{mark}{gap}(\S|$)')
    closes = re.compile(rf'(?:[^"]++|"")*+" *+({mark}|$)')
    opens_first_cell = line.lstrip().startswith('"') and line.count('"') == 1
    for place, later in enumerate(following):
        closing = closes.match(later)
        if opens_first_cell or (starts_row.match(later) and not _ends_cell(later, separator)):
            break
        if closing:
            return following[: place + 1]
        if later.count('"') % 2:
            break
    return ()


def _ends_cell(line: str, separator: str) -> bool:
    """As in `feline",120`: the only quote comes before the first separator."""
    return line.partition(separator)[0].count('"') == 1 and not line.startswith('"')
