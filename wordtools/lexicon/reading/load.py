"""The whole reading: unpack the files, read each by its format, keep the words, and report."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import isnan
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.errors import InputError
from wordtools.lexicon.reading.cues import EnglishLevel, share, spread, unmarked
from wordtools.lexicon.reading.files import Source, from_disk, text_of, unpack
from wordtools.lexicon.reading.formats import hunspell
from wordtools.lexicon.reading.formats.json_lists import read_json
from wordtools.lexicon.reading.formats.text import read_text
from wordtools.lexicon.reading.formats.workbooks import read_workbook
from wordtools.lexicon.reading.languages import AUTOMATIC, LANGUAGES, guess_language, language_code
from wordtools.lexicon.reading.limits import DISK_LIMITS, PAGE_LIMITS, Meter
from wordtools.lexicon.reading.listing import Listing, NotAList
from wordtools.lexicon.reading.report import FileReport, Reason, Report, Skipped
from wordtools.lexicon.reading.sifting import CAPITAL_NOUNS, Sieve, fault_of
from wordtools.lexicon.spelling import AS_WRITTEN, ONCE_UNFOLDED, fold, is_word
from wordtools.messages import counted
from wordtools.progress import Progress, unwatched

Column = str | int | None

# What comes with a downloaded list and is no part of it.
PAPERWORK = re.compile(
    r"(?i)(^|/)(readme|licen[cs]e|copying|copyright|changelog|authors)([-_.][^/]*)?$"
    r"|\.(aff|md|py|sh|ya?ml|toml)$"
)
# What a failed download saves in place of the list.
ERROR_MESSAGE = re.compile(
    r"""(?i)\A\W*(error\W+)?[45]\d\d:? [a-z]+( [a-z]|\s*\Z)|"(error|message)" ?:"""
    r"|\b(not found|access denied|server error|bad gateway|too many requests|rate limit)"
)
FURNITURE = {Reason.TITLE, Reason.HEADER, Reason.TOTAL, Reason.COMMENT, Reason.NAME, Reason.FILE}
DEFINITION_ADVICE = ". If that is a word and its meaning, put a tab or a comma between them"
LANGUAGE_SAMPLE = 5_000
ENOUGH_TO_ADVISE = 100
# The shares of the progress bar at which reading ends, and then sifting.
READ, SIFTED = 0.4, 0.9


class Reading(NamedTuple):
    """What a user's files hold. `words` are distinct, folded and in alphabetical order."""

    name: str
    language: str
    words: list[str]
    meanings: dict[str, str]
    counts: NDArray[np.float64] | None
    report: Report


