"""The week's words as a teacher types them. Unlike a file's, each line has its own shape."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import SHORT_LIST
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon, embedded
from wordtools.lexicon.reading.languages import AUTOMATIC
from wordtools.lexicon.spelling import fold, is_word
from wordtools.messages import shortened

MARKER = r"(?:\(?\d{1,3}[.):]|\d{1,3}(?=\s)|[-–•*·▪◦●\uf0b7])"
BULLET = re.compile(rf"^\s*{MARKER}\s*")
BEFORE_HINT = re.compile(r"\s*(?:[:=–—\t]|\s--?|--?\s|(?=\([^()]*\)$))\s*")
BETWEEN_WORDS = re.compile(r"\s*[,;\t]\s*")
INVISIBLE = re.compile("[\u00ad\u200b\ufeff]")
PUNCTUATION = ' .,;!"“”*'


class TypedWords(NamedTuple):
    lexicon: Lexicon
    left_out: list[str]
    """What is not one word of letters."""


def read_typed(text: str, language: str = AUTOMATIC) -> TypedWords:
    """Raises `Mistake` if there is no word, or more than a link carries."""
    lines = [line for raw in INVISIBLE.sub("", text).splitlines() if (line := _tidied(raw))]
    entries = [
        (word, hint)
        for line in lines
        for typed, hint in _entries(BULLET.sub("", line), is_only_line=len(lines) == 1)
        if (word := typed.strip(PUNCTUATION))
    ]
    words = [word for word, _ in entries if is_word(word)]
    left_out = [shortened(word, 30) for word, _ in entries if not is_word(word)]
    if not words:
        raise Mistake("No word was found. Put one on each line, in letters only.")
    if (count := len({word.lower() for word in words})) > SHORT_LIST:
        raise Mistake(f"A link can carry {SHORT_LIST} words, and these are {count:,}.")
    if language == AUTOMATIC:
        language = Lexicon.from_words([word.lower() for word in words], AUTOMATIC).language
    meanings: dict[str, str] = {}
    for word, hint in entries:
        if is_word(folded := fold(word, language)):
            meanings[folded] = meanings.get(folded) or " ".join(hint.split())
    ratings = embedded.ratings(language)
    held = {word for word in meanings if ratings.get(word) == embedded.OFFENSIVE}
    return TypedWords(short_list.from_meanings(meanings, language, held), left_out)


def _tidied(line: str) -> str:
    return "\t".join(filter(None, (" ".join(cell.split()) for cell in line.split("\t"))))


def _entries(line: str, *, is_only_line: bool) -> Iterator[tuple[str, str]]:
    """Each word of a line, with its hint."""
    cells = [BULLET.sub("", cell) for cell in BETWEEN_WORDS.split(line) if cell]
    is_row = line.count("\t") > 1 and all(" " not in cell for cell in cells)
    word, *hint = BEFORE_HINT.split(line, maxsplit=1)
    if hint and len(BETWEEN_WORDS.split(word)) == 1 and not is_row:
        yield word, re.sub(r"^\((.*)\)$", r"\1", hint[0])
    elif 2 * sum(" " not in cell for cell in cells) > len(cells):
        yield from ((cell, "") for cell in cells)
    elif cells[1:]:
        yield cells[0], BETWEEN_WORDS.split(line, maxsplit=1)[1]
    elif is_only_line:
        yield from ((part, "") for part in line.split() if not re.fullmatch(rf"{MARKER}|\d+", part))
    else:
        yield line, ""
