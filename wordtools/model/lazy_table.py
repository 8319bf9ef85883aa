"""A table of results that is not built until somebody reads it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import pandas as pd
import param


class Recipe:
    """How to make a table, and the table once it is made."""

    def __init__(self, make: Callable[..., pd.DataFrame], *arguments: Any) -> None:
        self._make, self._arguments = make, arguments

    @cached_property
    def table(self) -> pd.DataFrame:
        return self._make(*self._arguments)


class Table(param.DataFrame):
    """A DataFrame parameter that can be set to a `Recipe`. Readers and watchers get the table.

    A pattern can match the whole dictionary, and three blanks make 300,000 plays. The page shows
    a few of those, so it need not pay the time and memory of a string for each.
    """

    def __get__(self, model: Any, owner: type | None = None) -> Any:
        value = super().__get__(model, owner)
        return value.table if isinstance(value, Recipe) else value

    def __set__(self, model: Any, value: Any) -> None:
        if isinstance(value, Recipe) and model.param.watchers.get(self.name, {}).get("value"):
            with param.parameterized.discard_events(model):  # the event's old value is a table too
                super().__set__(model, self.__get__(model))
            value = value.table
        super().__set__(model, value)

    def _validate(self, value: Any) -> None:
        if not isinstance(value, Recipe):
            super()._validate(value)
