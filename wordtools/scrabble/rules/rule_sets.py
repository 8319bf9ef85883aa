"""Rule sets: tiles, premium squares, bonus and ending, read from data/scrabble/rules.toml."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK, fold, typed_letters, upper
from wordtools.lexicon.tile_sets import RULE_DATA, read_tile_set

SIZE = 15
CENTRE = SIZE // 2
RACK_SIZE = 7
MIN_WORD_LENGTH = 2

LETTER_PREMIUMS = {"d": 2, "t": 3}
WORD_PREMIUMS = {"D": 2, "T": 3}

DOTLESS_I = "ı"  # where a language has it, its capital is I and that of i is İ


@dataclass(frozen=True)
class Ending:
    """How a game ends. rules.toml explains the fields."""

    scoreless_turns: int
    exchanges_are_scoreless: bool = False
    goes_on_at_nil: bool = False
    last_turns: int = 0
    finisher_gains: int = 0
    holder_loses: int = 0
    stalled_loses: int = 0

    @property
    def out_weight(self) -> int:
        """What going out adds to the lead, for each point left on the other rack."""
        return self.finisher_gains + self.holder_loses

    def is_stalled(self, scoreless_turns: int, scores: tuple[int, int]) -> bool:
        return scoreless_turns >= self.scoreless_turns and (any(scores) or not self.goes_on_at_nil)


@dataclass(frozen=True)
class Rules:
    """Tiles are capitals. A blank is `?` on a rack and a small letter once it is played."""

    name: str
    title: str
    language: str
    ld: str
    bdn: str
    bingo: int
    bag_to_exchange: int
    ending: Ending
    premiums: tuple[str, ...]
    counts: Mapping[str, int] = field(hash=False)
    values: Mapping[str, int] = field(hash=False)
    region: str = ""
    """The embedded word list that is nearest to the game's own, if that is not the usual one."""
    kept: frozenset[str] = frozenset()
    """The small letters, of the set or the word list, that typing never folds into another."""
    implied: bool = False
    """Whether CGP and GCG need not name this set."""
    left_out: str = ""
    """The letters of the set that the board cannot take."""

    @property
    def is_official(self) -> bool:
        return self.name != FROM_LIST.name

    @property
    def letters(self) -> str:
        return "".join(self.counts).replace(BLANK, "")

    @property
    def bag(self) -> str:
        return "".join(tile * count for tile, count in self.counts.items())

    def points(self, tiles: Iterable[str]) -> int:
        """Face value. A blank scores nothing, played or not."""
        return sum(self.values.get(tile, 0) for tile in tiles)

    def premiums_at(self, row: int, column: int) -> tuple[int, int]:
        """What a square multiplies a letter by, and a word."""
        mark = self.premiums[row][column]
        return LETTER_PREMIUMS.get(mark, 1), WORD_PREMIUMS.get(mark, 1)

    def most_exchanged(self, bag_size: int) -> int:
        return bag_size if bag_size >= self.bag_to_exchange else 0

    def capitals(self, text: str) -> str:
        text = text.replace("ß", "ẞ")
        return upper(text.replace("i", "İ") if DOTLESS_I in self.kept else text)

    def smalls(self, tiles: str) -> str:
        """Each tile as a played blank."""
        return "".join(small_letters(tile, dotless=DOTLESS_I in self.kept) for tile in tiles)

    def typed(self, text: str) -> str:
        """What a person typed, in capitals, without spaces and the accents that mean nothing."""
        letters = self.smalls(unicodedata.normalize("NFC", "".join(text.split())))
        runs = groupby(letters, self.kept.__contains__)
        return self.capitals(
            "".join(
                "".join(run) if kept else fold("".join(run), self.language) for kept, run in runs
            )
        )

    def typed_letters(self, text: str, *, blanks: bool = False) -> str:
        """`typed`, or a `Mistake` for what is not a letter, or more than a line holds."""
        tiles = self.typed(text)
        typed_letters(tiles, "und", limit=SIZE, blanks=blanks)
        return tiles

    def check(self, tiles: Iterable[str], *, played: bool = False) -> None:
        """Raise a `Mistake` for the first tile that this set lacks."""
        known = set(self.letters + self.smalls(self.letters) if played else self.counts)
        for tile in tiles:
            if tile in self.left_out:
                raise Mistake(f"“{tile}” is left out of the board. The rack finder has it.")
            if tile not in known:
                raise Mistake(f"“{tile[:8]}” is not a tile in {self.title}.")


def small_letters(tiles: str, *, dotless: bool) -> str:
    return (tiles.replace("I", DOTLESS_I) if dotless else tiles).replace("İ", "i").lower()


def is_listed(tiles: str, lexicon: Lexicon) -> bool:
    return word_id(tiles, lexicon) is not None


def word_id(tiles: str, lexicon: Lexicon) -> int | None:
    # Not folded: Ä is its own tile, whatever the list's language.
    word = small_letters(tiles, dotless=DOTLESS_I in lexicon.letters.code)
    if word.endswith("\N{GREEK SMALL LETTER SIGMA}"):  # a blank, which has no final form
        word = word.upper().lower()
    return lexicon.id_of(word)


def in_order(tiles: Iterable[str]) -> str:
    """A rack or a leave as it is written: by alphabet, blanks last."""
    return "".join(sorted(tiles, key=lambda tile: (tile == BLANK, tile)))


def on_rack(tile: str) -> str:
    """The rack's tile behind a played one."""
    return BLANK if tile.islower() else tile


def rules_named(ld: str | None, bdn: str | None) -> Rules | None:
    """The first rule set with these tiles and this board, as CGP and GCG files name them."""
    for rules in RULES.values():
        same_board = not bdn or bdn.lower() == rules.bdn.lower()
        if same_board and (not ld or ld.lower() == rules.ld):
            return rules
    return None


def _read(name: str, tiles: str, ending: str, **entry: Any) -> Rules:
    counts, values = read_tile_set(tiles)
    return Rules(
        name=name,
        ending=Ending(**RULE_DATA["endings"][ending]),
        premiums=tuple(RULE_DATA["boards"][entry["bdn"]].split()),
        counts=counts,
        values=values,
        kept=frozenset(tile.lower() for tile in counts if not tile.isascii()),
        implied=name == "scrabble",
        **entry,
    )


RULES = {name: _read(name, **entry) for name, entry in RULE_DATA["sets"].items()}
SCRABBLE = RULES["scrabble"]
FROM_LIST = RULES["list"]
"""It has no tiles until `languages.rules_for` makes them."""
