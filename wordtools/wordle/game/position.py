"""Where a game stands: the words that may be the answer, and those that may be guessed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import upper
from wordtools.wordle.rules.colours import GREEN, MAX_GUESSES, History, Row, colours
from wordtools.wordle.rules.patterns import Spellings, count_of, encode, patterns, texts
from wordtools.wordle.words.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    vocabulary: Vocabulary
    candidates: Ids
    """Indexes into the vocabulary, the likeliest first."""
    hard: bool
    history: History = ()

    @staticmethod
    def opening(vocabulary: Vocabulary, hard: bool) -> "Position":
        return Position(vocabulary, vocabulary.by_weight, hard)

    @property
    def is_opening(self) -> bool:
        return not self.history and len(self.candidates) == len(self.vocabulary.by_weight)

    @property
    def guesses_left(self) -> int:
        return MAX_GUESSES - len(self.history)

    @property
    def won(self) -> bool:
        return bool(self.history) and self.history[-1].wins

    @property
    def over(self) -> bool:
        return self.won or self.guesses_left == 0

    @property
    def spellings(self) -> Spellings:
        return self.vocabulary.spellings.take(self.candidates, axis=0)

    @property
    def words(self) -> list[str]:
        return texts(self.spellings).tolist()

    @property
    def weights(self) -> NDArray[np.int32]:
        return self.vocabulary.weights[self.candidates]

    @property
    def probabilities(self) -> NDArray[np.float64]:
        return self.weights / self.weights.sum()

    @property
    def probes(self) -> Ids:
        """The legal guesses that cannot be the answer, commonest first."""
        words = self.vocabulary.spellings
        legal = np.ones(len(words), bool)
        for row in self.history if self.hard else ():
            for place, (letter, colour) in enumerate(zip(*row, strict=True)):
                if colour == GREEN:
                    legal &= words[:, place] == ord(letter)
            for letter, times in row.lit.items():
                legal &= count_of(letter, words) >= times
        legal[self.candidates] = False
        return np.flatnonzero(legal)

    def chance_of(self, word: str) -> float:
        """That it is the answer."""
        return float(self.weights[texts(self.spellings) == word].sum() / self.weights.sum())

    def is_offensive(self, word: str) -> bool:
        return word in self.vocabulary.words[self.vocabulary.offensive]

    def named(self, word: str) -> str:
        """For a message."""
        return "a hidden word" if self.is_offensive(word) else upper(word)

    def keeping(self, kept: NDArray[np.bool_]) -> "Position":
        return replace(self, candidates=self.candidates[kept])

    def likeliest(self, count: int) -> "Position":
        return replace(self, candidates=self.candidates[:count])

    def after(self, *rows: Row) -> "Position":
        position = self
        for row in rows:
            position = position.keeping(
                patterns(row.guess, position.spellings) == encode(row.colours)
            )
        return replace(position, history=self.history + rows)

    def outcomes(self, guess: str) -> Iterator["Position"]:
        """The position after each colouring that the guess may get."""
        shown = patterns(guess, self.spellings)
        order = np.argsort(shown, kind="stable")
        for part in np.split(self.candidates[order], np.flatnonzero(np.diff(shown[order])) + 1):
            row = Row(guess, colours(guess, self.vocabulary.words[part[0]]))
            yield Position(self.vocabulary, part, self.hard, (*self.history, row))
