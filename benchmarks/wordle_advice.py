"""How well and how fast the Wordle advice plays: `python -m benchmarks.wordle_advice`."""

import statistics
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

import psutil

from benchmarks.yardstick import cpu_seconds, reference, report, scan_seconds
from wordtools import Lexicon, WordleAssistant
from wordtools.wordle.rules.colours import MAX_GUESSES, colours
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH
from wordtools.wordle.warm import warm_up

History = list[tuple[str, str]]

POOR_OPENERS = ("qajaq", "fuzzy", "mummy", "vivid", "adieu")


class Player:
    """Follows the top suggestion against every answer at once, visiting each position once."""

    def __init__(self, **inputs: Any) -> None:
        self.model = WordleAssistant(**inputs)
        self.lengths: list[int] = []
        self.seconds: dict[int, list[float]] = defaultdict(list)
        """By the rows filled, the time that the player of each game waits."""

    def play(self, history: History, answers: list[str]) -> None:
        seconds = cpu_seconds(partial(setattr, self.model, "history", history))
        self.seconds[len(history)] += [seconds] * len(answers)
        if self.model.suggestions.empty:
            self.lengths += [MAX_GUESSES + 1] * len(answers)
            return
        guess, parts = self.model.suggestions["word"][0], defaultdict(list)
        for answer in answers:
            if answer == guess:
                self.lengths.append(len(history) + 1)
            else:
                parts[colours(guess, answer)].append(answer)
        for shown, part in parts.items():
            self.play([*history, (guess, shown)], part)

    def report(self, label: str, mean: float | None = None, losses: int | None = None) -> None:
        report(f"{label}, mean", statistics.mean(self.lengths), "guesses", at_most=mean)
        report(f"{label}, lost", self.lengths.count(MAX_GUESSES + 1), "games", at_most=losses)


def extra_megabytes(work: Callable[[], object]) -> float:
    """How far the process grows, at its peak, during the work."""
    process = psutil.Process()
    before = peak = process.memory_info().rss
    (thread := threading.Thread(target=work)).start()
    while thread.is_alive():
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.002)
    return (peak - before) / 1e6


def first_advice(length: int) -> None:
    seconds = cpu_seconds(lambda: WordleAssistant(length=length))
    report(f"opening advice, {length} letters, once", seconds / scan_seconds(), "scans")


def main() -> None:
    warm_up()
    Lexicon.default()
    scan = scan_seconds()
    sizes = [extra_megabytes(partial(first_advice, n)) for n in range(MIN_LENGTH, MAX_LENGTH + 1)]
    report("peak extra memory at any length", max(sizes), "MB", at_most=300)

    path = reference("wordle/answers-2315.txt")
    answers = path.read_text().split()
    (player := Player()).play([], answers)
    player.report("no answer list", mean=3.48, losses=0)
    waits = [wait for rows in range(1, MAX_GUESSES) for wait in player.seconds[rows]]
    report("advice after a row, median", statistics.median(waits) / scan, "scans", at_most=2)
    first = statistics.median(player.seconds[1])
    report("advice after the first row, median", first / scan, "scans", at_most=2)
    report("advice after a row, worst", max(waits) / scan, "scans", at_most=10)
    poor = [
        cpu_seconds(partial(setattr, player.model, "history", [(word, "BBBBB")]))
        for word in POOR_OPENERS
    ]
    report("advice after a poor opener, all grey, worst", max(poor) / scan, "scans", at_most=10)

    variants: dict[str, dict[str, Any]] = {
        "no answer list, hard mode": {"hard_mode": True},
        "with the answer list": {"answers": Lexicon.load(path)},
        "with the answer list, hard mode": {"answers": Lexicon.load(path), "hard_mode": True},
    }
    for label, inputs in variants.items():
        (player := Player(**inputs)).play([], answers)
        player.report(label)


if __name__ == "__main__":
    main()
