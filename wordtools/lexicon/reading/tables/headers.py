"""What a table's header says of its columns, and which row is the header."""

import re
from collections.abc import Sequence
from enum import Enum

from wordtools.lexicon.reading.cues import GLUE, differs_in_case, share
from wordtools.lexicon.reading.languages import LANGUAGES
from wordtools.lexicon.reading.tables.numerals import is_number
from wordtools.lexicon.spelling import fold

Cells = Sequence[str]

MAX_TITLE_ROWS = 10
MAX_HEADER_WORDS = 4
FAULTY_NUMBER = re.compile(r"(?i)^(#\w.*|-?inf(inity)?|nan|n/?a|null|none|[-?])$|(^|\s)\W?\d")


class Role(Enum):
    """Each with the names that headers give it, folded."""

    WORD = (
        "word words wordlist headword term terms entry lemma spelling vocabulary vocab token "
        "mot mots wort worter begriff palabra palabras parola palavra woord slowo слово слова"
    )
    MEANING = (
        "meaning meanings definition definitions def gloss description clue hint sense "
        "translation explanation sens signification bedeutung definicion significado "
        "значение определение"
    )
    COUNT = (
        "count counts frequency freq occurrences zipf score weight playability freqcount "
        "frequence haufigkeit anzahl frecuencia частота"
    )
    RANK = "rank ranking rang"
    LABEL = (
        "id no nr number index length points level week type category class pos speech date day "
        "source tags editor author pronunciation syllables"
    )
    OTHER = (
        "letters notes note example examples sentence answer solution question name synonym "
        + " ".join(LANGUAGES.values()).lower()
    )


ROLES = {name: role for role in Role for name in role.value.split()}


def role_of(header: str) -> Role | None:
    """`Spelling word` holds words and `Word count` counts: the last known name decides."""
    names = re.findall(r"[^\W\d_]+", fold(header[:80], "en"))
    if len(names) > MAX_HEADER_WORDS or (names and names[0] in GLUE):
        return None
    return next((ROLES[name] for name in reversed(names) if name in ROLES), None)


def names_columns(cells: Cells) -> bool:
    """Whether the row can only be a header: it names the words' column, and one of another kind."""
    roles = {role_of(cell) for cell in cells} - {None}
    has_bare_name = any(fold(cell, "en") in ROLES for cell in cells)
    named = Role.WORD in roles and len(roles) > 1 and has_bare_name
    return named and not any(map(is_number, cells))


def find_header(rows: Sequence[Cells]) -> int | None:
    """The index of the header among a table's first rows, which are not empty."""
    if rows and not rows[0][0] and [cell.lower() for cell in rows[0] if cell] == ["word"]:
        return 0  # beside row numbers, which have no header
    full = [index for index, row in enumerate(rows[:MAX_TITLE_ROWS]) if sum(map(bool, row)) > 1]
    for index in full:
        # Further down, `term,a period` and its like are entries.
        if names_columns(rows[index]) and (index == full[0] or _are_labels(rows[index])):
            return index
    if len(full) > 2 and all(cell.istitle() and role_of(cell) for cell in rows[full[1]]):
        return full[1]  # under a row that groups the columns
    return full[0] if full and _heads(rows[full[0]], rows[full[0] + 1 :]) else None


def _are_labels(cells: Cells) -> bool:
    return share(lambda cell: fold(cell, "en") in ROLES, filter(None, cells)) > 0.5


def _heads(row: Cells, body: Sequence[Cells]) -> bool:
    cells = {index: cell for index, cell in enumerate(row) if cell}
    below = {index: [r[index] for r in body if index < len(r) and r[index]] for index in cells}
    if not body or any(map(is_number, cells.values())):
        return False
    if over_numbers := [cells[index] for index in cells if share(is_number, below[index]) >= 0.9]:
        return not any(map(FAULTY_NUMBER.search, over_numbers))
    if not all(map(_is_label, cells.values())):
        return False
    known = [fold(cell, "en") in ROLES for cell in cells.values()]
    capitalised = all(cell[0].isupper() for cell in cells.values())
    return (
        all(known)
        or any(cell.lower() in ("word", "words", "meaning", "definition") for cell in row)
        or (capitalised and (any(known) or all(map(role_of, cells.values()))))
        or (capitalised and any(differs_in_case(cells[index], below[index]) for index in cells))
    )


def _is_label(cell: str) -> bool:
    words = cell.lower().split()
    return len(words) < MAX_HEADER_WORDS and words[0] not in GLUE and not cell.endswith(".")
