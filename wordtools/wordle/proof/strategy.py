"""A plan that says what to guess after any colours."""

from dataclasses import dataclass, field

from wordtools.lexicon.spelling import fold, upper
from wordtools.wordle.rules.colours import colours
from wordtools.wordle.rules.patterns import encode

Moves = dict[tuple[int, ...], str]
"""The guess to make, by the patterns seen so far."""


@dataclass(frozen=True)
class Strategy:
    total_guesses: int
    """Further guesses, summed over the candidates."""
    proven: bool
    """Whether the search was exhaustive, so that no strategy has a smaller total."""
    losses: int
    """Candidates that take it past six guesses. Above 0 only where time ran out on a search."""
    _moves: Moves = field(repr=False)
    _candidates: frozenset[str] = field(repr=False)
    _language: str = field(default="en", repr=False)

    @property
    def first_guess(self) -> str | None:
        """None if the game is already won."""
        return self._moves.get(())

    def play(self, answer: str) -> list[str]:
        """The further guesses that find this answer, which must be a candidate."""
        answer = fold(answer.strip(), self._language)
        if answer not in self._candidates:
            raise ValueError(f"{upper(answer)} is not one of the candidates.")
        guesses: list[str] = []
        seen: tuple[int, ...] = ()
        while guess := self._moves.get(seen):
            guesses.append(guess)
            seen += (encode(colours(guess, answer)),)
        return guesses
