"""The view of a `ScrabbleBoard`."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.messages import counted
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.records.samples import sample_position
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RACK_SIZE, SIZE
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import Choice, TextField, TileInput
from wordtools.ui.kit.layout import Fold, Folds, Part, card, grid, stack
from wordtools.ui.kit.markup import button, join, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList
from wordtools.ui.kit.widgets import Menu, Number
from wordtools.ui.scrabble import headline, parts, plays, turn_panes
from wordtools.ui.scrabble.charts import tile_chart, tile_data
from wordtools.ui.scrabble.grid import CORNER_MENU, BoardGrid, preview, table_layout
from wordtools.ui.scrabble.judge import word_judge
from wordtools.ui.scrabble.transfer import transfer

HINT = "Choose a square and type to place tiles."
ORDERS = {"Strongest": "equity", "Top score": "score"}
LENGTHS = {length: str(length or "Any") for length in (None, *range(MIN_WORD_LENGTH, SIZE + 1))}
MAX_SCORE = 9999

Action = Callable[[Editor, str], object]


def _play(editor: Editor, text: str) -> None:
    if editor.entry.may_play:  # else it is a late second tap, which must not move for the opponent
        editor.play(text)


def _no_word(editor: Editor, turn_and_move: str) -> None:
    turn, _, move = turn_and_move.partition(" ")
    if turn == str(len(editor.entry.sheet.turns)):
        editor.play(move)


ACTIONS: dict[str, Action] = {
    "play": _play,
    "no_word": _no_word,
    "tiles": Editor.set_tiles,
    "paste": Editor.paste,
    "end_turn": lambda editor, _: editor.end_turn(),
    "out_of_turn": lambda editor, flag: editor.end_turn(flag == "1"),
    "earlier": lambda editor, _: editor.add_to_earlier_turn(),
    "from_here": lambda editor, _: editor.score_from_here(),
    "last_turns": lambda editor, turns: editor.set_last_turns(1 if turns == "1" else 2),
    "other_rack": lambda editor, _: editor.show_other_rack(),
    "undo": lambda editor, _: editor.undo(),
    "clear": lambda editor, _: editor.start(Position(), editor.rule_set),
    "draw": lambda editor, _: editor.draw(random.Random()),
    "example": lambda editor, _: editor.start(sample_position(), editor.rule_set),
}


class ScrabbleBoardView(View):
    """The board follows each change at once, then the plays, then the look ahead.

    `review` takes the game so far, as GCG. `extras` go above the board's other tools.
    """

    def __init__(
        self,
        model: ScrabbleBoard,
        page: Page,
        review: Callable[[str], object] | None = None,
        extras: Sequence[Part] = (),
    ) -> None:
        super().__init__(model, page)
        self._asks_count, self._rack_problem = False, ""
        self._listed, self._was_working = model.details.plays, False
        self._drawn: dict[str, Markup] = {}
        self._sheet: Fold
        handlers: dict[str, Any] = {name: partial(self._act, act) for name, act in ACTIONS.items()}
        handlers |= {
            "ask_count": self._ask_count,
            "give_scores": lambda _: self._sheet.set_open(True),
            "unfilter": lambda _: model.param.update(word="", square="", length=None),
            "look": lambda _: model.look_further(plays.LONG_LOOK),
        }
        self.grid = BoardGrid(editable=True, hint=HINT).on_change(handlers["tiles"])
        for name, handler in handlers.items():
            self.grid.on(name, handler)
        self._rack = TileInput(placeholder="Type the tiles, ? for a blank", autofocus=True)
        self._rack.on_change(self._type_rack)
        self._rules = Menu(value=model.rules, **CORNER_MENU)
        self._rules.on_change(partial(self._act, Editor.change_rules))
        self._headline, self._verdict = Html(live=True, **handlers), Html(live=True, **handlers)
        self._turn, self._line, self._outlook, self._small_print = (
            Html(**handlers) for _ in range(4)
        )
        self._list = ResultList(page, "play", "plays", first=10, more=25, **handlers)
        self._unseen, self._chart = Html(), tile_chart(page, model.editor.rules)
        self._sheet = Fold("Score sheet", self._score_sheet)
        self.layout = self._arrange(review, extras)
        self.follow(self._show_position, "unseen")
        self.follow(self._show_plays, "details", "verdict", "error")
        self.follow(self._follow_work, "working")

    def _arrange(self, review: Callable[[str], object] | None, extras: Sequence[Part]) -> Part:
        model = self.model
        order = Choice.from_param(model.param.order, options=ORDERS, label="Rank plays")
        folds = Folds({"Filter the plays": self._filters, "Rank your own play": self._own_play})
        tools = {
            "Word judge": partial(word_judge, model),
            "Copy, paste and export": partial(transfer, model, self.page, review),
        }
        working = stack(
            self.working_bar(stoppable=True), self._outlook, styles={"min-height": "40px"}
        )
        return table_layout(
            "play",
            top=card(self._rack, self._rules, self._headline),
            board=card(self.grid),
            tally=card(self._turn, self._line),
            side=card(order, working, self._list, self._small_print, folds),
            more=card(*extras, self._sheet, Folds(tools)),
            chart=card(self._unseen, self._chart),
        )

    def _act(self, action: Action, value: object) -> None:
        self._asks_count = False
        try:
            with self.model.editing() as editor:
                action(editor, str(value))
        except Mistake as mistake:
            self.page.notify(str(mistake))
            self._show_position()  # so that a refused rule set does not stay chosen in its menu

    def _ask_count(self, _: str) -> None:
        self._asks_count = not self._asks_count
        self._show_position()

    def _type_rack(self, text: str) -> None:
        had_problem, self._rack_problem = self._rack_problem, ""
        try:
            with self.model.editing() as editor:
                editor.set_rack(text)
        except Mistake as mistake:
            self._rack_problem = str(mistake)
        if had_problem or self._rack_problem:
            self._show_plays()

    def _show_position(self) -> None:
        entry, rules = self.model.editor.entry, self.model.editor.rules
        self.grid.show(entry.board, rules, **turn_panes.marks(entry, self.model.lexicon))
        label = turn_panes.rack_name(entry, entry.seat)
        self._rack.param.update(points=dict(rules.values), label=label)
        self._rules.value = rules.name
        if entry.rack != rules.typed(self._rack.value):  # else leave the field as it was typed
            self._rack.value = entry.rack
        self._show_turn()
        self._show_unseen(Position(entry.board, entry.rack))
        self._show_plays()

    def _show_turn(self) -> None:
        model, entry = self.model, self.model.editor.entry
        is_own_turn = entry.may_play and not entry.has_new_tiles
        chips = (
            turn_panes.no_word_buttons(entry, self._asks_count) if is_own_turn else None,
            button(
                "Fill the rack" if len(entry.rack) % RACK_SIZE else "Draw a rack",
                "draw",
                kind="chip",
            ),
            button(
                "Their rack",
                "other_rack",
                kind="chip",
                aria_pressed=str(entry.shows_theirs).lower(),
            ),
        )
        lines = (
            turn_panes.scores(model.editor),
            turn_panes.typed_tiles(entry),
            tag("div", chips, class_="row"),
            turn_panes.questions(entry),
            (note(warning, kind="warning") for warning in model.warnings),
            parts.list_note(model, self.page),
        )
        self._turn.show(tag("div", lines, class_="column scrabble-tight"))

    def _show_unseen(self, position: Position) -> None:
        rules = self.model.editor.rules
        unseen, bag = position.unseen(rules), position.bag_size(rules)
        legend = f"{bag} are in the bag, and the rest on the racks. Points are under each letter."
        heading = tag("h3", counted(unseen.total(), "unseen tile"))
        self._unseen.show(join(heading, tag("p", legend, class_="muted")))
        self._chart.data = tile_data(rules, unseen)

    def _show_plays(self) -> None:
        model, found = self.model, self.model.details
        instead = headline.next_step(model, self._asks_count)
        instead = headline.problem(self._rack_problem) if self._rack_problem else instead
        if instead or found.position != model.editor.position:
            self._show_no_plays(instead)
            return
        rows = plays.ranked_rows(model)
        best = rows[0].make_move() if rows else None
        prospect = rows[0].prospect if rows else None
        self._headline.show(
            headline.best_play(model, best, prospect)
            if best
            else headline.line("No play fits the filters")
        )
        is_same = self._listed is found.plays
        self._listed, self._drawn = found.plays, self._drawn if is_same else {}
        self._list.show(plays.play_results(model, rows, self.grid, self._drawn), keep_place=is_same)
        self._line.show(
            plays.best_line(prospect, self.grid) if prospect and not model.working else ""
        )
        self._outlook.show(plays.outlook(model))
        self._small_print.show(tag("p", plays.small_print(model), class_="muted"))
        self.grid.resting = (move := found.own_move or best) and preview(move)
        self._show_verdict()

    def _follow_work(self) -> None:
        was_working, self._was_working = self._was_working, self.model.working is not None
        if was_working != self._was_working:
            self._show_plays()

    def _show_no_plays(self, instead: str | None) -> None:
        """Without `instead` the plays are on their way, and the old ones stay for that moment."""
        self.grid.resting = None
        if instead:
            self._headline.show(instead)
            self._list.show(None)
            for pane in (self._line, self._outlook, self._small_print):
                pane.show("")
            self._show_verdict()
        elif self.model.working and self.model.working.stage:
            self._headline.show(headline.line("Finding the best play…"))

    def _show_verdict(self) -> None:
        verdict, move = self.model.verdict, self.model.details.own_move
        make = move and tag("div", button("Make this play", "play", move.text))
        said = note(verdict, kind="success" if move else "warning")
        self._verdict.show(verdict and tag("div", said, make, class_="column"))

    def _score_sheet(self) -> Part:
        turns, fields = Html(), [Number(start=-MAX_SCORE, end=MAX_SCORE) for _ in range(2)]

        def set_score(seat: int, score: int | None) -> None:
            if score is not None:
                self._act(lambda editor, _: editor.set_score(seat, score), "")

        def show() -> None:
            entry = self.model.editor.entry
            turns.show(turn_panes.sheet(entry))
            for seat, field in enumerate(fields):
                field.param.update(
                    label=f"Score: {entry.name_of(seat)}", value=entry.game.scores[seat]
                )

        self.follow(show, "unseen")
        for seat, field in enumerate(fields):
            field.on_change(partial(set_score, seat))
        return stack(grid(*fields), turns)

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
