"""How long the anagram game holds the event loop: building its tab, and taking in progress."""

import random
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from itertools import count
from typing import Any

from benchmarks.yardstick import cpu_seconds, report, scan_seconds
from wordtools import AnagramGame, Lexicon
from wordtools.anagram.play import class_list
from wordtools.anagram.progress import journal, study
from wordtools.anagram.puzzles.short_list import from_meanings
from wordtools.state import records
from wordtools.state.store import Stored
from wordtools.ui.anagram.game import AnagramGameView
from wordtools.ui.anagram.progress import ProgressPanel
from wordtools.ui.kit.page import Page

LINK = {"seed": "482913", "rounds": "10", "game_min": "5", "game_max": "9", "seed_list": "embedded"}
REPEATS = 15


def tell(view: Any, action: str, value: object) -> None:
    view._board._handle_msg({"action": action, "value": value})


def visit(query: dict[str, str], fragment: str = "", progress: str = "") -> Any:
    """Build the tab, and give it the messages with which a browser begins."""
    page = Page(Lexicon.default(), query, stores=True)
    view = AnagramGameView.on_page(page.model(AnagramGame), page)
    tell(view, "words", fragment)
    page.store.hear([Stored("progress/anagram", "stamp", progress)] if progress else [])
    page.store.become_ready()
    return view


def full_progress(words: list[str]) -> journal.Journal:
    """As many sittings and cards as are kept, with every card due."""
    now, tally = int(time.time()), journal.Totals(12, 9, 250)
    days = (date.today() - timedelta(number // 3) for number in range(journal.MOST_TALLIES))
    cards = [
        study.Card(study.card_id(word, False), word[::-1], False, 2, 3.5, 6.1, now - 999, now - 99)
        for word in words[: journal.MOST_CARDS]
    ]
    tallies = {f"{day} {number:08}": tally for number, day in enumerate(days)}
    return journal.EMPTY.adding(tallies=tallies, cards=cards)


def import_seconds(content: bytes) -> float:
    view = visit({})
    panel = ProgressPanel(view.model, view.page)
    view.model.give_up()  # so that the chart is there to be updated
    return cpu_seconds(partial(panel._import, [("progress.json", content)]))


def main() -> None:
    scan, chance = scan_seconds(), random.Random(1)
    known = [word for word in list(Lexicon.default().words)[:8000] if 4 <= len(word) <= 12]
    foreign = ["".join(chance.choices("бвгдежзик", k=chance.randint(4, 12))) for _ in known]
    meanings = {word: Lexicon.default().define(word) or "" for word in chance.sample(known, 500)}
    fragment = class_list.share(from_meanings(meanings, "en")).packed
    seeds = count()
    visits: dict[str, Callable[[], object]] = {
        "a new visitor": partial(visit, {}),
        "a class link": partial(visit, LINK),
        "a find-all class link": partial(visit, LINK | {"anagram": "find_all"}),
        "a find-all link, first pupil": lambda: visit(
            {"anagram": "find_all", "seed": f"{next(seeds)}"}
        ),
        "a link with 500 words": partial(visit, LINK | {"seed_list": "link"}, fragment),
        "a visitor with full progress": partial(
            visit, {}, progress=records.write(full_progress(known), 1)
        ),
    }
    for name, work in visits.items():
        work()
        report(f"the tab for {name}", cpu_seconds(work, REPEATS) / scan, "scans", at_most=1)
    report("the link with 500 words", len(fragment), "characters")
    for name, words in (("this list", known), ("another list", foreign)):
        content = full_progress(words).as_file()
        seconds = sorted(import_seconds(content) for _ in range(5))[2]
        report(f"importing full progress, cards of {name}", seconds / scan, "scans", at_most=1)


if __name__ == "__main__":
    main()
