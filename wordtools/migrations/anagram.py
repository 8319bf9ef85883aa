"""Earlier releases' storage and addresses: anagram."""

import time
from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from wordtools.anagram.play.round import Result
from wordtools.anagram.play.rules import Rules
from wordtools.anagram.play.run import Outline, Standing
from wordtools.anagram.progress.journal import EMPTY, Journal
from wordtools.anagram.progress.stored import Count, Letters, Time
from wordtools.migrations.migration import Dated, Migration
from wordtools.state.records import Damaged, decode

EDITION = 1
KEY_PARTS = (
    *("mode", "list_code", "min_length", "max_length", "difficulty"),
    *("seed", "rounds", "time_limit", "day"),
)


class OldRun(Struct):
    """`totals` and `marks` include the latest round if it is `over`."""

    seed: int
    totals: tuple[Count, Count, Count, Count]
    marks: list[Result]
    place: Annotated[int, Meta(ge=0, lt=2**50)]
    tiles: str
    guesses: list[Letters]
    over: bool
    seconds_left: Count = 0
    changed: Time = 0
    deadline: Time = 0
    """In place of `seconds_left` in a155c37, whose clock never stopped."""


class OldRuns(Struct):
    runs: list[tuple[str, OldRun]]


def _progress(key: str, old: Mapping[str, str]) -> Dated:
    yield Journal.from_file(old[key]), 0


def _runs(key: str, old: Mapping[str, str]) -> Dated:
    for name, run in decode(old[key], OldRuns).runs:
        rules = _rules(name)
        seconds = run.deadline - time.time() if run.deadline else run.seconds_left
        outline = Outline(
            id=rules.outline_id,
            deck=run.seed,
            edition=EDITION,
            before=_before_latest_round(run),
            index=run.place,
            tiles=run.tiles,
            moves=run.guesses,
            over=run.over,
            seconds_left=rules.time_limit and max(min(seconds, rules.time_limit), 0),
            changed=run.changed,
        )
        yield outline, run.changed
        if rules.day and run.guesses:  # the journal says in which edition a daily was begun
            yield EMPTY.adding(dailies={rules.journal_key: []}), 0


def _rules(name: str) -> Rules:
    """From a name such as `classic||4|7|easy|931996|3||`."""
    parts = {field: text for field, text in zip(KEY_PARTS, name.split("|"), strict=False) if text}
    try:
        return msgspec.convert({"list_code": "", **parts}, Rules, strict=False)
    except msgspec.ValidationError as error:
        raise Damaged(f"part of it is malformed ({error})") from error


def _before_latest_round(run: OldRun) -> Standing:
    if not (run.over and run.marks):
        return Standing(*run.totals, tuple(run.marks))
    *earlier, last = run.marks
    added = 1, last.won, last.points, last.won
    played, won, points, streak = (max(a - b, 0) for a, b in zip(run.totals, added, strict=True))
    return Standing(played, won, points, streak, tuple(earlier))


STORED = {
    "wordtools.anagram.progress": Migration("progress", _progress),
    "wordtools.anagram.sitting": Migration("anagram game", _runs),
    "wordtools.anagram.games": Migration("anagram games", _runs),
}


def address(query: dict[str, str]) -> dict[str, str]:
    """Name the edition of a seed, mark a class link, and spell out what followed Classic."""
    if "anagram_id" in query or "edition" in query:
        return query
    implied, mode = {}, query.get("anagram", "").lower()
    if "seed" in query:
        implied["edition"] = str(EDITION)
        if query.get("tab") == "anagram" and "seed_list" in query:
            implied["pupil"] = "true"
    shortest, longest = query.get("game_min"), query.get("game_max")
    if mode == "find_all":
        tiles = "6" if longest == "6" else "7" if shortest == "7" else ""
        implied |= {"find_tiles": tiles, "find_difficulty": query.get("difficulty", "")}
    elif mode == "drill":
        implied["drill"] = longest or ""
    return query | {key: text for key, text in implied.items() if text and key not in query}
