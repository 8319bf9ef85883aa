"""The view of a `ScrabbleBoard`."""

import random
from collections.abc import Callable
from functools import partial
from typing import Any

from wordtools.errors import Mistake
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.records.samples import sample_position
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RACK_SIZE, RULES, SCRABBLE, SIZE
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import Choice, TextField, TileInput
from wordtools.ui.kit.layout import Fold, Folds, Part, card, grid, row, stack
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList
from wordtools.ui.kit.widgets import Button, Menu
from wordtools.ui.scrabble import board_status
from wordtools.ui.scrabble.charts import tile_chart, tile_data
from wordtools.ui.scrabble.grid import BoardGrid, preview, table_layout
from wordtools.ui.scrabble.judge import word_judge
from wordtools.ui.scrabble.parts import RULES_MENU
from wordtools.ui.scrabble.plays import play_results, small_print
from wordtools.ui.scrabble.transfer import transfer

HINT = "Click a square and type to place tiles. Point at a play to see how it scores."
ORDERS = {"By equity": "equity", "By score": "score"}
LENGTHS = {length: str(length or "Any") for length in (None, *range(MIN_WORD_LENGTH, SIZE + 1))}

Action = Callable[[Editor, str], object]
ACTIONS: dict[str, Action] = {
    "play": Editor.play,
    "paste": Editor.paste,
    "end_turn": lambda game, _: game.end_turn(),
    "undo": lambda game, _: game.undo(),
    "clear": lambda game, _: game.start(Position(), game.rule_set),
    "draw": lambda game, _: game.draw(random.Random()),
    "rules": lambda game, name: game.change_rules(RULES.get(name, game.rule_set)),
    "example": lambda game, _: game.start(sample_position(), game.rules_called(SCRABBLE.name)),
    "tiles": Editor.set_tiles,
}


class ScrabbleBoardView(View):
    """The board follows each change at once. The plays follow from a thread."""

    def __init__(
        self, model: ScrabbleBoard, page: Page, review: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(model, page)
        handlers: dict[str, Any] = {name: partial(self._act, act) for name, act in ACTIONS.items()}
        self._grid = BoardGrid(editable=True, hint=HINT).on_change(handlers["tiles"])
        for name, handler in handlers.items():
            self._grid.on(name, handler)
        self._rack = TileInput(
            label="Rack to play", placeholder="Type the tiles, ? for a blank", autofocus=True
        ).on_change(self._type_rack)
        self._rules = Menu(value=model.rules, **RULES_MENU).on_change(handlers["rules"])
        self._draw = Button("Draw a rack", partial(handlers["draw"], ""))
        self._header, self._small_print, self._below, self._verdict = (
            Html(live=live, **handlers) for live in (False, False, True, True)
        )
        self._list = ResultList(page, "play", "plays", first=12, more=36, **handlers)
        self._unseen, self._chart = Html(), tile_chart(page, model.editor.rules, "count")
        order = Choice.from_param(model.param.order, options=ORDERS, label="Rank plays")
        folds = Folds({"Filter the plays": self._filters, "Rank your own play": self._own_play})
        self.layout = table_layout(
            top=card(self._rack, row(self._draw, self._rules)),
            board=card(self._header, self._grid, self._below),
            side=card(order, self.working_bar(), self._list, self._small_print, folds),
            more=card(
                Fold("Word judge", partial(word_judge, model)),
                Fold("Copy, paste and export", partial(transfer, model, page, review)),
            ),
            chart=card(self._unseen, self._chart),
        )
        self.follow(self._show_position, "unseen")
        self.follow(self._show_plays, "details", "verdict", "error")

    def _act(self, action: Action, value: object) -> None:
        try:
            with self.model.editing() as editor:
                action(editor, str(value))
        except Mistake as mistake:
            self.page.notify(str(mistake))
            self._show_position()  # so that a refused rule set does not stay chosen in its menu

    def _type_rack(self, text: str) -> None:
        try:
            with self.model.editing() as editor:
                editor.set_rack(text)
        except Mistake as mistake:
            self._list.show(None)
            self._small_print.show(note(str(mistake), kind="error"))
        else:
            if not self.model.working:
                self._show_plays()

    def _show_position(self) -> None:
        editor = self.model.editor
        position, rules = editor.position, editor.rules
        marks = board_status.marks(editor, self.model.lexicon)
        self._grid.show(position.board, rules, resting=None, **marks)
        self._rack.points, self._rules.value = dict(rules.values), rules.name
        if position.rack != rules.typed(self._rack.value):  # else leave the field as it was typed
            self._rack.value = position.rack
        self._draw.label = "Fill the rack" if len(position.rack) % RACK_SIZE else "Draw a rack"
        self._header.show(board_status.header(editor))
        self._below.show(board_status.notes(editor, self.model.warnings))
        self._unseen.show(board_status.unseen_heading(editor))
        self._chart.data = tile_data(rules, position.unseen(rules), position.rack)

    def _show_plays(self) -> None:
        verdict, move = self.model.verdict, self.model.details.own_move
        self._list.show(play_results(self.model, self._grid))
        self._small_print.show(small_print(self.model))
        self._grid.resting = move and preview(move)
        make = move and tag("div", button("Make this play", "play", move.text))
        said = note(verdict, kind="success" if move else "warning")
        self._verdict.show(verdict and tag("div", said, make, class_="column"))

    def _filters(self) -> Part:
        inputs = self.model.param
        return grid(
            TextField.from_param(inputs.word, label="Word contains", placeholder="QU"),
            TextField.from_param(inputs.square, label="Covers the square", placeholder="H8"),
            Menu.from_param(inputs.length, label="Word length", texts=LENGTHS),
        )

    def _own_play(self) -> Part:
        how = "WORD, 8D WORD, D8 WORD or -ABC"
        field = TextField.from_param(self.model.param.my_play, label="Your play", placeholder=how)
        return stack(field, self._verdict)
