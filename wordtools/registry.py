"""Every tool, declared once.

The package's names, the tabs, `view`, the address, the screenshot reader and the shell read this.
"""

from importlib import import_module
from typing import Any, NamedTuple


class Command(NamedTuple):
    example: str
    """The command's name and some arguments."""
    purpose: str
    shows: str = "results"
    """The model's table that it prints, or other outputs with commas between."""

    @property
    def name(self) -> str:
        return self.example.split()[0]


class Declaration(NamedTuple):
    """The tool `solver.bee` has its model in solver/models/bee.py, and in ui/solver/bee.py a view
    of the same name plus `View`. The view lists its keys in the address."""

    name: str
    model_name: str
    title: str = ""
    """Its label in its tab, and in lower case its key in the address. With none it has no place."""
    pictures: tuple[str, ...] = ()
    """The kinds of screenshot that open in it."""
    command: Command | None = None
    is_public: bool = True
    host: str = ""
    """The tool in whose place it shows. That one's view has `go_to(name)` and `guest`."""

    @property
    def tab(self) -> str:
        return self.name.partition(".")[0]

    @property
    def module(self) -> str:
        return f"wordtools.{self.name.replace('.', '.models.')}"

    @property
    def model(self) -> Any:
        return getattr(import_module(self.module), self.model_name)

    @property
    def view(self) -> Any:
        return getattr(import_module(f"wordtools.ui.{self.name}"), f"{self.model_name}View")


# fmt: off
DECLARATIONS = (
    Declaration("anagram.game", "AnagramGame", "Anagram", (),
                Command("anagram daily", "a word to unscramble", "scramble,hint")),
    Declaration("solver.words", "WordSolver", "Words", ("wheel",),
                Command("solve langaur", "the words that letters make, or that fit a pattern")),
    Declaration("solver.bee", "SpellingBee", "Bee", ("hive",),
                Command("bee eaclnow --center e", "a Spelling Bee's words")),
    Declaration("solver.phrases", "PhraseAnagrams", "Phrases", (),
                Command("phrases dormitory", "anagrams of several words")),
    Declaration("solver.grid", "LetterGrid", "Grid", ("grid",),
                Command("grid pers latg sine ters", "the words in Boggle or Word Hunt")),
    Declaration("solver.strands", "Strands", "", ("strands",),
                Command("strands ricoth apmece nnolyr gamler ohppna fcapan uraeba itbowl",
                        "solutions to Strands"),
                host="solver.grid"),
    Declaration("solver.boxed", "LetterBoxed", "Boxed", ("box",),
                Command("boxed rme wcl tgk api", "solutions to Letter Boxed")),
    Declaration("scrabble.rack", "ScrabbleRack", "Rack", (),
                Command("rack 'python?'", "a rack's words and scores")),
    Declaration("scrabble.board", "ScrabbleBoard", "Board", ("board",),
                Command("board \"$(cat turn.cgp)\"", "the plays in a position", "plays")),
    Declaration("scrabble.match", "ScrabbleMatch", "Play"),
    Declaration("scrabble.review", "ScrabbleReview", "Review"),
    Declaration("scrabble.history", "ScrabbleHistory", "", (),
                Command("review games/", "where the points go in game records", "habits")),
    Declaration("wordle.assistant", "WordleAssistant", "Assistant", ("wordle",),
                Command("wordle crane.BYBBG", "what to guess next", "suggestions")),
    Declaration("wordle.boards", "WordleBoards", "Boards", ("boards",),
                Command("boards slate.BYBBG.GBBBB", "the same on several boards", "suggestions")),
    Declaration("wordle.game", "WordleGame", "Play"),
    Declaration("wordle.review", "WordleReview", "Review", is_public=False),
    Declaration("wordle.frequency", "WordleFrequency", "Frequency", (),
                Command("frequency 5", "the words with the commonest letters")),
    Declaration("wordle.comparison", "WordleComparison", "", (),
                Command("compare slate crane", "how Wordle openers do over all answers")),
)
# fmt: on
READ = Command("read turn.png", "the answer to a screenshot of any of these games")
COMMANDS = {tool.command.name: tool for tool in DECLARATIONS if tool.command}
TOOLS = {tool.name: tool for tool in DECLARATIONS}
TABS = tuple(dict.fromkeys(tool.tab for tool in DECLARATIONS))


def import_views() -> None:
    """A browser is told only of the components that are imported before its page is built, and
    the store knows only those kinds of document."""
    for tool in DECLARATIONS:
        tool.view  # noqa: B018


def tool_for_picture(kind: str) -> Declaration:
    return next(tool for tool in DECLARATIONS if kind in tool.pictures)


def declaration_of(model: object) -> Declaration:
    """Raises `TypeError` if it is no model."""
    kinds = {kind.__name__: kind for kind in type(model).__mro__}
    for tool in DECLARATIONS:
        if tool.model_name in kinds and tool.model is kinds[tool.model_name]:
            return tool
    raise TypeError(f"view takes a model, such as wordtools.WordSolver(), not {model!r}")
