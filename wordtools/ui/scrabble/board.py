"""The view of a `ScrabbleBoard`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Self

from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.messages import counted
from wordtools.scrabble.models.advice import Advice
from wordtools.scrabble.models.board import MAX_SIZE, ScrabbleBoard
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import Choice, TextField, TileInput
from wordtools.ui.kit.layout import Builder, Folds, Part, card, grid, stack, styled
from wordtools.ui.kit.markup import button, join, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList
from wordtools.ui.kit.widgets import Menu, Number
from wordtools.ui.scrabble import headline, parts, plays, turn_panes
from wordtools.ui.scrabble.charts import tile_chart, tile_data
from wordtools.ui.scrabble.coach import CoachPane
from wordtools.ui.scrabble.grid import (
    CORNER_MENU,
    TABLE_CSS,
    BoardGrid,
    preview,
    rules_menu,
    table_layout,
)
from wordtools.ui.scrabble.judge import word_judge
from wordtools.ui.scrabble.premiums import PremiumPalette
from wordtools.ui.scrabble.transfer import transfer

HINT = "Choose a square and type to place tiles."
ORDERS = {"Strongest": "equity", "Top score": "score"}
LENGTHS = {length: str(length or "Any") for length in (None, *range(2, MAX_SIZE + 1))}
MAX_SCORE = 9999


def _play(model: ScrabbleBoard, text: str) -> None:
    if model.state.stage != "their turn":  # else it is a late second tap
        model.make(text)


def _no_word(model: ScrabbleBoard, turn_and_move: str) -> None:
    turn, _, move = turn_and_move.partition(" ")
    if turn == str(model.state.turn_count):
        model.make(move)


ACTIONS: dict[str, Callable[[ScrabbleBoard, str], object]] = {
    "play": _play,
    "no_word": _no_word,
    "tiles": ScrabbleBoard.type_tiles,
    "paste": ScrabbleBoard.paste,
    "end_turn": lambda model, _: model.end_turn(),
    "turn_of": lambda model, seat: model.end_turn(int(seat == "1")),
    "earlier": lambda model, turn: model.correct(int(turn[:3]) if turn.isdecimal() else None),
    "correct": lambda model, _: model.correct(),
    "last_turns": lambda model, turns: model.count_last_turns(has_two=turns == "2"),
    "other_rack": lambda model, _: model.show_other_rack(),
    "undo": lambda model, _: model.undo(),
    "clear": lambda model, _: model.clear(),
    "draw": lambda model, _: model.draw(),
    "example": lambda model, _: model.show_example(),
    "unfilter": lambda model, _: model.param.update(word="", square="", length=None),
    "look": lambda model, _: model.look_further(plays.LONG_LOOK),
    "slurs": lambda model, _: setattr(model, "hides_slurs", not model.hides_slurs),
}


class ScrabbleBoardView(View[ScrabbleBoard]):
    """The board follows each change at once, then the plays, then the look ahead."""

    model_keys = {"order": "order"}

    @classmethod
    def on_page(cls, model: ScrabbleBoard, page: Page) -> Self:
        """It starts from a link, else from the rack finder's rack, else from the latest game."""
        address = page.address
        with suppress(Mistake, ValueError):  # the rack finder says what is wrong with these
            if not address.get("board_id"):
                model.rules = address.get("rules") or model.rules
                model.give_rack(address.get("rack"))
        is_linked = bool(model.state.rack)
        for key, take in (("cgp", model.paste), ("board_link", model.open_link)):
            try:
                if text := address.get(key):
                    take(text)
                    is_linked = True
                    address.set("board_id", "")
            except Mistake as mistake:
                address.reject(key, f"it cannot be read ({str(mistake).rstrip('.')})")
        model.open(model.document)  # so that there is nothing to undo
        keeper = page.keep(model, linked=is_linked, resumes=model.suits)
        parts.forget_keys(page, keeper, "cgp", "board_link")
        return super().on_page(model, page)

    def __init__(self, model: ScrabbleBoard, page: Page) -> None:
        super().__init__(model, page)
        self._asks_count, self._rack_problem = False, ""
        self._listed: object = None
        self._drawn: dict[int, Markup] = {}
        self._sheet: Html | None = None
        self.grid = BoardGrid(editable=True, hint=HINT)
        self._coach = CoachPane(self.grid)
        self._palette = PremiumPalette(model, self.grid, self._try)
        handlers: dict[str, Any] = {name: partial(self._act, name) for name in ACTIONS}
        handlers |= {
            "ask_count": self._ask_count,
            "review": self._review,
            "marking": self._palette.open,
        }
        self._handlers = handlers
        for name, handler in handlers.items():
            self.grid.on(name, handler)
        self._rack = TileInput(placeholder="Type the tiles, ? for a blank", autofocus=True)
        self._headline, self._verdict = Html(live=True, **handlers), Html(live=True, **handlers)
        self._turn, self._line, self._outlook, self._small_print = (
            Html(**handlers) for _ in range(4)
        )
        self._asking = stack(visible=False)
        self._list = ResultList(page, "play", "plays", first=10, more=25, **handlers)
        self._unseen, self._chart = Html(), tile_chart(page, model.state.unseen)
        self.layout = self._arrange()
        self._was_working = model.working is not None
        self.follow(self._show_game, "state")
        self.follow(self._show_plays, "state", "advice", "verdict", "error")
        self.follow(self._follow_work, "working")
        self.grid.on_change(self._type_tiles)
        self._rack.on_change(self._type_rack)

    def _arrange(self) -> Part:
        model = self.model
        rules = rules_menu(self, lambda: model.rules, model.choose_rules, "rules", **CORNER_MENU)
        order = Choice.from_param(model.param.order, options=ORDERS, label="Rank plays")
        folds = Folds({"Filter the plays": self._filters, "Rank your own play": self._own_play})

        def show_own_play() -> None:
            if model.my_play:
                folds.set_open(True, "Rank your own play")

        self.follow(show_own_play, "my_play")
        tools: dict[str, Builder] = {
            "Score sheet": self._score_sheet,
            "Word judge": partial(word_judge, model),
            "Board and files": self._board_and_files,
        }
        working = stack(
            self.working_bar(stoppable=True), self._outlook, styles={"min-height": "40px"}
        )
        self._counts = card(self._unseen, self._chart)
        rack = styled(stack(self._rack, rules), "scrabble-racked", TABLE_CSS)
        return table_layout(
            "play",
            top=card(*self.game_switcher(), rack, self._headline),
            board=card(self._palette.pane, self.grid),
            tally=card(self._coach.pane, self._turn, self._asking, self._line),
            side=card(order, working, self._list, self._small_print, folds),
            more=card(Folds(tools)),
            chart=self._counts,
        )

    def _act(self, name: str, value: object) -> None:
        self._asks_count = False
        self._try(lambda: ACTIONS[name](self.model, str(value)))

    def _try(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Mistake as mistake:
            self.page.notify(str(mistake))
            self._show_game()

    def _ask_count(self, _: str) -> None:
        self._asks_count = not self._asks_count
        self._show_game()
        self._show_plays()

    @property
    def _can_review(self) -> bool:
        return bool(self.page.tools and self.model.state.turn_count)

    def _review(self, _: str) -> None:
        if tools := self.page.tools:
            self._try(lambda: tools.open("scrabble.review").model.open(self.model.for_review()))

    def _type_tiles(self, tiles: str) -> None:
        if tiles != self.model.state.grid.tiles:
            self._act("tiles", tiles)

    def _type_rack(self, text: str) -> None:
        had_problem, self._rack_problem = self._rack_problem, ""
        try:
            if text != self.model.state.rack_text(text):
                self.model.give_rack(text)
        except Mistake as mistake:
            self._rack_problem = str(mistake)
        if had_problem or self._rack_problem:
            self._show_plays()

    def _show_game(self) -> None:
        model, state = self.model, self.model.state
        self.grid.show(state.grid)
        label, text = turn_panes.rack_name(state, state.seat), state.rack_text(self._rack.value)
        self._rack.param.update(points=state.face_values, label=label, value=text)
        lines = (
            turn_panes.scores(state, can_undo=model.can_undo, can_clear=not self.page.tools),
            turn_panes.typed_tiles(state),
            turn_panes.questions(state),
            (note(warning, kind="warning") for warning in model.warnings),
        )
        self._turn.show(tag("div", lines, class_="column scrabble-tight"))
        self._asking.visible = None in state.scores
        if self._asking.visible and not len(self._asking):
            why = tag("p", "Give the scores to see the chance of winning.", class_="muted")
            self._asking.extend([Html(why), self._score_fields()])
        if self._sheet:
            options = {"asks_count": self._asks_count, "can_review": self._can_review}
            self._sheet.show(turn_panes.sheet(state, **options))
        unseen = state.unseen
        legend = (
            f"{state.bag} are in the bag, and the rest on the racks. Points are under each letter."
        )
        heading = tag("h3", counted(sum(tile.elsewhere for tile in unseen), "unseen tile"))
        self._unseen.show(join(heading, tag("p", legend, class_="muted")))
        self._chart.data, self._counts.visible = tile_data(unseen), bool(unseen)

    def _show_plays(self) -> None:
        model, advice = self.model, self.model.advice
        instead = headline.next_step(
            model, asks_count=self._asks_count, can_review=self._can_review
        )
        instead = headline.problem(self._rack_problem) if self._rack_problem else instead
        if not instead and advice is not None:
            self._show_advice(advice)
            return
        self.grid.resting = None
        self._coach.show(None)
        if instead:
            self._headline.show(instead)
            self._list.show(None)
            for pane in (self._line, self._outlook, self._small_print):
                pane.show("")
            self._show_verdict()
        elif model.working and model.working.stage:  # else the old plays stay for a moment
            self._headline.show(headline.line("Finding the best play…"))

    def _show_advice(self, advice: Advice) -> None:
        model, best = self.model, advice[0] if len(advice) else None
        nothing = headline.line("No play fits the filters")
        self._headline.show(headline.best_play(advice, best) if best else nothing)
        is_same = self._listed is advice.found
        self._listed, self._drawn = advice.found, self._drawn if is_same else {}
        self._list.show(
            plays.play_results(model, advice, self.grid, self._drawn), keep_place=is_same
        )
        outlook = best.outlook if best and advice.is_final else None
        self._line.show(plays.best_line(outlook, self.grid) if outlook else "")
        self._outlook.show(plays.outlook(model, advice))
        self._small_print.show(tag("p", plays.small_print(model, advice), class_="muted"))
        self.grid.resting = (play := advice.own_play or (best and best.play)) and preview(play)
        self._coach.show(advice.explanation, other="Yours" if advice.is_beaten else "")
        self._show_verdict()

    def _follow_work(self) -> None:
        was_working, self._was_working = self._was_working, self.model.working is not None
        if was_working != self._was_working:
            self._show_plays()

    def _show_verdict(self) -> None:
        verdict, advice = self.model.verdict, self.model.advice
        play = None if advice is None else advice.own_play
        make = play and tag("div", button("Make this play", "play", play.text))
        said = note(verdict, kind="success" if play else "warning")
        self._verdict.show(verdict and tag("div", said, make, class_="column"))

    def _score_fields(self) -> Part:
        fields = [Number(start=-MAX_SCORE, end=MAX_SCORE) for _ in range(2)]

        def give(seat: int, score: int | None) -> None:
            if score is not None:
                self._try(lambda: self.model.give_score(seat, score))

        def show() -> None:
            state = self.model.state
            for field, name, score in zip(fields, state.names, state.scores, strict=True):
                field.param.update(label=f"Score: {name}", value=score)

        self.follow(show, "state")
        return grid(*(field.on_change(partial(give, seat)) for seat, field in enumerate(fields)))

    def _score_sheet(self) -> Part:
        self._sheet = Html(**self._handlers)
        self._show_game()
        return stack(self._sheet, self._score_fields())

    def _board_and_files(self) -> Part:
        edit = tag("div", button("Change the premium squares", "marking"))
        return stack(Html(edit, **self._handlers), transfer(self.model, self.page))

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
