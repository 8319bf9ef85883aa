"""How fast the board finds and ranks plays, and what its move graph costs.

python -m benchmarks.scrabble_speed
"""

import json
import statistics
import threading
from collections.abc import Callable, Sequence
from functools import partial

import psutil

from benchmarks.yardstick import cpu_seconds, enable_words, reference, report, scan_seconds
from wordtools import Lexicon, ScrabbleBoard, ScrabbleRack
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.movegen.placements import placements
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import SCRABBLE

ROUNDS = 7
PAGE = 20
# By blanks held: how many positions must fit into one scan, and how many do for MAGPIE.
TARGETS = {0: (200, 390), 1: (28, 56), 2: (7, 13)}


def typical_seconds(jobs: Sequence[Callable[[], object]]) -> list[float]:
    """Each job's median. They take turns, so that none finds its own data still in the cache."""
    rounds = [[cpu_seconds(job) for job in jobs] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def graph_cost(scan: float) -> None:
    lexicon = Lexicon.from_words(Lexicon.default())  # a copy, whose graph is not kept on disk
    process, done = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch() -> None:
        while not done.wait(0.002):
            sizes.append(process.memory_info().rss)

    threading.Thread(target=watch).start()
    seconds = cpu_seconds(partial(move_graph, lexicon, SCRABBLE))
    done.set()
    report("move graph of the embedded list", seconds / scan, "scans", at_most=50)
    report("its peak memory", (max(sizes) - sizes[0]) / 1e6, "MB", at_most=150)
    report("its lasting memory", move_graph(lexicon, SCRABBLE).nbytes / 1e6, "MB")


def generation(texts: list[str], lexicon: Lexicon, scan: float) -> None:
    graph, positions = move_graph(lexicon, SCRABBLE), [cgp.read(text, SCRABBLE) for text in texts]
    asked = ((p.board.codes(SCRABBLE), SCRABBLE.alphabet.encode(p.rack)) for p in positions)
    jobs = [partial(placements, graph, SCRABBLE, *pair) for pair in asked]
    timed = list(zip(positions, typical_seconds(jobs), strict=True))
    for blanks, (target, magpie) in TARGETS.items():
        rate = scan / statistics.median(time for p, time in timed if p.rack.count("?") == blanks)
        report(f"every play, {blanks} blanks", rate, "positions a scan", at_least=target)
        report("  beside MAGPIE's published rate", rate / magpie, "times as fast")


def first_page(texts: list[str], lexicon: Lexicon, scan: float) -> None:
    board = ScrabbleBoard(lexicon=lexicon)

    def rank(text: str) -> object:
        board.position = text
        return board.plays.head(PAGE).to_numpy()

    times = typical_seconds([partial(rank, text) for text in texts])
    two_blanks = [t for text, t in zip(texts, times, strict=True) if "??/" in text]
    for what, seconds in (
        ("median", statistics.median(times)),
        ("median with two blanks", statistics.median(two_blanks)),
        ("slowest position", max(times)),
    ):
        report(f"new position to ranked plays, {what}", seconds / scan, "scans", at_most=1)


def rack_finder(lexicon: Lexicon, scan: float) -> None:
    rack = ScrabbleRack(lexicon=lexicon)
    targets = {"langaur": 50, "retina?": None, "retin??": None}
    times = typical_seconds([partial(setattr, rack, "letters", letters) for letters in targets])
    for (letters, target), seconds in zip(targets.items(), times, strict=True):
        report(f"rack finder, {letters}", scan / seconds, "racks a scan", at_least=target)


def main() -> None:
    warm_up()
    scan = scan_seconds()
    graph_cost(scan)
    enable = Lexicon.from_words(enable_words())
    lines = reference("scrabble/positions.jsonl").read_text().splitlines()
    texts = [json.loads(line)["cgp"] for line in lines]
    generation(texts, enable, scan)
    first_page(texts, enable, scan)
    rack_finder(enable, scan)


if __name__ == "__main__":
    main()
