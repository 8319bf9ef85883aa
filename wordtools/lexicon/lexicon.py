"""The `Lexicon`: an immutable word list that every tool and visitor can share."""

import threading
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from wordtools.lexicon import commonness, embedded
from wordtools.lexicon.letters import Letters
from wordtools.lexicon.packed import PackedStrings
from wordtools.lexicon.spelling import base_language, fold, is_word
from wordtools.lexicon.traits import UNKNOWN_LEVEL, Sense, Traits

Index = TypeVar("Index")

_loading_default = threading.Lock()


class Lexicon:
    """A word list, with how common each word is and what it means.

    Get one from `default`, `load` or `from_words`. Inside the package a word's id is its place
    in `words`, which runs from the commonest word to the rarest and then by alphabet. So a
    stable sort of ascending ids breaks ties as every result table promises.
    """

    def __init__(
        self,
        alphabetical: Sequence[str],
        traits: Traits,
        *,
        language: str,
        name: str,
        meanings: Mapping[str, str] | None = None,
        counts: Mapping[str, float] | None = None,
    ) -> None:
        own_counts = [-commonness.counts_of(alphabetical, counts)] if counts else []
        order = np.lexsort([-traits.zipf, traits.level, *own_counts])
        ranked = [alphabetical[place] for place in order.tolist()]
        self.name = name
        self.language = language
        self.words = PackedStrings(ranked)
        self.traits = traits.take(order)
        self.letters = Letters(self.words)
        self.alphabetical = np.argsort(order).astype(np.int32)
        self.own_counts = -own_counts[0][order] if counts else None
        self.own_meanings = (
            PackedStrings([" ".join(meanings.get(word, "").split()) for word in ranked])
            if meanings
            else None
        )
        self._indexes: dict[Callable[[Lexicon], Any], Any] = {}
        self._building: dict[Callable[[Lexicon], Any], threading.Lock] = {}

    @staticmethod
    def default() -> "Lexicon":
        """The embedded English dictionary."""
        with _loading_default:
            return _embedded_lexicon()

    @staticmethod
    def from_words(words: Iterable[str], language: str = "en") -> "Lexicon":
        """A lexicon of these words."""
        language = base_language(language)
        folded = {fold(word.strip(), language) for word in words}
        return build(set(filter(is_word, folded)), language=language, name="Your words")

    @staticmethod
    def load(*paths: Any, language: str = "en") -> "Lexicon":
        """A lexicon of the words in one or more files."""
        files = [Path(p) for one in paths for p in (one if isinstance(one, list) else [one])]
        words = [word for file in files for word in file.read_text("utf-8").split()]
        return Lexicon.from_words(words, language)

    @property
    def nbytes(self) -> int:
        return self.words.nbytes + self.traits.nbytes + self.letters.nbytes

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
        return self is Lexicon.default()

    def index(self, make: Callable[["Lexicon"], Index]) -> Index:
        """`make(self)`, built once and kept as long as the lexicon. Safe from any thread.

        `make` is the key, so it must be a module-level function or class.
        """
        if make not in self._indexes:
            with self._building.setdefault(make, threading.Lock()):
                if make not in self._indexes:
                    self._indexes[make] = make(self)
        return self._indexes[make]

    def has_index(self, make: Callable[["Lexicon"], Any]) -> bool:
        return make in self._indexes

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_indexes": {}, "_building": {}}

    def __reduce_ex__(self, protocol: Any) -> Any:
        # Every process has its own embedded dictionary, so that one travels by name.
        return (Lexicon.default, ()) if self.is_embedded else super().__reduce_ex__(protocol)


def build(
    words: Collection[str],
    *,
    language: str,
    name: str,
    meanings: Mapping[str, str] | None = None,
    counts: Mapping[str, float] | None = None,
) -> Lexicon:
    """A lexicon of distinct, folded words, ranked by their own counts or else by ours."""
    alphabetical = sorted(words)
    traits = _english_traits(alphabetical) if language == "en" else _traits(alphabetical, language)
    if counts:
        # A short list's rarest word may still be one that everybody knows.
        own_levels = commonness.levels_from_counts(commonness.counts_of(alphabetical, counts))
        np.minimum(traits.level, own_levels, out=traits.level)
    return Lexicon(
        alphabetical, traits, language=language, name=name, meanings=meanings, counts=counts
    )


def _english_traits(words: Sequence[str]) -> Traits:
    known = Lexicon.default()
    id_of = dict(zip(known.words, range(len(known)), strict=True))
    ids = np.fromiter(map(id_of.get, words, repeat(-1)), np.int32, len(words))
    traits, new = known.traits.take(ids), ids < 0
    traits.level[new] = UNKNOWN_LEVEL
    traits.zipf[new] = traits.form[new] = traits.offensive[new] = 0
    return traits


def _traits(words: Sequence[str], language: str) -> Traits:
    zipf = commonness.zipfs(words, language)
    plain, inoffensive = np.zeros(len(words), np.uint8), np.zeros(len(words), bool)
    return Traits(commonness.levels_from_zipfs(zipf), zipf, plain, inoffensive)


@lru_cache(maxsize=1)
def _embedded_lexicon() -> Lexicon:
    return Lexicon(*embedded.read_words(), language="en", name="Embedded dictionary")
