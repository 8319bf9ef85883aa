"""What each release wrote and showed. README.md says what each file holds."""

import json
from pathlib import Path

RELEASES = FIRST, SECOND = "a155c37", "69ab51c"


def folder(release):
    return Path(__file__).parent / release


def saved(name, release=FIRST):
    return json.loads((folder(release) / f"{name}.json").read_text("utf-8"))
