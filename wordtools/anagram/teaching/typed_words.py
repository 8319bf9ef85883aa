"""The week's words as a teacher types them. Unlike a file's, each line may have its own shape."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import SHORT_LIST
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon, embedded
from wordtools.lexicon.reading.cues import DATE_WORDS, GLUE
from wordtools.lexicon.reading.languages import AUTOMATIC
from wordtools.lexicon.spelling import fold, is_word
from wordtools.messages import shortened

MARKER = r"(?:\(?\d{1,3}[.):]|\d{1,3}(?=\s)|\(?[a-z][.)](?=\s)|[-–•*·▪◦●\uf0b7])"
BULLET = re.compile(rf"^\s*{MARKER}\s*")
BEFORE_HINT = re.compile(r"\s*(?:[:=–—\t]|\s--?|--?\s|(?=\([^()]*\)$))\s*")
BETWEEN_WORDS = re.compile(r"\s*[,;\t]\s*")
NUMBERING = re.compile(r"(?<=\s)\d{1,3}[.)]\s")
WORD_CLASS = re.compile(r"(?<=\w) ?\([\w. ]{1,12}\)(?=\s*[:=–—\t]|\s-)")
LABEL = re.compile(
    rf"(?i)(?:[^:]*\b(?:words|spellings?|list|vocabulary|\d+)|{DATE_WORDS}):\s*(?P<rest>.*)"
)
HEADINGS = re.compile(
    r"(?i)(?:(?:words?|terms?|spellings?|vocabulary|meanings?|definitions?|hints?|clues?|examples?"
    r"|translations?|part of speech)(?:\s*[,;:\t]\s*|\s+-\s+|$)){2,}"
)
INVISIBLE = re.compile("[\u00ad\u200b\ufeff]")
PUNCTUATION = ' .,;!"“”*'


class TypedWords(NamedTuple):
    lexicon: Lexicon
    left_out: list[str]
    """What is not one word of letters."""


def read_typed(text: str, language: str = AUTOMATIC) -> TypedWords:
    """Raises `Mistake` if there is no word, or more than a link carries."""
    lines = [line for raw in INVISIBLE.sub("", text).splitlines() if (line := _tidied(raw))]
    entries = [(word, hint) for typed, hint in _read(lines) if (word := typed.strip(PUNCTUATION))]
    words = [word for word, _ in entries if is_word(word)]
    left_out = [shortened(word, 30) for word, _ in entries if not is_word(word)]
    if not words:
        where = f" in “{left_out[0]}”" if left_out else ""
        raise Mistake(f"No word was found{where}. Put one on each line, in letters only.")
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


def _read(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each word, with its hint."""
    has_headings = len(lines) > 1 and bool(HEADINGS.fullmatch(lines[0]))
    lines = [WORD_CLASS.sub("", BULLET.sub("", line)) for line in lines[has_headings:]]
    parts = [part.strip() for line in lines for part in NUMBERING.split(line)]
    if all(map(is_word, parts)):
        lines = parts
    tabbed = [line.split("\t") for line in lines]
    listed = [BETWEEN_WORDS.split(line, maxsplit=1) for line in lines]
    if _is_table(tabbed, has_headings):
        yield from ((word, max(rest, key=len)) for word, *rest in tabbed)
    elif not any(map(BEFORE_HINT.search, lines)) and _is_table(listed, has_headings):
        yield from ((word, hint) for word, hint in listed)
    else:
        rows = [line.split() for line in lines]
        is_grid = len(rows[0]) > 2 and len({*map(len, rows)}) == 1 if rows else False
        are_lists = len(rows) == 1 or (is_grid and not GLUE & {w for row in rows for w in row})
        for line in lines:
            yield from _entries(line, has_spaced_words=are_lists)


def _is_table(rows: list[list[str]], has_headings: bool) -> bool:
    """Whether each row is a word and more about it. One phrase among the cells settles it."""
    if not (rows and all(len(row) > 1 for row in rows)):
        return False
    cells = (cell for row in rows for rest in row[1:] for cell in BETWEEN_WORDS.split(rest))
    return has_headings or any(" " in cell and GLUE & set(cell.split()) for cell in cells)


def _entries(line: str, *, has_spaced_words: bool) -> Iterator[tuple[str, str]]:
    """Each word of a line, with its hint."""
    if labelled := LABEL.fullmatch(line):  # as in "Week 3: because, friend"
        listed = BETWEEN_WORDS.split(labelled["rest"].strip(PUNCTUATION))
        if len(listed) > 1 and all(map(is_word, listed)):
            yield from ((word, "") for word in listed)
            return
    cells = [BULLET.sub("", cell) for cell in BETWEEN_WORDS.split(line) if cell]
    is_row = line.count("\t") > 1 and all(" " not in cell for cell in cells)
    word, *hint = BEFORE_HINT.split(line, maxsplit=1)
    if hint and len(BETWEEN_WORDS.split(word)) == 1 and not is_row:
        yield word, re.sub(r"^\((.*)\)$", r"\1", hint[0])
    elif 2 * sum(" " not in cell for cell in cells) > len(cells):
        yield from ((cell, "") for cell in cells)
    elif cells[1:]:
        yield cells[0], BETWEEN_WORDS.split(line, maxsplit=1)[1]
    elif has_spaced_words:
        yield from ((part, "") for part in line.split() if not re.fullmatch(rf"{MARKER}|\d+", part))
    else:
        yield line, ""
