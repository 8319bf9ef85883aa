"""What the browser keeps of word lists: uploads, and the words struck out of a list or added."""

from collections import Counter
from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from wordtools.lexicon.spelling import is_word
from wordtools.state.document import Document

Change = Literal["added", "removed"]
Changes = dict[str, Change]

MOST_EDITIONS = 5


class WordChanges(Document, frozen=True, kw_only=True):
    """One set of changes, oldest first. Its id says which lists share it."""

    KIND: ClassVar[str] = "changes"
    NOUN: ClassVar[str] = "word changes"

    words: Changes = {}

    def __post_init__(self) -> None:
        if not all(map(is_word, self.words)):
            raise ValueError("one of its words is no word")

    def edited(self, edits: dict[str, Change | None]) -> Self:
        """None undoes a word's change."""
        return replace(self, words={w: new for w, new in (self.words | edits).items() if new})

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        before = base.words if base else {}
        ours = dict.fromkeys(before) | self.words
        return (theirs.edited({w: new for w, new in ours.items() if new != before.get(w)}),)


class Reading(Struct, frozen=True):
    """The choices with which files are read. Empty ones are left to the reader."""

    language: str = ""
    column: str = ""
    identity: str = ""
    """That of the list which they gave, by which a game finds it again."""


class KeptUpload(Document, frozen=True, kw_only=True):
    """Its files are attached to it in the browser, and its id is a digest of them."""

    KIND: ClassVar[str] = "upload"
    NOUN: ClassVar[str] = "word list"

    files: tuple[str, ...]
    readings: tuple[Reading, ...] = ()
    """The latest first."""
    used: float = 0
    """When it was last loaded, in seconds since 1970."""
    as_written: bool = False
    """An earlier release kept it, and its games need it read as that release did."""

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        later, earlier = (self, theirs) if self.used >= theirs.used else (theirs, self)
        return (replace(later, readings=tuple(dict.fromkeys(later.readings + earlier.readings))),)

    @classmethod
    def surplus(cls, latest_first: list[Self]) -> list[Self]:
        """Only earlier editions of a file make way. Another list goes when its owner says so."""
        editions: Counter[tuple[str, ...]] = Counter()
        stale = []
        for upload in latest_first:
            editions[upload.files] += 1
            if editions[upload.files] > MOST_EDITIONS:
                stale.append(upload)
        return stale
