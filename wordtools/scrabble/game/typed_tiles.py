"""What the tiles typed onto the board mean: new plays, or a position that is being copied in."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.grid import Board, NewTiles, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.game.scoresheet import Scoresheet, differences
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules


class TypedTiles(NamedTuple):
    plays: tuple[Move, ...] = ()
    """The words that are not on the sheet yet, in the order typed."""
    copied: NewTiles | None = None
    """If the tiles look like part of the starting position: all but those of the last word."""
    problem: str = ""
    """Why the tiles cannot be scored."""


def read_tiles(sheet: Scoresheet, board: Board, typed: Sequence[Square]) -> TypedTiles:
    """`board` only adds to the sheet's. `typed` lists squares in the order of their filling."""
    new = differences(sheet.board, board)
    if not (squares := [square for square in dict.fromkeys([*typed, *new]) if square in new]):
        return TypedTiles()
    for words in [squares], _words(squares, board):
        # Before the first turn, a lone tile is likelier to be one that a screenshot missed.
        if sheet.turns or not sheet.board.tiles or min(map(len, words)) > 1:
            with suppress(Mistake):
                return TypedTiles(_plays(words, sheet.board, board, sheet.end.rules))
    copied, so_far = None, sheet.board
    if not sheet.turns:
        copied = {square: tile for square, tile in new.items() if square not in words[-1]}
        words, so_far = words[-1:], so_far.with_tiles(copied)
    try:
        return TypedTiles(_plays(words, so_far, board, sheet.end.rules), copied)
    except Mistake as mistake:
        return TypedTiles((), copied, str(mistake))


def forgetful_turn(sheet: Scoresheet, board: Board) -> int | None:
    """The last turn that the new tiles could have been left out of."""
    new = differences(sheet.board, board)
    for index, turn in reversed(list(enumerate(sheet.turns if new else ()))):
        squares = [*turn.tiles, *new]
        if turn.tiles and len(squares) <= RACK_SIZE and _in_one_word(squares, board):
            with suppress(Mistake):
                sheet.corrected(board, index)
                return index
    return None


def _words(squares: list[Square], board: Board) -> list[list[Square]]:
    """A word goes on for as long as the next tile typed is in line with it."""
    words: list[list[Square]] = [[]]
    for square in squares:
        if not _in_one_word([*words[-1], square], board):
            words.append([])
        words[-1].append(square)
    return words


def _in_one_word(squares: list[Square], board: Board) -> bool:
    return any(set(squares) <= set(board.run_through(squares[0], down)) for down in (False, True))


def _plays(
    words: list[list[Square]], so_far: Board, board: Board, rules: Rules
) -> tuple[Move, ...]:
    plays = []
    for word in words:
        plays.append(moves.place({square: board[square] for square in word}, so_far, rules))
        so_far = so_far.with_tiles(plays[-1].tiles)
    return tuple(plays)
