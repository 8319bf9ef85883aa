"""The view of a `ScrabbleMatch`."""

from functools import partial
from typing import Any, Self

import msgspec
import param
from markupsafe import Markup

from wordtools.scrabble.models.match import Laid, MatchState, ScrabbleMatch
from wordtools.scrabble.models.shown import Play
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.layout import card, grid, split, stack, styled
from wordtools.ui.kit.markup import Content, button, join, note, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu, Switch
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.coach import CoachPane
from wordtools.ui.scrabble.grid import TABLE_CSS, BoardGrid, preview, rules_menu

RESULTS = {"won": "You won by {}!", "lost": "You lost by {}.", "drawn": "A draw!"}
START_KEYS = {"level": "level", "rules": "match_rules"}


class MatchTable(BoardGrid):
    """The board with a rack under it. It sends `play`, `exchange` and `hint`."""

    rack = param.String()
    turn = param.String(doc="Names the player's turn, and is empty while it is not theirs.")
    most_exchanged = param.Integer()
    ending = param.List(doc="Those of `pass` and `swap` that would end the game.")
    laid = param.Dict({}, doc="By square, the tiles that the player has put down but not played.")

    _priority_changes = ("laid",)
    _esm = script("scrabble/squares.js", "scrabble/hand.js", "scrabble/match.js")


def tiles_sent(sent: object) -> dict[int, str]:
    """By square, the tiles that a `MatchTable` says are laid."""
    try:
        return msgspec.convert(sent, dict[int, str], str_keys=True)
    except msgspec.ValidationError:
        return {}


