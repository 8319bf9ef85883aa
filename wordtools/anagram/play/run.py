"""A run of rounds under one set of rules, with its score and streak."""

import secrets
import time
from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct, field

from wordtools.anagram.play.dealer import Dealer
from wordtools.anagram.play.round import Result, Round
from wordtools.anagram.play.rules import MOST_ROUNDS, Rules
from wordtools.anagram.progress.journal import Journal
from wordtools.anagram.progress.stored import Count, Letters, Time
from wordtools.anagram.puzzles.scramble import is_fair, scramble
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon

SEEDS = 10**9


class SavedRun(Struct):
    """Enough to deal the latest round again and replay it, but not its answer."""

    seed: int
    totals: tuple[Count, Count, Count, Count]
    """Rounds played, rounds won, points and streak."""
    results: list[Result] = field(name="marks")
    index: Annotated[int, Meta(ge=0, lt=2**50)] = field(name="place")
    tiles: str
    guesses: list[Letters]
    over: bool
    deadline: Time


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

    def deal(self, index: int) -> None:
        try:
            puzzle = self.dealer.deal(index)
        except Mistake as mistake:
            self.round, self.obstacle = None, str(mistake)
            return
        limit = self.rules.time_limit
        deadline = time.time() + limit if limit else None
        self.round, self.obstacle = Round(self.lexicon, puzzle, puzzle.scramble, deadline), ""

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

    def replay(self, guesses: list[str], *, over: bool) -> None:
        """Put the round just dealt where it stood, without counting it."""
        if (dealt := self.round) is None:
            return
        for guess in guesses:
            with suppress(Mistake):
                dealt.guess(guess)
        dealt.stopped = over

    def save(self) -> SavedRun:
        latest = self.round
        return SavedRun(
            self.seed,
            totals=(self.played, self.won, self.banked, self.streak),
            results=self.results,
            index=latest.puzzle.index if latest else 0,
            tiles=latest.tiles if latest else "",
            guesses=[*latest.misses, *latest.words] if latest else [],
            over=bool(latest and not latest.playing),
            deadline=round(latest.deadline or 0) if latest else 0,
        )

    def resume(self, saved: SavedRun) -> None:
        self.played, self.won, self.banked, self.streak = saved.totals
        self.results = saved.results[-MOST_ROUNDS:]
        self.deal(saved.index)
        # Other letters mean that the dictionary has changed, or that a card is no longer due.
        if self.round and sorted(self.round.tiles) == sorted(saved.tiles):
            if is_fair(self.lexicon, saved.tiles):
                self.round.tiles = saved.tiles
            if self.round.deadline:
                self.round.deadline = min(saved.deadline, self.round.deadline)
            self.replay(saved.guesses, over=saved.over)
        elif self.finished:
            self.replay([], over=True)
