"""Getting the kernels of looking ahead ready. The ranking does not wait for them."""

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import SCRABBLE, SIZE


def warm_up() -> None:
    """Compile every kernel, or load it from numba's cache."""
    from wordtools.scrabble.lookahead.analysis import analyse

    lexicon = Lexicon.from_words(["at"], language="und")
    analyse(lexicon, SCRABBLE, Position(rack="AT"), time_limit=0)
    # Any board will do for an endgame, so long as it holds all the tiles but two.
    rows = SCRABBLE.bag.replace("?", "e")[2:].ljust(SIZE * SIZE, EMPTY)
    board = Board(tuple(rows[start : start + SIZE] for start in range(0, len(rows), SIZE)))
    analyse(lexicon, SCRABBLE, Position(board, "A", "A"), time_limit=0)
