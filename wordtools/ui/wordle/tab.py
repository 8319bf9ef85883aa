"""The Wordle tab, with its state in the address."""

import datetime
from functools import cached_property, partial
from typing import Any

from param.parameterized import Event

from wordtools.errors import Mistake
from wordtools.model.tool import Tool
from wordtools.ui.kit.address import Address
from wordtools.ui.kit.inputs import MAX_TYPED
from wordtools.ui.kit.layout import Part
from wordtools.ui.kit.page import Page
from wordtools.ui.wordle.assistant import WordleAssistantView
from wordtools.ui.wordle.boards import WordleBoardsView
from wordtools.ui.wordle.frequency import WordleFrequencyView
from wordtools.ui.wordle.game import WordleGameView
from wordtools.ui.wordle.review import WordleReviewView
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.models.boards import WordleBoards
from wordtools.wordle.models.comparison import WordleComparison
from wordtools.wordle.models.frequency import WordleFrequency
from wordtools.wordle.models.game import WordleGame
from wordtools.wordle.models.review import WordleReview
from wordtools.wordle.multi.boards import guesses_allowed, read_boards_row
from wordtools.wordle.rules.typed import read_row

SOLVED = "-"  # in the address, for a board's colours


def build(page: Page, name: str) -> Part:
    return page.tools.shared(WordleTab).tools[name.partition(".")[2]][1]()


class WordleTab:
    """Each tool is made when it is first needed. They all share one answer list."""

    def __init__(self, page: Page) -> None:
        self._page, self._address = page, page.address
        self._sharing: dict[str, list[Tool]] = {"answers": [], "hard_mode": []}
        self.tools = {
            "assistant": ("Assistant", lambda: self.assistant),
            "boards": ("Boards", lambda: self.boards),
            "game": ("Play", self._play),
            "review": ("Review", lambda: self.review),
            "frequency": ("Frequency", self._frequency),
        }

    @cached_property
    def assistant(self) -> WordleAssistantView:
        model = self._page.model(WordleAssistant)
        filters = {"pattern": "places", "has": "has", "lacks": "lacks"}
        self._address.bind(
            model, length="wordle_length", hard_mode="hard", untried_only="untried", **filters
        )
        _bind_grid(self._address, "grid", model, several=False)
        self._share(model, "answers", "hard_mode")
        view = WordleAssistantView(model, self._page, self._open_review)
        self._address.bind(view.grid, colouring="colouring")
        return view

    @cached_property
    def boards(self) -> WordleBoardsView:
        model = self._page.model(WordleBoards)
        self._address.bind(model, boards="boards", length="boards_length")
        _bind_grid(self._address, "boards_grid", model, several=True)
        self._share(model, "answers")
        view = WordleBoardsView(model, self._page)
        self._address.bind(view.grid, colouring="boards_colouring")
        return view

    @cached_property
    def review(self) -> WordleReviewView:
        model = self._page.model(WordleReview)
        self._address.bind(model, guesses="guesses", answer="answer", hard_mode="hard")
        self._share(model, "answers", "hard_mode")
        return WordleReviewView(model, self._page)

    def _play(self) -> Part:
        model, address = self._page.model(WordleGame), self._address
        address.bind(
            model, seed="game", boards="game_boards", length="game_length", hard_mode="game_hard"
        )
        unchosen = not any(map(address.get, ("game", "day")))
        _bind_day(address, model)
        review = partial(self._review_played, model)
        return WordleGameView(model, self._page, review, unchosen)

    def _frequency(self) -> Part:
        model, comparison = self._page.model(WordleFrequency), self._page.model(WordleComparison)
        self._address.bind(model, length="ranking_length", unique_letters="unique")
        comparison.length = model.length
        self._share(comparison, "answers")
        self._address.bind(
            comparison, openers="openers", strategies="strategies", hard_mode="compare_hard"
        )
        return WordleFrequencyView(model, self._page, comparison)

    def _open_review(self, guesses: list[str], answer: str, **inputs: Any) -> None:
        self.review.model.param.update(guesses=" ".join(guesses), answer=answer, **inputs)
        self._page.tools.open("wordle.review")

    def _review_played(self, game: WordleGame) -> None:
        """A review is of one board. A game on several opens in their assistant."""
        if game.answers and game.boards == 1:
            guesses = list(game.details.guesses)
            self._open_review(guesses, game.answers[0], hard_mode=game.details.all_hard)
        elif game.answers:
            inputs = {name: getattr(game, name) for name in ("boards", "length", "history")}
            self.boards.model.param.update(inputs)
            self._page.tools.open("wordle.boards")

    def _share(self, model: Tool, *names: str) -> None:
        for name in names:
            if others := self._sharing[name]:
                setattr(model, name, getattr(others[0], name))
            others.append(model)
            model.param.watch(self._pass_on, name)

    def _pass_on(self, event: Event) -> None:
        for model in self._sharing[event.name]:
            if getattr(model, event.name) is not event.new:
                setattr(model, event.name, event.new)


def _bind_grid(address: Address, key: str, model: Any, several: bool) -> None:
    """Rows are written as `crane.BYBBG,moist.BGBBB`, and for two boards as `crane.BYBBG.-`."""
    boards, rows = model.boards if several else 1, list[Any]()
    try:
        # Row by row, since a grid in mid-edit may go on after a winning row.
        for guess, *texts in (row.split(".") for row in address.get(key).split(",") if row):
            shown = [None if text == SOLVED else text for text in texts]
            if len(shown) != boards:
                raise Mistake
            read = read_boards_row if several else read_row
            rows.append(
                tuple(
                    read(
                        (guess, shown if several else shown[0]),
                        model.length,
                        model.lexicon.language,
                    )
                )
            )
    except Mistake:
        each = f" on each of {boards} boards" if several else ""
        address.reject(
            key, f"each row must be {model.length} letters, a dot and B, Y or G for each{each}"
        )
    else:
        if len(rows) > guesses_allowed(boards):
            address.reject(key, f"a game has at most {guesses_allowed(boards)} rows")
        elif rows:
            model.history = rows

    def written(guess: object, shown: object) -> str:
        colourings = shown if isinstance(shown, list) else [shown]
        return ".".join([str(guess), *(str(colours or SOLVED) for colours in colourings)])

    def write(_: object) -> None:
        pairs = (row for row in model.history if isinstance(row, tuple) and len(row) == 2)
        address.set(key, ",".join(written(*pair) for pair in pairs)[:MAX_TYPED])

    model.param.watch(write, "history")


def _bind_day(address: Address, model: WordleGame) -> None:
    """The day is written once a guess is made, so that a reload after midnight keeps the game."""
    today = datetime.date.today()
    try:
        day = datetime.date.fromisoformat(address.get("day") or str(today))
        if day > today + datetime.timedelta(1):  # somewhere it is tomorrow already
            raise ValueError
    except ValueError:
        address.reject("day", f"it must be a date such as {today}, and not in the future")
        day = today
    if model.seed is None or address.get("day"):
        model.date = day

    def write(*_: object) -> None:
        address.set("day", str(model.date) if model.date and model.history else "")

    model.param.watch(write, ["date", "history"])