class Reader:
    """Reads one list. `column` is the user's choice of where a table's words are."""

    def __init__(self, language: str, english_level: EnglishLevel, column: Column = None) -> None:
        self.language = language_code(language)
        self.as_written = language.endswith(AS_WRITTEN)
        self.english_level = english_level
        self.column = None if column is None else str(column).strip()
        self.meter = Meter(DISK_LIMITS)

    def paths(self, paths: Sequence[Path]) -> Reading:
        rules = (path.with_suffix(".aff") for path in paths if path.suffix == ".dic")
        beside = [path for path in rules if path.is_file() and path not in paths]
        sources = [source for path in [*paths, *beside] for source in from_disk(path, self.meter)]
        return self._read(sources, [path.resolve().name for path in paths])

    def uploads(self, files: list[tuple[str, bytes]], progress: Progress = unwatched) -> Reading:
        """Named files, held to the page's limits. A `/` in a name shows a dropped folder."""
        self.meter = Meter(PAGE_LIMITS, progress)
        names = [name for name, _ in files]
        self.meter.spend_files(list_name(names), len(files))
        self.meter.begin("Unpacking", 0, 0)
        given = [Source(name, data, bundled="/" in name) for name, data in files]
        return self._read([source for file in given for source in unpack(file, self.meter)], names)

    def collection(self, words: Iterable[object]) -> Reading:
        """Items are numbered from 1, as lines are."""
        listing = Listing("Your words", shape="Python collection")
        for line, item in enumerate(words, 1):
            if isinstance(item, str):
                listing.add_bare([line], [item.strip()])
            else:
                listing.set_aside(line, repr(item), Reason.NOT_TEXT)
        return self._sift([listing], [], listing.file)

    def _read(self, sources: list[Source], names: list[str]) -> Reading:
        if not names:
            raise InputError("No file was given.")
        listings: list[Listing] = []
        passed_over: list[NotAList] = []
        rules = {} if self.as_written else hunspell.paired(sources)
        sources[:] = [source for source in sources if source not in rules.values()]
        alone = len(sources) == 1
        for source in _staged(sources, self.meter):
            try:
                is_script = source.bundled and source.name.endswith(".js")
                if (is_script or PAPERWORK.search(source.name)) and not alone:
                    passed_over.append(NotAList(source.name, "this is not a word list"))
                elif hunspell.kind_of(source.name) == "aff":
                    raise NotAList(
                        source.name, "this has only rules. Add the .dic that came with it"
                    )
                else:
                    listings += self._listings(source, rules.get(source.name))
            except NotAList as error:
                if not source.bundled:
                    raise InputError(str(error)) from None
                passed_over.append(error)
        if not listings:
            causes = " ".join(map(str, passed_over[:3]))
            raise InputError(f"{list_name(names)}: no word list found. {causes}".strip())
        _check_column(listings, self.column)
        if self.language == "en":
            listings[0].notes += _language_advice(_sample(listings), self.english_level)
        reading = self._sift(listings, passed_over, list_name(names))
        if not reading.words:
            raise InputError(f"{reading.name}: no words found, only names with capitals.")
        return reading

    def _listings(self, source: Source, aff: Source | None) -> list[Listing]:
        name, column, meter = source.name, self.column, self.meter
        if source.is_workbook:
            found = list(read_workbook(name, source.data, column, meter))
        elif aff:
            hunspell.read_forms(listing := Listing(name, meter), aff, source)
            found = [listing]
        else:
            found = [listing := Listing(name, meter, column)]
            text, listing.encoding = text_of(name, source.data, self.language)
            if len(text) < 500 and ERROR_MESSAGE.search(text):
                listing.suspicion = f"{name} looks like an error message, saved in place of a list."
            if not read_json(listing, text):
                read_text(listing, text, self.english_level)
        meter.spend_entries(name, sum(len(one.entries) + len(one.asides) for one in found))
        if not any(is_word(unmarked(fold(e, self.language))) for it in found for e in it.entries):
            raise NotAList(name, _why_wordless(found))
        return [listing for listing in found if listing.entries or listing.asides]

    def _sift(self, listings: list[Listing], passed_over: list[NotAList], name: str) -> Reading:
        language = self.language
        if language == AUTOMATIC:
            self.meter.begin("Finding the language", READ, READ)
            language = guess_language(_sample(listings), self.english_level)
        files = tuple(FileReport(it.file, _shape(it), it.columns) for it in listings)
        notes = [note for listing in listings for note in listing.notes]
        if language in CAPITAL_NOUNS and any(listing.capitals_mark_names for listing in listings):
            notes.append("Nouns have capitals in this language, so names were kept with them.")
        if self.as_written and language in ONCE_UNFOLDED:
            language += AS_WRITTEN
        sieve = Sieve(language, self.english_level)
        step = (SIFTED - READ) / len(listings)
        for done, listing in enumerate(listings):
            self.meter.begin("Checking the words", READ + step * done, READ + step * (done + 1))
            sieve.add(listing, self.meter)
            listing.entries.clear()
        sieve.skips += [(error.file, 0, str(error), Reason.FILE) for error in passed_over]
        self.meter.begin("Ranking the words", SIFTED, 1)
        words = sieve.distinct_words()
        skipped, repeats = Skipped(sieve.skips), len(sieve.words) - len(words)
        # Several files may well overlap, but one that repeats itself was read by the wrong field.
        lost = sum(skip[3] not in FURNITURE for skip in sieve.skips)
        lost += repeats if len(files) == 1 and not listings[0].capitals_mark_names else 0
        suspicions = tuple(_suspicions(listings, len(words), lost))
        report = Report(len(words), files, skipped, repeats, (*dict.fromkeys(notes),), suspicions)
        return Reading(name, language, words, sieve.meanings, sieve.counts_of(words), report)


def _staged(sources: list[Source], meter: Meter) -> Iterator[Source]:
    """Each source in turn, dropped from the list so that its bytes are freed."""
    total, done = sum(len(source.data) for source in sources) or 1, 0
    while sources:
        source = sources.pop(0)
        start, done = done, done + len(source.data)
        meter.begin(f"Reading {source.name}", READ * start / total, READ * done / total)
        yield source


def _why_wordless(listings: list[Listing]) -> str:
    for one in listings:
        entries = zip(one.lines, one.entries, strict=True)
        faults = ((line, entry, fault_of(entry)) for line, entry in entries if entry)
        for line, text, reason in chain(faults, one.asides[-1:]):
            advice = DEFINITION_ADVICE if reason is Reason.SPACE else ""
            return f"no words found. Line {line}, “{text[:40]}”, {reason}{advice}"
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


def _suspicions(listings: list[Listing], kept: int, lost: int) -> Iterator[str]:
    yield from (listing.suspicion for listing in listings if listing.suspicion)
    if lost > kept:
        yield f"Only {kept:,} of {kept + lost:,} entries gave a new word."


def _sample(listings: list[Listing]) -> list[str]:
    each = LANGUAGE_SAMPLE // len(listings) + 1
    return [word for one in listings for word in spread(one.entries, each) if is_word(word)]


def _language_advice(sample: list[str], english_level: EnglishLevel) -> Iterator[str]:
    """English is the default, so a list full of accents may have been read as it by oversight."""
    has_accents = len(sample) >= ENOUGH_TO_ADVISE and share(str.isascii, sample) <= 0.95
    if has_accents and (code := guess_language(sample, english_level)) != "en":
        yield f"Read as English, but the words look {LANGUAGES[code]}: choose that ({code})."


def _shape(listing: Listing) -> str:
    has_counts = not all(map(isnan, listing.counts))
    extras = ["meanings"] * any(listing.meanings) + ["counts"] * has_counts
    shape = f"{listing.shape}, with {' and '.join(extras)}" if extras else listing.shape
    return f"{shape} ({listing.encoding})" if listing.encoding else shape


def list_name(paths: Sequence[str]) -> str:
    """The files of one folder count as one."""
    names = list(dict.fromkeys(path.partition("/")[0] for path in paths))
    if len(names) <= 2:
        return " and ".join(names)
    return f"{names[0]} and {counted(len(names) - 1, 'more file')}"
