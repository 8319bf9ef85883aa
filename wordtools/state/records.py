"""A document as the text that the browser and a backup hold."""

from typing import TypeVar

import msgspec

from wordtools.state.document import Document

Kind = TypeVar("Kind", bound=Document)

LARGEST = 1_000_000
"""Characters in one record."""


class Damaged(ValueError):
    """Stored text is not what was written. The message says how, as the end of a sentence."""


class TooNew(ValueError):
    """A later release wrote it, so it must be left as it is."""


class Record(msgspec.Struct):
    version: int
    saved: float
    """When it last changed, in seconds since 1970."""
    document: msgspec.Raw
    """`null` marks one that was deleted, so that no other tab brings it back."""


def write(document: Document | None, saved: float) -> str:
    body = msgspec.Raw(msgspec.json.encode(document))
    return msgspec.json.encode(Record(document.VERSION if document else 1, saved, body)).decode()


def read(text: str, kind: type[Kind]) -> tuple[Kind | None, float]:
    """The document, or None if it was deleted, and its time. Raises `Damaged` or `TooNew`."""
    record = decode(text, Record)
    if record.version > kind.VERSION:
        raise TooNew
    return decode(record.document, kind | None), record.saved  # type: ignore[arg-type]


Schema = TypeVar("Schema")


def decode(text: str | msgspec.Raw, schema: type[Schema]) -> Schema:
    """JSON that has been out of our hands. Raises `Damaged`."""
    if len(text) > LARGEST:
        raise Damaged(f"it is over the limit of {LARGEST // 10**6} MB")
    try:
        return msgspec.json.decode(text, type=schema)
    except msgspec.ValidationError as error:
        raise Damaged(f"part of it is malformed ({error})") from error
    except (RecursionError, ValueError) as error:
        raise Damaged("it is cut short or garbled") from error
