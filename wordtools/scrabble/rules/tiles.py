"""Tiles of several letters, such as CH, which are called digraphs here.

Inside the program every tile is one character, so a rack, a row or a word is a string of tiles. A
digraph's character is a stand-in that no word holds and that has a small form for the blank. It is
never shown or stored: `spelled` and `bracketed` turn it into text, and `Rules.read` turns it back.
"""

import re
from collections.abc import Iterable

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import BLANK
from wordtools.lexicon.tile_sets import RULE_DATA, read_tile_set

_SPARE = [*map(chr, [*range(ord("Ⓐ"), ord("Ⓩ") + 1), *range(ord("Ⅰ"), ord("Ⅿ") + 1)])]
_DIGRAPHS = dict.fromkeys(
    tile
    for entry in RULE_DATA["sets"].values()
    for tile in read_tile_set(entry.get("tiles", "")).counts
    if len(tile) > 1
)
STAND_INS = {spelling: _SPARE[index] for index, spelling in enumerate(_DIGRAPHS)}
STAND_INS |= {spelling.lower(): tile.lower() for spelling, tile in STAND_INS.items()}
_SPELLINGS = {tile: spelling for spelling, tile in STAND_INS.items()}
_BARE = str.maketrans(_SPELLINGS)
_BRACKETED = str.maketrans({tile: f"[{spelling}]" for tile, spelling in _SPELLINGS.items()})
# A word list has only letters, so there the dot of the Catalan L·L is part of its first L.
_UNDOTTED = str.maketrans({"Ŀ": "L·", "ŀ": "l·"})


def spelled(tiles: str) -> str:
    """As printed on the tiles: `COCHE`."""
    return tiles.translate(_BARE)


def bracketed(tiles: str) -> str:
    """As files and tables write a rack: `CEO[CH]`."""
    return tiles.translate(_BRACKETED)


def as_listed(small_tiles: str) -> str:
    """As a word list spells them."""
    return spelled(small_tiles).replace("l·", "ŀ")


def in_order(tiles: Iterable[str]) -> str:
    """A rack or a leave as it is written: by alphabet, blanks last."""
    return "".join(sorted(tiles, key=lambda tile: (tile == BLANK, _SPELLINGS.get(tile, tile))))


def joined(text: str, digraphs: str) -> str:
    """The tiles of a text in which these digraphs may be bare, the longest first, or bracketed."""
    spellings = sorted(map(spelled, digraphs + digraphs.lower()), key=len, reverse=True)

    def tile(match: re.Match[str]) -> str:
        if (spelling := match[1]) is None:
            return STAND_INS[match[0]]
        if len(spelling) == 1:
            return spelling
        if found := STAND_INS.get(spelling if spelling.islower() else spelling.upper()):
            return found
        raise Mistake(f"“{match[0][:8]}” is not a tile.")

    pattern = "|".join([r"\[([^][]+)\]", *map(re.escape, spellings)])
    return re.sub(pattern, tile, text.translate(_UNDOTTED))


def kept_apart(tiles: str, digraphs: str) -> str:
    """`bracketed`, with brackets also where `joined` would make one tile of two: `AL[L]A`."""
    for spelling in map(spelled, digraphs + digraphs.lower()):
        tiles = tiles.replace(spelling, f"{spelling[:-1]}[{spelling[-1]}]")
    return bracketed(tiles)
