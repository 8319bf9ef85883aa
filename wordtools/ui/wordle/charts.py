"""The two letter charts, and the charts of skill and luck and of games' lengths."""

from collections.abc import Callable, Sequence

import numpy as np
from bokeh.models import (
    BasicTicker,
    ColorBar,
    ColumnDataSource,
    CustomJS,
    HoverTool,
    LinearColorMapper,
    NumeralTickFormatter,
    Range1d,
)
from bokeh.plotting import figure
from bokeh.transform import dodge
from numpy.typing import NDArray

from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.charts import AMBER, FONT, GREY, TEAL, Chart
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import Fold, card
from wordtools.ui.kit.markup import table, tag
from wordtools.ui.kit.page import Page
from wordtools.wordle.models.review import Report

MOST_LETTERS = 33
# More and more opaque, so that one scale serves both themes.
SHADES = [f"{TEAL}{round(10 + 245 * (step / 63) ** 0.7):02x}" for step in range(64)]
LENGTH_COLOURS = {
    "1": "#2f7d6f",
    "2": "#4db6a4",
    "3": "#a3ddd1",
    "4": "#f3dfae",
    "5": "#e6b25a",
    "6": "#dd8a4a",
    "Lost": "#c8473a",
}
LEAST_LABELLED = 0.14  # of a bar: a narrower piece has no room for its figure
# However narrow the chart, each letter keeps to its own column.
FIT_LABELS = """
const room = Math.floor(plot.inner_width / Math.max(plot.x_range.factors.length, 1))
axis.major_label_text_font_size = `${Math.max(7, Math.min(13, room))}px`
"""


class LetterCharts:
    """Bars for the commonest letters, and under each a column of squares, one for each place."""

    def __init__(self, page: Page, title: str, ticks: str, written: Callable[[float], str]) -> None:
        self._ticks, self._written = ticks, written
        bars: dict[str, list] = {"letter": [], "value": [], "text": []}
        self._bars = Chart(page, self._draw_bars, bars, x="letter", height=170)
        squares: dict[str, list] = bars | {"place": []}
        self._squares = Chart(page, self._draw_squares, squares, x="letter", y="place", height=215)
        self._figures, self._table = Html(), Html()
        by_place = Html(tag("h3", "Letters by place")), self._squares
        fold = Fold("The figures by place", lambda: self._table)
        self.layout = card(Html(tag("h3", title)), self._bars, self._figures, *by_place, fold)

    def show(self, letters: Sequence[str], values: NDArray, by_place: NDArray) -> None:
        order = np.argsort(-values, kind="stable")[:MOST_LETTERS]
        labels, heights = [upper(letters[i]) for i in order], values[order].tolist()
        texts = list(map(self._written, heights))
        self._bars.data = {"letter": labels, "value": heights, "text": texts}
        # A phone has no pointer to hover with.
        figures = (
            tag("li", tag("b", a), f" {text}") for a, text in zip(labels, texts, strict=True)
        )
        self._figures.show(tag("ul", figures, class_="wordle-figures"))
        places = [str(place + 1) for place in range(by_place.shape[1])]
        rows = ([upper(letters[i]), *map(self._written, by_place[i].tolist())] for i in order)
        drawn = table(["Letter", *places], rows, "-" + "#" * len(places))
        self._table.show(tag("div", drawn, class_="wordle-table"))
        cells = by_place[order].T[::-1].ravel().tolist()  # the first place at the top
        self._squares.data = {
            "letter": labels * by_place.shape[1],
            "place": [str(place) for place in range(by_place.shape[1], 0, -1) for _ in labels],
            "value": cells,
            "text": [self._written(cell) if cell else "none" for cell in cells],
        }

    def _draw_bars(self, plot: figure, source: ColumnDataSource) -> None:
        plot.vbar("letter", top="value", width=0.8, color=TEAL, source=source)
        plot.y_range.start = 0
        plot.yaxis.formatter = NumeralTickFormatter(format=self._ticks)
        _line_up(plot, "@letter: @text")

    def _draw_squares(self, plot: figure, source: ColumnDataSource) -> None:
        shades = LinearColorMapper(palette=SHADES, low=0)
        colour = {"field": "value", "transform": shades}
        plot.rect("letter", "place", 0.9, 0.9, fill_color=colour, line_color=None, source=source)
        plot.ygrid.visible = False
        scale = ColorBar(
            color_mapper=shades,
            ticker=BasicTicker(desired_num_ticks=4),
            formatter=NumeralTickFormatter(format=self._ticks),
            height=8,
            padding=4,
            background_fill_alpha=0,
            major_tick_line_color=None,
            major_label_text_color=GREY,
            major_label_text_font=FONT,
        )
        plot.add_layout(scale, "below")
        _line_up(plot, "@letter in place @place: @text")


