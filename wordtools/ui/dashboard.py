"""The four tabs, in one header row with the word list, the theme and the credits."""

from collections.abc import Mapping

from markupsafe import Markup
from panel.viewable import Viewable, Viewer

from wordtools.ui.kit.component import Component, Html, script
from wordtools.ui.kit.layout import stack, styled
from wordtools.ui.kit.markup import tag, tiles
from wordtools.ui.kit.page import Page
from wordtools.ui.lists.picker import ListPicker
from wordtools.ui.screenshots.reader import ScreenshotReader
from wordtools.ui.tools import Tools

ABOUT = Markup(script("about.html"))
BRAND = tag("h1", tiles("word"), "tools", class_="brand", aria_label="wordtools")
LAYOUT_CSS = script("dashboard.css")


class Dashboard(Viewer):
    def __init__(self, page: Page, last_tool: Mapping[str, str] | None = None) -> None:
        """`last_tool` has the keys to add to a bare address."""
        super().__init__()
        page.tools = self._tools = Tools(page)
        lists = ListPicker(page, lambda: self._layout.append(self._tools.tabs))
        for key, value in (last_tool or {}).items():
            page.address.set(key, value)
        self._tools.go_to_start()
        brand, about = _snug(Html(BRAND), "aside", "name"), _snug(Html(ABOUT), "aside")
        shots = ScreenshotReader(page, self._tools)
        header = brand, self._tools.tabs.choice, _snug(shots.button), _snug(lists.chip), about
        self._layout = styled(stack(*header), "dashboard", LAYOUT_CSS)
        # Most visitors never need these, and each part makes a page slower to build.
        self._header, self._below = header, [lists.sheet, shots.strip, shots.picture]
        lists.sheet.param.watch(self._add_below, "visible")
        shots.strip.param.watch(self._add_below, "html")
        if lists.sheet.visible:
            self._add_below()
        lists.start()

    def _add_below(self, *_: object) -> None:
        below, self._below = self._below, []
        if below:
            self._layout.objects = [*self._header, *below, *self._layout[len(self._header) :]]

    def __panel__(self) -> Viewable:
        return self._layout


def _snug(part: Component, *classes: str) -> Component:
    """The part as wide as its content, for the header row."""
    part.param.update(css_classes=["snug", *classes], sizing_mode=None)
    return part
