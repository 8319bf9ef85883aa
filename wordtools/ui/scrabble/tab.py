"""The Scrabble tab: its three tools, the ways between them, and their state in the address."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from wordtools.errors import Mistake
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.editor import GameInProgress
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.models.rack import ScrabbleRack
from wordtools.scrabble.models.review import ScrabbleReview
from wordtools.scrabble.records import gcg
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import RULES, SCRABBLE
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
        self._rack = ScrabbleRack(lexicon=page.lexicon)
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
        model = ScrabbleBoard(lexicon=self._page.lexicon)
        self._address.bind(model, order="order")
        with model._changing(rank_later=True) as game:
            self._restore(game)
            game.history.clear()
        model.param.watch(lambda *_: self._save(game), ["position", "rules"])
        self._save(game)
        return ScrabbleBoardView(model, self._page, self._open_review)

    def _restore(self, game: GameInProgress) -> None:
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

    def _save(self, game: GameInProgress) -> None:
        is_new = game.position == Position() and game.rule_set.name == usual_rules(game.lexicon)
        self._address.set("cgp", "" if is_new else game.to_cgp())
        self._keep("game", game.sheet.to_gcg() if game.sheet.events else "")

    def _keep(self, key: str, text: str) -> None:
        self._address.set(key, text if len(text.encode()) <= MAX_TYPED else "")

    @cached_property
    def _review(self) -> ScrabbleReviewView:
        model = ScrabbleReview(lexicon=self._page.lexicon)
        self._address.bind(model, turn="turn")
        view = ScrabbleReviewView(model, self._page, self._open_board)
        if text := self._address.get("gcg"):
            view.load("The game in the address", text.encode(errors="replace"), turn=model.turn)

        def save(_: object) -> None:
            if reviewed := model._reviewed:
                record, rules = reviewed.game.record, reviewed.game.rules
                self._keep("gcg", gcg.write(replace(record, rules=rules)))

        model.param.watch(save, "turns")
        return view

    def _open_board(self, position: str) -> None:
        with self._board.changing() as game:
            game.paste(position, SCRABBLE.name)
        self.switcher.choice.value = "board"

    def _open_review(self, record: str) -> None:
        self._review.load("your game", record.encode())
        self.switcher.choice.value = "review"
