"""Arranging parts so that they fit a phone and a desktop alike."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeAlias

from panel.viewable import Viewable, Viewer

from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.inputs import Choice
from wordtools.ui.kit.lean import Box
from wordtools.ui.kit.markup import button, tag

Part: TypeAlias = Viewable | Viewer
Builder = Callable[[], Part]

LAYOUT_CSS = script("layout.css")


def _box(kind: str, parts: tuple[Part, ...], **params: Any) -> Box:
    return Box(
        *parts,
        css_classes=[kind],
        stylesheets=[LAYOUT_CSS],
        **{"sizing_mode": "stretch_width", "margin": 0, **params},
    )


def stack(*parts: Part, **params: Any) -> Box:
    """One above another."""
    return _box("stack", parts, **params)


def card(*parts: Part, **params: Any) -> Box:
    """A stack on a raised sheet."""
    return _box("card", parts, **params)


def grid(*parts: Part, **params: Any) -> Box:
    """Small widgets in as many equal columns as fit."""
    return _box("grid", parts, **params)


def row(*parts: Part, **params: Any) -> Box:
    """Small widgets side by side at their own widths, wrapping as needed."""
    return _box("row", parts, **params)


def split(main: Part, side: Part, **params: Any) -> Box:
    """The answer, with a narrower part beside it, or below it where there is no room."""
    return _box("split", (main, side), **params)


def halves(left: Part, right: Part) -> Box:
    """As `split`, but of one width."""
    return _box("halves", (left, right))


def styled(box: Box, kind: str, stylesheet: str) -> Box:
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
        self._bodies: dict[str, Box] = {}
        self._headings = Html(toggle=self._toggle)
        self._layout = stack(self._headings)
        self._show_headings()

    def set_open(self, opened: bool, title: str | None = None) -> None:
        """By default the first."""
        title = title or next(iter(self._builders))
        if opened and title not in self._bodies:
            self._bodies[title] = body = stack(self._builders[title]())
            self._layout.append(body)
        if title in self._bodies:
            self._bodies[title].visible = opened
            self._show_headings()

    def _is_open(self, title: str) -> bool:
        return title in self._bodies and self._bodies[title].visible

    def _toggle(self, title: str) -> None:
        if str(title) in self._builders:
            self.set_open(not self._is_open(title), title)

    def _show_headings(self) -> None:
        headings = (
            button(title, "toggle", title, "fold", aria_expanded=str(self._is_open(title)).lower())
            for title in self._builders
        )
        self._headings.show(tag("div", headings, class_="row"))

    def __panel__(self) -> Viewable:
        return self._layout


class Fold(Folds):
    def __init__(self, title: str, build: Builder, *, opened: bool = False) -> None:
        super().__init__({title: build})
        self.set_open(opened)


class Switcher(Viewer):
    """One of several parts, each built on its first visit. `choice.value` is its key.

    Segments stand above the parts. Tabs are for the caller to place.
    """

    def __init__(
        self,
        label: str,
        parts: Mapping[str, tuple[str, Builder]],
        *,
        kind: Literal["segments", "tabs"] = "segments",
        shown: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__()
        self._shown = shown
        self._builders = {key: build for key, (_, build) in parts.items()}
        self._panes: dict[str, Box] = {}
        options = {title: key for key, (title, _) in parts.items()}
        self.choice = Choice(options, label=label, kind=kind, css_classes=["navigation"])
        self._layout = stack(*([self.choice] if kind == "segments" else []))
        self._following = False

    def _show_chosen(self, *_: object) -> None:
        if (chosen := self.choice.value) not in self._panes and chosen in self._builders:
            self._panes[chosen] = pane = stack()
            pane.append(self._builders[chosen]())  # a builder may itself make a choice
            self._layout.append(pane)
        for key, pane in self._panes.items():
            pane.visible = key == self.choice.value
        self._shown()

    def __panel__(self) -> Viewable:
        if not self._following:  # not before now, so that the address can choose first
            self._following = True
            self.choice.on_change(self._show_chosen)
            self._show_chosen()
        return self._layout
