"""Deciding the shape of a text file, once, from a sample of its lines."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from wordtools.lexicon.reading.cues import TITLE_WORDS, IsEnglish, is_comment, share, spread
from wordtools.lexicon.reading.formats import delimited, plain, spaced
from wordtools.lexicon.reading.formats.delimited import CELL_SEPARATORS, GAP, SEPARATORS, split
from wordtools.lexicon.reading.limits import Meter
from wordtools.lexicon.reading.listing import Listing, NotAList
from wordtools.lexicon.reading.tables.headers import MAX_TITLE_ROWS, names_columns
from wordtools.lexicon.reading.tables.numerals import is_number
from wordtools.lexicon.reading.tables.rows import read_table
from wordtools.lexicon.spelling import is_word

SAMPLE_LINES = 500
SAMPLE_WIDTH = 1_000
BULLET = re.compile(r"\s*(?:\d+[.)]|[-*•])\s+(?=\S)")


class Fit(NamedTuple):
    """How well a separator explains a sample. Each number is a share of its lines."""

    separator: str
    covered: float
    leading: float
    """The first cell is a word or a number."""
    words: float
    """The best column has a word."""
    certain: bool


def read_text(
    file: str, text: str, column: str | None, meter: Meter, is_english: IsEnglish
) -> Listing:
    lines = _lines(file, text, meter)
    sample = _sample(lines)
    if not sample:
        raise NotAList(file, "there are only comments in it")
    if plain.is_hunspell(file, sample):
        return plain.read_hunspell(file, lines, meter)
    if share(BULLET.match, sample) > 0.5:
        lines = [line[found.end() :] if (found := BULLET.match(line)) else line for line in lines]
        sample = _sample(lines) or sample
    titles, first_line = _titles(lines, sample)
    body = sample[titles:]
    fit = max((_fit(sample, body, mark) for mark in SEPARATORS), key=_merit)

    def as_table() -> Listing:
        kind = "one-line list" if len(body) == 1 else "table"
        listing = Listing(file, f"{kind} separated by {SEPARATORS[fit.separator]}")
        titled = _are_sentences(sample[:titles], body, fit.separator)
        rows = delimited.rows_of(listing, lines, fit.separator, first_line if titled else 1, meter)
        return read_table(listing, rows, column, meter, separator=fit.separator)

    if fit.certain:
        return as_table()
    if spaced.has_counts(body):
        return spaced.read_counts(file, lines, column, meter)
    if spaced.has_capital_headwords(body):
        return spaced.read_definitions(file, lines, sample, meter)
    if len(body) == 1 and len(body[0].split()) > 1 and not _are_two_definitions(sample):
        return spaced.read_rows_of_words(file, lines, "one-line list", first_line, meter)
    if fit.covered >= 0.9 and (fit.words > 0.6 or _has_short_heads(body, fit.separator)):
        return as_table()
    if spaced.has_rows_of_words(body):
        return spaced.read_rows_of_words(file, lines, "rows of words", first_line, meter)
    if spaced.has_definitions(body if len(body) > 1 else sample):
        return spaced.read_definitions(file, lines, sample, meter)
    return plain.read_plain(file, lines, is_english)


def _lines(file: str, text: str, meter: Meter) -> list[str]:
    meter.expect_entries(file, text.count("\n"))
    lines = text.split("\n")
    # A line long enough to be a whole list is measured before it is cut up.
    longest = max(lines, key=len)
    meter.expect_entries(file, max(map(longest.count, [" ", *CELL_SEPARATORS])))
    return lines


def _sample(lines: Sequence[str]) -> list[str]:
    """The first lines that say anything, then some from all the way through."""
    places = (place for place, line in enumerate(lines) if _says_something(line))
    first = list(islice(places, SAMPLE_LINES))
    later = spread(range(first[-1] + 1, len(lines)), SAMPLE_LINES) if first else ()
    chosen = (lines[place] for place in [*first, *later])
    return [line.rstrip(" ")[:SAMPLE_WIDTH] for line in chosen if _says_something(line)]


def _says_something(line: str) -> bool:
    return bool(line[:SAMPLE_WIDTH].strip().strip(",;|")) and not is_comment(line)


def _titles(lines: Sequence[str], sample: Sequence[str]) -> tuple[int, int]:
    """How many lines of the sample look like titles, and the number of the line after them."""
    first = ((n, line) for n, line in enumerate(lines, 1) if _says_something(line))
    numbers = [number for number, _ in islice(first, MAX_TITLE_ROWS)]
    titles = 0
    for place, line in enumerate(sample[: len(numbers) - 1]):
        words, below = line.split(), sample[place + 1].split()
        if len(below) >= max(3 * len(words), spaced.MANY_TO_A_LINE) and len(sample) == place + 2:
            titles = place + 1
        elif len(words) == 1 and not line.endswith(":"):
            break
        elif numbers[place + 1] > numbers[place] + 1 and not line.islower():
            titles = place + 1
            break
        elif place == titles and TITLE_WORDS.search(line):
            titles = place + 1
    return titles, numbers[titles] if numbers else 1


def _fit(sample: Sequence[str], body: Sequence[str], separator: str) -> Fit:
    lines = [line for line in body if separator in line.strip(" ")]
    rows = [cells for line in lines if len(cells := split(line, separator)) > 1]
    words = Counter(place for row in rows for place, cell in enumerate(row) if is_word(cell))
    leading = sum(is_word(row[0]) or is_number(row[0]) for row in rows)
    covered = len(rows) / len(body)
    if separator not in CELL_SEPARATORS:
        certain = (
            covered > 0.5 and words[0] * 2 >= len(rows) and (separator != GAP or len(rows) > 1)
        )
    elif len(body) == 1:
        certain = bool(rows and words) and len(rows[0]) * 4 >= len(body[0].split())
        certain = (certain or leading > 0) and not spaced.has_capital_headwords(body)
    else:
        # In a sentence a space follows every comma and semicolon.
        tight = share(re.compile(rf"{re.escape(separator)}(?! |\d{{3}}\b)").search, lines)
        plainly_cells = leading * 2 >= len(rows) or (tight > 0.9 and bool(words))
        certain = plainly_cells and (covered >= 0.5 or (separator == "\t" and words[0] > 0))
    headed = separator in CELL_SEPARATORS and any(
        names_columns(split(line, separator)) for line in sample[: len(sample) - len(body) + 2]
    )
    best = max(words.values(), default=0)
    return Fit(separator, covered, leading / len(body), best / len(body), certain or headed)


def _merit(fit: Fit) -> tuple[bool, float, float]:
    return fit.certain, fit.leading + fit.words, fit.covered


def _are_sentences(titles: Sequence[str], body: Sequence[str], separator: str) -> bool:
    """`Spelling, week 3` above `cat,a pet`: only the titles have a space after the separator."""

    def is_loose(line: str) -> bool:
        return line.partition(separator)[2].startswith(" ")

    return any(map(is_loose, titles)) and share(is_loose, body) == 0


def _are_two_definitions(sample: Sequence[str]) -> bool:
    return spaced.has_definitions(sample) and share(is_word, sample[-1].split()) < 0.8


def _has_short_heads(lines: Sequence[str], separator: str) -> bool:
    return share(lambda line: len(split(line, separator)[0].split()) <= 2, lines) >= 0.9
