"""The longest that each of the solvers' worst inputs holds the event loop, view and CSV included.

It is the CPU time of the loop's own thread, so it holds on a busy machine too.
"""

import asyncio
import time
from typing import Any

from benchmarks.solver import LARGEST_GRID
from benchmarks.yardstick import report, scan_seconds
from wordtools import LetterBoxed, LetterGrid, Lexicon, PhraseAnagrams, SpellingBee, WordSolver
from wordtools.ui.embed import VIEWS
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.tasks import acting

CASES: list[tuple[Any, dict[str, Any]]] = [
    (WordSolver, {"letters": "langaur"}),  # the first use of the list's indexes
    (WordSolver, {"letters": "?" * 30}),
    (WordSolver, {"letters": "etaoinsrldcup??", "sort": "score"}),
    (WordSolver, {"letters": "etaoinsrldc?", "sort": "score"}),
    (WordSolver, {"pattern": "*", "sort": "alphabet"}),
    (WordSolver, {"pattern": "?" * 9, "sort": "score"}),
    (WordSolver, {"pattern": "*", "means": "fruit", "names": True}),
    (SpellingBee, {"letters": "aeinrst", "center": "e"}),
    (PhraseAnagrams, {"phrase": "clint eastwood"}),
    (LetterGrid, {"letters": LARGEST_GRID}),
    (LetterBoxed, {"sides": "aei rst lnd opc"}),
]


async def longest_hold(kind: Any, inputs: dict[str, Any]) -> float:
    page = Page(Lexicon.default())
    model = page.model(kind)
    view: Any = VIEWS[kind](model, page)
    longest, start = 0.0, time.thread_time()

    async def until_idle() -> None:
        nonlocal longest, start
        while True:
            longest, start = max(longest, time.thread_time() - start), time.thread_time()
            if not any(task.running for task in [*page.tasks, page._downloading]):
                return
            await asyncio.sleep(0.005)

    with acting():
        model.param.update(inputs)
    await until_idle()
    view._list.pane._handle_msg({"action": "csv"})
    await until_idle()
    return longest


def main() -> None:
    scan = scan_seconds()
    for kind, inputs in CASES:
        held = asyncio.run(longest_hold(kind, inputs))
        report(f"{kind.__name__} {inputs}", held / scan, "scans", at_most=1)


if __name__ == "__main__":
    main()
