"""A game as it was read, and how a doubtful cell is settled."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wordtools.scrabble.board.grid import Square
from wordtools.scrabble.rules.layouts import Layout
from wordtools.scrabble.rules.tiles import STAND_INS
from wordtools.vision.cells import Cell
from wordtools.vision.recogniser import LETTERS, NO_LETTER

Kind = Literal["board", "wordle", "boards", "wheel", "hive", "box", "grid", "strands"]
Chances = dict[str, float]
"""What a cell may hold, the likeliest first."""

NOTHING = "."
CLEAR = 0.9
"""A reading this likely is never overruled or questioned."""
FAINTEST = 0.01
MAX_OPTIONS = 3
UNLISTED_WORD = 0.03
"""How likely a word that the list lacks is, beside one that it has."""
FOREIGN_LETTER = 0.02
"""The same for a letter that the alphabet lacks, so that only a plain Å is read as one."""
TILES = [STAND_INS.get(letter, letter) for letter in LETTERS]
"""The recogniser's letters, with a digraph as its one character."""
SOLVED = "-"


class Doubt(NamedTuple):
    text_index: int
    name: str
    cell: Cell
    options: str
    """What was filled in, then what else it may be."""
    is_colour: bool = False


@dataclass(frozen=True)
class Reading:
    kind: Kind
    text: str
    """A character a cell: a board's squares and then its rack; `CRANEBYBBG MOISTBGBBB` for Wordle,
    with the colours of each of several boards in turn, and `SOLVED` for one that is solved;
    a hive's centre first; sides and rows with spaces between them."""
    cells: Sequence[Cell]
    doubts: Sequence[Doubt] = ()
    notes: Sequence[str] = ()
    rules: str = ""
    size: int = 0
    """The squares along a board, or the letters in a Wordle guess."""
    layout: Layout | None = None
    """A board's premium squares, if not the rule set's own. Those under tiles are plain."""
    scores: tuple[int, int] | None = None
    """The rack's owner's first. None unless both are plain to read."""
    owner_is_sure: bool = False
    """Whether the picture shows whose each score is. If not, their order is a guess."""
    bag: int | None = None
    laid: Sequence[tuple[Square, str]] = ()
    """Tiles that were on the board but not yet played. `text` has them back on the rack."""
    slots: Sequence[str] = ()
    """A wheel's words to find, with ? for each letter not yet filled in."""
    theme: str = ""
    count: int = 0
    """Strands' theme and its number of theme words, where they could be read."""


def ranked(weights: Chances) -> Chances:
    total = sum(weights.values())
    return {key: weights[key] / total for key in sorted(weights, key=lambda key: -weights[key])}


def letter_chances(cell: Cell, alphabet: str, *, may_be_empty: bool = False) -> Chances:
    """A to Z always count as in the `alphabet`. A digraph that it lacks has no chance."""
    chances = {
        tile: chance * (1 if tile.isascii() or tile in alphabet else FOREIGN_LETTER)
        for tile, letter, chance in zip(TILES, LETTERS, cell.letters.tolist(), strict=False)
        if len(letter) == 1 or tile in alphabet
    }
    if may_be_empty:
        chances[NOTHING] = float(cell.letters[NO_LETTER])
    return ranked(chances)


def likeliest(chances: Chances) -> str:
    return next(iter(chances))


def is_clear(chances: Chances) -> bool:
    return chances[likeliest(chances)] >= CLEAR


def settled(chances: Chances, words_with: Callable[[str], Iterable[bool]]) -> tuple[Chances, bool]:
    """The chances in the light of the word list, and whether doubt remains.

    `words_with(option)` says, for each word through the cell, whether it would be listed. So a
    cell that is O or Q becomes the O of BOAT, but a clear Q stays, in BQAT or anywhere else.
    """
    if is_clear(chances):
        return chances, False
    weighed = ranked(
        {
            option: chance * math.prod(1 if ok else UNLISTED_WORD for ok in words_with(option))
            for option, chance in chances.items()
            if chance >= FAINTEST
        }
    )
    best = likeliest(weighed)
    listed = list(words_with(best))
    # That CAT is a word says nothing against an S after it, so a gap is never confirmed.
    agreed = best == likeliest(chances) != NOTHING
    confirmed = agreed and is_clear(weighed) and any(listed) and all(listed)
    return weighed, not confirmed


def options(*rankings: Iterable[str]) -> str:
    """The first few of these, each once."""
    return "".join(dict.fromkeys(key for ranking in rankings for key in ranking))[:MAX_OPTIONS]
