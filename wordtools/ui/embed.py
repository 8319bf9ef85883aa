"""Views for a notebook, or for somebody else's Panel app."""

from importlib import import_module
from typing import Any

from panel.viewable import Viewable

from wordtools.lexicon import Lexicon
from wordtools.ui.dashboard import Dashboard
from wordtools.ui.kit.page import Page


def view(model: Any) -> Viewable:
    tool, _, name = type(model).__module__.removeprefix("wordtools.").split(".")  # TEMPORARY
    make = getattr(import_module(f"wordtools.ui.{tool}.{name}"), f"{type(model).__name__}View")
    page = Page(model.lexicon)
    page.frame.content = make(model, page)
    return page.frame


def dashboard(lexicon: Lexicon | None) -> Viewable:
    page = Page(Lexicon.default() if lexicon is None else lexicon)
    page.frame.content = Dashboard(page)
    return page.frame
