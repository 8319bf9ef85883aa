"""The tile chart, and the chart of a game's chances of winning."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bokeh.models import ColumnDataSource, HoverTool, NumeralTickFormatter, Range1d
from bokeh.plotting import figure

from wordtools.scrabble.models.shown import TileCount
from wordtools.ui.kit.charts import AMBER, BLUE, TEAL, Chart
from wordtools.ui.kit.page import Page

ROOMY_BARS = 30
STRIPE = "#5c3a05"
CENTRED = {"name": "ink", "text_align": "center"}


def tile_chart(page: Page, counts: Sequence[TileCount]) -> Chart:
    draw = partial(_draw_tiles, len(counts) > ROOMY_BARS)
    return Chart(page, draw, tile_data(counts), x="tile", height=190)


def tile_data(counts: Sequence[TileCount]) -> dict[str, list[Any]]:
    """The tiles that are held are drawn striped."""
    return {
        "tile": [tile.text for tile in counts],
        "value": [tile.points for tile in counts],
        "count": [tile.elsewhere for tile in counts],
        "top": [tile.elsewhere + tile.held for tile in counts],
        "label": [str(tile.elsewhere + tile.held or "") for tile in counts],
    }


def _draw_tiles(crowded: bool, plot: figure, source: ColumnDataSource) -> None:
    bar = {"width": 0.8, "source": source, "line_color": None}
    others = plot.vbar("tile", top="count", fill_color=TEAL, **bar)
    stripes = {"hatch_pattern": "/", "hatch_scale": 7, "hatch_color": STRIPE}
    plot.vbar("tile", bottom="count", top="top", fill_color=AMBER, **stripes, **bar)
    small = {"source": source, "text_font_size": "8px" if crowded else "10px", **CENTRED}
    plot.text("tile", "top", "label", y_offset=-2, **small)
    # The letters and their values are drawn under the bars as one label, like a tile.
    bold = {"text_font_size": "9px" if crowded else "12px", "text_font_style": "bold"}
    plot.text("tile", 0, "tile", y_offset=17, **small | bold)
    plot.text("tile", 0, "value", y_offset=30, **small)
    plot.axis.visible = plot.ygrid.visible = False
    plot.y_range.update(range_padding=0.62)
    plot.min_border = 0
    tips = [("Tile", "@tile"), ("Points", "@value"), ("How many", "@top")]
    plot.add_tools(HoverTool(renderers=[others], tooltips=tips, mode="vline"))


def chance_chart(page: Page) -> Chart:
    return Chart(page, _draw_chances, chance_data([], 0), height=220)


def chance_data(chances: list[float], shown: int) -> dict[str, list[Any]]:
    """`chances` are at the start and after each turn. The turn on show has a larger dot."""
    turns = list(range(len(chances)))
    return {"turn": turns, "chance": chances, "size": [13 if t == shown + 1 else 5 for t in turns]}


def _draw_chances(plot: figure, source: ColumnDataSource) -> None:
    plot.varea("turn", 0.5, "chance", source=source, color=BLUE, alpha=0.2)
    plot.line("turn", "chance", source=source, color=BLUE, line_width=2)
    plot.scatter("turn", "chance", size="size", source=source, color=BLUE)
    plot.y_range = Range1d(-0.05, 1.05)
    plot.yaxis.ticker = [0, 0.25, 0.5, 0.75, 1]
    plot.yaxis.formatter = NumeralTickFormatter(format="0%")
    plot.xaxis.axis_label = "Turn"
    plot.xaxis.ticker.min_interval = 1
