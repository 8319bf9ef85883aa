"""One visit to the game: the run in play, the runs of other modes, and the player's journal."""

import secrets
from collections.abc import Callable
from datetime import date

from wordtools.anagram.play import saved_runs
from wordtools.anagram.play.dealer import DAILY
from wordtools.anagram.play.round import Goal, Round
from wordtools.anagram.play.rules import Rules
from wordtools.anagram.play.run import Run, SavedRun
from wordtools.anagram.play.saved_runs import Runs
from wordtools.anagram.progress import stored, study
from wordtools.anagram.progress.journal import Journal, Totals
from wordtools.anagram.puzzles.scramble import scramble
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon

CARDS_A_ROUND = 5
"""A find-all round sends only its longest missed words to study, or it would bury the rest."""


class Sitting:
    """A browser has one for each tab. They share the journal, and a copy of each other's runs.

    A daily puzzle or a class's game follows whichever tab has got furthest, so that it is played
    once. Any other run is the tab's own, and is taken from the others only to begin with.
    """

    def __init__(self, lexicon: Lexicon, rules: Rules, today: Callable[[], date]) -> None:
        self.journal = Journal()
        self.revision = 0
        """Goes up whenever the journal changes."""
        self._today = today
        self._name = secrets.token_urlsafe(6)
        self._own: Runs = {}
        self._shared: Runs = {}
        self._in_sight = True
        self._open(lexicon, rules)

    def switch(self, lexicon: Lexicon, rules: Rules) -> None:
        """Play by other rules. Coming back to earlier ones finds their run as it was left."""
        run = self.run
        if run.round is None or lexicon is not run.lexicon or rules != run.rules:
            self._own = self._own_runs()
            if rules == run.rules and rules.seed is not None and not run.is_begun:
                self._own.pop(
                    rules.key, None
                )  # the seed must deal from this list as it always does
            self._open(lexicon, rules)

    def restart(self) -> None:
        """Begin the run again. The daily puzzle is played once, so it stays as it is."""
        run = self.run
        if run.rules.mode == "drill":
            self._note_drill(0)
            self.revision += 1
        if run.rules.mode != "daily":
            self._begin(run.lexicon, run.rules, None)
            self.run.changed = stored.stamp(after=run.changed)

    def guess(self, text: str) -> str:
        return self._move(lambda current: current.guess(text))

    def buy_letter(self) -> str:
        return self._move(Round.buy_letter)

    def give_up(self) -> None:
        if playing := self.run.in_play:
            playing.stopped = True
            self._close(playing)

    def check_clock(self) -> str:
        """End the round if its time has run out, and say so."""
        playing = self.run.in_play
        if not (playing and playing.clock) or playing.clock.seconds_left:
            return ""
        self.give_up()
        return "Time is up."

    def set_in_sight(self, in_sight: bool) -> None:
        """A round's clock stands still while the player cannot see it."""
        self._in_sight = in_sight
        if self.run.round and self.run.round.clock:
            self.run.round.clock.set_running(in_sight)

    def next_round(self) -> None:
        self.give_up()
        if not self.run.finished:
            self.run.deal_next()
            self._touch()

    def merge_progress(self, journal: Journal) -> None:
        """Add progress from elsewhere, which may bring words to study or a later round."""
        self.revision += self.journal.merge(journal)
        if self.run.round is None or self._is_behind(self.run):
            self._own = self._own_runs()
            self._open(self.run.lexicon, self.run.rules)

    def dumps(self) -> str:
        """This tab's runs, for a reload."""
        return saved_runs.dumps(self._own_runs())

    def dumps_shared(self) -> str:
        """The runs of all tabs that have been begun, or empty."""
        own = {key: run for key, run in self._own_runs().items() if any(run.age)}
        self._shared = saved_runs.merged(self._shared, own)
        return saved_runs.dumps(self._shared) if self._shared else ""

    def resume(self, own: Runs, shared: Runs | None = None) -> None:
        """Begin with what `dumps` and `dumps_shared` wrote before."""
        self._own, self._shared = own, shared or {}
        if self._saved(self.run.rules):
            self._open(self.run.lexicon, self.run.rules)

    def merge_shared(self, runs: Runs) -> None:
        """Hear what another tab has played."""
        self._shared = saved_runs.merged(self._shared, runs)
        run, theirs = self.run, self._shared.get(self.run.rules.key)
        if run.rules.seed is not None and theirs and theirs.age > run.save().age:
            self._begin(run.lexicon, run.rules, theirs)

    def _move(self, make: Callable[[Round], str]) -> str:
        if late := self.check_clock():
            raise Mistake(late)
        if (current := self.run.round) is None:
            raise Mistake(self.run.obstacle)
        verdict = make(current)
        self._touch()
        if not current.playing:
            self._close(current)
        return verdict

    def _touch(self) -> None:
        self.run.changed = stored.stamp(after=self.run.changed)

    def _own_runs(self) -> Runs:
        """The latest last."""
        key, saved = self.run.rules.key, self.run.save()
        others = [item for item in self._own.items() if item[0] != key]
        latest = [(key, saved)] if saved.tiles or saved.changed or self.run.played else []
        return dict([*others, *latest][-saved_runs.MOST_RUNS :])

    def _saved(self, rules: Rules) -> SavedRun | None:
        own, shared = self._own.get(rules.key), self._shared.get(rules.key)
        if own and shared and rules.seed is not None:
            return max(own, shared, key=lambda run: run.age)
        return own or shared

    def _open(self, lexicon: Lexicon, rules: Rules) -> None:
        saved = self._saved(rules)
        self._begin(lexicon, rules, saved)
        is_over = self.run.round and not self.run.in_play
        if saved and saved.over and is_over and rules.seed is None and rules.key not in self._own:
            self.next_round()  # a new visit should not open on the last one's answer

    def _begin(self, lexicon: Lexicon, rules: Rules, saved: SavedRun | None) -> None:
        seed = saved.seed if saved and rules.seed is None else rules.seed
        self.run = run = Run(lexicon, rules, self.journal, seed)
        if saved is None:
            run.deal(0)
        else:
            run.resume(saved)
            if run.round and not (saved.over or run.round.playing or run.finished):
                self._close(run.round)  # a refused guess has since been added to the list
        if self._is_behind(run):
            self._catch_up()
        self.set_in_sight(self._in_sight)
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
        self._touch()
        journal.count(self._today(), self._name, Totals(1, result.won, result.points), run.streak)
        if run.rules.mode == "daily" and len(self._daily_guesses()) == run.played - 1:
            journal.dailies[run.rules.journal_key] = [*self._daily_guesses(), list(ended.moves)]
        elif run.rules.mode == "drill":
            self._note_drill(ended.puzzle.index + 1)
        if run.rules.mode == "study" or not result.won or result.bought:
            self._review(ended)
        journal.trim()
        self.revision += 1

    def _review(self, ended: Round) -> None:
        puzzle, cards, result = ended.puzzle, self.journal.cards, ended.result
        every = puzzle.goal is Goal.ANAGRAMS
        words = ended.missed[-CARDS_A_ROUND:] if puzzle.goal is Goal.SUBWORDS else [puzzle.word]
        known = result.won and not result.bought
        for word in words:
            if letters := scramble(ended.lexicon, word):
                study.review(cards, word, letters, every, won=known, misses=result.misses)

    def _daily_guesses(self) -> list[list[str]]:
        return self.journal.dailies.get(self.run.rules.journal_key, [])[: len(DAILY)]

    def _drill_index(self) -> int:
        return self.journal.drills.get(self.run.rules.journal_key, (0, 0))[0]

    def _note_drill(self, index: int) -> None:
        drills, key = self.journal.drills, self.run.rules.journal_key
        drills[key] = (index, stored.stamp(after=drills.get(key, (0, 0))[1]))
