"""The four tabs, under a header with the word list, the theme and the credits."""

from functools import partial

from markupsafe import Markup
from panel.viewable import Viewable, Viewer

from wordtools.ui.anagram.tab import tab as anagram
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.layout import Switcher, stack
from wordtools.ui.kit.page import Page
from wordtools.ui.lists.panel import ListPanel
from wordtools.ui.scrabble.tab import tab as scrabble
from wordtools.ui.solver.tab import tab as solver
from wordtools.ui.wordle.tab import tab as wordle

TABS = {"Anagram": anagram, "Solver": solver, "Scrabble": scrabble, "Wordle": wordle}
HEADER = Markup(script("header.html"))


class Dashboard(Viewer):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._tabs = stack()
        lists = ListPanel(page)
        self._layout = stack(Html(HEADER), lists, self._tabs)
        self._own_tasks = len(page.tasks)
        if not lists.restoring:  # with another list, the tabs might refuse what the address holds
            self._build_tabs()
        page.param.watch(self._build_tabs, "lexicon")

    def _build_tabs(self, *_: object) -> None:
        """A new word list starts the tabs afresh; they take their inputs from the address."""
        while len(self._page.tasks) > self._own_tasks:
            self._page.tasks.pop().cancel()
        parts = {title.lower(): (title, partial(tab, self._page)) for title, tab in TABS.items()}
        switcher = Switcher("Tools", parts, kind="tabs")
        self._page.address.bind(switcher.choice, value="tab")
        self._tabs.objects = [switcher.choice, switcher]

    def __panel__(self) -> Viewable:
        return self._layout
