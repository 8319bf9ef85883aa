"""The two letter charts, and the chart of skill and luck."""

from collections.abc import Callable, Sequence

import numpy as np
from bokeh.models import ColumnDataSource, HoverTool, NumeralTickFormatter, Span
from bokeh.plotting import figure
from bokeh.transform import dodge
from numpy.typing import NDArray

from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.charts import AMBER, GREY, TEAL, Chart
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card
from wordtools.ui.kit.markup import tag
from wordtools.ui.kit.page import Page
from wordtools.wordle.advice.review import Turn

MOST_LETTERS = 33


class LetterCharts:
    """Bars for the commonest letters, and under each a column of squares, one for each place."""

    def __init__(self, page: Page, title: str, ticks: str, written: Callable[[float], str]) -> None:
        self._written = written

        def bars(plot: figure, source: ColumnDataSource) -> None:
            plot.vbar("letter", top="value", width=0.8, color=TEAL, source=source)
            plot.y_range.start = 0
            plot.yaxis.formatter = NumeralTickFormatter(format=ticks)
            _line_up(plot, "@letter: @text")

        self._bars = Chart(
            page, bars, {"letter": [], "value": [], "text": []}, x="letter", height=170
        )
        squares: dict[str, list] = {"letter": [], "place": [], "shade": [], "text": []}
        self._squares = Chart(page, _squares, squares, x="letter", y="place", height=170)
        self.layout = card(
            Html(tag("h3", title)), self._bars, Html(tag("h3", "Letters by place")), self._squares
        )

    def show(self, letters: Sequence[str], values: NDArray, by_place: NDArray) -> None:
        order = np.argsort(-values, kind="stable")[:MOST_LETTERS]
        labels = [upper(letters[i]) for i in order]
        heights = values[order].tolist()
        self._bars.data = {
            "letter": labels,
            "value": heights,
            "text": list(map(self._written, heights)),
        }
        cells = by_place[order].T[::-1].ravel()  # the first place at the top
        strength = (cells / (cells.max(initial=0) or 1)) ** 0.7  # or one green would fade the rest
        self._squares.data = {
            "letter": labels * by_place.shape[1],
            "place": [str(place) for place in range(by_place.shape[1], 0, -1) for _ in labels],
            "shade": np.round(0.04 + 0.96 * strength, 2).tolist(),
            "text": [self._written(cell) if cell else "none" for cell in cells.tolist()],
        }


def _squares(plot: figure, source: ColumnDataSource) -> None:
    plot.rect(
        "letter",
        "place",
        0.9,
        0.9,
        fill_color=TEAL,
        fill_alpha="shade",
        line_color=None,
        source=source,
    )
    plot.ygrid.visible = False
    _line_up(plot, "@letter in place @place: @text")


def _line_up(plot: figure, tooltip: str) -> None:
    plot.min_border_left = 44
    plot.add_tools(HoverTool(tooltips=tooltip))


def skill_chart(page: Page) -> Chart:
    return Chart(page, _skill_and_luck, skill_data([]), x="guess", height=280)


def skill_data(turns: Sequence[Turn]) -> dict[str, list]:
    return {
        "guess": [f"{number}\n{upper(turn.guess)}" for number, turn in enumerate(turns, 1)],
        "skill": [turn.skill for turn in turns],
        "luck": [turn.luck for turn in turns],
    }


def _skill_and_luck(plot: figure, source: ColumnDataSource) -> None:
    for column, shift, colour, hatch in ("skill", -0.19, TEAL, " "), ("luck", 0.19, AMBER, "/"):
        plot.vbar(
            dodge("guess", shift, range=plot.x_range),
            top=column,
            width=0.34,
            color=colour,
            line_width=2,  # so that a perfect guess, whose skill is 0, still shows
            hatch_pattern=hatch,
            hatch_color="black",
            hatch_alpha=0.3,
            legend_label=column.title(),
            source=source,
        )
    plot.add_layout(Span(location=0, dimension="width", line_color=GREY))
    plot.legend.orientation = "horizontal"
    plot.add_layout(plot.legend[0], "above")
    plot.xaxis.major_label_text_font_size = "11px"
    plot.yaxis.axis_label = "Guesses saved"
