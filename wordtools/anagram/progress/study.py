"""Missed words as flash cards, which come back on the FSRS schedule.

Cards are kept in the browser, where the answer to a round must not be found. So a card holds
scrambled letters, and its id is a hash that tells which of their anagrams was meant.
"""

import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Annotated, NamedTuple

import fsrs
from msgspec import Meta

from wordtools.anagram.progress import stored
from wordtools.anagram.puzzles import hashing
from wordtools.anagram.puzzles.word_index import decent_anagrams, with_anagrams
from wordtools.lexicon import Lexicon
from wordtools.messages import counted

RETRY = timedelta(minutes=10)
GRACE = timedelta(minutes=12)
"""A card is offered this early, so a player can study a word just after missing it."""
ID_BITS = 48
MOST_STABLE = 36500
SCHEDULER = fsrs.Scheduler(learning_steps=[RETRY], relearning_steps=[RETRY], enable_fuzzing=False)


class Card(NamedTuple):
    id: Annotated[int, Meta(ge=0, lt=2**ID_BITS)]
    letters: stored.Letters
    every: bool
    """Whether it asks for every anagram, as the drill does."""
    state: Annotated[int, Meta(ge=1, le=3)]
    stability: Annotated[float, Meta(ge=0.001, le=MOST_STABLE)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    seen: stored.Time
    due: stored.Time


Cards = list[Card]


def card_id(word: str, every: bool) -> int:
    name = ("every", "".join(sorted(word))) if every else ("one", word)
    return int(hashing.numbers(1, *name)[0]) % 2**ID_BITS


def reviewed(cards: Cards, word: str, letters: str, every: bool, won: bool, misses: int) -> Card:
    """The word's card, new or rescheduled, after a round."""
    key, memory = card_id(word, every), fsrs.Card(card_id=0)
    if card := next((card for card in cards if card.id == key), None):
        state = fsrs.State(card.state)
        step = None if state is fsrs.State.Review else 0
        due, seen = _moment(card.due), _moment(card.seen)
        memory = fsrs.Card(0, state, step, card.stability, card.difficulty, due, seen)
    rating = fsrs.Rating.Again if not won else fsrs.Rating.Hard if misses else fsrs.Rating.Good
    now = stored.stamp(card.seen if card else 0)
    memory, _ = SCHEDULER.review_card(memory, rating, _moment(now))
    assert memory.stability and memory.difficulty
    stability = round(min(memory.stability, MOST_STABLE), 4)
    difficulty = round(memory.difficulty, 4)
    due_at = min(int(memory.due.timestamp()), stored.LAST_TIME)
    return Card(key, letters, every, int(memory.state), stability, difficulty, now, due_at)


def due(lexicon: Lexicon, cards: Cards, first: int = -1) -> Iterator[tuple[Card, str]]:
    """The due cards whose words this list has: the id `first`, then the most overdue."""
    soon = time.time() + GRACE.total_seconds()
    ready = (card for card in cards if card.due <= soon)
    return _with_words(lexicon, sorted(ready, key=lambda c: (c.id != first, c.due, c.id)))


def nothing_due(lexicon: Lexicon, cards: Cards) -> str:
    for card, _ in _with_words(lexicon, sorted(cards, key=lambda card: card.due)):
        return f"All caught up. The next word comes back in {_span(card.due - time.time())}."
    return "Nothing to study yet. Words that you miss come back here."


def _with_words(lexicon: Lexicon, cards: list[Card]) -> Iterator[tuple[Card, str]]:
    playable = with_anagrams(lexicon, (card.letters for card in cards))
    for card in (card for card in cards if card.letters in playable):
        words = decent_anagrams(lexicon, card.letters)
        if word := next((w for w in words if card_id(w, card.every) == card.id), None):
            yield card, word


def _span(seconds: float) -> str:
    units = (("day", 86400), ("hour", 3600), ("minute", 60))
    unit, size = next((unit for unit in units if seconds >= 0.95 * unit[1]), units[-1])
    return counted(max(round(seconds / size), 1), unit)


def _moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
