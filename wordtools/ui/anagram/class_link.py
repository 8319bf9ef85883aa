"""The link with which a teacher gives a whole class the same rounds."""

import secrets
from typing import Any
from urllib.parse import urlencode

import param

from wordtools.anagram.models.game import AnagramGame
from wordtools.anagram.puzzles.word_index import list_code
from wordtools.ui.anagram.options import ROUNDS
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
    "time_limit": "seconds",
    "drill_length": "drill",
    "seed": "seed",
    "rounds": "rounds",
}
"""The address's key for each setting."""
LIST_KEY = "seed_list"
SEEDS = range(100_000, 1_000_000)


def list_name(model: AnagramGame) -> str:
    return list_code(model.lexicon) or "embedded"


def wrong_list(model: AnagramGame, page: Page) -> str:
    """A warning where the link that was opened cannot give its maker's rounds, or else empty."""
    wanted = page.address.get(LIST_KEY)
    if model.seed is None or wanted in ("", list_name(model)):
        return ""
    advice = "Go back to the embedded one" if wanted == "embedded" else "Load the same list"
    return f"This link was made with another word list. {advice} to get the same rounds."


class ClassLink(View):
    seed = param.Integer()
    rounds = param.Integer()

    def __init__(self, model: AnagramGame, page: Page) -> None:
        super().__init__(model, page)
        self.seed = secrets.choice(SEEDS) if model.seed is None else model.seed
        self.rounds = model.rounds or 10
        self._about = Html()
        controls = row(
            Menu.from_param(self.param.rounds, texts=ROUNDS, kind="inline"),
            Button("Try it", self._play),
            Button("Other words", lambda: setattr(self, "seed", secrets.choice(SEEDS)), "quiet"),
        )
        self.layout = stack(self._about, controls)
        self.param.watch(self._show, ["seed", "rounds"])
        self.follow(self._show, "lexicon", *KEYS)

    def _settings(self) -> dict[str, Any]:
        """Defaults are spelled out too, so that the link outlives a change of them."""
        model = self.model
        find_all = model.mode == "find_all"
        return {
            "mode": "find_all" if find_all else "classic",
            "difficulty": model.difficulty,
            "min_length": model.min_length,
            "max_length": model.max_length,
            **({"time_limit": model.time_limit} if find_all and model.time_limit else {}),
            "seed": self.seed,
            "rounds": self.rounds,
        }

    def _play(self) -> None:
        self.page.address.set(LIST_KEY, list_name(self.model))
        self.model.param.update(**self._settings())

    def _show(self, *_: object) -> None:
        settings = self._settings()
        query = {KEYS[name]: value for name, value in settings.items()}
        link = urlencode({"tab": "anagram", **query, LIST_KEY: list_name(self.model)})
        kind = "find-all" if settings["mode"] == "find_all" else "classic"
        own_list = "" if self.model.lexicon.is_embedded else " They need this word list too."
        about = (
            f"Everyone who opens the link plays game {self.seed}: the same {self.rounds} {kind} "
            f"rounds, with your options. At the end they can copy their results for you.{own_list}"
        )
        copy = tag("button", "Copy the link", class_="button primary", data_copy_link=link)
        self._about.show(tag("div", tag("p", about), tag("p", copy), class_="column"))
