"""The link with which a teacher gives a whole class the same rounds."""

import secrets
from collections.abc import Iterator
from urllib.parse import urlencode

import param

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.play import class_list
from wordtools.anagram.puzzles.deck import is_short
from wordtools.background.task import Job
from wordtools.lexicon import Lexicon
from wordtools.messages import counted
from wordtools.ui.anagram.held_back import HeldBack
from wordtools.ui.anagram.options import ROUNDS, find_all_tiles
from wordtools.ui.anagram.shared_list import CARRIED, FRAGMENT_KEY, LIST_KEY, SharedList
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.layout import row, stack
from wordtools.ui.kit.markup import tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.widgets import Button, Menu

KEYS = {
    "mode": "anagram",
    "difficulty": "difficulty",
    "min_length": "game_min",
    "max_length": "game_max",
    "find_all_difficulty": "find_difficulty",
    "find_all_tiles": "find_tiles",
    "time_limit": "seconds",
    "drill_length": "drill",
    "seed": "seed",
    "rounds": "rounds",
}
"""The address's key for each setting."""
SEEDS = range(100_000, 1_000_000)
USUAL_ROUNDS = 10
LONG_LINK = 2000
"""Characters. Chat apps and QR codes begin to cut links off about here."""


class ClassLink(View):
    seed = param.Integer()
    rounds = param.Integer()

    def __init__(self, model: AnagramGame, page: Page, shared: SharedList) -> None:
        super().__init__(model, page)
        self._shared, self._packing = shared, page.task()
        self._fragment: str | None = None
        self._tried = False
        self.seed = secrets.choice(SEEDS) if model.seed is None else model.seed
        whole_list = model.words_in_play() if model.mode != "find_all" else 0
        self.rounds = model.rounds or (
            whole_list if 0 < whole_list <= max(ROUNDS) else USUAL_ROUNDS
        )
        self._about = Html()
        controls = row(
            Menu.from_param(self.param.rounds, texts=ROUNDS, kind="inline"),
            Button("Try it", self._try),
            Button("Other words", lambda: setattr(self, "seed", secrets.choice(SEEDS)), "quiet"),
        )
        self.layout = stack(self._about, controls, HeldBack(model, page))
        self.param.watch(self._show, ["seed", "rounds"])
        self.follow(self._pack, "lexicon", "shared_list", "allowed")
        self.follow(self._show, *KEYS)

    @property
    def _list(self) -> Lexicon:
        """The teacher's own, or for somebody who came by a link, the one that it brought."""
        return self.model.lexicon if self._tried else self.model.word_list

    @property
    def _list_name(self) -> str:
        return CARRIED if self._fragment else class_list.list_name(self._list)

    def _pack(self) -> None:
        lexicon, allowed = self._list, self.model.allowed

        def packed(fragment: str | None) -> None:
            self._fragment = fragment
            self._show()

        packed(None)
        self._packing.start(Job(lambda progress: class_list.pack(lexicon, allowed)), packed)

    def _settings(self) -> dict[str, object]:
        """Defaults are spelled out too, so that the link outlives a change of them."""
        model, game = self.model, {"seed": self.seed, "rounds": self.rounds}
        if model.mode != "find_all":
            lengths = {"min_length": model.min_length, "max_length": model.max_length}
            return {"mode": "classic", "difficulty": model.difficulty, **lengths, **game}
        return {
            "mode": "find_all",
            "find_all_difficulty": model.rules("find_all").difficulty,
            "find_all_tiles": find_all_tiles(model),
            **({"time_limit": model.time_limit} if model.time_limit else {}),
            **game,
        }

    def _try(self) -> None:
        if self._fragment is not None:
            self._tried = self._list is self.model.lexicon
            self._shared.enter(self._list_name, self._fragment, self._settings())

    def _show(self, *_: object) -> None:
        query = {KEYS[name]: value for name, value in self._settings().items()}
        link = urlencode({"tab": "anagram", **query, LIST_KEY: self._list_name})
        link += f"#{FRAGMENT_KEY}={self._fragment}" if self._fragment else ""
        ready = self._fragment is not None
        copy = tag(
            "button",
            "Copy the link",
            class_="button primary",
            data_copy_link=link,
            disabled=not ready,
        )
        about = tag("p", " ".join(self._about_link(len(link))))
        self._about.show(tag("div", about, tag("p", copy), class_="column"))

    def _about_link(self, length: int) -> Iterator[str]:
        kind = "find-all" if self.model.mode == "find_all" else "classic"
        rounds = counted(self.rounds, f"{kind} round")
        yield f"Everyone who opens the link plays game {self.seed}: the same {rounds}."
        yield "At the end they can copy their results for you."
        if is_short(self._list):
            yield "The link carries your words and meanings, so they need no file."
        elif not self._list.is_embedded:
            yield "This list is too long for a link, so they need to load it too."
        if self._list is not self._list.base and not is_short(self._list):
            yield "The words that you struck out or added go with the link."
        if length > LONG_LINK:
            yield "It is a long link, which chat apps may cut: email it, or post it on a page."