def _line_up(plot: figure, tooltip: str) -> None:
    plot.min_border_left = 44
    plot.add_tools(HoverTool(tooltips=tooltip))
    fit = CustomJS(args={"plot": plot, "axis": plot.xaxis[0]}, code=FIT_LABELS)
    plot.js_on_change("inner_width", fit)
    plot.x_range.js_on_change("factors", fit)


def skill_chart(page: Page) -> Chart:
    return Chart(page, _skill_and_luck, skill_data(None), y="guess")


def skill_data(report: Report | None) -> dict[str, list]:
    turns = report.turns if report else ()
    numbered = list(enumerate(turns, 1))[::-1]  # the first guess at the top
    return {
        "guess": [f"{number} {upper(turn.guess)}" for number, turn in numbered],
        "Skill": [turn.skill_score for _, turn in numbered],
        "Luck": [turn.luck_score for _, turn in numbered],
    }


def _skill_and_luck(plot: figure, source: ColumnDataSource) -> None:
    for column, shift, colour, hatch in ("Skill", 0.19, TEAL, " "), ("Luck", -0.19, AMBER, "/"):
        y = dodge("guess", shift, range=plot.y_range)
        hatching = {"hatch_pattern": hatch, "hatch_color": "black", "hatch_alpha": 0.3}
        plot.hbar(y, 0.34, column, color=colour, legend_label=column, source=source, **hatching)
        figures = {"text_baseline": "middle", "text_font_size": "12px", "x_offset": 4}
        plot.text(column, y, column, source=source, name="ink", **figures)
    _bars_across(plot, 115)


def lengths_chart(page: Page) -> Chart:
    return Chart(page, _game_lengths, lengths_data([], np.empty((0, 7))), y="label")


def lengths_data(labels: Sequence[str], games: NDArray) -> dict[str, list]:
    """`games` has a row for each label, and a column for each of `LENGTH_COLOURS`."""
    counts = games[::-1].astype(int)
    shares = (counts / counts.sum(axis=1, keepdims=True)).ravel()
    ends = np.cumsum(shares.reshape(counts.shape), axis=1).ravel()
    return {
        "label": [label for label in labels[::-1] for _ in LENGTH_COLOURS],
        "length": [*LENGTH_COLOURS] * len(labels),
        "colour": [*LENGTH_COLOURS.values()] * len(labels),
        "games": counts.ravel().tolist(),
        "start": (ends - shares).tolist(),
        "middle": (ends - shares / 2).tolist(),
        "end": ends.tolist(),
        "text": [f"{share:.0%}" if share >= LEAST_LABELLED else "" for share in shares],
    }


def _game_lengths(plot: figure, source: ColumnDataSource) -> None:
    bars = plot.hbar(
        "label", 0.8, "end", "start", color="colour", legend_field="length", source=source
    )
    figures = {"text_align": "center", "text_baseline": "middle", "text_font_size": "11px"}
    plot.text(
        "middle",
        "label",
        "text",
        source=source,
        text_color="#1c1a16",
        text_font={"value": FONT},
        **figures,
    )
    plot.add_tools(HoverTool(tooltips="@length: @games games", renderers=[bars]))
    plot.legend.title = "Guesses taken"
    plot.legend[0].update(
        title_text_color=GREY, title_text_font=FONT, title_text_font_style="normal"
    )
    plot.legend[0].update(
        glyph_width=10, label_standoff=2, label_width=6, spacing=3, label_text_font_size="11px"
    )
    _bars_across(plot, 1)


def _bars_across(plot: figure, end: float) -> None:
    plot.x_range = Range1d(0, end)
    plot.xaxis.visible = plot.ygrid.visible = False
    plot.legend[0].update(orientation="horizontal", location="center_right", margin=0, padding=2)
    plot.add_layout(plot.legend[0], "above")
