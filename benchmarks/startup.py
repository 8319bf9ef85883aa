"""How soon a new process answers, and the server's memory with all tabs open.

`--baseline FOLDER` names a checkout of another commit, which is measured in the same run.
"""

import argparse
import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
import time
from statistics import median
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from benchmarks.servers import WORDTOOLS, serving
from benchmarks.visitor import Visitor
from benchmarks.yardstick import report, scan_seconds

FIRST_CALL = "import wordtools as wt; assert len(wt.WordSolver('langaur').results)"
EMPTY_BOARD = "/".join(["15"] * 15)
QUERY = f"letters=langaur&scrabble=board&cgp={EMPTY_BOARD}+RETAINS/"
# What each tab shows once all its work is done: the board's plays, and Wordle's opening advice.
TABS = {"Anagram": "Round 1", "Solver": "lunar", "Scrabble": "Uses all", "Wordle": "possible"}


def scans(checkout: str | None, *arguments: str) -> float:
    """A whole process, on the clock. The first run fills the caches, and is not counted."""
    times = []
    for _ in range(8):
        start = time.perf_counter()
        subprocess.run([sys.executable, *arguments], cwd=checkout, capture_output=True, check=True)
        times.append(time.perf_counter() - start)
    return median(times[1:]) / scan_seconds()


def processes(checkout: str | None) -> None:
    report("a program that solves seven letters", scans(checkout, "-c", FIRST_CALL), "scans")
    report("wordtools --help", scans(checkout, "-m", "wordtools", "--help"), "scans", at_most=2)
    if checkout is None:
        solving = scans(checkout, "-m", "wordtools", "solve", "langaur")
        report("wordtools solve langaur", solving, "scans", at_most=10)


def first_advice(checkout: str | None) -> None:
    async def visit(host: str) -> None:
        visitor = await Visitor.open(host, f"tab=scrabble&{QUERY}")
        await visitor.until(TABS["Scrabble"])
        visitor.close()

    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, NUMBA_CACHE_DIR=empty):
        start = time.monotonic()
        with serving(*WORDTOOLS, checkout=checkout) as server:
            asyncio.run(visit(server.host))
            waited = time.monotonic() - start
    report("from a start with no caches to the first Scrabble advice", waited, "s", at_most=15)


def memory(checkout: str | None) -> None:
    with serving(*WORDTOOLS, checkout=checkout) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://{server.host}/?{QUERY}")
        for tab, sign in TABS.items():
            page.get_by_role("tab", name=tab).click()
            page.get_by_text(sign).locator("visible=true").first.wait_for(timeout=180_000)
        page.wait_for_timeout(10_000)  # the board looks ahead
        report("server with four tabs open", server.megabytes(), "MB")
        workers = sum(one.megabytes() for one in server.with_workers()[1:])
        report("its workers", workers, "MB")
        own = sum(one.process.memory_full_info().pss for one in server.with_workers()) / 1e6
        report("all together, shared pages counted once", own, "MB", at_most=420)
        report("of that, what Linux cannot drop and read again from a file", server.fixed(), "MB")


def main() -> None:
    parts = {part.__name__: part for part in (processes, first_advice, memory)}
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--baseline")
    options = parser.parse_args()
    for name in options.parts or parts:
        for checkout in None, *filter(None, [options.baseline]):
            print(f"-- {checkout or 'this checkout'}")
            parts[name](checkout)


if __name__ == "__main__":
    main()
