"""The link with which a teacher gives a whole class the same rounds."""

import secrets
from collections.abc import Iterator
from urllib.parse import urlencode

import param

from wordtools.anagram.models.game import AnagramGame
from wordtools.errors import Mistake
from wordtools.messages import counted
from wordtools.ui.anagram.address import EDITION_KEY, FRAGMENT_KEY, KEYS, LIST_KEY, options_of
from wordtools.ui.anagram.options import ROUNDS, HeldBack
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.markup import note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu

SEEDS = range(100_000, 1_000_000)
USUAL_ROUNDS = 10
LONG_LINK = 2000
"""Characters. Chat apps and QR codes begin to cut links off about here."""


class ClassLink(View[AnagramGame]):
    """The link is to the numbered game on the board, and until there is one it proposes one."""

    seed = param.Integer()
    rounds = param.Integer(allow_None=True)

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        whole_list = model.words_in_play() if model.mode != "find_all" else 0
        self.seed = secrets.choice(SEEDS)
        self.rounds = whole_list if 0 < whole_list <= max(ROUNDS) else USUAL_ROUNDS
        self._about, self._try = Html(), Button("Try it", self._play)
        self.follow(self._follow, "details")
        controls = row(
            Menu.from_param(self.param.rounds, texts=ROUNDS | {None: "Endless"}, kind="inline"),
            self._try,
            Button("Other words", self._deal_again, "quiet"),
        )
        self.layout = stack(self._about, controls, HeldBack(model, page))
        self.param.watch(self._change, ["seed", "rounds"])

    def _follow(self) -> None:
        model = self.model
        if model.seed is not None:
            self.param.update(seed=model.seed, rounds=model.rounds)
        elif model.rounds:
            self.rounds = model.rounds
        self._show()

    def _change(self, *_: object) -> None:
        if self.model.seed is not None:
            self.model.param.update(seed=self.seed, rounds=self.rounds)
        elif self.model.rounds:
            self.model.rounds = self.rounds
        self._show()

    def _deal_again(self) -> None:
        with param.parameterized.batch_call_watchers(self.model):
            if not self.model.has_short_list:  # the teacher's, as it is now
                self.model.shared_list = None
            self.seed = secrets.choice(SEEDS)

    def _play(self) -> None:
        self.model.param.update(options_of(self.model), seed=self.seed, rounds=self.rounds)

    def _link(self) -> str:
        """Raises `Mistake`."""
        shared = self.model.list_to_share()
        settings = options_of(self.model) | {"seed": self.seed, "rounds": self.rounds}
        query = {KEYS[name]: value for name, value in settings.items() if value is not None}
        query |= {LIST_KEY: shared.name, EDITION_KEY: shared.edition, KEYS["is_pupil"]: "true"}
        fragment = f"#{FRAGMENT_KEY}={shared.packed}" if shared.packed else ""
        return urlencode({"tab": "anagram", **query}) + fragment

    def _show(self) -> None:
        self._try.visible = not self.model.document.settings.is_numbered
        try:
            link = self._link()
        except Mistake as mistake:
            self._about.show(note(str(mistake), kind="warning"))
            return
        copy = tag("button", "Copy the link", class_="button primary", data_copy_link=link)
        about = tag("p", " ".join(self._about_link(link)))
        self._about.show(tag("div", about, tag("p", copy), class_="column"))

    def _about_link(self, link: str) -> Iterator[str]:
        kind = "find-all" if self.model.mode == "find_all" else "classic"
        rounds = counted(self.rounds, f"{kind} round") if self.rounds else f"{kind} rounds"
        yield f"Everyone who opens the link plays game {self.seed}: the same {rounds}."
        yield "At the end they can copy their results for you."
        if self.model.has_short_list:
            yield "The link carries your words and meanings, so they need no file."
        elif not self.model.list_in_use.is_embedded:
            yield "This list is too long for a link, so they need to load it too."
        if "#" in link and not self.model.has_short_list:
            yield "The words that you struck out or added go with the link."
        if len(link) > LONG_LINK:
            yield "It is a long link, which chat apps may cut: email it, or post it on a page."
