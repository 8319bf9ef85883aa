"""Reading JSON that has been out of our hands: in a browser's storage, or in a file."""

import json
import time
from typing import Any

LARGEST = 1_000_000
"""Characters. The most progress that is ever kept takes about a third of this."""
COUNT = range(10**12)
TIME = range(2**33)


class Damaged(ValueError):
    """Stored text is not what was written. The message says how, as the end of a sentence."""


def stamp(after: int = 0) -> int:
    """The time of a change. Of two copies the later wins, so it must follow the change before."""
    return min(max(int(time.time()), after + 1), TIME[-1])


def decode(data: bytes) -> str:
    """A file's text, even after an editor has saved it as UTF-16."""
    return data.decode(json.detect_encoding(data), errors="replace")


def read(text: str, kind: str, version: int, shape: dict[str, Any]) -> dict[str, Any]:
    """The JSON object in `text`, which must be of this kind and have this shape."""
    if len(text) > LARGEST:
        raise Damaged(f"it is over the limit of {LARGEST // 10**6} MB")
    if not (text := text.removeprefix("\ufeff")).strip():
        raise Damaged("it is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Damaged(f"it is not valid JSON at line {error.lineno}") from error
    except (RecursionError, ValueError) as error:
        raise Damaged("it is not valid JSON") from error
    if not isinstance(data, dict) or data.get("format") != kind:
        raise Damaged("it was not saved by the anagram game")
    if _fits(data.get("version"), COUNT) and data["version"] > version:
        raise Damaged("it was saved by a later version of wordtools")
    for name, part in {"version": COUNT, **shape}.items():
        if name not in data or not _fits(data[name], part):
            raise Damaged(f"its “{name}” is missing or malformed")
    return data


def write(kind: str, version: int, **parts: Any) -> str:
    data = {"format": kind, "version": version, **parts}
    return json.dumps(data, separators=(",", ":"), sort_keys=True)


def _fits(value: Any, shape: Any) -> bool:
    """Shapes: a type, a range, a test, `(a, b)` a row, `[a]` a list, `{k: v}` a map or record."""
    match shape:
        case type():
            return type(value) is shape
        case range():
            return type(value) is int and value in shape
        case tuple():
            return (
                type(value) is list and len(value) == len(shape) and all(map(_fits, value, shape))
            )
        case [item]:
            return type(value) is list and all(_fits(entry, item) for entry in value)
        case dict() if type(value) is not dict:
            return False
        case dict() if all(isinstance(name, str) for name in shape):
            return all(name in value and _fits(value[name], part) for name, part in shape.items())
        case dict():
            ((key, item),) = shape.items()
            return all(_fits(name, key) and _fits(entry, item) for name, entry in value.items())
    return bool(shape(value))
