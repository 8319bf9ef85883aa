"""One round: the events that make it, and the judging of the next guess."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordtools.anagram.progress.stored import Count, Letters
from wordtools.anagram.puzzles.hints import first_letter
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, typed_letters, upper

ATTEMPTS = 5
SHORTEST_FIND = 3
OVER = "This round is over."


class Goal(StrEnum):
    ONE = "one"
    """Any word that uses all the tiles."""
    EXACT = "exact"
    """The very word that the hint is for: LIMPSY does not show that SIMPLY has been learnt."""
    ANAGRAMS = "anagrams"
    """Every word that uses all the tiles."""
    SUBWORDS = "subwords"
    """Every common word that some of the tiles make."""


class Puzzle(Struct, frozen=True, dict=True, omit_defaults=True, tag="dealt"):
    """The event that begins a round."""

    goal: Goal
    index: Annotated[int, Meta(ge=0, lt=2**50)]
    """Its position in the deck or the drill; in study, its card's id."""
    scramble: Letters
    words: bytes
    """The word, then the answers. Bytes are stored in Base64, which hides them from a glance."""
    hint: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        if sorted(self.word) != sorted(self.scramble) or self.word not in self.answers:
            raise ValueError("the tiles do not make the word")

    @staticmethod
    def pack(word: str, answers: Iterable[str]) -> bytes:
        return " ".join([word, *answers]).encode()

    @cached_property
    def word(self) -> str:
        return self.words.decode().partition(" ")[0]

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """What the end of the round shows. Unless one word is the goal, each has a slot."""
        return tuple(self.words.decode().split()[1:])


class Guessed(Struct, frozen=True, tag="guessed"):
    word: Letters
    is_right: bool


class Bought(Struct, frozen=True, tag="bought"):
    number: int
    """Which of the round's bought letters, so that two tabs cannot both pay for one."""


class Stopped(Struct, frozen=True, tag="stopped"):
    """The player gave up, or time ran out."""


Move = Guessed | Bought | Stopped


class Result(NamedTuple):
    """How a round went."""

    won: bool
    misses: Annotated[int, Meta(ge=0, le=ATTEMPTS)]
    found: Count
    slots: Count
    bonus: Count
    points: Count
    bought: Count = 0
    word: bytes = b""


class Round(Struct, frozen=True, dict=True):
    puzzle: Puzzle
    words: tuple[str, ...] = ()
    misses: tuple[str, ...] = ()
    bought: tuple[str, ...] = ()
    """For each letter that was bought, the word that it belongs to."""
    stopped: bool = False

    @property
    def has_slots(self) -> bool:
        return self.puzzle.goal in (Goal.ANAGRAMS, Goal.SUBWORDS)

    @property
    def found(self) -> list[str]:
        return [word for word in self.words if word in self.puzzle.answers or not self.has_slots]

    @property
    def bonus(self) -> list[str]:
        return [word for word in self.words if word not in self.puzzle.answers and self.has_slots]

    @cached_property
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
        hidden = (w for w in self.missed if self.bought.count(w) + self._given(w) < len(w) - 1)
        return next(hidden, None)

    @property
    def letter_points(self) -> int:
        """What a letter scores, and so what one costs: where one word is the goal, 5 at first."""
        return 1 if self.has_slots else ATTEMPTS - len(self.misses)

    @property
    def points(self) -> int:
        return max(sum(map(len, self.words)) - len(self.bought), 0) * self.letter_points

    @property
    def result(self) -> Result:
        slots = len(self.puzzle.answers) if self.has_slots else 1
        counts = len(self.misses), len(self.found), slots, len(self.bonus)
        word = self.puzzle.word.encode()
        return Result(self.status == "won", *counts, self.points, len(self.bought), word)

    def revealed(self, word: str) -> str:
        count = self.bought.count(word)
        return word[: count and count + self._given(word)]

    def _given(self, word: str) -> int:
        """Nobody pays for a first letter that the hint has told."""
        return word == self.puzzle.word and self.puzzle.hint == first_letter(word)

    def after(self, move: Move) -> "Round":
        """Raises `Mistake` if the move cannot be made."""
        if not self.playing:
            raise Mistake(OVER)
        if isinstance(move, Stopped):
            return replace(self, stopped=True)
        if isinstance(move, Bought):
            if self.next_to_buy is None or move.number != len(self.bought):
                raise Mistake("The last letter is not for sale.")
            return replace(self, bought=(*self.bought, self.next_to_buy))
        if move.word in self.words:
            raise Mistake(f"You have already found {upper(move.word)}.")
        if move.is_right:
            return replace(self, words=(*self.words, move.word))
        if move.word in self.misses:
            raise Mistake(f"You have already tried {upper(move.word)}.")
        return replace(self, misses=(*self.misses, move.word))

    def judged(self, text: str, lexicon: Lexicon) -> Guessed:
        """The move that a typed guess makes. Raises `Mistake` for one that costs nothing."""
        word = self._checked(text, lexicon.language)
        word_id = lexicon.id_of(word)
        if word not in self.puzzle.answers:  # those stay right, even if struck out since the deal
            if word_id is None:
                if self.attempts_left is None:
                    raise Mistake(_not_listed(word))
                return Guessed(word, is_right=False)
            if self.has_slots and (lexicon.traits.offensive[word_id] or lexicon.is_slur(word)):
                raise Mistake("That word is not played here.")
        if self.puzzle.goal is Goal.EXACT and word != self.puzzle.word:
            raise Mistake(f"{upper(word)} is a word, but not the one to learn. Try again.")
        return Guessed(word, is_right=True)

    def verdict(self, move: Move, before: "Round") -> str:
        """What to say of the move that has just been made."""
        if isinstance(move, Stopped):
            return ""
        if isinstance(move, Bought):
            which = f"A word of {len(self.bought[-1])} letters" if self.has_slots else "It"
            return f"{which} starts with {upper(self.revealed(self.bought[-1]))}."
        if not move.is_right:
            return _not_listed(move.word)
        return f"{self._praise(move.word)} {upper(move.word)} scores {self.points - before.points}."

    def _praise(self, word: str) -> str:
        if word in self.bonus:
            return "Bonus!"
        if self.playing:
            return "Found!"
        return "All found!" if self.has_slots else "Yes!"

    def _checked(self, text: str, language: str) -> str:
        if not self.playing:
            raise Mistake(OVER)
        word = typed_letters(text, language, limit=MAX_WORD_LENGTH)
        if not word:
            raise Mistake("Type a word, or tap the tiles.")
        tiles = Counter(self.puzzle.scramble)
        for letter in Counter(word) - tiles:
            raise Mistake(_too_many(upper(letter), tiles[letter]))
        if self.puzzle.goal is Goal.SUBWORDS:
            if len(word) < SHORTEST_FIND:
                raise Mistake(f"Words need at least {SHORTEST_FIND} letters.")
        elif unused := "".join(sorted((tiles - Counter(word)).elements())):
            raise Mistake(f"Use all {tiles.total()} tiles: {', '.join(upper(unused))} left over.")
        return word


def _not_listed(word: str) -> str:
    return f"{upper(word)} is not in the word list."


def _too_many(letter: str, held: int) -> str:
    if not held:
        return f"There is no {letter} among the tiles."
    return f"There is only one {letter}." if held == 1 else f"There are only {held} {letter} tiles."
