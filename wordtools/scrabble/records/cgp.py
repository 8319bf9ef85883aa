"""CGP, a position on one line: `BOARD RACKS SCORES ZEROS [name arguments;]...`.

Four settings are our own: `lt`, Crossplay's last turns; `layout`, the premium squares; `ps`, the
passes in a row; and `xc`, how often each player has exchanged.
"""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from wordtools.errors import Mistake
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.lexicon_names import word_list_named
from wordtools.scrabble.rules.rule_sets import (
    GAMES,
    RACK_SIZE,
    SCRABBLE,
    SIZE,
    Rules,
    rules_named,
)
from wordtools.scrabble.rules.tiles import bracketed

MAX_LENGTH = 2000
QUOTES = "\"'`“”"  # a position is often copied from code or chat
NUMERIC_SETTINGS = {"bb": "the bingo bonus", "etl": "the bag to exchange", "lt": "the turns left"}
NUMERIC_SETTINGS |= {"ps": "the passes in a row"}
NO_BOARD = "/".join([str(SIZE)] * SIZE)


def read(text: str, rules: Rules) -> Position:
    """Raises `Mistake`. All that follows the board may be left out."""
    board, racks, scores, zeros, operations = _fields(text)
    if not re.fullmatch(r"-?[0-9]{1,5}/-?[0-9]{1,5}", scores):
        raise Mistake(f"The scores should look like 132/200, not “{scores[:20]}”.")
    if not re.fullmatch(r"[0-9]{1,3}", zeros):
        raise Mistake(f"The count of scoreless turns should be a number, not “{zeros[:20]}”.")
    rack, other_rack = (read_rack(tiles, rules) for tiles in racks.partition("/")[::2])
    mine, theirs = map(int, scores.split("/"))
    settings = _read_operations(operations)
    counts = {"ps": "0", "xc": "0/0"} | dict(settings)
    if not (exchanges := re.fullmatch(r"([0-9]{1,3})/([0-9]{1,3})", counts["xc"])):
        raise Mistake(f"“xc”, the exchanges made, should look like 1/0, not “{counts['xc'][:20]}”.")
    return Position(
        _read_board(board, Position(operations=settings).house_rules(rules)),
        rack,
        other_rack,
        (mine, theirs),
        int(zeros),
        tuple(pair for pair in settings if pair[0] not in ("ps", "xc")),
        int(counts["ps"]),
        (int(exchanges[1]), int(exchanges[2])),
    )


def write(position: Position) -> str:
    board = re.sub(f"[{EMPTY}]+", lambda gap: str(len(gap[0])), "/".join(position.board.rows))
    tiles = bracketed(f"{board} {position.rack}/{position.other_rack}")
    settings = list(position.operations)
    if position.passes:
        settings.append(("ps", str(position.passes)))
    if any(position.exchanges):
        settings.append(("xc", "/".join(map(str, position.exchanges))))
    scores = "/".join(map(str, position.scores))
    operations = [f"{name} {arguments}".strip() + ";" for name, arguments in settings]
    return " ".join([tiles, scores, str(position.scoreless_turns), *operations])


def rules_of(text: str, current: Rules | None = None) -> Rules | None:
    """The rule set that a position's settings or size call for, if they do and we have it.

    A word list says only which language's tiles to use, so the `current` game is kept if it can be.
    """
    try:
        board, *_, operations = _fields(text)
        settings = dict(_read_operations(operations))
    except Mistake:
        return None  # `read` says what is wrong
    ld, bdn, lex = (settings.get(name) for name in ("ld", "bdn", "lex"))
    size, current = board.count("/") + 1, current or SCRABBLE
    if not (bdn or "layout" in settings or board == NO_BOARD or size == current.size):
        sized = (rules_named(ld, game.bdn, lex) for game in GAMES.values() if game.size == size)
        return next(filter(None, sized), None)
    if ld or bdn:
        return rules_named(ld, bdn, lex)
    return rules_named(None, None, lex, current.game) if word_list_named(lex) else None


