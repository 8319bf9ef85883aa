"""How well and how fast the advice plays Quordle: `python -m benchmarks.wordle_boards`."""

import random
import statistics
from functools import partial

from benchmarks.yardstick import cpu_seconds, reference, report, scan_seconds
from wordtools import WordleBoards, wordle_colours
from wordtools.wordle.multi.warm import warm_up

GAMES, BOARDS, ALLOWED = 500, 4, 9


def play(model: WordleBoards, opener: str, answers: list[str], waits: list[float]) -> int:
    """The guesses taken, or one more than are allowed."""
    history, guess, solved = list[tuple[str, list[str | None]]](), opener, set[str]()
    while True:
        history.append(
            (guess, [None if a in solved else wordle_colours(guess, a) for a in answers])
        )
        solved |= {guess} & set(answers)
        if len(solved) == BOARDS:
            return len(history)
        if len(history) == ALLOWED:
            return ALLOWED + 1
        waits.append(cpu_seconds(partial(setattr, model, "history", list(history))))
        guess = model.suggestions["word"][0]


def main() -> None:
    warm_up()
    words = reference("wordle/answers-2315.txt").read_text().split()
    model, scan, waits = WordleBoards(), scan_seconds(), list[float]()
    opener = model.suggestions["word"][0]
    draws = (random.Random(seed).sample(words, BOARDS) for seed in range(GAMES))
    lengths = [play(model, opener, answers, waits) for answers in draws]
    report("no answer list, mean", statistics.mean(lengths), "guesses", at_most=7)
    report("its standard error", statistics.stdev(lengths) / GAMES**0.5, "guesses")
    report("won", 100 * sum(length <= ALLOWED for length in lengths) / GAMES, "%", at_least=99)
    report("advice after a row, median", statistics.median(waits) / scan, "scans", at_most=3)
    report("advice after a row, worst", max(waits) / scan, "scans")


if __name__ == "__main__":
    main()
