"""From the bytes of a user's file to its text."""

import re

import chardet

from wordtools.errors import Mistake

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CYRILLIC = ("cp1251", "koi8-u")
OLDER_ENCODINGS = {
    **dict.fromkeys(("ru", "uk", "bg", "mk", "be"), CYRILLIC),
    **dict.fromkeys(("pl", "cs", "sk", "sl", "hu", "ro", "hr"), ("cp1250", "iso8859-2")),
    **dict.fromkeys(("lt", "lv", "et"), ("cp1257",)),
    "el": ("cp1253",),
    "tr": ("cp1254",),
    "he": ("cp1255",),
    "ar": ("cp1256",),
}
# A word without one ASCII letter, as older encodings write Russian. UTF-8 has no such run.
CYRILLIC_WORD = re.compile(rb"[\xc0-\xff](?<![a-z\xc0-\xff].)[\xc0-\xff]{2,}+(?=[\s!-@]|$)")


def decode(data: bytes, language: str = "en") -> tuple[str, str]:
    """The text and the name of its encoding, or a `Mistake` that says why there is none."""
    # chardet knows prose, but lists are often in capitals: it takes BMX for a bitmap's first
    # bytes, and Windows-1251's capitals for KOI8's small letters.
    sample, cyrillic_words = CYRILLIC_WORD.subn(_in_both_cases, data.lower(), 1000)
    older = OLDER_ENCODINGS.get(language, ("cp1252", *(CYRILLIC if cyrillic_words else ())))
    encoding = chardet.detect(
        sample,
        include_encodings=UNICODE + older,
        max_bytes=len(sample) + 1,
        no_match_encoding="utf-8",
    )["encoding"]
    if encoding is None:
        raise Mistake("This is a binary file, not text.")
    try:
        if not encoding.lower().startswith(("utf-16", "utf-32")) and _is_meant_as_utf8(data):
            encoding = "UTF-8"
        return data.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Mistake(f"Line {line} is damaged {encoding}. Save the file again as UTF-8.") from None


def _in_both_cases(word: re.Match[bytes]) -> bytes:
    return word[0] + b" " + bytes(byte ^ 0x20 for byte in word[0])


def _is_meant_as_utf8(data: bytes) -> bool:
    """One stray byte must be reported, and not turn every `é` in the file into `Ã©`."""
    valid, plain = (len(data.decode(name, "ignore").encode()) for name in ("utf-8", "ascii"))
    return valid - plain >= len(data) - valid
