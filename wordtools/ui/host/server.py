"""The web server behind the `wordtools` command."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
import warnings
import webbrowser
from typing import Any
from urllib.parse import urlsplit

import psutil
import segno
from panel.io.server import Server, get_server
from tornado.websocket import WebSocketClosedError

from wordtools.lexicon import Lexicon
from wordtools.ui.host import installing, line, panel_patches
from wordtools.ui.host.compression import Compression
from wordtools.ui.host.site import TITLE, site
from wordtools.ui.kit.turns import TakeTurns

EVERY_ADDRESS = ("0.0.0.0", "::")
BRIDGES = ("docker", "br-", "virbr", "vEthernet")
# How soon a visitor who has left gives back their memory and their jobs.
LEFT_AFTER_MS, CHECK_EVERY_MS = 5000, 1000
# A browser that does not answer a ping in this time has lost its network, and is dropped. A piece
# of an upload or a download must be small enough to pass in less, on a slow link too.
PING_SECONDS = 6
# Uploads come in pieces, so no honest message is bigger.
MAX_MESSAGE_BYTES = 8_000_000
# At Python's 700, a class that arrives sets off collections which pause everyone.
COLLECT_AFTER_OBJECTS = 5_000


def listen(
    lexicon: Lexicon | None, address: str, port: int, public_hosts: list[str], prefix: str
) -> Server:
    """Take the port. Raises `OSError` if it cannot be had."""
    own_names = {"localhost", "127.0.0.1"} | ({address} if ":" not in address else set())
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    logging.getLogger("bokeh.server.views.ws").addFilter(_name_the_host_setting)
    # BokehJS describes a new component in full the first time that it speaks. No harm is done.
    warnings.filterwarnings("ignore", "reference already known")
    panel_patches.skip_repeated_work()
    if public_hosts:
        panel_patches.check_every_origin()
    line.serve_lines()
    server = get_server(
        {"/": lambda: site(lexicon, installable=True)},
        title=TITLE,
        address=address,
        port=port,
        prefix=prefix,
        websocket_origin=[*public_hosts, *(f"{name}:{port}" for name in sorted(own_names))],
        websocket_max_message_size=MAX_MESSAGE_BYTES,
        location=False,
        extra_patterns=installing.routes(),
        liveness=True,
        check_unused_sessions_milliseconds=CHECK_EVERY_MS,
        unused_session_lifetime_milliseconds=LEFT_AFTER_MS,
        websocket_ping_interval=PING_SECONDS,
        websocket_compression_level=1,
        websocket_compression_mem_level=4,
        transforms=[Compression],
    )
    panel_patches.add_handler(server, TakeTurns())
    return server


def run(server: Server, *, open_browser: bool) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    loop = server.io_loop
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: loop.asyncio_loop.call_soon_threadsafe(loop.stop))
    loop.asyncio_loop.set_exception_handler(_log_unless_visitor_left)
    calm_the_collector()
    server.start()
    shown = "localhost" if server.address in ("127.0.0.1", *EVERY_ADDRESS) else server.address
    url = f"http://{shown}:{server.port}{server.prefix}/"
    print(f"wordtools is at {url}  (Ctrl+C stops it)", flush=True)
    if server.address in EVERY_ADDRESS:
        show_the_way_in(
            [f"http://{ip}:{server.port}{server.prefix}/" for ip in _network_addresses()]
        )
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    loop.start()


def show_the_way_in(urls: list[str]) -> None:
    for url in urls:
        print(f"On a phone on the same network, type {url}")
    if urls and sys.stdout.isatty():  # in a log a code would be only noise
        print(f"Or point its camera here, for {urls[0]}")
        segno.make_qr(urls[0]).terminal(compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    sys.stdout.flush()


def calm_the_collector() -> None:
    """What is loaded by now stays for good, so the collector need not pause to walk it again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(COLLECT_AFTER_OBJECTS)


def _network_addresses() -> list[str]:
    """This machine's, without those that no other machine can reach."""
    cards = (card for name, card in psutil.net_if_addrs().items() if not name.startswith(BRIDGES))
    found = (one.address for card in cards for one in card if one.family == socket.AF_INET)
    return [address for address in found if not address.startswith(("127.", "169.254."))]


def _log_unless_visitor_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A page that closes while Panel is writing to it is no error."""
    if not isinstance(context.get("exception"), WebSocketClosedError):
        loop.default_exception_handler(context)


def _name_the_host_setting(record: logging.LogRecord) -> bool:
    """Bokeh's own line about a refused page names flags that `wordtools` does not have."""
    if str(record.msg).startswith("Refusing websocket") and isinstance(record.args, tuple):
        host = urlsplit(str(record.args[0])).netloc
        record.args = (host, host)
        record.msg = (
            "A page opened at %r cannot connect, because that is not this server's public host. "
            "If the name is yours, set WORDTOOLS_PUBLIC_HOST=%s (or --public-host) and restart."
        )
    return True
