"""The chart of words per length."""

from typing import Any

import numpy as np
import panel as pn
from numpy.typing import NDArray

from wordtools.ui.kit.charts import Chart, labelled_bars
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card, stack
from wordtools.ui.kit.markup import tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.turns import in_turn

Lengths = NDArray[np.integer]

USUAL_LENGTHS = range(3, 8)
MOST_BARS = 7
PAUSE_MS = 200
NO_BARS = {"label": [*map(str, USUAL_LENGTHS)], "count": [0] * len(USUAL_LENGTHS)}


class LengthChart:
    """It waits for a pause in typing, as it takes a browser longer to draw than the words do.

    Its card is there only while the words have several lengths.
    """

    def __init__(self, page: Page) -> None:
        self.layout = stack()
        self._page, self._document = page, pn.state.curdoc
        self._chart: Chart | None = None
        self._data: dict[str, Any] | None = None
        self._timer: Any = None
        if self._is_served:
            self._wait()  # a new chart costs about as much as a page, so it is made before any key

    @property
    def _is_served(self) -> bool:
        return bool(self._document and self._document.session_context)

    def show(self, lengths: Lengths) -> None:
        data = bars(lengths) if len(lengths) and lengths.min() < lengths.max() else None
        if data == self._data:
            return
        self._data = data
        if self._is_served:
            self._wait()
        elif data or self._chart:
            self._draw()

    def _wait(self) -> None:
        if self._timer:
            self._document.remove_timeout_callback(self._timer)
        self._timer = self._document.add_timeout_callback(self._paused, PAUSE_MS)

    def _paused(self) -> None:
        self._timer = None
        if self._chart:
            self._draw()
        else:
            in_turn(self._draw)

    def _draw(self) -> None:
        if self._chart is None:
            self._chart = Chart(self._page, labelled_bars, self._data or NO_BARS, x="label")
            sheet = card(Html(tag("h3", "Words per length")), self._chart)
            sheet.visible = self._data is not None
            self.layout.append(sheet)
        elif self._data:
            self._chart.data = self._data
        self.layout[0].visible = self._data is not None


def bars(word_lengths: Lengths) -> dict[str, list[str] | list[int]]:
    """The axis keeps still for the usual lengths, and the longest words may share a bar."""
    counts = {n: count for n, count in enumerate(np.bincount(word_lengths).tolist()) if count}
    shortest = min(counts, default=USUAL_LENGTHS[0])
    last = max([*counts, USUAL_LENGTHS[-1]])
    first = min(shortest, max(USUAL_LENGTHS[0], last - MOST_BARS + 1))
    lengths = range(first, last + 1)[:MOST_BARS]
    labels, heights = [str(n) for n in lengths], [counts.get(n, 0) for n in lengths]
    if last > lengths[-1]:
        labels[-1] += "+"
        heights[-1] = sum(counts.values()) - sum(heights[:-1])
    return {"label": labels, "count": heights}