class ScrabbleMatchView(View[ScrabbleMatch]):
    @classmethod
    def on_page(cls, model: ScrabbleMatch, page: Page) -> Self:
        """It starts from the latest game, under the rules that the address names if it does."""
        page.address.read(model, **START_KEYS)
        rules = page.address.get("match_rules") and model.rules
        keeper = page.keep(
            model,
            resumes=lambda game: game.rule_choice.name == rules if rules else model.suits(game),
        )
        page.address.bind(model, coach="coach")
        parts.forget_keys(page, keeper, *START_KEYS.values())
        return cls(model, page)

    def __init__(self, model: ScrabbleMatch, page: Page) -> None:
        super().__init__(model, page)
        self._table = table = MatchTable()
        table.on("play", self._play)
        table.on("exchange", self._exchange)
        table.on("hint", lambda _: model.ask_hint())
        table.param.watch(lambda _: self._show_status(), "laid")
        handlers: dict[str, Any] = {
            "review": self._review,
            "again": lambda _: model.new_game(),
            "retry": lambda _: model.ask_again(),
            "download": lambda _: page.download("game.gcg", model.to_gcg().encode()),
        }
        self._status, self._sheet = Html(live=True, **handlers), Html(**handlers)
        levels = {level: level.title() for level in model.param.level.objects}
        choose = partial(setattr, model, "rules")
        settings = grid(
            Menu.from_param(model.param.level, texts=levels),
            rules_menu(self, lambda: model.rules, choose, "rules", dealt=True),
        )
        self._random = Switch.from_param(model.param.random_board)
        self._coach = CoachPane(table, previews=False)
        coach = Switch.from_param(model.param.coach, label="A coach comments on my turns")
        games = self.game_switcher()
        new = [] if games else [Button("New game", model.new_game)]
        board = styled(
            card(*games, self._status, table, self._coach.pane), "scrabble-match", TABLE_CSS
        )
        side = stack(
            card(*new, settings, self._random, coach), card(self.working_bar(), self._sheet)
        )
        self.layout = split(board, side)
        self.follow(self._show, "state", "hint", "error")
        self.follow(self._show_comment, "comment")

    def _show_comment(self) -> None:
        comment, explanation = self.model.comment, self.model.explanation
        praise = tag("p", tag("strong", comment)) if comment and not explanation else None
        self._coach.show(explanation, praise, "Yours")

    def _judge(self, sent: object) -> Laid:
        return self.model.state.judge(tiles_sent(sent)) if self.model.state else Laid(None)

    def _play(self, sent: object) -> None:
        turn, tiles = sent if isinstance(sent, list) and len(sent) == 2 else ("", None)
        if turn and turn == self._table.turn:  # else it is late, or a second tap
            if (laid := self._judge(tiles)).play:
                self.model.play(laid.play.text)
            else:
                self.page.notify(laid.problem)

    def _exchange(self, sent: object) -> None:
        turn, _, tiles = str(sent).partition(" ")
        if turn and turn == self._table.turn:
            self.model.swap(tiles)

    def _review(self, _: str) -> None:
        if self.page.tools:
            self.page.tools.open("scrabble.review").model.open(self.model.for_review())

    def _show(self) -> None:
        state, hint = self.model.state, self.model.hint
        self._table.visible = state is not None
        self._random.visible = bool(state and state.has_random_boards)
        if state:
            ending = ["pass"] * state.pass_ends_game + ["swap"] * state.swap_ends_game
            hand = {"rack": state.rack, "turn": state.turn, "most_exchanged": state.most_exchanged}
            self._table.show(state.grid, ending=ending, **hand)
            if hint:
                self._table.send("hint", preview(hint)["tiles"])
        self._sheet.show(_score_sheet(state) if state else "")
        self._show_status()

    def _show_status(self) -> None:
        if not (state := self.model.state):
            self._status.show(note(self.model.error, kind="error"))
            return
        mover = None if state.mover is None else state.names[state.mover]
        scores = parts.scoreboard(zip(state.names, self.model.scores, strict=True), mover)
        bag = tag("span", f"{state.bag} in the bag", class_="muted")
        warning = (
            tag("strong", " ", state.warning, class_="scrabble-warning") if state.warning else None
        )
        news = tag("div", tag("p", self._news(state), warning), class_="scrabble-news")
        self._status.show(join(tag("div", scores, bag, class_="row spread"), news))

    def _news(self, state: MatchState) -> Content:
        model, hint = self.model, self.model.hint
        if state.mover is None:
            result = RESULTS[model.status].format(abs(model.scores[0] - model.scores[1]))
            review = button("Review", "review", kind="link") if self.page.tools else None
            return [tag("b", result), " ", review, " ", button("Play again", "again", kind="link")]
        if state.is_computers_turn:
            retry = button("Try again", "retry", kind="link")
            return [model.error, " ", retry] if model.error else "The computer is thinking…"
        if self._table.laid:
            return self._verdict(self._judge(self._table.laid))
        if hint and not hint.word:
            return f"Hint: swap {hint.swapped}." if hint.swapped else "Hint: pass."
        if model.error or not state.last_play:
            return model.error or "Lay a word across the star."
        return _last_play(state.last_play)

    def _verdict(self, laid: Laid) -> Content:
        if laid.play:
            return tag("b", parts.play_title(laid.play))
        if not laid.unlisted:
            return tag("span", laid.problem, class_="muted")
        add = tag("button", "Add it", class_="button link", data_accept=laid.unlisted)
        return [laid.problem, " ", add if self.page.tools else None]


def _last_play(play: Play) -> Content:
    if play.word:
        return [
            "The computer played ",
            word(play.word.lower(), kind="plain"),
            f" for {play.score}.",
        ]
    return f"The computer swapped {play.swapped}." if play.swapped else "The computer passed."


def _score_sheet(state: MatchState) -> Markup:
    if not state.lines:
        return tag("p", "Drag tiles to the board, or pick a square and then the tiles in order.")
    tiles = (
        tag("span", tag("b", tile.text), tag("small", tile.elsewhere))
        for tile in state.unseen
        if tile.elsewhere
    )
    title = "Tiles left, in the bag or with the computer" if state.bag else "The computer’s tiles"
    unseen = tag("h3", title), tag("p", tiles, class_="scrabble-unseen")
    download = button("Download game (GCG)", "download", kind="link")
    return tag(
        "div",
        None if state.mover is None else unseen,
        parts.score_table(state.lines, state.names),
        tag("p", download, " ", state.export_note, class_="muted"),
        class_="column",
    )
