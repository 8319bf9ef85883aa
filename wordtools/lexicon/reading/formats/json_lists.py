"""JSON: arrays of words, objects from word to meaning or count, records, and arrays of those."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from math import isfinite, nan
from typing import Any

from wordtools.errors import InputError
from wordtools.lexicon.reading.cues import COMMENT_MARKS, share
from wordtools.lexicon.reading.limits import MAX_JSON_DEPTH, Meter
from wordtools.lexicon.reading.listing import Listing
from wordtools.lexicon.reading.report import Reason
from wordtools.lexicon.reading.tables.columns import MAX_COLUMNS
from wordtools.lexicon.reading.tables.headers import Role, role_of
from wordtools.lexicon.reading.tables.rows import SAMPLE_ROWS, read_table
from wordtools.lexicon.spelling import is_word

LINE_COMMENT = "|".join(map(re.escape, COMMENT_MARKS))
# What may stand around the JSON: space, comments, and the fence that it was pasted with.
PADDING = re.compile(rf"(?:\s+|(?:{LINE_COMMENT}|```)[^\r\n]*|/\*.*?\*/)*+", re.DOTALL)
# A title in brackets also opens so, but goes on with a letter or digit.
SURELY_JSON = re.compile(r"""[\[{][\[{\s]*+(["']|$)""")
LONE_SURROGATE = re.compile("[\ud800-\udfff]")
WRAPPERS = frozenset(
    ["data", "list", "items", "entries", "dictionary", "answers", "solutions", "guesses"]
)
MOST_WRAPPER_KEYS = 10


def read_json(file: str, text: str, column: str | None, meter: Meter) -> Listing | None:
    """None if the text is not meant as JSON. An entry's place in the file serves as its line."""
    start = _past_padding(text, 0)
    if not text.startswith(("[", "{"), start):
        return None
    meter.expect_entries(file, max(text.count(","), text.count("[") + text.count("{")) // 2)
    too_deep = InputError(f"{file}: the JSON is nested more than {MAX_JSON_DEPTH} levels deep.")
    try:
        values = list(_documents(text))
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        if not (SURELY_JSON.match(text, start) or ".json" in file.lower()):
            return None
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise InputError(
            f"{file}, line {error.lineno}: broken JSON. {cause} at column {error.colno}."
        ) from None
    if _is_too_deep(values):
        raise too_deep
    return _listing(file, _unwrapped(values[0] if len(values) == 1 else values), column, meter)


def _documents(text: str) -> Iterator[Any]:
    """One value, or one on each line."""
    decoder = json.JSONDecoder(parse_int=float, parse_constant=str, strict=False)
    end = 0
    while (start := _past_padding(text, end)) < len(text):
        value, end = decoder.raw_decode(text, start)
        yield value


def _past_padding(text: str, start: int) -> int:
    return PADDING.match(text, start).end()  # type: ignore[union-attr]


def _is_too_deep(values: list[Any]) -> bool:
    for _ in range(MAX_JSON_DEPTH):
        values = [
            child
            for value in values
            if isinstance(value, list | dict)
            for child in (value.values() if isinstance(value, dict) else value)
            if isinstance(child, list | dict)
        ]
    return bool(values)


def _unwrapped(value: Any) -> Any:
    """The list itself, out of `{"title": …, "words": […]}` or `{"3": […], "4": […]}`."""
    if not isinstance(value, dict):
        return value
    inner = {key: part for key, part in value.items() if isinstance(part, list | dict)}
    named = [part for key, part in inner.items() if _names_list(key, part)]
    holds_most = 2 * sum(map(len, named)) > sum(map(len, inner.values()))
    if named and len(value) <= MOST_WRAPPER_KEYS and (holds_most or len(named) == len(inner)):
        parts = named
    elif inner and len(inner) == len(value) and _are_groups(inner):
        parts = list(inner.values())
    else:
        return value
    if len(parts) == 1:
        return _unwrapped(parts[0])
    return [item for part in parts for item in (part if isinstance(part, list) else [part])]


def _names_list(key: str, part: list[Any] | dict[str, Any]) -> bool:
    is_named = role_of(key) is Role.WORD or key.lower() in WRAPPERS
    return is_named and not _is_about_one_word(part)


def _is_about_one_word(part: list[Any] | dict[str, Any]) -> bool:
    if isinstance(part, dict):
        return share(role_of, list(part)[:SAMPLE_ROWS]) >= 0.5
    return share(lambda item: isinstance(item, str) and item.count(" ") > 1, part) >= 0.5


def _are_groups(parts: dict[str, Any]) -> bool:
    """Keys that are lengths, initials or a few topics, and not the words themselves."""
    if share(_is_about_one_word, list(parts.values())[:SAMPLE_ROWS]) > 0.3:
        return False
    are_labels = not any(len(key) > 1 and is_word(key) for key in parts)
    return are_labels or sum(map(len, parts.values())) > len(parts) ** 2


def _listing(file: str, value: Any, column: str | None, meter: Meter) -> Listing:
    items = value if isinstance(value, list) else [value]
    if isinstance(value, list) and (fields := _record_fields(items[:SAMPLE_ROWS])):
        records = (item if isinstance(item, dict) else {fields[0]: item} for item in items)
        cells = ([_text(record.get(field)) for field in fields] for record in records)
        rows = meter.paced(enumerate(cells, 1), len(items))
        header = list(map(_text, fields))
        return read_table(Listing(file, "JSON records"), rows, column, meter, header=header)
    if items and all(isinstance(item, list) for item in items):
        cells = (list(map(_text, item)) for item in items)
        rows = meter.paced(enumerate(cells, 1), len(items))
        return read_table(Listing(file, "JSON rows"), rows, column, meter)
    listing = Listing(file, "JSON array" if isinstance(value, list) else "JSON object")
    total = sum(len(item) if isinstance(item, dict) else 1 for item in items)
    for place, (entry, about) in meter.paced(enumerate(_entries(items), 1), total):
        if isinstance(entry, str):
            listing.add(place, _text(entry), _meaning(about), _count(about))
        else:
            listing.set_aside(place, _text(entry) or "null", Reason.NOT_TEXT)
    return listing


def _record_fields(items: list[Any]) -> list[str]:
    """The keys of `[{"word": "cat", …}, …]`; none where the keys are the words."""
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
