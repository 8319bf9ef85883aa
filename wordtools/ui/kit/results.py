"""The one list of results: a few at first, the obscure and the offensive folded away, and CSV."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import param
from markupsafe import Markup
from numpy.typing import NDArray
from panel.viewable import Viewable, Viewer

from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import Content, button, tag
from wordtools.ui.kit.page import Page

Indexes = NDArray[np.intp]
Mask = NDArray[np.bool_]

LEAST_IN_A_RUN = 4


class Group(NamedTuple):
    title: Markup | None
    rows: Indexes


class Results(NamedTuple):
    """Rows are known by their index, from 0 to `size`. Only those in sight are ever drawn."""

    size: int
    draw: Callable[[Indexes], Content]
    table: Callable[[], pd.DataFrame]
    """Every row, for the CSV. It is called in a thread."""
    offensive: Mask | None = None
    obscure: Mask | None = None
    groups: Sequence[Group] | None = None
    """By default one, of all rows in order."""
    beyond: int = 0
    """How many more rows the table has than can be drawn."""


class ResultList(Viewer):
    """`first` rows show at once, `more` are added by each tap, and past `most` there is the CSV.

    `handlers` are for the buttons that `draw` makes.
    """

    offensive = param.Boolean(doc="Whether offensive rows are shown.")

    def __init__(
        self,
        page: Page,
        noun: str,
        file_name: str,
        *,
        first: int = 150,
        more: int = 200,
        most: int = 1500,
        **handlers: Any,
    ) -> None:
        super().__init__()
        self._page, self._noun, self._file_name = page, noun, file_name
        self._first, self._more, self._most = first, more, most
        self._results: Results | None = None
        self._extra: Counter[str] = Counter()
        self._unfolded = False
        self.pane = Html(
            more=self._show_more,
            obscure=self._fold,
            offensive=lambda _: setattr(self, "offensive", not self.offensive),
            csv=self._download,
            **handlers,
        )
        self.param.watch(lambda _: self._draw(), "offensive")

    def show(self, results: Results | None, *, keep_place: bool = False) -> None:
        """With `keep_place`, what the reader has unfolded stays so."""
        self._results = results
        if not keep_place:
            self._extra.clear()
            self._unfolded = False
        self._draw()

    def _show_more(self, run: str) -> None:
        if str(run) in self._extra:
            self._extra[run] += self._more
            self._draw()

    def _fold(self, _: str) -> None:
        self._unfolded = not self._unfolded
        self._draw()

    def _download(self, _: str) -> None:
        if results := self._results:
            hidden = None if self.offensive else results.offensive
            table = results.table if hidden is None else lambda: results.table()[~hidden]
            self._page.download_csv(self._file_name, table)

    def _draw(self) -> None:
        if not (results := self._results) or not results.size:
            self.pane.show("")
            return
        nothing = np.zeros(results.size, bool)
        offensive = nothing if results.offensive is None else results.offensive
        allowed = ~(nothing if self.offensive else offensive)
        obscure = allowed & (nothing if results.obscure is None else results.obscure)
        familiar = allowed & ~obscure
        parts = [self._groups(results, familiar, "")]
        if obscure.any() and familiar.any():
            label = counted(int(obscure.sum()), f"obscure {self._noun}")
            expanded = str(self._unfolded).lower()
            parts.append(tag("div", button(label, "obscure", kind="fold", aria_expanded=expanded)))
        if self._unfolded or not familiar.any():
            parts.append(self._groups(results, obscure, "faint"))
        parts.append(self._foot(int(offensive.sum()), results.beyond))
        self.pane.show(tag("div", parts, class_="results"))

    def _groups(self, results: Results, wanted: Mask, kind: str) -> Markup:
        groups = (
            results.groups if results.groups is not None else [Group(None, wanted.nonzero()[0])]
        )
        runs = [(group.title, group.rows[wanted[group.rows]]) for group in groups]
        share = _fair_share([len(rows) for _, rows in runs], self._first)
        sections = (
            tag("section", title, self._run(results, rows, share, f"{kind}{index}"))
            for index, (title, rows) in enumerate(runs)
            if len(rows)
        )
        return tag("div", sections, class_=f"groups {kind}".strip())

    def _run(self, results: Results, rows: Indexes, share: int, name: str) -> Markup:
        shown = share + self._extra.setdefault(name, 0)
        if (left := len(rows) - shown) <= 0:
            end = None
        elif self._first + self._extra.total() < self._most:
            end = button(f"{left:,} more", "more", name, "link")
        else:
            end = tag("span", f"and {left:,} more in the CSV", class_="muted")
        return tag("div", results.draw(rows[:shown]), end)

    def _foot(self, offensive: int, beyond: int) -> Markup:
        state, verb = ("shown", "Hide") if self.offensive else ("hidden", "Show")
        hidden = f"{counted(offensive, f'offensive {self._noun}')} {state}. "
        remarks = (
            [hidden, button(verb, "offensive", kind="link"), " "] if offensive else None,
            f"The CSV has {beyond:,} more." if beyond else None,
        )
        csv = button("CSV", "csv", kind="link", aria_label="Download CSV")
        return tag("div", tag("span", remarks), csv, class_="row spread muted")

    def __panel__(self) -> Viewable:
        return self.pane


def _fair_share(sizes: list[int], room: int) -> int:
    """The most to show of any one run, so that short runs are whole and all fit in `room`."""
    for done, size in enumerate(sorted(sizes)):
        share = room // (len(sizes) - done)
        if size > share:
            return max(share, LEAST_IN_A_RUN)
        room -= size
    return max(sizes, default=0)
