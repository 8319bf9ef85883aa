"""A list file's text, with uniform line ends and no invisible characters."""

import re

from wordtools.decoding import decode
from wordtools.errors import Mistake
from wordtools.lexicon.reading.listing import NotAList

# How files begin that people mistake for word lists.
OTHER_FORMATS = {
    rb"%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old or locked Excel or Word file",
    rb"PK\x03\x04": "an office document other than xlsx",
    rb"\{\\rtf": "a rich text document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|\?xml)": "a web page or XML",
    rb"7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "an archive other than zip",
    rb"(?s).{257}ustar(\x0000|  \x00)": "a tar archive",
}
# Byte-order marks of joined files, zero-width spaces, soft hyphens and DOS's end of file.
INVISIBLE = "\ufeff\u200b\u00ad\x1a"


def text_of(file: str, data: bytes, language: str) -> tuple[str, str]:
    """The text, with `\\n` for every line end, and the name of its encoding."""
    for start, kind in OTHER_FORMATS.items():
        if re.match(start, data):
            raise NotAList(file, f"this is {kind}. Save the words as text, CSV or xlsx")
    try:
        text, encoding = decode(data, language)
    except Mistake as mistake:
        cause = str(mistake).removesuffix(".")
        raise NotAList(file, cause[0].lower() + cause[1:]) from None
    for character in INVISIBLE:
        text = text.replace(character, "")
    if not text or text.isspace():
        raise NotAList(file, "the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n"), encoding
