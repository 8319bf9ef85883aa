"""A parameter's value as the text that an address or a command line holds."""

import datetime as dt
import math
from typing import Any

import param

from wordtools.separators import read_lengths


def written(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def parsed(text: str, parameter: param.Parameter) -> Any:
    """Raises `ValueError`, whose message is the end of a sentence."""
    if isinstance(parameter, param.Selector):
        return one_of(list(parameter.objects), text)
    if isinstance(parameter, param.Boolean):
        return one_of([True, False], text)
    if text == "none" and isinstance(parameter, param.Number) and parameter.allow_None:
        return None
    if isinstance(parameter, param.CalendarDate):
        return dt.date.fromisoformat(text)
    if isinstance(parameter, param.Number):
        return _number(
            text, int if isinstance(parameter, param.Integer) else float, parameter.bounds
        )
    if isinstance(parameter, param.List):
        return read_lengths(text) if parameter.item_type is int else text.split(",")
    return text


def one_of(values: list[Any], text: str) -> Any:
    by_text = {written(value).lower(): value for value in values}
    if text.lower() not in by_text:
        raise ValueError(f"it must be one of {', '.join(by_text)}")
    return by_text[text.lower()]


def _number(text: str, kind: type[float], bounds: tuple[float | None, float | None] | None) -> Any:
    digits = text.removeprefix("-")
    if not (digits if kind is int else digits.replace(".", "", 1)).isdecimal():
        raise ValueError(f"it must be a {'whole ' * (kind is int)}number")
    number, (low, high) = kind(text), bounds or (None, None)
    if number < (-math.inf if low is None else low):
        raise ValueError(f"it must be at least {low}")
    if number > (math.inf if high is None else high):
        raise ValueError(f"it must be at most {high}")
    return number
