"""The settings that the present mode heeds."""

from datetime import timedelta

import param

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.play.rules import usual_lengths
from wordtools.anagram.puzzles.deck import DIFFICULTIES, is_short
from wordtools.ui.kit.layout import row
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu, Number

DEALT = ("classic", "find_all")
LEVELS = {name: name.capitalize() for name in DIFFICULTIES}
LENGTHS = {length: str(length) for length in range(3, 16)}
TILES = {None: "6 or 7", 6: "6", 7: "7"}
CLOCKS = {None: "Untimed", 60: "1 minute", **{60 * n: f"{n} minutes" for n in (2, 3, 5)}}
ROUNDS = {count: str(count) for count in (3, 5, 10, 15, 20, 30)}
ENDLESS = {None: "Endless", **{count: f"{count} rounds" for count in ROUNDS}}


class Options(View):
    """Lengths depend on each other, so their menus are bound to the lengths in play."""

    shortest = param.Integer(label="Shortest word")
    longest = param.Integer(label="Longest word")
    tiles = param.Integer(None)
    drill_length = param.Integer(label="Word length")

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self.param.update(self._lengths())
        inputs, own = model.param, self.param
        earlier = (model.today() - timedelta(back) for back in range(1, 7))
        days = {None: "Today", **{day: f"{day:%A}" for day in earlier}}
        self._difficulty = Menu.from_param(inputs.difficulty, texts=LEVELS)
        self._modes_of = {
            self._difficulty: DEALT,
            Menu.from_param(own.shortest, texts=LENGTHS): ("classic",),
            Menu.from_param(own.longest, texts=LENGTHS): ("classic",),
            Menu.from_param(own.tiles, texts=TILES): ("find_all",),
            Menu.from_param(inputs.time_limit, label="Clock", texts=CLOCKS): ("find_all",),
            Menu.from_param(inputs.rounds, label="Game length", texts=ENDLESS): DEALT,
            Number.from_param(inputs.seed, label="Game number"): DEALT,
            Menu.from_param(own.drill_length, texts=LENGTHS): ("drill",),
            Menu.from_param(inputs.date, label="Puzzle for", texts=days): ("daily",),
            Button("Start again", model.restart): (*DEALT, "study", "drill"),
        }
        self.layout = row(*self._modes_of)
        own.watch(self._set_length, list(self._lengths()))
        self.follow(self._show, "details")

    def _lengths(self) -> dict[str, int | None]:
        model, tiles = self.model, self.model.rules("find_all").lengths
        return {
            "shortest": model.min_length,
            "longest": model.max_length,
            "tiles": tiles[0] if len(tiles) == 1 else None,
            "drill_length": model.rules("drill").max_length,
        }

    def _set_length(self, event: param.parameterized.Event) -> None:
        model, length = self.model, event.new
        if length == self._lengths()[event.name]:
            return
        if event.name == "drill_length":
            model.drill_length = length
            return
        if event.name == "tiles":
            low, high = (length, length) if length else usual_lengths(model.lexicon)
        elif event.name == "shortest":
            low, high = length, max(length, model.max_length)
        else:
            low, high = min(length, model.min_length), length
        model.param.update(min_length=low, max_length=high)

    def _show(self) -> None:
        for name, length in self._lengths().items():
            setattr(self, name, length)
        for widget, modes in self._modes_of.items():
            widget.visible = self.model.mode in modes
        self._difficulty.visible &= not is_short(self.model.lexicon)  # that is played whole
