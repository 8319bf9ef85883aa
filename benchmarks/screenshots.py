"""Reading pictures: how many are exactly right, how many are wrong with no mark, and the cost."""

import io
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from PIL import Image

from benchmarks.yardstick import reference, report, scan_seconds
from tests.screenshots import drawing, real
from wordtools import InputError, Lexicon
from wordtools.scrabble.rules.rule_sets import RACK_SIZE
from wordtools.screenshots.games import look_at, read_game
from wordtools.screenshots.reading import Reading

RENDERED, PHOTOS = range(3000, 3078), range(4000, 4020)
SQUARES = 15 * 15
ONE_READING = """
import sys
from wordtools.screenshots.games import look_at
look_at(open(sys.argv[1], "rb").read())
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


class Case(NamedTuple):
    name: str
    content: bytes
    right: tuple[str, str, str]
    """The kind, text and rule set."""
    scores: Sequence[int] | None
    slots: Sequence[int] | None


class Trial(NamedTuple):
    case: Case
    reading: Reading
    """For a refusal, one with no text and the cause as its note."""
    seconds: float

    @property
    def is_exact(self) -> bool:
        if self.case.right == real.REFUSED:
            return not self.reading.text and real.REFUSED[1] in self.reading.notes[0]
        return (self.reading.kind, self.reading.text, self.reading.rules) == self.case.right

    @property
    def unmarked(self) -> list[int]:
        """The places in the text that are wrong, and not in doubt."""
        pairs = enumerate(zip(self.reading.text, self.case.right[1], strict=False))
        doubted = {doubt.text_index for doubt in self.reading.doubts}
        return [index for index, (got, right) in pairs if got != right and index not in doubted]

    @property
    def is_silently_wrong(self) -> bool:
        """A note counts as a mark; a doubt only if it is on the very cell that is wrong."""
        is_marked = len(self.reading.text) == len(self.case.right[1]) and not self.unmarked
        return not (self.is_exact or self.reading.notes or (self.reading.doubts and is_marked))


def attempt(case: Case) -> Trial:
    lexicon, start = Lexicon.default(), time.process_time()
    try:
        reading = read_game(look_at(case.content), lexicon)
    except InputError as error:
        reading = Reading("wheel", "", [], notes=[str(error)])
    seconds, (kind, text, rules) = time.process_time() - start, case.right
    rack = reading.text[SQUARES:]
    if kind == "board" and len(rack) <= RACK_SIZE and sorted(text[SQUARES:]) == sorted(rack):
        text = text[:SQUARES] + rack  # some labels give a rack in order, not as it is shown
    return Trial(case._replace(content=b"", right=(kind, text, rules)), reading, seconds)


def screenshots(title: str, cases: Iterable[Case]) -> list[Trial]:
    trials = list(map(attempt, cases))
    report(f"{title}, exact", sum(trial.is_exact for trial in trials), f"of {len(trials)}")
    report(f"{title}, wrong with no mark", sum(t.is_silently_wrong for t in trials), "", at_most=0)
    boards = [t for t in trials if t.reading.kind == "board"]
    shown = [t for t in trials if t.case.scores and t.case.right != real.REFUSED]
    wrong = [t for t in boards if t.reading.scores and list(t.reading.scores) != t.case.scores]
    unmarked = [
        t
        for t in wrong
        if t.reading.owner_is_sure or sorted(t.reading.scores or ()) != sorted(t.case.scores or ())
    ]
    scored = sum(list(t.reading.scores or ()) == t.case.scores for t in shown)
    report(f"{title}, both scores right", scored, f"of {len(shown)}")
    report(f"{title}, scores wrong with no mark", len(unmarked), "", at_most=0)
    wheels = [t for t in trials if t.case.slots]
    slotted = sum(list(map(len, t.reading.slots)) == t.case.slots for t in wheels)
    report(f"{title}, all slots right", slotted, f"of {len(wheels)}")
    print("  not exact:", ", ".join(t.case.name for t in trials if not t.is_exact) or "none")
    return trials


def photos(title: str, cases: Iterable[Case]) -> None:
    """Over the squares that hold a tile, or were read as holding one."""
    trials = list(map(attempt, cases))
    tiles = [
        right == got
        for t in trials
        for right, got in zip(
            t.case.right[1][:SQUARES], t.reading.text.ljust(SQUARES, "."), strict=False
        )
        if not right == got == "."
    ]
    report(f"{title}, of {len(tiles)} tiles", 100 * statistics.mean(tiles), "%", at_least=97)
    report(
        f"{title}, tiles wrong with no mark", sum(len(t.unmarked) for t in trials), "", at_most=0
    )
    report(f"{title}, median CPU", statistics.median(trial.seconds for trial in trials), "s")


def on_another_phone(content: bytes) -> bytes:
    """Of another size, dimmed and warmed as at night, and saved as JPEG."""
    image = Image.open(io.BytesIO(content)).convert("RGB")
    image = image.resize((round(0.85 * image.width), round(0.85 * image.height)))
    image = image.point([round(level * gain) for gain in (0.85, 0.78, 0.7) for level in range(256)])
    return drawing.saved(image, "JPEG", quality=80)


def _real(label: dict[str, Any]) -> Case:
    content, right = label["path"].read_bytes(), real.expected(label)
    return Case(label["file"], content, right, label.get("scores"), label.get("slots"))


def _rendered(seed: int, shot: drawing.Shot) -> Case:
    scores, slots = shot.scores and list(shot.scores), list(map(len, shot.slots))
    return Case(f"seed {seed}", drawing.saved(shot.image), shot[1:4], scores, slots)


def real_pictures(title: str, *, set_aside: bool) -> None:
    labels = real.labels(reference("screenshots"), reference("screenshots-2"))
    labels = [label for label in labels if label["set_aside"] == set_aside]
    cases = [_real(label) for label in labels if label["kind"] != "photo"]
    seconds = [trial.seconds for trial in screenshots(title, cases)]
    report(f"{title}, median CPU", 1000 * statistics.median(seconds), "ms", at_most=500)
    report(f"{title}, median CPU", statistics.median(seconds) / scan_seconds(), "scans")
    report(f"{title}, over half a second", sum(each > 0.5 for each in seconds), "")
    report(f"{title}, most CPU", 1000 * max(seconds), "ms")
    photos(f"photo {title}", (_real(label) for label in labels if label["kind"] == "photo"))
    for name, alter in (("halved", real.as_a_chat_app_sends), ("dimmed", on_another_phone)):
        screenshots(f"{title}, {name}", (c._replace(content=alter(c.content)) for c in cases))

    boards = (label["path"] for label in labels if label["kind"] == "board")
    largest = max(boards, key=lambda path: path.stat().st_size)
    kilobytes = subprocess.check_output([sys.executable, "-c", ONE_READING, largest])
    report("peak of a new worker on the largest board", int(kilobytes) / 1e3, "MB", at_most=200)


def rendered_pictures() -> None:
    screenshots("rendered", (_rendered(seed, drawing.any_game(seed)) for seed in RENDERED))


def rendered_photos() -> None:
    photos("rendered photos", (_rendered(seed, drawing.photo(seed)) for seed in PHOTOS))


if __name__ == "__main__":
    parts: dict[str, Callable[[], None]] = {
        "developed": partial(real_pictures, "developed on", set_aside=False),
        "aside": partial(real_pictures, "set aside", set_aside=True),
        "rendered": rendered_pictures,
        "photos": rendered_photos,
    }
    for part in sys.argv[1:] or parts:
        parts[part]()
