"""Arranging parts so that they fit a phone and a desktop alike."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

import panel as pn
from panel.viewable import Viewable, Viewer

from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.inputs import Choice
from wordtools.ui.kit.markup import button

Part = Viewable | Viewer
Builder = Callable[[], Part]

LAYOUT_CSS = script("layout.css")


def _box(kind: str, parts: tuple[Part, ...], **params: Any) -> pn.Column:
    return pn.Column(
        *parts,
        css_classes=[kind],
        stylesheets=[LAYOUT_CSS],
        **{"sizing_mode": "stretch_width", "margin": 0, **params},
    )


def stack(*parts: Part, **params: Any) -> pn.Column:
    """One above another."""
    return _box("stack", parts, **params)


def card(*parts: Part, **params: Any) -> pn.Column:
    """A stack on a raised sheet."""
    return _box("card", parts, **params)


def grid(*parts: Part, **params: Any) -> pn.Column:
    """Small widgets in as many equal columns as fit."""
    return _box("grid", parts, **params)


def split(main: Part, side: Part, **params: Any) -> pn.Column:
    """The answer, with a narrower part beside it, or below it where there is no room."""
    return _box("split", (main, side), **params)


class Fold(Viewer):
    """A heading that opens. What is under it is built when it is first opened."""

    def __init__(self, title: str, build: Builder, *, opened: bool = False) -> None:
        super().__init__()
        self._title, self._build = title, build
        self._heading = Html(toggle=lambda _: self.set_open(not self.is_open))
        self._body = stack(visible=False)
        self._layout = stack(self._heading, self._body)
        self.set_open(opened)

    @property
    def is_open(self) -> bool:
        return self._body.visible

    def set_open(self, opened: bool) -> None:
        self._body.visible = opened
        if opened and not self._body.objects:
            self._body.append(self._build())
        expanded = str(opened).lower()
        self._heading.show(button(self._title, "toggle", kind="fold", aria_expanded=expanded))

    def __panel__(self) -> Viewable:
        return self._layout


class Switcher(Viewer):
    """One of several parts, each built on its first visit. `choice.value` is its key."""

    def __init__(
        self,
        label: str,
        parts: Mapping[str, tuple[str, Builder]],
        *,
        kind: Literal["segments", "tabs"] = "segments",
    ) -> None:
        super().__init__()
        self._builders = {key: build for key, (_, build) in parts.items()}
        self._panes = {key: stack(visible=False) for key in parts}
        options = {title: key for key, (title, _) in parts.items()}
        self.choice = Choice(options, label=label, kind=kind)
        self._layout: Viewable | None = None

    def _show_chosen(self, *_: object) -> None:
        for key, pane in self._panes.items():
            pane.visible = key == self.choice.value
            if pane.visible and not pane.objects:
                pane.append(self._builders[key]())

    def __panel__(self) -> Viewable:
        # Not before now, so that the address can choose first.
        if self._layout is None:
            self.choice.param.watch(self._show_chosen, "value")
            self._show_chosen()
            self._layout = stack(self.choice, *self._panes.values())
        return self._layout
