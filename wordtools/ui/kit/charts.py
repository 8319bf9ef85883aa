"""Bokeh charts that follow the page's theme and can be shown in several places at once."""

from collections.abc import Callable
from typing import Any

import param
from bokeh.models import ColumnDataSource, FactorRange, Text, VBar
from bokeh.plotting import figure
from panel.reactive import Reactive

from wordtools.ui.kit.page import Page

# Colours that stand out on both themes' cards.
TEAL, AMBER, BLUE, GREY = "#2a9d8a", "#d9952b", "#5588d8", "#8b9199"
INK = {False: "#57534b", True: "#b9bec6"}
FONT = "system-ui, sans-serif"
# Bokeh clears its canvas after shifting it by half a pixel, so the first column keeps what
# was drawn there during a resize. A background would paint over that, but ours is transparent.
UNCLEARED_EDGE = {"clip-path": "inset(0 0 0 2px)"}
AXIS_STYLE = {
    "axis_line_color": None,
    "major_tick_line_color": None,
    "minor_tick_line_color": None,
    "major_label_text_font": FONT,
    "major_label_text_font_size": "12px",
    "axis_label_text_font": FONT,
    "axis_label_text_font_size": "12px",
    "axis_label_text_font_style": "normal",
}


class Chart(Reactive):
    """`draw(figure, source)` adds the glyphs; setting `data` updates them in place.

    `x` and `y` name the columns, if any, whose texts label that axis. Glyphs named `ink` take
    the theme's text colour. A Bokeh figure can be in one place only, so each place draws its own.
    """

    data = param.Dict()
    dark = param.Boolean()

    def __init__(
        self,
        page: Page,
        draw: Callable[[figure, ColumnDataSource], object],
        data: dict[str, Any],
        *,
        x: str | None = None,
        y: str | None = None,
        height: int = 200,
    ) -> None:
        super().__init__(
            data=data, dark=page.frame.dark, height=height, sizing_mode="stretch_width"
        )
        self._draw = draw
        self._factor_columns = {
            a: column for a, column in (("x_range", x), ("y_range", y)) if column
        }
        self._sources: dict[str, ColumnDataSource] = {}
        page.follow_theme(self)

    def _factors(self) -> dict[str, list[str]]:
        columns = self._factor_columns
        return {axis: list(dict.fromkeys(self.data[column])) for axis, column in columns.items()}

    def _get_model(self, doc: Any, root: Any = None, parent: Any = None, comm: Any = None) -> Any:
        plot = figure(
            height=self.height,
            sizing_mode="stretch_width",
            visible=self.visible,
            styles=UNCLEARED_EDGE,
            tools="",
            toolbar_location=None,
            background_fill_color=None,
            border_fill_color=None,
            outline_line_color=None,
            **{axis: FactorRange(*factors) for axis, factors in self._factors().items()},
        )
        for axis in plot.axis:
            axis.update(**AXIS_STYLE)
        plot.xgrid.visible = False
        plot.ygrid[0].update(grid_line_color=GREY, grid_line_alpha=0.2)
        ref = (root or plot).ref["id"]
        self._sources[ref] = ColumnDataSource(self.data)
        self._draw(plot, self._sources[ref])
        for legend in plot.legend:
            legend.update(background_fill_alpha=0, border_line_color=None, label_text_font=FONT)
        self._apply_theme(plot)
        self._models[ref] = (plot, parent)
        return plot

    def _update_model(self, events: Any, msg: Any, root: Any, model: Any, *_: Any) -> None:
        if "data" in events:
            for axis, factors in self._factors().items():
                getattr(model, axis).factors = factors
            self._sources[root.ref["id"]].data = dict(self.data)
        if "dark" in events:
            self._apply_theme(model)
        model.update(visible=self.visible, height=self.height)

    def _update_properties(self, *events: Any, doc: Any) -> dict[str, Any]:
        return {event.name: event.new for event in events}

    def _apply_theme(self, plot: figure) -> None:
        ink = INK[self.dark]
        for axis in plot.axis:
            axis.update(major_label_text_color=ink, axis_label_text_color=ink)
        for legend in plot.legend:
            legend.label_text_color = ink
        for renderer in plot.renderers:
            if renderer.name == "ink":
                renderer.glyph.update(text_color=ink, text_font={"value": FONT})

    def _cleanup(self, root: Any = None) -> None:
        if root:
            self._sources.pop(root.ref["id"], None)
        super()._cleanup(root)


def labelled_bars(plot: figure, source: ColumnDataSource) -> None:
    """A `draw` for the columns `label` and `count`: bars with their number on top."""
    # `plot.vbar` would make two more copies of each glyph, for selecting and muting.
    plot.add_glyph(source, VBar(x="label", top="count", width=0.8, fill_color=TEAL, line_width=0))
    numbers: dict[str, Any] = {"text_align": "center", "text_font_size": "12px", "y_offset": -3}
    plot.add_glyph(source, Text(x="label", y="count", text="count", **numbers), name="ink")
    plot.y_range.update(start=0, range_padding=0.3)
    plot.yaxis.visible = plot.ygrid.visible = False
