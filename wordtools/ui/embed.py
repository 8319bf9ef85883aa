"""Views for a notebook, or for somebody else's Panel app."""

import sys
from typing import Any

import panel as pn
from panel.viewable import Viewable

from wordtools.lexicon import Lexicon
from wordtools.model.word_list import as_lexicon
from wordtools.registry import declaration_of
from wordtools.ui.dashboard import Dashboard
from wordtools.ui.kit.page import Page


def view(model: Any) -> Viewable:
    tool = declaration_of(model)
    page = _page(model.lexicon, stores=False)
    model.param.watch(lambda event: page.words.adopt(event.new), "lexicon")
    page.frame.content = tool.view(model, page)
    return page.frame


def dashboard(lexicon: Lexicon | None) -> Viewable:
    page = _page(Lexicon.default() if lexicon is None else as_lexicon(lexicon), stores=True)
    page.frame.content = Dashboard(page)
    return page.frame


def _page(lexicon: Lexicon, *, stores: bool) -> Page:
    ipython = sys.modules.get("IPython")
    in_notebook = ipython and hasattr(ipython.get_ipython(), "kernel")
    if in_notebook and not pn.extension._loaded:  # noqa: SLF001
        pn.extension(inline=True)  # inline, or the notebook would fetch Panel's scripts
    return Page(lexicon, stores=stores)
