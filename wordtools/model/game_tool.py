"""The base of the models that play a game."""

from typing import Any, Protocol

import param
from msgspec.structs import replace

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Tool
from wordtools.state.document import LONGEST_NAME, ListName


class Lists(Protocol):
    """A page's word lists, each with the player's changes."""

    def named(self, identity: str) -> Lexicon | None: ...

    def usual(self, suits: str | None = None) -> Lexicon: ...


class GameTool(Tool):
    """A model whose game is one `document`. Its outputs are derived from that.

    Every action applies an event and publishes the new document. A change of settings that would
    spoil the game publishes a new one, with a new id, so that the old one stays in the store.
    """

    document = param.Parameter(constant=True, precedence=-1, doc="Internal: the game.")

    lists: Lists | None = None
    """Internal: a page sets this, as it has lists that the model has not."""

    def open(self, document: Any) -> None:
        """Internal: take up this game with its settings, or raise `Mistake` and change nothing."""
        raise NotImplementedError

    def new_game(self) -> None:
        """Start another game."""
        raise NotImplementedError

    def rename(self, name: str) -> None:
        """Internal: name the game."""
        self._publish(document=replace(self.document, name=name[:LONGEST_NAME].strip()))

    def _list_named(self, name: ListName) -> Lexicon:
        """The list on which a game was played. Raises `Mistake` if it is not at hand."""
        if name.identity == self.lexicon.identity:
            return self.lexicon
        found = (self.lists.named if self.lists else Lexicon.embedded)(name.identity)
        if found is None:
            raise Mistake(f"It was played on the word list “{name.title}”. Choose that list first.")
        return found

    def _list_for_new_game(self, suits: str | None = None) -> Lexicon:
        """The player's own choice; or until they make one, the region that `suits` the game."""
        return self.lists.usual(suits) if self.lists else self.lexicon
