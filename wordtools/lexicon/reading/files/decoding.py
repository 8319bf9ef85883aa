"""From a file's bytes to its text, whatever the encoding and line ends."""

import codecs
import re

from wordtools.errors import InputError
from wordtools.lexicon.reading.listing import NotAList

SAMPLE_BYTES = 200_000
MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old or locked Excel or Word file",
    rb"PK\x03\x04": "an office document other than xlsx",
    rb"\{\\rtf": "a rich text document",
    rb"(?i)\s*<(!doctype html|html|\?xml)": "a web page or XML",
    rb"7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "an archive other than zip",
    rb"(?s).{257}ustar(\x0000|  \x00)": "a tar archive",
}
WESTERN = "Windows-1252"
# Older encodings by language, the likelier first. Latin-1's letters are all in Windows-1252.
CYRILLIC = ("Windows-1251", "KOI8-U")
OLDER_ENCODINGS = {
    **dict.fromkeys(("ru", "uk", "bg", "mk", "be"), CYRILLIC),
    **dict.fromkeys(("pl", "cs", "sk", "sl", "hu", "ro", "hr"), ("Windows-1250", "ISO-8859-2")),
    **dict.fromkeys(("lt", "lv", "et"), ("Windows-1257",)),
    "el": ("Windows-1253",),
    "tr": ("Windows-1254",),
    "he": ("Windows-1255",),
    "ar": ("Windows-1256",),
}
COMMONEST_CYRILLIC = "оеаинтс"
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\x7f]")
# Byte-order marks of joined files, zero-width spaces, soft hyphens and DOS's end of file.
INVISIBLE = "\ufeff\u200b\u00ad\x1a"


def decode(file: str, data: bytes, language: str) -> tuple[str, str]:
    """The text, with `\\n` for every line end, and the name of its encoding."""
    data = data.removeprefix(codecs.BOM_UTF8)
    for start, kind in OTHER_FORMATS.items():
        if re.match(start, data):
            raise NotAList(file, f"this is {kind}. Save the words as text, CSV or xlsx")
    text, encoding = _decoded(file, data, language)
    sample = text[:SAMPLE_BYTES]
    if len(CONTROL.findall(sample)) > len(sample) / 100:
        raise NotAList(file, "this is a binary file, not a word list")
    for character in INVISIBLE:
        text = text.replace(character, "")
    if not text or text.isspace():
        raise NotAList(file, "the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding


def _decoded(file: str, data: bytes, language: str) -> tuple[str, str]:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding), encoding
        except UnicodeDecodeError as error:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            raise InputError(f"{file}, line {line}: binary data, or damaged {encoding}.") from None
    try:
        return data.decode(), "UTF-8"
    except UnicodeDecodeError:
        pass
    if _is_mostly_utf8(data):
        return "".join(map(_either_way, data.splitlines(keepends=True))), f"UTF-8 and {WESTERN}"
    encoding = _older_encoding(data[:SAMPLE_BYTES], language)
    return data.decode(encoding, "replace"), encoding


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in every other byte: the small number of an alphabet's block.
    even, odd = (_share_below(data[start:2000:2], 8) for start in (0, 1))
    if len(data) % 2 == 0 and max(even, odd) > 0.7 and min(even, odd) < 0.3:
        return "UTF-16LE" if odd > even else "UTF-16BE"
    return None


def _share_below(data: bytes, bound: int) -> float:
    return sum(byte < bound for byte in data) / max(len(data), 1)


def _is_mostly_utf8(data: bytes) -> bool:
    """Text in an older encoding seldom makes a valid sequence by chance."""
    text = data.decode(errors="replace")
    invalid = text.count("\ufffd")
    valid = len(text) - len(text.encode("ascii", "ignore")) - invalid
    return valid * 2 >= invalid


def _either_way(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(WESTERN, "replace")


def _older_encoding(sample: bytes, language: str) -> str:
    # No language in Latin letters has runs of accented ones.
    in_runs = sum(map(len, re.findall(rb"[\xc0-\xff]{3,}", sample)))
    other_script = in_runs > max(len(re.findall(rb"[\xc0-\xff]", sample)) * 0.7, 5)
    encodings = OLDER_ENCODINGS.get(language, CYRILLIC if other_script else (WESTERN,))

    def sense(encoding: str) -> int:
        text = sample.decode(encoding, "replace").lower()
        return sum(map(str.isalpha, text)) + sum(map(text.count, COMMONEST_CYRILLIC))

    return max(encodings, key=sense)
