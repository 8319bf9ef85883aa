"""Wordle proofs against the published optima: `python -m benchmarks.wordle_proof [--opener]`.

`--opener` also proves which first guess is the best of all, which takes minutes.
"""

import csv
import json
import sys
from functools import cache, partial
from typing import Any

from benchmarks.yardstick import cpu_seconds, reference, report, scan_seconds
from wordtools import Lexicon, WordleAssistant
from wordtools.wordle.warm import warm_up


@cache
def word_list(name: str) -> Lexicon:
    return Lexicon.load(reference(f"wordle/{name}.txt"))


def assistant(answers: str = "2315", guesses: str = "12972", **inputs: Any) -> WordleAssistant:
    lists = {"answers": word_list(f"answers-{answers}"), "lexicon": word_list(f"guesses-{guesses}")}
    return WordleAssistant(**lists, **inputs)


def proven_total(model: WordleAssistant, first_guess: str | None = None) -> str:
    """The total as openers.tsv writes it, once replaying the strategy has confirmed it."""
    if (strategy := model.solve(first_guess)) is None:
        return "unsolvable"
    games = [strategy.play(answer) for answer in model.candidates["word"]]
    assert strategy.proven
    assert [game[-1] for game in games] == list(model.candidates["word"])
    assert len(model.history) + max(map(len, games)) <= 6
    assert sum(map(len, games)) == strategy.total_guesses
    return str(strategy.total_guesses)


def check_openers() -> None:
    agreed = []
    for row in csv.DictReader(
        reference("wordle/openers.tsv").read_text().splitlines(), delimiter="\t"
    ):
        opener = row.pop("opener")
        for column, published in row.items():
            if published:
                mode, answers, guesses = column.split("_")
                total = proven_total(assistant(answers, guesses, hard_mode=mode == "hard"), opener)
                print(f"  {opener} {column}: {total}, published {published}", flush=True)
                agreed.append(total == published)
    report("published opener totals matched", sum(agreed), "", at_least=len(agreed))


def check_positions() -> None:
    positions = list(map(json.loads, reference("wordle/positions.jsonl").read_text().splitlines()))
    agreed = [
        proven_total(assistant(history=one["history"])) == str(one["optimal_total"])
        for one in positions
    ]
    report("published positions matched", sum(agreed), "", at_least=len(agreed))


def main() -> None:
    warm_up()
    for mode, target in ("normal", 24), ("hard", None):
        prove = partial(assistant(hard_mode=mode == "hard").solve, "salet")
        scans = cpu_seconds(prove, repeats=5) / scan_seconds()
        report(f"proving SALET, {mode} mode, tables included", scans, "scans", at_most=target)
    for length in 4, 5, 8:
        solve = WordleAssistant(length=length).solve
        draft, limited = (cpu_seconds(partial(solve, time_limit=limit)) for limit in (0, 1))
        report(
            f"the first draft, whole dictionary, {length} letters", draft / scan_seconds(), "scans"
        )
        report(f"time_limit=1, {length} letters", limited, "s of CPU", at_most=1.2)
    check_openers()
    check_positions()
    if "--opener" in sys.argv:
        model = assistant()
        seconds = cpu_seconds(lambda: print(best := model.solve(), best and best.first_guess))
        report("proving the best opener", seconds / scan_seconds(), "scans")


if __name__ == "__main__":
    main()
