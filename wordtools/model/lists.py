"""What a page says when a game's word list has yet to arrive."""

from collections.abc import Callable

from wordtools.errors import Mistake


class ListOnItsWay(Mistake):
    """The browser keeps the list, and is sending it. `then(callback)` says when to try again."""

    def __init__(self, then: Callable[[Callable[[], object]], object]) -> None:
        super().__init__("Its word list is on its way. Try again in a moment.")
        self.then = then
