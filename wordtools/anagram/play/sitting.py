"""One visit to the game: it deals and judges the run on the board, and keeps the journal."""

import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from wordtools.anagram.play.dealer import DAILY, Dealer
from wordtools.anagram.play.round import Bought, Goal, Guessed, Move, Round, Stopped
from wordtools.anagram.play.rules import Rules
from wordtools.anagram.play.run import Outline, Run
from wordtools.anagram.progress import study
from wordtools.anagram.progress.journal import EMPTY, Journal, Totals
from wordtools.anagram.puzzles.scramble import scramble
from wordtools.anagram.puzzles.word_index import in_edition
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import upper
from wordtools.state.store import Store

CARDS_A_ROUND = 5
"""A find-all round sends only its longest missed words to study, or it would bury the rest."""
MOST_MOVED = 10
"""How many places further on an outline's round is sought: struck-out words move it."""


class Sitting:
    """Actions return what to tell the player, or raise `Mistake`.

    The run has no round while there is nothing to deal, and `obstacle` then says why.
    """

    run: Run
    lexicon: Lexicon

    def __init__(self, today: Callable[[], date]) -> None:
        self.journal = EMPTY
        self.store: Store | None = None
        self.obstacle = self._refusal = ""
        self._today, self._name = today, secrets.token_urlsafe(6)
        self._left: dict[str, Run] = {}
        """The runs of other rules, where there is no store to keep them."""
        self._in_sight, self._since = True, time.time()

    def find(self, rules: Rules, lexicon: Lexicon) -> Run:
        """The run of these rules as it was left, or a new one."""
        store, game_id = self.store, rules.game_id
        kept = store.get(Run, game_id) if store else None
        if store and not kept and rules.words.identity:
            outline = store.get(Outline, rules.outline_id)
            if outline and (kept := _filled_in(outline, rules, lexicon, self.journal)):
                store.put(kept)
                store.delete(outline)
        return kept or self._left.pop(game_id, None) or Run.new(rules)

    def use_store(self, store: Store) -> None:
        self.store, self._left = store, {self.run.id: self.run}

    def put_aside(self) -> None:
        self._read_clock()
        if self.store:
            self.store.put(self.run)
        else:
            self._left = dict([*self._left.items(), (self.run.id, self.run)][-Run.MOST_UNNAMED :])

    def open(self, run: Run, lexicon: Lexicon, refusal: str = "") -> None:
        """With a `refusal` nothing is dealt, since `lexicon` is not the list that is needed."""
        self.run, self.lexicon, self._refusal, self._since = run, lexicon, refusal, time.time()
        self.catch_up()

    def set_list(self, lexicon: Lexicon, refusal: str, *, deal_again: bool) -> None:
        """Later guesses and rounds follow this copy of the run's list."""
        self._read_clock()
        self.open(self.run.with_next(None) if deal_again else self.run, lexicon, refusal)

    def catch_up(self) -> None:
        """Go as far as the journal has with a daily puzzle or a drill, and deal if need be."""
        rules, now = self.run.settings, self.run.state
        if rules.mode == "daily" and self.run.standing.played < len(self._daily_rounds()):
            self.run = Run.new(rules)
            for index, moves in enumerate(self._daily_rounds()):
                self._deal(index)
                self.run = _replayed(self.run, moves, self.lexicon, over=True)
        elif rules.mode == "drill":
            place = self.journal.drills.get(rules.journal_key, (0, 0))[0]
            if now is None or now.puzzle.index + (not now.playing) < place:
                self._deal(place)
        elif now is None:
            self._deal(0)

    def guess(self, text: str) -> str:
        move = self._round().judged(text, self.lexicon)
        if not move.is_right and _is_in_dictionary(move.word, self.lexicon):
            raise Mistake(f"{upper(move.word)} is a word, but not the one on this list. Try again.")
        return self._play(move)

    def buy_letter(self) -> str:
        return self._play(Bought(len(self._round().bought)))

    def give_up(self) -> None:
        if self.run.in_play:
            self._play(Stopped())

    def shuffle(self) -> None:
        if playing := self.run.in_play:
            tiles, salt = self.run.tiles, secrets.token_hex(4)
            shuffled = scramble(self.lexicon, playing.puzzle.word, salt, unlike=tiles)
            self.run = replace(self.run, shuffled=shuffled or tiles)

    def next_round(self) -> None:
        self.give_up()
        if (ended := self.run.state) is None:
            self.catch_up()
        elif not self.run.finished:
            self._deal(ended.puzzle.index + self._is_in_place(ended))

    def restart(self) -> None:
        """Begin the run again. The daily puzzle is played once, so it stays as it is."""
        run = self.run
        if run.settings.mode != "daily":
            self.run = replace(Run.new(run.settings, run.restarts + run.is_begun), name=run.name)
            self._deal(0)

    @property
    def seconds_left(self) -> float | None:
        """None unless a timed round is in play."""
        if self.run.seconds_left is None or not self.run.in_play:
            return None
        return max(self.run.seconds_left - self._in_sight * (time.time() - self._since), 0)

    def set_in_sight(self, in_sight: bool) -> None:
        """The clock stands still while the player cannot see the round."""
        self._read_clock()
        self._in_sight = in_sight

    def check_clock(self, at_most: float = float("inf")) -> str:
        """End the round if its time has run out, and say so."""
        self._read_clock(at_most)
        if self.seconds_left != 0:
            return ""
        self.give_up()
        return "Time is up."

    def read_journal(self) -> None:
        """Take in what other tabs, a backup or a migration have added."""
        if stored := self.store and self.store.get(Journal, EMPTY.id):
            self.note(stored.merged(self.journal, None)[0] if self.journal != EMPTY else stored)

    def note(self, journal: Journal) -> None:
        self.journal = journal
        if self.store and journal != EMPTY:
            self.store.put(journal)

    def review(
        self, words: Iterable[str], every: bool, won: bool = False, misses: int = 0
    ) -> set[str]:
        """Schedule words for study, and return those taken. `every` asks for all their anagrams."""
        cards = {
            word: study.reviewed(self.journal.cards, word, letters, every, won, misses)
            for word in words
            if len(word) > 1 and (letters := scramble(self.lexicon, word))
        }
        self.note(self.journal.adding(cards=list(cards.values())))
        return set(cards)

    def _round(self) -> Round:
        if late := self.check_clock():
            raise Mistake(late)
        if self.run.state is None:
            raise Mistake(self.obstacle)
        return self.run.state

    def _read_clock(self, at_most: float = float("inf")) -> None:
        if (seconds := self.seconds_left) is not None:
            self.run = replace(self.run, seconds_left=round(min(seconds, at_most), 1))
        self._since = time.time()

    def _play(self, move: Move) -> str:
        before, self.run = self.run.state, self.run.apply(move)
        assert before and self.run.state
        if not self.run.in_play:
            self._count(self.run.state)
        return self.run.state.verdict(move, before)

    def _dealer(self) -> Dealer:
        if self._refusal:
            raise Mistake(self._refusal)
        return Dealer(self.lexicon, self.run.settings, self.run.deck, self.journal.cards)

    def _deal(self, index: int) -> None:
        try:
            puzzle, self.obstacle = self._dealer().deal(index), ""
        except Mistake as mistake:
            puzzle, self.obstacle = None, str(mistake)
        self.run, self._since = self.run.with_next(puzzle), time.time()
        if puzzle and self.run.settings.mode == "drill":
            self.note(self.journal.with_drill_at(self.run.settings.journal_key, index))

    def _is_in_place(self, ended: Round) -> bool:
        """If not, a word has been struck out since the deal, and the next has moved up."""
        with suppress(Mistake):
            if self.run.settings.mode not in ("study", "daily"):
                there = self._dealer().deal(ended.puzzle.index)
                return sorted(there.word) == sorted(ended.puzzle.word)
        return True

    def _count(self, ended: Round) -> None:
        rules, result, standing = self.run.settings, ended.result, self.run.standing
        totals = Totals(1, result.won, result.points)
        journal = self.journal.with_round(self._today(), self._name, totals, standing.streak)
        if rules.mode == "daily" and len(self._daily_rounds()) == standing.played - 1:
            rounds = [*self._daily_rounds(), _moves(self.run)]
            journal = journal.adding(dailies={rules.journal_key: rounds})
        elif rules.mode == "drill":
            journal = journal.with_drill_at(rules.journal_key, ended.puzzle.index + 1)
        self.journal, goal, known = journal, ended.puzzle.goal, result.won and not result.bought
        words = ended.missed[-CARDS_A_ROUND:] if goal is Goal.SUBWORDS else [ended.puzzle.word]
        to_review = [] if known and rules.mode != "study" else words
        self.review(to_review, goal is Goal.ANAGRAMS, known, result.misses)

    def _daily_rounds(self) -> list[list[str]]:
        return self.journal.dailies.get(self.run.settings.journal_key, [])[: len(DAILY)]


