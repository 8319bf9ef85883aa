"""The view of a `WordleBoards`."""

from typing import Any

import numpy as np

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import Fold, card, halves, row, stack
from wordtools.ui.kit.markup import Content, button, note, table, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import Group, ResultList, Results
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.wordle.answers import ADDRESS_KEY, AnswerListView
from wordtools.ui.wordle.candidates import possible_words
from wordtools.ui.wordle.grid import Grid
from wordtools.ui.wordle.headline import HeadlineView
from wordtools.ui.wordle.parts import ContrastSwitch, boards_text, heading, percent
from wordtools.wordle.models.boards import WordleBoards


class BoardsHeadline(HeadlineView):
    def guesses(self) -> list[tuple[str, float]]:
        return self.model.details.advice or []

    def advice(self) -> Content:
        state, (best, chance) = self.model.details, self.guesses()[0]
        unsolved = {n: one for n, one in enumerate(state.positions, 1) if not one.won}
        board = max(unsolved, key=lambda number: unsolved[number].chance_of(best))
        odds = f"It could solve board {board}: {percent(unsolved[board].chance_of(best))}."
        if len(unsolved[board].candidates) == 1 and unsolved[board].chance_of(best):
            odds = f"It solves board {board}."
        left = f"{state.guesses_left} left for {counted(len(unsolved), 'board')}"
        short = len(unsolved) > state.guesses_left
        warning = note("That is too few guesses to solve them all.", kind="warning")
        return self.best_guess(
            "Best next guess", left, odds if chance else ""
        ), warning if short else None

    def is_lost(self) -> bool:
        state = self.model.details
        return state.guesses_left == 0 and not all(one.won for one in state.positions)

    def ending(self) -> Content:
        if all(position.won for position in self.model.details.positions):
            return tag("h2", f"All solved in {len(self.model.history)}")
        return tag("h2", "Out of guesses") if self.is_lost() else None


class WordleBoardsView(View):
    def __init__(self, model: WordleBoards, page: Page) -> None:
        super().__init__(model, page)
        self._by_boards: dict[int, list[Any]] = {}
        self.grid = Grid.from_param(
            model.param.history, several=True, language=model.lexicon.language
        )
        texts = {count: boards_text(count) for count in sorted({2, 4, 8, model.boards})}
        self._menu = Menu(texts, label="Game", kind="inline").on_change(self._change_boards)
        self.follow(self._fit_grid, "boards", "length", "lexicon")

        headline = BoardsHeadline(model, page, self.grid)
        self._words = ResultList(page, "word", "wordle-boards", first=24, more=60)
        self._guesses = ResultList(page, "guess", "wordle-suggestions", play=headline.play)
        self._others = card(Html(heading("The best guesses")), self._guesses)
        listed = bool(page.address.get(ADDRESS_KEY))
        answers = Fold("Answer list", lambda: AnswerListView(model, page), opened=listed)
        options = card(row(self._menu, ContrastSwitch()), answers)
        self.layout = stack(
            halves(card(self.grid), card(headline, self._words)), options, self._others
        )
        self.follow(self._show, "details")

    def _fit_grid(self) -> None:
        model = self.model
        self.grid.fit(model.lexicon, model.length, model.boards)
        if model.boards in self._menu.values:
            self._menu.value = model.boards

    def _change_boards(self, boards: int) -> None:
        """Each game keeps its own grid."""
        self._by_boards[self.model.boards] = self.model.history
        self.model.param.update(boards=boards, history=self._by_boards.get(boards, []))

    def _show(self) -> None:
        state, suggestions = self.model.details, self.model.suggestions
        if state.advice is not None:
            self._others.visible = len(suggestions) > 1
            self._guesses.show(
                Results(len(suggestions), lambda _: _table(state.advice), lambda: suggestions)
            )
        if not (state.positions and self.model.history):
            self._words.show(None)
            return
        groups, start = [], 0
        for number, position in enumerate(state.positions, 1):
            size = len(position.candidates)
            title = tag("h3", tag("b", f"Board {number}"), tag("small", counted(size, "word")))
            groups += [] if position.won else [Group(title, np.arange(start, start + size))]
            start += size
        results = possible_words(state.positions, self.model.candidates, groups)
        self._words.show(results if groups else None, keep_place=state.advice is not None)


def _table(guesses: list[tuple[str, float]]) -> Content:
    rows = (
        (
            word(guess, kind="plain"),
            percent(chance) if chance else "no",
            button("Play", "play", guess, "link", aria_label=f"Play {upper(guess)}"),
        )
        for guess, chance in guesses
    )
    headings = "Guess", "Solves a board?", tag("span", "Action", class_="unseen")
    return tag("div", table(headings, rows, "-##"), class_="wordle-table")
