"""The tile chart, and the chart of a game's scores."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from bokeh.models import ColumnDataSource, HoverTool
from bokeh.plotting import figure

from wordtools.scrabble.records.replay import Replay
from wordtools.scrabble.rules.rule_sets import Rules
from wordtools.ui.kit.charts import AMBER, BLUE, TEAL, Chart
from wordtools.ui.kit.page import Page

ROOMY_BARS, MAX_BARS = 30, 48
STRIPE = "#5c3a05"
CENTRED = {"name": "ink", "text_align": "center"}


def tile_chart(page: Page, rules: Rules) -> Chart:
    draw = partial(_draw_tiles, len(rules.counts) > ROOMY_BARS)
    return Chart(page, draw, tile_data(rules, rules.counts), x="tile", height=190)


def tile_data(rules: Rules, elsewhere: Mapping[str, int], rack: str = "") -> dict[str, list[Any]]:
    """`elsewhere` counts the tiles that are not in `rack`, which is drawn striped."""
    held = Counter(rack)
    shown = {*dict(Counter(rules.counts).most_common(MAX_BARS)), *held}
    tiles = [tile for tile in rules.counts if tile in shown]
    counts = [int(elsewhere.get(tile, 0)) for tile in tiles]
    return {
        "tile": tiles,
        "value": [rules.values[tile] for tile in tiles],
        "count": counts,
        "held": [held[tile] for tile in tiles],
        "top": [count + held[tile] for tile, count in zip(tiles, counts, strict=True)],
        "label": [str(count + held[tile] or "") for tile, count in zip(tiles, counts, strict=True)],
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


def score_chart(page: Page) -> Chart:
    return Chart(page, _draw_scores, score_data(None, 0), height=220)


def score_data(game: Replay | None, shown: int) -> dict[str, list[Any]]:
    """Both totals at the start and after each step."""
    games = [game.start, *map(game.game_at, range(1, len(game.steps) + 1))] if game else []
    first, second = ([moment.scores[seat] for moment in games] for seat in (0, 1))
    turns = list(range(len(games)))
    sizes = [13 if turn == shown + 1 else 5 for turn in turns]
    return {"turn": turns, "first": first, "second": second, "size": sizes}


def _draw_scores(plot: figure, source: ColumnDataSource) -> None:
    styles = ("first", BLUE, "solid", "circle"), ("second", AMBER, "dashed", "square")
    for column, colour, dash, marker in styles:
        plot.line("turn", column, source=source, color=colour, line_width=2, line_dash=dash)
        plot.scatter("turn", column, size="size", marker=marker, source=source, color=colour)
    plot.xaxis.axis_label = "Turn"
    plot.xaxis.ticker.min_interval = 1
