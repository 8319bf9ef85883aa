"""What a browser says of its visitor's word list: the one last chosen, and the locale's."""

import re
from urllib.parse import parse_qsl, unquote

from wordtools.lexicon.embedded import INTERNATIONAL, LANGUAGES, NORTH_AMERICAN
from wordtools.lexicon.spelling import base_language

COOKIE = "wordtools_list"
COOKIE_VERSION = "1"
UPLOAD_KEYS = ("list", "list_language", "list_column")
KEYS = ("region", *UPLOAD_KEYS)
COUNTRY = re.compile(r"(?i)\b[a-z]{2,3}-(?:[a-z]{4}-)?([a-z]{2})\b")


def remembered(cookie: str) -> dict[str, str]:
    """The address keys of the list last chosen in this browser."""
    pairs = dict(parse_qsl(unquote(cookie)))
    return {key: pairs[key] for key in KEYS if key in pairs and pairs.get("v") == COOKIE_VERSION}


def locale_region(accept_language: str) -> str:
    """By the first language that names a country: `en-US`, `fr-CA` and `en,en-US` are American."""
    country = COUNTRY.search(accept_language)
    return NORTH_AMERICAN if country and country[1].upper() in ("US", "CA") else INTERNATIONAL


def locale_language(accept_language: str) -> str:
    """The browser's first language, if it is one of the embedded ones besides English."""
    first = base_language(re.split("[,;]", accept_language)[0])
    return first if first in LANGUAGES else ""
