"""The settings that the present mode heeds."""

from datetime import timedelta
from typing import Any

import param

from wordtools.anagram.models.game import EITHER, AnagramGame
from wordtools.anagram.puzzles.deck import DIFFICULTIES
from wordtools.ui.anagram.held_back import HeldBack
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu, Number

DEALT = ("classic", "find_all")
LEVELS = {name: name.capitalize() for name in DIFFICULTIES}
LENGTHS = {length: str(length) for length in range(3, 16)}
TILES = {EITHER: "6 or 7", 6: "6", 7: "7"}
CLOCKS: dict[Any, str] = {
    None: "Untimed",
    60: "1 minute",
    **{60 * n: f"{n} minutes" for n in (2, 3, 5)},
}
ROUNDS = {count: str(count) for count in (3, 5, 10, 15, 20, 30)}
ENDLESS: dict[Any, str] = {None: "Endless", **{count: f"{count} rounds" for count in ROUNDS}}


def find_all_tiles(model: AnagramGame) -> int | str:
    lengths = model.rules("find_all").lengths
    return lengths[0] if len(lengths) == 1 else EITHER


class Options(View):
    """Some of the model's inputs follow others until set. The menus show what they come to."""

    difficulty = param.String()
    min_length = param.Integer(label="Shortest word")
    max_length = param.Integer(label="Longest word")
    find_all_difficulty = param.String(label="Difficulty")
    find_all_tiles = param.Parameter(label="Tiles")
    drill_length = param.Integer(label="Word length")

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self.param.update(self._in_force())
        inputs, own = model.param, self.param
        earlier = (model.today() - timedelta(back) for back in range(1, 7))
        days: dict[Any, str] = {None: "Today", **{day: f"{day:%A}" for day in earlier}}
        self._levels = [
            Menu.from_param(own[name], texts=LEVELS)
            for name in ("difficulty", "find_all_difficulty")
        ]
        self._modes_of: dict[Any, tuple[str, ...]] = {
            self._levels[0]: ("classic",),
            self._levels[1]: ("find_all",),
            Menu.from_param(own.min_length, texts=LENGTHS): ("classic",),
            Menu.from_param(own.max_length, texts=LENGTHS): ("classic",),
            Menu.from_param(own.find_all_tiles, texts=TILES): ("find_all",),
            Menu.from_param(inputs.time_limit, label="Clock", texts=CLOCKS): ("find_all",),
            Menu.from_param(inputs.rounds, label="Game length", texts=ENDLESS): DEALT,
            Number.from_param(
                inputs.seed, label="Game number", placeholder="Any", width=120
            ): DEALT,
            Menu.from_param(own.drill_length, texts=LENGTHS): ("drill",),
            Menu.from_param(inputs.date, label="Puzzle for", texts=days): ("daily",),
        }
        self._restart = Button("Start again", model.restart)
        self.layout = stack(row(*self._modes_of), self._restart, HeldBack(model, page))
        own.watch(self._set, list(self._in_force()))
        self.follow(self._show, "details")

    def _in_force(self) -> dict[str, Any]:
        model = self.model
        return {
            **{name: getattr(model, name) for name in ("difficulty", "min_length", "max_length")},
            "find_all_difficulty": model.rules("find_all").difficulty,
            "find_all_tiles": find_all_tiles(model),
            "drill_length": model.rules("drill").max_length,
        }

    def _set(self, event: param.parameterized.Event) -> None:
        before, changes = self._in_force(), {event.name: event.new}
        if event.new == before[event.name]:
            return
        if event.name == "min_length":
            changes["max_length"] = max(event.new, before["max_length"])
        elif event.name == "max_length":
            changes["min_length"] = min(event.new, before["min_length"])
        with param.parameterized.batch_call_watchers(self.model):
            self.model.param.update(changes)
            # An option belongs to one mode, so the others stay as they were.
            for name, value in self._in_force().items():
                if name not in changes and value != before[name]:
                    setattr(self.model, name, before[name])

    def _show(self) -> None:
        model = self.model
        for name, value in self._in_force().items():
            setattr(self, name, value)
        for widget, modes in self._modes_of.items():
            ignored = widget in self._levels and model.has_short_list  # that is played whole
            widget.visible = model.mode in modes and not ignored
        self._restart.visible = model.mode != "daily"
