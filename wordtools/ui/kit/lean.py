"""Panel's parts with less of its machinery. A page has dozens, and is built on the event loop."""

from functools import cache
from typing import Any

from bokeh.models import Column
from panel.layout.base import ListPanel

# Of Panel's own parameters, all that our parts use. CSS does the rest of the layout.
LAYOUT_PARAMETERS = {"name", "visible", "css_classes", "stylesheets", "styles", "sizing_mode"}
LAYOUT_PARAMETERS |= {"margin", "width", "height", "objects"}


class Lean:
    """List it before the Panel class among the bases."""

    stylesheets: list[str]

    @property
    def _synced_params(self) -> list[str]:
        return _used_parameters(type(self))  # type: ignore[arg-type]

    def _process_param_change(self, params: dict[str, Any]) -> dict[str, Any]:
        """Panel would add stylesheets that the browser must fetch before it shows each part."""
        others = {name: value for name, value in params.items() if name != "stylesheets"}
        properties = super()._process_param_change(others)  # type: ignore[misc]
        return (
            properties | {"stylesheets": self.stylesheets}
            if "stylesheets" in params
            else properties
        )


@cache
def _used_parameters(kind: Any) -> list[str]:
    return [name for name in kind.param if name in LAYOUT_PARAMETERS or name not in ListPanel.param]


class Box(Lean, ListPanel):
    """A column, without the scrolling and the size arithmetic of Panel's."""

    _bokeh_model = Column
    _linked_properties = ()

    def _compute_sizing_mode(self, children: Any, props: Any) -> dict[str, Any]:
        return {}
