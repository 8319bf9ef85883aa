"""The view of a `WordleFrequency`."""

from functools import partial

import numpy as np
from markupsafe import Markup

from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import Fold, Part, card, row, stack
from wordtools.ui.kit.markup import note, table, tag, tiles
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import Indexes, ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.wordle.answers import share_answers
from wordtools.ui.wordle.charts import LetterCharts
from wordtools.ui.wordle.comparison import WordleComparisonView
from wordtools.ui.wordle.parts import chips, length_menu
from wordtools.wordle.models.comparison import WordleComparison
from wordtools.wordle.models.frequency import Ranking, WordleFrequency

HOW = "A word scores the sum of its letters' counts over all words of its length."


class WordleFrequencyView(View[WordleFrequency]):
    model_keys = {"length": "ranking_length", "unique_letters": "unique"}

    def __init__(self, model: WordleFrequency, page: Page) -> None:
        super().__init__(model, page)
        self._comparison_view: WordleComparisonView | None = None
        self._tops, self._list = Html(), ResultList(page, "word", "wordle-ranking", first=20)
        self._charts = LetterCharts(page, "Letter frequency", "0,0", "{:,}".format)
        opened = bool(page.address.get("openers"))
        compare = Fold("Compare these openers", self._compare, opened=opened)
        unique = Switch.from_param(model.param.unique_letters, label="No repeated letter")
        self.layout = stack(
            card(length_menu(model.param.length), self._tops, compare),
            self._charts.layout,
            card(row(Html(tag("h2", "The whole ranking")), unique), self._list),
        )
        self._list.param.watch(lambda _: self._show_tops(), "offensive")
        self.follow(self._show)

    def _compare(self) -> Part:
        comparison = self.page.model(WordleComparison, length=self.model.length)
        share_answers(comparison, self.page)
        self._comparison_view = WordleComparisonView.on_page(comparison, self.page)
        self._lead_comparison()
        return self._comparison_view

    def _lead_comparison(self) -> None:
        """It follows the length, and starts from the openers shown."""
        model, view = self.model, self._comparison_view
        if view is None:
            return
        if view.model.length != model.length:
            view.model.param.update(length=model.length, openers=[])
        if (ranking := model.details) is not None:
            view.propose(ranking.words[np.concatenate(self._top_fives(ranking))].tolist())

    def _top_fives(self, ranking: Ranking) -> tuple[Indexes, Indexes]:
        shown = self._list.offensive | ~ranking.offensive
        return np.flatnonzero(shown)[:5], np.flatnonzero(shown & ~ranking.repeats)[:5]

    def _show(self) -> None:
        ranking, results, counts = self.model.details, self.model.results, self.model.letter_counts
        self._charts.show(counts.index, counts.to_numpy(), self.model.position_counts.to_numpy())
        self._charts.layout.visible = ranking is not None
        self._show_tops()
        if ranking is None:
            self._list.show(None)
            return
        kept = ~(ranking.repeats & self.model.unique_letters)
        texts, scores = ranking.words[kept], ranking.scores[kept]
        listed = Results(
            len(results),
            lambda rows: chips(texts[rows], map("{:,}".format, scores[rows])),
            lambda: results,
            ranking.offensive[kept],
        )
        self._list.show(listed)

    def _show_tops(self) -> None:
        self._lead_comparison()
        if (ranking := self.model.details) is None:
            self._tops.show(note(self.model.error, kind="error"))
            return
        titles = "Top five", "Top five with no repeated letter"
        tops = map(partial(_top, ranking), titles, self._top_fives(ranking))
        is_beaten = ranking.offensive[: max(self._top_fives(ranking)[0], default=0)].any()
        hidden = " An offensive word, which is hidden, ranks among them."
        hidden *= bool(is_beaten and not self._list.offensive)
        parts = tag("div", tops, class_="wordle-tops"), tag("p", HOW, hidden, class_="muted")
        self._tops.show(tag("div", parts, class_="column"))


def _top(ranking: Ranking, title: str, five: Indexes) -> Markup:
    rows = (
        [tag("button", tiles(word), data_word=word), f"{score:,}"]
        for word, score in zip(ranking.words[five], ranking.scores[five], strict=True)
    )
    return tag("section", tag("h2", title), table(["Word", "Score"], rows, "-#"))
