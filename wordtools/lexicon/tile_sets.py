"""Tiles for a list: its language's Scrabble set, or a bag in step with its use of each letter."""

import re
import tomllib
from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from wordtools.files import DATA
from wordtools.lexicon.lexicon import Lexicon

LETTER_TILES, BLANK_TILES = 98, 2
RULE_DATA = tomllib.loads((DATA / "scrabble" / "rules.toml").read_text("utf-8"))


class TileSet(NamedTuple):
    counts: dict[str, int]
    values: dict[str, int]


def read_tile_set(text: str) -> TileSet:
    """A tile is written `A9/1` or `CH1/5`: spelling, count and value."""
    tiles = re.findall(r"(\S+?)(\d+)/(\d+)", text)
    return TileSet(
        {tile: int(count) for tile, count, _ in tiles},
        {tile: int(value) for tile, _, value in tiles},
    )


def official_tiles(language: str) -> TileSet | None:
    """The one-letter tiles of the language's first rule set, in lower case."""
    for rules in RULE_DATA["sets"].values():
        if rules["language"] == language:
            tiles = re.findall(r"(?<!\S)\S\d+/\d+", rules["tiles"].lower())
            return read_tile_set(" ".join(tiles))
    return None


def letter_uses(lexicon: Lexicon) -> dict[str, int]:
    """Get it with `lexicon.index(letter_uses)`."""
    letters = lexicon.letters
    uses = np.zeros(len(letters.alphabet), np.int64)
    for block in letters.blocks.values():
        for column in block.codes.T:  # one at a time, since each code takes eight bytes here
            uses += np.bincount(column, minlength=len(uses))
    return dict(zip(letters.alphabet, uses.tolist(), strict=True))


def mostly_written_in(lexicon: Lexicon, letters: Collection[str]) -> bool:
    """A list read as English may still be in another script."""
    if set(lexicon.letters.alphabet) <= set(letters):
        return True
    uses = lexicon.index(letter_uses)
    return sum(uses.get(letter, 0) for letter in letters) > sum(uses.values()) / 2


def tile_counts(uses: Mapping[str, int]) -> dict[str, int]:
    """About `LETTER_TILES` in all, and at least one of each."""
    total = sum(uses.values())
    return {letter: max(round(count * LETTER_TILES / total), 1) for letter, count in uses.items()}
