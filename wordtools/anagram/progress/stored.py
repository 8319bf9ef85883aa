"""Reading JSON that has been out of our hands: in a browser's storage, or in a file."""

import json
import time
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from wordtools.lexicon.spelling import MAX_WORD_LENGTH

LARGEST = 1_000_000
"""Characters. The most progress that is ever kept takes about a third of this."""
LAST_TIME = 2**33 - 1

Count = Annotated[int, Meta(ge=0, lt=10**12)]
Time = Annotated[int, Meta(ge=0, le=LAST_TIME)]
Letters = Annotated[str, Meta(min_length=1, max_length=MAX_WORD_LENGTH)]
Schema = TypeVar("Schema", bound=Struct)


class Damaged(ValueError):
    """Stored text is not what was written. The message says how, as the end of a sentence."""


class Header(Struct):
    format: str
    version: object = None


def stamp(after: int = 0) -> int:
    """The time of a change. Of two copies the later wins, so it must follow the change before."""
    return min(max(int(time.time()), after + 1), LAST_TIME)


def decode(data: bytes) -> str:
    """A file's text, even after an editor has saved it as UTF-16."""
    return data.decode(json.detect_encoding(data), errors="replace")


def read(text: str, kind: str, version: int, schema: type[Schema]) -> Schema:
    """The JSON object in `text`, which must be of this kind, and of this version or an earlier."""
    if len(text) > LARGEST:
        raise Damaged(f"it is over the limit of {LARGEST // 10**6} MB")
    if not (text := text.removeprefix("\ufeff")).strip():
        raise Damaged("it is empty")
    try:
        header = msgspec.json.decode(text, type=Header)
    except msgspec.ValidationError as error:
        raise Damaged("it was not saved by the anagram game") from error
    except (RecursionError, ValueError) as error:
        raise Damaged(f"it is not valid JSON{_where_invalid(text)}") from error
    if header.format != kind:
        raise Damaged("it was not saved by the anagram game")
    if type(header.version) is not int:
        raise Damaged("its “version” is missing or malformed")
    if header.version > version:
        raise Damaged("it was saved by a later version of wordtools")
    try:
        return msgspec.json.decode(text, type=schema)
    except ValueError as error:
        raise Damaged(f"part of it is malformed ({error})") from error


def write(kind: str, version: int, **parts: object) -> str:
    data = {"format": kind, "version": version, **parts}
    return msgspec.json.encode(data).decode()


def _where_invalid(text: str) -> str:
    """msgspec is several times quicker, but only `json` knows the line."""
    try:
        json.loads(text)
    except (RecursionError, ValueError) as error:
        return f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
    return ""
