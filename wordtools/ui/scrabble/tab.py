"""The Scrabble tab: its three tools, the ways between them, and their state in the address."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from wordtools.errors import Mistake
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.models.rack import ScrabbleRack
from wordtools.scrabble.models.review import ScrabbleReview
from wordtools.scrabble.records import gcg
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import RULES
from wordtools.ui.kit.inputs import MAX_TYPED
from wordtools.ui.kit.layout import Part, Switcher
from wordtools.ui.kit.page import Page
from wordtools.ui.scrabble.board import ScrabbleBoardView
from wordtools.ui.scrabble.rack import ScrabbleRackView
from wordtools.ui.scrabble.review import ScrabbleReviewView


def tab(page: Page) -> Part:
    return ScrabbleTab(page).switcher


class ScrabbleTab:
    def __init__(self, page: Page) -> None:
        self._page, self._address = page, page.address
        self._rack = page.model(ScrabbleRack)
        page.address.bind(self._rack, letters="rack", rules="rules")
        tools = {
            "rack": ("Rack", lambda: ScrabbleRackView(self._rack, page)),
            "board": ("Board", lambda: self._board),
            "review": ("Review", lambda: self._review),
        }
        self.switcher = Switcher("Scrabble tools", tools)
        page.address.bind(self.switcher.choice, value="scrabble")

    @cached_property
    def _board(self) -> ScrabbleBoardView:
        model = self._page.model(ScrabbleBoard)
        self._address.bind(model, order="order")
        with model.editing() as game:
            self._restore(game)
            game.history.clear()
        model.param.watch(lambda *_: self._save(game), ["position", "rules"])
        self._save(game)
        return ScrabbleBoardView(model, self._page, self._open_review)

    def _restore(self, game: Editor) -> None:
        """From the address, or else with the rack finder's rules and rack."""
        if not self._address.get("cgp"):
            game.change_rules(RULES[self._rack.rules])
            with suppress(Mistake):
                game.set_rack(self._rack.letters)
            return
        for key, read in (("cgp", game.paste), ("game", game.resume)):
            try:
                if text := self._address.get(key):
                    read(text)
            except Mistake as mistake:
                self._address.reject(key, f"it cannot be read ({str(mistake).rstrip('.')})")

    def _save(self, game: Editor) -> None:
        is_new = game.position == Position() and game.rule_set.name == usual_rules(game.lexicon)
        self._address.set("cgp", "" if is_new else game.to_cgp())
        self._keep("game", game.sheet.to_gcg() if game.sheet.events else "")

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
        with self._board.model.editing() as editor:
            editor.start(game.position, editor.rules_called(game.rules.name))
        self.switcher.choice.value = "board"

    def _open_review(self, record: str) -> None:
        self._review.model.open_file("your game", record.encode())
        self.switcher.choice.value = "review"
