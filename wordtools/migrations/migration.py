"""What a migration is."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from wordtools.state.document import Document

Dated = Iterable[tuple[Document, float]]
"""Documents, each with the time of its last change in seconds, or 0 if that is unknown."""


class Migration(NamedTuple):
    noun: str
    """What a message calls the item."""
    migrate: Callable[[str, Mapping[str, str]], Dated]
    """Takes the item's key and all the old items. It raises `Damaged` or `Mistake`, and gives the
    same ids each time, as two tabs may run it at once."""
