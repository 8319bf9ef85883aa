"""A short list was chosen word by word, so all of it is played, save what must be held back."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache

import numpy as np

from wordtools.anagram.puzzles.scramble import is_fair, scramble
from wordtools.lexicon import Lexicon

SHORTEST, LONGEST = 2, 30
OFFENSIVE = "may offend"


def from_meanings(
    meanings: Mapping[str, str], language: str, held: Collection[str] = ()
) -> Lexicon:
    """A list of these folded words, of which only those `held` back are never set.

    A short list is dealt without regard to commonness, so all get that of one English word.
    """
    words = sorted(meanings)
    offensive = np.array([word in held for word in words], bool)
    alike = Lexicon.default().traits.take(np.zeros(len(words), np.int32))
    traits = replace(alike, offensive=offensive, never_set=offensive)
    own = meanings if any(meanings.values()) else None
    return Lexicon(words, traits, language=language, name="The class's list", meanings=own)


def own_meanings(lexicon: Lexicon) -> dict[str, str]:
    """Every word, with the meaning that its list gave it, or an empty one."""
    return {word: lexicon.own_meaning(word) for word in lexicon}


def offensive_words(lexicon: Lexicon) -> set[str]:
    return {word for word in lexicon if lexicon.traits.offensive[lexicon.id_of(word)]}


@lru_cache(maxsize=16)
def as_chosen(lexicon: Lexicon, allowed: frozenset[str]) -> Lexicon:
    """The list to deal from. SPADE is too touchy to set by chance, but not once it was chosen."""
    if not lexicon.traits.never_set.any():
        return lexicon
    return from_meanings(
        own_meanings(lexicon), lexicon.language, offensive_words(lexicon) - allowed
    )


def held_back(lexicon: Lexicon) -> dict[str, str]:
    """The words that are not set, each with the reason. Get it with `lexicon.index`."""
    return {word: reason for word in lexicon if (reason := _reason(lexicon, word))}


def _reason(lexicon: Lexicon, word: str) -> str:
    if not SHORTEST <= len(word) <= LONGEST:
        return "is too short" if len(word) < SHORTEST else "is too long"
    # Backwards nearly always does, and is far quicker to try.
    if not (is_fair(lexicon, word[::-1]) or scramble(lexicon, word)):
        return "cannot be scrambled"
    return OFFENSIVE if lexicon.traits.offensive[lexicon.id_of(word)] else ""
