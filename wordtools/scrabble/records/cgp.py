"""CGP, a position on one line: `BOARD RACKS SCORES ZEROS [name arguments;]...`."""

import re
import unicodedata
from dataclasses import replace

from wordtools.errors import Mistake
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, SIZE, Rules, rules_named

MAX_LENGTH = 2000
QUOTES = "\"'`“”"  # a position is often copied from code or chat
NUMERIC_SETTINGS = {"bb": "the bingo bonus", "etl": "the bag to exchange", "lt": "the turns left"}


def read(text: str, rules: Rules) -> Position:
    """Raises `Mistake`. All that follows the board may be left out."""
    board, racks, scores, zeros, operations = _fields(text)
    if not re.fullmatch(r"-?[0-9]{1,5}/-?[0-9]{1,5}", scores):
        raise Mistake(f"The scores should look like 132/200, not “{scores[:20]}”.")
    if not re.fullmatch(r"[0-9]{1,3}", zeros):
        raise Mistake(f"The count of scoreless turns should be a number, not “{zeros[:20]}”.")
    rack, other_rack = (read_rack(tiles, rules) for tiles in racks.partition("/")[::2])
    mine, theirs = map(int, scores.split("/"))
    tiles, settings = _read_board(board, rules), _read_operations(operations)
    return Position(tiles, rack, other_rack, (mine, theirs), int(zeros), settings)


def write(position: Position) -> str:
    board = re.sub(f"[{EMPTY}]+", lambda gap: str(len(gap[0])), "/".join(position.board.rows))
    racks = f"{position.rack}/{position.other_rack}"
    scores = "/".join(map(str, position.scores))
    operations = [f"{name} {arguments}".strip() + ";" for name, arguments in position.operations]
    return " ".join([board, racks, scores, str(position.scoreless_turns), *operations])


def rules_of(text: str) -> Rules | None:
    """The rule set that a position names, if it names one that we have."""
    try:
        settings = dict(_read_operations(_fields(text)[-1]))
    except Mistake:
        return None  # `read` says what is wrong
    ld, bdn = settings.get("ld"), settings.get("bdn")
    return rules_named(ld, bdn) if ld or bdn else None


def naming(position: Position, rules: Rules) -> Position:
    """The position with its rule set named in it. Scrabble with an English list goes unsaid."""
    others = [pair for pair in position.operations if pair[0] not in ("ld", "bdn")]
    names = [] if rules.implied else [("ld", rules.ld), ("bdn", rules.bdn)]
    return replace(position, operations=(*others, *names))


def read_rack(text: str, rules: Rules) -> str:
    rules.check(rack := rules.capitals(text))
    if len(rack) > RACK_SIZE:
        raise Mistake(f"A rack holds {RACK_SIZE} tiles, and “{rack[:20]}” has {len(rack)}.")
    return rack


def _fields(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise Mistake(f"That is {len(text):,} characters; a position has at most {MAX_LENGTH:,}.")
    text = unicodedata.normalize("NFC", text).lstrip("\ufeff").strip().strip(QUOTES)
    if len(re.findall(r"^(?:[^\s/]+/){14}", text, re.MULTILINE)) > 1:
        raise Mistake("Line 2 starts another position. Give one at a time.")
    given = text.removeprefix("cgp ").split(maxsplit=4)  # as engines' command lines print it
    return given + ["/".join([str(SIZE)] * SIZE), "/", "0/0", "0", ""][len(given) :]


def _read_board(text: str, rules: Rules) -> Board:
    rows = text.split("/")
    if len(rows) != SIZE:
        raise Mistake(f"A position has {SIZE} rows joined by “/”, and this has {len(rows)}.")
    return Board(tuple(_read_row(row, number, rules) for number, row in enumerate(rows, 1)))


def _read_row(text: str, number: int, rules: Rules) -> str:
    try:
        rules.check(re.findall(r"\[.*?\]|[^0-9]", text), played=True)
    except Mistake as mistake:
        raise Mistake(f"Row {number}: {mistake}") from None
    parts = re.findall(r"[0-9]+|.", text)
    width = sum(int(part) if part.isdigit() else 1 for part in parts)
    if width != SIZE:
        raise Mistake(f"Row {number} has {width:,} squares, and should have {SIZE}.")
    return "".join(EMPTY * int(part) if part.isdigit() else part for part in parts)


def _read_operations(text: str) -> tuple[tuple[str, str], ...]:
    # MAGPIE writes `-lex NWL20 -ld english` for `lex NWL20; ld english;`.
    text = re.sub(r"(?:^|\s)-(?=[a-z]{2})", ";", text) if text.startswith("-") else text
    clauses = [clause.split() for clause in text.split(";") if clause.strip()]
    operations = tuple((name, " ".join(arguments)) for name, *arguments in clauses)
    for name, arguments in operations:
        if name in NUMERIC_SETTINGS and not re.fullmatch(r"[0-9]{1,3}", arguments):
            meaning = NUMERIC_SETTINGS[name]
            raise Mistake(f"“{name}”, {meaning}, should be a number, not “{arguments[:20]}”.")
    return operations
