"""Turns a command line into a model, by the tool's declaration, and prints one of its outputs."""

import argparse
import sys
import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any

import param

from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.as_text import parsed
from wordtools.model.described import public_parameters
from wordtools.model.lazy_table import columns_of
from wordtools.model.tool import Tool, doing_jobs
from wordtools.registry import COMMANDS, READ, Command, declaration_of
from wordtools.shell import output
from wordtools.shell.progress import shown_job


def answer(name: str, arguments: Sequence[str]) -> None:
    """Raises `InputError` and `Mistake`."""
    kind = None if name == READ.name else COMMANDS[name].model
    command = (kind and COMMANDS[name].command) or READ
    options = vars(_parser(command, kind).parse_intermixed_args(arguments))
    texts, lexicon = options.pop("texts"), _lexicon(options.pop("words"), options.pop("language"))
    style = output.Style(options.pop("format"), options.pop("top"), options.pop("offensive"))
    wanted = options.pop("show")
    doing_jobs.set(shown_job)
    warnings.showwarning = lambda message, *_: output.remark(str(message))
    if kind:
        try:
            model = kind.from_arguments(texts, lexicon=lexicon, **options)
        except InputError:
            raise
        except ValueError as error:
            raise Mistake(str(error)) from None
    else:
        from wordtools.screenshots.models.tools import filled_in  # slow to import

        model = filled_in(texts[0], lexicon)
        output.remark(f"Read as {model!r}")
    if model.error:
        raise Mistake(model.error)
    table = _table(model, wanted or declaration_of(model).command.shows)  # type: ignore[union-attr]
    if not (texts or options or any(table.values())):
        raise Mistake(f"There is nothing to answer. Try: wordtools {command.example}")
    for text in model.remarks():
        output.remark(text)
    output.show(table, style)


def _table(model: Tool, names: str) -> output.Columns:
    """Several outputs that are no tables make one row."""
    outputs = public_parameters(type(model), outputs=True).keys() - {"error"}
    if unknown := [name for name in names.split(",") if name not in outputs]:
        raise Mistake(f"There is no {unknown[0]} to show. Try {', '.join(sorted(outputs))}.")
    if "," in names and any(columns_of(model, name) for name in names.split(",")):
        raise Mistake("A table is shown alone. Name just one.")
    return columns_of(model, names) or {name: [getattr(model, name)] for name in names.split(",")}


def _parser(command: Command, kind: type[Tool] | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=f"wordtools {command.name}",
        description=f"{command.purpose[0].upper()}{command.purpose[1:]}.",
        epilog=f"Example: wordtools {command.example}",
        argument_default=argparse.SUPPRESS,
    )
    inputs = public_parameters(kind) if kind else {}
    main, *others = [each for each in inputs.values() if each.name != "lexicon"] or [None]
    if main:
        parser.add_argument("texts", nargs="*", default=[], metavar=main.name, help=_help(main))
    else:
        parser.add_argument("texts", nargs=1, metavar="picture", help="A screenshot or a photo.")
    for each in others:
        how: dict[str, Any] = {"type": partial(_value, each), "metavar": _hint(each)}
        if isinstance(each, param.Boolean):
            how = {"action": argparse.BooleanOptionalAction if each.default else "store_true"}
        parser.add_argument(f"--{each.name.replace('_', '-')}", help=_help(each), **how)

    add = parser.add_argument_group("word list").add_argument
    add("--words", action="append", default=[], metavar="LIST", help="a file, or north-american")
    add("--language", default="", metavar="CODE", help="of that file; alone: fr, es or nl")
    add = (printing := parser.add_argument_group("output")).add_argument
    formats = printing.add_mutually_exclusive_group()
    for name in "csv", "json":
        formats.add_argument(f"--{name}", dest="format", action="store_const", const=name)
    parser.set_defaults(format="table" if sys.stdout.isatty() else "lines")
    rows = partial(_value, param.Integer(bounds=(0, None)))
    add("--top", type=rows, default=None, metavar="N", help="so many rows; 0 for all")
    add("--offensive", action="store_true", default=False, help="keep offensive words")
    outputs = (
        [name for name in public_parameters(kind, outputs=True) if name != "error"] if kind else []
    )
    add("--show", default="", metavar="NAME", help=", ".join(outputs) or "another of its outputs")
    return parser


def _value(parameter: param.Parameter, text: str) -> Any:
    try:
        return parsed(text, parameter)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _hint(parameter: param.Parameter) -> str:
    if isinstance(parameter, param.List):
        return "A,B"
    return "N" if isinstance(parameter, param.Integer) else "TEXT"


def _help(parameter: param.Parameter) -> str:
    choices = parameter.objects if isinstance(parameter, param.Selector) else ()
    listed = f" One of {', '.join(map(str, choices))}." if choices else ""
    return f"{parameter.doc}{listed}".replace("`", "").replace("%", "%%")


def _lexicon(places: list[str], language: str) -> Lexicon:
    if len(places) == 1 and (embedded := Lexicon.embedded(places[0])):
        return embedded
    if places:
        return Lexicon.load(places, language=language or "auto")
    if language.lower() in ("", "en"):
        return Lexicon.default()
    if (embedded := Lexicon.embedded(language.lower())) is None:
        raise Mistake(f"No list for “{language}” is built in. Name one with --words.")
    return embedded
