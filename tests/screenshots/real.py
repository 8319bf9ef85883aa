"""The reference screenshots, and what each should give."""

import io
import json

from PIL import Image

from tests.screenshots.drawing import saved


def labels(folder):
    return [json.loads(line) for line in (folder / "expected.jsonl").read_text().splitlines()]


def expected(label):
    """The kind, text and rule set of a right `Reading`."""
    match label["kind"]:
        case "board":
            return "board", "".join(label["board"]) + label["rack"], label["rules"]
        case "wordle":
            groups = map("".join, label["rows"])
        case "box" | "grid":
            groups = label.get("sides") or label["rows"]
        case _:
            groups = [label["letters"]]
    return label["kind"], " ".join(groups).upper(), ""


def as_a_chat_app_sends(content):
    """Halved, though to no less than 360 pixels across, and saved as JPEG at quality 70."""
    image = Image.open(io.BytesIO(content)).convert("RGB")
    scale = min(max(0.5, 360 / image.width), 1)
    size = round(image.width * scale), round(image.height * scale)
    return saved(image.resize(size, Image.Resampling.LANCZOS), "JPEG", quality=70)
