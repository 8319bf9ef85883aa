"""Getting numba kernels ready without holding up the page.

Compiling holds the interpreter's lock for many seconds and leaves its memory behind, so another
process fills the cache on disk and this one only loads it.
"""

import atexit
import importlib
import os
import subprocess
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from wordtools.background import kernel_cache
from wordtools.background.pool import python_command

WarmUp = Callable[[], object]
"""A module's function `warm_up`, which calls each kernel of a tool once."""

_changed = threading.Condition()
_loading: dict[WarmUp, Future[None]] = {}
_ahead: dict[str, subprocess.Popen[bytes]] = {}
"""The compiler that nobody is waiting for, by its module."""


def fill_cache(module: str) -> None:
    importlib.import_module(module).warm_up()
    _mark_of_warmth(module).touch()


def _mark_of_warmth(module: str) -> Path:
    return Path(f"{kernel_cache.folder(module)}.warm")


def compile_elsewhere(module: str) -> subprocess.Popen[bytes] | None:
    """Start filling the cache, unless it is full or cannot be written."""
    with suppress(OSError):
        kernel_cache.ROOT.mkdir(parents=True, exist_ok=True)
    if not os.access(kernel_cache.ROOT, os.W_OK) or _mark_of_warmth(module).exists():
        return None
    be_nice = "import os; hasattr(os, 'nice') and os.nice(10)"
    code = f"{be_nice}; from {__name__} import fill_cache; fill_cache({module!r})"
    process = subprocess.Popen(python_command(code), stderr=subprocess.DEVNULL)
    atexit.register(process.kill)
    return process


def compile_in_turn(warm_ups: Iterable[WarmUp]) -> None:
    """Fill the cache ahead of need, giving way whenever somebody waits for other kernels."""
    modules = [warm_up.__module__ for warm_up in warm_ups]
    while modules:
        with _changed:
            _changed.wait_for(lambda: all(loaded.done() for loaded in _loading.values()))
            if compiler := compile_elsewhere(modules[0]):
                _ahead[modules[0]] = compiler
        if compiler:
            compiler.wait()
        with _changed:
            if not compiler or _ahead.pop(modules[0], None) is compiler:
                modules.pop(0)


def share_compiled(warm_up: WarmUp) -> float | None:
    """None if there is nothing left to compile."""
    module = warm_up.__module__
    return None if _mark_of_warmth(module).exists() else kernel_cache.share_filled(module)


def ready(warm_up: WarmUp) -> Future[None]:
    """A future that is done once this process can call the kernels without delay."""
    with _changed:
        if warm_up not in _loading:
            _loading[warm_up] = Future()
            threading.Thread(target=_load, args=[warm_up], daemon=True).start()
        return _loading[warm_up]


def _compiler_for(module: str) -> subprocess.Popen[bytes] | None:
    """One that gives way loses little, since each kernel is saved as soon as it is compiled."""
    with _changed:
        if module in _ahead:
            return _ahead.pop(module)
        if compiler := compile_elsewhere(module):
            while _ahead:
                _ahead.popitem()[1].kill()
        return compiler


def _load(warm_up: WarmUp) -> None:
    try:
        if compiler := _compiler_for(warm_up.__module__):
            compiler.wait()
        warm_up()
    finally:
        _loading[warm_up].set_result(None)  # a failure shows again, with its cause, in the work
        with _changed:
            _changed.notify_all()
