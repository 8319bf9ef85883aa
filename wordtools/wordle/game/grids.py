"""The documents of games played elsewhere, which a player copies into a grid for advice."""

import datetime
from typing import Literal, NamedTuple, Self

from msgspec import Struct

from wordtools.lexicon.spelling import upper
from wordtools.state.document import Game, ListName, Summary
from wordtools.wordle.game.played import Boards, Length
from wordtools.wordle.rules.boards import game_name

Rows = tuple[tuple[str, str | tuple[str | None, ...]], ...]
"""Guesses with their colours: one text, or one for each board, with None once it is solved."""
Colouring = Literal["", "new", "begun"]
"""The last row's colours are given, or still our defaults (new), or being given (begun)."""


class Shape(Struct, frozen=True):
    length: Length
    boards: Boards


class Entered(Struct, frozen=True, tag="rows", array_like=True):
    """All but the first `kept` rows were replaced. Every tap is one of these, so they are short."""

    kept: int
    rows: Rows
    colouring: Colouring


class Options(Struct, frozen=True, tag="options", array_like=True):
    words: ListName
    hard_mode: bool = False
    untried_only: bool = False
    pattern: str = ""
    has: str = ""
    lacks: str = ""


class Dated(Struct, frozen=True, tag="day", array_like=True):
    """The events that follow were on this day, by the player's calendar."""

    day: datetime.date


class Copied(NamedTuple):
    options: Options = Options(ListName(""))
    rows: Rows = ()
    colouring: Colouring = ""
    day: datetime.date | None = None


class Grid(Game, frozen=True, kw_only=True):
    KIND = "wordle_grid"
    NOUN = "Wordle grid"
    MOST_UNNAMED = 100

    settings: Shape
    events: tuple[Entered | Options | Dated, ...] = ()

    def start(self) -> Copied:
        return Copied()

    def after(self, state: Copied, event: Entered | Options | Dated) -> Copied:
        if isinstance(event, Entered):
            rows = state.rows[: event.kept] + event.rows
            return state._replace(rows=rows, colouring=event.colouring)
        if isinstance(event, Options):
            return state._replace(options=event)
        return state._replace(day=event.day)

    def showing(self, rows: Rows, colouring: Colouring, day: datetime.date) -> Self:
        """The grid after an edit that left it so."""
        old = self.state.rows
        if (rows, colouring) == (old, self.state.colouring):
            return self
        kept = max(count for count in range(len(rows) + 1) if rows[:count] == old[:count])
        return self._on(day).apply(Entered(kept, rows[kept:], colouring))

    def under(self, options: Options, day: datetime.date) -> Self:
        if options == self.state.options:
            return self
        return (self._on(day) if self.is_blank else self).apply(options)

    def _on(self, day: datetime.date) -> Self:
        return self if day == self.state.day else self.apply(Dated(day))

    @property
    def is_blank(self) -> bool:
        options = self.state.options
        return not (self.name or self.state.rows or options.pattern or options.has or options.lacks)

    @property
    def is_untouched(self) -> bool:
        return self.is_blank  # its first events are only its day and its options

    @property
    def summary(self) -> Summary:
        guesses, day = " ".join(guess for guess, _ in self.state.rows), self.state.day
        when = f" · {day.day} {day:%b %Y}" if day else ""
        name = game_name(self.settings.boards, self.settings.length)
        return Summary(upper(guesses) or "No guesses", name + when)

    def is_current(self, today: datetime.date) -> bool:
        return self.state.day == today and not self.is_blank

    def continues(self, linked: Self) -> bool:
        """Only if it is just as the link has it: many games begin with the same row."""
        same_state = self.state._replace(day=None) == linked.state._replace(day=None)
        return same_state and self.settings == linked.settings


class BoardsGrid(Grid, frozen=True, kw_only=True):
    KIND = "wordle_boards"
