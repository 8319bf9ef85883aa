"""Where the later turns of the trials fall, and which squares a play opens or blocks."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.grid import Board, NewTiles, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.coach.verdict import BLOCKS, OPENS, Spot
from wordtools.scrabble.rules.codes import TILE_BITS, TILE_MASK
from wordtools.scrabble.rules.rule_sets import Rules, word_id

LaterTurns = NDArray[np.void]
"""An array of `LATER_TURN`, one for each draw."""

# A square is named only if it is used so often after one play, and half as often after the other.
LEAST_SHARE = 0.1
SQUARES_TRIED, EXAMPLES_TRIED = 4, 9
PREMIUMS = {"d": "double letter", "t": "triple letter", "q": "quadruple letter"}
PREMIUMS |= {"D": "double word", "T": "triple word", "Q": "quadruple word"}


class Use(NamedTuple):
    spot: Spot
    share: float
    """How often the square is played on when it is there to be used."""
    score: float
    """The mean of those plays."""
    is_new: bool
    """Whether nothing shows that the square could be reached before."""


class Spots(NamedTuple):
    lexicon: Lexicon
    rules: Rules
    board: Board

    def title(self, square: Square) -> str:
        premium = PREMIUMS.get(self.rules.premiums[square.row][square.column])
        return f"the {premium} square {square}" if premium else f"square {square}"

    def likeliest(self, rich: Move, poor: Move, turns: tuple[LaterTurns, LaterTurns]) -> Use | None:
        """The square that most explains why a later turn scores more after `rich` than `poor`."""
        used, used_otherwise = (covered(each, self.rules.size) for each in turns)
        scores, other_scores = (each["play"]["score"] for each in turns)
        shares, other_shares = used.mean(axis=0), used_otherwise.mean(axis=0)
        gains = (scores - other_scores) @ used / len(used)
        gains *= (shares >= LEAST_SHARE) & (shares >= 2 * other_shares) & (gains >= 1)
        marks = "".join(self.rules.premiums)
        gains *= [2 if mark.isupper() else 1.4 if mark.islower() else 1 for mark in marks]
        for number in np.argsort(-gains, kind="stable")[:SQUARES_TRIED].tolist():
            rows, square = np.flatnonzero(used[:, number]), Square(*divmod(number, self.rules.size))
            examples = [self._tiles(turn) for turn in turns[0][rows[:EXAMPLES_TRIED]]]
            if gains[number] > 0 and (spot := self.cause(square, rich, poor, examples)):
                others = turns[1][used_otherwise[:, number]][:EXAMPLES_TRIED]
                was_open = any(self._legal(t, {}) for t in [*examples, *map(self._tiles, others)])
                is_new = not (was_open or square in poor.tiles)
                return Use(spot, shares[number], scores[rows].mean(), is_new)
        return None

    def cause(
        self, square: Square, rich: Move, poor: Move, examples: list[NewTiles]
    ) -> Spot | None:
        """Whether `rich` makes most of these plays possible, or `poor` prevents them."""
        found: dict[str, list[Move]] = {OPENS: [], BLOCKS: []}
        for tiles in examples:
            if (play := self._legal(tiles, rich.tiles)) and not self._legal(tiles, poor.tiles):
                found[BLOCKS if self._legal(tiles, {}) else OPENS].append(play)
        kind = max(found, key=lambda kind: len(found[kind]))
        if 2 * len(found[kind]) <= len(examples):
            return None
        example = min(found[kind], key=self.is_offensive)
        return Spot(kind, rich if kind == OPENS else poor, square, example)

    def is_offensive(self, move: Move) -> bool:
        ids = (word_id(word.text, self.lexicon) for word in move.words)
        return any(index is not None and self.lexicon.traits.offensive[index] for index in ids)

    def _legal(self, tiles: NewTiles, earlier: NewTiles) -> Move | None:
        if tiles.keys() & earlier.keys():
            return None
        try:
            move = moves.place(tiles, self.board.with_tiles(earlier), self.rules)
            typed_play.check_words(move, self.lexicon, self.rules)
        except Mistake:
            return None
        return move

    def _tiles(self, turn: np.void) -> NewTiles:
        packed, _, down, line, *_ = turn["play"].item()
        places = (place for place in range(self.rules.size) if turn["squares"] >> place & 1)
        squares = (Square(place, line) if down else Square(line, place) for place in places)
        symbols = self.rules.alphabet.symbols
        return {
            square: symbols[packed >> TILE_BITS * index & TILE_MASK]
            for index, square in enumerate(squares)
        }


def covered(turns: LaterTurns, size: int) -> NDArray[np.bool_]:
    """For each turn and each square, row by row, whether it puts a tile there."""
    along = turns["squares"][:, None] >> np.arange(size) & 1 == 1
    line = turns["play"]["line"][:, None] == np.arange(size)
    across = line[:, :, None] & along[:, None, :]
    is_down = turns["play"]["down"][:, None, None] == 1
    return np.where(is_down, across.swapaxes(1, 2), across).reshape(len(turns), -1)


def heat_of(turns: LaterTurns, size: int) -> bytes:
    """For each square, the percentage of these turns that put a tile on it."""
    return (100 * covered(turns, size).mean(axis=0)).round().astype(np.uint8).tobytes()


def certain_heat(squares: Iterable[Square], size: int) -> bytes:
    numbers = {square.row * size + square.column for square in squares}
    return bytes(100 * (number in numbers) for number in range(size * size))
