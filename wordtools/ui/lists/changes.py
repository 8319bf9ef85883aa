"""The words that a visitor struck out or added: listed, undone, typed in and exported."""

import pandas as pd
from markupsafe import Markup
from panel.viewable import Viewable, Viewer

from wordtools.lexicon.spelling import upper
from wordtools.state.lists import Change, Changes
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.markup import button, tag, words
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Button

TITLES = {"removed": "Struck out", "added": "Added"}
NONE_YET = "No changes yet. A word can also be struck out where its meaning is shown."


class ChangesEditor(Viewer):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._field = TextField(
            label="Does your game differ?", placeholder="Words to add or strike"
        )
        self._field.on("enter", lambda text: self._edit(str(text), "added"))
        buttons = row(
            Button("Add", lambda: self._edit(self._field.value, "added")),
            Button("Strike out", lambda: self._edit(self._field.value, "removed")),
        )
        self._listing = Html(
            undo=lambda word: page.words.undo([str(word)]), export=lambda _: self._export()
        )
        self._layout = stack(self._field, buttons, self._listing)
        page.words.param.watch(self._show, "changes")
        self._show()

    def __panel__(self) -> Viewable:
        return self._layout

    def _edit(self, text: str, change: Change) -> None:
        if self._page.words.edit_typed(text, change):
            self._field.value = ""

    def _export(self) -> None:
        changes = sorted(self._page.words.changes.items())
        self._page.download_csv("word-changes", pd.DataFrame(changes, columns=["word", "change"]))

    def _show(self, *_: object) -> None:
        changes = self._page.words.changes
        groups = [_group(changes, change) for change in TITLES if change in changes.values()]
        export = tag("p", button("Download your changes", "export", kind="link"))
        contents = [groups, export] if changes else tag("p", NONE_YET, class_="muted")
        self._listing.show(tag("div", contents, class_="column list-changes"))


def _group(changes: Changes, change: str) -> Markup:
    chips = [
        button([word, " ×"], "undo", word, "chip", aria_label=f"Undo {upper(word)}")
        for word in reversed(changes)
        if changes[word] == change
    ]
    return tag("div", tag("h3", TITLES[change]), words(chips), class_=change)
