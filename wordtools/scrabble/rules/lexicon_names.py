"""The names that CGP and GCG files give to tournament word lists, such as NWL23 and FRA20."""

import re
from typing import NamedTuple

from wordtools.lexicon.tile_sets import RULE_DATA


class WordList(NamedTuple):
    language: str
    region: str = ""
    """For English, the nearer of the embedded lists, if either is."""


def _letters(name: str) -> str:
    return re.split("[^a-z]", name.strip().lower())[0]


_NAMES = {WordList(*key.split()): names for key, names in RULE_DATA["lexicons"].items()}
_BY_LETTERS = {_letters(name): found for found, names in _NAMES.items() for name in names}


def word_list_named(name: str | None) -> WordList | None:
    return _BY_LETTERS.get(_letters(name or ""))


def name_for(language: str, region: str | None) -> str:
    """The tournament list that is nearest; empty if we know of none in this language."""
    lists = [found for found in _NAMES if found.language == language]
    return (
        _NAMES[max(lists, key=lambda found: found.region == (region or None))][0] if lists else ""
    )
