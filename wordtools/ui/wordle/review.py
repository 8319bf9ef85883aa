"""A finished game, guess by guess, with a link to share it."""

from statistics import mean
from urllib.parse import urlencode

import pandas as pd
from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.address import Address
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Fold, card, halves, row, split, stack
from wordtools.ui.kit.markup import button, note, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.wordle.answers import ADDRESS_KEY, AnswerListView
from wordtools.ui.wordle.charts import skill_chart, skill_data
from wordtools.ui.wordle.parts import ContrastSwitch, coloured
from wordtools.wordle.advice.review import PlayedGame, Turn
from wordtools.wordle.models.review import WordleReview
from wordtools.wordle.rules.colours import MAX_GUESSES

EXAMPLE = "adieu mould sound pound"  # legal in hard mode too
LIST_KEYS = (ADDRESS_KEY, "region", "list", "list_language", "list_column")
LUCK_WORDS = {20: "very unlucky", 40: "unlucky", 60: "average luck", 80: "lucky", 100: "very lucky"}


class WordleReviewView(View):
    def __init__(self, model: WordleReview, page: Page) -> None:
        super().__init__(model, page)
        fields = split(
            TextField.from_param(
                model.param.guesses, placeholder=EXAMPLE, autofocus=not model.guesses
            ),
            TextField.from_param(model.param.answer, placeholder="if not your last guess"),
        )
        options = row(Switch.from_param(model.param.hard_mode), ContrastSwitch())
        listed = bool(page.address.get(ADDRESS_KEY))
        answers = Fold("Answer list", lambda: AnswerListView(model, page), opened=listed)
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

    def _show(self) -> None:
        model = self.model
        example = button("Review an example game", "example", kind="chip")
        prompt = "" if model.guesses.strip() else example
        self._status.show(note(model.error) if model.error else prompt)
        self._results.visible = model.details is not None
        if model.details:
            game, turns = model.details
            self._summary.show(self._summarise(game, turns))
            self._list.show(
                Results(len(turns), lambda _: map(_turn, turns), lambda: pd.DataFrame(turns))
            )
            self._chart.param.update(data=skill_data(turns), height=70 + 46 * len(turns))

    def _summarise(self, game: PlayedGame, turns: list[Turn]) -> Markup:
        model, count = self.model, len(turns)
        title = "Not solved" if count == MAX_GUESSES else f"Not yet solved after {count}"
        heading = tag("h2", f"Solved in {count}" if game.history[-1].wins else title)
        link = _link(game, self.page.address)
        copy = tag("button", "Copy link", class_="button primary", data_copy_link=link)
        # With one word left, a guess has no luck to it.
        luck = mean([turn.luck_score for turn in turns if turn.words_before > 1] or [50])
        scores = _scores(round(mean(turn.skill_score for turn in turns)), round(luck))
        basis = (
            f"The best play averages {turns[0].expected_guesses + turns[0].skill:.1f} guesses",
            " in hard mode" if game.start.hard else "",
            "." if model.answers is None else f" on {model.answers.name}.",
            ""
            if model.answer.strip()
            else f" Your last guess, {upper(game.answer)}, is taken as the answer.",
        )
        parts = (
            tag("div", heading, copy, class_="row spread"),
            scores,
            tag("p", basis, class_="muted"),
        )
        return tag("div", parts, class_="wordle-answer")


def _link(game: PlayedGame, address: Address) -> str:
    guesses = ",".join(row.guess for row in game.history)
    query = {"tab": "wordle", "wordle": "review", "guesses": guesses, "answer": game.answer}
    query |= {"hard": "true"} if game.start.hard else {}
    return urlencode(
        query | {key: text for key in LIST_KEYS if (text := address.get(key))}, safe=","
    )


def _scores(skill: int, luck: int) -> Markup:
    said = next(words for most, words in LUCK_WORDS.items() if luck <= most)
    parts = (
        tag("span", "Skill ", tag("b", skill), "/100"),
        tag("span", "Luck ", tag("b", luck), "/100 ", tag("span", said, class_="muted")),
    )
    return tag("div", parts, class_="wordle-heading")


def _turn(turn: Turn) -> Markup:
    narrowing = f"{turn.words_before:,} → {counted(turn.words_after, 'word')}"
    choice = ["Better: ", word(turn.better, kind="plain")] if turn.better else "A best guess"
    scores = _scores(turn.skill_score, turn.luck_score)
    return tag(
        "div",
        tag("div", coloured(turn.guess, turn.colours), tag("b", narrowing), class_="row spread"),
        tag("div", scores, tag("span", choice), class_="row spread"),
        class_="wordle-turn",
    )
