"""Showing a long table a page at a time."""

from collections.abc import Callable

import pandas as pd
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.ui.kit.controls import csv_button
from wordtools.ui.kit.markup import button, tag


class Pager:
    """Its buttons send `page`, which `turn` handles, and `csv`."""

    def __init__(self, rows: int, noun: str, redraw: Callable[[], object]) -> None:
        self._rows, self._noun, self._redraw = rows, noun, redraw
        self.first = 0

    def turn(self, direction: str) -> None:
        self.first = max(self.first + (self._rows if direction == "on" else -self._rows), 0)
        self._redraw()

    def page_of(self, table: pd.DataFrame) -> pd.DataFrame:
        self.first = min(self.first, max(len(table) - 1, 0) // self._rows * self._rows)
        return table.iloc[self.first : self.first + self._rows]

    def buttons(self, total: int) -> Markup:
        last = min(self.first + self._rows, total)
        place = counted(total, self._noun)
        controls = [tag("span", place, class_="muted", aria_live="polite")]
        if total > self._rows:
            shown = f"{self.first + 1:,}–{last:,} of {place}"
            controls = [
                button("‹", "page", "back", aria_label="Previous page", disabled=not self.first),
                tag("span", shown, class_="muted", aria_live="polite"),
                button("›", "page", "on", aria_label="Next page", disabled=last == total),
            ]
        csv = csv_button()
        return tag("div", tag("div", controls, class_="row"), csv, class_="row spread")
