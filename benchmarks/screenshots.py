"""Reading screenshots: how many are exactly right, and at what cost."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterable
from typing import NamedTuple

from benchmarks.yardstick import reference, report, scan_seconds
from tests.screenshots import drawing, real
from wordtools import InputError, Lexicon
from wordtools.screenshots.games import look_at, read_game
from wordtools.screenshots.reading import Reading

SQUARES = 15 * 15
RENDERED = range(1000, 1100)
ONE_READING = """
import sys
from wordtools.screenshots.games import look_at
look_at(open(sys.argv[1], "rb").read())
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""

Answer = tuple[str, str, str]


class Trial(NamedTuple):
    name: str
    right: Answer
    reading: Reading
    seconds: float

    @property
    def is_exact(self) -> bool:
        return (self.reading.kind, self.reading.text, self.reading.rules) == self.right


def attempt(name: str, content: bytes, right: Answer) -> Trial:
    lexicon, start = Lexicon.default(), time.process_time()
    try:
        reading = read_game(look_at(content), lexicon)
    except InputError as error:
        reading = Reading("wheel", "", [], notes=[str(error)])
    return Trial(name, right, reading, time.process_time() - start)


def summarise(title: str, attempts: Iterable[Trial], at_least: int) -> list[Trial]:
    trials = list(attempts)
    wrong = [trial for trial in trials if not trial.is_exact]
    report(f"{title}, exact", len(trials) - len(wrong), f"of {len(trials)}", at_least=at_least)
    for trial in wrong:
        admitted = trial.reading.doubts or trial.reading.notes
        print(f"  wrong: {trial.name}", "(with a doubt or a note)" if admitted else "(SILENTLY)")
    report(f"{title}, cells marked", sum(len(trial.reading.doubts) for trial in trials), "in all")
    return trials


def share_of_tiles(trials: list[Trial]) -> float:
    """Over the squares that hold a tile, or were read as holding one."""
    tiles = [
        right == got
        for trial in trials
        if trial.right[0] == "board"
        for right, got in zip(
            trial.right[1][:SQUARES], trial.reading.text.ljust(SQUARES), strict=False
        )
        if not right == got == "."
    ]
    return 100 * statistics.mean(tiles)


def main() -> None:
    folder = reference("screenshots")
    cases = [
        (label["file"], (folder / label["file"]).read_bytes(), real.expected(label))
        for label in real.labels(folder)
    ]
    trials = summarise("real", (attempt(*case) for case in cases), 40)
    report("real, board tiles", share_of_tiles(trials), "%", at_least=99.5)
    scans = [trial.seconds / scan_seconds() for trial in trials]
    report("median picture", statistics.median(scans), "scans", at_most=10)
    report("slowest picture", max(scans), "scans")

    name, *_ = max(cases, key=lambda case: (case[2][0] == "board", len(case[1])))
    kilobytes = subprocess.check_output([sys.executable, "-c", ONE_READING, folder / name])
    report("peak of a new worker on the largest board", int(kilobytes) / 1e3, "MB", at_most=200)

    halved = (attempt(name, real.as_a_chat_app_sends(data), right) for name, data, right in cases)
    report("halved, board tiles", share_of_tiles(summarise("halved", halved, 36)), "%")
    shots = ((f"seed {seed}", drawing.any_game(seed)) for seed in RENDERED)
    made = (attempt(name, drawing.saved(shot.image), shot[1:4]) for name, shot in shots)
    summarise("rendered", made, 90)


if __name__ == "__main__":
    main()
