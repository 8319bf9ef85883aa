"""How soon the dictionary is ready in a new process, and the server's memory with all tabs open."""

import shutil
import subprocess
import sys
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.servers import WORDTOOLS, serving
from benchmarks.yardstick import report, scan_seconds

FIRST_CALL = """
import time
start = time.process_time()
import wordtools as wt
imported = time.process_time()
assert len(wt.WordSolver(letters="langaur").results)
print(imported - start, time.process_time() - imported)
"""
EMPTY_BOARD = "/".join(["15"] * 15)
QUERY = f"letters=langaur&scrabble=board&cgp={EMPTY_BOARD}+RETAINS/"
# What each tab shows once all its work is done: the board's plays, and Wordle's opening advice.
TABS = {"Anagram": "Round 1", "Solver": "lunar", "Scrabble": "Uses all", "Wordle": "possible"}


def first_call() -> None:
    runs = [subprocess.check_output([sys.executable, "-c", FIRST_CALL]).split() for _ in range(5)]
    importing, calling = (median(map(float, column)) for column in zip(*runs, strict=True))
    report("first call, to its results", calling / scan_seconds(), "scans", at_most=25)
    report("`import wordtools` before it", importing / scan_seconds(), "scans")


def memory() -> None:
    with serving(*WORDTOOLS) as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://{server.host}/?{QUERY}")
        for tab, sign in TABS.items():
            page.get_by_role("tab", name=tab).click()
            page.get_by_text(sign).locator("visible=true").first.wait_for(timeout=180_000)
        page.wait_for_timeout(10_000)  # the board looks ahead
        report("server with four tabs open", server.megabytes(), "MB", at_most=400)
        workers = sum(one.megabytes() for one in server.with_workers()[1:])
        report("its workers", workers, "MB")
        own = sum(one.process.memory_full_info().pss for one in server.with_workers()) / 1e6
        report("all together, shared pages counted once", own, "MB", at_most=512)
        maps = (part for one in server.with_workers() for part in one.process.memory_maps())
        fixed = sum(part.anonymous for part in maps) / 1e6
        report("of that, what Linux cannot drop and read again from a file", fixed, "MB")


if __name__ == "__main__":
    first_call()
    memory()
