"""What counts as a word, and how each language folds case and accents."""

import re
import unicodedata

from wordtools.errors import Mistake

MAX_WORD_LENGTH = 64
BLANK = "?"

# Languages that fold Latin accents, with the accented letters that each one's games have tiles for.
KEPT_LETTERS = dict.fromkeys(["en", "fr", "it", "nl"], "")
KEPT_LETTERS |= {"ca": "çŀ", "de": "äöü", "es": "ñ", "pl": "ąćęłńóśźż", "pt": "ç", "sv": "åäö"}
AS_WRITTEN = "-x-written"
"""After a language's code, it asks for a list as earlier releases read it, for their saved games:
hunspell's stems alone, and no folding in the `ONCE_UNFOLDED` languages."""
ONCE_UNFOLDED = {"ca", "it", "nl", "pl", "pt", "sv"}
ACCENTED = re.compile("[\\u00c0-\\u024f\\u1e00-\\u1eff\\ufb00-\\ufb02]")
# Letters that Unicode does not take apart into a plain letter and an accent.
RESPELLED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "ı": "i"}
RESPELLED |= {"ĳ": "ij", "ŀ": "l", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"}
# Accents that Unicode has no single character for on that letter.
LOOSE_ACCENTS = re.compile("[\\u0300-\\u036f](?<=[a-zäöüñ].)[\\u0300-\\u036f]*")
LETTER_APOSTROPHE = "ʼ"  # Unicode counts this one as a letter
# Latin, Greek and Cyrillic, without their accents. Y counts as a consonant.
VOWELS = "aeiouæøœı" + "αεηιουω" + "аеиоуыэюяієъ"
SEMIVOWELS = "йў"  # written as a vowel with an accent


def base_language(language: str) -> str:
    """`en` for `en`, `EN` and `en-GB`."""
    return language.strip().lower().replace("_", "-").partition("-")[0]


def fold(text: str, language: str) -> str:
    """Text in lower case, with the accents that `language` ignores removed."""
    if language == "tr":
        text = _composed(text).replace("I", "ı")
    if text.isascii():
        return text.lower()
    # A dotted capital I would otherwise become two characters.
    lowered = _composed(_composed(text).replace("İ", "i").lower())
    if language not in KEPT_LETTERS:
        return lowered
    if language == "ca":
        lowered = lowered.replace("l·l", "ŀl")  # the dot is no letter, but Unicode's ŀ is one
    # Few letters have accents, so this is several times faster than `translate`.
    for letter in set(ACCENTED.findall(lowered)).difference(KEPT_LETTERS[language]):
        bare = unicodedata.normalize("NFD", letter)[0]
        lowered = lowered.replace(letter, RESPELLED.get(bare, bare))
    return LOOSE_ACCENTS.sub("", lowered)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def is_letter(character: str) -> bool:
    """Marks count too: Hindi and Thai write their vowels with them."""
    return unicodedata.category(character)[0] in "LM"


def is_vowel(letter: str) -> bool:
    small = letter.lower()
    return unicodedata.normalize("NFD", small)[0] in VOWELS and small not in SEMIVOWELS


def is_word(text: str) -> bool:
    if len(text) > MAX_WORD_LENGTH or LETTER_APOSTROPHE in text:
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
