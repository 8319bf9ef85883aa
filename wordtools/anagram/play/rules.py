"""The settings of a game, with those that its mode ignores left empty."""

from dataclasses import dataclass

from wordtools.anagram.puzzles.deck import is_short
from wordtools.anagram.puzzles.short_list import LONGEST, SHORTEST
from wordtools.lexicon import Lexicon

MODES = ("classic", "find_all", "daily", "study", "drill")
USUAL_LENGTHS = (4, 7)
MOST_ROUNDS = 50


@dataclass(frozen=True)
class Rules:
    """Two games with equal rules are one game, and with a seed or a day they deal alike."""

    mode: str
    list_code: str
    min_length: int = 0
    max_length: int = 0
    difficulty: str = ""
    seed: int | None = None
    rounds: int | None = None
    time_limit: int | None = None
    day: str = ""

    @property
    def lengths(self) -> range:
        return range(self.min_length, self.max_length + 1)

    @property
    def key(self) -> str:
        return "|".join("" if value is None else str(value) for value in vars(self).values())

    @property
    def journal_key(self) -> str:
        """What a daily puzzle's or a drill's progress is filed under."""
        return f"{self.day or self.max_length} {self.list_code}".strip()


def usual_lengths(lexicon: Lexicon) -> tuple[int, int]:
    """The lengths to play until the player chooses: for a short list, all that it has."""
    present = [length for length in lexicon.letters.blocks if SHORTEST <= length <= LONGEST]
    shortest, longest = USUAL_LENGTHS
    if present and (is_short(lexicon) or not any(shortest <= n <= longest for n in present)):
        return min(present), max(present)
    return USUAL_LENGTHS
