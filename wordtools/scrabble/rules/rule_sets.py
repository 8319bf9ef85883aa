"""Rule sets: tiles, premium squares, bonus and ending, read from data/scrabble/rules.toml."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from wordtools.errors import Mistake
from wordtools.files import DATA
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK, fold, typed_letters, upper
from wordtools.lexicon.tile_sets import RULE_DATA, read_tile_set
from wordtools.scrabble.rules.codes import RACK_SIZE as RACK_SIZE
from wordtools.scrabble.rules.codes import Alphabet
from wordtools.scrabble.rules.layouts import LETTER_PREMIUMS, WORD_PREMIUMS, Layout, read_layout
from wordtools.scrabble.rules.lexicon_names import word_list_named
from wordtools.scrabble.rules.tiles import STAND_INS, as_listed, joined, kept_apart, spelled
from wordtools.scrabble.rules.tiles import in_order as in_order

SIZE = 15  # of the usual board; a game's own is `rules.size`
MIN_WORD_LENGTH = 2
SAMPLE_LENGTH = RACK_SIZE + 1
LEAVES = DATA / "scrabble" / "leaves"

DOTLESS_I = "ı"  # where a language has it, its capital is I and that of i is İ


@dataclass(frozen=True)
class Ending:
    """How a game ends. rules.toml explains the fields."""

    scoreless_turns: int
    exchanges_are_scoreless: bool = False
    passes: int = 0
    goes_on_at_nil: bool = False
    last_turns: int = 0
    finisher_gains: int = 0
    holder_loses: int = 0
    stalled_loses: int = 0

    @property
    def out_weight(self) -> int:
        """What going out adds to the lead, for each point left on the other rack."""
        return self.finisher_gains + self.holder_loses


@dataclass(frozen=True)
class Rules:
    """Tiles are capitals. A blank is `?` on a rack and a small letter once it is played.

    A tile of several letters is one character too; see `tiles`. rules.toml explains the fields.
    """

    name: str
    game: str
    """The name of this game's first set, which has its title."""
    title: str
    language: str
    ld: str
    bdn: str
    bingo: int
    bag_to_exchange: int
    ending: Ending
    board: Layout
    """The game's usual premium squares. `premiums` are those in force."""
    counts: Mapping[str, int] = field(hash=False)
    """0 for a letter that only a blank can be, and for every tile if the counts are unknown."""
    values: Mapping[str, int] = field(hash=False)
    digraphs: str = ""
    """The tiles of several letters."""
    counts_unknown: bool = False
    """Then there is no bag: nothing is dealt, no leave has a value, and no looking ahead."""
    max_exchanges: int = 0
    random_boards: bool = False
    bdn_also: str = ""
    region: str = ""
    """The embedded word list that is nearest to the game's own, if that is not the usual one."""
    layout: Layout | None = None
    """The premium squares of one game, if they are not the usual ones."""
    kept: frozenset[str] = frozenset()
    """The small letters, of the set or the word list, that typing never folds into another."""
    implied: bool = False
    """Whether CGP and GCG need not name this set."""
    left_out: str = ""
    """The letters of the set that the board cannot take."""
    sample: bytes = field(default=b"", compare=False, repr=False)
    """Words of the list in use, for a set with no learnt leaves: rows of `SAMPLE_LENGTH` codes."""

    @property
    def is_official(self) -> bool:
        return self.name != FROM_LIST.name

    @property
    def letters(self) -> str:
        return "".join(self.counts).replace(BLANK, "")

    @property
    def alphabet(self) -> Alphabet:
        return _alphabet(self.letters, DOTLESS_I in self.kept)

    @property
    def bag(self) -> str:
        return "".join(tile * count for tile, count in self.counts.items())

    @property
    def premiums(self) -> Layout:
        return self.layout or self.board

    @property
    def size(self) -> int:
        return len(self.premiums)

    @property
    def leaves_file(self) -> Path:
        """It exists for the sets whose leaves were learnt by self-play."""
        return LEAVES / f"{self.name}.tsv"

    def with_layout(self, layout: str | Sequence[str] | None) -> "Rules":
        """The same rules on other premium squares, or on their own for None. Raises `Mistake`."""
        rows = None if layout is None else read_layout(layout)
        return replace(self, layout=None if rows == self.board else rows)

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

    def read(self, text: str, *, apart: bool = False) -> str:
        """The tiles that a text spells, each in its case. `CH` and `[CH]` are one, if we have it.

        With `apart`, bare letters that are also tiles stay so, as a file's `LL` on a rack does.
        """
        if not self.digraphs:
            return text
        digraphs = (t for t in self.digraphs if not (apart and {*spelled(t)} <= {*self.counts}))
        return joined(text, "".join(digraphs))

    def written(self, tiles: str) -> str:
        """Text that `read` and `typed` turn back into the same tiles: `CO[CH]E`."""
        return kept_apart(tiles, self.digraphs)

    def typed(self, text: str, *, apart: bool = False) -> str:
        """The tiles that a person typed, in capitals, without the accents that mean nothing.

        A space keeps the letters of a digraph apart, as does `apart`.
        """
        return "".join(self.read(self._folded(part), apart=apart) for part in text.split())

    def _folded(self, text: str) -> str:
        runs = groupby(self.smalls(unicodedata.normalize("NFC", text)), self.kept.__contains__)
        return self.capitals(
            "".join(
                "".join(run) if kept else fold("".join(run), self.language) for kept, run in runs
            )
        )

    def typed_letters(self, text: str, *, blanks: bool = False) -> str:
        """`typed`, or a `Mistake` for what is not a letter, or more than a line holds."""
        tiles = self.typed(text)
        initials = "".join(spelled(tile)[0] for tile in tiles)
        typed_letters(initials, "und", limit=max(self.size, SIZE), blanks=blanks)
        return tiles

    def check(self, tiles: Iterable[str], *, played: bool = False) -> None:
        """Raise a `Mistake` for the first tile that this set lacks."""
        known = set(self.letters + self.smalls(self.letters) if played else self.counts)
        for tile in re.findall(r"\[.*?\]|.", "".join(tiles), re.DOTALL):
            if tile in self.left_out:
                raise Mistake(f"“{tile}” is left out of the board. The rack finder has it.")
            if tile not in known:
                raise Mistake(f"“{spelled(tile)[:8]}” is not a tile in {self.title}.")
            if not (played or self.counts[tile] or self.counts_unknown):
                raise Mistake(f"Only a blank can be “{tile}” in {self.title}.")


