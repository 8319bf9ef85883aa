"""HTML in which text stays text: whatever is not already `Markup` is escaped."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Literal

from markupsafe import Markup, escape

from wordtools.lexicon.spelling import upper

Content = str | int | float | Iterable["Content"] | None
Attribute = str | int | float | bool | None

VOID_TAGS = {"br", "hr", "img", "input"}
TEXT = (str, int, float)


def join(*contents: Content) -> Markup:
    return Markup(_escaped(contents))


def _escaped(content: Content) -> str:
    if content is None:
        return ""
    if isinstance(content, Markup):
        return content
    return escape(content) if isinstance(content, TEXT) else "".join(map(_escaped, content))


def tag(name: str, /, *contents: Content, **attributes: Attribute) -> Markup:
    """`tag("p", text, class_="hint", aria_live="polite")`. None and False omit an attribute."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{"" if value is True else escape(value)}"'
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    end = "" if name in VOID_TAGS else f"{_escaped(contents)}</{name}>"
    return Markup(f"<{name}{written}>{end}")


def button(
    label: Content, action: str, value: Attribute = None, kind: str = "", **attributes: Attribute
) -> Markup:
    """A button that calls its pane's handler for `action`. Kinds: primary, quiet, chip, link."""
    classes = f"button {kind}".strip()
    return tag("button", label, class_=classes, data_action=action, data_value=value, **attributes)


def word(text: str, *extras: Content, kind: str = "") -> Markup:
    """A word that shows its meaning on a click."""
    return tag("button", text, *extras, class_=f"word {kind}".strip(), data_word=text)


@cache
def international_mark() -> Markup:
    """For a word or play that North American games refuse. Scrabble players write it as #."""
    label = "international list only"
    return tag("sup", class_="international", role="img", aria_label=label, title=label)


def international_key() -> Markup:
    """What `international_mark` means, to put under a list that has one."""
    return tag("p", "# is on the international list only.", class_="muted")


def words(buttons: Content) -> Markup:
    return tag("div", buttons, class_="words")


def tile(letter: str, points: int | None = None, kind: str = "") -> Markup:
    corner = None if points is None else tag("sub", points, class_="two" if points > 9 else None)
    return tag("span", upper(letter), corner, class_=f"tile {kind}".strip())


def tiles(text: str, kind: str = "", points: Mapping[str, int] | None = None) -> Markup:
    """A row of tiles, read out as one word. Kinds: small, large."""
    row = (tile(letter, points.get(letter, 0) if points else None) for letter in text)
    classes, count = f"tiles {kind}".strip(), f"--count: {len(text)}"
    return tag("span", row, class_=classes, style=count, role="img", aria_label=text)


def note(*contents: Content, kind: Literal["", "error", "warning", "success"] = "") -> Markup:
    classes = f"note note-{kind}" if kind else "note"
    return tag("p", *contents, class_=classes, role="alert" if kind == "error" else None)


def progress_bar(share: float | None, stage: str) -> Markup:
    bar = tag("progress", value=None if share is None else f"{share:.3f}", aria_label=stage)
    return tag("div", bar, tag("span", stage, class_="muted"), class_="progress")


def table(headings: Sequence[str], rows: Iterable[Sequence[Content]], numeric: str = "") -> Markup:
    """`numeric` has a `#` under each column that holds numbers: `"-##"`."""
    kinds = ["number" if mark == "#" else None for mark in numeric.ljust(len(headings))]

    def line(cells: Sequence[Content], name: str) -> Markup:
        return tag("tr", (tag(name, c, class_=k) for c, k in zip(cells, kinds, strict=True)))

    body = tag("tbody", (line(row, "td") for row in rows))
    return tag("table", tag("thead", line(headings, "th")), body)
