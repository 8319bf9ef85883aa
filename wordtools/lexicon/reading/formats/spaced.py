"""Lists with only spaces between things: counts, dates, definitions, or many words on a line."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from statistics import fmean

from wordtools.lexicon.reading import cues
from wordtools.lexicon.reading.cues import GLUE, Lines, is_comment, reads_as_prose, share
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason
from wordtools.lexicon.reading.tables.headers import MAX_TITLE_ROWS, names_columns
from wordtools.lexicon.reading.tables.numerals import is_number
from wordtools.lexicon.reading.tables.rows import read_table
from wordtools.lexicon.spelling import is_word

# `ICE CREAM a frozen sweet`, but neither `CAT A pet` nor `AAHED AAH, to exclaim`.
LONGER_HEADWORD = re.compile(r"(?:[A-ZÀ-Þ]{2,}+ ){1,3}(?=[a-z])")
# `Abb wool (n.) …`, where a label in brackets follows every headword.
BEFORE_LABEL = re.compile(r"(?:[^\s(]++ ){1,3}(?=\()")
MANY_TO_A_LINE = 8


def read_fields(fields: Callable[[str], list[str]], listing: Listing, lines: Lines) -> None:
    def cells(number: int, line: str) -> list[str]:
        is_header = number <= MAX_TITLE_ROWS and names_columns(line.split())
        return line.split() if is_header else fields(line)

    listing.shape = "list with spaces between columns"
    read_table(listing, ((number, cells(number, line)) for number, line in _filled(listing, lines)))


def around_numbers(line: str) -> list[str]:
    """The numbers at either end of a line, and all that is between them as one cell."""
    parts = line.split()
    indexes = [index for index, part in enumerate(parts) if not is_number(part)]
    start, end = (indexes[0], indexes[-1] + 1) if indexes else (0, 1)
    return [*parts[:start], " ".join(parts[start:end]), *parts[end:]]


def around_dates(line: str) -> list[str]:
    """Each part of a date is a cell, and so is the text between them: `Jan 30 - PLANK`."""

    def divides(part: str) -> bool:
        return bool(cues.DATE_WORD.fullmatch(part) or re.search(r"\d|^$", part))

    parts = [part.strip("()[],.:;#|–—-") for part in line.split()]
    runs = (run if is_date else [" ".join(run)] for is_date, run in groupby(parts, divides))
    return [cell for run in runs for cell in run if cell]


def has_headwords(sample: Lines) -> bool:
    """Capitals or an article show where each definition starts: `CAT pet`, `cat a pet`."""
    pairs = list(map(_head_and_rest, sample))
    marked = [head.isupper() and rest != rest.upper() for head, rest in pairs]
    if len(pairs) == 1:
        return marked[0] and reads_as_prose(pairs[0][1])
    articles = [rest.lower().startswith(("a ", "an ", "to ", "(")) for _, rest in pairs]
    return share(bool, marked[1:]) >= 0.4 or share(bool, articles) > 0.5


def has_definitions(sample: Lines) -> bool:
    """`cat small furry pet`, as against a list of phrases, or running text."""
    heads, rests = zip(*map(_head_and_rest, sample), strict=True)
    small_words = [head.lower() for head in heads if head.lower() in GLUE]
    is_running_text = len(small_words) - len(set(small_words)) > len(sample) / 10
    are_long = share(bool, rests) >= 0.7 and fmean(len(rest.split()) for rest in rests) >= 2.5
    return has_headwords(sample) or (len(sample) > 1 and are_long and not is_running_text)


def read_definitions(sample: Lines, listing: Listing, lines: Lines) -> None:
    listing.shape = "list"
    heads, rests = zip(*map(_head_and_rest, sample), strict=True)
    in_capitals = share(str.isupper, heads[1:] or heads) >= 0.8
    at_once = share(lambda rest: rest.startswith("("), rests)
    labelled = at_once > 0.5 and at_once + share(BEFORE_LABEL.match, rests) > 0.95
    if not (in_capitals or share(reads_as_prose, sample) > 0.3):
        listing.notes.append(f"{listing.file}: each line was taken for a word and its meaning.")
    indents_run_on = share(lambda line: line[0].isspace(), sample) < 0.5
    for number, line in _filled(listing, lines):
        head, rest = _head_and_rest(line)
        if not listing.entries and _is_title(line, lines[number : number + 1], heads[1:]):
            listing.set_aside(number, line.strip(), Reason.TITLE)
        elif listing.entries and indents_run_on and line[0].isspace() and not head.isupper():
            listing.meanings[-1] += line
        elif in_capitals and not head.isupper() and rest:
            listing.set_aside(number, line.strip(), Reason.NO_WORD)
        elif more := (labelled and BEFORE_LABEL.match(rest)) or (
            in_capitals and LONGER_HEADWORD.match(rest)
        ):
            listing.add(number, f"{head} {more[0].strip()}")
        else:
            listing.add(number, head, cues.unquoted(rest))


def has_rows_of_words(body: Lines, with_titles: Lines) -> bool:
    """Lines of several words, which are neither phrases nor definitions."""
    words = " ".join(body).split()
    per_line, are_words = len(words) / len(body), share(is_word, words)
    if has_headwords(body):
        return False
    if len(body) == 1:
        return per_line > 1 and not (are_words < 0.8 and has_definitions(with_titles))
    if per_line < 3 or are_words < 0.9 or share(reads_as_prose, body) > 0.3:
        return False
    alike = len(set(map(len, words))) == 1
    return per_line >= MANY_TO_A_LINE or alike or cues.is_alphabetical(words)


def read_rows_of_words(one_line: bool, first_line: int, listing: Listing, lines: Lines) -> None:
    listing.shape = "one-line list" if one_line else "rows of words"
    for number, line in _filled(listing, lines):
        if number < first_line:
            listing.set_aside(number, line.strip(), Reason.TITLE)
        else:
            listing.add_row(number, list(map(cues.unquoted, line.split())))


def _filled(listing: Listing, lines: Lines) -> Iterator[tuple[int, str]]:
    for number, line in listing.meter.paced(enumerate(lines, 1), len(lines)):
        if is_comment(line):
            listing.set_aside(number, line.strip(), Reason.COMMENT)
        elif line and not line.isspace():
            yield number, line


def _head_and_rest(line: str) -> tuple[str, str]:
    head, *rest = cues.unquoted(line.strip()).split(None, 1) or [""]
    return head, "".join(rest).strip()


def _is_title(line: str, following: Lines, heads: Lines) -> bool:
    head, rest = _head_and_rest(line)
    set_apart = not "".join(following).strip()
    return (
        (names_columns(line.split()) and len(line.split()) <= 3)
        or (cues.differs_in_case(head, heads) and bool(rest or set_apart))
        or (set_apart and bool(heads) and cues.TITLE_WORDS.search(line) is not None)
    )
