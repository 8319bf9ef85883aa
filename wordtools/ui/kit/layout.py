"""Arranging parts so that they fit a phone and a desktop alike."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

import panel as pn
from panel.viewable import Viewable, Viewer

from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.inputs import Choice
from wordtools.ui.kit.markup import button, tag

Part: TypeAlias = Viewable | Viewer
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


def row(*parts: Part, **params: Any) -> pn.Column:
    """Small widgets side by side at their own widths, wrapping as needed."""
    return _box("row", parts, **params)


def split(main: Part, side: Part, **params: Any) -> pn.Column:
    """The answer, with a narrower part beside it, or below it where there is no room."""
    return _box("split", (main, side), **params)


def halves(left: Part, right: Part) -> pn.Column:
    """As `split`, but of one width."""
    return _box("halves", (left, right))


def styled(box: pn.Column, kind: str, stylesheet: str) -> pn.Column:
    """The box, with a class of its own and the rules that lay that class out."""
    box.param.update(
        css_classes=[*box.css_classes, kind], stylesheets=[*box.stylesheets, stylesheet]
    )
    return box


class Folds(Viewer):
    """Headings on one line that each open a part, which is built when it is first opened."""

    def __init__(self, builders: Mapping[str, Builder]) -> None:
        super().__init__()
        self._builders = builders
        self._bodies = {title: stack(visible=False) for title in builders}
        self._headings = Html(toggle=self._toggle)
        self._layout = stack(self._headings, *self._bodies.values())
        self._show_headings()

    def set_open(self, opened: bool, title: str | None = None) -> None:
        """By default the first."""
        title = title or next(iter(self._bodies))
        body = self._bodies[title]
        body.visible = opened
        if opened and not body.objects:
            body.append(self._builders[title]())
        self._show_headings()

    def _toggle(self, title: str) -> None:
        if (body := self._bodies.get(str(title))) is not None:
            self.set_open(not body.visible, title)

    def _show_headings(self) -> None:
        headings = (
            button(title, "toggle", title, "fold", aria_expanded=str(body.visible).lower())
            for title, body in self._bodies.items()
        )
        self._headings.show(tag("div", headings, class_="row"))

    def __panel__(self) -> Viewable:
        return self._layout


class Fold(Folds):
    def __init__(self, title: str, build: Builder, *, opened: bool = False) -> None:
        super().__init__({title: build})
        self.set_open(opened)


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
            self.choice.on_change(self._show_chosen)
            self._show_chosen()
            self._layout = stack(self.choice, *self._panes.values())
        return self._layout
