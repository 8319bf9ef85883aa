"""Runs that are not in play, by the key of their rules, and their stored form."""

import msgspec

from wordtools.anagram.play.run import SavedRun
from wordtools.anagram.progress import stored

FORMAT, VERSION = "wordtools-anagram-sitting", 2
MOST_RUNS = 24

Runs = dict[str, SavedRun]


class StoredRuns(msgspec.Struct):
    runs: list[tuple[str, SavedRun]]


def dumps(runs: Runs) -> str:
    return stored.write(FORMAT, VERSION, runs=list(runs.items()))


def loads(text: str) -> Runs:
    """Raises `stored.Damaged`."""
    return dict(stored.read(text, FORMAT, VERSION, StoredRuns).runs[-MOST_RUNS:])


def merged(*copies: Runs) -> Runs:
    """The furthest copy of each run, for the runs played last. The order given does not matter."""
    every = (item for runs in copies for item in runs.items())
    ordered = sorted(every, key=lambda item: (item[1].age, msgspec.json.encode(item)))
    furthest = dict(ordered)
    return dict([item for item in ordered if furthest[item[0]] is item[1]][-MOST_RUNS:])
