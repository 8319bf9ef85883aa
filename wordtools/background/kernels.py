"""Getting numba kernels ready without holding up the page.

Compiling holds the interpreter's lock for many seconds and leaves its memory behind, so another
process fills numba's cache on disk and this one only loads it.
"""

import atexit
import importlib
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache

from wordtools.background.pool import python_command

MODULES = ("wordtools.wordle.warm", "wordtools.scrabble.analysis.warm")

_starting = threading.RLock()


@cache
def compile_elsewhere(module: str) -> subprocess.Popen[bytes]:
    """Start filling the cache for the kernels that `module.warm_up` calls."""
    be_nice = "import os; hasattr(os, 'nice') and os.nice(10)"
    code = f"{be_nice}; import {module}; {module}.warm_up()"
    process = subprocess.Popen(python_command(code), stderr=subprocess.DEVNULL)
    atexit.register(process.kill)
    return process


def ready(warm_up: Callable[[], object]) -> Future[None]:
    """A future that is done once this process can call the kernels without delay."""
    with _starting:
        return loading(warm_up.__module__)


@cache
def loading(module: str) -> Future[None]:
    future: Future[None] = Future()
    compiler = compile_elsewhere(module)

    def load() -> None:
        compiler.wait()
        try:
            importlib.import_module(module).warm_up()
        finally:
            future.set_result(None)  # a failure shows again, with its cause, in the work itself

    threading.Thread(target=load, daemon=True).start()
    return future


if __name__ == "__main__":  # the image's build fills the cache this way
    for name in MODULES:
        importlib.import_module(name).warm_up()
