"""Word-game tools. The names in `__all__` are the public API; all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordtools.registry import DECLARATIONS

__version__ = "0.1.0"

# A name is imported when it is first used, so that a command loads only its own tool.
_MODULES = {tool.model_name: tool.module for tool in DECLARATIONS if tool.is_public} | {
    "InputError": "wordtools.errors",
    "Lexicon": "wordtools.lexicon",
    "wordle_colours": "wordtools.wordle.rules.typed",
}

if TYPE_CHECKING:
    from os import PathLike

    from panel.viewable import Viewable

    from wordtools.anagram.models.game import AnagramGame as AnagramGame
    from wordtools.errors import InputError as InputError
    from wordtools.lexicon import Lexicon as Lexicon
    from wordtools.model.tool import Tool
    from wordtools.scrabble.models.board import ScrabbleBoard as ScrabbleBoard
    from wordtools.scrabble.models.history import ScrabbleHistory as ScrabbleHistory
    from wordtools.scrabble.models.match import ScrabbleMatch as ScrabbleMatch
    from wordtools.scrabble.models.rack import ScrabbleRack as ScrabbleRack
    from wordtools.scrabble.models.review import ScrabbleReview as ScrabbleReview
    from wordtools.solver.models.bee import SpellingBee as SpellingBee
    from wordtools.solver.models.boxed import LetterBoxed as LetterBoxed
    from wordtools.solver.models.grid import LetterGrid as LetterGrid
    from wordtools.solver.models.phrases import PhraseAnagrams as PhraseAnagrams
    from wordtools.solver.models.strands import Strands as Strands
    from wordtools.solver.models.words import WordSolver as WordSolver
    from wordtools.wordle.models.assistant import WordleAssistant as WordleAssistant
    from wordtools.wordle.models.boards import WordleBoards as WordleBoards
    from wordtools.wordle.models.comparison import WordleComparison as WordleComparison
    from wordtools.wordle.models.frequency import WordleFrequency as WordleFrequency
    from wordtools.wordle.models.game import WordleGame as WordleGame
    from wordtools.wordle.rules.typed import wordle_colours as wordle_colours
else:
    __all__ = sorted([*_MODULES, "dashboard", "read_screenshot", "view"])

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'wordtools' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


def view(model: Any) -> "Viewable":
    """A live Panel view of any model, for a notebook or an app of your own."""
    from wordtools.ui import embed  # Panel is slow to import, and scripts do without it

    return embed.view(model)


def dashboard(*, lexicon: "Lexicon | None" = None) -> "Viewable":
    """All four tabs as one Panel object."""
    from wordtools.ui import embed

    return embed.dashboard(lexicon)


def read_screenshot(
    path_or_bytes: "str | PathLike[str] | bytes", *, lexicon: "Lexicon | None" = None
) -> "Tool":
    """The model that suits a screenshot, filled in. Doubtful cells are named in a warning.

    Raises `InputError` if the file is no picture, or shows no game that we know.
    """
    from wordtools.screenshots.models import tools  # only those who read a picture load the reader

    return tools.filled_in(path_or_bytes, lexicon)
