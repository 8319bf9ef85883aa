"""Servers on loopback for the benchmarks to visit."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, NamedTuple

import psutil

WORDTOOLS = ("wordtools", "--no-browser")
STARTUP_SECONDS = 180


class Running(NamedTuple):
    host: str
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def megabytes(self) -> float:
        return self.process.memory_info().rss / 1e6

    def fixed(self) -> float:
        """The megabytes, with its workers, that Linux cannot drop and read again from a file."""
        total = 0
        for one in self.with_workers():
            with suppress(psutil.NoSuchProcess):
                total += (memory := one.process.memory_info()).rss - memory.shared
        return total / 1e6

    def with_workers(self) -> list["Running"]:
        return [self, *(Running("", child) for child in self.process.children())]


@contextmanager
def serving(
    *module_and_arguments: str,
    checkout: str | None = None,
    log: IO[bytes] | None = None,
    under: Sequence[str] = (),
) -> Iterator[Running]:
    """`checkout` is a folder with another version of the code; `under` a command to run it."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [*under, sys.executable, "-m", *module_and_arguments, "--port", str(port)]
    env = {**os.environ, "PYTHONPATH": checkout} if checkout else None  # for its workers
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=log, cwd=checkout, env=env) as process:
        try:
            _wait_for(f"http://127.0.0.1:{port}/liveness")
            yield Running(f"127.0.0.1:{port}", psutil.Process(process.pid))
        finally:
            process.terminate()


def _wait_for(url: str) -> None:
    for _ in range(STARTUP_SECONDS * 10):
        with suppress(OSError), urllib.request.urlopen(url):
            return
        time.sleep(0.1)
    sys.exit(f"Nothing answered at {url}.")
