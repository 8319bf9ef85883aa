"""The Scrabble tab: its tools, the ways between them, and their state in the address."""

from dataclasses import replace
from functools import cached_property

from wordtools.scrabble.board.game import Game
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.models.match import ScrabbleMatch
from wordtools.scrabble.models.rack import ScrabbleRack
from wordtools.scrabble.models.review import ScrabbleReview
from wordtools.scrabble.models.tiled import TiledTool
from wordtools.scrabble.records import gcg
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.ui.kit.inputs import MAX_TYPED
from wordtools.ui.kit.layout import Part
from wordtools.ui.kit.page import Page
from wordtools.ui.scrabble.board import ScrabbleBoardView
from wordtools.ui.scrabble.board_keeper import BoardKeeper
from wordtools.ui.scrabble.match import ScrabbleMatchView, saved_matches
from wordtools.ui.scrabble.rack import ScrabbleRackView
from wordtools.ui.scrabble.review import ScrabbleReviewView


def build(page: Page, name: str) -> Part:
    return page.tools.shared(ScrabbleTab).tools[name.partition(".")[2]][1]()


class ScrabbleTab:
    def __init__(self, page: Page) -> None:
        self._page, self._address = page, page.address
        self._rack = page.model(ScrabbleRack)
        page.address.bind(self._rack, letters="rack", rules="rules")
        self._follow_rules(self._rack)
        self.tools = {
            "rack": ("Rack", lambda: ScrabbleRackView(self._rack, page)),
            "board": ("Board", lambda: self._board),
            "match": ("Play", self._match),
            "review": ("Review", lambda: self._review),
        }

    @cached_property
    def _board(self) -> ScrabbleBoardView:
        model = self._page.model(ScrabbleBoard)
        self._address.bind(model, order="order")
        self._follow_rules(model)
        keeper = BoardKeeper(model, self._page, self._rack)
        return ScrabbleBoardView(model, self._page, self._open_review, [keeper.games])

    def _match(self) -> Part:
        model = self._page.model(ScrabbleMatch)
        self._address.bind(model, level="level", rules="match_rules")
        self._follow_rules(model)
        games = saved_matches(model, self._page)
        return ScrabbleMatchView(model, self._page, self._open_review, [games])

    def _follow_rules(self, model: TiledTool) -> None:
        """Until the visitor chooses a word list, a game that has a usual one gets it."""

        def follow(*_: object) -> None:
            self._page.follow_list(model, suits=RULES[model.rules].region or None)

        model.param.watch(follow, "rules")
        follow()

    def _keep(self, key: str, text: str) -> None:
        self._address.set(key, text if len(text.encode()) <= MAX_TYPED else "")

    @cached_property
    def _review(self) -> ScrabbleReviewView:
        model = self._page.model(ScrabbleReview)
        self._address.bind(model, turn="turn")
        view = ScrabbleReviewView(model, self._page, self._open_board)
        if text := self._address.get("gcg"):
            data = text.encode(errors="replace")
            model.open_file("The game in the address", data, turn=model.turn)

        def save(_: object) -> None:
            if reviewed := model.details:
                record, rules = reviewed.game.record, reviewed.game.rules
                self._keep("gcg", gcg.write(replace(record, rules=rules)))

        model.param.watch(save, "turns")
        return view

    def _open_board(self, game: Game) -> None:
        names = [*self._review.model.details.game.record.players, "Opponent"]
        with self._board.model.editing() as editor:
            had_game = bool(editor.entry.board.tiles)
            editor.take_up(game, (names[0], names[1]))
        if had_game:
            self._page.notify(
                "The game that was on the board is under Your games. Undo brings it back."
            )
        self._page.tools.open("scrabble.board")

    def _open_review(self, record: str) -> None:
        self._review.model.open_file("your game", record.encode())
        self._page.tools.open("scrabble.review")
