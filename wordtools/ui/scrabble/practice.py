"""The view of a `ScrabblePractice`: one of your own positions, to play again."""

from collections.abc import Callable

from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.scrabble.models.practice import Practice, Puzzle, ScrabblePractice
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import card, stack, styled
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.coach import CoachPane
from wordtools.ui.scrabble.grid import TABLE_CSS, BoardGrid, preview
from wordtools.ui.scrabble.match import MatchTable, tiles_sent


class PracticeView(View[ScrabblePractice]):
    def __init__(
        self,
        model: ScrabblePractice,
        page: Page,
        deal: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(model, page)
        self._table, self._answer = MatchTable(hint="Show"), BoardGrid()
        self._table.on("play", self._play)
        self._table.on("exchange", self._swap)
        self._table.on("hint", lambda _: model.give_up())
        self._table.param.watch(lambda _: self._show_status(), "laid")
        self._status = Html(
            live=True, next=lambda _: model.outcome and deal(), back=lambda _: leave()
        )
        self._coach = CoachPane(self._answer)
        self._judged = stack(self._answer, self._coach.pane)
        sheet = card(self._status, self._table, self._judged, self.working_bar())
        self.layout = styled(
            styled(sheet, "scrabble-match", TABLE_CSS), "scrabble-puzzle", TABLE_CSS
        )
        page.store.watch(Practice, lambda _: self._load())
        page.store.when_ready(self._load)
        model.param.watch(lambda event: page.store.put(event.new), "record")
        self.follow(self._show, "puzzle", "outcome", "error")

    def _load(self) -> None:
        if kept := self.page.store.get(Practice, self.model.record.id):
            self.model.record = kept

    def _play(self, sent: object) -> None:
        turn, tiles = sent if isinstance(sent, list) and len(sent) == 2 else ("", None)
        try:
            if turn and turn == self._table.turn:
                self.model.lay(tiles_sent(tiles))
        except Mistake as mistake:
            self.page.notify(str(mistake))

    def _swap(self, sent: object) -> None:
        turn, _, tiles = str(sent).partition(" ")
        if turn and turn == self._table.turn:
            self.model.swap(tiles)

    def _show(self) -> None:
        puzzle, outcome = self.model.puzzle, self.model.outcome
        self._table.visible, self._judged.visible = bool(puzzle and not outcome), bool(outcome)
        if puzzle and outcome:
            self._answer.show(puzzle.grid, resting=preview(outcome.play))
            said = None if outcome.explanation else tag("p", tag("strong", outcome.comment))
            self._coach.show(outcome.explanation, said, "Yours")
        elif puzzle:
            hand = {
                "rack": puzzle.rack,
                "turn": puzzle.name,
                "most_exchanged": puzzle.most_exchanged,
            }
            self._table.show(puzzle.grid, **hand)
        self._show_status()

    def _show_status(self) -> None:
        back = button("‹ Habits", "back", kind="link")
        if not (puzzle := self.model.puzzle):
            done = note("You have got every one of them right.", kind="success")
            self._status.show(tag("div", tag("div", back), done, class_="column"))
            return
        scores = parts.scoreboard(zip(("You", "Them"), puzzle.scores, strict=True), "You")
        bag = tag("span", f"{puzzle.bag} in the bag", class_="muted")
        line = tag("div", back, scores, bag, class_="row spread")
        self._status.show(Markup(line + tag("div", self._news(puzzle), class_="scrabble-news")))

    def _news(self, puzzle: Puzzle) -> Content:
        if outcome := self.model.outcome:
            result = "Right! " if outcome.is_right else "This one will come back. "
            text = tag("p", tag("b", result), outcome.in_the_game)
            return text, button("Next", "next", kind="primary")
        if self.model.error or not self._table.laid:
            return tag("p", self.model.error or "You had this position once. Find the best play.")
        laid = puzzle.read(tiles_sent(self._table.laid))
        return tag("p", tag("b", parts.play_title(laid.play)) if laid.play else laid.problem)
