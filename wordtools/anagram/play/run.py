"""A run of rounds under one set of rules, with its score and streak."""

import math
import secrets
import time
from typing import Annotated

from msgspec import Meta, Struct, field

from wordtools.anagram.play.clock import Clock
from wordtools.anagram.play.dealer import Dealer
from wordtools.anagram.play.round import Puzzle, Result, Round
from wordtools.anagram.play.rules import MOST_ROUNDS, Rules
from wordtools.anagram.progress.journal import Journal
from wordtools.anagram.progress.stored import Count, Letters, Time
from wordtools.anagram.puzzles.scramble import is_fair, scramble
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon

SEEDS = 10**9


class SavedRun(Struct, omit_defaults=True):
    """Enough to deal the latest round again and replay it, but not its answer."""

    seed: int
    totals: tuple[Count, Count, Count, Count]
    """Rounds played, rounds won, points and streak."""
    results: list[Result] = field(name="marks")
    index: Annotated[int, Meta(ge=0, lt=2**50)] = field(name="place")
    tiles: str
    moves: list[Letters] = field(name="guesses")
    over: bool
    seconds_left: Count = 0
    changed: Time = 0
    """When the player last did something in it; 0 if never."""
    deadline: Time = 0
    """In place of `seconds_left` in version 1, whose clock never stopped."""

    @property
    def age(self) -> tuple[int, int]:
        """Of two copies of a run, the greater has got further."""
        return self.changed, -self.seconds_left


class Run:
    """`round` is None while there is nothing to deal, and `obstacle` then says why."""

    def __init__(self, lexicon: Lexicon, rules: Rules, journal: Journal, seed: int | None) -> None:
        self.lexicon = lexicon
        self.rules = rules
        self.seed = secrets.randbelow(SEEDS) if seed is None else seed
        self.dealer = Dealer(lexicon, rules, self.seed, journal)
        self.played = self.won = self.banked = self.streak = 0
        self.results: list[Result] = []
        self.round: Round | None = None
        self.obstacle = ""
        self.changed = 0
        self._shuffles = 0

    @property
    def in_play(self) -> Round | None:
        return self.round if self.round and self.round.playing else None

    @property
    def score(self) -> int:
        return self.banked + (self.in_play.points if self.in_play else 0)

    @property
    def number(self) -> int:
        return self.played + bool(self.in_play)

    @property
    def finished(self) -> bool:
        return self.rules.rounds is not None and self.played >= self.rules.rounds

    @property
    def is_begun(self) -> bool:
        return bool(self.played or (self.round and self.round.moves))

    def deal(self, index: int) -> None:
        try:
            self._begin(self.dealer.deal(index))
        except Mistake as mistake:
            self.round, self.obstacle = None, str(mistake)

    def _begin(self, puzzle: Puzzle) -> None:
        clock = Clock(self.rules.time_limit) if self.rules.time_limit else None
        self.round, self.obstacle = Round(self.lexicon, puzzle, puzzle.scramble, clock), ""

    def deal_next(self) -> None:
        self.deal(self.round.puzzle.index + 1 if self.round else 0)

    def shuffle(self) -> None:
        if playing := self.in_play:
            self._shuffles += 1
            word, salt = playing.puzzle.word, (self.seed, self._shuffles)
            tiles = scramble(self.lexicon, word, *salt, unlike=playing.tiles)
            playing.tiles = tiles or playing.tiles

    def count(self, ended: Round) -> Result:
        """Add a round that has just ended to the totals."""
        result = ended.result
        self.results = [*self.results, result][-MOST_ROUNDS:]
        self.played += 1
        self.won += result.won
        self.banked += result.points
        self.streak = self.streak + 1 if result.won else 0
        return result

    def replay(self, moves: list[str], *, over: bool) -> None:
        """Put the round just dealt where it stood, without counting it."""
        if self.round:
            self.round.replay(moves)
            self.round.stopped = over

    def save(self) -> SavedRun:
        latest, clock = self.round, self.in_play.clock if self.in_play else None
        return SavedRun(
            self.seed,
            totals=(self.played, self.won, self.banked, self.streak),
            results=self.results,
            index=latest.puzzle.index if latest else 0,
            tiles=latest.tiles if latest else "",
            moves=list(latest.moves) if latest else [],
            over=bool(latest and not latest.playing),
            seconds_left=math.ceil(clock.seconds_left) if clock else 0,
            changed=self.changed,
        )

    def resume(self, saved: SavedRun) -> None:
        self.played, self.won, self.banked, self.streak = saved.totals
        self.results, self.changed = saved.results[-MOST_ROUNDS:], saved.changed
        self.deal(saved.index)
        moved = self.round and sorted(self.round.tiles) != sorted(saved.tiles)
        if moved and (puzzle := self.dealer.deal_again(saved.tiles, saved.index)):
            self._begin(puzzle)
        # Other letters mean that the list has lost the word, or that a card is no longer due.
        if self.round and sorted(self.round.tiles) == sorted(saved.tiles):
            if is_fair(self.lexicon, saved.tiles):
                self.round.tiles = saved.tiles
            if limit := self.rules.time_limit:
                left = saved.deadline - time.time() if saved.deadline else saved.seconds_left
                self.round.clock = Clock(min(left, limit))
            self.replay(saved.moves, over=saved.over)
        elif self.finished:
            self.replay([], over=True)
