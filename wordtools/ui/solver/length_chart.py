"""The chart of words per length."""

from collections.abc import Mapping, Sized
from typing import Any

import panel as pn

from wordtools.ui.kit.charts import Chart, labelled_bars
from wordtools.ui.kit.page import Page

Groups = Mapping[int, Sized]

USUAL_LENGTHS = range(3, 8)
MOST_BARS = 7
PAUSE_MS = 200


class LengthChart:
    """It waits for a pause in typing, as it takes a browser longer to draw than the words do."""

    def __init__(self, page: Page, groups: Groups) -> None:
        self.chart = Chart(page, labelled_bars, bars(groups), x="label")
        self._document = pn.state.curdoc
        self._data = self.chart.data
        self._timer: Any = None

    def show(self, groups: Groups) -> None:
        if (data := bars(groups)) == self._data:
            return
        self._data = data
        if self._document is None or not self._document.session_context:
            self._draw()
            return
        if self._timer:
            self._document.remove_timeout_callback(self._timer)
        self._timer = self._document.add_timeout_callback(self._draw, PAUSE_MS)

    def _draw(self) -> None:
        self._timer = None
        self.chart.data = self._data


def bars(groups: Groups) -> dict[str, list[str] | list[int]]:
    """The axis keeps still for the usual lengths, and the longest words may share a bar."""
    counts = {length: len(words) for length, words in groups.items()}
    shortest = min(counts, default=USUAL_LENGTHS[0])
    last = max([*counts, USUAL_LENGTHS[-1]])
    first = min(shortest, max(USUAL_LENGTHS[0], last - MOST_BARS + 1))
    lengths = range(first, last + 1)[:MOST_BARS]
    labels, heights = [str(n) for n in lengths], [counts.get(n, 0) for n in lengths]
    if last > lengths[-1]:
        labels[-1] += "+"
        heights[-1] = sum(counts.values()) - sum(heights[:-1])
    return {"label": labels, "count": heights}
