"""Small pieces that the solvers' views share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import param
from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.separators import read_lengths
from wordtools.solver.models.listing import Word
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Part, stack
from wordtools.ui.kit.markup import Content, button, international_mark, note, tag, tile, tiles


def muted(*contents: Content) -> Markup:
    return tag("p", contents, class_="muted")


def rows_field(label: str, placeholder: str) -> TextField:
    classes = ["solver-capitals"]
    return TextField(label=label, placeholder=placeholder, max_length=200, css_classes=classes)


def hero(*contents: Content) -> Markup:
    return tag("div", contents, class_="solver-hero")


def lead(large: Content, action: Content = None) -> Markup:
    """A row of tiles whose height is fixed, so that what lies below it keeps still."""
    return tag("div", tag("div", large), action, class_="solver-lead")


def beside(drawing: Markup, *contents: Content) -> Markup:
    return tag("div", drawing, tag("div", contents), class_="solver-beside")


def mark(word: Word) -> Markup | None:
    return international_mark() if word.international_only else None


def word_button(label: Content, action: str, value: str, kind: str = "", **state: Any) -> Markup:
    """A word in a list that sends `action` instead of showing its meaning."""
    classes = f"word {kind}".strip()
    return tag("button", label, class_=classes, data_action=action, data_value=value, **state)


def large_word(word: Word) -> Markup:
    """Tiles that show the word's meaning on a click."""
    row = tiles(word.text, "large")
    label = f"Meaning of {word.text}{', international list only' * word.international_only}"
    return (
        row
        if word.written
        else tag("button", row, mark(word), data_word=word.text, aria_label=label)
    )


def large_phrase(words: Sequence[Word]) -> Markup:
    size = f"--letters: {len(' '.join(word.text for word in words))}"
    return tag("div", map(large_word, words), class_="solver-phrase", style=size)


def partly_shown(letters: Sequence[str]) -> Markup:
    """Large tiles, with an empty one for each empty text."""
    return tag(
        "span",
        (tile(letter, kind="" if letter else "empty") for letter in letters),
        class_="tiles large",
        style=f"--count: {len(letters)}",
        role="img",
        aria_label=" ".join(upper(letter) or "blank" for letter in letters),
    )


def removable(title: str, action: str, labels: Iterable[tuple[str, str]]) -> Markup | None:
    """A chip for each value and its label, which sends `action`: nothing narrows a list unseen."""
    chips = [
        button(f"{label} ×", action, value, "chip", aria_label=f"Remove {label}")
        for value, label in labels
    ]
    return tag("div", tag("span", title, class_="muted"), chips, class_="row") if chips else None


class Lengths(param.Parameterized):
    """A model's list of lengths as text, for a field and for the address."""

    text = param.String()

    def __init__(self, lengths: Any) -> None:
        super().__init__()
        self._model, self._name, self._meant = lengths.owner, lengths.name, list[int]()
        self._mistake = Html()
        self._show()
        self._model.param.watch(self._show, self._name)
        self.param.watch(self._read, "text")

    def field(self, label: str, example: str) -> Part:
        field = TextField.from_param(self.param.text, label=label, placeholder=f"Such as {example}")
        return stack(field, self._mistake)

    def reveal(self, open_fold: Callable[[], object]) -> None:
        """Lengths must not narrow a search unseen, whoever set them."""
        self.param.watch(lambda _: self.text and open_fold(), "text")
        if self.text:
            open_fold()

    def _read(self, _: object) -> None:
        try:
            self._meant = read_lengths(self.text)
            self._mistake.show("")
        except Mistake as mistake:
            self._meant = []
            self._mistake.show(note(str(mistake), kind="error"))
        setattr(self._model, self._name, self._meant)

    def _show(self, *_: object) -> None:
        if (lengths := getattr(self._model, self._name)) != self._meant:
            self._meant, self.text = lengths, ", ".join(map(str, lengths))
