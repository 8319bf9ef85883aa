"""The view of a `ScrabbleReview`."""

import codecs
from collections.abc import Callable
from functools import partial

from wordtools.scrabble.analysis.game_review import Reviewed, review_file
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.models.review import ScrabbleReview
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.samples import sample_game
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.files import FileDrop
from wordtools.ui.kit.layout import Fold, card, stack
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.scrabble import review_panes
from wordtools.ui.scrabble.charts import score_chart, score_data
from wordtools.ui.scrabble.grid import BoardGrid, preview, table_layout


class ScrabbleReviewView(View):
    """`analyse` takes a position, as CGP, to the board."""

    def __init__(
        self, model: ScrabbleReview, page: Page, analyse: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(model, page)
        self._task, self._can_analyse = page.task(), analyse is not None
        self._drop = FileDrop(
            lambda files: self.load(*files[0]),
            label="Drop a game record here, or choose one",
            hint="A .gcg file, as saved by Woogles, Quackle or this board",
            max_megabytes=gcg.MAX_BYTES // 1_000_000,
        )
        self._status = Html(live=True, sample=lambda _: self._load_sample())
        self._grid, self._chart = BoardGrid(), score_chart(page)
        self._header = Html(go=self._go, step=self._step)
        self._turn = Html(live=True, analyse=lambda _: analyse and analyse(self._position))
        self._turns = Html(go=self._go, csv=lambda _: page.download_csv("review", model.turns))
        self._summary = Html(rules=self._change_rules)
        self._legend = Html()
        self._game = table_layout(
            top=card(self._turn),
            board=card(self._header, self._grid),
            side=card(self._turns),
            chart=card(self._legend, self._chart),
            more=card(self._summary),
        )
        self._loader = Fold("Load a game", lambda: self._drop, opened=not model._reviewed)
        self.layout = stack(self._loader, self._status, self._game)
        self.follow(self._show, "turns", "turn", "error")

    def load(self, name: str, data: bytes, rules: str | None = None, turn: int = 0) -> None:
        """Review a file in the background. If it is broken, the game on show stays."""

        def done(reviewed: Reviewed) -> None:
            self.model._adopt(reviewed, turn)
            self._loader.set_open(False)
            self._show_status()

        self._status.show(progress_bar(None, f"Reviewing {name}"))
        work = partial(review_file, name, data, rules, self.model.lexicon)
        self._task.in_thread(work, done, failed=self._show_status, needs=warm_up)

    def _load_sample(self) -> None:
        is_usual = usual_rules(self.model.lexicon) == SCRABBLE.name
        self.load("sample.gcg", sample_game(), None if is_usual else SCRABBLE.name)

    def _change_rules(self, name: str) -> None:
        if str(name) in RULES:
            self.load("the game", codecs.BOM_UTF8 + self.model.gcg.encode(), name, self.model.turn)

    @property
    def _shown(self) -> int:
        """A row of `turns`, or one past the last for the end of the game."""
        return min(self.model.turn, len(self.model.turns))

    @property
    def _position(self) -> str:
        game = self.model._reviewed.game
        position = game.game_at(self._shown).position
        return cgp.write(cgp.naming(position, game.rules))

    def _go(self, turn: str) -> None:
        if str(turn).isdecimal():
            self.model.turn = min(int(turn[:4]), len(self.model.turns))

    def _step(self, direction: str) -> None:
        self._go(str(self._shown + (1 if direction == "on" else -1)))

    def _show_status(self, problem: str = "") -> None:
        problem = problem or self.model.error
        sample = button("Try a sample game", "sample", kind="chip")
        lines = [note(problem, kind="error")] if problem else []
        if not self.model._reviewed:
            lines.append(tag("div", sample))
        self._status.show(tag("div", lines, class_="column") if lines else "")

    def _show(self) -> None:
        reviewed, shown = self.model._reviewed, self._shown
        self._game.visible = reviewed is not None
        self._show_status()
        if reviewed is None:
            return
        game = reviewed.game
        step = game.steps[shown] if shown < len(game.steps) else None
        self._grid.show(
            game.game_at(shown).position.board,
            game.rules,
            resting=preview(step.move) if step and step.move else None,
        )
        self._header.show(review_panes.header(game, shown))
        self._turn.show(review_panes.turn(reviewed, shown, self._grid, self._can_analyse))
        self._turns.show(review_panes.turn_list(reviewed, shown))
        self._summary.show(review_panes.summary(reviewed))
        self._legend.show(review_panes.legend(game))
        self._chart.data = score_data(game, shown)
