"""`SpellingBee`: a honeycomb's words, points and hint grid."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.lexicon.spelling import is_word, typed_letters
from wordtools.messages import counted
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.separators import pieces, run_together
from wordtools.solver import bee
from wordtools.solver.models.listing import Listing, Mask, Rows, Section, Word
from wordtools.solver.models.solver import Inputs, Solver


class Totals(NamedTuple):
    words: int
    points: int
    pangrams: int

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Totals":
        return cls(len(texts), sum(map(bee.points, texts)), sum(map(bee.is_pangram, texts)))


@dataclass(frozen=True, eq=False)
class Hive(Listing):
    """The headline, the list, the totals and the hints all count the same `likely` words."""

    letters: str = ""
    center: str = ""
    found: frozenset[str] = frozenset()

    @property
    def letters_to_go(self) -> int:
        is_sound = is_word(self.letters) and len(set(self.letters)) == len(self.letters)
        return max(bee.HIVE_SIZE - len(self.letters), 0) if is_sound else 0

    @cached_property
    def texts(self) -> list[str]:
        return self.lexicon.words.take(self.ids)

    @cached_property
    def likely(self) -> Mask:
        return ~(self.obscure | self.offensive)

    @property
    def folded(self) -> Mask:
        return ~self.likely

    @cached_property
    def to_find(self) -> Rows:
        rows = super().to_find
        return rows[np.array([self.texts[row] not in self.found for row in rows], bool)]

    @property
    def best(self) -> int | None:
        """A likely pangram, or else the likely word of most points."""

        def merit(row: int) -> tuple[bool, bool, int]:
            is_pangram = bee.is_pangram(text := self.texts[row])
            return bool(self.likely[row]), is_pangram, 0 if is_pangram else bee.points(text)

        return max(self.to_find.tolist(), key=merit, default=None)

    @property
    def best_title(self) -> str:
        text = self.texts[self.best or 0]
        title = "Pangram" if bee.is_pangram(text) else "Best word left"
        return f"{title}, {counted(bee.points(text), 'point')}"

    @property
    def sections(self) -> Sequence[Section]:
        pangrams = np.array([bee.is_pangram(text) for text in self.texts], bool)
        others = (
            Section(rows[~pangrams[rows]], length, bee.points("." * length))
            for rows, length, *_ in super().sections
        )
        return [Section(np.flatnonzero(pangrams), title="Pangrams"), *others]

    @property
    def totals(self) -> Totals:
        return Totals.of([self.texts[row] for row in np.flatnonzero(self.likely)])

    @property
    def found_totals(self) -> Totals:
        return Totals.of([text for text in self.texts if text in self.found])

    @property
    def left(self) -> list[str]:
        """The likely words that are not found yet."""
        return [self.texts[row] for row in self.to_find if self.likely[row]]

    @property
    def grid_left(self) -> pd.DataFrame:
        return bee.hint_grid(self.left)

    @property
    def pairs_left(self) -> dict[str, int]:
        """How many start with each pair of letters, in alphabetical order."""
        return dict(sorted(Counter(text[:2] for text in self.left).items()))

    def words(self, rows: Rows | list[int]) -> list[Word]:
        def marked(word: Word) -> Word:
            points = bee.points(word.text) if bee.is_pangram(word.text) else None
            return word._replace(points=points, found=word.text in self.found)

        return list(map(marked, super().words(rows)))

    def table(self) -> dict[str, Any]:
        points = np.array([bee.points(text) for text in self.texts], np.int64)
        pangrams = np.array([bee.is_pangram(text) for text in self.texts], bool)
        return self._columns(self.texts, points=points, pangram=pangrams)


class SpellingBee(Solver):
    """Words of four letters or more from seven reusable letters, each using the centre one."""

    letters = param.String(doc="All seven letters, the centre among them.")
    center = param.String(doc="The letter that every word must use.")
    found = param.List(item_type=str, doc="The words found so far.")

    results = Table(
        constant=True, doc="Every word, likeliest first: word, points, pangram, obscure, offensive."
    )
    grid = Table(
        constant=True, doc="How many of the results have each first letter (row) and length."
    )
    details: Hive

    _inputs = ("letters", "center", "found")
    _of_puzzle = ("found",)
    _ticked = "found"

    def _from_text(self, typed: str) -> Inputs:
        """The first letter is the centre, until a click on the honeycomb picks another."""
        old, new = self._folded(self.letters), self._folded(typed)
        keep = old[:1] == new[:1] and self._folded(self.center) in list(new)
        return {"letters": typed, "center": self.center if keep else new[:1]}

    def _folded(self, typed: str) -> str:
        return self.lexicon.fold(run_together(typed))

    def _compute(self) -> Steps:
        lexicon, center = self.lexicon, self._folded(self.center)
        letters = typed_letters(run_together(self.letters), lexicon.language, limit=bee.HIVE_SIZE)
        if not letters:
            yield self._empty()
            return
        bee.check(letters, center)
        yield from self._index()
        found = frozenset(pieces(lexicon.fold(" ".join(self.found))))
        yield _outputs(Hive(lexicon, bee.answers(lexicon, letters, center), letters, center, found))

    def _empty(self) -> Outputs:
        """It has the letters typed so far."""
        letters, center = self._folded(self.letters), self._folded(self.center)
        return _outputs(Hive(self.lexicon, letters=letters, center=center))


def _outputs(hive: Hive) -> Outputs:
    tables = {"results": Recipe(hive.table), "grid": Recipe(bee.hint_grid, hive.texts)}
    return {"details": hive, **tables}
