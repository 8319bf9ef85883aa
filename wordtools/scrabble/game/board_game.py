"""A game on the board, as the browser keeps it."""

import base64
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from wordtools.errors import Mistake
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game import events
from wordtools.scrabble.game.entry import NAMES, Entry
from wordtools.scrabble.game.events import Event, Played, named
from wordtools.scrabble.game.scoresheet import Correction, Scoresheet, differences
from wordtools.scrabble.game.settings import Settings, TileGame
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.tiles import bracketed, spelled
from wordtools.state import records
from wordtools.state.document import Summary, new_id

MOST_DRAFTS = 10
LONGEST_LINKED = 30_000
"""Bytes of a game in a link, once it is unpacked."""


class BoardGame(TileGame, frozen=True, kw_only=True):
    KIND = "board"

    events: tuple[Event, ...] = ()

    if TYPE_CHECKING:

        @cached_property
        def state(self) -> Entry: ...

    def start(self) -> Entry:
        return Entry.at(Position(), self.settings.rules.rules)

    def after(self, state: Entry, event: Event) -> Entry:
        return state.after(event)

    @cached_property
    def is_draft(self) -> bool:
        """Whether it is a mere position, with no name, turn or score."""
        pictures = sum(isinstance(event, events.Seen) for event in self.events)
        if not (self.name or pictures > 1 or any(isinstance(e, Played) for e in self.events)):
            with suppress(Mistake):
                return not (self.state.sheet.turns or any(self.state.game.scores))
        return False

    @property
    def is_blank(self) -> bool:
        return self.is_draft and not (self.state.board.tiles or self.rule_choice.layout)

    @classmethod
    def surplus(cls, latest_first: list[Self]) -> list[Self]:
        drafts = [game for game in latest_first if game.is_draft and not game.is_blank]
        return super().surplus(latest_first) + drafts[MOST_DRAFTS:]

    @property
    def summary(self) -> Summary:
        entry = self.state
        return summary(entry.sheet, entry.board, entry.counted.game, entry.names, entry.unknown)

    def continues(self, linked: Self) -> bool:
        """A game goes on from its own first turns. From a mere position, only a named one does."""
        theirs = linked.state
        if self.rule_choice != linked.rule_choice:
            return False
        if turns := theirs.sheet.turns:
            sheet = self.state.sheet
            same_start = sheet.start.position.board == theirs.sheet.start.position.board
            return same_start and sheet.turns[: len(turns)] == turns
        states = accumulate(self.events, Entry.after, initial=self.start())
        wanted = theirs.board, theirs.rack, theirs.game.scores
        return any(
            entry.board == theirs.board and (entry.board, entry.rack, entry.game.scores) == wanted
            for entry in (states if self.name and theirs.board.tiles else [self.state])
        )

    def undone(self) -> Self:
        """Without its last event, unless that is the position from which it started."""
        last = self.events[-1] if self.events else None
        if isinstance(last, events.SetUp | None):
            return self
        earlier, is_picture = super().undone(), isinstance(last, events.Seen) and not last.turns
        is_start = is_picture and not (earlier.state.pictures or earlier.state.board.tiles)
        return self if is_start else earlier

    def to_link(self) -> str:
        """Text for an address, which holds the game but not its id, its name or its slips."""
        settings = Settings(rules=self.rule_choice, words=self.settings.words)
        game = BoardGame(id="", settings=settings, events=tuple(events_for(self.state)))
        packed = zlib.compress(records.write(game, 0).encode(), 9)
        return base64.urlsafe_b64encode(packed).decode().rstrip("=")

    @classmethod
    def from_link(cls, text: str) -> Self:
        """Raises `Mistake`."""
        try:
            packed = base64.urlsafe_b64decode(text + "==")
            data = zlib.decompressobj().decompress(packed, LONGEST_LINKED)
            game, _ = records.read(data.decode(), cls)
        except records.TooNew:
            raise Mistake("A later wordtools made it.") from None
        except (ValueError, zlib.error):
            game = None
        if game is None:
            raise Mistake("It is cut short or garbled.")
        return replace(game, id=new_id())


def events_for(entry: Entry) -> Iterator[Event]:
    """A short way to this state from any other under the same rules."""
    sheet, names = entry.sheet, None if entry.names == NAMES else entry.names
    start = cgp.write(sheet.start.seen_by(0).position)
    yield events.SetUp(start, sheet.start.mover, sheet.first, names)
    own_racks = iter([*(turn.rack for turn in sheet.turns if not turn.seat), entry.racks[0]][1:])
    for line in sheet.lines:
        if isinstance(line, Correction):
            held = line.held and (line.held[0], bracketed(line.held[1]))
            yield events.Corrected(named(line.tiles), line.points, None, line.mover, held)
        else:
            left = "" if line.seat else next(own_racks)
            yield Played(
                line.seat, line.move.text, line.move.score, *map(bracketed, (line.rack, left))
            )
    for seat, score in enumerate(entry.game.scores):
        yield events.GaveScore(seat, None if seat in entry.unknown else score)
    yield from (events.GaveRack(seat, bracketed(rack)) for seat, rack in enumerate(entry.racks))
    if entry.seat:
        yield events.ShowedRack(entry.seat)
    if new := differences(sheet.board, entry.board):
        yield events.Typed(named({s: new[s] for s in (*entry.typed, *new) if s in new}))


def summary(
    sheet: Scoresheet,
    board: Board,
    game: Game,
    names: tuple[str, str],
    unknown: tuple[int, ...] = (),
) -> Summary:
    """The first word played, or else the longest, with the rule set, the scores and the mover."""
    played = (turn.move.words[0].text for turn in sheet.turns if turn.tiles)
    word = next(played, "") or max(map(board.spell, board.runs()), key=len, default="")
    scores = (f"{names[s]} {'?' if s in unknown else n}" for s, n in enumerate(game.final_scores))
    whose = "your" if names[game.mover] == NAMES[0] else f"{names[game.mover]}’s"
    title, turn = game.rules.title, "finished" if game.is_over else f"{whose} turn"
    detail = f"{title[0].upper()}{title[1:]} · {', '.join(scores)} · {turn}"
    return Summary(spelled(game.rules.capitals(word)) or "No word yet", detail)
