"""The browser's own form controls, as markup for an `Html` pane."""

from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from wordtools.ui.kit.markup import button, tag


def menu(label: str, action: str, options: Mapping[Any, str], chosen: object) -> Markup:
    """`options` gives each value's text. An odd value that a link or a notebook set joins them."""
    texts = {**options, chosen: options.get(chosen, str(chosen))}
    items = (tag("option", text, value=str(v), selected=v == chosen) for v, text in texts.items())
    select = tag("select", items, data_action=action, aria_label=label)
    return tag("label", label, select, class_="menu")


def choose(options: Mapping[Any, str], apply: Callable[[Any], object]) -> Callable[[str], None]:
    """The handler of a `menu`. It applies only what the menu offers."""

    def handle(sent: str) -> None:
        for value in options:
            if str(value) == sent:
                apply(value)

    return handle


def checkbox(label: str, action: str, checked: bool) -> Markup:
    box = tag("input", type="checkbox", data_action=action, checked=checked)
    return tag("label", box, label, class_="check")


def csv_button() -> Markup:
    return button("CSV", "csv", kind="quiet", aria_label="Download CSV")
