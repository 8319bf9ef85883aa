"""GCG, a game on many lines. This reads and writes its syntax; `replay` checks its sense."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from wordtools import decoding
from wordtools.errors import Mistake
from wordtools.scrabble.board.moves import EXCHANGE, PASS, PLACE
from wordtools.scrabble.rules.layouts import Layout, read_layout
from wordtools.scrabble.rules.lexicon_names import word_list_named
from wordtools.scrabble.rules.rule_sets import SCRABBLE, Rules, rules_named
from wordtools.scrabble.rules.tiles import bracketed

MAX_BYTES = 1_000_000
MAX_EVENTS = 200
MAX_NICKNAME = 60

WITHDRAWN, CHALLENGE, TIME = "withdrawn", "challenge", "time"
RACK_GAIN, RACK_LOSS = "rack gain", "rack loss"

# GCG has no way to begin in mid-game, to skip turns, or to give premium squares. These are our own.
START_PRAGMA, GAP_PRAGMA, LAYOUT_PRAGMA = "wordtools-start", "wordtools-board", "wordtools-layout"
PRAGMA_VERSION = "1"
# Other programs count the tiles left as English Scrabble does, so an export notes the real count.
OWN_ENDING = "By this game's own rules:"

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

    @property
    def counts_tiles_left(self) -> bool:
        return self.kind in (RACK_GAIN, RACK_LOSS)

    def __str__(self) -> str:
        """Its line, without the `>`."""
        tiles = map(bracketed, filter(None, (self.rack, self.action)))
        return " ".join([f"{self.player}:", *tiles, f"{self.score:+} {self.total}"])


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
    lexicon: str = ""
    """The name of the tournament word list, such as NWL23."""
    layout: Layout | None = None
    """The premium squares, if the file gives them. Those of `rules` are written too."""
    gaps: dict[int, str] = field(default_factory=dict)
    """By how many events came before, the first player's position after turns that are unknown."""

    @property
    def region(self) -> str:
        """The embedded English list that is nearest to the one that it names; else empty."""
        word_list = word_list_named(self.lexicon)
        return word_list.region if word_list else ""

    @property
    def mover(self) -> int:
        """The seat of the player whose turn it is at the end."""
        turns = [event for event in self.events if event.is_turn]
        return int(bool(turns) and turns[-1].player == next(iter(self.players)))


@contextmanager
def on_line(number: int) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Mistake(f"Line {number}: {mistake}") from None


def in_file(name: str, mistake: Mistake) -> str:
    cause = str(mistake)
    return name + (f", l{cause[1:]}" if cause.startswith("Line ") else f": {cause}")


def decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Mistake(f"A game record is at most {MAX_BYTES:,} bytes, and this is larger.")
    return decoding.decode(data)[0]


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
        self.own_ending: list[Event] = []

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
        if name == "note" and value.startswith(OWN_ENDING):
            self.own_ending.append(_read_event(value.removeprefix(OWN_ENDING), number))
            if (player := self.own_ending[-1].player) not in record.players:
                raise Mistake(f"“{player[:MAX_NICKNAME]}” is not one of the players.")
        elif name == "note":
            self.free_text = self.notes.setdefault(len(record.events) - 1, [])
            self.free_text.append(value)
        elif name in ("player1", "player2"):
            nickname, _, full_name = value.partition(" ")
            if not nickname or nickname in record.players:
                raise Mistake(f"#{name} needs a nickname of its own.")
            self._seat(nickname, full_name or nickname, first=name == "player1")
        elif name in ("tile-distribution", "board-layout", "lexicon", "incomplete"):
            self.names[name] = value
        elif name in ("rack1", "rack2"):
            record.racks = (value, record.racks[1]) if name == "rack1" else (record.racks[0], value)
        elif name == "title":
            record.title = value
        elif name == START_PRAGMA:
            record.start, record.start_line = _of_our_version(value, "starting position"), number
        elif name == GAP_PRAGMA:
            record.gaps[len(record.events)] = _of_our_version(value, "position")
        elif name == LAYOUT_PRAGMA:
            record.layout = read_layout(_of_our_version(value, "layout"))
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
        record = self.record
        record.events = [
            replace(event, note="\n".join(self.notes.get(index, [])).strip())
            for index, event in enumerate(record.events)
        ]
        if self.own_ending:
            others = [event for event in record.events if not event.counts_tiles_left]
            record.events = others + self.own_ending[: len(record.players)]
        record.lexicon = self.names.get("lexicon", "")
        ld, bdn = map(self.names.get, ("tile-distribution", "board-layout"))
        if ld or bdn or word_list_named(record.lexicon):
            record.rules = rules_named(ld, bdn, record.lexicon)
        racks = list(record.racks)  # Quackle gives the mover's in `#incomplete`
        racks[record.mover] = racks[record.mover] or self.names.get("incomplete", "")
        record.racks = racks[0], racks[1]
        return record


def _of_our_version(value: str, what: str) -> str:
    version, _, rest = value.partition(" ")
    if version != PRAGMA_VERSION:
        raise Mistake(f"This {what} was written by a later wordtools.")
    return rest


def _read_event(text: str, number: int) -> Event:
    player, colon, rest = text.partition(":")
    if not (colon and player.strip() and (match := _EVENT.fullmatch(rest.strip()[:200]))):
        example = ">ann: DINNVWY 8D WINDY +32 32"
        raise Mistake(f"“>{text[:60]}” is not a turn. One looks like “{example}”.")
    score, total = int(match["score"].removeprefix("+")), int(match["total"])
    return Event(player.strip(), match["rack"] or "", match["action"], score, total, line=number)


def write(record: Record, own_ending: Sequence[Event] = ()) -> str:
    """`own_ending` is what `read` will put in place of the record's count of the tiles left."""
    lines, rules = ["#character-encoding UTF-8"], record.rules
    for seat, (nickname, full_name) in enumerate(record.players.items(), 1):
        lines.append(f"#player{seat} {nickname} {full_name}")
    if record.lexicon:
        lines.append(f"#lexicon {record.lexicon}")
    if rules and not (rules.implied and rules_named(None, None, record.lexicon) is SCRABBLE):
        lines.append(f"#tile-distribution {rules.ld}")
        if rules.bdn != SCRABBLE.bdn:  # programs differ on the usual board's name
            lines.append(f"#board-layout {rules.bdn}")
    if layout := record.layout or (rules and rules.layout):
        lines.append(f"#{LAYOUT_PRAGMA} {PRAGMA_VERSION} {'/'.join(layout)}")
    if record.start:
        lines.append(f"#{START_PRAGMA} {PRAGMA_VERSION} {record.start}")
    for index, event in enumerate([*record.events, None]):
        if gap := record.gaps.get(index):
            lines.append(f"#{GAP_PRAGMA} {PRAGMA_VERSION} {gap}")
        lines += [f">{event}"] if event else []
    lines += [f"#note {OWN_ENDING} {event}" for event in own_ending]
    lines += [f"#rack{seat} {bracketed(rack)}" for seat, rack in enumerate(record.racks, 1) if rack]
    return "\n".join([*lines, ""])
