"""No spoilers: the player's one choice, and the ladder by which every tool then gives hints."""

from collections.abc import Callable, Hashable, Sequence
from weakref import WeakSet

import param
from markupsafe import Markup

from wordtools.state.document import Document
from wordtools.ui.kit.markup import Content, button, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.tasks import acting
from wordtools.ui.kit.widgets import Switch

CHOICE_ID = "choice"
LINK_KEY = "nudge"
ASKING = "ask"
"""In the address, so that a reload does not answer the question."""


class SpoilerChoice(Document, frozen=True, kw_only=True):
    KIND = "hints"
    NOUN = "choice of hints or answers"

    id: str = CHOICE_ID
    no_spoilers: bool


class Spoilers(param.Parameterized):
    """The choice, as the browser keeps it. A link can turn it on for its own tab."""

    off = param.Boolean(doc="What the No spoilers switch shows.")
    asking = param.Boolean(doc="Whether the player is being asked, and has not answered yet.")

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._store, self._address = page.store, page.address
        self.is_known = False
        self.ladders: WeakSet[Ladder] = WeakSet()
        self._store.when_ready(self._start)

    @classmethod
    def of(cls, page: Page) -> "Spoilers":
        return page.tools.shared(cls) if page.tools else cls(page)

    @property
    def hidden(self) -> bool:
        """Whether answers must stay on the server, as they do until the choice is known."""
        return self.off or self.asking or not self.is_known

    def choose(self, no_spoilers: bool) -> None:
        self._address.set(LINK_KEY, "")
        self._store.put(SpoilerChoice(no_spoilers=no_spoilers))
        self._read()

    def ask_once(self) -> None:
        """Unless the player has ever chosen, each tool asks before it shows another answer."""

        def ask() -> None:
            if not (self.off or self._store.get(SpoilerChoice, CHOICE_ID)):
                self._address.set(LINK_KEY, ASKING)
            self._read()

        self._store.when_ready(ask)

    def _start(self) -> None:
        self._store.watch(SpoilerChoice, lambda _: self._read())
        self.is_known = True
        self._read()

    @acting()
    def _read(self) -> None:
        choice = self._store.get(SpoilerChoice, CHOICE_ID)
        linked = self._address.get(LINK_KEY).lower()
        self.asking = linked == ASKING and choice is None
        self.off = linked == "true" or bool(choice and choice.no_spoilers)
        for ladder in list(self.ladders):
            ladder.redraw()


class Ladder:
    """How many hints one view's player has asked for. The view draws that many, and no more.

    The pane that shows `buttons` or `question` takes `handlers`.
    """

    def __init__(self, page: Page, redraw: Callable[[], object]) -> None:
        self.redraw = redraw
        self.spoilers = Spoilers.of(page)
        self.spoilers.ladders.add(self)
        self._subject: Hashable = None
        self._asked = self._top = 0
        self.handlers: dict[str, Callable[[str], object]] = {
            "hint": lambda _: self._climb(max(min(self._asked + 1, self._top - 1), self._asked)),
            "reveal": lambda _: self._climb(self._top),
            "spoilers": lambda wanted: self.spoilers.choose(wanted == "hints"),
        }

    @property
    def hidden(self) -> bool:
        return self.spoilers.hidden

    @property
    def is_waiting(self) -> bool:
        """Whether neither answers nor hints are due yet, but only the `question`."""
        return self.hidden and not self.spoilers.off

    def switch(self) -> Switch:
        spoilers = self.spoilers
        switch = Switch(label="No spoilers", kind="chip", value=spoilers.off)
        spoilers.param.watch(lambda _: setattr(switch, "value", spoilers.off), "off")
        return switch.on_change(lambda on: None if on == spoilers.off else spoilers.choose(on))

    def question(self) -> Markup | None:
        if not self.spoilers.asking:
            return None
        hints = button("Hints first", "spoilers", "hints", "primary")
        choices = tag("div", hints, button("Show the answers", "spoilers", "answers"), class_="row")
        remark = tag("p", "You can change this with No spoilers.", class_="muted")
        return tag("div", tag("h2", "Hints or answers?"), choices, remark, class_="column")

    def asked(self, subject: Hashable, at_least: int = 0) -> int:
        """The number of hints asked for about `subject`. Another subject starts from none."""
        if subject != self._subject:
            self._subject, self._asked = subject, 0
        self._asked = max(self._asked, at_least)
        return self._asked

    def buttons(self, rungs: Sequence[str], *others: Content) -> Markup:
        """A button for the next of the labelled `rungs`, and one for the last: the answer."""
        self._top, left = len(rungs), rungs[self._asked :]
        following = button(left[0], "hint", kind="primary") if left[1:] else None
        last = button(left[-1], "reveal") if left else None
        return tag("div", following, others, last, class_="row")

    def _climb(self, rung: int) -> None:
        self._asked = min(rung, self._top)
        self.redraw()
