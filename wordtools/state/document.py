"""Typed, versioned values that the browser keeps, and the rule by which two copies become one."""

import secrets
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon

LONGEST_NAME = 40
KINDS: dict[str, type["Document"]] = {}
"""Those that have been imported."""


def new_id() -> str:
    return secrets.token_hex(5)


class Document(Struct, frozen=True, kw_only=True, dict=True):
    """A subclass names its `KIND`, and raises `VERSION` when an older release would misread it."""

    KIND: ClassVar[str]
    VERSION: ClassVar[int] = 1
    NOUN: ClassVar[str] = "game"
    """What messages call it."""

    id: str = field(default_factory=new_id)

    def __init_subclass__(cls) -> None:
        if "KIND" in vars(cls):
            KINDS[cls.KIND] = cls

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        """This copy joined with another tab's or a backup's. Both came from `base`, if known.

        The first result keeps the id. A second is this copy under a new id, if they cannot be one.
        """
        return (theirs if self == base else self,)

    @classmethod
    def surplus(cls, latest_first: list[Self]) -> list[Self]:
        """Those that need not be kept any longer."""
        return []


class ListName(Struct, frozen=True):
    """How a game's settings name their word list."""

    identity: str
    title: str = ""

    @classmethod
    def of(cls, lexicon: Lexicon) -> Self:
        return cls(lexicon.identity, "" if lexicon.is_embedded else lexicon.name)


class Summary(NamedTuple):
    """A game in a list of games."""

    title: str
    """For a game that has no name."""
    detail: str


class Game(Document, frozen=True, kw_only=True):
    """Settings and events, from which all else is derived.

    A subclass adds `settings`, gives `events` its type, and defines `start` and `after`. An event
    holds its own facts, so that no later dictionary or default can change what happened.
    """

    FORKS: ClassVar[bool] = True
    """If two tabs play on differently at once, whether that makes two games. If not, the later
    tab's events follow the other's, as far as the rules allow."""
    MOST_UNNAMED: ClassVar[int | None] = None
    MOST_BLANK: ClassVar[int] = 5

    name: str = ""
    events: tuple[Any, ...] = ()

    def start(self) -> Any:
        """The state before any event."""
        raise NotImplementedError

    def after(self, state: Any, event: Any) -> Any:
        """The next state. It changes nothing, and raises `Mistake` if the event cannot happen."""
        raise NotImplementedError

    @cached_property
    def state(self) -> Any:
        state = self.start()
        for event in self.events:
            state = self.after(state, event)
        return state

    def apply(self, event: Any) -> Self:
        """The game after one more event. Raises `Mistake`."""
        state, game = self.after(self.state, event), replace(self, events=(*self.events, event))
        vars(game)["state"] = state
        return game

    def undone(self) -> Self:
        return replace(self, events=self.events[:-1])

    @property
    def is_blank(self) -> bool:
        """Whether the player has put nothing into it. Such games are not listed."""
        return not (self.events or self.name)

    @property
    def is_untouched(self) -> bool:
        """Whether the address need not name it yet."""
        return self.is_blank and not self.events

    @property
    def summary(self) -> Summary:
        raise NotImplementedError

    def continues(self, linked: Self) -> bool:
        """Whether this kept game is the one that a link carries, perhaps some turns on."""
        return False

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        name = self.name if self.name != (base.name if base else "") else theirs.name
        ours, theirs = replace(self, name=name), replace(theirs, name=name)
        base = base and replace(base, name=name)
        if ours == base or (theirs._goes_on_from(ours) and theirs != base):
            return (theirs,)
        if theirs == base or ours._goes_on_from(theirs):
            return (ours,)
        if self.FORKS:
            return theirs, replace(ours, id=new_id())
        pairs = enumerate(zip(ours.events, theirs.events, strict=False))
        shared = next((n for n, (one, other) in pairs if one != other), len(theirs.events))
        for event in ours.events[shared:]:
            with suppress(Mistake):
                theirs = theirs.apply(event)
        return (theirs,)

    @classmethod
    def surplus(cls, latest_first: list[Self]) -> list[Self]:
        blank = [game for game in latest_first if game.is_blank]
        unnamed = [game for game in latest_first if not (game.is_blank or game.name)]
        return blank[cls.MOST_BLANK :] + (unnamed[cls.MOST_UNNAMED :] if cls.MOST_UNNAMED else [])

    def _goes_on_from(self, other: Self) -> bool:
        return replace(self, events=self.events[: len(other.events)]) == other
