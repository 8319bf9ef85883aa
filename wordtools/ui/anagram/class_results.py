"""The class's pasted results, as a table of pupils by word."""

import param
from markupsafe import Markup
from panel.viewable import Viewable, Viewer

from wordtools.anagram.models.classroom import NO_NAME, Classroom, Marks, ResultsTable
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.inputs import Input
from wordtools.ui.kit.layout import card
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.page import Page

MOST_CHARACTERS = 100_000
HELP = "Paste each pupil’s message, or the whole chat. They stay in this browser."
PLAIN_SIGNS = str.maketrans("✅❌💡➖", "✓✗?–")
KEY = "✓ solved · ✗ a wrong guess · ? a letter bought · – gave up"


class TextBox(Input):
    """Lines of text. A paste that would pass the limit is refused, where a browser would cut it."""

    value = param.String("")
    placeholder = param.String()

    _esm = script("anagram/box.js")
    _constants = {"most": MOST_CHARACTERS}


class ClassResults(Viewer):
    def __init__(self, room: Classroom, page: Page) -> None:
        super().__init__()
        self._room, self._page = room, page
        self._tables: list[ResultsTable] = []
        self._box = TextBox(label="Results", placeholder=HELP, value=room.pasted)
        self._pane = Html(csv=self._download, clear=self._clear)
        self._layout = card(self._box.on_change(self._show), self._pane)
        room.follow_pasted(lambda text: self._box.param.update(value=text))
        self._show(self._box.value)

    def __panel__(self) -> Viewable:
        return self._layout

    def _clear(self, _: str) -> None:
        text, self._box.value = self._box.value, ""
        self._page.notify("The results are cleared.", lambda: self._box.param.update(value=text))

    def _download(self, number: str) -> None:
        for table in (each for n, each in enumerate(self._tables) if str(n) == number):
            self._page.download_csv("class-results", table.frame())

    def _show(self, text: str) -> None:
        self._tables, remarks = self._room.mark(text[:MOST_CHARACTERS])
        notes = [note(remark, kind="warning") for remark in remarks]
        tables = [_table(table, number) for number, table in enumerate(self._tables)]
        end = tag("p", KEY, " ", button("Clear", "clear", kind="link"), class_="muted")
        self._pane.show(tag("div", notes, tables, end if tables else None, class_="column"))


def _cell(marks: Marks) -> Markup:
    signs = f"{marks.signs.translate(PLAIN_SIGNS)} {marks.found}"
    label = tag("span", signs, role="img", aria_label=marks.in_words(), title=marks.in_words())
    return tag("td", label, class_="won" if marks.is_won else "lost")


def _table(table: ResultsTable, number: int) -> Markup:
    words = (word or n for n, word in enumerate(table.words, 1))
    rows = []
    for pupil in table.pupils:
        retry = tag("small", f" try {pupil.attempt}") if pupil.attempt > 1 else None
        name = tag("th", pupil.name or NO_NAME, retry, scope="row")
        totals = tag("td", f"{pupil.won}/{pupil.played}"), tag("td", pupil.points)
        rows.append(tag("tr", name, totals, map(_cell, pupil.rounds)))
    head = tag("tr", (tag("th", text) for text in ("Name", "Solved", "Points", *words)))
    solvers = (tag("td", f"{won}/{played}") for won, played in table.solvers)
    foot = tag("tr", tag("th", "First tries", scope="row"), tag("td", colspan=2), solvers)
    grid = tag("table", tag("thead", head), tag("tbody", rows), tag("tfoot", foot))
    title = tag("h3", table.title), button("Download as CSV", "csv", number, "quiet")
    unknown = "This browser did not hand out this game, so its words are not shown."
    return tag(
        "div",
        tag("div", title, class_="row spread"),
        None if any(table.words) else tag("p", unknown, class_="muted"),
        tag("div", grid, class_="anagram-class", tabindex=0, role="group", aria_label=table.title),
    )
