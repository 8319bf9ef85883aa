"""Keeping the board's game in the address, and among the browser's named games."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec

from wordtools.errors import Mistake
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.saved import SavedGame, restored, saved
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.models.rack import ScrabbleRack
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import SCRABBLE
from wordtools.ui.kit.inputs import MAX_TYPED
from wordtools.ui.kit.page import Page
from wordtools.ui.scrabble import turn_panes
from wordtools.ui.scrabble.saved_games import SavedGames


class BoardKeeper:
    """The board starts from the address, else the rack finder's rack, else the latest game."""

    def __init__(self, model: ScrabbleBoard, page: Page, rack: ScrabbleRack) -> None:
        self._model, self._address = model, page.address
        with model.editing() as editor:
            if not self._open_address():
                editor.change_rules(rack.rules)
                with suppress(Mistake):
                    editor.set_rack(rack.letters)
            editor.history.clear()
        self.games = SavedGames(page, self._open_stored, model.clear, kind="board")
        if self._address.get("cgp"):  # the stored game may have more than fits in an address
            self.games.resumes = {"position": saved(editor.entry).position}
        elif not editor.entry.rack:
            usual = usual_rules(
                editor.lexicon
            )  # a list in another language suits only its own games
            self.games.resumes = {} if usual == SCRABBLE.name else {"rules": usual}
        self._first = editor.entry
        model.param.watch(self._save, "unseen")
        self._save()

    def _open_address(self) -> bool:
        address, editor = self._address, self._model.editor
        mine = {"1": 0, "2": 1}.get(address.get("seat"))
        opened = False
        for key, turns in (("cgp", ""), ("game", address.get("game"))):
            if not address.get(key):
                break
            game = SavedGame(editor.rule_set.name, address.get("cgp"), turns, mine)  # type: ignore[arg-type]
            try:
                editor.open(restored(game, editor.lexicon))
            except Mistake as mistake:
                address.reject(key, f"it cannot be read ({str(mistake).rstrip('.')})")
                break
            opened = True
        return opened

    def _open_stored(self, key: str, state: dict[str, Any], at_start: bool) -> None:
        with self._model.editing() as editor:
            if not at_start or editor.entry is self._first:  # else the player has begun already
                entry = restored(msgspec.convert(state, SavedGame), editor.lexicon)
                editor.open(replace(entry, key=key))

    def _save(self, *_: object) -> None:
        editor, entry = self._model.editor, self._model.editor.entry
        game, has_turns = saved(entry), bool(entry.sheet.turns)
        is_new = entry.position == Position() and game.rules == usual_rules(editor.lexicon)
        fits = has_turns and len(game.turns.encode()) <= MAX_TYPED
        self._address.set("cgp", "" if is_new else game.position)
        self._address.set("game", game.turns if fits else "")
        self._address.set("seat", str(entry.mine + 1) if fits else "")
        # Merely opening a link saves nothing.
        is_draft = entry.board.tiles and entry is not self._first
        is_game = has_turns and entry is not self._first
        worth = "game" if is_game else "draft" if is_draft else "nothing"
        self.games.keep(entry.key, game, turn_panes.summary(entry), worth)  # type: ignore[arg-type]
