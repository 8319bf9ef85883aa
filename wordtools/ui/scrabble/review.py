"""The view of a `ScrabbleReview`."""

from collections import Counter
from functools import partial
from typing import Any, Self
from urllib.parse import urlencode

from wordtools.background.task import Job
from wordtools.messages import counted
from wordtools.scrabble.models.history import ScrabbleHistory
from wordtools.scrabble.models.review import ScrabbleReview
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop, Upload
from wordtools.ui.kit.inputs import MAX_TYPED
from wordtools.ui.kit.layout import Fold, Part, Switcher, card, row, stack
from wordtools.ui.kit.markup import button, join, note, progress_bar, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.scrabble import parts, review_panes
from wordtools.ui.scrabble.charts import chance_chart, chance_data
from wordtools.ui.scrabble.coach import CoachPane
from wordtools.ui.scrabble.grid import BoardGrid, preview, rules_menu, table_layout
from wordtools.ui.scrabble.history import ScrabbleHistoryView
from wordtools.ui.scrabble.review_lessons import lessons

MAX_MEGABYTES = 10
HISTORY_SECONDS = 120


class ScrabbleReviewView(View[ScrabbleReview]):
    model_keys = {"turn": "turn"}

    @classmethod
    def on_page(cls, model: ScrabbleReview, page: Page) -> Self:
        if text := page.address.get("gcg"):
            model.open_file("The game in the address", text.encode(errors="replace"))
        page.address.bind(model, **cls.model_keys)
        parts.forget_keys(page, page.keep(model, linked=bool(text)), "gcg")
        view = cls(model, page)
        page.address.bind_place(view.parts.choice, "review")
        return view

    def __init__(self, model: ScrabbleReview, page: Page) -> None:
        super().__init__(model, page)
        self._drop = FileDrop(
            self._take_files,
            label="Choose game records",
            hint="One .gcg file or many, as saved by Woogles, Quackle or this board",
            max_megabytes=MAX_MEGABYTES,
            multiple=True,
        )
        self._reading, self._news = page.task(), Html(live=True)
        self._history: ScrabbleHistory | None = None
        self._status = Html(live=True, sample=lambda _: model.open_sample())
        self._grid, self._chart = BoardGrid(), chance_chart(page)
        self._coach = CoachPane(self._grid)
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
            top=card(self._lessons, self.working_bar()),
            tally=card(self._coach.pane, self._turn),
            board=card(self._header, self._grid),
            side=card(self._turns),
            chart=card(self._legend, self._chart),
            more=card(self._summary, row(rules)),
        )
        self._game, self._waiting = stack(table), stack(self.working_bar())
        self._loader = Fold(
            "Load a game", lambda: stack(self._drop, *self.game_switcher(can_start=False))
        )
        one_game = stack(self._status, self._waiting, self._game)
        builders = {"game": ("This game", lambda: one_game), "habits": ("All games", self._habits)}
        self.parts = Switcher("What to review", builders, shown=self._gather)
        self.layout = stack(self._loader, self._news, self.parts)
        self.follow(self._show, "judged", "turn", "error")
        self.follow(self._follow_game, "document")

    def _follow_game(self) -> None:
        self._loader.set_open(self.model.document.is_blank)
        keeper = self.page.keepers.get(self.model)
        if keeper and keeper.ready and not self.model.document.is_blank:
            self.parts.choice.value = "game"

    def _take_files(self, files: Upload) -> None:
        self._news.show("")
        files = [file for file in files if file[0].lower().endswith(".gcg")] or files
        if len(files) == 1:
            self.parts.choice.value = "game"
            self.model.open_file(*files[0])
            return

        def report(share: float | None, stage: str, *_: object) -> None:
            self._news.show(progress_bar(share, stage))

        job = Job(partial(self.model.read_files, files))
        self._reading.start(job, self._keep_games, progress=report)

    def _keep_games(self, found: tuple[list[Any], list[str]]) -> None:
        games, problems = found
        for game in games:
            self.page.store.join(game, revive=True)
        more = [f"{len(problems) - 3:,} more could not be read."] * (len(problems) > 3)
        warnings = [note(text, kind="warning") for text in problems[:3] + more]
        self._news.show(tag("div", warnings, class_="column") if warnings else "")
        if games:
            self.page.notify(f"{counted(len(games), 'game')} kept.")
            self._loader.set_open(False)
            if keeper := self.page.keepers.get(self.model):
                keeper.changed = True
            self.parts.choice.value = "habits"
            self._gather()
            names = Counter(name for game in games for name in game.record.players.values())
            if self._history and self._history.player not in names:
                self._history.player = names.most_common(1)[0][0]

    def _habits(self) -> Part:
        options = {"lexicon": self.model.lexicon, "time_limit": HISTORY_SECONDS}
        self._history = ScrabbleHistory.in_background(self.page.task(), **options)
        self.page.address.bind(self._history, player="player")
        return ScrabbleHistoryView(self._history, self.page, self._open_turn)

    def _gather(self) -> None:
        """The history works only while it is in view."""
        if not (history := self._history):
            return
        if self.parts.choice.value != "habits":
            history.stop_working()
            return

        def take() -> None:
            sources, unopened = self.model.kept_games(self.page.store)
            if unopened:
                self.page.notify(
                    f"{counted(unopened, 'game')} left out: damaged, or on another list."
                )
            history.take(sources)

        self.page.store.when_ready(take)

    def _open_turn(self, source: Any, turn: int) -> None:
        self.model.open_turn(source, turn)
        self.parts.choice.value = "game"
        self._grid.send("reveal")

    def _analyse(self, _: str) -> None:
        if self.page.tools and self.model.judged:
            board, turns = self.page.tools.open("scrabble.board").model, self.model.judged.turns
            board.open(self.model.for_board(self._shown))
            row = turns[self._shown] if self._shown < len(turns) else None
            board.my_play = row.made.text if row and row.made and row.best else ""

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
        row = game.turns[shown] if shown < len(game.turns) else None
        self._grid.show(game.grid(shown), resting=row and row.made and preview(row.made))
        self._coach.show(row and row.explanation, row and review_panes.verdict(row), "Played")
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
