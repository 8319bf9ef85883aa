"""A player's progress. Any two copies merge without loss, in any order and however often."""

from dataclasses import dataclass, field
from datetime import date
from heapq import nlargest, nsmallest
from typing import Any, NamedTuple

from wordtools.anagram.progress import stored
from wordtools.anagram.progress.stored import COUNT, TIME
from wordtools.anagram.progress.study import ID_BITS, MOST_STABLE, Card, Cards
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, is_letter

FORMAT, VERSION = "wordtools-anagram-progress", 1
MOST_TALLIES = 5000
MOST_CARDS = 2000
MOST_DAILIES = 14
MOST_DRILLS = 200
LONGEST_KEY = 30


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    points: int = 0


def is_letters(text: Any) -> bool:
    return isinstance(text, str) and 0 < len(text) <= MAX_WORD_LENGTH and all(map(is_letter, text))


def _is_key(key: str) -> bool:
    return len(key) <= LONGEST_KEY


def _is_dated(key: str) -> bool:
    day = key.partition(" ")[0]
    try:
        return _is_key(key) and date.fromisoformat(day).isoformat() == day
    except ValueError:
        return False


def _between(least: float, most: float) -> Any:
    return lambda value: type(value) in (int, float) and least <= value <= most


STABILITY = _between(0.001, MOST_STABLE)
CARD = (range(2**ID_BITS), is_letters, bool, range(1, 4), STABILITY, _between(1, 10))
SHAPE = {
    "tallies": {_is_dated: (COUNT, COUNT, COUNT)},
    "best_streak": COUNT,
    "cards": [(*CARD, TIME, TIME)],
    "drills": {_is_key: (COUNT, TIME)},
    "dailies": {_is_dated: [[is_letters]]},
}


@dataclass
class Journal:
    tallies: dict[str, Tally] = field(default_factory=dict)
    """By date and sitting. Each sitting counts only in its own, so no two tabs collide."""
    best_streak: int = 0
    cards: Cards = field(default_factory=dict)
    drills: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By length and list: the place reached, and when."""
    dailies: dict[str, list[list[str]]] = field(default_factory=dict)
    """By date and list: the guesses of each finished round."""

    def count(self, day: date, sitting: str, result: Tally, streak: int) -> None:
        key = f"{day} {sitting}"
        played, won, points = self.tallies.get(key, Tally())
        self.tallies[key] = Tally(played + result.played, won + result.won, points + result.points)
        self.best_streak = max(self.best_streak, streak)

    def by_day(self) -> dict[date, Tally]:
        days: dict[date, Tally] = {}
        for key, tally in sorted(self.tallies.items()):
            day = date.fromisoformat(key.partition(" ")[0])
            days[day] = Tally(*map(int.__add__, days.get(day, Tally()), tally))
        return days

    def merge(self, other: "Journal") -> None:
        self.best_streak = max(self.best_streak, other.best_streak)
        _take_later(self.tallies, other.tallies, lambda tally: tally)
        _take_later(self.cards, other.cards, lambda card: (card.seen, card))
        _take_later(self.drills, other.drills, lambda drill: drill[::-1])
        _take_later(self.dailies, other.dailies, lambda rounds: (len(rounds), rounds))
        self.trim()

    def trim(self) -> None:
        """Past the limits, forget the oldest days and the words that are best known."""
        _keep(self.tallies, nlargest(MOST_TALLIES, self.tallies))
        _keep(self.dailies, nlargest(MOST_DAILIES, self.dailies))
        _keep(self.drills, nlargest(MOST_DRILLS, self.drills, lambda key: self.drills[key][1]))
        if len(self.cards) > MOST_CARDS:
            _keep(self.cards, nsmallest(MOST_CARDS, self.cards, lambda k: (self.cards[k].due, k)))

    def dumps(self) -> str:
        cards = [(key, *card) for key, card in sorted(self.cards.items())]
        return stored.write(FORMAT, VERSION, **{**vars(self), "cards": cards})

    @staticmethod
    def loads(text: str) -> "Journal":
        """Raises `stored.Damaged`."""
        data = stored.read(text, FORMAT, VERSION, SHAPE)
        return Journal(
            {key: Tally(*row) for key, row in data["tallies"].items()},
            data["best_streak"],
            {key: Card(*row) for key, *row in data["cards"]},
            {key: (place, when) for key, (place, when) in data["drills"].items()},
            data["dailies"],
        )


def _take_later(ours: dict[Any, Any], theirs: dict[Any, Any], age: Any) -> None:
    for key, value in theirs.items():
        ours[key] = max(ours.get(key, value), value, key=age)


def _keep(entries: dict[Any, Any], keys: list[Any]) -> None:
    for key in entries.keys() - keys:
        del entries[key]
