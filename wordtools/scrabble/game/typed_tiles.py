"""What the tiles typed onto the board mean: corrections, new plays, or a position copied in."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.game.scoresheet import Scoresheet
from wordtools.scrabble.rules.rule_sets import RACK_SIZE


class TypedTiles(NamedTuple):
    sheet: Scoresheet
    """With the corrections made, if they make sense."""
    plays: tuple[Move, ...] = ()
    """The words that are not on the sheet yet, in the order typed."""
    is_copy: bool = False
    """A position was copied in. The sheet starts from all of it but the last word."""
    problem: str = ""
    """Why the tiles cannot be scored."""


def read_tiles(sheet: Scoresheet, board: Board, typed: Sequence[Square]) -> TypedTiles:
    """`typed` lists squares in the order in which they were filled."""
    try:
        sheet = sheet.corrected(board)
    except Mistake as mistake:
        return TypedTiles(sheet, problem=str(mistake))
    if not (new := _new_squares(sheet, board, typed)):
        return TypedTiles(sheet)
    with suppress(Mistake):
        return TypedTiles(sheet, _plays(sheet, board, [new]))
    words, is_copy = _words(new, board), not sheet.turns
    if is_copy:
        start, words = sheet.start, words[-1:]
        copied = {square: board[square] for square in new if square not in words[0]}
        position = replace(start.position, board=start.position.board.with_tiles(copied))
        sheet = Scoresheet.starting(position, sheet.rule_set, start.mover)
    try:
        return TypedTiles(sheet, _plays(sheet, board, words), is_copy)
    except Mistake as mistake:
        return TypedTiles(sheet, (), is_copy, str(mistake))


def as_forgotten_tiles(sheet: Scoresheet, board: Board) -> tuple[int, Scoresheet] | None:
    """The last turn that the new tiles could have been left out of, and the sheet with them in."""
    new = _new_squares(sheet, board, ())
    for index, (_, move) in reversed(list(enumerate(sheet.turns if new else ()))):
        squares = [square for square in (*move.tiles, *new) if board[square]]
        if len(new) < len(squares) <= RACK_SIZE and _in_one_word(squares, board):
            with suppress(Mistake):
                return index, sheet.corrected(board, new, index)
    return None


def _new_squares(sheet: Scoresheet, board: Board, typed: Sequence[Square]) -> list[Square]:
    played, squares = sheet.end.position.board, dict.fromkeys([*typed, *board.squares()])
    return [square for square in squares if board[square] and not played[square]]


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


def _plays(sheet: Scoresheet, board: Board, words: list[list[Square]]) -> tuple[Move, ...]:
    plays, so_far = [], sheet.end.position.board
    for word in words:
        plays.append(moves.place({s: board[s] for s in word}, so_far, sheet.end.rules))
        so_far = so_far.with_tiles(plays[-1].tiles)
    return tuple(plays)
