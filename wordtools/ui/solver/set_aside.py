"""Keeping one puzzle's slot and found words from hiding the next puzzle's answers."""

from collections.abc import Sequence
from typing import Any

import param
from markupsafe import Markup

from wordtools.model.tool import Tool
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.kit.tasks import page_is_acting


class SetAside:
    """Some of a model's `inputs` belong to the letters that were there when they were set.

    Other letters from the page clear them, and the same letters bring them back, so a slip costs
    nothing. Those set before any letter stay while the letters are typed. A program's changes are
    left alone.
    """

    def __init__(self, model: Tool, letters: str, inputs: Sequence[str], what: str) -> None:
        self._model, self._letters_name, self._inputs, self._what = model, letters, inputs, what
        self._belong_to = self._sorted(getattr(model, letters))
        self._values: dict[str, Any] = {}
        self._moving = False
        model.param.watch(self._follow, [letters, *inputs])

    def offer(self) -> Markup | None:
        """A line whose button sends `bring_back`."""
        if not self._values:
            return None
        link = button("Bring back", "bring_back", kind="link")
        return tag("p", f"Set aside for new letters: {self._what}. ", link, class_="muted")

    def bring_back(self, _: str = "") -> None:
        values, self._values = self._values, {}
        self._model.param.update(values)

    def _follow(self, *events: param.parameterized.Event) -> None:
        if self._moving:
            return
        letters = self._sorted(getattr(self._model, self._letters_name))
        if [event.name for event in events] != [self._letters_name] or not page_is_acting.get():
            self._belong_to, self._values = letters, {}
        elif letters and letters == self._belong_to:
            self.bring_back()
        elif self._belong_to or not _is_typing_on(events[0].old, events[0].new):
            self._clear(self._belong_to or self._sorted(events[0].old))

    def _clear(self, letters: str) -> None:
        model = self._model
        if values := {name: getattr(model, name) for name in self._inputs if getattr(model, name)}:
            self._belong_to, self._values, self._moving = letters, values, True
            try:
                model.param.update({name: type(value)() for name, value in values.items()})
            finally:
                self._moving = False

    def _sorted(self, typed: str) -> str:
        return "".join(sorted(self._model.lexicon.fold(typed))).strip()


def _is_typing_on(old: str, new: str) -> bool:
    return bool(new) and (new.startswith(old) or new == old[:-1])
