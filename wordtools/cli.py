"""The `wordtools` command."""

import argparse
import errno
import os
import re
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordtools import __version__
from wordtools.errors import InputError, Mistake
from wordtools.registry import COMMANDS, READ

if TYPE_CHECKING:
    from wordtools.lexicon import Lexicon

DEFAULT_PORT = 5006
LOOPBACK = "127.0.0.1"
INTERRUPTED = 130
ANSWERS = {
    command.name: command
    for command in [*(tool.command for tool in COMMANDS.values()), READ]
    if command
}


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
    examples = "".join(f"\n  {each.example:<26}{each.purpose}" for each in ANSWERS.values())
    parser = argparse.ArgumentParser(
        prog="wordtools",
        usage="wordtools [OPTION ...]\n       wordtools COMMAND [ARGUMENT ...]",
        description="Serve the wordtools page, or answer one question.",
        epilog=f"commands, each with a --help of its own:{examples}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"wordtools {__version__}")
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
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if not arguments or arguments[0].startswith("-"):
            _serve(parse(arguments))
        elif arguments[0] in ANSWERS:
            _answer(*arguments)
        else:
            sys.exit(f"wordtools: there is no command {arguments[0]!r}. Try {', '.join(ANSWERS)}.")
    except (InputError, Mistake) as error:
        sys.exit(f"wordtools: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _answer(name: str, *arguments: str) -> None:
    os.environ.setdefault(
        "OPENBLAS_NUM_THREADS", "1"
    )  # its threads take longer to start than we run
    from wordtools.shell import commands

    try:
        commands.answer(name, arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as after `| head`. Python would try the pipe again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _serve(options: argparse.Namespace) -> None:
    for name in ANSWERS.keys() & set((options.words or [])[1:]):
        if not Path(name).exists():
            raise Mistake(f"A command comes before its options: wordtools {name} --words …")
    lexicon = _own_words(options) if options.words else None

    from wordtools import startup

    startup.compile_ahead()
    from wordtools.ui.host import server  # Panel is slow to import; --help does without

    try:
        listening = server.listen(
            lexicon, options.address, options.port, options.public_host, options.prefix
        )
    except OSError as error:
        sys.exit(f"wordtools: {_why_not_listening(error, options.address, options.port)}")
    startup.prepare(lexicon)
    server.run(listening, open_browser=not options.no_browser)


def _own_words(options: argparse.Namespace) -> "Lexicon":
    from wordtools.lexicon import Lexicon

    with warnings.catch_warnings(action="ignore"):  # the report says the same
        lexicon = Lexicon.load(options.words, language=options.language, column=options.column)
    print(lexicon.report)
    return lexicon


def _why_not_listening(error: OSError, address: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return (
            f"port {port} is already in use, perhaps by another wordtools. "
            f"Stop that, or choose another port: --port {port + 1}, or `make run PORT={port + 1}`."
        )
    return f"cannot listen on {address}:{port}: {error.strerror or error}."
