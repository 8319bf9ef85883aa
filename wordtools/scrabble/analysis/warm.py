"""Getting the kernels ready ahead of the first question."""

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.rules.rule_sets import SCRABBLE


def warm_up() -> None:
    """Compile every kernel, or load it from numba's cache."""
    from wordtools.scrabble.equity.ranking import Ranking

    Ranking(Lexicon.from_words(["at"], language="und"), SCRABBLE, Position(rack="AT"))
