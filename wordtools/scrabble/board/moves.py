"""One move at a time, in plain Python: its notation, whether it fits, and how its score adds up."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.scrabble.board.grid import Board, NewTiles, Square, coordinate, read_coordinate
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order, on_rack
from wordtools.scrabble.rules.tiles import bracketed, spelled

PLACE, EXCHANGE, PASS = "place", "exchange", "pass"


class ScoredWord(NamedTuple):
    text: str
    values: list[int]
    letter_premiums: list[int]
    premium: int

    @property
    def points(self) -> int:
        pairs = zip(self.values, self.letter_premiums, strict=True)
        return self.premium * sum(value * premium for value, premium in pairs)

    @property
    def working(self) -> str:
        """Such as `(4×2 + 1 + 1) × 2`."""
        pairs = zip(self.values, self.letter_premiums, strict=True)
        letters = " + ".join(f"{value}×{by}" if by > 1 else str(value) for value, by in pairs)
        return f"({letters}) × {self.premium}" if self.premium > 1 else letters


@dataclass(frozen=True)
class Move:
    kind: str
    text: str
    """`8D WORD`, `-ABC` or `-`. This alone is text, with `[CH]` for a digraph, and not tiles."""
    used: str = ""
    """The tiles that leave the rack."""
    tiles: NewTiles = field(default_factory=dict)
    score: int = 0
    words: tuple[ScoredWord, ...] = ()
    """The main word first."""
    bonus: int = 0
    squares: tuple[Square, ...] = ()
    """Those of the main word."""


def exchange(tiles: str) -> Move:
    """Exchanging nothing is the pass."""
    return Move(EXCHANGE if tiles else PASS, f"-{bracketed(in_order(tiles))}", in_order(tiles))


def new_tiles(where: str, word: str, board: Board, rules: Rules) -> dict[Square, str]:
    """The tiles that a word adds. Those already there are spelled, in either case, or are dots."""
    board, spelling = board.fitted(rules), rules.read(word)
    rules.check(spelling.replace(EMPTY, ""), played=True)
    start, down = read_coordinate(where, board.size)
    if not board.has(start.step(down, len(spelling) - 1)):
        raise Mistake(f"{word[:20]} runs off the board from {where.upper()}.")
    tiles = {}
    for offset, tile in enumerate(spelling):
        square = start.step(down, offset)
        if not (there := board[square]):
            if tile == EMPTY:
                raise Mistake(f"The dot in {word} stands for a tile on {square}, which is empty.")
            tiles[square] = tile
        elif (needed := rules.capitals(tile)) not in (EMPTY, held := rules.capitals(there)):
            raise Mistake(
                f"{word} needs {spelled(needed)} on {square}, which holds {spelled(held)}."
            )
    return tiles


def place(tiles: NewTiles, board: Board, rules: Rules) -> Move:
    """Score new tiles. Raises `Mistake` if no play has their shape; words are not looked up."""
    if not tiles:
        raise Mistake("That puts no new tile on the board.")
    if len(tiles) > RACK_SIZE:
        raise Mistake(f"That takes {len(tiles)} tiles, and a rack holds {RACK_SIZE}.")
    board = board.fitted(rules)
    after, first = board.with_tiles(tiles), min(tiles)
    down = max(tiles).row > first.row or len(after.run_through(first, down=False)) == 1
    main = after.run_through(first, down)
    if not tiles.keys() <= set(main):
        raise Mistake("The tiles of a play lie in one line, with no gap.")
    crossing = [after.run_through(square, not down) for square in sorted(tiles)]
    runs = [main, *(run for run in crossing if len(run) > 1)]
    if not board.tiles and board.centre not in tiles:
        raise Mistake(f"The first play must cover the centre square, {board.centre}.")
    if board.tiles and len(runs) == 1 and len(main) == len(tiles):
        raise Mistake("A play must touch a tile that is already on the board.")
    if len(main) == 1:
        raise Mistake("A word has at least two letters.")
    words = tuple(_score_word(run, after, tiles, rules) for run in runs)
    bonus = rules.bingo if len(tiles) == RACK_SIZE else 0
    text = f"{coordinate(main[0], down)} {rules.written(after.spell(main))}"
    used = map(on_rack, tiles.values())
    score = sum(word.points for word in words) + bonus
    return Move(PLACE, text, in_order(used), tiles, score, words, bonus, tuple(main))


def _score_word(run: list[Square], board: Board, new: NewTiles, rules: Rules) -> ScoredWord:
    pairs = (rules.premiums_at(*square) if square in new else (1, 1) for square in run)
    by_letter, by_word = zip(*pairs, strict=True)
    values = [rules.points(board[square]) for square in run]
    return ScoredWord(board.spell(run), values, list(by_letter), math.prod(by_word))


def check_rack(move: Move, rack: str, *, size: int = 0) -> None:
    """Raise a `Mistake` unless the rack has the tiles. Up to `size`, unknown tiles may be any."""
    lacking = in_order((Counter(move.used) - Counter(rack)).elements())
    if len(lacking) > max(size - len(rack), 0):
        held, needed = bracketed(in_order(rack)), spelled(" ".join(lacking))
        raise Mistake(f"The rack {held} lacks {needed} for {move.text}.")
