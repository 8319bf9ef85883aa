"""The view of a `WordSolver`."""

import panel_material_ui as pmui

from wordtools.solver.models.words import WordSolver
from wordtools.ui.kit.charts import Chart, labelled_bars
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TileInput, bind
from wordtools.ui.kit.layout import Fold, Part, card, grid, split, stack
from wordtools.ui.kit.markup import button, join, note, tag, tiles, word
from wordtools.ui.kit.page import Page, View


class WordSolverView(View):
    def __init__(self, model: WordSolver, page: Page) -> None:
        super().__init__(model, page)
        field = TileInput(label="Your letters", placeholder="Type your letters", autofocus=True)
        self._answer = Html(
            example=lambda letters: setattr(model, "letters", letters),
            csv=lambda _: page.download_csv("words", model.results),
        )
        self._chart = Chart(page, labelled_bars, {"label": [], "count": []}, x="label")
        self.layout = stack(
            card(bind(field, model.param.letters), Fold("Options", self._options)),
            split(card(self._answer), card(Html(tag("h3", "Words per length")), self._chart)),
        )
        self.follow(self._show)

    def _options(self) -> Part:
        inputs = self.model.param
        return grid(
            pmui.IntInput.from_param(inputs.min_length, sizing_mode="stretch_width"),
            pmui.Select.from_param(inputs.sort, sizing_mode="stretch_width"),
            pmui.Switch.from_param(inputs.use_all_letters),
        )

    def _show(self) -> None:
        results = self.model.results
        counts = results["length"].value_counts().sort_index()
        self._chart.data = {"label": list(map(str, counts.index)), "count": counts.tolist()}
        if self.model.error:
            self._answer.show(note(self.model.error, kind="error"))
        elif results.empty:
            self._answer.show(button("Try LANGAUR", "example", "langaur", "chip"))
        else:
            words = tag("div", map(word, results["word"][:100]), class_="words")
            parts = tiles(results["word"][0], "large"), words, button("CSV", "csv", kind="quiet")
            self._answer.show(join(tag("div", parts, class_="column")))
