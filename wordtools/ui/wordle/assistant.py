"""The view of a `WordleAssistant`."""

from collections.abc import Callable

from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Fold, Part, card, grid, halves, row, split, stack
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Menu, Switch
from wordtools.ui.wordle.advice import AdviceView
from wordtools.ui.wordle.answers import ADDRESS_KEY, AnswerListView
from wordtools.ui.wordle.candidates import CandidatesView
from wordtools.ui.wordle.grid import Grid, key_lines
from wordtools.ui.wordle.parts import LENGTHS, ContrastSwitch
from wordtools.wordle.models.assistant import WordleAssistant

FILTERS = {"pattern": ("Letters in place", "?s???"), "has": ("Has", "e"), "lacks": ("Lacks", "t")}


class WordleAssistantView(View):
    def __init__(
        self, model: WordleAssistant, page: Page, review: Callable[[], object] | None = None
    ) -> None:
        super().__init__(model, page)
        self._set_aside: dict[int, list[object]] = {}
        self._grid = Grid.from_param(model.param.history, language=model.lexicon.language)
        self._length = Menu(LENGTHS, label="Letters", kind="inline").on_change(self._change_length)
        hard = Switch.from_param(model.param.hard_mode)
        untried = Switch.from_param(model.param.untried_only, label="Untried letters only")
        filtering = any(getattr(model, name) for name in FILTERS)
        listed = bool(page.address.get(ADDRESS_KEY))
        folds = halves(
            Fold("Filter by hand", self._filters, opened=filtering),
            Fold("Answer list and proof", lambda: AnswerListView(model, page), opened=listed),
        )
        self.layout = stack(
            halves(card(self._grid), AdviceView(model, page, self._grid, review)),
            card(split(row(self._length, hard, untried), ContrastSwitch()), folds),
            CandidatesView(model, page),
        )
        self.follow(self._fit_grid, "length", "lexicon")

    def _fit_grid(self) -> None:
        length, lexicon = self.model.length, self.model.lexicon
        self._grid.param.update(length=length, keys=key_lines(lexicon), language=lexicon.language)
        self._length.value = length

    def _change_length(self, length: int) -> None:
        """Each length keeps its own grid."""
        self._set_aside[self.model.length] = self.model.history
        self.model.param.update(length=length, history=self._set_aside.get(length, []))

    def _filters(self) -> Part:
        fields = (
            TextField.from_param(self.model.param[name], label=label, placeholder=f"such as {text}")
            for name, (label, text) in FILTERS.items()
        )
        return grid(*fields)
