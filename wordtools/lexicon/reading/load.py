"""Loading a list from end to end: unpack, read each file by its shape, sift, rank and report."""

import re
from collections.abc import Iterable, Iterator, Sequence
from math import isnan
from pathlib import Path

from wordtools.errors import InputError
from wordtools.lexicon.lexicon import Lexicon
from wordtools.lexicon.reading.cues import share, spread
from wordtools.lexicon.reading.decoding import decode
from wordtools.lexicon.reading.json_lists import read_json
from wordtools.lexicon.reading.languages import AUTOMATIC, LANGUAGES, guess_language, language_code
from wordtools.lexicon.reading.limits import DISK_LIMITS, PAGE_LIMITS, Meter
from wordtools.lexicon.reading.listing import Listing, NotAList
from wordtools.lexicon.reading.ranking import traits_of
from wordtools.lexicon.reading.report import FileReport, Reason, Report, Skipped
from wordtools.lexicon.reading.sifting import CAPITAL_NOUNS, Sieve, fault_of
from wordtools.lexicon.reading.text import read_text
from wordtools.lexicon.reading.unpacking import Source, from_disk, unpack
from wordtools.lexicon.reading.workbooks import read_workbook
from wordtools.lexicon.spelling import fold, is_word
from wordtools.messages import counted
from wordtools.progress import Progress, unwatched

Column = str | int | None

# What comes with a downloaded list and is no part of it.
PAPERWORK = re.compile(
    r"(?i)(^|/)(readme|licen[cs]e|copying|copyright|changelog|authors)([-_.][^/]*)?$"
    r"|\.(aff|md|py|js|sh|ya?ml|toml)$"
)
DEFINITION_ADVICE = ". If that is a word and its meaning, put a tab or a comma between them"
LANGUAGE_SAMPLE = 5_000
ENOUGH_TO_ADVISE = 100
# The shares of a load's progress at which reading ends, and then sifting.
READ, SIFTED = 0.4, 0.7


def read_paths(paths: Sequence[Path], language: str, column: Column) -> Lexicon:
    meter = Meter(DISK_LIMITS)
    language = language_code(language)
    sources = [source for path in paths for source in from_disk(path, meter)]
    return _read(sources, [path.resolve().name for path in paths], language, column, meter)


def read_uploads(
    files: list[tuple[str, bytes]],
    language: str = AUTOMATIC,
    column: Column = None,
    progress: Progress = unwatched,
) -> Lexicon:
    """Named files from the page, held to the page's limits. A `/` shows a dropped folder."""
    meter = Meter(PAGE_LIMITS, progress)
    language = language_code(language)
    names = list(dict.fromkeys(name.partition("/")[0] for name, _ in files))
    meter.spend_files(_name(names), len(files))
    meter.begin("Unpacking", 0, 0)
    given = [Source(name, data, bundled="/" in name) for name, data in files]
    sources = [source for file in given for source in unpack(file, meter)]
    return _read(sources, names, language, column, meter)


def read_words(words: Iterable[object], language: str) -> Lexicon:
    """An item's place, from 1, serves as its line."""
    listing = Listing("Your words", "Python collection")
    items = list(words)
    entries = [item.strip() if isinstance(item, str) else "" for item in items]
    listing.add_bare(range(1, len(items) + 1), entries)
    for place, item in enumerate(items, 1):
        if not isinstance(item, str):
            listing.set_aside(place, repr(item), Reason.NOT_TEXT)
    return _lexicon([listing], [], listing.file, language_code(language), Meter())


def _read(
    sources: list[Source], names: list[str], language: str, column: Column, meter: Meter
) -> Lexicon:
    if not names:
        raise InputError("No file was given.")
    asked = None if column is None else str(column).strip()
    listings: list[Listing] = []
    passed_over: list[NotAList] = []
    alone = len(sources) == 1
    for source in _staged(sources, meter):
        try:
            if PAPERWORK.search(source.name) and not alone:
                passed_over.append(NotAList(source.name, "this is not a word list"))
            else:
                listings += _listings(source, language, asked, meter)
        except NotAList as error:
            if not source.bundled:
                raise InputError(str(error)) from None
            passed_over.append(error)
    if not listings:
        causes = " ".join(map(str, passed_over[:3]))
        raise InputError(f"{_name(names)}: no word list found. {causes}".strip())
    _check_column(listings, asked)
    if language == "en" and (advice := _language_advice(listings)):
        listings[0].notes.append(advice)
    lexicon = _lexicon(listings, passed_over, _name(names), language, meter)
    if not lexicon:
        raise InputError(f"{lexicon.name}: no words found, only names with capitals.")
    return lexicon


