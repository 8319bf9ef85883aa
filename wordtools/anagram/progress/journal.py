"""A player's progress. Any two copies merge without loss, in any order and however often."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from heapq import nsmallest
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from wordtools.anagram.progress.stored import Count, Letters, Time, stamp
from wordtools.anagram.progress.study import Card
from wordtools.state import records
from wordtools.state.document import Document
from wordtools.state.records import Damaged

FILE_FORMAT, FILE_VERSION = "wordtools-anagram-progress", 1
MOST_TALLIES = 5000
MOST_CARDS = 2000
MOST_DAILIES = 14
MOST_DRILLS = 200

Key = Annotated[str, Meta(max_length=30)]
DatedKey = Annotated[str, Meta(max_length=30, pattern=r"^\d{4}-\d\d-\d\d( |\Z)")]


class Totals(NamedTuple):
    played: Count
    won: Count
    points: Count


NO_PLAY = Totals(0, 0, 0)


class FileHeader(Struct):
    format: object = None
    version: object = None


class Journal(Document, frozen=True, kw_only=True):
    KIND, NOUN = "progress", "progress"

    id: str = "anagram"
    tallies: dict[DatedKey, Totals]
    """By date and sitting. Each sitting counts only in its own, so no two tabs collide."""
    best_streak: Count
    cards: list[Card]
    drills: dict[Key, tuple[Count, Time]]
    """By length and list: the index of the next rack, and when it was reached."""
    dailies: dict[DatedKey, list[list[Letters]]]
    """By date and list: the moves of each finished round."""

    def __post_init__(self) -> None:
        for day in {key[:10] for key in (*self.tallies, *self.dailies)}:
            date.fromisoformat(day)  # refuses a 13th month

    def totals(self) -> Totals:
        return _added(list(self.tallies.values()))

    def latest_days(self) -> Iterator[tuple[date, Totals]]:
        """Each day of play, the latest first."""
        for day, keys in groupby(sorted(self.tallies, reverse=True), lambda key: key[:10]):
            yield date.fromisoformat(day), _added([self.tallies[key] for key in keys])

    def with_round(self, day: date, sitting: str, result: Totals, streak: int) -> Self:
        key = f"{day} {sitting}"
        tally = _added([self.tallies.get(key, NO_PLAY), result])
        return self.adding(tallies={key: tally}, best_streak=streak)

    def with_drill_at(self, key: str, index: int) -> Self:
        before, when = self.drills.get(key, (0, 0))
        return self if index == before else self.adding(drills={key: (index, stamp(after=when))})

    def adding(self, **parts: Any) -> Self:
        return self.merged(replace(EMPTY, **parts), None)[0]  # type: ignore[arg-type]

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self]:
        """Past the limits, it forgets the oldest days and the words that are best known."""
        tallies = _later(self.tallies, theirs.tallies, lambda tally: tally)
        dailies = _later(self.dailies, theirs.dailies, lambda rounds: (len(rounds), rounds))
        drills = _later(self.drills, theirs.drills, lambda drill: drill[::-1])
        cards = _later(_by_id(self.cards), _by_id(theirs.cards), lambda card: (card.seen, card))
        both = replace(
            self,
            tallies=_best(tallies, MOST_TALLIES, lambda key, _: key),
            dailies=_best(dailies, MOST_DAILIES, lambda key, _: key),
            drills=_best(drills, MOST_DRILLS, lambda _, drill: drill[1]),
            cards=sorted(_best(cards, MOST_CARDS, lambda key, card: (-card.due, -key)).values()),
            best_streak=max(self.best_streak, theirs.best_streak),
        )
        return (both,)

    def as_file(self) -> bytes:
        parts = {name: part for name, part in asdict(self).items() if name != "id"}
        return msgspec.json.encode({"format": FILE_FORMAT, "version": FILE_VERSION, **parts})

    @staticmethod
    def from_file(text: str) -> "Journal":
        """What `as_file` wrote. Raises `Damaged`."""
        if not text.strip():
            raise Damaged("it is empty")
        header = records.decode(text, FileHeader | list[Any])  # type: ignore[arg-type]
        if not isinstance(header, FileHeader) or header.format != FILE_FORMAT:
            raise Damaged("it was not saved by the anagram game")
        if type(header.version) is not int:
            raise Damaged("its “version” is missing or malformed")
        if header.version > FILE_VERSION:
            raise Damaged("it was saved by a later version of wordtools")
        return replace(records.decode(text, Journal), id=EMPTY.id)


EMPTY = Journal(tallies={}, best_streak=0, cards=[], drills={}, dailies={})


def _added(tallies: list[Totals]) -> Totals:
    return Totals(*(sum(map(attrgetter(name), tallies)) for name in Totals._fields))


def _by_id(cards: Iterable[Card]) -> dict[int, Card]:
    return {card.id: card for card in cards}


def _later(ours: dict[Any, Any], theirs: dict[Any, Any], age: Callable[[Any], Any]) -> Any:
    return ours | {
        key: new for key, new in theirs.items() if key not in ours or age(new) > age(ours[key])
    }


def _best(entries: dict[Any, Any], most: int, worth: Callable[[Any, Any], Any]) -> Any:
    for key, _ in nsmallest(len(entries) - most, entries.items(), lambda item: worth(*item)):
        del entries[key]
    return entries
