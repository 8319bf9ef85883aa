"""Which list a page opens with: the address's, else the remembered one, else the locale's."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, unquote

from wordtools.lexicon.embedded import INTERNATIONAL, NORTH_AMERICAN

COOKIE = "wordtools_list"
COOKIE_VERSION = "1"
KEYS = ("region", "list", "list_language", "list_column")
BY_GAME = "by-game"
"""The `region` of a page on which no list was chosen, and a game uses the one that suits it."""
COUNTRY = re.compile(r"(?i)\b[a-z]{2,3}-(?:[a-z]{4}-)?([a-z]{2})\b")
# As the keys `rules`, `cgp` and `gcg` name them.
AMERICAN_GAMES = re.compile(r"(?i)^wwf$|WordsWithFriends|Crossplay")


def remembered(cookie: str) -> dict[str, str]:
    """The address keys of the list last chosen in this browser."""
    pairs = dict(parse_qsl(unquote(cookie)))
    return {key: pairs[key] for key in KEYS if key in pairs and pairs.get("v") == COOKIE_VERSION}


def locale_region(accept_language: str) -> str:
    """By the first language that names a country: `en-US`, `fr-CA` and `en,en-US` are American."""
    country = COUNTRY.search(accept_language)
    return NORTH_AMERICAN if country and country[1].upper() in ("US", "CA") else INTERNATIONAL


def implied_region(query: Mapping[str, str]) -> str:
    """For an address with no `region`. One saved with such a game on it keeps its answers."""
    games = (query.get(key, "") for key in ("rules", "cgp", "gcg"))
    return INTERNATIONAL if any(map(AMERICAN_GAMES.search, games)) else BY_GAME
