"""The board in the browser, and all that it is told of a round."""

from datetime import date
from typing import Any

import param

from wordtools.anagram.play.round import ATTEMPTS, Goal, Round
from wordtools.anagram.play.run import Run
from wordtools.anagram.progress.stored import LARGEST
from wordtools.anagram.puzzles.senses import short_senses
from wordtools.lexicon import Lexicon
from wordtools.ui.anagram.shared_list import FRAGMENT_KEY
from wordtools.ui.kit.component import script
from wordtools.ui.kit.inputs import Input

State = dict[str, Any]

SCRIPTS = ("storage", "clock", "entry", "results", "reminder", "board")
TASKS = {
    Goal.ONE: "Unscramble the tiles",
    Goal.EXACT: "Unscramble the tiles",
    Goal.ANAGRAMS: "Find every word that uses all the tiles",
    Goal.SUBWORDS: "Find all common words. The longest:",
}


class RoundBoard(Input):
    """Typing and tapping stay in the browser; only a finished guess or a button reaches us."""

    value = param.Dict(doc="What to show: `run_state`, and the message.")

    _esm = script(*(f"anagram/{name}.js" for name in SCRIPTS))
    _constants = {"largest": LARGEST, "fragment_key": FRAGMENT_KEY}


def run_state(run: Run) -> State:
    rules = run.rules
    return {
        "key": rules.key,
        "mode": rules.mode,
        "longest": rules.max_length,
        "title": _title(run),
        "score": run.score,
        "streak": run.streak,
        "finished": run.finished,
        "verdict": f"{run.won} of {run.played} solved, for {run.banked:,} points",
        "obstacle": run.obstacle,
        "round": run.round and _round_state(run.round, run),
    }


def _title(run: Run) -> str:
    rules = run.rules
    if run.round is None:
        return ""
    if run.round.puzzle.note:
        return run.round.puzzle.note
    count = f"Round {run.number}" + (f" of {rules.rounds}" if rules.rounds else "")
    if rules.mode == "daily":
        day = date.fromisoformat(rules.day)
        return f"{count} · {day.day} {day:%B}"
    return count if rules.seed is None else f"{count} · game {rules.seed}"


def _round_state(now: Round, run: Run) -> State:
    """While the round is in play this holds no word that the player has not typed."""
    puzzle = now.puzzle
    state = {
        "id": f"{run.rules.key} {run.seed} {run.number} {puzzle.index}",
        "task": TASKS[puzzle.goal],
        "hint": puzzle.hint,
        "tiles": now.tiles,
        "status": now.status,
        "attempts": None if now.attempts_left is None else [now.attempts_left, ATTEMPTS],
        "misses": list(now.misses),
        "bonus": now.bonus,
        "slots": [_slot(word, now) for word in puzzle.answers] if now.has_slots else [],
    }
    if now.playing:
        return {
            **state,
            "seconds": now.clock and now.clock.seconds_left,
            "revealed": "" if now.has_slots else now.revealed(puzzle.word),
            "price": now.letter_points if now.next_to_buy else None,
        }
    whole = [word for word in now.found if len(word) == len(now.tiles)]
    shown = whole[-1] if whole and not now.has_slots else puzzle.word
    return {
        **state,
        "answer": shown,
        "meant": puzzle.word,
        "others": [] if now.has_slots else [w for w in puzzle.answers[1:] if w != shown],
        "missed": [[word, _meaning(now.lexicon, word)] for word in now.missed if now.has_slots],
    }


def _slot(word: str, now: Round) -> State:
    found = word in now.words
    return {
        "length": len(word),
        "word": word if found or not now.playing else "",
        "found": found,
        "revealed": now.revealed(word),
    }


def _meaning(lexicon: Lexicon, word: str) -> str:
    for text, base in lexicon.senses(word):
        short = next(short_senses(text), text[:100])
        return short if base == word else f"{base}: {short}"
    return ""