def region_of(position: Position) -> str:
    """The embedded English list that is nearest to the one that `lex` names; else empty."""
    word_list = word_list_named(position.setting("lex"))
    return word_list.region if word_list else ""


def naming(position: Position, rules: Rules) -> Position:
    """The position with its rules named in it. Scrabble with an English list goes unsaid."""
    others = [pair for pair in position.operations if pair[0] not in ("ld", "bdn")]
    is_implied = rules.implied and rules_named(None, None, position.setting("lex")) is SCRABBLE
    names = [] if is_implied else [("ld", rules.ld), ("bdn", rules.bdn)]
    if rules.layout and not position.setting("layout"):
        names.append(("layout", "/".join(rules.layout)))
    return replace(position, operations=(*others, *names))


def rack_tiles(text: str, rules: Rules) -> str:
    """A file's rack. `LL` is two tiles, unless the rack would then have too many."""
    text = rules.capitals(_unaccented(text, rules))
    apart = rules.read(text, apart=True)
    rules.check(rack := apart if len(apart) <= RACK_SIZE else rules.read(text))
    return rack


def read_rack(text: str, rules: Rules) -> str:
    if len(rack := rack_tiles(text, rules)) > RACK_SIZE:
        shown = bracketed(rack[:20])
        raise Mistake(f"A rack holds {RACK_SIZE} tiles, and “{shown}” has {len(rack)}.")
    return rack


def _fields(text: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        raise Mistake(f"That is {len(text):,} characters; a position has at most {MAX_LENGTH:,}.")
    text = unicodedata.normalize("NFC", text).lstrip("\ufeff").strip().strip(QUOTES)
    if len(re.findall(r"^(?:[^\s/]+/){10}", text, re.MULTILINE)) > 1:
        raise Mistake("Line 2 starts another position. Give one at a time.")
    given = text.removeprefix("cgp ").split(maxsplit=4)  # as engines' command lines print it
    return given + [NO_BOARD, "/", "0/0", "0", ""][len(given) :]


@lru_cache(maxsize=8)  # a position is read once to check it, and again as a game's event
def _read_board(text: str, rules: Rules) -> Board:
    rows, size = text.split("/"), rules.size
    if len(rows) > 1 and set(rows) == {str(len(rows))}:  # an empty board fits any rules
        return Board.empty(size)
    if len(rows) != size:
        raise Mistake(f"A position has {size} rows joined by “/”, and this has {len(rows)}.")
    return Board(tuple(_read_row(row, number, rules) for number, row in enumerate(rows, 1)))


def _read_row(text: str, number: int, rules: Rules) -> str:
    """A bare `CH` is one tile if the row would otherwise be too long."""
    text = _unaccented(text, rules)
    try:
        tiles = rules.read(text, apart=True)
        if _width(tiles) > rules.size:
            tiles = rules.read(text)
        rules.check(re.sub("[0-9]", "", tiles), played=True)
    except Mistake as mistake:
        raise Mistake(f"Row {number}: {mistake}") from None
    if (width := _width(tiles)) != rules.size:
        raise Mistake(f"Row {number} has {width:,} squares, and should have {rules.size}.")
    return re.sub("[0-9]+", lambda gap: EMPTY * int(gap[0]), tiles)


def _unaccented(text: str, rules: Rules) -> str:
    """Italian writes À for its A tile. Under English tiles an accent shows another set's letter."""

    def plain(letter: str) -> str:
        tile = rules.typed(letter)
        if letter.lower() in rules.kept or len(tile) != 1 or tile not in rules.counts:
            return letter
        return rules.smalls(tile) if letter.islower() else tile

    if rules.language == SCRABBLE.language or not rules.is_official:
        return text
    return re.sub("[À-ÿ]", lambda letter: plain(letter[0]), text)


def _width(row: str) -> int:
    return sum(int(gap or 1) for gap in re.findall(r"([0-9]+)|.", row))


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
