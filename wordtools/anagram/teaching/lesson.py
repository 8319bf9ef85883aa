"""What a teacher's browser keeps: the games handed out, and the results pasted so far."""

from collections.abc import Iterator
from typing import Self

from wordtools.anagram.play.dealer import Dealer
from wordtools.anagram.play.round import Puzzle
from wordtools.anagram.play.rules import Rules, digest
from wordtools.anagram.teaching.results import game_key
from wordtools.lexicon import Lexicon
from wordtools.state.document import Document

MOST_LESSONS = 40


class Lesson(Document, frozen=True, kw_only=True):
    """A result names no word, so only this can say which words its rounds were."""

    KIND, NOUN = "anagram-lesson", "class game"

    rules: Rules
    sample: str = ""
    """Its first words, by which a teacher knows it."""

    @classmethod
    def of(cls, rules: Rules) -> Self:
        return cls(id=digest(game_key(rules.title)), rules=rules)

    @classmethod
    def surplus(cls, latest_first: list[Self]) -> list[Self]:
        return latest_first[MOST_LESSONS:]

    def puzzles(self, at_hand: Lexicon, count: int) -> Iterator[Puzzle]:
        """The first rounds, as each pupil gets them. Raises `Mistake`."""
        rules, index = self.rules, 0
        lexicon = rules.shared.words(at_hand) if rules.shared else at_hand
        for _ in range(count):
            yield (puzzle := Dealer(lexicon, rules, rules.seed or 0, []).deal(index))
            index = puzzle.index + 1


class Inbox(Document, frozen=True, kw_only=True):
    """Results come in over days."""

    KIND, NOUN = "anagram-results", "class results"

    id: str = "pasted"
    text: str = ""

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self]:
        """Repeats are left out in reading, so two texts can simply follow one another."""
        if self == base or self.text in theirs.text:
            return (theirs,)
        return (
            self if theirs.text in self.text else type(self)(text=f"{theirs.text}\n{self.text}"),
        )
