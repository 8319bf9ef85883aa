"""Every change that a served page makes to Panel's and Bokeh's own workings."""

from collections.abc import Callable

import panel as pn
from bokeh.application.handlers import Handler
from bokeh.document import Document
from bokeh.server.views.ws import WSHandler
from bokeh.settings import settings as bokeh_settings
from panel.io import document as panel_io
from panel.io.resources import LOCAL_DIST
from panel.io.server import Server

_send_queued = panel_io._dispatch_msgs


def adjust(document: Document) -> None:
    # Panel sets this while writing the HTML. A page first built for a late websocket, or on
    # another replica, would otherwise fetch its styles from the internet.
    document.template_variables["dist_url"] = LOCAL_DIST
    # Panel drops updates until the browser has drawn everything, but a quick typist or a short
    # task is sooner than that.
    pn.state._connected[document] = pn.state._loaded[document] = True
    panel_io._dispatch_msgs = _send_all_queued
    document.on_event("document_ready", lambda _: _send_without_delay(document))


def add_handler(server: Server, handler: Handler) -> None:
    server._tornado.applications["/"].application.add(handler)


def skip_repeated_work() -> None:
    """For a server of this page alone. The page is valid for every visitor, or for none."""
    bokeh_settings.perform_document_validation.set_value(False)
    bokeh_settings.perform_error_diagnostics.set_value(False)
    # Panel counts the events in hand for its busy indicator, which this page does not show.
    pn.state._add_busy_event = pn.state._remove_busy_event = lambda _: None


def check_every_origin() -> None:
    """Tornado asks about a websocket's origin only if it is not the host that was asked for, which
    would let in a page opened under any name."""

    def refusal(handler: WSHandler, check_origin: Callable[[str], bool]) -> str | None:
        origin = handler.request.headers.get("Origin")
        return None if origin is None or check_origin(origin) else "not a public host"

    WSHandler._check_cross_origin = refusal


async def _send_all_queued(document: Document) -> None:
    """While a socket is busy, Panel queues updates. It overlooks one that is queued during the
    writing of earlier ones, which then waits until some later update takes it along."""
    await _send_queued(document)
    while document in panel_io._WRITE_MSGS and document not in panel_io._WRITE_BLOCK:
        panel_io._WRITE_BLOCK[document] = True
        await _send_queued(document)


def _send_without_delay(document: Document) -> None:
    """Bokeh writes a message as three frames, and TCP would hold the last two back for 40 ms."""
    for connection in document.session_context.session._subscribed_connections:
        if socket := getattr(connection._socket, "ws_connection", None):
            socket.set_nodelay(True)
