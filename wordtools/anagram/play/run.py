"""A run of rounds under one set of rules, with its score and streak."""

import secrets
import time
from contextlib import suppress
from typing import Any

from wordtools.anagram.play.dealer import Dealer
from wordtools.anagram.play.round import Mark, Round
from wordtools.anagram.play.rules import MOST_ROUNDS, Rules
from wordtools.anagram.progress.journal import Journal, is_letters
from wordtools.anagram.progress.stored import COUNT, TIME
from wordtools.anagram.puzzles.scramble import is_fair, scramble
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon

SEEDS = 10**9
Saved = dict[str, Any]
SHAPE = {
    "seed": int,
    "totals": (COUNT, COUNT, COUNT, COUNT),
    "marks": [(bool, range(6), COUNT, COUNT, COUNT, COUNT)],
    "place": range(2**50),
    "tiles": str,
    "guesses": [is_letters],
    "over": bool,
    "deadline": TIME,
}


class Run:
    """`round` is None while there is nothing to deal, and `obstacle` then says why."""

    def __init__(self, lexicon: Lexicon, rules: Rules, journal: Journal, seed: int | None) -> None:
        self.lexicon = lexicon
        self.rules = rules
        self.seed = secrets.randbelow(SEEDS) if seed is None else seed
        self.dealer = Dealer(lexicon, rules, self.seed, journal)
        self.played = self.won = self.banked = self.streak = 0
        self.marks: list[Mark] = []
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

    def deal(self, place: int) -> None:
        try:
            puzzle = self.dealer.deal(place)
        except Mistake as mistake:
            self.round, self.obstacle = None, str(mistake)
            return
        limit = self.rules.time_limit
        deadline = time.time() + limit if limit else None
        self.round, self.obstacle = Round(self.lexicon, puzzle, puzzle.scramble, deadline), ""

    def deal_next(self) -> None:
        self.deal(self.round.puzzle.place + 1 if self.round else 0)

    def shuffle(self) -> None:
        if playing := self.in_play:
            self._shuffles += 1
            word, salt = playing.puzzle.word, (self.seed, self._shuffles)
            tiles = scramble(self.lexicon, word, *salt, unlike=playing.tiles)
            playing.tiles = tiles or playing.tiles

    def close(self, ended: Round) -> Mark:
        """Count a round that has just ended."""
        mark = ended.mark
        self.marks = [*self.marks, mark][-MOST_ROUNDS:]
        self.played += 1
        self.won += mark.won
        self.banked += mark.points
        self.streak = self.streak + 1 if mark.won else 0
        return mark

    def replay(self, guesses: list[str], *, over: bool) -> None:
        """Put the round just dealt where it stood, without counting it."""
        if (dealt := self.round) is None:
            return
        for guess in guesses:
            with suppress(Mistake):
                dealt.guess(guess)
        dealt.stopped = over

    def save(self) -> Saved:
        """Enough to deal the round again and play it back, which is less than its answer."""
        latest = self.round
        return {
            "seed": self.seed,
            "totals": [self.played, self.won, self.banked, self.streak],
            "marks": [list(mark) for mark in self.marks],
            "place": latest.puzzle.place if latest else 0,
            "tiles": latest.tiles if latest else "",
            "guesses": [*latest.misses, *latest.words] if latest else [],
            "over": bool(latest and not latest.playing),
            "deadline": round(latest.deadline or 0) if latest else 0,
        }

    def resume(self, saved: Saved) -> None:
        self.played, self.won, self.banked, self.streak = saved["totals"]
        self.marks = [Mark(*row) for row in saved["marks"][-MOST_ROUNDS:]]
        self.deal(saved["place"])
        # Other letters mean that the dictionary has changed, or that a card is no longer due.
        if self.round and sorted(self.round.tiles) == sorted(saved["tiles"]):
            if is_fair(self.lexicon, saved["tiles"]):
                self.round.tiles = saved["tiles"]
            if self.round.deadline:
                self.round.deadline = min(saved["deadline"], self.round.deadline)
            self.replay(saved["guesses"], over=saved["over"])
        elif self.finished:
            self.replay([], over=True)
