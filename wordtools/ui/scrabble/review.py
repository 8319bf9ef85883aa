"""The view of a `ScrabbleReview`."""

import codecs
from collections.abc import Callable

from wordtools.scrabble.board.game import Game
from wordtools.scrabble.game.match import NAMES, PLAYER
from wordtools.scrabble.models.review import ScrabbleReview
from wordtools.scrabble.records import gcg
from wordtools.scrabble.records.samples import sample_game
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import SCRABBLE
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.layout import Fold, card, row, stack
from wordtools.ui.kit.markup import button, join, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.scrabble import review_panes
from wordtools.ui.scrabble.charts import chance_chart, chance_data
from wordtools.ui.scrabble.grid import BoardGrid, preview, table_layout
from wordtools.ui.scrabble.parts import RULES_MENU
from wordtools.ui.scrabble.review_lessons import lessons


class ScrabbleReviewView(View):
    """`analyse` takes the game at one of its turns to the board."""

    def __init__(
        self, model: ScrabbleReview, page: Page, analyse: Callable[[Game], object] | None = None
    ) -> None:
        super().__init__(model, page)
        self._can_analyse = analyse is not None
        self._drop = FileDrop(
            lambda files: model.open_file(*files[0]),
            label="Choose a game record",
            hint="A .gcg file, as saved by Woogles, Quackle or this board",
            max_megabytes=gcg.MAX_BYTES // 1_000_000,
        )
        self._status = Html(live=True, sample=lambda _: self._load_sample())
        self._grid, self._chart = BoardGrid(), chance_chart(page)
        self._header = Html(go=self._go, step=self._step)
        self._turn = Html(live=True)
        if analyse:
            self._turn.on("analyse", lambda _: analyse(model.details.game.game_at(self._shown)))
        self._turns = Html(pick=self._pick, csv=lambda _: page.download_csv("review", model.turns))
        self._player: str | None = None
        self._lessons = Html(pick=self._pick, player=self._choose_player)
        self._summary, self._legend = Html(), Html()
        self._rules = Menu(**RULES_MENU).on_change(self._change_rules)
        table = table_layout(
            "play",
            top=card(self._lessons),
            tally=card(self._turn),
            board=card(self._header, self._grid),
            side=card(self._turns, self.working_bar()),
            chart=card(self._legend, self._chart),
            more=card(self._summary, row(self._rules)),
        )
        self._game = stack(table)
        self._loader = Fold("Load a game", lambda: stack(self._drop, self.working_bar()))
        self.layout = stack(self._loader, self._status, self._game)
        self.follow(self._show, "turns", "turn", "error")
        self.follow(lambda: self._loader.set_open(not model.details), "turns")

    def _load_sample(self) -> None:
        is_usual = usual_rules(self.model.lexicon) == SCRABBLE.name
        self.model.open_file("sample.gcg", sample_game(), None if is_usual else SCRABBLE.name)

    def _change_rules(self, name: str) -> None:
        if name != self.model.details.game.rules.name:
            data = codecs.BOM_UTF8 + self.model.gcg.encode()
            self.model.open_file("the game", data, name, self.model.turn)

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
        """Against the computer, the player's own at first. Empty stands for both players."""
        players = self.model.final_scores
        chosen = NAMES[PLAYER] if self._player is None else self._player
        return chosen if chosen in players else ""

    def _step(self, direction: str) -> None:
        self._go(str(self._shown + (1 if direction == "on" else -1)))

    def _show(self) -> None:
        reviewed, shown, error = self.model.details, self._shown, self.model.error
        self._game.visible = reviewed is not None
        sample = "" if reviewed else tag("div", button("Try a sample game", "sample", kind="chip"))
        lines = join(error and note(error, kind="error"), sample)
        self._status.show(lines and tag("div", lines, class_="column"))
        if reviewed is None:
            return
        game, turns = reviewed.game, self.model.turns
        self._rules.value = game.rules.name
        move = game.steps[shown].move if shown < len(game.steps) else None
        self._grid.show(
            game.game_at(shown).position.board, game.rules, resting=move and preview(move)
        )
        self._lessons.show(lessons(reviewed, self._whose_lessons))
        self._header.show(review_panes.header(game, shown))
        self._turn.show(review_panes.turn(reviewed, turns, shown, self._grid, self._can_analyse))
        self._turns.show(review_panes.turn_list(reviewed, turns, shown))
        self._summary.show(review_panes.summary(reviewed, turns))
        self._legend.show(review_panes.legend(game))
        self._chart.data = chance_data(reviewed.win_chances(), shown)
