"""Runs the migrations. Each of the other modules here has `STORED` and `address`.

`STORED` gives a `Migration` for each key of the browser's storage, or for the start of one.
`address(query)` rewrites an earlier release's keys, and leaves today's as they are.
"""

from collections.abc import Mapping

from wordtools.errors import Mistake
from wordtools.migrations import anagram, lists, scrabble, solver, wordle
from wordtools.state.records import Damaged
from wordtools.state.store import Store

MODULES = (lists, anagram, solver, scrabble, wordle)


def upgrade_storage(old: Mapping[str, str], store: Store) -> list[str]:
    """Move old items into the store, and return the keys of those that may now be removed."""
    moved = []
    for module in MODULES:
        for start, (noun, migrate) in module.STORED.items():
            for key in (key for key in old if key.startswith(start) and key not in moved):
                try:
                    for document, saved in list(migrate(key, old)):
                        store.join(document, saved)
                except (Damaged, Mistake) as cause:
                    store.set_aside(old[key], noun, str(cause).rstrip("."))
                moved.append(key)
    return moved


def upgrade_address(query: Mapping[str, str]) -> dict[str, str]:
    upgraded = dict(query)
    for module in MODULES:
        upgraded = module.address(upgraded)
    return upgraded
