"""Views for a notebook, or for somebody else's Panel app."""

import sys
from importlib import import_module
from typing import Any

import panel as pn
from panel.viewable import Viewable

from wordtools.lexicon import Lexicon
from wordtools.ui.dashboard import Dashboard
from wordtools.ui.kit.page import Page


def view(model: Any) -> Viewable:
    tool, _, name = type(model).__module__.removeprefix("wordtools.").split(".")  # TEMPORARY
    make = getattr(import_module(f"wordtools.ui.{tool}.{name}"), f"{type(model).__name__}View")
    page = _page(model.lexicon)
    model.param.watch(lambda event: setattr(page, "lexicon", event.new), "lexicon")
    page.frame.content = make(model, page)
    return page.frame


def dashboard(lexicon: Lexicon | None) -> Viewable:
    page = _page(Lexicon.default() if lexicon is None else lexicon)
    page.frame.content = Dashboard(page)
    return page.frame


def _page(lexicon: Lexicon) -> Page:
    ipython = sys.modules.get("IPython")
    in_notebook = ipython and hasattr(ipython.get_ipython(), "kernel")
    if in_notebook and not pn.extension._loaded:
        pn.extension(inline=True)  # inline, or the notebook would fetch Panel's scripts
    return Page(lexicon)
