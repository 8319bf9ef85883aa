"""The `Lexicon`: an immutable word list that every tool and visitor can share."""

import copy
import hashlib
import threading
import warnings
import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import repeat
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from wordtools.errors import InputError, Mistake
from wordtools.lexicon import commonness, embedded
from wordtools.lexicon.indexed import Index
from wordtools.lexicon.letters import MaskedLetters
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.prebuilt import prebuilt
from wordtools.lexicon.ranked import Ranked
from wordtools.lexicon.reading.languages import language_code
from wordtools.lexicon.reading.report import Report
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, fold, is_word
from wordtools.lexicon.traits import UNKNOWN_LEVEL, Sense, Traits
from wordtools.progress import Progress, unwatched

if TYPE_CHECKING:
    import pandas as pd

    from wordtools.lexicon.reading.load import Reader, Reading

Place = str | PathLike[str]

FEW_WORDS = 1_000
LONGEST_COPIED = 3_000
"""Striking words out of a longer list only masks them."""

_IDENTITIES = (*embedded.REGIONS, *embedded.LANGUAGES)
_EDITIONS = range(1, embedded.EDITION + 1)


class Lexicon(Ranked):
    """A word list, with how common each word is and what it means.

    Get one from `default`, `load` or `from_words`, and print its `report` to see how it was read.

    A long list with words struck out shares `words`, `traits` and ids with its base, so some ids
    are unused. Find words by `id_of`, `alphabetical` or `letters.blocks`, which leave those out.
    """

    is_embedded = False
    """True of our own lists in any language, changed or not."""
    region: str | None = None
    """Which embedded English list this is, changed or not; None for any other list."""
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    """With `added`, how the list differs from its `base`. Both are in alphabetical order."""
    _base: "Lexicon | None" = None
    _was_read = False
    """Whether it came from a user's files or words, so that its traits are the dictionary's."""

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
        edition: int = embedded.EDITION,
    ) -> None:
        """`traits` and `counts` run parallel to the distinct, folded words of `alphabetical`.

        `edition` is that of the dictionary which gave the words, or for a user's list the traits.
        """
        super().__init__(alphabetical, traits, meanings, counts)
        self.name, self.language, self.edition = name, language, edition
        self.report = report or Report(len(alphabetical))

    @staticmethod
    def default(region: str = embedded.INTERNATIONAL, *, language: str = "en") -> "Lexicon":
        """An embedded dictionary: `language` is `"en"`, `"fr"`, `"es"` or `"nl"`.

        English has two regions, `"international"` and `"north-american"`.
        """
        if region not in embedded.REGIONS:
            regions = " or ".join(map(repr, embedded.REGIONS))
            raise ValueError(f"The region is {regions}, not {region!r}.")
        if (code := language_code(language)) == "en":
            return _embedded(region, embedded.EDITION)
        if code not in embedded.LANGUAGES:
            raise ValueError(
                f"The embedded languages are en, {', '.join(embedded.LANGUAGES)}, not "
                f"{language!r}. For another, use Lexicon.load."
            )
        if region != embedded.INTERNATIONAL:
            raise ValueError(f"Only English has a {region!r} list.")
        return _embedded(code, embedded.EDITION)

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
        lexicon = _built(_reader(language, column).paths(places))
        for suspicion in lexicon.report.suspicions:
            warnings.warn(suspicion, stacklevel=2)
        for doubt in lexicon.report.doubts():
            warnings.warn(f"{doubt} Pass column= to choose.", stacklevel=2)
        return lexicon

    @staticmethod
    def from_words(words: Iterable[str], language: str = "en") -> "Lexicon":
        """A lexicon of these words. Entries that are not words end up in `skipped`."""
        if isinstance(words, str):
            raise TypeError("from_words takes a collection of words, such as text.split()")
        return _built(_reader(language).collection(words))

    def changed(self, add: Iterable[str] = (), remove: Iterable[str] = ()) -> "Lexicon":
        """A new list with these words added and those removed, keeping meanings and commonness.

        A word in both is removed. Raises `InputError` if something in `add` is not a word.
        """
        if isinstance(add, str) or isinstance(remove, str):
            raise TypeError('changed takes collections of words, such as add=["za"]')
        new, gone = ({self.fold(word.strip()) for word in words} for words in (add, remove))
        if wrong := sorted(word for word in new if not is_word(word)):
            raise InputError(
                f"“{wrong[0]}” is not a word. Use letters only, {MAX_WORD_LENGTH} at most."
            )
        base = self.base
        added = sorted(w for w in new.union(self.added) - gone if base.id_of(w) is None)
        removed = sorted(w for w in (set(self.removed) - new) | gone if base.id_of(w) is not None)
        if not (added or removed):
            return base
        struck = np.array([*map(base.id_of, removed)], int)
        is_long = len(base) - len(removed) > LONGEST_COPIED
        if is_long and not added:
            lexicon: Lexicon = _Masked(base, struck)
        else:
            traits = _traits(added, base.language, base.edition)
            lexicon = base._spliced(struck, Ranked(added, traits))
        lexicon._base, lexicon._takes_turns = base, is_long
        lexicon.added, lexicon.removed = tuple(added), tuple(removed)
        return lexicon

    @property
    def skipped(self) -> "pd.DataFrame":
        """What was left out when the list was read: `file`, `line`, `text` and `reason`."""
        return self.report.skipped.table()

    def define(self, word: str) -> str | None:
        """The word's chief meaning, or None."""
        senses = self.senses(self.fold(word.strip()))
        return senses[0].text if senses else None

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.id_of(self.fold(word.strip())) is not None

    def __repr__(self) -> str:
        return f"<Lexicon {self.name!r}: {len(self):,} words>"

    # What follows serves the engines and the page, and is not public.

    @staticmethod
    def embedded(identity: str) -> "Lexicon | None":
        """The embedded list with this `identity`; None for a user's list or an unknown name."""
        return _embedded(identity, embedded.EDITION) if identity in _IDENTITIES else None

    @property
    def identity(self) -> str:
        """A name for saved games: a region, a language, or `own:` and a digest of a user's words.

        It is the same in every process, and neither `changed` nor `as_of` alters it.
        """
        if self.is_embedded:
            return self.region or self.language
        return self.base.index(_own_identity)

    @cached_property
    def checksum(self) -> str:
        """A short name for class links. It is of the words as the first edition ranks them.

        That costs as much as building the list, so it travels with the list between processes.
        """
        first = self if self.edition == 1 else _as_of(self, 1)  # `as_of` would keep the copy
        return f"{zlib.crc32(first.words.text.encode()):08x}"

    def as_of(self, edition: int) -> "Lexicon":
        """This list with the words, ids and ratings that it had in an edition of the dictionary.

        A seed deals the same rounds from it as it did then. Raises `Mistake` for an unknown one.
        """
        if edition not in _EDITIONS:
            raise Mistake(f"This version of wordtools has no edition {edition} of the dictionary.")
        return self if edition == self.edition else self.index(_AS_OF[edition])

    @property
    def all_regions(self) -> "Lexicon":
        """The list without changes, in its edition; for North America's, the international one."""
        return _embedded(embedded.INTERNATIONAL, self.edition) if self.region else self.base

    @staticmethod
    def from_uploads(
        files: list[tuple[str, bytes]],
        language: str,
        column: str | None = None,
        progress: Progress = unwatched,
    ) -> "Lexicon":
        """As `load`, for named files that a browser sent."""
        return _built(_reader(language, column).uploads(files, progress))

    def fold(self, text: str) -> str:
        return fold(text, self.language)

    def is_slur(self, folded_word: str) -> bool:
        """Whether the word is a slur in the list's language, be it in the list or not."""
        return folded_word in embedded.slurs(self.language)

    def senses(self, folded_word: str) -> list[Sense]:
        """The list's own meaning if it has one, else the embedded ones, the everyday one first."""
        if self.id_of(folded_word) is None:
            return []
        if text := self.own_meaning(folded_word):
            return [Sense(text, folded_word)]
        return embedded.senses(folded_word) if self.language == "en" else []

    def own_meaning(self, folded_word: str) -> str:
        """What the list's own file says that the word means; empty if nothing."""
        if self.own_meanings is None or (word_id := self.id_of(folded_word)) is None:
            return ""
        return self.own_meanings[word_id]

    @property
    def base(self) -> "Lexicon":
        """The list before any change. Tools adapt its costly indexes instead of rebuilding them."""
        return self if self._base is None else self._base

    @property
    def nbytes(self) -> int:
        """The memory that the list takes, before any tool has indexed it."""
        own = [part for part in (self.own_counts, self.own_meanings) if part is not None]
        parts = [self.words, self.traits, self.letters, self.alphabetical, self.report.skipped]
        return sum(part.nbytes for part in [*parts, *own])  # type: ignore[attr-defined]

    def index_by_id(self, make: Callable[["Lexicon"], Index]) -> Index:
        """As `index`, for one that is only looked up by id: lists that share ids share it."""
        return self.index(make)

    def prebuilt(self, name: str, build: Callable[[], Index], *folders: Path) -> Index:
        """`build()`, which for an unchanged embedded list is kept on disk.

        It may depend on the code in lexicon/ and in the `folders`.
        """
        if self.is_embedded and self._base is None:
            return prebuilt(f"{self.identity}-{self.edition}-{name}", build, *folders)
        return build()

    def __reduce_ex__(self, protocol: Any) -> Any:
        if self._base is not None:
            return Lexicon.changed, (self._base, self.added, self.removed)
        if self.is_embedded:  # every process has its own, so they travel by name
            return _embedded, (self.identity, self.edition)
        return super().__reduce_ex__(protocol)


