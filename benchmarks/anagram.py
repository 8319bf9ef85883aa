"""How long the anagram game holds the event loop: building its tab, and taking in progress."""

import random
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import count
from typing import Any

from benchmarks.yardstick import cpu_seconds, report, scan_seconds
from wordtools import Lexicon
from wordtools.anagram.play import class_list
from wordtools.anagram.progress import journal, study
from wordtools.anagram.puzzles.short_list import from_meanings
from wordtools.ui.anagram.progress import ProgressPanel
from wordtools.ui.anagram.tab import tab
from wordtools.ui.kit.page import Page

LINK = {"seed": "482913", "rounds": "10", "game_min": "5", "game_max": "9", "seed_list": "embedded"}
REPEATS = 15


def tell(view: Any, action: str, value: object) -> None:
    view._board._handle_msg({"action": action, "value": value})


def visit(query: dict[str, str], fragment: str = "", progress: str = "") -> Any:
    """Build the tab, and give it the messages with which a browser begins."""
    view = tab(Page(Lexicon.default(), query))
    if fragment:
        tell(view, "fragment", fragment)
    tell(view, "stored", {"turn": 1, "offset": 60, "progress": progress})
    return view


def full_progress(words: list[str]) -> str:
    """As many sittings and cards as are kept, with every card due."""
    full, now = journal.Journal(), int(time.time())
    for number in range(journal.MOST_TALLIES):
        day = date.today() - timedelta(number // 3)
        full.tallies[f"{day} {number:08}"] = journal.Totals(12, 9, 250)
    for word in words[: journal.MOST_CARDS]:
        key = study.card_id(word, False)
        full.cards[key] = study.Card(key, word[::-1], False, 2, 3.5, 6.1, now - 999, now - 99)
    return full.dumps()


def import_seconds(text: str) -> float:
    view = visit({})
    panel = ProgressPanel(view.model, view.page)
    view.model.give_up()  # so that the chart is there to be updated
    return cpu_seconds(partial(panel._import, [("progress.json", text.encode())]))


def main() -> None:
    scan, chance = scan_seconds(), random.Random(1)
    known = [word for word in list(Lexicon.default().words)[:8000] if 4 <= len(word) <= 12]
    foreign = ["".join(chance.choices("бвгдежзик", k=chance.randint(4, 12))) for _ in known]
    meanings = {word: Lexicon.default().define(word) or "" for word in chance.sample(known, 500)}
    fragment = class_list.pack(from_meanings(meanings, "en"))
    seeds = count()
    visits: dict[str, Callable[[], object]] = {
        "a new visitor": partial(visit, {}),
        "a class link": partial(visit, LINK),
        "a find-all class link": partial(visit, LINK | {"anagram": "find_all"}),
        "a find-all link, first pupil": lambda: visit(
            {"anagram": "find_all", "seed": f"{next(seeds)}"}
        ),
        "a link with 500 words": partial(visit, LINK | {"seed_list": "link"}, fragment),
        "a visitor with full progress": partial(visit, {}, progress=full_progress(known)),
    }
    for name, work in visits.items():
        work()
        report(f"the tab for {name}", cpu_seconds(work, REPEATS) / scan, "scans", at_most=1)
    report("the link with 500 words", len(fragment), "characters")
    for name, words in (("this list", known), ("another list", foreign)):
        text = full_progress(words)
        seconds = sorted(import_seconds(text) for _ in range(5))[2]
        report(f"importing full progress, cards of {name}", seconds / scan, "scans", at_most=1)


if __name__ == "__main__":
    main()
