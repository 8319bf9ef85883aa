"""The publisher's hints, read from pasted text whose line breaks may be lost."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, fold, upper
from wordtools.separators import DASHES
from wordtools.solver.bee.rules import PANGRAM_BONUS, SHORTEST, length_points

LONGEST_TEXT = 2000
# No real Bee has fewer words, so fewer are taken for a part of the hints.
FEWEST_WORDS = 16
# So are hints whose missing lines would be expected to count this many.
MOST_LEFT_OUT = 3
TOTAL = re.compile(r"\b(words|points|pangrams?) ?:? ?(\d{1,4})\b(?: ?\(\d+ perfect\))?")
LETTER, CELL = r"[^\W\d_]", rf"(?:\d{{1,3}}|[{DASHES}·])"
PAIR = re.compile(rf"\b({LETTER}{{2}}) ?([{DASHES}:×]?) ?(\d{{1,3}})\b")
ROW = re.compile(rf"\b({LETTER})(?: ?:| )((?: ?{CELL}(?= |$))+)")
SUMS = re.compile(r"[σς∑]|\btot(?:al)?\b")
ADVICE = "Paste the grid with its row of lengths, or the two-letter list, as in AC-2 AL-5."


class Official(NamedTuple):
    """What is not given is empty or None."""

    cells: Mapping[tuple[str, int], int] = {}
    """How many words have each first letter and length."""
    pairs: Mapping[str, int] = {}
    """How many start with each two letters."""
    words: int | None = None
    points: int | None = None
    pangrams: int | None = None

    def is_whole(self, counts: Mapping[str, int] | Mapping[tuple[str, int], int]) -> bool:
        return bool(self.words and sum(counts.values()) >= self.words)

    def with_word_count(self, odds: Mapping[str, float]) -> "Official":
        """The grid or the list gives it, unless by our own words' `odds` a part is missing."""
        chances = {text: each / (1 + each) for text, each in odds.items()}
        rows, starts = {letter for letter, _ in self.cells}, {pair[0] for pair in self.pairs}
        last = max(self.pairs, default="")
        sums = (
            (self.cells, sum(p for text, p in chances.items() if text[0] not in rows)),
            (self.pairs, sum(p for t, p in chances.items() if t[0] not in starts or t[:2] > last)),
        )
        count = max(sum(counts.values()) * (left < MOST_LEFT_OUT) for counts, left in sums)
        return self if self.words or count < FEWEST_WORDS else self._replace(words=count)

    @property
    def total(self) -> int | None:
        """The points for all words, if they follow from the hints."""
        if self.points or self.pangrams is None or not self.is_whole(self.cells):
            return self.points
        plain = sum(length_points(length) * count for (_, length), count in self.cells.items())
        return plain + PANGRAM_BONUS * self.pangrams


def read_official(typed: str, letters: str, language: str) -> Official:
    """Raises `Mistake` for text with no hint in it, a garbled grid, and another Bee's hints."""
    if len(typed) > LONGEST_TEXT:
        raise Mistake(f"That is more than {LONGEST_TEXT:,} characters. {ADVICE}")
    text = " ".join(SUMS.sub(" sum ", fold(typed, language)).replace("|", " ").split())
    totals = {name.rstrip("s"): int(count) for name, count in TOTAL.findall(text)}
    text = TOTAL.sub(";", text)
    pairs = {
        start: int(count)
        for start, mark, count in PAIR.findall(text)
        if mark or set(start) <= set(letters)
    }
    cells = _cells(text)
    for start in *pairs, *(letter for letter, _ in cells):
        if strangers := sorted(set(start) - set(letters)):
            raise Mistake(
                f"These hints are for another Bee: this one has no {upper(strangers[0])}."
            )
    if text and not (totals or pairs or cells):
        raise Mistake(f"There is no hint in that text. {ADVICE}")
    return Official(cells, pairs, *map(totals.get, ("word", "point", "pangram")))


def _cells(text: str) -> dict[tuple[str, int], int]:
    rows = [row for row in ROW.finditer(text) if len(row[2].split()) > 1]
    if not rows:
        return {}
    heading = re.search(r"((?:\b\d\d? )+)(?:sum )?$", text[: rows[0].start()])
    lengths = list(map(int, heading[1].split())) if heading else []
    steps = pairwise([SHORTEST - 1, *lengths, MAX_WORD_LENGTH + 1])
    if not lengths or any(one >= following for one, following in steps):
        raise Mistake(f"The grid's row of lengths is missing. {ADVICE}")
    cells: dict[tuple[str, int], int] = {}
    for row in rows:
        counts = [int(cell) if cell.isdecimal() else 0 for cell in row[2].split()]
        counts, rest = counts[: len(lengths)], counts[len(lengths) :]
        if len(counts) < len(lengths) or rest not in ([], [sum(counts)]):
            raise Mistake(f"Row {upper(row[1])} of the grid does not add up. Paste it again.")
        cells |= {(row[1], length): count for length, count in zip(lengths, counts, strict=True)}
    return cells
