"""One round: its puzzle, the guesses so far, and the judging of the next."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta

from wordtools.anagram.play.clock import Clock
from wordtools.anagram.progress.stored import Count
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, typed_letters, upper

ATTEMPTS = 5
SHORTEST_FIND = 3


class Goal(StrEnum):
    ONE = "one"
    """Any word that uses all the tiles."""
    EXACT = "exact"
    """The very word that the hint is for: LIMPSY does not show that SIMPLY has been learnt."""
    ANAGRAMS = "anagrams"
    """Every word that uses all the tiles."""
    SUBWORDS = "subwords"
    """Every common word that some of the tiles make."""


@dataclass(frozen=True)
class Puzzle:
    goal: Goal
    index: int
    """Its position in the deck or the drill; in study, its card's id."""
    word: str
    scramble: str
    answers: tuple[str, ...]
    """What the end of the round shows. Unless one word is the goal, each has a slot."""
    hint: str = ""
    note: str = ""


class Result(NamedTuple):
    """How a round went, with nothing that would spoil it."""

    won: bool
    misses: Annotated[int, Meta(ge=0, le=ATTEMPTS)]
    found: Count
    slots: Count
    bonus: Count
    points: Count
    bought: Count = 0


@dataclass
class Round:
    lexicon: Lexicon
    puzzle: Puzzle
    tiles: str
    clock: Clock | None = None
    words: list[str] = field(default_factory=list)
    misses: list[str] = field(default_factory=list)
    bought: Counter[str] = field(default_factory=Counter)
    """For each answer, how many of its first letters the player has bought."""
    moves: list[str] = field(default_factory=list)
    """In order, the guesses that counted and the letters bought. No guess is a single letter."""
    stopped: bool = False
    """The player gave up, or time ran out."""

    @property
    def has_slots(self) -> bool:
        return self.puzzle.goal in (Goal.ANAGRAMS, Goal.SUBWORDS)

    @property
    def found(self) -> list[str]:
        return [word for word in self.words if word in self.puzzle.answers or not self.has_slots]

    @property
    def bonus(self) -> list[str]:
        return [word for word in self.words if word not in self.puzzle.answers and self.has_slots]

    @property
    def missed(self) -> list[str]:
        if self.has_slots:
            return [word for word in self.puzzle.answers if word not in self.words]
        return [] if self.words else [self.puzzle.word]

    @property
    def attempts_left(self) -> int | None:
        return None if self.puzzle.goal is Goal.SUBWORDS else ATTEMPTS - len(self.misses)

    @property
    def status(self) -> str:
        if not self.missed:
            return "won"
        return "lost" if self.stopped or self.attempts_left == 0 else "playing"

    @property
    def playing(self) -> bool:
        return self.status == "playing"

    @property
    def next_to_buy(self) -> str | None:
        return next((word for word in self.missed if self.bought[word] < len(word) - 1), None)

    @property
    def letter_points(self) -> int:
        """What a letter scores, and so what one costs: where one word is the goal, 5 at first."""
        return 1 if self.has_slots else ATTEMPTS - len(self.misses)

    @property
    def points(self) -> int:
        return max(sum(map(len, self.words)) - self.bought.total(), 0) * self.letter_points

    @property
    def result(self) -> Result:
        slots = len(self.puzzle.answers) if self.has_slots else 1
        counts = len(self.misses), len(self.found), slots, len(self.bonus)
        return Result(self.status == "won", *counts, self.points, self.bought.total())

    def guess(self, text: str) -> str:
        """Play a guess and say how it went. One that raises `Mistake` changes nothing."""
        word = self._checked(text)
        if (word_id := self.lexicon.id_of(word)) is None:
            verdict = f"{upper(word)} is not in the word list."
            if self.attempts_left is None:
                raise Mistake(verdict)
            self.misses.append(word)
            self.moves.append(word)
            return verdict
        if self.has_slots and self.lexicon.traits.offensive[word_id]:
            raise Mistake("That word is not played here.")
        if self.puzzle.goal is Goal.EXACT and word != self.puzzle.word:
            raise Mistake(f"{upper(word)} is a word, but not the one to learn. Try again.")
        before = self.points
        self.words.append(word)
        self.moves.append(word)
        return f"{self._praise(word)} {upper(word)} scores {self.points - before}."

    def buy_letter(self) -> str:
        """Show one more letter of the first word still missing, and say so."""
        if not self.playing:
            raise Mistake("This round is over.")
        if (word := self.next_to_buy) is None:
            raise Mistake("The last letter is not for sale.")
        self.moves.append(word[self.bought[word]])
        self.bought[word] += 1
        which = f"A word of {len(word)} letters" if self.has_slots else "It"
        return f"{which} starts with {upper(self.revealed(word))}."

    def revealed(self, word: str) -> str:
        return word[: self.bought[word]]

    def replay(self, moves: list[str]) -> None:
        for move in moves:
            with suppress(Mistake):
                self.buy_letter() if len(move) == 1 else self.guess(move)

    def _praise(self, word: str) -> str:
        if word in self.bonus:
            return "Bonus!"
        if self.playing:
            return "Found!"
        return "All found!" if self.has_slots else "Yes!"

    def _checked(self, text: str) -> str:
        if not self.playing:
            raise Mistake("This round is over.")
        word = typed_letters(text, self.lexicon.language, limit=MAX_WORD_LENGTH)
        if not word:
            raise Mistake("Type a word, or tap the tiles.")
        if word in self.words:
            raise Mistake(f"You have already found {upper(word)}.")
        if word in self.misses:
            raise Mistake(f"You have already tried {upper(word)}.")
        tiles = Counter(self.tiles)
        for letter in Counter(word) - tiles:
            raise Mistake(_too_many(upper(letter), tiles[letter]))
        if self.puzzle.goal is Goal.SUBWORDS:
            if len(word) < SHORTEST_FIND:
                raise Mistake(f"Words need at least {SHORTEST_FIND} letters.")
        elif unused := "".join(sorted((tiles - Counter(word)).elements())):
            raise Mistake(f"Use all {len(self.tiles)} tiles: {', '.join(upper(unused))} left over.")
        return word


def _too_many(letter: str, held: int) -> str:
    if not held:
        return f"There is no {letter} among the tiles."
    return f"There is only one {letter}." if held == 1 else f"There are only {held} {letter} tiles."
