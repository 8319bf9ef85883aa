"""The web server behind the `wordtools` command."""

import gc
import signal
import sys
import webbrowser

from panel.io.server import Server, get_server

from wordtools.lexicon import Lexicon
from wordtools.lexicon.subwords import SubwordIndex
from wordtools.ui.site import TITLE, site


def listen(
    lexicon: Lexicon | None, address: str, port: int, public_hosts: str, prefix: str
) -> Server:
    hosts = [host.strip() for host in public_hosts.split(",") if host.strip()]
    server = get_server(
        {"/": lambda: site(lexicon)},
        title=TITLE,
        address=address,
        port=port,
        prefix=prefix,
        websocket_origin=[*hosts, f"localhost:{port}", f"127.0.0.1:{port}"],
        location=False,
        liveness=True,
        check_unused_sessions_milliseconds=2000,
        unused_session_lifetime_milliseconds=5000,
    )
    (Lexicon.default() if lexicon is None else lexicon).index(SubwordIndex)
    return server


def run(server: Server, *, open_browser: bool) -> None:
    url = f"http://localhost:{server.port}{server.prefix}/"
    print(f"wordtools is at {url}", flush=True)
    if open_browser:
        webbrowser.open(url)
    gc.freeze()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    server.start()
    server.io_loop.start()
