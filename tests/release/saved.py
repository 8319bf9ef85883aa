"""What release a155c37 wrote and showed. README.md says what each file holds."""

import json
from pathlib import Path

SAVED = Path(__file__).parent / "a155c37"


def saved(name):
    return json.loads((SAVED / f"{name}.json").read_text("utf-8"))
