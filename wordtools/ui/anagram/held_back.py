"""The words of a short list that the game does not set, and the choice to allow some."""

from markupsafe import Markup

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import is_short
from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.kit.page import Page, View


class HeldBack(View):
    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self.layout = self._pane = Html(toggle=self._toggle)
        self.follow(self._show, "lexicon", "allowed")

    def _reasons(self) -> dict[str, str]:
        lexicon = self.model.lexicon
        return lexicon.index(short_list.held_back) if is_short(lexicon) else {}

    def _toggle(self, word: object) -> None:
        if self._reasons().get(str(word)) == short_list.OFFENSIVE:
            self.model.allowed = sorted(set(self.model.allowed) ^ {word})

    def _show(self) -> None:
        rows = [self._row(word, reason) for word, reason in self._reasons().items()]
        content = tag("h3", "Held back from your list"), tag("ul", rows, class_="anagram-held")
        self._pane.show(tag("div", content) if rows else "")

    def _row(self, word: str, reason: str) -> Markup:
        name = tag("b", upper(word))
        if reason != short_list.OFFENSIVE:
            return tag("li", name, f" {reason}.")
        fact, action = (
            ("is allowed", "Hold back") if word in self.model.allowed else (reason, "Allow")
        )
        choice = button(action, "toggle", word, "chip", aria_label=f"{action} {word}")
        return tag("li", name, f" {fact}. ", choice)
