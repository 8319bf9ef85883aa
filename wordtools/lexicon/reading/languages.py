"""Which language a list is in: as named by its user, or as its words suggest."""

from collections.abc import Sequence

from wordtools.errors import InputError
from wordtools.lexicon.commonness import frequency_bands
from wordtools.lexicon.reading.cues import EnglishLevel, share, spread
from wordtools.lexicon.spelling import base_language, fold

AUTOMATIC = "auto"
OTHER = "und"
# Those whose word frequencies are known, and which are written in an alphabet.
LANGUAGES = {
    "en": "English",
    "ar": "Arabic",
    "bg": "Bulgarian",
    "ca": "Catalan",
    "cs": "Czech",
    "da": "Danish",
    "nl": "Dutch",
    "fi": "Finnish",
    "fr": "French",
    "de": "German",
    "el": "Greek",
    "he": "Hebrew",
    "hi": "Hindi",
    "hu": "Hungarian",
    "is": "Icelandic",
    "id": "Indonesian",
    "it": "Italian",
    "lv": "Latvian",
    "lt": "Lithuanian",
    "nb": "Norwegian",
    "pl": "Polish",
    "pt": "Portuguese",
    "ro": "Romanian",
    "ru": "Russian",
    "sk": "Slovak",
    "sl": "Slovenian",
    "es": "Spanish",
    "sv": "Swedish",
    "tr": "Turkish",
    "uk": "Ukrainian",
    "vi": "Vietnamese",
}
CODES = {name.lower(): code for code, name in LANGUAGES.items()} | {"no": "nb"}
# Every language borrows English words, so another must do this much better to be chosen.
ENGLISH_HEAD_START = 1.5
LEAST_EVIDENCE = 8.0
"""Summed Zipf frequency: about two everyday words."""


def language_code(language: str) -> str:
    """`fr` for `fr`, `fr-CA` and `French`."""
    code = base_language(language)
    code = CODES.get(code, code)
    if code != AUTOMATIC and not (code.isascii() and code.isalpha() and len(code) in (2, 3)):
        raise InputError(f"“{language}” is not a language code. Use one such as en, fr or de.")
    return code


def guess_language(sample: Sequence[str], english_level: EnglishLevel) -> str:
    """The language in which these words are most used; English where none stands out."""
    plain_letters = share(str.isascii, sample) > 0.98
    if plain_letters and share(english_level, spread(sample, 300)) > 0.7:
        return "en"
    words = {fold(word, OTHER).casefold() for word in sample}
    scores = {language: _evidence(words, language) for language in LANGUAGES}
    scores["en"] = max(scores["en"] * ENGLISH_HEAD_START, LEAST_EVIDENCE)
    return max(scores, key=scores.__getitem__)


def _evidence(words: set[str], language: str) -> float:
    bands = frequency_bands(language, "small")
    return sum(zipf * len(words.intersection(band)) for zipf, band in bands)
