"""The view of a `WordleAssistant`."""

from typing import Any

from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Folds, Part, card, grid, halves, row, stack
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Menu, Switch
from wordtools.ui.wordle.advice import BestGuessView, OtherGuessesView, Reviewer
from wordtools.ui.wordle.answers import ADDRESS_KEY, AnswerListView
from wordtools.ui.wordle.candidates import NO_FILTER, CandidatesView
from wordtools.ui.wordle.grid import Grid
from wordtools.ui.wordle.parts import LENGTHS, ContrastSwitch
from wordtools.wordle.models.assistant import WordleAssistant

FILTERS = {"pattern": ("Letters in place", "?s???"), "has": ("Has", "e"), "lacks": ("Lacks", "t")}
FILTER_FOLD, LIST_FOLD = "Filter by hand", "Answer list and proof"


class WordleAssistantView(View):
    def __init__(self, model: WordleAssistant, page: Page, review: Reviewer | None = None) -> None:
        super().__init__(model, page)
        self._by_length: dict[int, dict[str, Any]] = {}
        self._last_game: dict[str, Any] = {}
        self.grid = Grid.from_param(model.param.history, language=model.lexicon.language)
        self.grid.on("new", self._new_game)
        self.grid.on_change(self._undo_new_game)
        self._length = Menu(LENGTHS, label="Letters", kind="inline").on_change(self._change_length)
        self.follow(self._fit_grid, "length", "lexicon")

        hard = Switch.from_param(model.param.hard_mode)
        untried = Switch.from_param(model.param.untried_only, label="Untried letters only")
        folds = Folds({FILTER_FOLD: self._filters, LIST_FOLD: lambda: AnswerListView(model, page)})
        folds.set_open(any(getattr(model, name) for name in FILTERS), FILTER_FOLD)
        folds.set_open(bool(page.address.get(ADDRESS_KEY)), LIST_FOLD)
        best, words = BestGuessView(model, page, self.grid, review), CandidatesView(model, page)
        self.layout = stack(
            halves(card(self.grid), card(best, words)),
            card(row(self._length, hard, untried, ContrastSwitch()), folds),
            halves(OtherGuessesView(model, page, best.play), words.charts),
        )

    def _fit_grid(self) -> None:
        self.grid.fit(self.model.lexicon, self.model.length)
        self._length.value = self.model.length

    def _game(self) -> dict[str, Any]:
        return {name: getattr(self.model, name) for name in ("history", *FILTERS)}

    def _change_length(self, length: int) -> None:
        """Each length keeps its own grid and filter."""
        self._by_length[self.model.length] = self._game()
        game = self._by_length.get(length, {"history": [], **NO_FILTER})
        self.model.param.update(length=length, **game)

    def _new_game(self, rows: object) -> None:
        self._last_game = self._game() | {"history": rows}
        self.model.param.update(NO_FILTER)

    def _undo_new_game(self, rows: list[object]) -> None:
        """The filter comes back with the rows that it went with."""
        if rows:
            last, self._last_game = self._last_game, {}
            if rows == last.pop("history", None):
                self.model.param.update(last)

    def _filters(self) -> Part:
        fields = (
            TextField.from_param(self.model.param[name], label=label, placeholder=f"such as {text}")
            for name, (label, text) in FILTERS.items()
        )
        return grid(*fields)
