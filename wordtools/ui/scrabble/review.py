"""The view of a `ScrabbleReview`."""

from typing import Self
from urllib.parse import urlencode

from wordtools.scrabble.models.review import MAX_BYTES, ScrabbleReview
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.inputs import MAX_TYPED
from wordtools.ui.kit.layout import Fold, card, row, stack
from wordtools.ui.kit.markup import button, join, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.scrabble import parts, review_panes
from wordtools.ui.scrabble.charts import chance_chart, chance_data
from wordtools.ui.scrabble.grid import BoardGrid, preview, rules_menu, table_layout
from wordtools.ui.scrabble.review_lessons import lessons


class ScrabbleReviewView(View[ScrabbleReview]):
    model_keys = {"turn": "turn"}

    @classmethod
    def on_page(cls, model: ScrabbleReview, page: Page) -> Self:
        if text := page.address.get("gcg"):
            model.open_file("The game in the address", text.encode(errors="replace"))
        page.address.bind(model, **cls.model_keys)
        parts.forget_keys(page, page.keep(model, linked=bool(text)), "gcg")
        return cls(model, page)

    def __init__(self, model: ScrabbleReview, page: Page) -> None:
        super().__init__(model, page)
        self._drop = FileDrop(
            lambda files: model.open_file(*files[0]),
            label="Choose a game record",
            hint="A .gcg file, as saved by Woogles, Quackle or this board",
            max_megabytes=MAX_BYTES // 1_000_000,
        )
        self._status = Html(live=True, sample=lambda _: model.open_sample())
        self._grid, self._chart = BoardGrid(), chance_chart(page)
        self._header = Html(go=self._go, step=self._step)
        self._turn = Html(live=True, analyse=self._analyse)
        self._turns = Html(pick=self._pick, csv=lambda _: page.download_csv("review", model.turns))
        self._player: str | None = None
        self._lessons = Html(pick=self._pick, player=self._choose_player)
        self._summary, self._legend = Html(), Html()
        rules = rules_menu(
            self,
            lambda: model.document.rule_choice.name,
            model.choose_rules,
            "document",
            kind="bare",
        )
        table = table_layout(
            "play",
            top=card(self._lessons),
            tally=card(self._turn),
            board=card(self._header, self._grid),
            side=card(self._turns, self.working_bar()),
            chart=card(self._legend, self._chart),
            more=card(self._summary, row(rules)),
        )
        self._game, self._waiting = stack(table), stack(self.working_bar())
        self._loader = Fold(
            "Load a game", lambda: stack(self._drop, *self.game_switcher(can_start=False))
        )
        self.layout = stack(self._loader, self._status, self._waiting, self._game)
        self.follow(self._show, "judged", "turn", "error")
        self.follow(lambda: self._loader.set_open(model.document.is_blank), "document")

    def _analyse(self, _: str) -> None:
        if self.page.tools and self.model.judged:
            self.page.tools.open("scrabble.board").model.open(self.model.for_board(self._shown))

    @property
    def _shown(self) -> int:
        """A row of `turns`, or one past the last for the end of the game."""
        return min(self.model.turn, len(self.model.turns))

    def _go(self, turn: str) -> None:
        if str(turn).isdecimal():
            self.model.turn = min(int(turn[:4]), len(self.model.turns))

    def _pick(self, turn: str) -> None:
        self._go(turn)
        self._grid.send("reveal")

    def _choose_player(self, name: str) -> None:
        self._player = "" if name == self._whose_lessons else str(name)
        self._show()

    @property
    def _whose_lessons(self) -> str:
        """In a game played here, the player's own at first. Empty stands for both players."""
        players = self.model.final_scores
        chosen = "You" if self._player is None else self._player
        return chosen if chosen in players else ""

    def _step(self, direction: str) -> None:
        self._go(str(self._shown + (1 if direction == "on" else -1)))

    def _show(self) -> None:
        game, shown, error = self.model.judged, self._shown, self.model.error
        self._game.visible, self._waiting.visible = game is not None, game is None
        sample = tag("div", button("Try a sample game", "sample", kind="chip"))
        lines = join(
            error and note(error, kind="error"), sample if self.model.document.is_blank else None
        )
        self._status.show(lines and tag("div", lines, class_="column"))
        if game is None:
            return
        made = game.turns[shown].made if shown < len(game.turns) else None
        self._grid.show(game.grid(shown), resting=made and preview(made.play))
        self._lessons.show(lessons(game, self._whose_lessons))
        self._header.show(review_panes.header(game, shown))
        self._turn.show(review_panes.turn(game, shown, self._grid, to_board=bool(self.page.tools)))
        self._turns.show(review_panes.turn_list(game, shown))
        keys = {"tab": "scrabble", "scrabble": "review", "gcg": game.bare_gcg, "turn": shown}
        can_link = self.page.tools and len(game.bare_gcg) <= MAX_TYPED
        link = urlencode(keys | self.page.words.link_keys(self.model.lexicon)) if can_link else ""
        self._summary.show(review_panes.summary(game, link))
        self._legend.show(review_panes.legend(game))
        self._chart.data = chance_data(game.win_chances, shown)
