"""Rule sets: tiles, premium squares and the bingo bonus, read from data/scrabble/rules.toml."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordtools.errors import Mistake
from wordtools.files import DATA
from wordtools.lexicon.spelling import BLANK, fold, upper

SIZE = 15
CENTRE = SIZE // 2
RACK_SIZE = 7
MIN_WORD_LENGTH = 2

LETTER_PREMIUMS = {"d": 2, "t": 3}
WORD_PREMIUMS = {"D": 2, "T": 3}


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
    premiums: tuple[str, ...]
    counts: Mapping[str, int] = field(hash=False)
    values: Mapping[str, int] = field(hash=False)

    @property
    def letters(self) -> str:
        return "".join(self.counts).replace(BLANK, "")

    @property
    def bag(self) -> str:
        return "".join(tile * count for tile, count in self.counts.items())

    def points(self, tiles: Iterable[str]) -> int:
        """Face value. A blank scores nothing, played or not."""
        return sum(self.values.get(tile, 0) for tile in tiles)

    def typed(self, text: str) -> str:
        """What a person typed, in capitals, without spaces and the accents that tiles lack."""
        return upper(fold("".join(text.split()), self.language))

    def check(self, tiles: Iterable[str], *, played: bool = False) -> None:
        """Raise a `Mistake` for the first tile that this set lacks."""
        known = set(self.letters + (self.letters.lower() if played else BLANK))
        for tile in tiles:
            if tile not in known:
                raise Mistake(f"“{tile[:8]}” is not a tile in {self.title}.")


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


def _read(name: str, entry: dict[str, Any], boards: dict[str, str]) -> Rules:
    tiles = {tile[0]: tile[1:].split("/") for tile in entry.pop("tiles").split()}
    return Rules(
        name=name,
        premiums=tuple(boards[entry["bdn"]].split()),
        counts={tile: int(count) for tile, (count, _) in tiles.items()},
        values={tile: int(value) for tile, (_, value) in tiles.items()},
        **entry,
    )


def _read_all() -> dict[str, Rules]:
    data = tomllib.loads((DATA / "scrabble" / "rules.toml").read_text("utf-8"))
    return {name: _read(name, entry, data["boards"]) for name, entry in data["sets"].items()}


RULES = _read_all()
SCRABBLE = RULES["scrabble"]
