"""The dashboard as a whole web page."""

from urllib.parse import quote

import panel as pn
from bokeh.core.templates import get_env
from bokeh.document import Document
from panel.io.resources import LOCAL_DIST
from panel.viewable import Viewable

from wordtools.lexicon import Lexicon
from wordtools.ui.dashboard import Dashboard
from wordtools.ui.kit.component import script
from wordtools.ui.kit.page import Page
from wordtools.ui.stranded import send_stranded_updates

TITLE = "wordtools"
TEMPLATE = get_env().from_string(script("page.html"), globals={"icon": quote(script("icon.svg"))})


def site(lexicon: Lexicon | None = None) -> Viewable:
    """One visitor's page, set up from the address that they opened."""
    arguments = pn.state.session_args or {}
    query = {key: values[-1].decode(errors="replace") for key, values in arguments.items()}
    page = Page(Lexicon.default() if lexicon is None else lexicon, query)
    page.frame.content = Dashboard(page)
    if document := pn.state.curdoc:
        document.template = TEMPLATE
        _adjust_panel(document)
    return page.frame


def _adjust_panel(document: Document) -> None:
    # Panel sets this while writing the HTML. A page first built for a late websocket, or on
    # another replica, would otherwise fetch its styles from the internet.
    document.template_variables["dist_url"] = LOCAL_DIST
    # Panel drops updates until the browser has drawn everything, but a quick typist or a short
    # task is sooner than that.
    pn.state._connected[document] = pn.state._loaded[document] = True
    send_stranded_updates()
    document.on_event("document_ready", lambda _: _send_without_delay(document))


def _send_without_delay(document: Document) -> None:
    """Bokeh writes a message as three frames, and TCP would hold the last two back for 40 ms."""
    for connection in document.session_context.session._subscribed_connections:
        if socket := getattr(connection._socket, "ws_connection", None):
            socket.set_nodelay(True)
