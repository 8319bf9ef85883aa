"""A finished game, guess by guess, with a link to share it."""

from collections.abc import Sequence
from typing import Any, Self

import pandas as pd
from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import card, halves, row, split, stack
from wordtools.ui.kit.markup import button, note, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.wordle.answers import answer_list_fold, share_answers
from wordtools.ui.wordle.charts import skill_chart, skill_data
from wordtools.ui.wordle.parts import ContrastSwitch, coloured, link_button
from wordtools.wordle.models.review import Report, WordleReview

EXAMPLE = "adieu mould sound pound"  # legal in hard mode too
LUCK_WORDS = {20: "very unlucky", 40: "unlucky", 60: "average luck", 80: "lucky", 100: "very lucky"}


class WordleReviewView(View[WordleReview]):
    model_keys = {"guesses": "guesses", "answer": "answer", "hard_mode": "review_hard"}

    @classmethod
    def on_page(cls, model: WordleReview, page: Page) -> Self:
        share_answers(model, page)
        return super().on_page(model, page)

    def __init__(self, model: WordleReview, page: Page) -> None:
        super().__init__(model, page)
        self._given = ""
        """The guesses that another tool last sent here, and so still has."""
        fields = split(
            TextField.from_param(
                model.param.guesses, placeholder=EXAMPLE, autofocus=not model.guesses
            ),
            TextField.from_param(model.param.answer, placeholder="if not your last guess"),
        )
        options = row(Switch.from_param(model.param.hard_mode), ContrastSwitch())
        answers = answer_list_fold(model, page)
        self._status = Html(
            live=True, example=lambda _: model.param.update(guesses=EXAMPLE, answer="")
        )
        self._summary, self._list = Html(), ResultList(page, "guess", "wordle-review")
        self._chart = skill_chart(page)
        chart = card(Html(tag("h3", "Skill and luck, out of 100")), self._chart)
        self._results = halves(card(self._summary, self._list), chart)
        self.layout = stack(
            card(fields, self._status, self.working_bar()), self._results, card(options, answers)
        )
        self.follow(self._show, "details", "error", "guesses")

    def show(self, rows: Sequence[Any], answer: str, hard_mode: bool, lexicon: Lexicon) -> None:
        """Review another tool's game. One that was typed here can be had back."""
        model, guesses = self.model, " ".join(guess for guess, _ in rows)
        if model.guesses.strip() not in ("", EXAMPLE, self._given, guesses):
            typed = {name: getattr(model, name) for name in ("lexicon", *self.model_keys)}
            self.page.notify("This replaces your last review.", lambda: model.param.update(typed))
        self._given = guesses
        model.param.update(guesses=guesses, answer=answer, hard_mode=hard_mode, lexicon=lexicon)

    def _show(self) -> None:
        model = self.model
        example = button("Review an example game", "example", kind="chip")
        prompt = "" if model.guesses.strip() else example
        self._status.show(note(model.error) if model.error else prompt)
        self._results.visible = model.details is not None
        if report := model.details:
            turns = report.turns
            self._summary.show(self._summarise(report))
            self._list.show(
                Results(len(turns), lambda _: map(_turn, turns), lambda: pd.DataFrame(turns))
            )
            self._chart.param.update(data=skill_data(report), height=70 + 46 * len(turns))

    def _summarise(self, report: Report) -> Markup:
        model, guesses = self.model, ",".join(turn.guess for turn in report.turns)
        query = {
            "guesses": guesses,
            "answer": report.answer,
            "review_hard": "true" * model.hard_mode,
        }
        top = tag("h2", report.title), link_button(self, "review", query, "primary")
        assumed = f" Your last guess, {upper(report.answer)}, is taken as the answer."
        basis = (
            f"The best play averages {report.par:.1f} guesses",
            " in hard mode" if model.hard_mode else "",
            "." if model.answers is None else f" on {model.answers.name}.",
            "" if model.answer.strip() else assumed,
        )
        scores, basis_line = _scores(report.skill, report.luck), tag("p", basis, class_="muted")
        parts = tag("div", top, class_="row spread"), scores, basis_line
        return tag("div", parts, class_="wordle-answer")


def _scores(skill: int, luck: int) -> Markup:
    said = next(words for most, words in LUCK_WORDS.items() if luck <= most)
    parts = (
        tag("span", "Skill ", tag("b", skill), "/100"),
        tag("span", "Luck ", tag("b", luck), "/100 ", tag("span", said, class_="muted")),
    )
    return tag("div", parts, class_="wordle-heading")


def _turn(turn: Any) -> Markup:
    narrowing = f"{turn.words_before:,} → {counted(turn.words_after, 'word')}"
    choice = ["Better: ", word(turn.better, kind="plain")] if turn.better else "A best guess"
    scores = _scores(turn.skill_score, turn.luck_score)
    return tag(
        "div",
        tag("div", coloured(turn.guess, turn.colours), tag("b", narrowing), class_="row spread"),
        tag("div", scores, tag("span", choice), class_="row spread"),
        class_="wordle-turn",
    )
