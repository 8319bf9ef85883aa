"""The view of a `ScrabbleMatch`, and its games in the browser's storage."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import param
from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.messages import counted
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.grid import Square
from wordtools.scrabble.board.moves import EXCHANGE, PLACE, Move
from wordtools.scrabble.game.match import COMPUTER, NAMES, PLAYER, Match, SavedMatch
from wordtools.scrabble.models.match import ScrabbleMatch
from wordtools.scrabble.players.levels import LEVELS
from wordtools.scrabble.records.export import why_ours_alone
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, SIZE, is_listed
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.layout import Part, card, grid, split, stack, styled
from wordtools.ui.kit.markup import Content, button, join, note, tag, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu
from wordtools.ui.scrabble import parts, turn_panes
from wordtools.ui.scrabble.grid import TABLE_CSS, BoardGrid, numbers, preview
from wordtools.ui.scrabble.saved_games import SavedGames

RESULTS = {"won": "You won by {}!", "lost": "You lost by {}.", "drawn": "A draw!"}


class MatchTable(BoardGrid):
    """The board with a rack under it. It sends `play`, `exchange` and `hint`."""

    rack = param.String()
    turn = param.String(doc="Names the player's turn, and is empty while it is not theirs.")
    most_exchanged = param.Integer()
    laid = param.Dict({}, doc="By square, the tiles that the player has put down but not played.")

    _priority_changes = ("laid",)
    _esm = script("scrabble/squares.js", "scrabble/hand.js", "scrabble/match.js")


class ScrabbleMatchView(View):
    """`review` takes the finished game, as GCG. `extras` go above the settings."""

    def __init__(
        self,
        model: ScrabbleMatch,
        page: Page,
        review: Callable[[str], object] | None = None,
        extras: Sequence[Part] = (),
    ) -> None:
        super().__init__(model, page)
        self._can_review = review is not None
        self._table = table = MatchTable()
        table.on("play", self._play)
        table.on("exchange", self._exchange)
        table.on("hint", lambda _: model.ask_hint())
        table.param.watch(lambda _: self._show_status(), "laid")
        handlers: dict[str, Any] = {
            "review": lambda _: review and review(model.to_gcg()),
            "again": lambda _: model.new_game(),
            "retry": lambda _: model.ask_again(),
            "download": lambda _: page.download("game.gcg", model.to_gcg().encode()),
        }
        self._status, self._sheet = Html(live=True, **handlers), Html(**handlers)
        settings = grid(
            Menu.from_param(model.param.level, texts={level: level.title() for level in LEVELS}),
            Menu.from_param(model.param.rules, texts=parts.RULE_TITLES, label="Rule set"),
        )
        games = extras or [Button("New game", model.new_game)]
        board = styled(card(self._status, table), "scrabble-match", TABLE_CSS)
        side = stack(card(*games, settings), card(self.working_bar(), self._sheet))
        self.layout = split(board, side)
        self.follow(self._show, "details", "error")

    def _play(self, sent: object) -> None:
        turn, laid = sent if isinstance(sent, list) and len(sent) == 2 else ("", None)
        if turn and turn == self._table.turn:  # else it is late, or a second tap
            match = self.model.details.match
            try:
                match.check(move := _laid_move(laid, match), self.model.lexicon)
            except Mistake as mistake:
                self.page.notify(str(mistake))
            else:
                self.model.make(move)

    def _exchange(self, sent: object) -> None:
        turn, _, tiles = str(sent).partition(" ")
        if turn and turn == self._table.turn:
            self.model.play(f"-{tiles}")

    def _show(self) -> None:
        match, hint = self.model.details
        self._table.visible = match is not None
        if match:
            position, rules, turns = match.seen_by(PLAYER), match.game.rules, match.sheet.turns
            self._table.show(
                position.board,
                rules,
                rack=position.rack,
                turn=f"{match.key}-{len(turns)}" if match.to_move == PLAYER else "",
                most_exchanged=min(rules.most_exchanged(position.bag_size(rules)), RACK_SIZE),
                fresh=numbers(turns[-1].move.tiles if turns else ()),
            )
            if hint:
                self._table.send("hint", preview(hint)["tiles"])
        self._sheet.show(self._score_sheet(match) if match else "")
        self._show_status()

    def _show_status(self) -> None:
        if not (match := self.model.details.match):
            self._status.show(note(self.model.error, kind="error"))
            return
        scores = parts.scoreboard(
            zip(NAMES, self.model.scores, strict=True),
            None if match.to_move is None else NAMES[match.to_move],
        )
        bag = tag("span", f"{len(match.game.bag)} in the bag", class_="muted")
        news = tag("div", tag("p", self._news(match)), class_="scrabble-news")
        self._status.show(join(tag("div", scores, bag, class_="row spread"), news))

    def _news(self, match: Match) -> Content:
        model, hint = self.model, self.model.details.hint
        if match.game.is_over:
            result = RESULTS[model.status].format(abs(model.scores[0] - model.scores[1]))
            review = button("Review", "review", kind="link") if self._can_review else None
            return [tag("b", result), " ", review, " ", button("Play again", "again", kind="link")]
        if match.to_move == COMPUTER:
            retry = button("Try again", "retry", kind="link")
            return [model.error, " ", retry] if model.error else "The computer is thinking…"
        if self._table.laid:
            return self._verdict(match)
        if hint and hint.kind != PLACE:
            return f"Hint: swap {' '.join(hint.used)}." if hint.used else "Hint: pass."
        if model.error or not match.sheet.turns:
            return model.error or "Lay a word across the star."
        return _last_move(match.sheet.turns[-1].move, match)

    def _verdict(self, match: Match) -> Content:
        lexicon, rules = self.model.lexicon, match.game.rules
        try:
            move = _laid_move(self._table.laid, match)
        except Mistake as mistake:
            return tag("span", str(mistake), class_="muted")
        try:
            typed_play.check_words(move, lexicon, rules)
        except Mistake as mistake:
            text = next(w.text for w in move.words if not is_listed(w.text, lexicon))
            add = tag("button", "Add it", class_="button link", data_accept=rules.smalls(text))
            return [str(mistake), " ", add if self._can_review else None]
        return tag("b", parts.spelled(move.words[0].text), f" for {move.score}")

    def _score_sheet(self, match: Match) -> Markup:
        download = button("Download game (GCG)", "download", kind="link")
        ours = why_ours_alone(match.record())
        played = join(
            turn_panes.score_table(match.as_known), tag("p", download, " ", ours, class_="muted")
        )
        how = tag("p", "Drag tiles to the board, or pick a square and then the tiles in order.")
        list_note = parts.list_note(self.model, self.page)
        return tag("div", played if match.sheet.turns else how, list_note, class_="column")


def _laid_move(sent: object, match: Match) -> Move:
    """Raises `Mistake`."""
    try:
        laid = msgspec.convert(sent, dict[int, str], str_keys=True)
    except msgspec.ValidationError:
        laid = {}
    board, rules = match.game.position.board, match.game.rules
    tiles = {Square(*divmod(number, SIZE)): tile for number, tile in laid.items()}
    rules.check(tiles.values(), played=True)
    if any(not square.on_board or board[square] for square in tiles):
        raise Mistake("A tile must lie on an empty square.")
    return moves.place(tiles, board, rules)


def _last_move(move: Move, match: Match) -> Content:
    if move.kind == PLACE:
        text = match.game.rules.capitals(move.words[0].text)
        shown = word(match.game.rules.smalls(text), kind="plain")
        return ["The computer played ", shown, f" for {move.score}."]
    if move.kind == EXCHANGE:  # in a resumed game only the number is known
        return f"The computer swapped {counted(len(move.used) or -int(move.text), 'tile')}."
    return "The computer passed."


def saved_matches(model: ScrabbleMatch, page: Page) -> SavedGames:
    """The list of games against the computer. The latest under the model's rules is taken up."""
    first = model.details.match

    def opened(key: str, state: dict[str, Any], at_start: bool) -> None:
        if not at_start or model.details.match is first:  # else the player has begun already
            model.resume(msgspec.convert(state, SavedMatch), key)

    def save(*_: object) -> None:
        if match := model.details.match:
            worth: Any = "game" if match.sheet.turns else "nothing" if match is first else "draft"
            summary = f"{model.level.title()}: {turn_panes.summary(match.as_known)}"
            games.keep(match.key, match.saved(model.level), summary, worth)

    games = SavedGames(page, opened, model.new_game, kind="match", resumes={"rules": model.rules})
    model.param.watch(save, ["details", "level"])
    save()
    return games
