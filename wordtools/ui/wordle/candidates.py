"""The words still possible, and the charts of their letters."""

from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card, halves
from wordtools.ui.kit.markup import tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.wordle.charts import LetterCharts
from wordtools.ui.wordle.parts import chips, percent
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.words.letter_counts import count_letters


class CandidatesView(View):
    def __init__(self, model: WordleAssistant, page: Page) -> None:
        super().__init__(model, page)
        self._heading, self._list = Html(), ResultList(page, "word", "wordle-candidates", first=32)
        self._charts = LetterCharts(page, "Chance that the answer has each letter", "0%", percent)
        self.layout = halves(card(self._heading, self._list), self._charts.layout)
        self.follow(self._show, "candidates")

    def _show(self) -> None:
        position, table = self.model.details.position, self.model.candidates
        self.layout.visible = position is not None and not position.won
        if position is None:
            return
        vocabulary, ids, chances = position.vocabulary, position.candidates, position.probabilities
        letters = count_letters(position.spellings, chances)
        self._charts.show(letters.letters, letters.holding.round(6), letters.by_place.round(6))
        basis = "On the answer list, all equally likely" if vocabulary.listed else "Likeliest first"
        title = tag("h2", f"{counted(len(ids), 'word')} possible")
        self._heading.show(tag("div", title, tag("p", basis, class_="muted")))
        results = Results(
            len(ids),
            lambda rows: chips(vocabulary.words[ids[rows]], map(percent, chances[rows])),
            lambda: table,
            vocabulary.offensive[ids],
        )
        self._list.show(results)
