"""The lists under a grid: the words still possible, and the best guesses with their proof."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card
from wordtools.ui.kit.markup import Content, button, note, table, tag, word
from wordtools.ui.kit.page import View
from wordtools.ui.kit.results import Group, ResultList, Results
from wordtools.ui.wordle.grid import GridView
from wordtools.ui.wordle.parts import chips, heading, play_button
from wordtools.wordle.models.shown import Guess, Possible, percent

LEAST_RISK_SHOWN = 0.001  # unless there is an answer list


def possible_words(boards: Sequence[Possible], csv: pd.DataFrame) -> Results:
    """Several boards' words are grouped, and those of solved ones left out."""
    columns = zip(*(board[:4] for board in boards), strict=True)
    words, chances, offensive, obscure = map(np.concatenate, columns)
    groups, start = [], 0
    for number, board in enumerate(boards, 1):
        size = len(board.words)
        title = tag("h3", tag("b", f"Board {number}"), tag("small", counted(size, "word")))
        if not board.solved:
            groups.append(Group(title if len(boards) > 1 else None, np.arange(start, start + size)))
        start += size

    def draw(rows: Any) -> Markup:
        return chips(words[rows], map(percent, chances[rows]))

    return Results(len(words), draw, lambda: csv, offensive, obscure, groups)


def badge(proven: bool, label: str | None = None) -> Markup:
    kind = "wordle-badge wordle-proven" if proven else "wordle-badge"
    return tag("span", label or ("proven" if proven else "estimated"), class_=kind)


class GuessesView(View[Any]):
    """For a model that can `prove` them, showing the guesses of an answer list sets that off."""

    def __init__(self, owner: GridView[Any], play: Callable[[str], object]) -> None:
        super().__init__(model := owner.model, page := owner.page)
        self._ladder = owner.ladder
        self._is_rated = hasattr(model, "prove")
        self._remark = Html(prove=lambda _: model.prove())
        self._bar = self.working_bar(stoppable=True)
        self._list = ResultList(page, "guess", "wordle-suggestions", play=play)
        self.layout = card(Html(heading("The best guesses")), self._bar, self._remark, self._list)
        owner.follow_advice(self._show)
        if self._is_rated:
            owner.follow_advice(self._follow_proof)
            self.follow(self._follow_proof, "working")

    def _show(self) -> None:
        details = self.model.details
        self._bar.visible = details.verdict is not None
        if self._ladder.hidden:
            self._list.show(None)
        elif (guesses := details.guesses) is not None:  # else the last table stays until the next
            columns = [*self.model.suggestions, *["proven"] * self._is_rated]
            listed, csv = (
                self.model.answers is not None,
                pd.DataFrame(guesses, columns=Guess._fields),
            )

            def draw(rows: Any) -> Markup:
                return _table([guesses[row] for row in rows], self._is_rated, listed)

            offensive = csv.offensive.to_numpy(bool)
            self._list.show(Results(len(guesses), draw, lambda: csv[columns], offensive))
        self.layout.visible = bool(self._list.pane.html)

    def _follow_proof(self) -> None:
        model, details, verdict = self.model, self.model.details, self.model.details.verdict
        if self._ladder.hidden:
            self._remark.show("")
            return
        if verdict and not model.working:
            again = None if verdict.is_complete else button("Prove again", "prove", kind="link")
            kind: Any = "success" if verdict.best else ""
            self._remark.show(note(verdict.remark, " ", again, kind=kind))
            return
        self._remark.show(note(details.footnote) if details.footnote and not verdict else "")
        if details.guesses and model.answers is not None and not verdict:
            model.prove()


def _table(guesses: Sequence[Guess], is_rated: bool, listed: bool) -> Markup:
    def to_go(guess: Guess) -> Content:
        figure = f"{guess.expected_guesses:.{3 if listed else 2}f}"
        return [badge(guess.proven), " ", figure] if listed else figure

    columns: dict[str, Callable[[Guess], Content]] = {"Guess": lambda g: word(g.word, kind="plain")}
    if is_rated:
        columns["Guesses to go"] = to_go
    chance = "Answer?" if is_rated else "Solves a board?"
    columns[chance] = lambda g: percent(g.probability) if g.probability else "no"
    if any(g.risk >= LEAST_RISK_SHOWN or (listed and g.risk) for g in guesses):
        columns["Risk"] = lambda g: percent(g.risk) if g.risk else "none"
    columns[tag("span", "Action", class_="unseen")] = lambda g: play_button(g.word)
    rows = ([cell(guess) for cell in columns.values()] for guess in guesses)
    drawn = table(list(columns), rows, "-".ljust(len(columns), "#"))
    return tag("div", drawn, class_="wordle-table")
