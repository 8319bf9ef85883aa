"""A run's results as text to paste anywhere, with no letter of any answer."""

from wordtools.anagram.play.round import ATTEMPTS, Mark
from wordtools.anagram.play.rules import Rules
from wordtools.anagram.play.run import Run
from wordtools.anagram.puzzles.deck import spoken

RIGHT, WRONG, GAVE_UP = "✅", "❌", "➖"


def summary(run: Run) -> str:
    """Empty until a round has ended."""
    if not run.marks:
        return ""
    first = run.played - len(run.marks) + 1
    rows = [f"{number}. {_row(mark, run.rules)}" for number, mark in enumerate(run.marks, first)]
    totals = f"{run.won}/{run.played} solved · {run.banked} pts"
    return "\n".join([f"wordtools anagram · {_title(run.rules)}", totals, *rows])


def _title(rules: Rules) -> str:
    parts = [
        {"find_all": "find-all", "daily": f"daily {rules.day}"}.get(rules.mode, rules.mode),
        rules.difficulty,
        f"{spoken(rules.lengths)} letters" if rules.max_length else "",
        f"{rules.time_limit} s" if rules.time_limit else "",
        f"game {rules.seed}" if rules.seed is not None and rules.mode != "daily" else "",
        f"list {rules.list_code}" if rules.list_code else "",
    ]
    return " · ".join(filter(None, parts))


def _row(mark: Mark, rules: Rules) -> str:
    ending = RIGHT if mark.won else "" if mark.misses == ATTEMPTS else GAVE_UP
    counted = rules.mode in ("find_all", "drill") or mark.slots > 1
    found = f" {mark.found}/{mark.slots}" if counted else ""
    bonus = f" +{mark.bonus}" if mark.bonus else ""
    return WRONG * mark.misses + ending + found + bonus
