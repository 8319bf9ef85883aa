"""A table of results that is not built until somebody reads it."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

import param

if TYPE_CHECKING:
    import pandas as pd


def as_table(columns: Any) -> "pd.DataFrame":
    """From a DataFrame, or from columns by name: arrays, and lists for text.

    pandas takes longer to import than the solver takes to answer, and a command does without it.
    """
    import pandas as pd

    if not isinstance(columns, dict):
        return columns
    texts = {name: pd.array(v, dtype="str") for name, v in columns.items() if isinstance(v, list)}
    return pd.DataFrame(columns | texts, copy=False)


class Recipe:
    """How to make what `as_table` takes, and the table once it is made."""

    def __init__(self, make: Callable[..., Any], *arguments: Any) -> None:
        self.make = partial(make, *arguments)

    @cached_property
    def table(self) -> "pd.DataFrame":
        return as_table(self.make())


class Table(param.DataFrame):
    """A DataFrame parameter that can be set to a `Recipe`. Readers and watchers get the table.

    A pattern can match the whole dictionary, and three blanks make 300,000 plays. The page shows
    a few of those, so it need not pay the time and memory of a string for each.
    """

    def __init__(self, **params: Any) -> None:
        self.rows = self.columns = self.ordered = None
        param.ClassSelector.__init__(self, class_=object, **params)  # our parent imports pandas

    def __get__(self, model: Any, owner: type | None = None) -> Any:
        value = super().__get__(model, owner)
        return value.table if isinstance(value, Recipe) else value

    def __set__(self, model: Any, value: Any) -> None:
        if isinstance(value, Recipe) and model.param.watchers.get(self.name, {}).get("value"):
            with param.parameterized.discard_events(model):  # the event's old value is a table too
                super().__set__(model, self.__get__(model))
            value = value.table
        super().__set__(model, value)


def columns_of(model: param.Parameterized, name: str) -> dict[str, list[Any]]:
    """An output as lists of plain values, a labelled index included. Empty if it is no table."""
    value = param.Parameter.__get__(model.param[name], model, None) if name in model.param else None
    table: Any = value.make() if isinstance(value, Recipe) else value
    if hasattr(table, "reset_index"):
        table = table if table.index.dtype.kind == "i" and table.ndim > 1 else table.reset_index()
    elif not isinstance(value, Recipe):
        return {}
    return {str(key): v if isinstance(v, list) else v.tolist() for key, v in table.items()}
