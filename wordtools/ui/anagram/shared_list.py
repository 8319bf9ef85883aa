"""Giving a numbered game the word list that its link names or carries.

A class must all get the same words, so a pupil's region and struck-out words do not count. A list
that is carried lies in the address's fragment, which a browser sends to no server or proxy. The
board passes it on through the page's socket.
"""

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.play import class_list
from wordtools.anagram.play.rules import usual_lengths
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.ui.kit.component import Component
from wordtools.ui.kit.page import Page

LIST_KEY, CARRIED = "seed_list", "link"
FRAGMENT_KEY = "words"
MISSING = "This link has lost its words, which come after a # at its end. Ask for the whole link."


class SharedList:
    def __init__(self, model: AnagramGame, page: Page, board: Component) -> None:
        self._model, self._address, self._board = model, page.address, board
        self._fragment: str | None = None
        self.problem = ""
        """Why the list is not the one that the link's maker had."""
        board.on("fragment", self._hear_fragment)
        model.param.watch(self._choose, ["seed", "lexicon"])
        self._choose()

    @property
    def is_carried(self) -> bool:
        return self._address.get(LIST_KEY) == CARRIED

    @property
    def is_awaited(self) -> bool:
        return self.is_carried and self._fragment is None

    def enter(self, name: str, fragment: str, settings: dict[str, object]) -> None:
        """Do what opening a link would."""
        self._fragment = fragment
        self._board.send("fragment", f"#{FRAGMENT_KEY}={fragment}" if fragment else "")
        self._address.set(LIST_KEY, name)
        self._model.param.update(settings, **self._list_for(settings["seed"]))

    def leave(self) -> None:
        low, high = usual_lengths(self._model.lexicon)
        lengths = {"min_length": low, "max_length": high} if self.is_carried else {}
        self.enter("", "", {"seed": None, "rounds": None, **lengths})
        self._model.act(lambda: None)  # `problem` may be all that has changed

    def _hear_fragment(self, fragment: object) -> None:
        self._fragment = str(fragment)
        self._choose()
        self._model.act(lambda: None)

    def _choose(self, *_: object) -> None:
        chosen = self._list_for(self._model.seed)
        if any(getattr(self._model, name) is not value for name, value in chosen.items()):
            self._model.param.update(chosen)

    def _list_for(self, seed: object) -> dict[str, object]:
        name, self.problem = self._address.get(LIST_KEY), ""
        try:
            lexicon = self._carried() if self.is_carried else self._named(name, seed)
        except Mistake as mistake:
            lexicon, self.problem = None, str(mistake)
        # Links that name a short list date from when its touchy words were left out.
        by_name = bool(name) and lexicon is not None and not self.is_carried
        return {"shared_list": lexicon, "skip_touchy": by_name}

    def _carried(self) -> Lexicon | None:
        if self._fragment == "":
            raise Mistake(MISSING)
        return class_list.unpack(self._fragment, self._model.lexicon) if self._fragment else None

    def _named(self, name: str, seed: object) -> Lexicon | None:
        own = self._model.lexicon
        if seed is None or not (name or own.is_embedded):
            return None
        return class_list.named(name or class_list.EMBEDDED, own)
