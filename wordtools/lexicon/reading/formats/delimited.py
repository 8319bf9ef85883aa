"""Text with separators, cut into rows. Unlike in `csv`, a stray quote spoils one line only."""

import re
from collections import Counter
from collections.abc import Iterator

from wordtools.lexicon.reading.cues import Lines, is_comment, share
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason
from wordtools.lexicon.reading.tables.headers import names_columns
from wordtools.lexicon.reading.tables.numerals import is_number
from wordtools.lexicon.reading.tables.rows import Row, read_table
from wordtools.lexicon.spelling import is_word

CELL_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars"}
# These stand between a word and its meaning, and mean nothing after that.
PAIR_SEPARATORS = {":": "colons", "=": "equals"} | dict.fromkeys([" - ", " – ", "—"], "dashes")
GAP = "  "
SEPARATORS = CELL_SEPARATORS | PAIR_SEPARATORS | {GAP: "spaces"}
# A user may have chosen any run of these, such as `#`, `::` or `->`.
OWN_SEPARATOR = re.compile(r"-*[#@~^/\\<>=:%$→⇒¦§]+|--+")
MAX_LINES_IN_CELL = 30


def separators(head: Lines, body: Lines, has_headwords: bool) -> list[str]:
    """The marks that separate these lines' fields, those that follow a lone word first."""
    sure, possible = [], []
    own = Counter(mark for line in body for mark in OWN_SEPARATOR.findall(line)[:3])
    usual = [mark for mark, _ in own.most_common(3) if mark not in SEPARATORS]
    for mark in [*CELL_SEPARATORS, *usual, *PAIR_SEPARATORS, GAP]:
        lines = [line for line in body if mark in line.strip(" ")]
        rows = [cells for line in lines if len(cells := split(line, mark)) > 1]
        covered, is_cell = len(rows) / len(body), mark in CELL_SEPARATORS
        if is_cell and any(names_columns(split(line, mark)) for line in head):
            sure.append(mark)
        elif (covered >= 0.5 or mark == "\t") and len(rows) > (mark == GAP):
            firsts = [row[0] for row in rows]
            if share(is_word, firsts) + is_cell * share(is_number, firsts) >= 0.5:
                sure.append(mark)
            elif (is_cell and covered >= 0.5 and _is_tight(lines, rows, mark)) or (
                covered >= 0.9 and not has_headwords and _has_short_cells(rows)
            ):
                possible.append(mark)
    return sure + possible


def _is_tight(lines: Lines, rows: list[list[str]], mark: str) -> bool:
    """In a sentence a space follows every comma and semicolon."""
    tight = share(re.compile(rf"{re.escape(mark)}(?! |$|\d{{3}}\b)").search, lines)
    return tight > 0.9 and any(is_word(cell) for row in rows for cell in row)


def _has_short_cells(rows: list[list[str]]) -> bool:
    """`ice cream: a sweet` is a row, though it holds no single word."""
    many = len(rows) > 1
    return share(lambda row: any(map(is_word, row)) or (many and row[0].count(" ") < 2), rows) > 0.6


def read(separator: str, one_line: bool, first_line: int, listing: Listing, lines: Lines) -> None:
    kind = "one-line list" if one_line else "table"
    listing.shape = f"{kind} separated by {SEPARATORS.get(separator, separator)}"
    read_table(listing, rows_of(listing, lines, separator, first_line), separator=separator)


def split(line: str, separator: str) -> list[str]:
    """The line's cells. One whose quote never closes keeps that quote."""
    if separator == GAP:
        return re.split(" {2,}", line.strip())
    if separator in PAIR_SEPARATORS:
        return [cell.strip() for cell in line.split(separator, 1)]
    if '"' not in line or len(separator) > 1:
        return [cell.strip() for cell in line.split(separator)]
    cells = _quoted_and_bare(line, separator)
    return [(quoted.replace('""', '"') or bare).strip() for quoted, bare in cells]


def rows_of(listing: Listing, lines: Lines, separator: str, first_line: int) -> Iterator[Row]:
    """Titles above `first_line`, comments and lines with an unbalanced quote are set aside."""
    taken = 0
    for number, line in listing.meter.paced(enumerate(lines, 1), len(lines)):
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


def _quoted_and_bare(line: str, separator: str) -> list[tuple[str, str]]:
    """Each cell's text, on one side or the other."""
    mark = re.escape(separator)
    return re.findall(rf' *+"((?:[^"]++|"")*+)" *+{mark}|([^{mark}]*+){mark}', line + separator)


def _is_open(line: str, separator: str) -> bool:
    if line.count('"') % 2 == 0 or separator not in CELL_SEPARATORS:
        return False
    return any(bare.lstrip().startswith('"') for _, bare in _quoted_and_bare(line, separator))


def _rest_of_cell(line: str, following: Lines, separator: str) -> Lines:
    """The further lines of a quoted cell with line breaks; none if the quote is just a stray."""
    mark = re.escape(separator)
    gap = " ?" if line.partition(separator)[2].startswith(" ") else ""
    starts_row = re.compile(rf'"?[^\s"{mark}]++"?{mark}{gap}(\S|$)')
    closes = re.compile(rf'(?:[^"]++|"")*+" *+({mark}|$)')
    opens_first_cell = line.lstrip().startswith('"') and line.count('"') == 1
    for index, later in enumerate(following):
        closing = closes.match(later)
        if opens_first_cell or (starts_row.match(later) and not _ends_cell(later, separator)):
            break
        if closing:
            return following[: index + 1]
        if later.count('"') % 2:
            break
    return ()


def _ends_cell(line: str, separator: str) -> bool:
    """As in `feline",120`: the only quote comes before the first separator."""
    return line.partition(separator)[0].count('"') == 1 and not line.startswith('"')
