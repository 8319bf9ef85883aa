"""A game: a run of rounds under one set of rules, with its score and streak."""

import secrets
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordtools.anagram.play.round import ATTEMPTS, Move, Puzzle, Result, Round
from wordtools.anagram.play.rules import MOST_ROUNDS, Rules
from wordtools.anagram.progress.stored import Count, Letters, Time
from wordtools.errors import Mistake
from wordtools.state.document import Document, Game

SEEDS = 10**9
RIGHT, WRONG, GAVE_UP, BOUGHT = "✅", "❌", "➖", "💡"


class Standing(Struct, frozen=True):
    """What some finished rounds come to."""

    played: Count = 0
    won: Count = 0
    points: Count = 0
    streak: Count = 0
    results: tuple[Result, ...] = ()
    """Only the latest, in an endless game."""

    def after(self, result: Result) -> "Standing":
        totals = self.played + 1, self.won + result.won, self.points + result.points
        results = (*self.results, result)[-MOST_ROUNDS:]
        return Standing(*totals, self.streak + 1 if result.won else 0, results)


class Run(Game, frozen=True, kw_only=True):
    """Its events are those of the latest round. Earlier rounds are summed up in `before`, so an
    endless game stays small. Its id comes from its rules, so it is one game in all tabs."""

    KIND, FORKS, MOST_UNNAMED = "anagram", False, 48

    settings: Rules
    deck: int
    """The seed that it is dealt from: the rules' own, or a random one."""
    restarts: Count = 0
    before: Standing = Standing()
    events: tuple[Puzzle | Move, ...] = ()
    shuffled: str = ""
    """The order of the tiles, if the player has changed it."""
    seconds_left: Annotated[float, Meta(ge=0)] | None = None
    """On a timed round's clock, when it was last read."""

    @classmethod
    def new(cls, rules: Rules, restarts: int = 0) -> Self:
        deck = secrets.randbelow(SEEDS) if rules.seed is None else rules.seed
        return cls(id=rules.game_id, settings=rules, deck=deck, restarts=restarts)

    def after(self, state: Round | None, event: Puzzle | Move) -> Round:
        if state is None and isinstance(event, Puzzle):
            return Round(event)
        if state is None or isinstance(event, Puzzle):
            raise Mistake("That belongs to another round.")
        return state.after(event)

    @cached_property
    def state(self) -> Round | None:
        """The latest round. No new game could replace a spoilt one, so this skips what it must."""
        state = None
        for event in self.events:
            with suppress(Mistake):
                state = self.after(state, event)
        return state

    @property
    def in_play(self) -> Round | None:
        return self.state if self.state and self.state.playing else None

    @cached_property
    def standing(self) -> Standing:
        ended = None if self.in_play else self.state
        return self.before.after(ended.result) if ended else self.before

    @property
    def tiles(self) -> str:
        dealt = self.state.puzzle.scramble if self.state else ""
        return self.shuffled if sorted(self.shuffled) == sorted(dealt) else dealt

    @property
    def score(self) -> int:
        return self.standing.points + (self.in_play.points if self.in_play else 0)

    @property
    def number(self) -> int:
        return self.standing.played + bool(self.in_play)

    @property
    def finished(self) -> bool:
        return self.settings.rounds is not None and self.standing.played >= self.settings.rounds

    @property
    def is_begun(self) -> bool:
        return bool(self.before.played or self.events[1:])

    @property
    def is_blank(self) -> bool:
        return not (self.is_begun or self.restarts or self.name)

    def with_next(self, puzzle: Puzzle | None) -> Self:
        """At the start of another round, or with None between two."""
        events, seconds = (puzzle,) if puzzle else (), self.settings.time_limit
        return replace(self, before=self.standing, events=events, shuffled="", seconds_left=seconds)

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self, ...]:
        """The further copy stands, unless the other tab ended a round first, and differently."""
        if self._start == theirs._start:
            return super().merged(theirs, base)
        ended = theirs.standing.results[-1:] if base and theirs.standing != base.standing else ()
        agrees = self.restarts > theirs.restarts or set(ended) <= set(self.standing.results)
        return (self if agrees and self._reach > theirs._reach else theirs,)

    @property
    def _start(self) -> object:
        return self.restarts, self.before, self.events[:1]

    @property
    def _reach(self) -> tuple[int, int, int]:
        return self.restarts, self.before.played, len(self.events)

    @property
    def retry(self) -> str:
        """A mark for the results of a numbered game, whose words a second try has seen."""
        return f" · try {self.restarts + 1}" if self.restarts and self.settings.is_numbered else ""

    def as_text(self) -> str:
        """The results so far, to paste anywhere, with no letter of any answer."""
        rules, standing = self.settings, self.standing
        first = standing.played - len(standing.results) + 1
        rows = [f"{n}. {_marks(result, rules)}" for n, result in enumerate(standing.results, first)]
        totals = f"{standing.won}/{standing.played} solved · {standing.points} pts{self.retry}"
        return "\n".join([f"wordtools anagram · {rules.title}", totals, *rows]) if rows else ""


def _marks(result: Result, rules: Rules) -> str:
    ending = RIGHT if result.won else "" if result.misses == ATTEMPTS else GAVE_UP
    counted = rules.mode in ("find_all", "drill") or result.slots > 1
    found = f" {result.found}/{result.slots}" if counted else ""
    bonus = f" +{result.bonus}" if result.bonus else ""
    return BOUGHT * result.bought + WRONG * result.misses + ending + found + bonus


class Outline(Document, frozen=True, kw_only=True):
    """A game whose round is known by its place in the deck, and not yet by its words. It becomes
    a `Run` when it is first played, as only then is its word list at hand."""

    KIND = "anagram-outline"

    deck: int
    edition: int
    before: Standing
    index: int
    tiles: str
    moves: list[Letters]
    """Guesses and, as single letters, what was bought."""
    over: bool
    seconds_left: float | None
    changed: Time

    def merged(self, theirs: Self, base: Self | None) -> tuple[Self]:
        return (max(theirs, self, key=lambda copy: (copy.changed, -(copy.seconds_left or 0))),)
