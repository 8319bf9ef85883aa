"""The settings that the present mode heeds, and the words that a short list holds back."""

from datetime import timedelta
from typing import Any

import param
from markupsafe import Markup

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.models.inputs import DEALT, EITHER
from wordtools.lexicon.spelling import upper
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu, Number

LEVELS = {name: name.capitalize() for name in AnagramGame.param.difficulty.objects}
LENGTHS = {length: str(length) for length in range(3, 16)}
TILES = {EITHER: "6 or 7", 6: "6", 7: "7"}
CLOCKS: dict[Any, str] = {
    None: "Untimed",
    60: "1 minute",
    **{60 * n: f"{n} minutes" for n in (2, 3, 5)},
}
ROUNDS = {count: str(count) for count in (3, 5, 10, 15, 20, 30)}
ENDLESS: dict[Any, str] = {None: "Endless", **{count: f"{count} rounds" for count in ROUNDS}}


def start_again(model: AnagramGame, page: Page) -> None:
    """One tap would lose a long score, or results that have not been sent."""

    def undo() -> None:
        if model.document == after:
            model.open(before)

    before = model.document
    model.restart()
    if (after := model.document).id == before.id and before.is_begun:
        page.notify("Started again.", undo)


class Options(View[AnagramGame]):
    """It has lengths of its own, since one that passes the other takes it along."""

    min_length = param.Integer(label="Shortest word")
    max_length = param.Integer(label="Longest word")

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self.param.update(min_length=model.min_length, max_length=model.max_length)
        inputs, own = model.param, self.param
        earlier = (model.today() - timedelta(back) for back in range(1, 7))
        days: dict[Any, str] = {None: "Today", **{day: f"{day:%A}" for day in earlier}}

        def menu(name: str, label: str, texts: dict[Any, str]) -> Menu:
            """A program's model may leave these to follow Classic."""
            following = {None: "As Classic"} if getattr(model, name) is None else {}
            return Menu.from_param(inputs[name], label=label, texts=following | texts)

        self._levels = [
            menu(name, "Difficulty", LEVELS) for name in ("difficulty", "find_all_difficulty")
        ]
        self._modes_of: dict[Any, tuple[str, ...]] = {
            self._levels[0]: ("classic",),
            self._levels[1]: ("find_all",),
            Menu.from_param(own.min_length, texts=LENGTHS): ("classic",),
            Menu.from_param(own.max_length, texts=LENGTHS): ("classic",),
            menu("find_all_tiles", "Tiles", TILES): ("find_all",),
            Menu.from_param(inputs.time_limit, label="Clock", texts=CLOCKS): ("find_all",),
            Menu.from_param(inputs.rounds, label="Game length", texts=ENDLESS): DEALT,
            Number.from_param(
                inputs.seed, label="Game number", placeholder="Any", width=120
            ): DEALT,
            menu("drill_length", "Word length", LENGTHS): ("drill",),
            Menu.from_param(inputs.date, label="Puzzle for", texts=days): ("daily",),
        }
        self._restart = Button("Start again", lambda: start_again(model, page))
        self.layout = stack(row(*self._modes_of), self._restart, HeldBack(model, page))
        own.watch(self._set_length, ["min_length", "max_length"])
        self.follow(self._show, "details")

    def _set_length(self, event: param.parameterized.Event, *_: object) -> None:
        low, high = self.min_length, self.max_length
        low, high = (low, high) if low <= high else (event.new, event.new)
        if getattr(self.model, event.name) != event.new:
            self.model.param.update(min_length=low, max_length=high)

    def _show(self) -> None:
        model = self.model
        self.param.update(min_length=model.min_length, max_length=model.max_length)
        for widget, modes in self._modes_of.items():
            ignored = widget in self._levels and model.has_short_list  # that is played whole
            widget.visible = model.mode in modes and not ignored
        self._restart.visible = model.mode != "daily"


class HeldBack(View[AnagramGame]):
    """The words of a short list that the game does not set, and the choice to allow some."""

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self.layout = self._pane = Html(toggle=self._toggle)
        self.follow(self._show, "lexicon", "allowed")

    def _toggle(self, word: object) -> None:
        if any(word == held and may_allow for held, _, may_allow in self.model.reasons_held()):
            self.model.allowed = sorted(set(self.model.allowed) ^ {word})

    def _show(self) -> None:
        rows = [self._row(*held) for held in self.model.reasons_held()]
        content = tag("h3", "Held back from your list"), tag("ul", rows, class_="anagram-held")
        self._pane.show(tag("div", content) if rows else "")

    def _row(self, word: str, reason: str, may_allow: bool) -> Markup:
        fact, action = (
            ("is allowed", "Hold back") if word in self.model.allowed else (reason, "Allow")
        )
        choice = button(action, "toggle", word, "chip", aria_label=f"{action} {word}")
        return tag("li", tag("b", upper(word)), f" {fact}. ", choice if may_allow else None)
