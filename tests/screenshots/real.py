"""The reference screenshots, and what each should give."""

import io
import json
import re
from collections import Counter

from PIL import Image

from tests.screenshots.drawing import saved
from wordtools.scrabble.rules.rule_sets import RULES

REFUSED = ("refused", "a set that we do not have", "")


def labels(*folders):
    """Each with its `path`, and whether it is `set_aside`: the 2nd, 5th, 8th… of its app.

    The reader is never developed or tuned on those, so they show how it does on new pictures.
    """
    found, seen = [], Counter()
    for folder in folders:
        lines = (folder / "expected.jsonl").read_text().splitlines()
        for label in sorted(map(json.loads, lines), key=lambda label: label["file"]):
            app = re.sub(r"_n?\d.*", "", label["file"]).replace("words_with_friends", "wwf")
            found.append(label | {"path": folder / label["file"], "set_aside": seen[app] % 3 == 1})
            seen[app] += 1
    return found


def expected(label):
    """The kind, text and rule set of a right `Reading`, or `REFUSED` for tiles that we lack."""
    match label["kind"]:
        case "board" | "photo":
            language = label.get("language", "en")
            sets = (r for r in RULES.values() if (r.game, r.language) == (label["rules"], language))
            rules = next(sets, None)
            return (
                ("board", "".join(label["board"]) + label["rack"], rules.name) if rules else REFUSED
            )
        case "wordle":
            return "wordle", " ".join(map("".join, label["rows"])).upper(), ""
        case "box":
            return "box", " ".join(label["sides"]).upper(), ""
        case "grid" | "strands":
            return label["kind"], " ".join(label["rows"]).upper(), ""
    return label["kind"], label["letters"].upper(), ""


def as_a_chat_app_sends(content):
    """Halved, though to no less than 360 pixels across, and saved as JPEG at quality 70."""
    image = Image.open(io.BytesIO(content)).convert("RGB")
    scale = min(max(0.5, 360 / image.width), 1)
    size = round(image.width * scale), round(image.height * scale)
    return saved(image.resize(size, Image.Resampling.LANCZOS), "JPEG", quality=70)
