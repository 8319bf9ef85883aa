"""The `wordtools` command."""

import argparse
import errno
import os
import sys
from collections.abc import Sequence

from wordtools.errors import InputError
from wordtools.lexicon import Lexicon

DEFAULT_PORT = 5006
LOOPBACK = "127.0.0.1"


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a number up to 65535")
    return int(text)


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="wordtools", description="Serve the wordtools page.")

    def hosting(flag: str, default: str, help: str, **options: object) -> None:
        variable = "WORDTOOLS_" + flag.removeprefix("--").replace("-", "_").upper()
        default = os.environ.get(variable) or default
        parser.add_argument(flag, default=default, help=f"{help}; or set {variable}", **options)  # type: ignore[arg-type]

    hosting("--port", str(DEFAULT_PORT), f"default {DEFAULT_PORT}", type=port_number, metavar="N")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--words", nargs="+", action="extend", metavar="FILE", help="files, folders or zips to use"
    )
    parser.add_argument("--language", default="en", metavar="CODE", help="of --words; default en")
    hosting("--address", LOOPBACK, "where to listen; 0.0.0.0 lets other machines in", metavar="IP")
    hosting("--public-host", "", "the names that visitors type, with commas", metavar="HOST[:PORT]")
    hosting("--prefix", "", "serve under this path instead of /", metavar="PATH")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse(arguments)
    try:
        lexicon = Lexicon.load(options.words, language=options.language) if options.words else None
    except InputError as error:
        sys.exit(f"wordtools: {error}")
    if lexicon is not None:
        print(f"Using {lexicon.name}: {len(lexicon):,} words.")

    from wordtools.ui import server  # Panel is slow to import, and --help does without it

    try:
        listening = server.listen(
            lexicon, options.address, options.port, options.public_host, options.prefix
        )
    except OSError as error:
        sys.exit(f"wordtools: {_why_not_listening(error, options.address, options.port)}")
    server.run(listening, open_browser=not options.no_browser)


def _why_not_listening(error: OSError, address: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"port {port} is already in use, perhaps by another wordtools. "
            f"Stop that, or choose another port with --port {port + 1}."
        )
    return f"cannot listen on {address}:{port}: {error.strerror or error}."
