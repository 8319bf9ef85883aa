"""Keeps a model's game in the store, and the model on the game that its tab is playing."""

from collections.abc import Callable
from typing import Any

import param
from msgspec.structs import replace

from wordtools.errors import Mistake
from wordtools.model.game_tool import GameTool
from wordtools.model.lists import ListOnItsWay
from wordtools.state.document import Game
from wordtools.state.store import Change, Store


class Keeper(param.Parameterized):
    """A tool starts on the game with the id `wanted`, or else on the one that a link has put into
    the model (`linked`), or else on the latest kept game that it `resumes`, or else on a new one.
    """

    game_id = param.String(doc="For the address. Empty while the first game is still untouched.")
    ready = param.Boolean(doc="Whether the model has its game. Until then it should not be shown.")
    changed = param.Event(doc="Set off when the list of games may have changed.")

    def __init__(
        self,
        model: GameTool,
        store: Store,
        notify: Callable[..., object],
        *,
        wanted: str = "",
        linked: bool = False,
        resumes: Callable[[Any], bool] = lambda game: True,
    ) -> None:
        super().__init__(game_id=wanted)
        self.model, self._store, self._notify = model, store, notify
        self._first: Game = model.document
        self._kind = type(self._first)
        self._held = self._refused = ""
        """The id last saved, and that of a kept game which the model could not take up."""
        self.stop = store.watch(self._kind, self._follow)
        store.when_ready(lambda: self._start(linked, resumes))

    @property
    def games(self) -> list[Any]:
        """The latest first. A blank one is listed only while it is open."""
        return [g for g in self._store.all(self._kind) if not g.is_blank or g.id == self._held]

    def open(self, game_id: str) -> bool:
        """Go to a kept game, or say why not."""
        if not (game := self._store.get(self._kind, game_id)):
            gone = self._store.was_deleted(self._kind, game_id)
            self._notify("That game was deleted." if gone else "That game is not in this browser.")
            return False
        try:
            if game != self.model.document:
                self.model.open(game)
        except ListOnItsWay as coming:
            if not self._held:
                raise  # the start waits for it
            coming.then(lambda: self._open_late(game_id))
            return False
        except Mistake as mistake:
            self._notify(f"That game cannot be opened. {mistake} It stays in this browser.")
            return False
        return True

    def delete(self, game_id: str) -> None:
        if game := self._store.get(self._kind, game_id):
            self._store.delete(game)
            if game_id == self._held:
                self.model.new_game()
            self._notify("The game is deleted.", undo=lambda: self._revive(game))
            self.changed = True

    def _revive(self, game: Game) -> None:
        self.open(self._store.join(game, revive=True).id)

    def _open_late(self, game_id: str) -> None:
        refused, self._refused = self._refused, ""
        if not self.open(game_id):
            self._refused = refused

    def _start(self, linked: bool, resumes: Callable[[Any], bool]) -> None:
        has_begun = self.model.document.events != self._first.events
        try:
            wanted = self.game_id == self._first.id or (self.game_id and self.open(self.game_id))
            if not (wanted or has_begun):
                self._resume((lambda game: game.continues(self._first)) if linked else resumes)
        except ListOnItsWay as coming:
            coming.then(lambda: self._start(linked, resumes))
            return
        self.game_id = self.game_id if wanted else ""
        self.model.param.watch(self._save, "document")
        self._save()
        self.ready = True

    def _resume(self, suits: Callable[[Any], bool]) -> None:
        for game in self._store.all(self._kind):
            try:
                if suits(game):
                    self.model.open(game)
                    return
            except ListOnItsWay:
                raise
            except Mistake:
                continue

    def _save(self, *_: object) -> None:
        game, is_first = self.model.document, not self._held
        if game.id == self._refused:
            return
        is_other, self._held, self._refused = game.id != self._held, game.id, ""
        if not is_other:
            self._store.put(game)
        elif (kept := self._store.join(game, revive=game.FORKS)) != game and not self.open(kept.id):
            self._refused = kept.id  # a puzzle has the same id wherever it is dealt
        if self.game_id or not (self.model.document.is_untouched and (is_first or not is_other)):
            self.game_id = self._held
        self.changed = True

    def _follow(self, change: Change) -> None:
        if change.id == self._held:
            game, ours = self._store.get(self._kind, change.id), self.model.document
            if change.copy:
                self.open(change.copy)
                self._notify("Another tab played on differently, so both games are kept.")
            elif self._store.was_deleted(self._kind, change.id):
                self.model.new_game()
                self._notify("This game was deleted in another tab.")
            elif game and game.name != ours.name and game == replace(ours, name=game.name):
                self.model.rename(game.name)
            elif game and not self.open(game.id):
                self._refused = game.id
        self.changed = True
