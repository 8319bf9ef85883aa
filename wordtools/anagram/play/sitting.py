"""One visit to the game: the run in play, the runs of other modes, and the player's journal."""

import secrets
import time
from collections.abc import Callable
from datetime import date

from msgspec import Struct

from wordtools.anagram.play.dealer import DAILY
from wordtools.anagram.play.round import Goal, Round
from wordtools.anagram.play.rules import Rules
from wordtools.anagram.play.run import Run, SavedRun
from wordtools.anagram.progress import stored, study
from wordtools.anagram.progress.journal import Journal, Totals
from wordtools.anagram.puzzles.scramble import scramble
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon

FORMAT, VERSION = "wordtools-anagram-sitting", 1
MOST_RUNS = 12
CARDS_A_ROUND = 5
"""A find-all round sends only its longest missed words to study, or it would bury the rest."""


class StoredSitting(Struct):
    runs: list[tuple[str, SavedRun]]


class Sitting:
    def __init__(self, lexicon: Lexicon, rules: Rules, today: Callable[[], date]) -> None:
        self.journal = Journal()
        self.revision = 0
        """Goes up whenever the journal may have changed."""
        self._today = today
        self._name = secrets.token_urlsafe(6)
        self._aside: dict[str, SavedRun] = {}
        self._open(lexicon, rules)

    def switch(self, lexicon: Lexicon, rules: Rules) -> None:
        """Play by other rules. Coming back to earlier ones finds their run as it was left."""
        self._aside = self._all_runs()
        self._open(lexicon, rules)

    def restart(self) -> None:
        """Begin the run again. The daily puzzle is played once, so it stays as it is."""
        rules = self.run.rules
        if rules.mode == "drill":
            self._note_drill(0)
            self.revision += 1
        if rules.mode != "daily":
            self._aside.pop(rules.key, None)
            self._open(self.run.lexicon, rules)

    def guess(self, text: str) -> str:
        if late := self.check_clock():
            raise Mistake(late)
        if (current := self.run.round) is None:
            raise Mistake(self.run.obstacle)
        verdict = current.guess(text)
        if not current.playing:
            self._close(current)
        return verdict

    def give_up(self) -> None:
        if playing := self.run.in_play:
            playing.stopped = True
            self._close(playing)

    def check_clock(self) -> str:
        """End the round if its time has run out, and say so."""
        playing = self.run.in_play
        if not (playing and playing.deadline and time.time() >= playing.deadline):
            return ""
        self.give_up()
        return "Time is up."

    def next_round(self) -> None:
        self.give_up()
        if not self.run.finished:
            self.run.deal_next()

    def merge_progress(self, journal: Journal) -> None:
        """Add progress from elsewhere, which may bring words to study or a later round."""
        self.journal.merge(journal)
        self.revision += 1
        run = self.run
        if run.round is None or self._is_behind(run):
            self.switch(run.lexicon, run.rules)

    def dumps(self) -> str:
        return stored.write(FORMAT, VERSION, runs=list(self._all_runs().items()))

    def resume(self, text: str) -> None:
        """Go back to the runs that `dumps` wrote. Raises `stored.Damaged`."""
        self._aside = dict(stored.read(text, FORMAT, VERSION, StoredSitting).runs[-MOST_RUNS:])
        if self.run.rules.key in self._aside:
            self._open(self.run.lexicon, self.run.rules)

    def _all_runs(self) -> dict[str, SavedRun]:
        """The latest last."""
        key = self.run.rules.key
        others = [item for item in self._aside.items() if item[0] != key]
        return dict([*others, (key, self.run.save())][-MOST_RUNS:])

    def _open(self, lexicon: Lexicon, rules: Rules) -> None:
        saved = self._aside.get(rules.key)
        seed = saved.seed if saved and rules.seed is None else rules.seed
        self.run = run = Run(lexicon, rules, self.journal, seed)
        if saved:
            run.resume(saved)
        else:
            run.deal(0)
        if self._is_behind(run):
            self._catch_up()
        self.check_clock()

    def _is_behind(self, run: Run) -> bool:
        """Whether another tab, or an earlier visit, has got further with this daily or drill."""
        if run.rules.mode == "daily":
            return run.played < len(self._daily_guesses())
        if run.rules.mode == "drill" and run.round:
            return run.round.puzzle.index + (not run.in_play) < self._drill_index()
        return False

    def _catch_up(self) -> None:
        run = self.run
        if run.rules.mode == "drill":
            run.deal(self._drill_index())
            return
        self.run = run = Run(run.lexicon, run.rules, self.journal, run.seed)
        for index, guesses in enumerate(self._daily_guesses()):
            run.deal(index)
            run.replay(guesses, over=True)
            if run.round:
                run.count(run.round)

    def _close(self, ended: Round) -> None:
        run, journal = self.run, self.journal
        result = run.count(ended)
        journal.count(self._today(), self._name, Totals(1, result.won, result.points), run.streak)
        if run.rules.mode == "daily" and len(self._daily_guesses()) == run.played - 1:
            journal.dailies[run.rules.journal_key] = [*self._daily_guesses(), run.save().guesses]
        elif run.rules.mode == "drill":
            self._note_drill(ended.puzzle.index + 1)
        if run.rules.mode == "study" or not result.won:
            self._review(ended)
        journal.trim()
        self.revision += 1

    def _review(self, ended: Round) -> None:
        puzzle, cards, result = ended.puzzle, self.journal.cards, ended.result
        every = puzzle.goal is Goal.ANAGRAMS
        words = ended.missed[-CARDS_A_ROUND:] if puzzle.goal is Goal.SUBWORDS else [puzzle.word]
        for word in words:
            if letters := scramble(ended.lexicon, word):
                study.review(cards, word, letters, every, won=result.won, misses=result.misses)

    def _daily_guesses(self) -> list[list[str]]:
        return self.journal.dailies.get(self.run.rules.journal_key, [])[: len(DAILY)]

    def _drill_index(self) -> int:
        return self.journal.drills.get(self.run.rules.journal_key, (0, 0))[0]

    def _note_drill(self, index: int) -> None:
        drills, key = self.journal.drills, self.run.rules.journal_key
        drills[key] = (index, stored.stamp(after=drills.get(key, (0, 0))[1]))
