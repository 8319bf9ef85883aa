"""The game in an address. A numbered game's names all that decides its rounds, as a link does.

A list that is carried lies in the address's fragment, which a browser sends to no server or proxy.
The board passes it on through the page's socket.
"""

from typing import Any
from urllib.parse import urlencode

from wordtools.anagram.models.game import AnagramGame
from wordtools.lexicon.embedded import EDITION
from wordtools.ui.kit.address import Address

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
    "parked_seed": "other_seed",
    "parked_rounds": "other_rounds",
    "allowed": "allow",
    "is_pupil": "pupil",
}
"""The address's key for each setting."""
LIST_KEY, EDITION_KEY, FRAGMENT_KEY = "seed_list", "edition", "words"
OPTIONS = {
    "classic": ("difficulty", "min_length", "max_length"),
    "find_all": ("find_all_difficulty", "find_all_tiles", "time_limit"),
}


def options_of(model: AnagramGame) -> dict[str, Any]:
    """Those of a class's game. Defaults are spelled out too, so that a link outlives them."""
    mode = "find_all" if model.mode == "find_all" else "classic"
    options = {name: getattr(model, name) for name in OPTIONS[mode]}
    return {"mode": mode} | {name: value for name, value in options.items() if value}


def class_link(model: AnagramGame) -> str:
    """The query and fragment that give a pupil the numbered game on the board."""
    shared = model.list_to_share()
    settings = options_of(model) | {"seed": model.seed, "rounds": model.rounds}
    query = {KEYS[name]: value for name, value in settings.items() if value is not None}
    query |= {LIST_KEY: shared.name, EDITION_KEY: shared.edition, KEYS["is_pupil"]: "true"}
    fragment = f"#{FRAGMENT_KEY}={shared.packed}" if shared.packed else ""
    return urlencode({"tab": "anagram", **query}) + fragment


def read_list(model: AnagramGame, address: Address) -> None:
    name, edition = address.get(LIST_KEY), address.get(EDITION_KEY)
    if edition and not (edition.isdecimal() and len(edition) < 9):
        address.reject(EDITION_KEY, "it must be a whole number")
        edition = ""
    if name or edition:
        model.use_link(name, "", int(edition or EDITION))


def write_list(model: AnagramGame, address: Address) -> str:
    """Returns the words for the fragment."""
    rules = model.document.settings
    shared = rules.shared or model.shared_list
    for name, value in options_of(model).items() if rules.is_numbered else ():
        address.set(KEYS[name], str(value))
    address.set(LIST_KEY, shared.name if shared else "")
    address.set(EDITION_KEY, str(shared.edition) if shared else "")
    return shared.packed if shared else ""
