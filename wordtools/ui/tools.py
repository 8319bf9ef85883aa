"""The tabs and the tools in them, as the registry declares them."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import param

from wordtools.registry import DECLARATIONS, TABS, TOOLS, import_views
from wordtools.ui.kit.layout import Part, Switcher
from wordtools.ui.kit.page import Page, View

Shared = TypeVar("Shared")


class Tools(param.Parameterized):
    """Each tool is built when it is first needed."""

    shown = param.Parameter(doc="The view on the screen.")

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        import_views()
        self._views: dict[str, View] = {}
        self._shared: dict[Callable[[Page], Any], Any] = {}
        self._inner: dict[str, Switcher] = {}
        tabs = {tab: (tab.title(), partial(self._tab, tab)) for tab in TABS}
        self.tabs = Switcher("Tools", tabs, kind="tabs", shown=self._note_shown)

    def go_to_start(self) -> None:
        """Take the tab from the address."""
        self._page.address.bind_place(self.tabs.choice, "tab")

    @property
    def current(self) -> str:
        """The name of the tool on the screen."""
        tools = _listed(tab := self.tabs.choice.value)
        return tools[self._inner[tab].choice.value if tab in self._inner else next(iter(tools))]

    def view(self, name: str) -> Any:
        """A tool's view, without going there."""
        if name not in self._views:
            tool = TOOLS[name]
            self._views[name] = tool.view.on_page(self._page.model(tool.model), self._page)
        return self._views[name]

    def open(self, name: str) -> Any:
        """Go to a tool, and return its view."""
        tool = TOOLS[TOOLS[name].host or name]
        if len(_listed(tool.tab)) > 1:
            self._switcher(tool.tab).choice.value = tool.title.lower()
        self.tabs.choice.value = tool.tab
        if hasattr(host := self.view(tool.name), "go_to"):
            host.go_to(name)
        return self.view(name)

    def shared(self, make: Callable[[Page], Shared]) -> Shared:
        """`make(page)`, made once for all the tools that ask."""
        if make not in self._shared:
            self._shared[make] = make(self._page)
        return self._shared[make]

    def _tab(self, tab: str) -> Part:
        return self._switcher(tab) if len(_listed(tab)) > 1 else self.view(*_listed(tab).values())

    def _switcher(self, tab: str) -> Switcher:
        if tab not in self._inner:
            tools = _listed(tab).items()
            parts = {key: (TOOLS[name].title, partial(self.view, name)) for key, name in tools}
            self._inner[tab] = Switcher(f"{tab.title()} tools", parts, shown=self._note_shown)
            self._page.address.bind_place(self._inner[tab].choice, tab)
        return self._inner[tab]

    def _note_shown(self) -> None:
        view = self.view(self.current)
        self.shown = getattr(view, "guest", None) or view


def _listed(tab: str) -> dict[str, str]:
    """The names of a tab's tools, by their keys in the address."""
    return {
        tool.title.lower(): tool.name for tool in DECLARATIONS if tool.tab == tab and tool.title
    }
