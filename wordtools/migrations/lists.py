"""Earlier releases' storage and addresses: word changes, kept uploads, and the list implied."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from wordtools.lexicon.embedded import INTERNATIONAL, NORTH_AMERICAN
from wordtools.lexicon.spelling import is_word
from wordtools.migrations.migration import Dated, Migration
from wordtools.state.lists import KeptUpload, Reading, WordChanges
from wordtools.state.records import Damaged, decode

LISTS_KEY = "wordtools.lists"
AMERICAN_GAME = re.compile(r"(?i)^wwf$|WordsWithFriends|Crossplay")
# The keys that said which game each Scrabble tool was showing.
GAME_KEYS = {"rack": ["rules"], "board": ["cgp"], "review": ["cgp", "gcg"], "play": []}


class OldLists(Struct):
    version: Literal[1]
    changes: dict[str, dict[str, Any]] = {}
    readings: dict[str, Reading] = {}


class OldUpload(Struct):
    key: str
    files: tuple[str, ...]
    used: float = 0
    """In milliseconds."""


def _changes(key: str, old: Mapping[str, str]) -> Dated:
    for name, words in decode(old[key], OldLists).changes.items():
        sound = {w: new for w, new in words.items() if is_word(w) and new in ("added", "removed")}
        yield WordChanges(id=name, words=sound), 0


def _upload(key: str, old: Mapping[str, str]) -> Dated:
    """It keeps its random key as its id, since addresses and the cookie name it."""
    upload, readings = decode(old[key], OldUpload), ()
    with suppress(Damaged, KeyError):
        readings = (decode(old[LISTS_KEY], OldLists).readings[upload.key],)  # type: ignore[assignment]
    used = upload.used / 1000
    kept = KeptUpload(id=upload.key, files=upload.files, readings=readings, used=used)
    yield replace(kept, as_written=True), used


STORED = {
    LISTS_KEY: Migration("word changes", _changes),
    "wordtools.uploads.": Migration("word list", _upload),
}


def address(query: dict[str, str]) -> dict[str, str]:
    """Name the list that an old address implied, where today's default would be another.

    Words With Friends and Crossplay had the international list in a155c37, and in 69ab51c the
    North American one if the address said `region=by-game`.
    """
    tool = query.get("scrabble", "rack") if query.get("tab") == "scrabble" else ""
    games = [query.get(key, "") for key in GAME_KEYS.get(tool, ())]
    is_american = any(map(AMERICAN_GAME.search, games))
    if query.get("region") == "by-game":
        rest = {key: text for key, text in query.items() if key != "region"}
        return rest | {"region": NORTH_AMERICAN} if is_american else rest
    is_today = any(key in ("region", "list") or key.endswith("_id") for key in query)
    return query | {"region": INTERNATIONAL} if is_american and not is_today else query
