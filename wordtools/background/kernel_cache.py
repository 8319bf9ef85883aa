"""Where compiled kernels are kept: in a folder named after all the sources that went into them.

numba compiles a kernel's callees and constants into it, but watches only the kernel's own file.
"""

import ast
import hashlib
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

from wordtools.files import CACHE, PACKAGE

ROOT = CACHE / "kernels"


@cache
def folder(module: str) -> Path:
    """It changes with the text of the module, or of any of ours that could be compiled into it."""
    key = repr([sys.version, version("numba"), sorted(_sources(module).items())])
    return ROOT / f"{module}-{hashlib.sha256(key.encode()).hexdigest()[:16]}"


def share_filled(module: str) -> float:
    """Roughly how many of the kernels that a module can reach have been compiled."""
    kernels = {name: text.count("\n@kernel") for name, text in _sources(module).items()}
    saved = sum(len(list(folder(name).glob("*.nbi"))) for name, count in kernels.items() if count)
    return saved / (sum(kernels.values()) + 1)


def _sources(module: str) -> dict[str, str]:
    sources, unread = {}, [module]
    while unread:
        if (name := unread.pop()) not in sources:
            sources[name], imported = _read(name)
            # Words reach a kernel as arrays, so how a list is read is no part of one.
            unread += [] if name.startswith(f"{PACKAGE.name}.lexicon.") else imported
    return sources


@cache
def _read(module: str) -> tuple[str, list[str]]:
    """A module's text, and the modules of ours that it imports. Our packages hold no code."""
    text = _path(module).read_text(encoding="utf-8")
    names = []
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            names += [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
    return text, list(filter(_is_our_module, names))


def _is_our_module(name: str) -> bool:
    # In lower case, or Windows and macOS would take the class `Lexicon` for the file lexicon.py.
    return name.startswith(f"{PACKAGE.name}.") and name.islower() and _path(name).is_file()


def _path(module: str) -> Path:
    return PACKAGE.parent.joinpath(*module.split(".")).with_suffix(".py")