class _Masked(Lexicon):
    """Its base less some words, with no array of its own."""

    def __init__(self, base: Lexicon, struck: Ids) -> None:
        vars(self).update(base.__getstate__())
        self._struck, self.letters = struck, MaskedLetters(base.letters, struck)

    @property
    def from_base(self) -> NDArray[np.int32]:  # type: ignore[override]
        ids = np.arange(len(self.words), dtype=np.int32)
        ids[self._struck] = -1
        return ids

    @property
    def alphabetical(self) -> NDArray[np.int32]:  # type: ignore[override]
        return np.delete(
            self.base.alphabetical, [*map(self.base._alphabetical_place, self.removed)]
        )

    @property
    def nbytes(self) -> int:
        return self._struck.nbytes

    def __len__(self) -> int:
        return len(self.words) - len(self._struck)

    def id_of(self, folded_word: str) -> int | None:
        return None if folded_word in self.removed else self.base.id_of(folded_word)

    def index_by_id(self, make: Callable[[Lexicon], Index]) -> Index:
        return self.base.index(make)


# Loading one list holds up nobody who wants another.
_loading = {(name, edition): threading.Lock() for name in _IDENTITIES for edition in _EDITIONS}
_loaded: WeakValueDictionary[tuple[str, int], Lexicon] = WeakValueDictionary()
_kept: dict[object, Lexicon] = {}
"""Today's English lists, and each edition's last other one. The rest last while in use."""


