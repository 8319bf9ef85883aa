"""The settings that the present mode heeds."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.play.dealer import FIND_ALL_LENGTHS
from wordtools.anagram.play.rules import usual_lengths
from wordtools.anagram.puzzles.deck import DIFFICULTIES, SHORT_LIST, is_short
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.controls import choose, menu
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.kit.page import Page, View

LENGTHS = {length: str(length) for length in range(3, 16)}
CHOICES: dict[str, Mapping[Any, str]] = {
    "difficulty": {name: name.capitalize() for name in DIFFICULTIES},
    "min_length": LENGTHS,
    "max_length": LENGTHS,
    "drill_length": LENGTHS,
    "time_limit": {None: "Untimed", 60: "1 minute", **{60 * n: f"{n} minutes" for n in (2, 3, 5)}},
    "tiles": {None: "6 or 7", **{length: str(length) for length in FIND_ALL_LENGTHS}},
}
FIXED = {
    "daily": "The daily puzzle is the same for everyone, so it has no options.",
    "study": "Study follows the words that you miss, so it has no options.",
}


class Options(View):
    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        handlers = {name: choose(CHOICES[name], partial(self._set, name)) for name in CHOICES}
        self.layout = self._pane = Html("", live=False, restart=self._restart, **handlers)
        self.follow(self._show, "lexicon", *model._inputs)

    def _restart(self, _: str) -> None:
        self.model.restart()

    def _set(self, name: str, value: Any) -> None:
        model = self.model
        if name == "tiles":
            shortest, longest = (value, value) if value else usual_lengths(model.lexicon)
            model.param.update(min_length=shortest, max_length=longest)
        elif name == "min_length":
            model.param.update(min_length=value, max_length=max(value, model.max_length))
        elif name == "max_length":
            model.param.update(min_length=min(value, model.min_length), max_length=value)
        else:
            setattr(model, name, value)

    def _menus(self) -> Iterator[tuple[str, str, object]]:
        model, rules = self.model, self.model._sitting.run.rules
        if model.mode == "drill":
            yield "Word length", "drill_length", rules.max_length
            return
        if not is_short(model.lexicon):
            yield "Difficulty", "difficulty", model.difficulty
        if model.mode == "find_all":
            yield "Tiles", "tiles", rules.max_length if len(rules.lengths) == 1 else None
            yield "Clock", "time_limit", model.time_limit
        else:
            yield "Shortest word", "min_length", model.min_length
            yield "Longest word", "max_length", model.max_length

    def _show(self) -> None:
        if fixed := FIXED.get(self.model.mode):
            self._pane.show(tag("p", fixed, class_="anagram-fold muted"))
            return
        menus = (menu(label, name, CHOICES[name], now) for label, name, now in self._menus())
        row = tag("div", menus, button("Start again", "restart"), class_="anagram-options")
        whole = f"A list of up to {SHORT_LIST} words is played whole, whatever the difficulty."
        aside = tag("p", whole, class_="muted") if is_short(self.model.lexicon) else None
        self._pane.show(tag("div", row, aside, class_="column anagram-fold"))
