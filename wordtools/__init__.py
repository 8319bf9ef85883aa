"""Word-game tools. The names in `__all__` are the public API; all else is internal."""

from typing import TYPE_CHECKING, Any

from wordtools.anagram.models.game import AnagramGame
from wordtools.errors import InputError
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Tool
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.models.match import ScrabbleMatch
from wordtools.scrabble.models.rack import ScrabbleRack
from wordtools.scrabble.models.review import ScrabbleReview
from wordtools.solver.models.bee import SpellingBee
from wordtools.solver.models.boxed import LetterBoxed
from wordtools.solver.models.grid import LetterGrid
from wordtools.solver.models.phrases import PhraseAnagrams
from wordtools.solver.models.words import WordSolver
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.models.boards import WordleBoards
from wordtools.wordle.models.comparison import WordleComparison
from wordtools.wordle.models.frequency import WordleFrequency
from wordtools.wordle.models.game import WordleGame
from wordtools.wordle.rules.typed import wordle_colours

if TYPE_CHECKING:
    from os import PathLike

    from panel.viewable import Viewable

__all__ = [
    "AnagramGame",
    "InputError",
    "LetterBoxed",
    "LetterGrid",
    "Lexicon",
    "PhraseAnagrams",
    "ScrabbleBoard",
    "ScrabbleMatch",
    "ScrabbleRack",
    "ScrabbleReview",
    "SpellingBee",
    "WordSolver",
    "WordleAssistant",
    "WordleBoards",
    "WordleComparison",
    "WordleFrequency",
    "WordleGame",
    "dashboard",
    "read_screenshot",
    "view",
    "wordle_colours",
]


def view(model: Any) -> "Viewable":
    """A live Panel view of any model, for a notebook or an app of your own."""
    from wordtools.ui import embed  # Panel is slow to import, and scripts do without it

    return embed.view(model)


Tool._view = view


def dashboard(*, lexicon: Lexicon | None = None) -> "Viewable":
    """All four tabs as one Panel object."""
    from wordtools.ui import embed

    return embed.dashboard(lexicon)


def read_screenshot(
    path_or_bytes: "str | PathLike[str] | bytes", *, lexicon: Lexicon | None = None
) -> Tool:
    """The model that suits a screenshot, filled in. Doubtful cells are named in a warning.

    Raises `InputError` if the file is no picture, or shows no game that we know.
    """
    from wordtools.screenshots.models import tools  # only those who read a picture load the reader

    return tools.filled_in(path_or_bytes, lexicon)
