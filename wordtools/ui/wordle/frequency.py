"""The view of a `WordleFrequency`."""

from markupsafe import Markup

from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import checkbox, choose, csv_button
from wordtools.ui.kit.layout import card, stack
from wordtools.ui.kit.markup import button, note, table, tag, tiles
from wordtools.ui.kit.page import Page, View
from wordtools.ui.wordle.charts import LetterCharts
from wordtools.ui.wordle.parts import LENGTHS, length_menu, word_with
from wordtools.wordle.models.frequency import WordleFrequency

TOP, MORE = 5, 100
HOW = "A word scores the sum of its letters' counts over all words of its length."


class WordleFrequencyView(View):
    def __init__(self, model: WordleFrequency, page: Page) -> None:
        super().__init__(model, page)
        self._listed = 0
        self._tops = Html(length=choose(LENGTHS, lambda length: setattr(model, "length", length)))
        self._rest = Html(
            more=self._show_more,
            unique=lambda on: setattr(model, "unique_letters", bool(on)),
            csv=lambda _: page.download_csv("wordle-ranking", model.results),
        )
        self._charts = LetterCharts(page, "Letter frequency", "0,0", "{:,}".format)
        self.layout = stack(card(self._tops), self._charts.layout, card(self._rest))
        self.follow(self._show)

    def _show(self) -> None:
        model = self.model
        heading = tag("div", tag("p", HOW), length_menu(model.length), class_="row spread")
        if model.error:
            body = note(model.error, kind="error")
        else:
            tops = self._top("Top five", False), self._top("Top five with no repeated letter", True)
            body = tag("div", tops, class_="wordle-tops")
        self._tops.show(tag("div", heading, body, class_="column"))
        counts = model.letter_counts
        self._charts.show(list(counts.index), counts.to_numpy(), model.position_counts.to_numpy())
        self._show_rest()

    def _top(self, title: str, unique_letters: bool) -> Markup:
        rows = (
            [tag("button", tiles(text), data_word=text), f"{score:,}"]
            for text, score in self.model._ranking(unique_letters)[:TOP].itertuples(index=False)
        )
        return tag("section", tag("h2", title), table(["Word", "Score"], rows, "-#"))

    def _show_more(self, _: str) -> None:
        self._listed += MORE
        self._show_rest()

    def _show_rest(self) -> None:
        model, chips, more = self.model, [], not self.model.error
        if self._listed and not model.error:
            ranking = model._ranking(model.unique_letters, hide_offensive=True)
            more = len(ranking) > self._listed
            chips = [
                word_with(text, f"{score:,}")
                for text, score in ranking[: self._listed].itertuples(index=False)
            ]
        controls = (
            button(
                "Show more" if self._listed else "Show the whole ranking", "more", disabled=not more
            ),
            checkbox("No repeated letter", "unique", model.unique_letters),
            csv_button(),
        )
        words = tag("div", chips, class_="words") if chips else None
        self._rest.show(
            tag("div", words, tag("div", controls, class_="row wordle-options"), class_="column")
        )
