"""The words still possible, and the charts of their letters."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import stack
from wordtools.ui.kit.markup import Content, button
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import Group, ResultList, Results
from wordtools.ui.wordle.charts import LetterCharts
from wordtools.ui.wordle.parts import chips, heading, percent
from wordtools.wordle.game.clues import Clues
from wordtools.wordle.game.position import Position
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.words.letter_counts import count_letters

NO_FILTER = dict.fromkeys(Clues._fields, "")
OBSCURE_CHANCE = 0.03  # a rare word is folded away, unless it is this likely


def possible_words(
    positions: Sequence[Position], table: pd.DataFrame, groups: list[Group] | None = None
) -> Results:
    """The rows are the positions' candidates, one position after another, as in `table`."""
    vocabularies = [(one.vocabulary, one.candidates) for one in positions]
    words = np.concatenate([known.words[ids] for known, ids in vocabularies])
    chances = np.concatenate([one.probabilities for one in positions])
    familiar = np.concatenate([known.familiar[ids] for known, ids in vocabularies])
    return Results(
        len(words),
        lambda rows: chips(words[rows], map(percent, chances[rows])),
        lambda: table,
        offensive=np.concatenate([known.offensive[ids] for known, ids in vocabularies]),
        obscure=~familiar & (chances < OBSCURE_CHANCE),
        groups=groups,
    )


class CandidatesView(View):
    """`layout` has the words, and `charts` their letters."""

    def __init__(self, model: WordleAssistant, page: Page) -> None:
        super().__init__(model, page)
        self._heading = Html(unfilter=lambda _: model.param.update(NO_FILTER))
        self._list = ResultList(page, "word", "wordle-candidates", first=12, more=100)
        self._charts = LetterCharts(page, "Chance that the answer has each letter", "0%", percent)
        self.layout, self.charts = stack(self._heading, self._list), self._charts.layout
        self.follow(self._show, "candidates")

    def _show(self) -> None:
        position, filtering = self.model.details.position, self._filtering()
        self.charts.visible = position is not None and len(position.candidates) > 1
        self.layout.visible = not position.won if position else filtering is not None
        if position is None:
            self._heading.show(heading("", filtering))
            self._list.show(None)
            return
        answers = self.model.answers
        basis = (
            f"of {answers.name}. "
            if answers is not None
            else ""
            if filtering
            else "Likeliest first"
        )
        self._heading.show(
            heading(f"{counted(len(position.candidates), 'word')} possible", basis, filtering)
        )
        self._list.show(possible_words([position], self.model.candidates))
        letters = count_letters(position.spellings, position.probabilities)
        self._charts.show(letters.letters, letters.holding.round(6), letters.by_place.round(6))

    def _filtering(self) -> Content:
        """The filter's fields are out of sight, so say here that it is on."""
        if any(getattr(self.model, name).strip() for name in NO_FILTER):
            return "Your filter is on. ", button("Clear it", "unfilter", kind="link")
        return None
