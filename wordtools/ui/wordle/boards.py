"""The view of a `WordleBoards`."""

from wordtools.ui.kit.layout import card, halves, row, stack
from wordtools.ui.kit.markup import Content, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import ResultList
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.wordle.answers import answer_list_fold
from wordtools.ui.wordle.grid import GridView
from wordtools.ui.wordle.guesses import GuessesView, possible_words
from wordtools.ui.wordle.headline import HeadlineView
from wordtools.ui.wordle.parts import ContrastSwitch
from wordtools.wordle.models.boards import WordleBoards
from wordtools.wordle.models.shown import game_titles


class WordleBoardsView(GridView[WordleBoards]):
    place, rows_key, colouring_key = "boards", "boards_grid", "boards_colouring"
    model_keys = {"boards": "boards", "length": "boards_length"}

    def __init__(self, model: WordleBoards, page: Page) -> None:
        super().__init__(model, page)
        self._menu = Menu({"": ""}, label="Game", kind="inline")
        self.follow(self._show_menu, "boards")
        self._menu.on_change(lambda boards: self.change_shape("boards", boards))
        self.headline = HeadlineView(self, lambda: "Best next guess", self._ending)
        self._words = ResultList(page, "word", "wordle-boards", first=24, more=60)
        self._drawn: object = None
        options = row(self.ladder.switch(), self._menu, ContrastSwitch(), self.link)
        self.layout = stack(
            halves(card(self.grid), card(self.headline, self._words)),
            card(options, answer_list_fold(model, page), *self.game_switcher(can_start=False)),
            GuessesView(self, self.headline.play),
        )
        self.follow_advice(self._show_words)

    def _show_menu(self) -> None:
        boards, titles = self.model.boards, game_titles()
        options = {titles.get(n, f"{n} boards"): n for n in sorted({2, 4, 8, boards})}
        self._menu.param.update(options=options, value=boards)

    def _ending(self) -> Content:
        details = self.model.details
        won = details.status == "won"
        return tag("h2", f"All solved in {len(details.rows)}" if won else "Out of guesses")

    def _show_words(self) -> None:
        details = self.model.details
        boards = () if self.ladder.hidden else details.boards
        if boards is not self._drawn:
            self._drawn = boards
            shown = boards and details.rows and details.status != "won"
            self._words.show(possible_words(boards, self.model.candidates) if shown else None)
