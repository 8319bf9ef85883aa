"""The settings of a game, with those that its mode ignores left empty."""

import hashlib
from datetime import date
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from wordtools.anagram.play.class_list import SharedList
from wordtools.anagram.puzzles.deck import is_short, length_text
from wordtools.anagram.puzzles.short_list import LONGEST, SHORTEST
from wordtools.lexicon import Lexicon
from wordtools.state.document import ListName

Mode = Literal["classic", "find_all", "daily", "study", "drill"]
MODES = get_args(Mode)
USUAL_LENGTHS = (4, 7)
MOST_ROUNDS = 50
LONGEST_TIME = 3600

Length = Annotated[int, Meta(ge=0, le=LONGEST)]


class Rules(Struct, frozen=True, omit_defaults=True):
    """Two games with equal rules are one game, and with a seed they deal alike."""

    mode: Mode
    list_code: str
    min_length: Length = 0
    max_length: Length = 0
    difficulty: Literal["", "easy", "medium", "hard"] = ""
    seed: int | None = None
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    time_limit: Annotated[int, Meta(ge=1, le=LONGEST_TIME)] | None = None
    day: date | None = None
    words: ListName = ListName("")
    edition: int | None = None
    """The dictionary's; None where any will do."""
    shared: SharedList | None = None

    @property
    def lengths(self) -> range:
        return range(self.min_length, self.max_length + 1)

    @property
    def is_numbered(self) -> bool:
        return self.seed is not None and self.mode != "daily"

    @property
    def outline_id(self) -> str:
        """The same for every region, edition and change of a word list."""
        options = self.min_length, self.max_length, self.difficulty, self.time_limit
        return digest(self.mode, self.list_code, *options, self.seed, self.rounds)

    @property
    def game_id(self) -> str:
        return digest(self.outline_id, self.words.identity, self.edition, self.shared)

    @property
    def journal_key(self) -> str:
        """What a daily puzzle's or a drill's progress is filed under."""
        edition = f"e{self.edition}" if self.day and self.edition not in (None, 1) else ""
        return " ".join(filter(None, [str(self.day or self.max_length), self.list_code, edition]))

    @property
    def title(self) -> str:
        parts = [
            f"daily {self.day}" if self.day else self.mode.replace("_", "-"),
            self.difficulty,
            f"{length_text(self.lengths)} letters" if self.max_length and self.lengths else "",
            f"{self.time_limit} s" if self.time_limit else "",
            f"game {self.seed}" if self.is_numbered else "",
            f"list {self.list_code}" if self.list_code else "",
        ]
        return " · ".join(filter(None, parts))


def digest(*facts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:10]


def usual_lengths(lexicon: Lexicon) -> tuple[int, int]:
    """The lengths to play until the player chooses: for a short list, all that it has."""
    present = [length for length in lexicon.letters.blocks if SHORTEST <= length <= LONGEST]
    shortest, longest = USUAL_LENGTHS
    if present and (is_short(lexicon) or not any(shortest <= n <= longest for n in present)):
        return min(present), max(present)
    return USUAL_LENGTHS
