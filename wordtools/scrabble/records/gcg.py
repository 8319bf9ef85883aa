"""GCG, a game on many lines. This reads and writes its syntax; `replay` checks its sense."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from wordtools.errors import Mistake
from wordtools.scrabble.board.moves import EXCHANGE, PASS, PLACE
from wordtools.scrabble.rules.rule_sets import Rules, rules_named

MAX_BYTES = 1_000_000
MAX_EVENTS = 200
MAX_NICKNAME = 60

WITHDRAWN, CHALLENGE, TIME = "withdrawn", "challenge", "time"
RACK_GAIN, RACK_LOSS = "rack gain", "rack loss"

# GCG has no way to begin in mid-game. Other programs ignore this line, as they do any unknown one.
START_PRAGMA = "wordtools-start"
START_VERSION = "1"

_EVENT = re.compile(
    r"(?:(?P<rack>[^\s(\-0-9][^\s0-9]*) )??"
    r"(?P<action>[^\s-]*[0-9]\S* [^\s+-]\S*|-\S*|\(\S*\)) "
    r"(?P<score>(?:\+-|[+-])[0-9]{1,5}) (?P<total>-?[0-9]{1,5})(?: .*)?"
)
_NAMED_KINDS = {"--": WITHDRAWN, "-": PASS, "-0": PASS, "(challenge)": CHALLENGE, "(time)": TIME}


@dataclass(frozen=True)
class Event:
    player: str
    rack: str
    action: str
    """As written: `8D WO.D`, `-ABC`, `--`, `(challenge)` and so on."""
    score: int
    total: int
    note: str = ""
    line: int = field(default=0, compare=False)

    @property
    def kind(self) -> str:
        if named := _NAMED_KINDS.get(self.action.lower()):
            return named
        if self.action.startswith("("):
            return RACK_LOSS if self.score < 0 else RACK_GAIN
        return EXCHANGE if self.action.startswith("-") else PLACE

    @property
    def is_turn(self) -> bool:
        return self.kind in (PLACE, EXCHANGE, PASS)


@dataclass
class Record:
    players: dict[str, str] = field(default_factory=dict)
    """Nickname to full name, the first player first."""
    events: list[Event] = field(default_factory=list)
    rules: Rules | None = None
    title: str = ""
    start: str = ""
    """The first player's position as CGP, if the game does not start from an empty board."""
    start_line: int = field(default=0, compare=False)
    racks: tuple[str, str] = ("", "")
    """What each player holds at the end of an unfinished game."""


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"Line {number}: {mistake}") from None