def _embedded(identity: str, edition: int) -> Lexicon:
    with _loading[identity, edition]:
        if (lexicon := _loaded.get((identity, edition))) is None:
            name = f"{identity}-{edition}"
            state = prebuilt(name, lambda: _read_embedded(identity, edition).__getstate__())
            lexicon = _loaded[identity, edition] = object.__new__(Lexicon)
            vars(lexicon).update(state)
    is_usual = lexicon.region and edition == embedded.EDITION
    _kept[identity if is_usual else edition] = lexicon
    return lexicon


def _read_embedded(identity: str, edition: int) -> Lexicon:
    if identity == embedded.NORTH_AMERICAN:
        whole = _embedded(embedded.INTERNATIONAL, edition)
        ids = whole.alphabetical[~whole.traits.international_only[whole.alphabetical]]
        language, name = "en", "North American dictionary"
        words, traits = whole.words.take(ids), whole.traits.take(ids)
    else:
        language = identity if identity in embedded.LANGUAGES else "en"
        name = f"{embedded.LANGUAGES.get(language, 'Embedded')} dictionary"
        words, traits = embedded.read_words(language, edition)
    lexicon = Lexicon(words, traits, language=language, name=name, edition=edition)
    lexicon.is_embedded = True
    lexicon.region = identity if identity in embedded.REGIONS else None
    return lexicon


