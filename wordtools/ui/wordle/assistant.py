"""The view of a `WordleAssistant`."""

import numpy as np

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Folds, Part, card, grid, halves, row, stack
from wordtools.ui.kit.markup import Content, button, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import ResultList
from wordtools.ui.kit.widgets import Menu, Switch
from wordtools.ui.wordle.answers import AnswerListView
from wordtools.ui.wordle.charts import LetterCharts
from wordtools.ui.wordle.grid import GridView
from wordtools.ui.wordle.guesses import GuessesView, badge, possible_words
from wordtools.ui.wordle.headline import HeadlineView
from wordtools.ui.wordle.parts import ANSWERS_KEY, ContrastSwitch, coloured, heading, lengths
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.models.review import UNKNOWN
from wordtools.wordle.models.shown import percent

FILTERS = {"pattern": ("Letters in place", "?s???"), "has": ("Has", "e"), "lacks": ("Lacks", "t")}
FILTER_FOLD, LIST_FOLD = "Filter by hand", "Answer list and proof"
ANSWERS_OFFERED = 6


class WordleAssistantView(GridView[WordleAssistant]):
    place, rows_key, colouring_key = "assistant", "grid", "colouring"
    model_keys = {
        "length": "wordle_length",
        "hard_mode": "hard",
        "untried_only": "untried",
        "pattern": "places",
        "has": "has",
        "lacks": "lacks",
    }

    def __init__(self, model: WordleAssistant, page: Page) -> None:
        super().__init__(model, page)
        self._length = Menu(lengths(model.param.length), label="Letters", kind="inline")
        self.follow(lambda: setattr(self._length, "value", model.length), "length")
        self._length.on_change(lambda length: self.change_shape("length", length))
        hard = Switch.from_param(model.param.hard_mode)
        untried = Switch.from_param(model.param.untried_only, label="Untried letters only")
        folds = Folds({FILTER_FOLD: self._filters, LIST_FOLD: lambda: AnswerListView(model, page)})
        self.follow(
            lambda: folds.set_open(True, FILTER_FOLD) if self._is_filtered else None, *FILTERS
        )
        folds.set_open(bool(page.address.get(ANSWERS_KEY)), LIST_FOLD)

        self.headline = HeadlineView(self, self._title, self._ending, review=self._review)
        self._count = Html(unfilter=lambda _: model.param.update(dict.fromkeys(FILTERS, "")))
        self._list = ResultList(page, "word", "wordle-candidates", first=12, more=100)
        self._words, self._drawn = stack(self._count, self._list), object()
        self._charts = LetterCharts(page, "Chance that the answer has each letter", "0%", percent)
        options = row(
            self.ladder.switch(), self._length, hard, untried, ContrastSwitch(), self.link
        )
        self.layout = stack(
            halves(card(self.grid), card(self.headline, self._words)),
            card(options, folds, *self.game_switcher(can_start=False)),
            halves(GuessesView(self, self.headline.play), self._charts.layout),
        )
        self.follow_advice(self._show_words)

    @property
    def _is_filtered(self) -> bool:
        return any(getattr(self.model, name).strip() for name in FILTERS)

    def _filters(self) -> Part:
        fields = (
            TextField.from_param(self.model.param[name], label=label, placeholder=f"such as {text}")
            for name, (label, text) in FILTERS.items()
        )
        return grid(*fields)

    def _title(self) -> Content:
        model, best = self.model, self.model.details.best
        untried = " of untried letters" if model.untried_only else ""
        title = f"Best next guess{untried}{' in hard mode' if model.hard_mode else ''} "
        if model.answers is None or not best:
            return title
        is_best = model.details.verdict and model.details.verdict.best == best.word
        return title, badge(best.proven, "proven best" if is_best else None)

    def _ending(self) -> Content:
        details, can_review = self.model.details, self.page.tools is not None
        if details.status == "won":
            answer = details.rows[-1]
            review = button("Review this game", "review", answer[0], "primary")
            last = coloured(*answer), review if can_review else None
            return tag("h2", f"Solved in {len(details.rows)}"), tag(
                "div", last, class_="row spread"
            )
        if not can_review:
            return tag("h2", "Out of guesses")
        polite = details.boards[0].words[~details.boards[0].offensive]
        offered = polite[: 0 if self.ladder.hidden else ANSWERS_OFFERED]
        offers = [button(upper(word), "review", word) for word in offered]
        other = button("Another word" if offers else "Type it", "review", UNKNOWN, "quiet")
        question = tag("p", "To review the game, say which word it was.")
        return tag("h2", "Out of guesses"), question, tag("div", offers, other, class_="row")

    def _review(self, answer: str) -> None:
        model = self.model
        if self.page.tools and model.details.rows:
            review = self.page.tools.open("wordle.review")
            review.show(model.details.rows, str(answer), model.hard_mode, model.lexicon)

    def _show_words(self) -> None:
        model, boards = self.model, () if self.ladder.hidden else self.model.details.boards
        if boards and boards is self._drawn:
            return
        self._drawn = boards
        # The filter's fields are out of sight, so say here that it is on.
        clear = "Your filter is on. ", button("Clear it", "unfilter", kind="link")
        count, filtering = len(boards[0].words) if boards else 0, self._is_filtered
        basis = "" if filtering else "Likeliest first"
        basis = basis if model.answers is None else f"of {model.answers.name}. "
        title = (f"{counted(count, 'word')} possible", basis) if boards else ("", "")
        self._count.show(heading(*title, clear if filtering else None))
        self._list.show(possible_words(boards, model.candidates) if boards else None)
        self._words.visible = not boards[0].solved if boards else filtering
        self._charts.layout.visible = count > 1
        if count > 1:
            self._charts.show(*model.letter_chances())
        elif self.ladder.hidden:
            self._charts.show([], np.empty(0), np.empty((0, model.length)))