def _staged(sources: list[Source], meter: Meter) -> Iterator[Source]:
    """Each source in turn, dropped from the list so that its bytes are freed."""
    total, done = sum(len(source.data) for source in sources) or 1, 0
    while sources:
        source = sources.pop(0)
        start, done = done, done + len(source.data)
        meter.begin(f"Reading {source.name}", READ * start / total, READ * done / total)
        yield source


def _listings(source: Source, language: str, column: str | None, meter: Meter) -> list[Listing]:
    name = source.name
    if source.is_workbook:
        found = read_workbook(name, source.data, column, meter)
    else:
        text, encoding = decode(name, source.data, language)
        found = [read_json(name, text, column, meter) or read_text(name, text, column, meter)]
        found[0].encoding = encoding
    meter.spend_entries(name, sum(len(listing.entries) + len(listing.asides) for listing in found))
    if not any(is_word(fold(entry, language)) for one in found for entry in one.entries):
        raise NotAList(name, _why_wordless(found))
    return [listing for listing in found if listing.entries or listing.asides]


def _why_wordless(listings: list[Listing]) -> str:
    for listing in listings:
        entries = zip(listing.lines, listing.entries, strict=True)
        if first := next((entry for entry in entries if entry[1]), None):
            line, entry = first
            reason = fault_of(entry)
            advice = DEFINITION_ADVICE if reason is Reason.SPACE else ""
            return f"no words found. Line {line}, “{entry[:40]}”, {reason.value}{advice}"
        if listing.asides:
            line, text, reason = listing.asides[-1]
            return f"no words found. Line {line}, “{text[:40]}”, {reason.value}"
    return "no words found: the list is empty"


def _check_column(listings: list[Listing], asked: str | None) -> None:
    """Files without that column are read as usual, but some file must have it."""
    tables = [(listing.file, listing.columns) for listing in listings if listing.columns]
    if asked is None or any(columns.as_asked for _, columns in tables):
        return
    if tables:
        file, columns = tables[0]
        choices = ", ".join(columns.choices)
        raise InputError(f"{file}: there is no column “{asked}”. Choose from: {choices}.")
    if asked != "1":
        raise InputError(f"{listings[0].file}: there is no column “{asked}”: it is not a table.")


def _lexicon(
    listings: list[Listing], passed_over: list[NotAList], name: str, language: str, meter: Meter
) -> Lexicon:
    if language == AUTOMATIC:
        meter.begin("Finding the language", READ, READ)
        language = guess_language(_sample(listings))
    files = tuple(FileReport(one.file, _shape(one), one.encoding, one.columns) for one in listings)
    notes = [note for listing in listings for note in listing.notes]
    if language in CAPITAL_NOUNS and any(listing.capitals_mark_names for listing in listings):
        notes.append("Nouns have capitals in this language, so names were kept with them.")
    sieve = _sifted(listings, language, meter)
    sieve.skips += [(error.file, 0, str(error), Reason.FILE) for error in passed_over]
    meter.begin("Ranking the words", SIFTED, 1)
    words = sieve.distinct_words()
    skipped, repeats = Skipped(sieve.skips), len(sieve.words) - len(words)
    report = Report(len(words), files, skipped, repeats, tuple(dict.fromkeys(notes)))
    meter.reach(0.2)
    counts = sieve.counts_of(words)
    traits = traits_of(words, language, counts)
    meter.reach(0.5)
    return Lexicon(
        words,
        traits,
        language=language,
        name=name,
        meanings=sieve.meanings,
        counts=counts,
        report=report,
    )


def _sifted(listings: list[Listing], language: str, meter: Meter) -> Sieve:
    sieve = Sieve(language)
    step = (SIFTED - READ) / len(listings)
    for place, listing in enumerate(listings):
        meter.begin("Checking the words", READ + step * place, READ + step * (place + 1))
        sieve.add(listing, meter)
        listing.entries.clear()
    return sieve


def _sample(listings: list[Listing]) -> list[str]:
    each = LANGUAGE_SAMPLE // len(listings) + 1
    return [word for one in listings for word in spread(one.entries, each) if is_word(word)]


def _language_advice(listings: list[Listing]) -> str | None:
    """English is the default, so a list full of accents may have been read as it by oversight."""
    sample = _sample(listings)
    if len(sample) < ENOUGH_TO_ADVISE or share(str.isascii, sample) > 0.95:
        return None
    if (code := guess_language(sample)) == "en":
        return None
    return f"Read as English, but the words look {LANGUAGES[code]}: choose that language ({code})."


def _shape(listing: Listing) -> str:
    has_counts = not all(map(isnan, listing.counts))
    extras = ["meanings"] * any(listing.meanings) + ["counts"] * has_counts
    return f"{listing.shape}, with {' and '.join(extras)}" if extras else listing.shape


def _name(names: Sequence[str]) -> str:
    if len(names) <= 2:
        return " and ".join(names)
    return f"{names[0]} and {counted(len(names) - 1, 'more file')}"