@lru_cache(maxsize=32)
def _alphabet(letters: str, dotless: bool) -> Alphabet:
    """Codes rise in the order of `in_order`, so a rack sorts the same way in both forms."""
    letters = in_order(letters)
    return Alphabet(letters, "".join(small_letters(tile, dotless=dotless) for tile in letters))


def small_letters(tiles: str, *, dotless: bool) -> str:
    return (tiles.replace("I", DOTLESS_I) if dotless else tiles).replace("İ", "i").lower()


def is_listed(tiles: str, lexicon: Lexicon) -> bool:
    return word_id(tiles, lexicon) is not None


def word_id(tiles: str, lexicon: Lexicon) -> int | None:
    # Not folded: Ä is its own tile, whatever the list's language.
    word = as_listed(small_letters(tiles, dotless=DOTLESS_I in lexicon.letters.code))
    if word.endswith("\N{GREEK SMALL LETTER SIGMA}"):  # a blank, which has no final form
        word = word.upper().lower()
    return lexicon.id_of(word)


def on_rack(tile: str) -> str:
    """The rack's tile behind a played one."""
    return BLANK if tile.islower() else tile


def rules_named(
    ld: str | None, bdn: str | None, lex: str | None = None, game: str = ""
) -> Rules | None:
    """The rule set with these tiles, this board and this word list, as CGP and GCG name them.

    Without `ld`, the word list's language says which tiles. Of several sets, one of `game` wins.
    """
    word_list = None if ld else word_list_named(lex)
    fitting = [
        rules
        for rules in RULES.values()
        if (not ld or ld.lower() == rules.ld)
        and (not bdn or bdn.lower() in (rules.bdn.lower(), rules.bdn_also))
        and (not word_list or word_list.language == rules.language)
    ]
    return max(fitting, key=lambda rules: rules.game == game, default=None)


def _entry(name: str) -> dict[str, Any]:
    """A set's keys in rules.toml, with those that it takes from another."""
    entry = dict(RULE_DATA["sets"][name])
    inherited = _entry(entry.pop("like")) if "like" in entry else {}
    if "board" in entry:
        inherited |= {"game": name, "bdn_also": ""}
    return inherited | entry


def _read(
    name: str, tiles: str, board: str, ending: dict[str, Any], blank_only: str = "", **entry: Any
) -> Rules:
    counts, values = (
        {STAND_INS.get(tile, tile): number for tile, number in numbers.items()}
        | dict.fromkeys(blank_only, 0)
        for numbers in read_tile_set(tiles)
    )
    digraphs = "".join(tile for tile in counts if spelled(tile) != tile)
    return Rules(
        name=name,
        ending=Ending(**ending),
        board=read_layout(board),
        counts=dict.fromkeys(counts, 0) if entry.get("counts_unknown") else counts,
        values=values,
        digraphs=digraphs,
        kept=frozenset(tile.lower() for tile in counts if not tile.isascii()),
        implied=name == "scrabble",
        **entry,
    )


RULES = {name: _read(name, **_entry(name)) for name in RULE_DATA["sets"]}
GAMES = {name: rules for name, rules in RULES.items() if rules.game == name}
"""The menu of games. `languages.usual_rules` finds each one's set for a word list."""
SCRABBLE = RULES["scrabble"]
FROM_LIST = RULES["list"]
"""It has no tiles until `languages.rules_for` makes them."""