def decode(data: bytes) -> str:
    """Obey a byte order mark or the header, else try UTF-8, else Latin-1."""
    if len(data) > MAX_BYTES:
        raise Mistake(f"A game record is at most {MAX_BYTES:,} bytes, and this is larger.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data.startswith(codecs.BOM_UTF8):
        return data.decode("utf-8-sig", "replace")
    header = re.match(rb"#character-encoding[ \t]+(\S+)", data)
    declared = header[1].lower().replace(b"-", b"") if header else b""
    if declared in (b"iso88591", b"latin1"):
        return data.decode("latin-1")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        if declared != b"utf8":
            return data.decode("latin-1")
        line = len(re.findall(rb"\r\n|\r|\n", data[: error.start])) + 1
        raise Mistake(f"Line {line}: This is not UTF-8, which line 1 says it is.") from None


def read(text: str) -> Record:
    """Raises a `Mistake` that names the line."""
    if len(text) > MAX_BYTES:
        raise Mistake(f"A game record is at most {MAX_BYTES:,} characters, and this is longer.")
    reader = _Reader()
    text = unicodedata.normalize("NFC", text).lstrip("\ufeff")
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        with on_line(number):
            reader.read_line(line, number)
    if not reader.record.players:
        raise Mistake("Line 1: This is not a game record. It has no #player1 line and no turns.")
    return reader.finish()


class _Reader:
    def __init__(self) -> None:
        self.record = Record()
        self.notes: dict[int, list[str]] = {}
        self.free_text: list[str] | None = None  # where a line that continues another belongs
        self.names: dict[str, str] = {}

    def read_line(self, line: str, number: int) -> None:
        words = " ".join(line.split())
        # An indented mark is part of a note, if there is one.
        mark = (words if self.free_text is None else line)[:1]
        if mark == ">":
            self.free_text = None
            self._add(_read_event(words[1:], number))
        elif mark == "#":
            name, _, value = words[1:].partition(" ")
            self.free_text = []
            self._read_pragma(name.lower(), value, number)
        elif self.free_text is not None and not re.fullmatch(rf"\S+: {_EVENT.pattern}", words):
            self.free_text.append(words)
        elif words:
            raise Mistake(f"“{words[:40]}” starts with neither > for a turn nor # for a remark.")

    def _read_pragma(self, name: str, value: str, number: int) -> None:
        record = self.record
        if name == "note":
            self.free_text = self.notes.setdefault(len(record.events) - 1, [])
            self.free_text.append(value)
        elif name in ("player1", "player2"):
            nickname, _, full_name = value.partition(" ")
            if not nickname or nickname in record.players:
                raise Mistake(f"#{name} needs a nickname of its own.")
            self._seat(nickname, full_name or nickname, first=name == "player1")
        elif name in ("tile-distribution", "board-layout"):
            self.names[name] = value
            record.rules = rules_named(*map(self.names.get, ("tile-distribution", "board-layout")))
        elif name in ("rack1", "rack2"):
            record.racks = (value, record.racks[1]) if name == "rack1" else (record.racks[0], value)
        elif name == "title":
            record.title = value
        elif name == START_PRAGMA:
            version, _, record.start = value.partition(" ")
            record.start_line = number
            if version != START_VERSION:
                raise Mistake("This starting position was written by a later wordtools.")
        if name not in ("note", "description"):
            self.free_text = None

    def _seat(self, nickname: str, full_name: str, *, first: bool = False) -> None:
        players = self.record.players
        if len(nickname) > MAX_NICKNAME:
            raise Mistake(f"A nickname has at most {MAX_NICKNAME} characters.")
        if len(players) == 2:
            raise Mistake(f"“{nickname}” is not one of the players, {' and '.join(players)}.")
        seat = {nickname: full_name}
        self.record.players = seat | players if first else players | seat

    def _add(self, event: Event) -> None:
        if event.player not in self.record.players:
            self._seat(event.player, event.player)
        if len(self.record.events) == MAX_EVENTS:
            raise Mistake(f"A game has at most {MAX_EVENTS} turns.")
        self.record.events.append(event)

    def finish(self) -> Record:
        self.record.events = [
            replace(event, note="\n".join(self.notes.get(index, [])).strip())
            for index, event in enumerate(self.record.events)
        ]
        return self.record


def _read_event(text: str, number: int) -> Event:
    player, colon, rest = text.partition(":")
    if not (colon and player.strip() and (match := _EVENT.fullmatch(rest.strip()[:200]))):
        example = ">ann: DINNVWY 8D WINDY +32 32"
        raise Mistake(f"“>{text[:60]}” is not a turn. One looks like “{example}”.")
    score, total = int(match["score"].removeprefix("+")), int(match["total"])
    return Event(player.strip(), match["rack"] or "", match["action"], score, total, line=number)


def write(record: Record) -> str:
    lines = ["#character-encoding UTF-8"]
    for seat, (nickname, full_name) in enumerate(record.players.items(), 1):
        lines.append(f"#player{seat} {nickname} {full_name}")
    if (rules := record.rules) and not rules.implied:
        lines += [f"#tile-distribution {rules.ld}", f"#board-layout {rules.bdn}"]
    if record.start:
        lines.append(f"#{START_PRAGMA} {START_VERSION} {record.start}")
    for event in record.events:
        parts = (f">{event.player}:", event.rack, event.action, f"{event.score:+} {event.total}")
        lines.append(" ".join(filter(None, parts)))
    lines += [f"#rack{seat} {rack}" for seat, rack in enumerate(record.racks, 1) if rack]
    return "\n".join([*lines, ""])
