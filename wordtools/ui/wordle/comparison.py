"""The view of a `WordleComparison`."""

from collections.abc import Sequence

import pandas as pd

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.separators import pieces
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import WordsField
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.markup import Content, button, note, table, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.widgets import Button, Switch
from wordtools.ui.wordle.answers import answer_list_fold
from wordtools.ui.wordle.charts import lengths_chart, lengths_data
from wordtools.wordle.models.comparison import WordleComparison

STRATEGY_TITLES = {"frequency": "Letter frequency", "entropy": "Entropy", "advice": "Our advice"}


class WordleComparisonView(View[WordleComparison]):
    """A comparison takes many seconds, so the openers are sent by a button and not by each key."""

    model_keys = {"openers": "openers", "strategies": "strategies", "hard_mode": "compare_hard"}

    def __init__(self, model: WordleComparison, page: Page) -> None:
        super().__init__(model, page)
        self._showing = False
        self._field = WordsField(label="Openers")
        self._field.on("enter", lambda _: self._compare())
        self._switches = {
            name: Switch(label=title, value=name in model.strategies).on_change(self._choose)
            for name, title in STRATEGY_TITLES.items()
        }
        self._status = Html(live=True, go_on=lambda _: model.go_on())
        self._list = ResultList(page, "row", "wordle-comparison")
        self._chart = lengths_chart(page)
        self.layout = stack(
            row(self._field, Button("Compare", self._compare, "primary")),
            row(*self._switches.values(), Switch.from_param(model.param.hard_mode)),
            self._status,
            self.working_bar(stoppable=True),
            self._list,
            self._chart,
            answer_list_fold(model, page),
        )
        self.follow(self._show_inputs, "openers", "strategies")
        self.follow(self._show, "results")
        self.follow(self._show_status, "details", "error", "working")

    def propose(self, openers: Sequence[str]) -> None:
        """Fill the field, unless something is being compared."""
        if not self.model.openers:
            self._field.value = " ".join(dict.fromkeys(openers))

    def _compare(self) -> None:
        self.model.openers = pieces(self._field.value)

    def _choose(self, _: bool) -> None:
        own = [one for one in self.model.strategies if callable(one)]
        chosen = [name for name, switch in self._switches.items() if switch.value] + own
        if not self._showing:
            self.model.strategies = chosen

    def _show_inputs(self) -> None:
        self._field.value = " ".join(self.model.openers) or self._field.value
        self._showing = True
        for name, switch in self._switches.items():
            switch.value = name in self.model.strategies
        self._showing = False

    def _show(self) -> None:
        results = self.model.results
        self._list.show(Results(len(results), lambda _: _table(results), lambda: results))
        labels = [f"{upper(one.opener)} · {one.strategy}" for one in results.itertuples()]
        data = lengths_data(labels, results[[*range(1, 7), "losses"]].to_numpy())
        self._chart.param.update(data=data, height=90 + 30 * len(labels), visible=bool(labels))

    def _show_status(self) -> None:
        model, (answers, to_come) = self.model, self.model.details
        source = "" if model.answers is None else f" of {model.answers.name}"
        text: list[Content] = [
            f"Each opener, then each strategy, plays all {counted(answers, 'answer')}{source}. "
            "A lost game counts as seven guesses. "
        ]
        if to_come and not model.working:
            text += ["It was stopped. ", button("Go on", "go_on", kind="link")]
        if not model.strategies:
            text = ["Choose a strategy."]
        self._status.show(
            note(model.error, kind="error") if model.error else tag("p", text, class_="muted")
        )


def _table(results: pd.DataFrame) -> Content:
    rows = (
        (
            tag("b", upper(one.opener)),
            STRATEGY_TITLES.get(one.strategy, one.strategy),
            f"{one.mean:.3f}",
            one.losses,
        )
        for one in results.itertuples()
    )
    drawn = table(["Opener", "Strategy", "Mean guesses", "Lost"], rows, "--##")
    return tag("div", drawn, class_="wordle-table")
