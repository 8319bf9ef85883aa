"""The `Lexicon`: an immutable word list that every tool and visitor can share."""

import threading
import warnings
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from wordtools.lexicon import commonness, embedded
from wordtools.lexicon.letters import Letters
from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.reading.load import Reader, Reading
from wordtools.lexicon.reading.report import Report
from wordtools.lexicon.spelling import fold
from wordtools.lexicon.traits import UNKNOWN_LEVEL, Sense, Traits
from wordtools.progress import Progress, unwatched

Index = TypeVar("Index")
Place = str | PathLike[str]

FEW_WORDS = 1_000

_loading_default = threading.Lock()


class Lexicon:
    """A word list, with how common each word is and what it means.

    Get one from `default`, `load` or `from_words`, and print its `report` to see how it was read.

    Inside the package a word's id is its place in `words`, which runs from the commonest word to
    the rarest and then by alphabet. So a stable sort of ascending ids breaks ties as every
    result table promises.
    """

    def __init__(
        self,
        alphabetical: Sequence[str],
        traits: Traits,
        *,
        language: str,
        name: str,
        meanings: Mapping[str, str] | None = None,
        counts: NDArray[np.float64] | None = None,
        report: Report | None = None,
    ) -> None:
        """`traits` and `counts` run parallel to the distinct, folded words of `alphabetical`."""
        rarity: list[np.ndarray] = [-traits.zipf, traits.level]
        order = np.lexsort(rarity if counts is None else [*rarity, -counts])
        ranked = [alphabetical[place] for place in order.tolist()]
        self.name = name
        self.report = report or Report(len(ranked))
        self.language = language
        self.words = PackedStrings(ranked)
        self.traits = traits.take(order)
        self.letters = Letters(self.words)
        self.alphabetical = np.empty(len(order), np.int32)
        self.alphabetical[order] = np.arange(len(order))
        self.own_counts = None if counts is None else counts[order]
        self.own_meanings = (
            PackedStrings([meanings.get(w, "") for w in ranked]) if meanings else None
        )
        self._indexes: dict[Callable[[Lexicon], Any], Any] = {}
        self._building: dict[Callable[[Lexicon], Any], threading.Lock] = {}

    @staticmethod
    def default() -> "Lexicon":
        """The embedded English dictionary."""
        with _loading_default:
            return _embedded_lexicon()

    @staticmethod
    def load(
        *paths: Place | Iterable[Place], language: str = "en", column: str | int | None = None
    ) -> "Lexicon":
        """The words in one or more files, folders or zips, each read by its shape.

        `language` decides which accents are folded and how words are ranked; `"auto"` guesses it.
        `column` says where a table's words are: a header, a number from 1, or `"*"` for every
        cell. Without it, a table in which that is unclear gives a warning.
        Raises `InputError` for a file that cannot be read.
        """
        groups = ([path] if isinstance(path, str | PathLike) else path for path in paths)
        places = [Path(place).expanduser() for group in groups for place in group]
        lexicon = _built(Reader(language, _is_english, column).paths(places))
        for doubt in lexicon.report.doubts():
            warnings.warn(f"{doubt} Pass column= to choose.", stacklevel=2)
        return lexicon

    @staticmethod
    def from_words(words: Iterable[str], language: str = "en") -> "Lexicon":
        """A lexicon of these words. Entries that are not words end up in `skipped`."""
        if isinstance(words, str):
            raise TypeError("from_words takes a collection of words, such as text.split()")
        return _built(Reader(language, _is_english).collection(words))

    @property
    def skipped(self) -> pd.DataFrame:
        """What was left out when the list was read: `file`, `line`, `text` and `reason`."""
        return self.report.skipped.table()

    def define(self, word: str) -> str | None:
        """The word's chief meaning, or None."""
        senses = self.senses(self.fold(word.strip()))
        return senses[0].text if senses else None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.id_of(self.fold(word.strip())) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words.take(self.alphabetical))

    def __len__(self) -> int:
        return len(self.words)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}: {len(self):,} words>"

    # What follows serves the engines and the page, and is not public.

    @staticmethod
    def from_uploads(
        files: list[tuple[str, bytes]],
        language: str,
        column: str | None = None,
        progress: Progress = unwatched,
    ) -> "Lexicon":
        """As `load`, for named files that a browser sent."""
        return _built(Reader(language, _is_english, column).uploads(files, progress))

    def fold(self, text: str) -> str:
        return fold(text, self.language)

    def id_of(self, folded_word: str) -> int | None:
        place = bisect_left(self.alphabetical, folded_word, key=self.words.__getitem__)
        if place < len(self) and self.words[self.alphabetical[place]] == folded_word:
            return int(self.alphabetical[place])
        return None

    def senses(self, folded_word: str) -> list[Sense]:
        """The list's own meaning if it has one, else the embedded ones, the most used first."""
        if (word_id := self.id_of(folded_word)) is None:
            return []
        if self.own_meanings is not None and (text := self.own_meanings[word_id]):
            return [Sense(text, folded_word)]
        return embedded.senses(folded_word) if self.language == "en" else []

    @property
    def is_embedded(self) -> bool:
        return self.report.files == ()

    @property
    def nbytes(self) -> int:
        """The memory that the list takes, before any tool has indexed it."""
        own = [part for part in (self.own_counts, self.own_meanings) if part is not None]
        parts = [self.words, self.traits, self.letters, self.alphabetical, self.report.skipped]
        return sum(part.nbytes for part in [*parts, *own])  # type: ignore[attr-defined]

    def index(self, make: Callable[["Lexicon"], Index]) -> Index:
        """`make(self)`, built once and kept as long as the lexicon. Safe from any thread.

        `make` is the key, so it must be a module-level function or class.
        """
        if make not in self._indexes:
            with self._building.setdefault(make, threading.Lock()):
                if make not in self._indexes:
                    self._indexes[make] = make(self)
        return self._indexes[make]

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_indexes": {}, "_building": {}}

    def __reduce_ex__(self, protocol: Any) -> Any:
        # Every process has its own embedded dictionary, so that one travels by name.
        return (Lexicon.default, ()) if self.is_embedded else super().__reduce_ex__(protocol)


