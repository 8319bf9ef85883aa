"""The words still possible, and the charts of their letters."""

import numpy as np

from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import csv_button
from wordtools.ui.kit.layout import card, halves
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.wordle.charts import LetterCharts
from wordtools.ui.wordle.parts import percent, word_with
from wordtools.wordle.game.position import Position
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.words.letter_counts import count_letters

FIRST_SHOWN, MORE_SHOWN = 32, 200


class CandidatesView(View):
    def __init__(self, model: WordleAssistant, page: Page) -> None:
        super().__init__(model, page)
        self._position: Position | None = None
        self._limit, self._uncensored = FIRST_SHOWN, False
        self._words = Html(
            more=self._show_more,
            offensive=self._show_offensive,
            csv=lambda _: page.download_csv("wordle-candidates", model.candidates),
        )
        self._charts = LetterCharts(page, "Chance that the answer has each letter", "0%", percent)
        self.layout = halves(card(self._words), self._charts.layout)
        self.follow(self._show, "_state")

    def _show(self) -> None:
        position = self.model._state.position
        self.layout.visible = position is not None and not position.won
        if position is not None and position is not self._position:
            self._position, self._limit = position, FIRST_SHOWN
            letters = count_letters(position.spellings, position.probabilities)
            self._charts.show(letters.letters, letters.holding.round(6), letters.by_place.round(6))
            self._show_words()

    def _show_more(self, _: str) -> None:
        self._limit += MORE_SHOWN
        self._show_words()

    def _show_offensive(self, _: str) -> None:
        self._uncensored = True
        self._show_words()

    def _show_words(self) -> None:
        if (position := self._position) is None:
            return
        vocabulary, ids, chances = position.vocabulary, position.candidates, position.probabilities
        hidden = vocabulary.offensive[ids] & (not self._uncensored)
        places = np.flatnonzero(~hidden)
        chips = (
            word_with(vocabulary.words[ids[i]], percent(chances[i])) for i in places[: self._limit]
        )
        buttons = [csv_button()]
        if hidden.any():
            label = f"Show {counted(int(hidden.sum()), 'offensive word')}"
            buttons.insert(0, button(label, "offensive", kind="quiet"))
        if len(places) > self._limit:
            buttons.insert(0, button("Show more", "more", kind="quiet"))
        basis = "on the answer list, all equally likely" if vocabulary.listed else "likeliest first"
        parts = (
            tag(
                "div",
                tag("h2", f"{counted(len(ids), 'word')} possible"),
                tag("p", basis.capitalize(), class_="muted"),
            ),
            tag("div", chips, class_="words"),
            tag("div", buttons, class_="row"),
        )
        self._words.show(tag("div", parts, class_="column"))
