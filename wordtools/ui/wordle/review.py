"""A finished game, guess by guess, with a link to share it."""

from urllib.parse import urlencode

import pandas as pd
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import card, grid, halves, stack
from wordtools.ui.kit.markup import button, note, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.wordle.charts import skill_chart, skill_data
from wordtools.ui.wordle.parts import ContrastSwitch, coloured
from wordtools.wordle.advice.review import PlayedGame, Turn
from wordtools.wordle.models.review import WordleReview
from wordtools.wordle.rules.colours import MAX_GUESSES

EXAMPLE = "adieu mould sound pound"  # legal in hard mode too
MEANING = (
    "Skill is 0 for the best guess, and below 0 by the guesses that another is expected to waste. "
    "Luck is the guesses that its colours saved against an average result. All are estimates."
)


class ReviewView(View):
    def __init__(self, model: WordleReview, page: Page) -> None:
        super().__init__(model, page)
        fields = grid(
            TextField.from_param(model.param.guesses, placeholder=EXAMPLE, autofocus=True),
            TextField.from_param(model.param.answer, placeholder="if not your last guess"),
        )
        options = grid(Switch.from_param(model.param.hard_mode), ContrastSwitch())
        self._status = Html(
            live=True, example=lambda _: model.param.update(guesses=EXAMPLE, answer="")
        )
        self._summary, self._list = Html(), ResultList(page, "guess", "wordle-review")
        self._chart = skill_chart(page)
        heading, meaning = tag("h3", "Skill and luck"), tag("p", MEANING, class_="muted")
        chart = card(Html(heading), self._chart, Html(meaning))
        self._results = halves(card(self._summary, self._list), chart)
        self.layout = stack(card(fields, options, self._status, self.working_bar()), self._results)
        self.follow(self._show, "details", "error", "guesses")

    def _show(self) -> None:
        model = self.model
        example = (
            ""
            if model.guesses.strip()
            else button("Review an example game", "example", kind="chip")
        )
        self._status.show(note(model.error, kind="warning") if model.error else example)
        self._results.visible = model.details is not None
        if model.details:
            game, turns = model.details
            self._summary.show(_summary(game, turns))
            self._list.show(
                Results(len(turns), lambda _: map(_turn, turns), lambda: pd.DataFrame(turns))
            )
            self._chart.data = skill_data(turns)


def _link(game: PlayedGame) -> str:
    guesses = ",".join(row.guess for row in game.history)
    query = {"tab": "wordle", "wordle": "review", "guesses": guesses, "answer": game.answer}
    return urlencode(query | ({"hard": "true"} if game.start.hard else {}), safe=",")


def _signed(guesses: float) -> str:
    return f"{guesses:+.2f}".replace("-", "−") if round(guesses, 2) else "0.00"


def _summary(game: PlayedGame, turns: list[Turn]) -> Markup:
    count = len(turns)
    title = "Not solved" if count == MAX_GUESSES else f"Not yet solved after {count}"
    par = turns[0].expected_guesses + turns[0].skill
    skill, luck = sum(turn.skill for turn in turns), sum(turn.luck for turn in turns)
    heading = tag("h2", f"Solved in {count}" if game.history[-1].wins else title)
    copy = tag("button", "Copy link", class_="button primary", data_copy_link=_link(game))
    totals = f"The best play averages {par:.2f}. Skill {_signed(skill)}, luck {_signed(luck)}."
    return tag("div", tag("div", heading, copy, class_="row spread"), tag("p", totals))


def _turn(turn: Turn) -> Markup:
    narrowing = f"{turn.words_before:,} → {counted(turn.words_after, 'word')}"
    choice = ["Better: ", word(turn.better, kind="plain")] if turn.better else "A best guess"
    figures = f"Skill {_signed(turn.skill)} · Luck {_signed(turn.luck)}"
    return tag(
        "div",
        tag("div", coloured(turn.guess, turn.colours), tag("b", narrowing), class_="row spread"),
        tag("div", tag("span", choice), tag("span", figures, class_="muted"), class_="row spread"),
        class_="wordle-turn",
    )
