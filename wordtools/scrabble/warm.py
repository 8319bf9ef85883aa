"""Getting the kernels ready ahead of the first question."""

from wordtools.lexicon import Lexicon
from wordtools.scrabble.position import Position
from wordtools.scrabble.rules import SCRABBLE


def warm_up() -> None:
    """Compile every kernel, or load it from numba's cache."""
    from wordtools.scrabble.ranking import Ranking

    Ranking(Lexicon.from_words(["at"], language="und"), SCRABBLE, Position(rack="AT"))