@lru_cache(maxsize=1)
def _embedded_lexicon() -> Lexicon:
    return Lexicon(*embedded.read_words(), language="en", name="Embedded dictionary")


def _is_english(word: str) -> bool:
    return word in Lexicon.default()


def _built(reading: Reading) -> Lexicon:
    name, language, words, meanings, counts, report = reading
    traits = _english_traits(words) if language == "en" else _other_traits(words, language)
    if counts is not None:
        # A short list's rarest word may still be one that everybody knows.
        np.minimum(traits.level, commonness.levels_from_counts(counts), out=traits.level)
    return Lexicon(
        words, traits, language=language, name=name, meanings=meanings, counts=counts, report=report
    )


def _english_traits(words: Sequence[str]) -> Traits:
    known = Lexicon.default()
    if len(words) <= FEW_WORDS:
        id_of = {word: found for word in words if (found := known.id_of(word)) is not None}
    else:
        id_of = dict(zip(known.words, range(len(known)), strict=True))
    ids = np.fromiter(map(id_of.get, words, repeat(-1)), np.int32, len(words))
    traits, new = known.traits.take(ids), ids < 0
    traits.level[new] = UNKNOWN_LEVEL
    traits.zipf[new] = traits.form[new] = 0
    traits.offensive[:], traits.never_set[:] = embedded.never_set(words, "en")
    return traits


def _other_traits(words: Sequence[str], language: str) -> Traits:
    zipf = commonness.zipfs(words, language)
    level, plain = commonness.levels_from_zipfs(zipf), np.zeros(len(words), np.uint8)
    return Traits(level, zipf, plain, *embedded.never_set(words, language))
