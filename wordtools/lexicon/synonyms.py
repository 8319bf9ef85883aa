"""Words and phrases that share a sense, from WordNet."""

from collections.abc import Iterator
from typing import NamedTuple

from wordtools.lexicon import embedded


class Synset(NamedTuple):
    words: tuple[str, ...]
    """In lower case, and otherwise as written: `caper`, `practical joke`."""
    broader: tuple[str, ...]
    """The words for its kind (`dog` for `poodle`), or for an adjective, similar ones."""


def synsets() -> Iterator[Synset]:
    """Read afresh at each call, so that only the caller's own index stays in memory."""
    for line in embedded.unpacked(embedded.SYNONYMS_FILE).splitlines():
        yield Synset(*(tuple(filter(None, cell.split(","))) for cell in line.split("\t")))