def _as_of(lexicon: Lexicon, edition: int) -> Lexicon:
    if lexicon is not lexicon.base:
        return lexicon.base.as_of(edition).changed(lexicon.added, lexicon.removed)
    if lexicon.is_embedded:
        return _embedded(lexicon.identity, edition)
    same = copy.copy(lexicon)
    same.edition = edition
    if not lexicon._was_read:  # whoever made it chose its traits
        return same
    if lexicon.language != "en":  # only its ratings differ
        ratings, then = embedded.ratings(lexicon.language, edition), np.zeros(len(lexicon))
        for word, rating in ratings.items():
            if (word_id := lexicon.id_of(word)) is not None:
                then[word_id] = rating
        same.traits = replace(same.traits, offensive=then == embedded.OFFENSIVE, never_set=then > 0)
        return same
    ids, words = lexicon.alphabetical, list(lexicon)
    meanings = lexicon.own_meanings.take(ids) if lexicon.own_meanings else []
    counts = None if lexicon.own_counts is None else lexicon.own_counts[ids]
    by_word = dict(zip(words, meanings, strict=False))
    reading = (lexicon.name, lexicon.language, words, by_word, counts, lexicon.report)
    return _built(reading, edition)


_AS_OF = {edition: partial(_as_of, edition=edition) for edition in _EDITIONS}


def _own_identity(lexicon: Lexicon) -> str:
    text = "\n".join([lexicon.language, *lexicon])
    return f"own:{hashlib.sha256(text.encode()).hexdigest()[:12]}"


def _english_level(word: str) -> int:
    known = Lexicon.default()
    return 0 if (word_id := known.id_of(word.lower())) is None else int(known.traits.level[word_id])


def _reader(language: str, column: str | int | None = None) -> "Reader":
    from wordtools.lexicon.reading.load import Reader  # the embedded lists need no reader

    return Reader(language, _english_level, column)


def _built(reading: "Reading | tuple[Any, ...]", edition: int = embedded.EDITION) -> Lexicon:
    name, language, words, meanings, counts, report = reading
    traits = _traits(words, language, edition)
    if counts is not None:
        # A short list's rarest word may still be one that everybody knows.
        np.minimum(traits.level, commonness.levels_from_counts(counts), out=traits.level)
    lexicon = Lexicon(
        words,
        traits,
        language=language,
        name=name,
        meanings=meanings,
        counts=counts,
        report=report,
        edition=edition,
    )
    lexicon._was_read = True
    return lexicon


def _traits(words: Sequence[str], language: str, edition: int) -> Traits:
    """English words take theirs from the embedded list, and others from their frequency."""
    rated = embedded.rated(words, language, edition)
    british, abroad = np.zeros((2, len(words)), bool)
    if language != "en":
        zipf, plain = commonness.zipfs(words, language), np.zeros(len(words), np.uint8)
        return Traits(commonness.levels_from_zipfs(zipf), zipf, plain, *rated, british, abroad)
    known = _embedded(embedded.INTERNATIONAL, edition)
    if len(words) <= FEW_WORDS:
        id_of = {word: found for word in words if (found := known.id_of(word)) is not None}
    else:
        id_of = dict(zip(known.words, range(len(known)), strict=True))
    ids = np.fromiter(map(id_of.get, words, repeat(-1)), np.int32, len(words))
    ours, new = known.traits.take(ids), ids < 0
    ours.level[new] = UNKNOWN_LEVEL
    ours.zipf[new] = ours.form[new] = ours.british[new] = 0
    return Traits(ours.level, ours.zipf, ours.form, *rated, ours.british, abroad)
