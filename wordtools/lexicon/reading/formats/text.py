"""Deciding the shape of a text file, once, from a sample of its lines."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import filterfalse, islice

from wordtools.lexicon.reading import cues
from wordtools.lexicon.reading.cues import TITLE_WORDS, Lines, is_comment, share, spread
from wordtools.lexicon.reading.formats import anki, delimited, hunspell, plain, spaced
from wordtools.lexicon.reading.formats.delimited import CELL_SEPARATORS
from wordtools.lexicon.reading.listing import Listing, NotAList
from wordtools.lexicon.reading.meanings import without_html
from wordtools.lexicon.reading.tables.headers import MAX_TITLE_ROWS

Read = Callable[[Listing, Lines], None]

SAMPLE_LINES = 500
SAMPLE_WIDTH = 1_000
BULLET = re.compile(r"\s*(?:\d+[.)]|[-*•])\s+(?=\S)")


def read_text(listing: Listing, text: str, english_level: cues.EnglishLevel) -> None:
    listing.meter.expect_entries(listing.file, text.count("\n"))
    lines = text.split("\n")
    # A line long enough to be a whole list is measured before it is cut up.
    longest = max(lines, key=len)
    listing.meter.expect_entries(listing.file, max(map(longest.count, [" ", *CELL_SEPARATORS])))
    if not (sample := _sample(lines)):
        raise NotAList(listing.file, "there are only comments in it")
    if anki.is_export(lines, sample):
        return anki.read(listing, lines)
    if hunspell.has_stems(listing.file, sample):
        return hunspell.read_stems(listing, lines)
    if share(BULLET.match, sample) > 0.5:
        lines = [line[found.end() :] if (found := BULLET.match(line)) else line for line in lines]
        sample = _sample(lines) or sample
    # The `=` of a tag and the `;` of an entity separate nothing.
    sample = [text if (text := without_html(line)).strip() else line for line in sample]
    if not (ways := list(_ways_to_read(sample, *_titles(lines, sample)))):
        return plain.read_plain(listing, lines, english_level)

    def words_on_trial(read: Read) -> int:
        read(trial := Listing(""), [line[:SAMPLE_WIDTH] for line in lines[:SAMPLE_LINES]])
        return cues.different_words(filterfalse(cues.DATE_WORD.fullmatch, trial.entries))

    return cues.contenders(ways, words_on_trial)[0](listing, lines)


def _ways_to_read(sample: Lines, titles: int, first_line: int) -> Iterator[Read]:
    """Each way of cutting the lines that would not cut entries up, the likeliest first."""
    body = sample[titles:]
    separators = delimited.separators(sample[: titles + 2], body, spaced.has_headwords(body))
    for separator in separators:
        titled = _are_sentences(sample[:titles], body, separator)
        yield partial(delimited.read, separator, len(body) == 1, first_line if titled else 1)
    fields = spaced.around_dates if share(cues.DATE.search, body) > 0.5 else spaced.around_numbers
    if share(lambda row: len(row) > 1 and cues.different_words(row), map(fields, body)) > 0.5:
        yield partial(spaced.read_fields, fields)
    if separators:
        return
    if spaced.has_rows_of_words(body, sample):
        yield partial(spaced.read_rows_of_words, len(body) == 1, first_line)
    elif spaced.has_definitions(body) or (len(body) == 1 and spaced.has_definitions(sample)):
        yield partial(spaced.read_definitions, sample)


def _sample(lines: Lines) -> list[str]:
    """The first lines that say anything, then some from all the way through."""
    indexes = (index for index, line in enumerate(lines) if _says_something(line))
    first = list(islice(indexes, SAMPLE_LINES))
    later = spread(range(first[-1] + 1, len(lines)), SAMPLE_LINES) if first else ()
    chosen = (lines[index] for index in [*first, *later])
    return [line.rstrip(" ")[:SAMPLE_WIDTH] for line in chosen if _says_something(line)]


def _says_something(line: str) -> bool:
    return bool(line[:SAMPLE_WIDTH].strip().strip(",;|")) and not is_comment(line)


def _titles(lines: Lines, sample: Lines) -> tuple[int, int]:
    """How many lines of the sample look like titles, and the number of the line after them."""
    first = ((n, line) for n, line in enumerate(lines, 1) if _says_something(line))
    numbers = [number for number, _ in islice(first, MAX_TITLE_ROWS)]
    titles = 0
    for index, line in enumerate(sample[: len(numbers) - 1]):
        words, below = line.split(), sample[index + 1].split()
        if len(below) >= max(3 * len(words), spaced.MANY_TO_A_LINE) and len(sample) == index + 2:
            titles = index + 1
        elif len(words) == 1 and not line.endswith(":"):
            break
        elif numbers[index + 1] > numbers[index] + 1 and not line.islower():
            titles = index + 1
            break
        elif index == titles and TITLE_WORDS.search(line):
            titles = index + 1
    return titles, numbers[titles] if numbers else 1


def _are_sentences(titles: Lines, body: Lines, separator: str) -> bool:
    """`Spelling, week 3` above `cat,a pet`: only the titles have a space after the separator."""

    def is_loose(line: str) -> bool:
        return line.partition(separator)[2].startswith(" ")

    return any(map(is_loose, titles)) and share(is_loose, body) == 0
