"""The Anagram tab, with its settings in the address and its progress in the browser."""

from weakref import WeakSet

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.puzzles.deck import is_short
from wordtools.ui.anagram.class_link import KEYS
from wordtools.ui.anagram.game import AnagramGameView
from wordtools.ui.kit.layout import Part
from wordtools.ui.kit.page import Page

ALLOWED_KEY = "allow"
"""Not part of a class link, which carries the allowed words among the rest."""

_built_for: WeakSet[Page] = WeakSet()


def tab(page: Page) -> Part:
    # The tab is built again only for a new list, of which the old lengths might hide most.
    if page in _built_for and is_short(page.lexicon) and not page.address.get(KEYS["seed"]):
        for name in ("min_length", "max_length", "drill_length"):
            page.address.set(KEYS[name], "")
    if page in _built_for:
        page.address.set(ALLOWED_KEY, "")
    _built_for.add(page)
    model = page.model(AnagramGame)
    page.address.bind(model, allowed=ALLOWED_KEY, **KEYS)
    return AnagramGameView(model, page)


def build(page: Page, name: str) -> Part:
    return tab(page)
