"""Our own widgets, which answer at once: tiles, text, words and a choice of a few."""

from collections.abc import Mapping
from typing import Any

import param
from panel.widgets import WidgetBase

from wordtools.separators import pieces
from wordtools.ui.kit.component import Component, script
from wordtools.ui.kit.widgets import Bindable

MAX_TYPED = 2000


class Input(Bindable, Component, WidgetBase):
    """The base of the widgets that we draw ourselves. Its script sets `model.value`."""

    __abstract = True


class TextField(Input):
    """A line of text, sent on every key. Enter sends the action `enter` with the text."""

    value = param.String("")
    placeholder = param.String()
    autofocus = param.Boolean(doc="Take the focus each time the field comes into view.")
    as_tiles = param.Boolean()
    points = param.Dict({}, doc="What each upper-case tile scores, shown in its corner.")
    max_length = param.Integer(MAX_TYPED)

    _esm = script("kit/field.js")


class TileInput(TextField):
    """A field that draws each letter as a tile in the browser, with no round trip."""

    as_tiles = param.Boolean(True)
    max_length = param.Integer(100)


class WordsField(TextField):
    """Bound to a list of words. What is being typed is not tidied under the typist's hands."""

    placeholder = param.String("Words, with spaces between")

    def _meant(self) -> list[str]:
        return pieces(self.value)

    def _show(self, value: list[str]) -> None:
        self.value = " ".join(value)


class Choice(Input):
    """A row of buttons of which one is chosen. `options` gives each label's value."""

    options = param.List(doc="Pairs of a label and its value.")
    kind = param.Selector(objects=["segments", "tabs"])

    _esm = script("kit/choice.js")

    def __init__(self, options: Mapping[str, Any], **params: Any) -> None:
        params.setdefault("value", next(iter(options.values())))
        super().__init__(options=[list(pair) for pair in options.items()], **params)
