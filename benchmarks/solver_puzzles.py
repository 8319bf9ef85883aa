"""How well the solvers rank the answers of real Wordscapes, Bees, Letter Boxed and Jumbles."""

import json
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.yardstick import reference, report
from wordtools import LetterBoxed, PhraseAnagrams, SpellingBee, Strands, WordSolver
from wordtools.solver.bee import rules

Puzzle = dict[str, Any]
EMPTY = "·"


class Accuracy(NamedTuple):
    recall: float
    """The percentage of answers that are found at all."""
    precision: float
    """The percentage of answers among the first N results, for a puzzle with N answers."""


def read(path: Path) -> list[Puzzle]:
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def wordscapes_accuracy(levels: Sequence[Puzzle]) -> Accuracy:
    solvers = (
        WordSolver(letters=level["letters"], min_length=min(map(len, level["answers"])))
        for level in levels
    )
    return _accuracy(levels, [solver.results.word.tolist() for solver in solvers])


def bee_accuracy(bees: Sequence[Puzzle]) -> Accuracy:
    solvers = (SpellingBee(letters=bee["letters"], center=bee["center"]) for bee in bees)
    return _accuracy(bees, [solver.results.word.tolist() for solver in solvers])


def halves(puzzles: Sequence[Puzzle]) -> dict[str, list[Puzzle]]:
    """The first two of every four were looked at while the constants were chosen."""
    names = "tuning half", "held-out half"
    return {
        name: [puzzle for n, puzzle in enumerate(puzzles) if n % 4 // 2 == half]
        for half, name in enumerate(names)
    }


def genius_accuracy(bees: Sequence[Puzzle]) -> float:
    """How often, in percent, the estimated Genius score is within a tenth of the real one."""
    right = 0
    for bee in bees:
        real = rules.points_for("Genius", sum(map(rules.points, bee["answers"])))
        estimate = SpellingBee(letters=bee["letters"], center=bee["center"]).genius_score
        right += abs(estimate - real) <= real / 10
    return 100 * right / len(bees)


def official_hints(answers: Sequence[str]) -> str:
    """The grid and the two-letter list, laid out as the publisher does."""
    grid = rules.hint_grid(answers)
    lines = ["\t".join(["", *map(str, grid.columns), "Σ"])]
    for letter, counts in [*grid.iterrows(), ("Σ", grid.sum())]:
        cells = (str(count or "-") for count in [*counts, counts.sum()])
        lines.append("\t".join([f"{letter.upper()}:", *cells]))
    pairs = Counter(word[:2].upper() for word in sorted(answers))
    return "\n".join([*lines, "Two letter list:", *(f"{key}-{n}" for key, n in pairs.items())])


def hinted_bee_accuracy(bees: Sequence[Puzzle]) -> Accuracy:
    solvers = (
        SpellingBee(bee["letters"], center=bee["center"], hints=official_hints(bee["answers"]))
        for bee in bees
    )
    return _accuracy(bees, [solver.results.word.tolist() for solver in solvers])


def strands_accuracy(puzzles: Sequence[Puzzle], themed: bool = True) -> tuple[float, float, float]:
    """In percent, first solutions with every theme word, and with the spangram too; and the most
    seconds of CPU that one took."""
    words = whole = slowest = 0.0
    for puzzle in puzzles:
        start = time.process_time()
        results = Strands(" ".join(puzzle["rows"]), theme=puzzle["theme"] * themed).results
        slowest = max(slowest, time.process_time() - start)
        has_all = set(" ".join(results.words[:1]).split()) >= set(puzzle["words"])
        words += has_all
        whole += has_all and results.spangram[0] == puzzle["spangram"]
    return 100 * words / len(puzzles), 100 * whole / len(puzzles), slowest


def _accuracy(puzzles: Sequence[Puzzle], rankings: Sequence[list[str]]) -> Accuracy:
    total = found = early = 0
    for puzzle, ranking in zip(puzzles, rankings, strict=True):
        answers = set(puzzle["answers"])
        total += len(answers)
        found += len(answers.intersection(ranking))
        early += len(answers.intersection(ranking[: len(answers)]))
    return Accuracy(100 * found / total, 100 * early / total)


def last_slot_accuracy(levels: Sequence[Puzzle]) -> float:
    """Each slot in turn is the last one empty: how often, in percent, is the first result right?"""
    solver, right = WordSolver(), []
    for level in levels:
        for answer, pattern in _slots(level["board"]):
            others = [word for word in level["answers"] if word != answer]
            solver.param.update(letters=level["letters"], pattern=pattern, exclude=others)
            right.append(solver.results.word[:1].tolist() == [answer])
    return 100 * sum(right) / len(right)


def _slots(board: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each word of a grid, with the pattern that the words which cross it give."""
    across = [row.replace(",", "").lower() for row in board]
    for rows in across, ["".join(column) for column in zip(*across, strict=True)]:
        edge = EMPTY * len(rows[0])
        for above, row, below in zip([edge, *rows], rows, [*rows[1:], edge], strict=False):
            known = ["?" if above[x] == below[x] == EMPTY else row[x] for x in range(len(row))]
            for word in re.finditer("[a-z]{3,}", row):
                yield word[0], "".join(known[word.start() : word.end()])


def boxed_accuracy(puzzles: Sequence[Puzzle]) -> float:
    """How often, in percent, the first solution has at most two words, and the game took both."""
    right = 0
    for puzzle in puzzles:
        first = " ".join(LetterBoxed(sides=puzzle["sides"]).results.words[:1]).split()
        right += 0 < len(first) <= 2 and set(first) <= set(puzzle["accepted"].split())
    return 100 * right / len(puzzles)


def jumble_accuracy(puzzles: Sequence[Puzzle]) -> float:
    """How often, in percent, the answer comes first from its sorted letters and word lengths."""
    right = 0
    for answer in (puzzle["answer"] for puzzle in puzzles):
        letters, lengths = "".join(sorted(answer)).strip(), [len(word) for word in answer.split()]
        results = PhraseAnagrams(phrase=letters, lengths=lengths).results
        right += results.phrase[:1].tolist() == [answer]
    return 100 * right / len(puzzles)


def main() -> None:
    levels, bees = read(reference("puzzles/wordscapes.jsonl")), read(reference("puzzles/bee.jsonl"))
    wordscapes, bee = wordscapes_accuracy(levels), bee_accuracy(bees)
    report("Wordscapes recall", wordscapes.recall, "%", at_least=99.9)
    report("Bee recall", bee.recall, "%", at_least=98.5)
    report("Wordscapes answers among the first N", wordscapes.precision, "%", at_least=84)
    report("Bee answers among the first N", bee.precision, "%", at_least=88)
    report("last slot right first time", last_slot_accuracy(levels), "%", at_least=95)
    for name, half in halves(bees).items():
        report(f"Genius within 10%, {name}", genius_accuracy(half), "%", at_least=60)
        precision = hinted_bee_accuracy(half).precision
        report(f"Bee answers among the first N with hints, {name}", precision, "%", at_least=96)
    strands = read(reference("puzzles/strands.jsonl"))
    strands_accuracy(strands[:1])  # it reads the names and the counts of pairs
    for name, half in halves(strands).items():
        words, whole, slowest = strands_accuracy(half)
        report(f"Strands with every theme word, {name}", words, "%", at_least=70)
        report("the same, and the spangram", whole, "%", at_least=50)
        report("the slowest of them", slowest, "s")
    boxes, jumbles = (read(reference(f"puzzles/{n}.jsonl")) for n in ("letter-boxed", "jumble"))
    report("Letter Boxed's first solution accepted", boxed_accuracy(boxes), "%", at_least=96)
    report("Jumble's answer first", jumble_accuracy(jumbles), "%", at_least=80)
    report(
        "the same, in the half whose answers were not looked at",
        jumble_accuracy(jumbles[1::2]),
        "%",
    )


if __name__ == "__main__":
    main()
