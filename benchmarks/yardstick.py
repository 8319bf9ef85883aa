"""The scan that figures are measured against, and the line on which each is reported."""

import statistics
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

REFERENCE = Path(__file__).parents[2] / "shared" / "reference"


def reference(name: str) -> Path:
    if not (path := REFERENCE / name).exists():
        sys.exit(f"This benchmark needs ../shared/reference/{name}.")
    return path


@cache
def enable_words() -> list[str]:
    return reference("lists/enable.txt").read_text().split()


def cpu_seconds(work: Callable[[], object], repeats: int = 1) -> float:
    """The median CPU time of one call."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return statistics.median(times)


@cache
def scan_seconds() -> float:
    """One scan: the plain Python search of ENABLE for the words in seven letters."""
    words = enable_words()

    def scan() -> list[str]:
        return [
            w for w in words if len(w) <= 7 and all(w.count(c) <= "langaur".count(c) for c in w)
        ]

    seconds = cpu_seconds(scan, repeats=9)
    print(f"one scan: {seconds * 1000:.1f} ms")
    return seconds


def report(
    what: str,
    value: float,
    unit: str,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
) -> None:
    verdict = ""
    if at_most is not None:
        verdict = f"  (at most {at_most:g}: {'met' if value <= at_most else 'MISSED'})"
    if at_least is not None:
        verdict = f"  (at least {at_least:g}: {'met' if value >= at_least else 'MISSED'})"
    print(f"{what}: {value:.5g} {unit}{verdict}", flush=True)
