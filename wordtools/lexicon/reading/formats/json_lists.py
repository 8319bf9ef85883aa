"""JSON: arrays of words, objects from word to meaning or count, records, and arrays of those."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from math import isfinite, nan
from typing import Any

from wordtools.errors import InputError
from wordtools.lexicon.reading.cues import COMMENT_MARKS, contenders, different_words, share
from wordtools.lexicon.reading.formats import javascript
from wordtools.lexicon.reading.limits import MAX_JSON_DEPTH
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason
from wordtools.lexicon.reading.tables.columns import MAX_COLUMNS
from wordtools.lexicon.reading.tables.headers import Role, role_of
from wordtools.lexicon.reading.tables.rows import SAMPLE_ROWS, read_table
from wordtools.lexicon.spelling import is_word

DECODER = json.JSONDecoder(parse_int=float, parse_constant=str, strict=False)
LINE_COMMENT = "|".join(map(re.escape, COMMENT_MARKS))
# What may stand around the JSON: space, comments, and the fence that it was pasted with.
PADDING = re.compile(rf"(?:\s+|(?:{LINE_COMMENT}|```)[^\r\n]*|/\*.*?\*/)*+", re.DOTALL)
# A title in brackets also opens so, but goes on with a letter or digit.
SURELY_JSON = re.compile(r"""[\[{][\[{\s]*+(["']|$)""")
LONE_SURROGATE = re.compile("[\ud800-\udfff]")
WRAPPER = re.compile(r"(?i).*(words|list)|data|items|entries|dictionary|answers|solutions|guesses")
MOST_WRAPPER_KEYS = 10
NO_BREAK = "\u00a0"


def read_json(listing: Listing, text: str) -> bool:
    """False if the text is not meant as JSON. Entries are numbered from 1, as lines are."""
    file = listing.file
    start = _past_padding(text, 0)
    in_strings: list[list[str]] = []
    if javascript.names_a_string(text[start : start + 2_000].replace(NO_BREAK, " ")):
        text = text.replace(NO_BREAK, " ")  # as in code that was copied from a web page
        listing.meter.expect_entries(file, max(map(text.count, " \n\t,;|\\")))
        in_strings, text = javascript.lists_in_strings(text)
    is_source = bool(in_strings) or javascript.is_source(text[start : start + 2_000])
    if not (is_source or text.startswith(("[", "{"), start)):
        return False
    values_at_least = max(text.count(","), text.count("[") + text.count("{")) // 2
    listing.meter.expect_entries(file, values_at_least)
    too_deep = InputError(f"{file}: the JSON is nested more than {MAX_JSON_DEPTH} levels deep.")
    try:
        values = [_assigned(text, in_strings)] if is_source else _forgiving(text)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        if not (is_source or SURELY_JSON.match(text, start) or ".json" in file.lower()):
            return False
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(
            f"{file}, line {error.lineno}: broken JSON. {cause} at column {error.colno}."
        ) from None
    if _is_too_deep([value for value in values if isinstance(value, list | dict)]):
        raise too_deep
    parts = list(_possible_lists(values[0] if len(values) == 1 else values))
    _read(listing, contenders(parts, _words_on_trial)[0])
    if in_strings:
        listing.shape = "list in a string of code"
    return True


def _words_on_trial(part: Any) -> int:
    is_object = isinstance(part, dict)
    start = dict(islice(part.items(), SAMPLE_ROWS)) if is_object else part[:SAMPLE_ROWS]
    _read(trial := Listing(""), start)
    return different_words(trial.entries)


def _forgiving(text: str) -> list[Any]:
    """Editing by hand often leaves a comma after the last item."""
    try:
        return list(_documents(text))
    except json.JSONDecodeError:
        return list(_documents(javascript.LAST_COMMA.sub(" ", text)))


def _documents(text: str) -> Iterator[Any]:
    """One value, or one on each line."""
    end = 0
    while (start := _past_padding(text, end)) < len(text):
        value, end = DECODER.raw_decode(text, start)
        yield value


def _assigned(code: str, in_strings: list[list[str]]) -> dict[str, Any]:
    source = javascript.as_json(code)
    starts = (found.end() for found in javascript.ASSIGNMENT.finditer(source))
    literals = [DECODER.raw_decode(source, start)[0] for start in starts]
    return {str(place): value for place, value in enumerate([*in_strings, *literals])}


def _past_padding(text: str, start: int) -> int:
    return PADDING.match(text, start).end()  # type: ignore[union-attr]


def _is_too_deep(values: list[Any]) -> bool:
    for _ in range(MAX_JSON_DEPTH):
        contents = (value.values() if isinstance(value, dict) else value for value in values)
        values = [part for parts in contents for part in parts if isinstance(part, list | dict)]
    return bool(values)


def _possible_lists(value: Any) -> Iterator[Any]:
    """The value, and what it may wrap, as in `{"title": …, "words": […]}` or `{"3": […]}`."""
    pairs = value.items() if isinstance(value, dict) else {}.items()
    inner = {key: part for key, part in pairs if _may_be_list(part)}
    named = [key for key in inner if WRAPPER.fullmatch(key)]
    records = [key for key, part in inner.items() if len(part) > 1 and _record_fields(part)]
    named = named or (records if len(records) == 1 else [])
    if not named or len(value) > MOST_WRAPPER_KEYS:
        yield value
    if pairs and not inner and not different_words(islice(value, SAMPLE_ROWS)):
        yield list(value.values())  # as from a date to its answer
    # In a thesaurus the keys are the words, and the many short lists under them are not.
    are_labels = not any(len(key) > 1 and is_word(key) for key in inner)
    if are_labels or len(value) <= max(MOST_WRAPPER_KEYS, sum(map(len, inner.values())) ** 0.5):
        nested = [[key] for key in inner if isinstance(inner[key], dict)][:MOST_WRAPPER_KEYS]
        for keys in dict.fromkeys(tuple(keys) for keys in [named, inner, *nested] if keys):
            parts = [inner[key] for key in keys]
            joined = chain(*(part if isinstance(part, list) else [part] for part in parts))
            yield from _possible_lists(parts[0] if len(parts) == 1 else list(joined))


def _may_be_list(part: Any) -> bool:
    """Not the fields of one word, nor its senses."""
    if isinstance(part, dict):
        return share(role_of, islice(part, SAMPLE_ROWS)) < 0.5
    texts = part[:SAMPLE_ROWS] if isinstance(part, list) else ()
    return bool(texts) and share(lambda it: isinstance(it, str) and it.count(" ") > 1, texts) < 0.5


def _read(listing: Listing, value: Any) -> None:
    items, header = value if isinstance(value, list) else [value], None
    listing.shape = "JSON array" if isinstance(value, list) else "JSON object"
    if isinstance(value, list) and (fields := _record_fields(items)):
        records = (item if isinstance(item, dict) else {fields[0]: item} for item in items)
        items = [list(map(record.get, fields)) for record in records]
        listing.shape, header = "JSON records", list(map(_text, fields))
    if items and all(isinstance(item, list) for item in items):
        rows = enumerate((list(map(_text, item)) for item in items), 1)
        read_table(listing, listing.meter.paced(rows, len(items)), header=header)
        return
    total = sum(len(item) if isinstance(item, dict) else 1 for item in items)
    for number, (entry, about) in listing.meter.paced(enumerate(_entries(items), 1), total):
        if isinstance(entry, str):
            listing.add(number, _text(entry), _meaning(about), _count(about))
        else:
            listing.set_aside(number, _text(entry) or "null", Reason.NOT_TEXT)


def _record_fields(value: Any) -> list[str]:
    """The keys of `[{"word": "cat", …}, …]`; none where the keys are the words."""
    items = list(islice(value, SAMPLE_ROWS))
    objects = [item for item in items if isinstance(item, dict)]
    uses = Counter(key for item in objects for key in item)
    if len(uses) > MAX_COLUMNS:
        return []
    for key, count in uses.items():
        holds_words = share(lambda item: is_word(_text(item.get(key))), objects)  # noqa: B023
        is_named = role_of(key) is Role.WORD and len(uses) <= MOST_WRAPPER_KEYS
        if count * 2 > len(items) and holds_words > 0 and (count > 1 or is_named):
            return list(uses)
    return []


def _entries(items: list[Any]) -> Iterator[tuple[Any, Any]]:
    """Each entry, with whatever the file says about it."""
    for item in items:
        if isinstance(item, dict):
            yield from item.items()
        elif isinstance(item, list):
            yield from _entries(item)
        else:
            yield item, None


def _text(value: Any) -> str:
    if isinstance(value, str):
        return (value if value.isascii() else LONE_SURROGATE.sub("\ufffd", value)).strip()
    if isinstance(value, list | dict):
        return _meaning(value)
    return "" if value is None else json.dumps(value).removesuffix(".0")


def _meaning(about: Any) -> str:
    if isinstance(about, list):
        return "; ".join(filter(None, map(_meaning, about)))
    if isinstance(about, dict):
        return _meaning([part for key, part in about.items() if role_of(key) is Role.MEANING])
    return _text(about) if isinstance(about, str) else ""


def _count(about: Any) -> float:
    if isinstance(about, dict):
        about = next((part for key, part in about.items() if role_of(key) is Role.COUNT), None)
    return about if isinstance(about, float) and isfinite(about) else nan
