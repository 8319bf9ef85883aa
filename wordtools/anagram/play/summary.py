"""A run's results as text to paste anywhere, with no letter of any answer."""

from wordtools.anagram.play.round import ATTEMPTS, Result
from wordtools.anagram.play.rules import Rules
from wordtools.anagram.play.run import Run
from wordtools.anagram.puzzles.deck import length_text

RIGHT, WRONG, GAVE_UP, BOUGHT = "✅", "❌", "➖", "💡"


def summary(run: Run) -> str:
    """Empty until a round has ended."""
    if not run.results:
        return ""
    first = run.played - len(run.results) + 1
    rows = [
        f"{number}. {_row(result, run.rules)}" for number, result in enumerate(run.results, first)
    ]
    totals = f"{run.won}/{run.played} solved · {run.banked} pts"
    return "\n".join([f"wordtools anagram · {_title(run.rules)}", totals, *rows])


def _title(rules: Rules) -> str:
    parts = [
        {"find_all": "find-all", "daily": f"daily {rules.day}"}.get(rules.mode, rules.mode),
        rules.difficulty,
        f"{length_text(rules.lengths)} letters" if rules.max_length else "",
        f"{rules.time_limit} s" if rules.time_limit else "",
        f"game {rules.seed}" if rules.seed is not None and rules.mode != "daily" else "",
        f"list {rules.list_code}" if rules.list_code else "",
    ]
    return " · ".join(filter(None, parts))


def _row(result: Result, rules: Rules) -> str:
    ending = RIGHT if result.won else "" if result.misses == ATTEMPTS else GAVE_UP
    counted = rules.mode in ("find_all", "drill") or result.slots > 1
    found = f" {result.found}/{result.slots}" if counted else ""
    bonus = f" +{result.bonus}" if result.bonus else ""
    return BOUGHT * result.bought + WRONG * result.misses + ending + found + bonus
