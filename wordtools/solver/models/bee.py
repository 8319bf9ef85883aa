"""`SpellingBee`: a honeycomb's words, points and hint grid."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import param

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import is_word, typed_letters
from wordtools.messages import counted
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.separators import run_together
from wordtools.solver.bee import rules as bee
from wordtools.solver.bee.accepted import Accepted, accepted, own_odds
from wordtools.solver.bee.official import Official, read_official
from wordtools.solver.models.listing import Listing, Mask, Rows, Section, Word
from wordtools.solver.models.solver import Inputs, Solver


class Totals(NamedTuple):
    words: int
    points: int
    pangrams: int

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Totals":
        return cls(len(texts), sum(map(bee.points, texts)), sum(map(bee.is_pangram, texts)))


class Standing(NamedTuple):
    points: int = 0
    total: int = 0
    genius: int = 0
    exact: bool = False

    @property
    def rank(self) -> str:
        marks = {name: bee.points_for(name, self.total) for name in bee.RANKS}
        marks["Genius"] = self.genius
        reached = [name for name, mark in marks.items() if self.points >= mark and self.points]
        return (reached or ["Beginner"])[-1] if self.total else ""

    @property
    def to_genius(self) -> int:
        return max(self.genius - self.points, 0)


@dataclass(frozen=True, eq=False)
class Hive(Listing):
    """The headline, the list, the totals and the hints all count the same `likely` words."""

    letters: str = ""
    center: str = ""
    found: frozenset[str] = frozenset()
    """Those that obey the rules. The game took them, so they count even if our list lacks them."""
    unfit: frozenset[str] = frozenset()
    accepted: Accepted = field(default_factory=lambda: Accepted(np.empty(0), np.empty(0, bool)))
    official: Official = field(default_factory=Official)

    @property
    def letters_to_go(self) -> int:
        is_sound = is_word(self.letters) and len(set(self.letters)) == len(self.letters)
        return max(bee.HIVE_SIZE - len(self.letters), 0) if is_sound else 0

    @cached_property
    def texts(self) -> list[str]:
        return self.lexicon.words.take(self.ids)

    @cached_property
    def likely(self) -> Mask:
        return self.accepted.likely & ~self.offensive

    @cached_property
    def obscure(self) -> Mask:
        return ~self.accepted.likely

    @cached_property
    def to_find(self) -> Rows:
        rows = super().to_find
        return rows[np.array([self.texts[row] not in self.found for row in rows], bool)]

    @property
    def best(self) -> int | None:
        """A likely pangram, or else the likely word of most points."""

        def merit(row: int) -> tuple[bool, bool, int]:
            is_pangram = bee.is_pangram(text := self.texts[row])
            return (
                bool(self.accepted.likely[row]),
                is_pangram,
                0 if is_pangram else bee.points(text),
            )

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
            Section(rows[~pangrams[rows]], length, bee.length_points(length))
            for rows, length, *_ in super().sections
        )
        return [Section(np.flatnonzero(pangrams), title="Pangrams"), *others]

    @property
    def totals(self) -> Totals:
        return Totals.of([*self.found, *self.left])

    @property
    def found_totals(self) -> Totals:
        return Totals.of(list(self.found))

    @property
    def lacking(self) -> int:
        """How many more words the official hints count than we have for them."""
        counts = self.official.cells.values(), self.official.pairs.values()
        return max(max(map(sum, counts)) - self.totals.words, 0)

    def standing(self, total: int | None, genius: int | None) -> Standing:
        """By the real total or Genius score, or else by the likely words."""
        known = (
            total or self.official.total or (genius and round(100 * genius / bee.RANKS["Genius"]))
        )
        total = known or self.totals.points
        genius = genius or bee.points_for("Genius", total)
        return Standing(self.found_totals.points, total, genius, bool(known))

    @property
    def left(self) -> list[str]:
        """The likely words that are not found yet."""
        return [self.texts[row] for row in self.to_find if self.likely[row]]

    @property
    def grid_left(self) -> Any:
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
        columns = self._columns(self.texts, points=points, pangram=pangrams)
        return columns | {"chance": self.accepted.chances.round(3)}


class SpellingBee(Solver):
    """Words of four letters or more from seven reusable letters, each using the centre one."""

    letters = param.String(doc="All seven letters, the centre among them.")
    center = param.String(doc="The letter that every word must use.")
    found = param.List(item_type=str, doc="The words found so far.")
    hints = param.String(doc="The official hint grid, two-letter list or totals, as pasted.")
    total = param.Integer(None, bounds=(1, None), doc="The real points for all words, if known.")
    genius = param.Integer(None, bounds=(1, None), doc="The real points for Genius, if known.")

    results = Table(
        constant=True,
        doc="Every word that fits, likeliest first: word, points, pangram, obscure, offensive, "
        "chance (of being accepted).",
    )
    score = param.Integer(constant=True, doc="The points for the words found.")
    rank = param.String(constant=True, doc="From Beginner to Genius and Queen Bee.")
    genius_score = param.Integer(constant=True, doc="The points that Genius takes.")
    to_genius = param.Integer(constant=True, doc="How many of those are still to find.")
    estimated = param.Boolean(True, constant=True, doc="Whether the ranks rest on our own words.")
    grid = Table(
        constant=True, doc="How many of the results have each first letter (row) and length."
    )
    details: Hive

    _inputs = ("letters", "center", "found", "hints", "total", "genius")
    _of_puzzle = _inputs[2:]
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
        ids = bee.answers(lexicon, letters, center)
        official = read_official(self.hints, letters, lexicon.language)
        odds = own_odds(lexicon, ids)
        official = official.with_word_count(odds)
        given = bee.read_found(self.found, lexicon)
        found = frozenset(text for text in given if bee.obeys(text, letters, center))
        known = Hive(lexicon, official=official).standing(self.total, self.genius)
        if known.exact and abs(known.genius - bee.points_for("Genius", known.total)) > 1:
            raise Mistake(f"Genius is 70% of the total, so not {known.genius} of {known.total}.")
        chances, likely = accepted(odds, found, official, known.total)
        order = np.lexsort((-chances.round(2), ~likely))  # near ties stay in order of likelihood
        order = order[chances[order] > 0]
        weighed = Accepted(chances[order], likely[order])
        yield self._outputs(
            Hive(lexicon, ids[order], letters, center, found, given - found, weighed, official)
        )

    def _empty(self) -> Outputs:
        """It has the letters typed so far."""
        letters, center = self._folded(self.letters), self._folded(self.center)
        return self._outputs(Hive(self.lexicon, letters=letters, center=center))

    def _outputs(self, hive: Hive) -> Outputs:
        standing = hive.standing(self.total, self.genius) if len(hive.ids) else Standing()
        return {
            "details": hive,
            "results": Recipe(hive.table),
            "grid": Recipe(bee.hint_grid, hive.texts),
            "score": standing.points,
            "rank": standing.rank,
            "genius_score": standing.genius,
            "to_genius": standing.to_genius,
            "estimated": not standing.exact,
        }
