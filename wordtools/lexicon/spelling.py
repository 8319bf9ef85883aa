"""What counts as a word, and how each language folds case and accents."""

import unicodedata
from functools import lru_cache

from wordtools.errors import Mistake

MAX_WORD_LENGTH = 64
BLANK = "?"

# Languages that fold Latin accents, with the accented letters that each keeps.
KEPT_LETTERS = {"en": "", "fr": "", "es": "ñ", "de": "äöü"}
LATIN_LETTERS = (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))
# Letters that Unicode does not take apart into a plain letter and an accent.
RESPELLED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "ı": "i"}


def base_language(language: str) -> str:
    """`en` for `en`, `EN` and `en-GB`."""
    return language.strip().lower().replace("_", "-").partition("-")[0]


def fold(text: str, language: str) -> str:
    """Text in lower case, with the accents that `language` ignores removed."""
    if language == "tr":
        text = text.replace("I", "ı")
    if text.isascii():
        return text.lower()
    # A dotted capital I would otherwise become two characters.
    lowered = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    return lowered.translate(_accent_table(language)) if language in KEPT_LETTERS else lowered


@lru_cache(maxsize=len(KEPT_LETTERS))
def _accent_table(language: str) -> dict[int, str]:
    def plain(letter: str) -> str:
        bare = unicodedata.normalize("NFD", letter)[0]
        return letter if letter in KEPT_LETTERS[language] else RESPELLED.get(bare, bare)

    return {point: plain(chr(point)) for point in LATIN_LETTERS}


def is_letter(character: str) -> bool:
    """Marks count too: Hindi and Thai write their vowels with them."""
    return unicodedata.category(character)[0] in "LM"


def is_word(text: str) -> bool:
    if len(text) > MAX_WORD_LENGTH:
        return False
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, text)))


def typed_letters(text: str, language: str, *, limit: int, blanks: bool = False) -> str:
    """What a person typed as folded letters without spaces, or a `Mistake` that says why not."""
    letters = fold("".join(text.split()), language)
    if len(letters) > limit:
        raise Mistake(f"That is {len(letters):,} letters; the most is {limit}.")
    for character in letters:
        if not (is_letter(character) or (blanks and character == BLANK)):
            advice = "Use letters, and ? for a blank." if blanks else "Use letters only."
            raise Mistake(f"“{character}” is not a letter. {advice}")
    return letters


def upper(text: str) -> str:
    """Capitals for tiles: one for each letter, so ß does not become SS."""
    return "".join(big if len(big := letter.upper()) == 1 else letter for letter in text)
