"""The dashboard as a whole web page."""

from urllib.parse import parse_qsl, quote, unquote

import panel as pn
from bokeh.core.templates import get_env
from panel.viewable import Viewable

from wordtools.lexicon import Lexicon
from wordtools.migrations.upgrade import upgrade_address
from wordtools.ui.dashboard import Dashboard
from wordtools.ui.host import panel_patches
from wordtools.ui.kit.component import script
from wordtools.ui.kit.frame import LAST_TOOL_COOKIE, TOOL_KEYS
from wordtools.ui.kit.page import Page

TITLE = "wordtools"
TEMPLATE = get_env().from_string(
    script("page.html"),
    globals={
        "icon": quote(script("icon.svg")),
        "start_script": script("host/line.js", "host/screen.js", "host/start.js"),
        "shell_script": script("host/screen.js", "host/shell.js"),
    },
)


def site(lexicon: Lexicon | None = None, *, installable: bool = False) -> Viewable:
    """One visitor's page, set up from the address that they opened."""
    arguments = pn.state.session_args or {}
    query = {key: values[-1].decode(errors="replace") for key, values in arguments.items()}
    page = Page(
        Lexicon.default() if lexicon is None else lexicon, upgrade_address(query), stores=True
    )
    page.frame.content = Dashboard(page, None if query else _last_tool())
    if document := pn.state.curdoc:
        document.template = TEMPLATE
        document.template_variables["installable"] = installable
        panel_patches.adjust(document)
    return page.frame


def _last_tool() -> dict[str, str]:
    remembered = parse_qsl(unquote(pn.state.cookies.get(LAST_TOOL_COOKIE, "")))
    return {key: value for key, value in remembered if key in TOOL_KEYS}
