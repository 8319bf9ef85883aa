"""The assistant's best guess, and the table of the next best with their proof."""

import math
from collections.abc import Callable

import pandas as pd
from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card
from wordtools.ui.kit.markup import Content, button, note, table, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.wordle.grid import Grid
from wordtools.ui.wordle.headline import HeadlineView
from wordtools.ui.wordle.parts import coloured, heading, percent
from wordtools.wordle.advice.suggestion import SLIGHT_RISK, Suggestion
from wordtools.wordle.models.assistant import State, WordleAssistant
from wordtools.wordle.models.review import UNKNOWN

ANSWERS_OFFERED = 6

Reviewer = Callable[[list[str], str], object]
"""Opens the review of these guesses, with this answer."""


class BestGuessView(HeadlineView):
    def __init__(
        self, model: WordleAssistant, page: Page, grid: Grid, review: Reviewer | None
    ) -> None:
        self._review = review
        super().__init__(model, page, grid)
        self.pane.on("review", self._open_review)

    def guesses(self) -> list[tuple[str, float]]:
        return [(line.word, line.probability) for line in _lines(self.model.details)]

    def advice(self) -> Content:
        model, state = self.model, self.model.details
        if not (lines := _lines(state)):
            return note("No useful guess is made of untried letters only.", kind="warning")
        best = lines[0]
        title: list[Content] = [
            "Best next guess",
            " of untried letters" if model.untried_only else "",
            " in hard mode" if model.hard_mode else "",
        ]
        if state.position.vocabulary.listed:
            is_best = state.proof and best.word == state.proof.best
            title += [" ", _badge(best.proven, "proven best" if is_best else None)]
        outlook = f"about {best.expected_guesses:.1f} guesses to go"
        odds = f"It could win: {percent(best.probability)}." if best.probability else ""
        if len(state.position.candidates) == 1:
            outlook, odds = "", "It is the only word that fits."
        # A slight risk is left to the table, so that the possible words stay in sight.
        risky = model.warning and best.risk >= SLIGHT_RISK
        return self.best_guess(title, outlook, odds), note(
            model.warning, kind="warning"
        ) if risky else None

    def is_lost(self) -> bool:
        position = self.model.details.position
        return position is not None and position.over and not position.won

    def ending(self) -> Content:
        if not (position := self.model.details.position).over:
            return None
        if position.won:
            answer = position.history[-1]
            review = self._review and button("Review this game", "review", answer.guess, "primary")
            title = tag("h2", f"Solved in {len(position.history)}")
            return title, tag("div", coloured(*answer), review, class_="row spread")
        if not self._review:
            return tag("h2", "Out of guesses")
        polite = position.keeping(~position.vocabulary.offensive[position.candidates])
        offers = [button(upper(w), "review", w) for w in polite.likeliest(ANSWERS_OFFERED).words]
        other = button("Another word", "review", UNKNOWN, "quiet")
        question = tag("p", "To review the game, say which word it was.")
        return tag("h2", "Out of guesses"), question, tag("div", offers, other, class_="row")

    def _open_review(self, answer: object) -> None:
        if self._review and (position := self.model.details.position) and position.history:
            self._review([row.guess for row in position.history], str(answer))


class OtherGuessesView(View):
    """With an answer list, showing the guesses sets off their proof."""

    def __init__(self, model: WordleAssistant, page: Page, play: Callable[[str], object]) -> None:
        super().__init__(model, page)
        self._remark = Html(prove=lambda _: model.prove())
        self._bar = self.working_bar(stoppable=True)
        self._list = ResultList(page, "guess", "wordle-suggestions", play=play)
        self.layout = card(Html(heading("The best guesses")), self._bar, self._remark, self._list)
        self.follow(self._show, "details")
        self.follow(self._follow_proof, "details", "working")

    def _show(self) -> None:
        state = self.model.details
        self._bar.visible = state.proof is not None
        if state.advice is None:  # the last table stays until the next is ready
            self.layout.visible = bool(self._list.pane.html)
            return
        lines = _lines(state)
        results = Results(
            len(lines),
            lambda _: _table(lines, state.position.vocabulary.listed),
            lambda: pd.DataFrame(lines).drop(columns="safe_word"),
        )
        self._list.show(results)
        self.layout.visible = bool(lines)

    def _follow_proof(self) -> None:
        model, state, proof = self.model, self.model.details, self.model.details.proof
        if proof and not model.working:
            done = proof.finished or (state.avoid and proof.totals)
            again = None if done else button("Prove again", "prove", kind="link")
            self._remark.show(note(proof.remark, " ", again, kind="success" if proof.best else ""))
            return
        slight = state.advice and model.warning and state.advice[0].risk < SLIGHT_RISK
        self._remark.show(note(model.warning) if slight and not proof else "")
        if state.advice and state.position.vocabulary.listed and not proof:
            model.prove()


def _lines(state: State) -> list[Suggestion]:
    """The suggestions, with proven figures in place of estimates."""
    lines = {one.word: one for one in state.advice or ()}
    if state.position and state.proof:
        for guess, total in state.proof.totals.items():
            mean, chance = total / len(state.position.candidates), state.position.chance_of(guess)
            lines[guess] = Suggestion(guess, mean, chance, 0.0, proven=True)
    return sorted(lines.values(), key=lambda one: one.expected_guesses if one.proven else math.inf)


def _badge(proven: bool, label: str | None = None) -> Markup:
    kind = "wordle-badge wordle-proven" if proven else "wordle-badge"
    return tag("span", label or ("proven" if proven else "estimated"), class_=kind)


def _table(lines: list[Suggestion], listed: bool) -> Markup:
    risky = any(line.risk >= SLIGHT_RISK or (listed and line.risk) for line in lines)

    def cells(line: Suggestion) -> list[Content]:
        guesses = f"{line.expected_guesses:.{3 if listed else 2}f}"
        return [
            word(line.word, kind="plain"),
            [_badge(line.proven), " ", guesses] if listed else guesses,
            percent(line.probability) if line.probability else "no",
            *([percent(line.risk) if line.risk else "none"] if risky else []),
            button("Play", "play", line.word, "link", aria_label=f"Play {upper(line.word)}"),
        ]

    headings = ["Guess", "Guesses to go", "Answer?", *(["Risk"] if risky else [])]
    rows = table(
        [*headings, tag("span", "Action", class_="unseen")],
        map(cells, lines),
        "-####"[: len(headings) + 1],
    )
    return tag("div", rows, class_="wordle-table")
