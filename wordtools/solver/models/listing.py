"""What the solvers give their views to draw: words in order, and hints at them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon, likelihood
from wordtools.lexicon.packed import Ids
from wordtools.solver import hints
from wordtools.solver.words import NO_WORDS

Rows = NDArray[np.intp]
Mask = NDArray[np.bool_]


class Word(NamedTuple):
    text: str
    international_only: bool = False
    points: int | None = None
    """If they are worth showing beside it."""
    written: str = ""
    """How it is written, if it is a name or a phrase and not a word of the list."""
    found: bool = False

    @classmethod
    def of(cls, lexicon: Lexicon, text: str) -> "Word":
        word_id = lexicon.id_of(text)
        return cls(text, word_id is not None and bool(lexicon.traits.international_only[word_id]))


class Hint(NamedTuple):
    word: str
    clue: str | None
    given: frozenset[int] = frozenset()
    """The places of the letters that the player knows already."""

    @classmethod
    def of(cls, lexicon: Lexicon, word: str, given: frozenset[int] = frozenset()) -> "Hint":
        return cls(word, hints.clue(lexicon, word), given)

    def letters(self, asked: int) -> list[str]:
        """Those given and `asked` more, with an empty text for each of the others."""
        hidden = [at for at in range(len(self.word)) if at not in self.given][asked:]
        return ["" if at in hidden else letter for at, letter in enumerate(self.word)]


class Section(NamedTuple):
    """Rows under one heading: a title, or else their length and what each is worth."""

    rows: Rows
    length: int = 0
    points: int | None = None
    title: str = ""


class Count(NamedTuple):
    length: int
    likely: int
    obscure: int


@dataclass(frozen=True, eq=False)
class Listing:
    """Words in order, each known by its row. Nothing is worked out until a view asks for it.

    Offensive words are rows too, but are never counted, put first or hinted at.
    """

    lexicon: Lexicon
    ids: Ids = field(default_factory=NO_WORDS.copy)

    @cached_property
    def obscure(self) -> Mask:
        return likelihood.obscure(self.lexicon, self.ids)

    @cached_property
    def offensive(self) -> Mask:
        return self.lexicon.traits.offensive[self.ids]

    @cached_property
    def lengths(self) -> NDArray[np.integer]:
        return self.lexicon.letters.lengths[self.ids]

    @property
    def folded(self) -> Mask:
        """The rows that a list sets apart."""
        return self.obscure

    @property
    def count(self) -> int:
        return int(np.count_nonzero(~self.offensive))

    @cached_property
    def to_find(self) -> Rows:
        """The rows that the player has yet to find, those set apart last."""
        rows = np.flatnonzero(~self.offensive)
        return rows[self.folded[rows].argsort(kind="stable")]

    @property
    def best(self) -> int | None:
        """The row to try first."""
        return int(self.to_find[0]) if len(self.to_find) else None

    @property
    def hides_better(self) -> bool:
        """Whether an offensive word would be the best, if it were not offensive."""
        if not self.offensive.any():
            return False
        polite = replace(self)
        vars(polite)["offensive"] = np.zeros(len(self.ids), bool)
        return polite.best is not None and bool(self.offensive[polite.best])

    @property
    def sections(self) -> Sequence[Section]:
        """By length, the longest first."""
        counts = np.bincount(self.lengths)
        runs = np.split(self.lengths.argsort(kind="stable"), counts.cumsum())
        return [Section(runs[length], length) for length in np.flatnonzero(counts)[::-1].tolist()]

    @property
    def counts(self) -> list[Count]:
        """How many words of each length are left to find, the longest first."""
        lengths = self.lengths[self.to_find]
        every = np.bincount(lengths).tolist()
        rare = np.bincount(lengths[self.folded[self.to_find]], minlength=len(every)).tolist()
        return [Count(n, every[n] - rare[n], rare[n]) for n in range(len(every))[::-1] if every[n]]

    def words(self, rows: Rows | list[int]) -> list[Word]:
        ids = self.ids[rows]
        marks = self.lexicon.traits.international_only[ids].tolist()
        return list(map(Word, self.lexicon.words.take(ids), marks))

    def hint(self, start: str = "", length: int = 0, skipped: int = 0) -> Hint | None:
        """At the best word left, or at the likeliest with this start and length; or a later one."""
        rows = self.to_find[self.lengths[self.to_find] == length] if length else self.to_find
        if start:
            texts = self.lexicon.words.take(self.ids[rows])
            rows = rows[np.array([text.startswith(start) for text in texts], bool)]
        elif not length and self.best is not None:
            rows = np.append(self.best, rows[rows != self.best])
        if not len(rows):
            return None
        if (likely := rows[~self.folded[rows]]).size:  # as the counts have them
            rows = likely
        word = self.lexicon.words[self.ids[rows[skipped % len(rows)]]]
        return Hint.of(self.lexicon, word, self._given(word).union(range(len(start))))

    def _given(self, word: str) -> frozenset[int]:
        return frozenset()

    def _columns(self, texts: Sequence[str], **columns: Any) -> dict[str, Any]:
        marks = {"obscure": self.obscure, "offensive": self.offensive}
        return {"word": list(texts), **columns, **marks}
