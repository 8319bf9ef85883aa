"""Which plays make a slur, as their main word or as a cross-word."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import Rules, word_id

_GAP = re.compile(rf"(?<![^{EMPTY}])(?=([^{EMPTY}]+\.[^{EMPTY}]*|\.[^{EMPTY}]+))")


def has_slur(move: Move, lexicon: Lexicon) -> bool:
    ids = (word_id(word.text, lexicon) for word in move.words)
    return any(index is not None and lexicon.traits.slur[index] for index in ids)


def slur_hooks(
    board: Board, lexicon: Lexicon, rules: Rules
) -> Iterator[tuple[bool, int, int, str]]:
    """Each tile that would complete a slur: whether that runs down, its line, the place along it,
    and the tile."""
    if not (missing := _missing_tiles(lexicon.index_by_id(_slurs), rules)):
        return
    rows = [rules.capitals(row) for row in board.rows]
    for down, lines in ((False, rows), (True, map("".join, zip(*rows, strict=True)))):
        for line, text in enumerate(lines):
            for gap in _GAP.finditer(text):
                for tile in missing.get(gap[1], ""):
                    yield down, line, gap.start() + gap[1].index(EMPTY), tile


def _slurs(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(map(lexicon.words.__getitem__, np.flatnonzero(lexicon.traits.slur).tolist()))


@lru_cache(maxsize=8)
def _missing_tiles(slurs: frozenset[str], rules: Rules) -> dict[str, str]:
    """By a slur with a gap in it, the tiles that fill the gap."""
    missing: dict[str, str] = defaultdict(str)
    for word in (rules.read(rules.capitals(slur)) for slur in slurs):
        for place, tile in enumerate(word):
            missing[word[:place] + EMPTY + word[place + 1 :]] += tile * (tile in rules.counts)
    return missing
