"""Masking a list's own meaning. Its writer chose each word, so only the answer itself is hidden."""

import re
from collections.abc import Sequence

from wordtools.lexicon import Lexicon, embedded
from wordtools.lexicon.kinship import MASK, TOKEN
from wordtools.lexicon.spelling import fold

TRANSLATION_WORDS = 2
LONGEST_ENDING = 3


def without_inflections(text: str, answers: Sequence[str], language: str) -> str:
    """The text with a mask over each form of the folded `answers`."""
    is_translation = language != "en" and len(TOKEN.findall(text)) <= TRANSLATION_WORDS

    def is_form(token: str, word: str) -> bool:
        if token in (word, f"{word}s"):
            return True
        if language == "en":
            return _is_english_form(token, word)
        # A translation may well look like its word: music for MUSIQUE.
        return not is_translation and _shares_stem(token, word) and token not in Lexicon.default()

    def mask(token: re.Match[str]) -> str:
        folded = fold(token[0], language)
        return MASK if any(is_form(folded, word) for word in answers) else token[0]

    return TOKEN.sub(mask, text)


def _is_english_form(token: str, word: str) -> bool:
    """By the dictionary, which knows that mice are a MOUSE and that an evening is not EVEN."""
    if _bases(token) & _bases(word):
        return True
    stem = re.sub("[ey]$", "", word)
    regular = re.fullmatch(f"{re.escape(stem)}(.?)(es|ed|ing)", token)
    is_rare = not (embedded.glosses(word) and embedded.glosses(token))
    return bool(regular and is_rare and regular[1] in ("", "i", word[-1]))


def _bases(word: str) -> set[str]:
    return {word, *(sense.base for sense in embedded.glosses(word))}


def _shares_stem(token: str, word: str) -> bool:
    """Whether they differ only in a short ending, as HABLAR and hablamos do."""
    shared = sum(token[:end] == word[:end] for end in range(1, min(len(token), len(word)) + 1))
    least = max(len(word) - 2, min(len(word) - 1, 4), 3)
    return shared >= least and len(token) - shared <= LONGEST_ENDING
