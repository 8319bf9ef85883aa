"""Lists with only spaces between things: counts, definitions, or many words on a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import repeat
from statistics import fmean

from wordtools.lexicon.reading import cues
from wordtools.lexicon.reading.cues import GLUE, TITLE_WORDS, is_comment, reads_as_prose, share
from wordtools.lexicon.reading.limits import Meter
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason
from wordtools.lexicon.reading.tables.headers import MAX_TITLE_ROWS, names_columns
from wordtools.lexicon.reading.tables.numerals import is_number
from wordtools.lexicon.reading.tables.rows import Row, read_table
from wordtools.lexicon.spelling import is_word

# `ICE CREAM a frozen sweet`, but neither `CAT A pet` nor `AAHED AAH, to exclaim`.
LONGER_HEADWORD = re.compile(r"(?:[A-ZÀ-Þ]{2,}+ ){1,3}(?=[a-z])")
# `Abb wool (n.) …`, where a label in brackets follows every headword.
BEFORE_LABEL = re.compile(r"(?:[^\s(]++ ){1,3}(?=\()")
MANY_TO_A_LINE = 8


def has_counts(sample: Sequence[str]) -> bool:
    rows = [_around_numbers(line) for line in sample if not names_columns(line.split())]
    return share(lambda cells: len(cells) > 1 and any(map(is_word, cells)), rows) > 0.5


def read_counts(file: str, lines: Sequence[str], column: str | None, meter: Meter) -> Listing:
    listing = Listing(file, "list with spaces between columns")

    def rows() -> Iterator[Row]:
        for number, line in _filled(listing, lines, meter):
            words = line.split()
            is_header = number <= MAX_TITLE_ROWS and names_columns(words)
            yield number, words if is_header else _around_numbers(line)

    return read_table(listing, rows(), column, meter)


def has_capital_headwords(sample: Sequence[str]) -> bool:
    """`CAT a small pet`: the letter case shows where the definition starts."""

    def is_defined(line: str) -> bool:
        head, rest = _head_and_rest(line)
        return head.isupper() and rest != rest.upper()

    if len(sample) == 1:
        return is_defined(sample[0]) and reads_as_prose(_head_and_rest(sample[0])[1])
    return share(is_defined, sample) > 0.5 or share(is_defined, sample[1:]) >= 0.4


def has_definitions(sample: Sequence[str]) -> bool:
    """`cat a small pet`, as against a list of phrases, or running text."""
    heads, rests = zip(*map(_head_and_rest, sample), strict=True)
    if share(bool, rests) < 0.7 or len(sample) < 2:
        return False
    if share(lambda rest: rest.lower().startswith(("a ", "an ", "to ", "(")), rests) >= 0.5:
        return True
    small_words = [head.lower() for head in heads if head.lower() in GLUE]
    is_running_text = len(small_words) - len(set(small_words)) > len(sample) / 10
    return not is_running_text and fmean(len(rest.split()) for rest in rests) >= 2.5


def read_definitions(
    file: str, lines: Sequence[str], sample: Sequence[str], meter: Meter
) -> Listing:
    listing = Listing(file, "list")
    heads = [_head_and_rest(line)[0] for line in sample]
    in_capitals = share(str.isupper, heads[1:] or heads) >= 0.8
    rests = [_head_and_rest(line)[1] for line in sample]
    at_once = share(lambda rest: rest.startswith("("), rests)
    labelled = at_once > 0.5 and at_once + share(BEFORE_LABEL.match, rests) > 0.95
    if not (in_capitals or share(reads_as_prose, sample) > 0.3):
        listing.notes.append(f"{file}: each line was taken for a word and its definition.")
    indents_run_on = share(lambda line: line[0].isspace(), sample) < 0.5
    for number, line in _filled(listing, lines, meter):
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
    return listing


def has_rows_of_words(sample: Sequence[str]) -> bool:
    """Several lines of several words, which are neither phrases nor definitions."""
    words = " ".join(sample).split()
    per_line = len(words) / len(sample)
    if per_line < 3 or share(is_word, words) < 0.9 or share(reads_as_prose, sample) > 0.3:
        return False
    alike = len(set(map(len, words))) == 1
    return per_line >= MANY_TO_A_LINE or alike or cues.is_alphabetical(words)


def read_rows_of_words(
    file: str, lines: Sequence[str], shape: str, first_line: int, meter: Meter
) -> Listing:
    listing = Listing(file, shape)
    for number, line in _filled(listing, lines, meter):
        if number < first_line:
            listing.set_aside(number, line.strip(), Reason.TITLE)
        else:
            entries = list(map(cues.unquoted, line.split()))
            meter.expect_entries(file, len(listing.entries) + len(entries))
            listing.add_bare(repeat(number, len(entries)), entries)
    return listing


def _filled(listing: Listing, lines: Sequence[str], meter: Meter) -> Iterator[tuple[int, str]]:
    for number, line in meter.paced(enumerate(lines, 1), len(lines)):
        if is_comment(line):
            listing.set_aside(number, line.strip(), Reason.COMMENT)
        elif line and not line.isspace():
            yield number, line


def _head_and_rest(line: str) -> tuple[str, str]:
    head, *rest = cues.unquoted(line.strip()).split(None, 1) or [""]
    return head, "".join(rest).strip()


def _around_numbers(line: str) -> list[str]:
    """The numbers at either end of a line, and all that is between them as one cell."""
    parts = line.split()
    places = [place for place, part in enumerate(parts) if not is_number(part)]
    if not places:
        return parts
    start, end = places[0], places[-1] + 1
    return [*parts[:start], " ".join(parts[start:end]), *parts[end:]]


def _is_title(line: str, following: Sequence[str], heads: Sequence[str]) -> bool:
    head, rest = _head_and_rest(line)
    set_apart = not "".join(following).strip()
    return (
        (names_columns(line.split()) and len(line.split()) <= 3)
        or (cues.differs_in_case(head, heads) and bool(rest or set_apart))
        or (set_apart and bool(heads) and TITLE_WORDS.search(line) is not None)
    )
