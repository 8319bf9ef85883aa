"""Panel's own menus, switches, numbers and buttons, in our style, and how widgets are bound."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, Self

import panel as pn
import param
from bokeh.models import CheckboxGroup

from wordtools.ui.kit.component import script
from wordtools.ui.kit.lean import Lean
from wordtools.ui.kit.tasks import acting

WIDGET_CSS = script("widgets.css")


class Bindable:
    """For every widget of ours: list it before the Panel class among the bases."""

    value: Any
    param: Any

    _priority_changes: tuple[str, ...] = ("value", "active")  # skips Panel's 50 ms debounce

    @classmethod
    def from_param(cls, parameter: Any, **params: Any) -> Self:
        """A widget whose value and the parameter stay equal.

        Panel's own builds a whole `Param` pane for this, which takes twenty times as long.
        """
        owner, name = parameter.owner, parameter.name
        widget = cls(**{"label": parameter.label, **cls._settings_for(parameter), **params})
        showing = False

        def to_widget(*_: object) -> None:
            nonlocal showing
            if widget._meant() != getattr(owner, name):
                showing = True
                try:
                    widget._show(getattr(owner, name))
                finally:
                    showing = False

        def to_owner(_: object) -> None:
            if not showing and widget._meant() != getattr(owner, name):
                setattr(owner, name, widget._meant())

        to_widget()
        owner.param.watch(to_widget, name)
        return widget.on_change(to_owner)

    def on_change(self, handler: Callable[[Any], object]) -> Self:
        """Call `handler` with each new value."""
        self.param.watch(acting()(lambda event: handler(event.new)), "value")
        return self

    @classmethod
    def _settings_for(cls, parameter: Any) -> dict[str, Any]:
        return {}

    def _meant(self) -> Any:
        """The parameter's value that the widget's stands for."""
        return self.value

    def _show(self, value: Any) -> None:
        self.value = value


class Styled(Lean):
    """A widget of Panel's in our style. `kind` is its CSS classes."""

    def __init__(self, *, kind: str = "", **params: Any) -> None:
        defaults = {"margin": 0, "css_classes": kind.split(), "stylesheets": [WIDGET_CSS]}
        super().__init__(**defaults | params)


class Menu(Bindable, Styled, pn.widgets.Select):
    """`texts` gives each value's text. Kinds: inline (label beside it), bare (label unseen)."""

    def __init__(self, texts: Mapping[Any, str], **params: Any) -> None:
        options = {text: value for value, text in texts.items()}
        super().__init__(**{"options": options, "width": None, **params})

    @classmethod
    def _settings_for(cls, parameter: Any) -> dict[str, Any]:
        return {"texts": {value: str(value) for value in getattr(parameter, "objects", ())}}

    def _init_params(self) -> dict[str, Any]:
        return super()._init_params() | {"value": self.value}  # Panel would leave out a None

    def _show(self, value: Any) -> None:
        """An odd value that a link or a notebook set joins the options."""
        extra = {} if value in self.values else {"options": {**self.options, str(value): value}}
        self.param.update(value=value, **extra)


class Switch(Bindable, Styled, pn.widgets.Checkbox):
    """On or off. Kind: chip. It is drawn as a group of one, as Bokeh's lone box has no label that
    a screen reader or a tap can find."""

    _widget_type = CheckboxGroup
    _rename = {"value": "active", "label": "labels", "name": None}

    def _process_param_change(self, params: dict[str, Any]) -> dict[str, Any]:
        properties = super()._process_param_change(params)
        if "active" in properties:
            properties["active"] = [0] if self.value else []
        if "labels" in properties:
            properties["labels"] = [self.label]
        return properties

    def _process_property_change(self, properties: dict[str, Any]) -> dict[str, Any]:
        return {"value": bool(properties["active"])} if "active" in properties else {}


class Number(Bindable, Styled, pn.widgets.IntInput):
    """A whole number. An empty field is None."""

    def __init__(self, **params: Any) -> None:
        params.setdefault("width", None)
        super().__init__(**params)

    @classmethod
    def _settings_for(cls, parameter: param.Integer) -> dict[str, Any]:
        return dict(zip(("start", "end"), parameter.bounds or (), strict=False))


class Button(Styled, pn.widgets.Button):
    """A button that stays on the page. Those inside a result are markup: see `markup.button`."""

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        kind: Literal["", "primary", "quiet", "chip"] = "",
        **params: Any,
    ) -> None:
        super().__init__(label=label, kind=kind, **params)
        self.on_click(acting()(lambda _: action()))
