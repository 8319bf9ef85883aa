"""Which of a player's own positions they have tried again, as the browser keeps it."""

from typing import Self

from msgspec import field
from msgspec.structs import replace

from wordtools.state.document import Document

MOST_KEPT = 3000


class Practice(Document, frozen=True, kw_only=True):
    KIND = "practice"
    NOUN = "practice"

    id: str = "positions"
    misses: dict[str, int] = field(default_factory=dict)
    """By a position's key, until it is solved."""
    solved: tuple[str, ...] = ()

    def tried(self, key: str, *, is_right: bool) -> Self:
        if is_right:
            return self._with(self.misses, (*self.solved, key))
        return self._with(self.misses | {key: self.misses.get(key, 0) + 1}, self.solved)

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        both = theirs.misses | self.misses
        misses = {key: max(count, theirs.misses.get(key, 0)) for key, count in both.items()}
        return (self._with(misses, (*theirs.solved, *self.solved)),)

    def _with(self, misses: dict[str, int], solved: tuple[str, ...]) -> Self:
        done = dict.fromkeys(solved)
        open_ones = [pair for pair in misses.items() if pair[0] not in done]
        return replace(self, misses=dict(open_ones[-MOST_KEPT:]), solved=tuple(done)[-MOST_KEPT:])
