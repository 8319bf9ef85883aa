"""The view of a `WordleAssistant`."""

from collections.abc import Callable

from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import checkbox, choose
from wordtools.ui.kit.inputs import TextField, bind
from wordtools.ui.kit.layout import Fold, Part, card, halves, split, stack
from wordtools.ui.kit.layout import grid as columns
from wordtools.ui.kit.markup import tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.wordle.advice import AdviceView
from wordtools.ui.wordle.answers import ADDRESS_KEY, AnswerListView
from wordtools.ui.wordle.candidates import CandidatesView
from wordtools.ui.wordle.grid import grid_for
from wordtools.ui.wordle.parts import LENGTHS, ContrastSwitch, length_menu
from wordtools.wordle.models.assistant import WordleAssistant

FILTERS = {
    "pattern": ("Letters in place", "?s???"),
    "has": ("Has", "e"),
    "lacks": ("Lacks", "t"),
}


class WordleAssistantView(View):
    def __init__(
        self, model: WordleAssistant, page: Page, review: Callable[[], object] | None = None
    ) -> None:
        super().__init__(model, page)
        self._set_aside: dict[int, list[object]] = {}
        self._options = Html(
            hard=lambda on: setattr(model, "hard_mode", bool(on)),
            untried=lambda on: setattr(model, "untried_only", bool(on)),
            length=choose(LENGTHS, self._change_length),
        )
        grid = grid_for(model)
        filtering = any(getattr(model, name) for name in FILTERS)
        listed = bool(page.address.get(ADDRESS_KEY))
        options = card(
            split(self._options, ContrastSwitch()),
            halves(
                Fold("Filter by hand", self._filters, opened=filtering),
                Fold("Answer list and proof", lambda: AnswerListView(model, page), opened=listed),
            ),
        )
        self.layout = stack(
            halves(card(grid), AdviceView(model, page, grid, review)),
            options,
            CandidatesView(model, page),
        )
        self.follow(self._show_options, "hard_mode", "untried_only", "length")

    def _show_options(self) -> None:
        controls = (
            length_menu(self.model.length),
            checkbox("Hard mode", "hard", self.model.hard_mode),
            checkbox("Untried letters only", "untried", self.model.untried_only),
        )
        self._options.show(tag("div", controls, class_="row wordle-options"))

    def _change_length(self, length: int) -> None:
        """Each length keeps its own grid."""
        model = self.model
        self._set_aside[model.length] = model.history
        model.param.update(length=length, history=self._set_aside.get(length, []))

    def _filters(self) -> Part:
        fields = (
            bind(TextField(label=label, placeholder=f"such as {example}"), self.model.param[name])
            for name, (label, example) in FILTERS.items()
        )
        return columns(*fields)
