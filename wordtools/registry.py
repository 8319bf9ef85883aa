"""Every tool, declared once. The tabs, `view`, the address and the screenshot reader read this."""

from importlib import import_module
from typing import Any, NamedTuple


class Declaration(NamedTuple):
    """The tool `solver.bee` has its model in solver/models/bee.py, and in ui/solver/bee.py a view
    of the same name plus `View`. The view lists its keys in the address."""

    name: str
    model_name: str
    title: str = ""
    """Its label in its tab, and in lower case its key in the address. With none it has no place."""
    pictures: tuple[str, ...] = ()
    """The kinds of screenshot that open in it."""

    @property
    def tab(self) -> str:
        return self.name.partition(".")[0]

    @property
    def model(self) -> Any:
        module = self.name.replace(".", ".models.")
        return getattr(import_module(f"wordtools.{module}"), self.model_name)

    @property
    def view(self) -> Any:
        return getattr(import_module(f"wordtools.ui.{self.name}"), f"{self.model_name}View")


DECLARATIONS = (
    Declaration("anagram.game", "AnagramGame", "Anagram"),
    Declaration("solver.words", "WordSolver", "Words", pictures=("wheel",)),
    Declaration("solver.bee", "SpellingBee", "Bee", pictures=("hive",)),
    Declaration("solver.phrases", "PhraseAnagrams", "Phrases"),
    Declaration("solver.grid", "LetterGrid", "Grid", pictures=("grid",)),
    Declaration("solver.boxed", "LetterBoxed", "Boxed", pictures=("box",)),
    Declaration("scrabble.rack", "ScrabbleRack", "Rack"),
    Declaration("scrabble.board", "ScrabbleBoard", "Board", pictures=("board",)),
    Declaration("scrabble.match", "ScrabbleMatch", "Play"),
    Declaration("scrabble.review", "ScrabbleReview", "Review"),
    Declaration("wordle.assistant", "WordleAssistant", "Assistant", pictures=("wordle",)),
    Declaration("wordle.boards", "WordleBoards", "Boards"),
    Declaration("wordle.game", "WordleGame", "Play"),
    Declaration("wordle.review", "WordleReview", "Review"),
    Declaration("wordle.frequency", "WordleFrequency", "Frequency"),
    Declaration("wordle.comparison", "WordleComparison"),
)
TOOLS = {tool.name: tool for tool in DECLARATIONS}
TABS = tuple(dict.fromkeys(tool.tab for tool in DECLARATIONS))


def tool_for_picture(kind: str) -> Declaration:
    return next(tool for tool in DECLARATIONS if kind in tool.pictures)
