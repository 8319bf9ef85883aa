"""The longest that each of the worst inputs holds the event loop, with its view, pages and CSV.

It is the CPU time of the loop's own thread, so it holds on a busy machine too.
"""

import asyncio
import random
import re
import time
from functools import partial
from string import ascii_lowercase
from typing import Any

import wordtools as wt
from benchmarks.lists import TIMES, multiplied
from benchmarks.solver import LARGEST_GRID
from benchmarks.yardstick import cpu_seconds, enable_words, report, scan_seconds
from wordtools.registry import DECLARATIONS
from wordtools.scrabble.records import cgp
from wordtools.scrabble.records.samples import sample_position
from wordtools.ui.host.server import calm_the_collector
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.tasks import acting

MID_GAME = cgp.write(sample_position()).split()[0]
WORST_RACK = (wt.ScrabbleRack, {"letters": "AEINRSTLOCD????"})
CASES: list[tuple[Any, dict[str, Any]]] = [
    (wt.WordSolver, {"letters": "langaur"}),  # the first use of the list's indexes
    (wt.WordSolver, {"letters": "?" * 30}),
    (wt.WordSolver, {"letters": "etaoinsrldcup??", "sort": "score"}),
    (wt.WordSolver, {"letters": "etaoinsrldc?", "sort": "score"}),
    (wt.WordSolver, {"pattern": "*", "sort": "alphabet"}),
    (wt.WordSolver, {"pattern": "?" * 9, "sort": "score"}),
    (wt.WordSolver, {"pattern": "*", "means": "fruit", "names": True}),
    (wt.SpellingBee, {"letters": "aeinrst", "center": "e"}),
    (wt.PhraseAnagrams, {"phrase": "clint eastwood"}),
    (wt.LetterGrid, {"letters": LARGEST_GRID}),
    (wt.LetterBoxed, {"sides": "aei rst lnd opc"}),
    WORST_RACK,
    (wt.ScrabbleBoard, {"position": f"{MID_GAME} AERS???/ 0/0 0"}),
]


async def longest_hold(kind: Any, inputs: dict[str, Any], lexicon: wt.Lexicon) -> float:
    page = Page(lexicon)
    model = page.model(kind)
    view: Any = next(t for t in DECLARATIONS if t.model is kind).view(model, page)
    results = view._list.pane
    longest, start = 0.0, time.thread_time()

    async def until_idle() -> None:
        nonlocal longest, start
        while True:
            longest, start = max(longest, time.thread_time() - start), time.thread_time()
            if not any(task.running for task in (model._task, page._downloading)):
                return
            await asyncio.sleep(0.005)

    with acting():
        model.param.update(inputs)
    await until_idle()
    assert results.html, f"no results for {inputs}"
    while more := re.search(r'data-action="more" data-value="(\w+)"', results.html):
        results._handle_msg({"action": "more", "value": more[1]})
        await until_idle()
    results._handle_msg({"action": "csv"})
    await until_idle()
    return longest


def refusing_the_board(scan: float) -> None:
    """Random words share few endings, so that a million overflow the board's graph."""
    chance = random.Random(0)
    words = ("".join(chance.choices(ascii_lowercase, k=12)) for _ in range(1_000_000))
    board = wt.ScrabbleBoard(lexicon=wt.Lexicon.from_words(words))
    for rack in "AEINRST", "DEGILOR":
        seconds = cpu_seconds(partial(setattr, board, "position", f"{MID_GAME} {rack}/ 0/0 0"))
        assert "too large" in board.error
        report(f"saying that the list is too large for the board, {rack}", seconds / scan, "scans")


def main() -> None:
    scan = scan_seconds()
    calm_the_collector()  # as the server does
    for kind, inputs in CASES:
        held = asyncio.run(longest_hold(kind, inputs, wt.Lexicon.default()))
        report(f"{kind.__name__} {inputs}", held / scan, "scans", at_most=1)
    large = wt.Lexicon.from_words(multiplied(enable_words(), TIMES))
    held = asyncio.run(longest_hold(*WORST_RACK, large))
    report(f"that rack on {len(large):,} words", held / scan, "scans", at_most=1)
    refusing_the_board(scan)


if __name__ == "__main__":
    main()
