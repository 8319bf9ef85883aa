"""A finished game, guess by guess, with a link to share it."""

from functools import partial
from urllib.parse import urlencode

import pandas as pd
import param
from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import checkbox, csv_button
from wordtools.ui.kit.inputs import TextField, bind
from wordtools.ui.kit.layout import card, grid, halves, stack
from wordtools.ui.kit.markup import button, note, progress_bar, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.wordle.charts import skill_chart, skill_data
from wordtools.ui.wordle.parts import ContrastSwitch, coloured
from wordtools.wordle.advice.review import PlayedGame, Turn, read_game, review
from wordtools.wordle.models.assistant import WordleAssistant
from wordtools.wordle.rules.colours import MAX_GUESSES
from wordtools.wordle.warm import warm_up

EXAMPLE = "adieu mould sound pound"  # legal in hard mode too
MEANING = (
    "Skill is 0 for the best guess, and below 0 by the guesses that another is expected to waste. "
    "Luck is the guesses that its colours saved against an average result. All are estimates."
)


class TypedGame(param.Parameterized):
    guesses = param.String()
    answer = param.String()


class ReviewView(View):
    """Takes the mode and the lists from the assistant, and the game from `typed`."""

    def __init__(self, model: WordleAssistant, page: Page, typed: TypedGame) -> None:
        super().__init__(model, page)
        self._typed, self._task = typed, page.task()
        self._turns: list[Turn] = []
        guesses = TextField(label="Your guesses, in order", placeholder=EXAMPLE, autofocus=True)
        answer = TextField(label="The answer", placeholder="if not your last guess")
        self._hard = Html(hard=lambda on: setattr(model, "hard_mode", bool(on)))
        self._status = Html(
            live=True, example=lambda _: typed.param.update(guesses=EXAMPLE, answer="")
        )
        self._report = Html(csv=self._download)
        self._chart = skill_chart(page)
        heading, meaning = tag("h3", "Skill and luck"), tag("p", MEANING, class_="muted")
        self._results = halves(card(self._report), card(Html(heading), self._chart, Html(meaning)))
        fields = grid(bind(guesses, typed.param.guesses), bind(answer, typed.param.answer))
        self.layout = stack(
            card(fields, grid(self._hard, ContrastSwitch()), self._status), self._results
        )
        typed.param.watch(lambda *_: self._update(), ["guesses", "answer"])
        self.follow(self._update, "hard_mode", "answers", "lexicon")

    def _update(self) -> None:
        model, typed = self.model, self._typed
        self._task.cancel()
        self._results.visible = False
        self._hard.show(checkbox("Hard mode", "hard", model.hard_mode))
        if not typed.guesses.strip():
            self._status.show(button("Review an example game", "example", kind="chip"))
            return
        try:
            game = read_game(
                model.lexicon, model.answers, model.hard_mode, typed.guesses, typed.answer
            )
        except Mistake as mistake:
            self._status.show(note(str(mistake), kind="warning"))
        else:
            self._status.show(progress_bar(None, "Reviewing the game…"))
            self._task.in_thread(partial(review, game), partial(self._show, game), needs=warm_up)

    def _show(self, game: PlayedGame, turns: list[Turn]) -> None:
        self._turns = turns
        buttons = (
            tag("button", "Copy link", class_="button primary", data_copy_link=_link(game)),
            csv_button(),
        )
        parts = _summary(game, turns), map(_turn, turns), tag("div", buttons, class_="row")
        self._report.show(tag("div", parts, class_="column"))
        self._chart.data = skill_data(turns)
        self._status.show("")
        self._results.visible = True

    def _download(self, _: str) -> None:
        self.page.download_csv("wordle-review", pd.DataFrame(self._turns, columns=Turn._fields))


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
    return tag(
        "div",
        tag("h2", f"Solved in {count}" if game.history[-1].wins else title),
        tag(
            "p", f"The best play averages {par:.2f}. Skill {_signed(skill)}, luck {_signed(luck)}."
        ),
    )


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
