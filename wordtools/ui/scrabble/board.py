"""The view of a `ScrabbleBoard`."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import panel as pn

from wordtools.errors import Mistake
from wordtools.scrabble.analysis import position_report
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.editor import GameInProgress
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.records.samples import sample_position
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RULES, SCRABBLE, SIZE
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import choose, menu
from wordtools.ui.kit.inputs import Choice, TextField, TileInput
from wordtools.ui.kit.layout import Fold, Part, card, grid, stack
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.scrabble import board_status
from wordtools.ui.scrabble.charts import tile_chart, tile_data
from wordtools.ui.scrabble.grid import BoardGrid, preview, table_layout
from wordtools.ui.scrabble.judge import word_judge
from wordtools.ui.scrabble.plays import PAGE_ROWS, PlayList
from wordtools.ui.scrabble.transfer import transfer

HINT = "Click a square and type to place tiles. Point at a play to see how it scores."
PLAYS_HELD = 50 * PAGE_ROWS  # the rest are found again for the rare visitor who asks
LENGTHS = {length: str(length or "Any") for length in (None, *range(MIN_WORD_LENGTH, SIZE + 1))}

Action = Callable[[GameInProgress, str], object]


def _show_example(game: GameInProgress, _: str) -> None:
    game.start(sample_position(), game.rules_called(SCRABBLE.name))


ACTIONS: dict[str, Action] = {
    "play": GameInProgress.play,
    "paste": GameInProgress.paste,
    "end_turn": lambda game, _: game.end_turn(),
    "undo": lambda game, _: game.undo(),
    "clear": lambda game, _: game.start(Position(), game.rule_set),
    "draw": lambda game, _: game.draw(random.Random()),
    "rules": lambda game, name: game.change_rules(RULES.get(name, game.rule_set)),
    "example": _show_example,
}


class ScrabbleBoardView(View):
    """The board follows each change at once. The plays follow from a thread."""

    def __init__(
        self, model: ScrabbleBoard, page: Page, review: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(model, page)
        self._task = page.task()
        self._ranked_with: object = None
        self._shown_rack: str | None = None
        self._rack_problem = ""
        handlers: dict[str, Any] = {
            name: partial(self._act, action) for name, action in ACTIONS.items()
        }
        self._grid = BoardGrid(editable=True, hint=HINT)
        for name, handler in handlers.items():
            self._grid.on(name, handler)
        self._grid.param.watch(lambda event: self._type_tiles(event.new), "tiles")
        self._rack = TileInput(
            label="Rack to play", placeholder="Type the tiles, ? for a blank", autofocus=True
        )
        self._rack.param.watch(lambda event: self._type_rack(event.new), "value")
        self._header, self._controls = Html(**handlers), Html(**handlers)
        self._below, self._verdict = Html(live=True, **handlers), Html(live=True, **handlers)
        self._list = PlayList(model, page, self._grid, **handlers)
        self._unseen, self._chart = Html(), tile_chart(page, model._game.rules, "count")
        self.layout = self._arrange(review)
        self.follow(self._show_position, "unseen")
        self.follow(self._show_plays, "_advice", "verdict")
        self._rank()

    def _arrange(self, review: Callable[[str], object] | None) -> Part:
        order = Choice({"By equity": "equity", "By score": "score"}, label="Rank plays")
        export = partial(transfer, self.model, self.page, self.changing, review)
        return table_layout(
            top=card(self._rack, self._controls),
            board=card(self._header, self._grid, self._below),
            side=card(
                self._bound(order, "order"),
                self._list.pane,
                Fold("Filter the plays", self._filters),
                Fold("Rank your own play", self._own_play),
            ),
            more=card(
                Fold("Word judge", partial(word_judge, self.model)),
                Fold("Copy, paste and export", export),
            ),
            chart=card(self._unseen, self._chart),
        )

    @contextmanager
    def changing(self) -> Iterator[GameInProgress]:
        """Change the model without holding up the event loop."""
        with pn.io.hold():
            with self.model._changing(rank_later=True) as game:
                yield game
            self._rank()

    def _act(self, action: Action, value: object) -> None:
        try:
            with self.changing() as game:
                action(game, str(value))
        except Mistake as mistake:
            self.page.notify(str(mistake))
            self._controls.show("")  # so that a refused rule set does not stay chosen in its menu
            self._show_position()

    def _set(self, name: str, value: object) -> None:
        if getattr(self.model, name) != value:
            with self.changing():
                setattr(self.model, name, value)

    def _bound(self, widget: Any, name: str) -> Part:
        """As the kit's `bind`, but with the ranking done in the background."""
        self.follow(lambda: setattr(widget, "value", getattr(self.model, name)), name)
        widget.param.watch(lambda event: self._set(name, event.new), "value")
        return widget

    def _type_tiles(self, squares: str) -> None:
        if squares != "".join(self.model._game.position.board.rows):
            self._act(GameInProgress.set_tiles, squares)

    def _type_rack(self, text: str) -> None:
        game, self._rack_problem = self.model._game, ""
        if (rack := game.rules.typed(text)) != game.position.rack:
            try:
                with self.changing():
                    game.set_rack(text)
                    self._shown_rack = rack
            except Mistake as mistake:
                self._rack_problem = str(mistake)
        if self._rack_problem or not self.model._due:
            self._show_plays()

    def _rank(self) -> None:
        """One question at a time, the latest next: typing must not fill the shared threads."""
        if not (question := self.model._due) or self._task.running:
            return
        if self._ranked_with is not question.lexicon:
            self._list.show_wait()

        def done(answer: position_report.Advice, error: str = "") -> None:
            self._ranked_with = question.lexicon
            self.model._settle(question, answer, error)
            self._rank()

        failed = partial(done, position_report.no_advice())
        work = partial(position_report.advise, question, PLAYS_HELD)
        self._task.in_thread(work, done, failed=failed, needs=warm_up)

    def _show_position(self) -> None:
        game, lexicon = self.model._game, self.model.lexicon
        position, rules = game.position, game.rules
        marks = board_status.marks(game, lexicon)
        self._grid.show(position.board, rules, resting=None, **marks)
        self._rack.points = dict(rules.values)
        if position.rack != self._shown_rack:  # else leave the field as it was typed
            self._rack.value = self._shown_rack = position.rack
        self._header.show(board_status.header(game))
        self._controls.show(board_status.rack_controls(game))
        self._below.show(board_status.notes(game, self.model.warnings))
        self._unseen.show(board_status.unseen_heading(game))
        self._chart.data = tile_data(rules, position.unseen(rules), position.rack)

    def _show_plays(self) -> None:
        if self._rack_problem:
            self._list.show_problem(self._rack_problem)
        elif not self.model._due:
            self._list.show()
            self._show_verdict()

    def _show_verdict(self) -> None:
        model, move = self.model, self.model._advice.move
        self._grid.resting = move and preview(move)
        if move:
            make = tag("div", button("Make this play", "play", move.text))
            self._verdict.show(
                tag("div", note(model.verdict, kind="success"), make, class_="column")
            )
        else:
            self._verdict.show(model.verdict and note(model.verdict, kind="warning"))

    def _filters(self) -> Part:
        lengths = Html(length=choose(LENGTHS, partial(self._set, "length")))
        self.follow(
            lambda: lengths.show(menu("Word length", "length", LENGTHS, self.model.length)),
            "length",
        )
        word = TextField(label="Word contains", placeholder="QU", max_length=SIZE)
        square = TextField(label="Covers the square", placeholder="H8", max_length=3)
        return grid(self._bound(word, "word"), self._bound(square, "square"), lengths)

    def _own_play(self) -> Part:
        field = TextField(label="Your play", placeholder="WORD, 8D WORD, D8 WORD or -ABC")
        return stack(self._bound(field, "my_play"), self._verdict)
