"""The four tabs, under a header with the word list, the theme and the credits."""

from functools import partial
from importlib import import_module

from markupsafe import Markup
from panel.viewable import Viewable, Viewer

from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.layout import Part, Switcher, stack
from wordtools.ui.kit.markup import note
from wordtools.ui.kit.page import Page

TABS = {"anagram": "Anagram", "solver": "Solver", "scrabble": "Scrabble", "wordle": "Wordle"}


def _load(module: str, name: str, page: Page) -> Part:  # TEMPORARY
    try:
        return getattr(import_module(module), name)(page)
    except ImportError as error:
        return Html(note(str(error), kind="error"))


class Dashboard(Viewer):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._tabs = stack()
        header = Html(Markup(script("header.html")))
        lists = _load("wordtools.ui.lists.panel", "panel", page)
        self._layout = stack(header, lists, self._tabs)
        self._own_tasks = len(page.tasks)
        self._build_tabs()
        page.param.watch(self._build_tabs, "lexicon")

    def _build_tabs(self, *_: object) -> None:
        """A new word list starts the tabs afresh; they take their inputs from the address."""
        while len(self._page.tasks) > self._own_tasks:
            self._page.tasks.pop().cancel()
        parts = {
            key: (title, partial(_load, f"wordtools.ui.{key}.tab", "tab", self._page))
            for key, title in TABS.items()
        }
        switcher = Switcher("Tools", parts, kind="tabs")
        self._page.address.bind(switcher.choice, value="tab")
        self._tabs.objects = [switcher]

    def __panel__(self) -> Viewable:
        return self._layout
