"""The `wordtools` command."""

import argparse
import errno
import os
import re
import sys
import warnings
from collections.abc import Sequence
from typing import Any

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon

DEFAULT_PORT = 5006
LOOPBACK = "127.0.0.1"


def port_number(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a number from 1 to 65535")
    return int(text)


def host_names(text: str) -> list[str]:
    """People paste whole addresses here, so the scheme and the path are let go."""
    hosts = [re.sub(r"^\w+://|/.*", "", host) for host in text.lower().replace(",", " ").split()]
    for host in hosts:
        if not re.fullmatch(r"[\w.*-]+(:\d+)?", host):
            raise argparse.ArgumentTypeError(f"{host!r} is not like example.org or example.org:81")
    return [host.removesuffix(":443") for host in hosts]


def path_prefix(text: str) -> str:
    if not re.fullmatch(r"[\w/-]*", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"{text!r} is not a path like /words")
    return f"/{text.strip('/')}".rstrip("/")


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="wordtools", description="Serve the wordtools page.")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--words", nargs="+", action="extend", metavar="FILE", help="files, folders or zips to use"
    )
    parser.add_argument(
        "--language", default="auto", metavar="CODE", help="of --words, as fr; guessed by default"
    )
    parser.add_argument("--column", metavar="NAME", help="the column of --words with the words")

    def hosting(flag: str, default: str, purpose: str, **options: Any) -> None:
        variable = "WORDTOOLS_" + flag.removeprefix("--").replace("-", "_").upper()
        default = os.environ.get(variable) or default
        parser.add_argument(flag, default=default, help=f"{purpose} ({variable})", **options)

    port = os.environ.get("PORT") or str(DEFAULT_PORT)  # as hosts of one container set it
    hosting("--port", port, f"default PORT or {DEFAULT_PORT}", type=port_number, metavar="N")
    hosting("--address", LOOPBACK, "where to listen; 0.0.0.0 lets other machines in", metavar="IP")
    hosting("--public-host", "", "the names that visitors type", type=host_names, metavar="HOSTS")
    hosting("--prefix", "", "serve under this path instead of /", type=path_prefix, metavar="PATH")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse(arguments)
    lexicon = _own_words(options) if options.words else None

    from wordtools.ui.host import server, startup  # Panel is slow to import; --help does without

    try:
        listening = server.listen(
            lexicon, options.address, options.port, options.public_host, options.prefix
        )
    except OSError as error:
        sys.exit(f"wordtools: {_why_not_listening(error, options.address, options.port)}")
    startup.prepare(Lexicon.default() if lexicon is None else lexicon)
    server.run(listening, open_browser=not options.no_browser)


def _own_words(options: argparse.Namespace) -> Lexicon:
    try:
        with warnings.catch_warnings(action="ignore"):  # the report says the same
            lexicon = Lexicon.load(options.words, language=options.language, column=options.column)
    except InputError as error:
        sys.exit(f"wordtools: {error}")
    print(lexicon.report)
    return lexicon


def _why_not_listening(error: OSError, address: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"port {port} is already in use, perhaps by another wordtools. "
            f"Stop that, or choose another port: --port {port + 1}, or `make run PORT={port + 1}`."
        )
    return f"cannot listen on {address}:{port}: {error.strerror or error}."
