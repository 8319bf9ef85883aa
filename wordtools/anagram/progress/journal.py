"""A player's progress. Any two copies merge without loss, in any order and however often."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from heapq import nsmallest
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from wordtools.anagram.progress import stored
from wordtools.anagram.progress.stored import Count, Letters, Time
from wordtools.anagram.progress.study import Card, Cards

FORMAT, VERSION = "wordtools-anagram-progress", 1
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


class StoredJournal(Struct):
    tallies: dict[DatedKey, Totals]
    best_streak: Count
    cards: list[Card]
    drills: dict[Key, tuple[Count, Time]]
    dailies: dict[DatedKey, list[list[Letters]]]

    def __post_init__(self) -> None:
        for key in (*self.tallies, *self.dailies):
            date.fromisoformat(key[:10])  # refuses a 13th month


@dataclass
class Journal:
    tallies: dict[str, Totals] = field(default_factory=dict)
    """By date and sitting. Each sitting counts only in its own, so no two tabs collide."""
    best_streak: int = 0
    cards: Cards = field(default_factory=dict)
    drills: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By length and list: the index of the next rack, and when it was reached."""
    dailies: dict[str, list[list[str]]] = field(default_factory=dict)
    """By date and list: the moves of each finished round."""

    def count(self, day: date, sitting: str, result: Totals, streak: int) -> None:
        key = f"{day} {sitting}"
        self.tallies[key] = _added([self.tallies.get(key, NO_PLAY), result])
        self.best_streak = max(self.best_streak, streak)

    def totals(self) -> Totals:
        return _added(list(self.tallies.values()))

    def latest_days(self) -> Iterator[tuple[date, Totals]]:
        """Each day of play, the latest first."""
        for day, keys in groupby(sorted(self.tallies, reverse=True), lambda key: key[:10]):
            yield date.fromisoformat(day), _added([self.tallies[key] for key in keys])

    def merge(self, other: "Journal") -> bool:
        """Whether the other had anything new."""
        news = [
            other.best_streak > self.best_streak,
            _take_later(self.tallies, other.tallies, lambda tally: tally),
            _take_later(self.cards, other.cards, lambda card: (card.seen, card)),
            _take_later(self.drills, other.drills, lambda drill: drill[::-1]),
            _take_later(self.dailies, other.dailies, lambda rounds: (len(rounds), rounds)),
        ]
        self.best_streak = max(self.best_streak, other.best_streak)
        self.trim()
        return any(news)

    def trim(self) -> None:
        """Past the limits, forget the oldest days and the words that are best known."""
        _keep(self.tallies, MOST_TALLIES, lambda key, _: key)
        _keep(self.dailies, MOST_DAILIES, lambda key, _: key)
        _keep(self.drills, MOST_DRILLS, lambda _, drill: drill[1])
        _keep(self.cards, MOST_CARDS, lambda key, card: (-card.due, -key))

    def dumps(self) -> str:
        """Sorted, or tabs with equal progress would keep overwriting each other's text."""
        tables = {name: _sorted(getattr(self, name)) for name in ("tallies", "drills", "dailies")}
        cards = sorted(self.cards.values())
        return stored.write(FORMAT, VERSION, best_streak=self.best_streak, cards=cards, **tables)

    @staticmethod
    def loads(text: str) -> "Journal":
        """Raises `stored.Damaged`."""
        data = stored.read(text, FORMAT, VERSION, StoredJournal)
        cards = {card.id: card for card in data.cards}
        return Journal(data.tallies, data.best_streak, cards, data.drills, data.dailies)


def _sorted(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: entries[key] for key in sorted(entries)}  # msgspec's own sort is far slower


def _added(tallies: list[Totals]) -> Totals:
    return Totals(*(sum(map(attrgetter(name), tallies)) for name in Totals._fields))


def _take_later(ours: dict[Any, Any], theirs: dict[Any, Any], age: Callable[[Any], Any]) -> bool:
    later = {
        key: new for key, new in theirs.items() if key not in ours or age(new) > age(ours[key])
    }
    ours.update(later)
    return bool(later)


def _keep(entries: dict[Any, Any], most: int, worth: Callable[[Any, Any], Any]) -> None:
    for key, _ in nsmallest(len(entries) - most, entries.items(), lambda item: worth(*item)):
        del entries[key]