def _is_in_dictionary(word: str, own: Lexicon) -> bool:
    """A pupil cannot know that the list has ANGEL and lacks ANGLE."""
    if own.is_embedded:
        return False
    known = Lexicon.default() if own.language == "en" else Lexicon.embedded(own.language)
    return known is not None and word in known


def _moves(run: Run) -> list[str]:
    """As the journal has them: the guesses, and a single letter for each that was bought."""
    assert run.state
    bought = run.state.bought
    letters = (word[bought[:n].count(word)] for n, word in enumerate(bought))
    moves = (move for move in run.events if isinstance(move, Guessed | Bought))
    return [move.word if isinstance(move, Guessed) else next(letters, "?") for move in moves]


def _replayed(run: Run, moves: list[str], lexicon: Lexicon, *, over: bool) -> Run:
    for text in moves:
        if now := run.in_play:
            with suppress(Mistake):
                move = Bought(len(now.bought)) if len(text) == 1 else now.judged(text, lexicon)
                run = run.apply(move)
    return run.apply(Stopped()) if over and run.in_play else run


def _filled_in(outline: Outline, rules: Rules, lexicon: Lexicon, journal: Journal) -> Run | None:
    """The outline as a run. None if this list deals another game under its seed."""
    if rules.edition not in (None, outline.edition):
        return None
    run = replace(Run.new(rules), deck=outline.deck, before=outline.before)
    lexicon, index = in_edition(lexicon, outline.edition), outline.index
    with suppress(Mistake):
        for _ in range(MOST_MOVED if rules.seed is None else 1):
            puzzle = Dealer(lexicon, rules, outline.deck, journal.cards).deal(index)
            if sorted(puzzle.word) == sorted(outline.tiles):
                run = _replayed(run.with_next(puzzle), outline.moves, lexicon, over=outline.over)
                return replace(run, shuffled=outline.tiles, seconds_left=outline.seconds_left)
            index = puzzle.index + 1
    return run if rules.seed is None else None
