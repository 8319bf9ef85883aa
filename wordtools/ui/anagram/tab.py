"""The Anagram tab, with its settings in the address and its progress in the browser."""

from wordtools.anagram.models.game import AnagramGame
from wordtools.ui.anagram.class_link import KEYS
from wordtools.ui.anagram.game import AnagramGameView
from wordtools.ui.kit.layout import Part
from wordtools.ui.kit.page import Page


def tab(page: Page) -> Part:
    model = AnagramGame(lexicon=page.lexicon)
    page.address.bind(model, **KEYS)
    return AnagramGameView(model, page)
