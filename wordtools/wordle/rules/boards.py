"""The rows of a game on several boards."""

from collections.abc import Sequence

from wordtools.errors import Mistake
from wordtools.wordle.rules.colours import MAX_GUESSES, History
from wordtools.wordle.rules.typed import read_history, read_row

MAX_BOARDS = 8
GAME_NAMES = {1: "Wordle", 2: "Dordle", 4: "Quordle", 8: "Octordle"}


def guesses_allowed(boards: int) -> int:
    return MAX_GUESSES + boards - 1


def game_name(boards: int, length: int = 5) -> str:
    name = GAME_NAMES.get(boards, f"Wordle on {boards} boards")
    return name if length == 5 else f"{name}, {length} letters"


def read_boards(typed: Sequence[object], boards: int, length: int, language: str) -> list[History]:
    """Rows such as `("slate", ["BYBBG", None])` as a history for each board, up to its win."""
    if len(typed) > (most := guesses_allowed(boards)):
        raise Mistake(f"That is {len(typed):,} guesses; this game has at most {most}.")
    pairs: list[list[object]] = [[] for _ in range(boards)]
    for number, row in enumerate(typed, 1):
        try:
            guess, colourings = read_boards_row(row, boards, length, language)
        except Mistake as mistake:
            raise Mistake(f"Row {number}: {mistake}") from None
        for board, colours in zip(pairs, colourings, strict=True):
            board.append(colours and (guess, colours))
    return [_read_board(rows, number, length, language) for number, rows in enumerate(pairs, 1)]


def read_boards_row(
    row: object, boards: int, length: int, language: str
) -> tuple[str, tuple[str | None, ...]]:
    match row:
        case (str(guess), [*shown]) if any(shown):
            rows = [
                None if one is None else read_row((guess, one), length, language) for one in shown
            ]
            if len(rows) != boards:
                raise Mistake(f"Give colours for {boards} boards, not {len(rows)}.")
            return next(filter(None, rows)).guess, tuple(one and one.colours for one in rows)
    raise Mistake('Give a guess and the colours on each board, as in ("crane", ["BYBBG", None]).')


def _read_board(rows: list[object], number: int, length: int, language: str) -> History:
    given = rows.index(None) if None in rows else len(rows)
    try:
        history = read_history(rows[:given], length, language, most=given)
        if given < len(rows) and not (history and history[-1].wins):
            raise Mistake(f"Row {given + 1}: Give its colours, as this board is not yet solved.")
        if any(rows[given:]):
            raise Mistake(f"It was solved in row {given}, so give None from then on.")
    except Mistake as mistake:
        raise Mistake(f"Board {number}: {mistake}") from None
    return history
