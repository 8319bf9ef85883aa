"""`AnagramGame`: the game's settings, its actions, and what the player may see of a round."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import pandas as pd
import param

from wordtools import decoding
from wordtools.anagram.models.details import GameDetails, round_details, title
from wordtools.anagram.models.inputs import GameInputs
from wordtools.anagram.play.class_list import share
from wordtools.anagram.play.run import Run
from wordtools.anagram.play.sitting import Sitting
from wordtools.anagram.progress import study
from wordtools.anagram.progress.journal import Journal, Totals
from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import is_short
from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import is_word
from wordtools.messages import counted
from wordtools.model.tool import Outputs
from wordtools.state.records import LARGEST, Damaged
from wordtools.state.store import Store

MOST_DUE = 21
"""Counting more would be slow."""


class AnagramGame(GameInputs):
    """Unscramble words. A round is ready on creation, and a change of settings deals another."""

    scramble = param.String(constant=True, doc="The tiles, in lower case.")
    hint = param.String(constant=True, doc="One short sense of the word that was set.")
    attempts_left = param.Integer(
        0, allow_None=True, constant=True, doc="Wrong guesses to spare; None in find-all."
    )
    status = param.Selector(
        objects=["playing", "won", "lost"], constant=True, doc="playing, won or lost."
    )
    answers = param.List(constant=True, doc="The round's words; empty while playing.")
    found = param.List(constant=True, doc="The round's right guesses, bonus words included.")
    slots = param.List(constant=True, doc="The length of each word to find, where all are wanted.")
    revealed = param.List(constant=True, doc="The letters bought: of the word, or of each slot.")
    message = param.String(constant=True, doc="What came of the last guess.")
    score = param.Integer(constant=True, doc="Points in this game.")
    streak = param.Integer(constant=True, doc="Rounds won in a row.")
    round_number = param.Integer(constant=True, doc="Which round this is, from 1.")
    finished = param.Boolean(constant=True, doc="Whether the game's last round has ended.")
    summary = param.String(constant=True, doc="The results so far, as text without spoilers.")
    list_in_use = param.Parameter(
        constant=True,
        precedence=-1,
        doc="Internal: the list that the game on the board is played on.",
    )
    details: GameDetails
    document: Run

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._sitting = Sitting(self.today)
        self._due: tuple[object, int] = None, 0
        return super()._set_up(lexicon, given)

    def guess(self, word: str) -> None:
        """Play a word. An empty, repeated or ill-fitting one sets `error` and costs nothing."""
        self._act(lambda: self._sitting.guess(word))

    def buy_letter(self) -> None:
        """Show the next letter of a missing word, for the points that a letter scores."""
        self._act(self._sitting.buy_letter)

    def new_round(self) -> None:
        """Deal the next round. Leaving one unfinished counts as giving up."""
        if self.finished and self._rules() != self._asked:
            self._refresh()  # a new day has begun
        else:
            self._act(self._sitting.next_round)

    def give_up(self) -> None:
        """End the round and show its answers."""
        self._act(self._sitting.give_up)

    def shuffle(self) -> None:
        """Put the tiles in another order."""
        self._act(self._sitting.shuffle)

    def restart(self) -> None:
        """Go back to round 1 with no score, and in the drill to the likeliest rack."""
        self._pinned = {}
        self._refresh()
        self._act(self._sitting.restart)

    @property
    def progress(self) -> pd.DataFrame:
        """A row for each day of play: `date`, `played`, `won` and `points`."""
        rows = [(day, *tally) for day, tally in sorted(self.journal.latest_days())]
        return pd.DataFrame(rows, columns=["date", *Totals._fields])

    @property
    def held_back(self) -> dict[str, str]:
        """The words of a list of up to 500 that are never set, each with the reason."""
        lexicon = self._sitting.lexicon
        return dict(lexicon.index(short_list.held_back)) if is_short(lexicon) else {}

    def export_progress(self, path: str | os.PathLike[str]) -> None:
        """Write progress and study cards to a file that the page can import too."""
        Path(path).write_bytes(self.journal.as_file())

    def import_progress(self, path: str | os.PathLike[str]) -> None:
        """Add a file's progress to this game's. Importing it twice adds nothing more."""
        try:
            with Path(path).open("rb") as file:
                self.add_progress(str(path), file.read(2 * LARGEST + 1))
        except OSError as error:
            raise InputError(f"{path} cannot be read: {error.strerror}.") from error

    def add_to_study(self, words: Iterable[str]) -> list[str]:
        """Put words on Study's schedule, as racks that were missed in the drill.

        Returns those that were taken: not AA, say, which cannot be scrambled.
        """
        if isinstance(words, str):
            raise TypeError('add_to_study takes a collection of words, such as ["angel"]')
        folded = dict.fromkeys(map(self.lexicon.fold, words))
        racks = {word: "".join(sorted(word)) for word in folded if is_word(word)}
        taken = self._sitting.review(set(racks.values()), every=True)
        self._act(lambda: self.message if self.document.state else self._sitting.catch_up())
        return [word for word, rack in racks.items() if rack in taken]

    # What follows, down to `_compute`, serves the page and is not public.

    @property
    def journal(self) -> Journal:
        """Internal: the player's progress."""
        return self._sitting.journal

    def add_progress(self, name: str, content: bytes) -> None:
        """Internal: import a file. Raises `InputError`."""
        try:
            if len(content) > 2 * LARGEST:  # UTF-16 takes two bytes a character
                raise Damaged(f"it is over the limit of {LARGEST // 10**6} MB")
            journal = Journal.from_file(decoding.decode(content)[0])
        except (Damaged, Mistake) as cause:
            said = str(cause).rstrip(".")
            raise InputError(f"{name} cannot be imported: {said[0].lower()}{said[1:]}.") from cause
        self._sitting.note(self.journal.merged(journal, None)[0])
        self._refresh()
        self._act(self._sitting.catch_up)

    def use_store(self, store: Store) -> None:
        """Internal: find games and keep progress there. Call it before the model gets a keeper."""

        def follow(_: object) -> None:
            sitting.read_journal()
            self._act(lambda: self.message if sitting.run.state else sitting.catch_up())

        def start() -> None:
            sitting.use_store(store)
            sitting.read_journal()
            store.watch(Journal, follow)
            self._asked = self._asked if sitting.run.is_begun else None
            self._refresh()

        sitting = self._sitting
        store.when_ready(start)

    def open(self, document: Run) -> None:
        rules = document.settings
        try:
            is_at_hand = self._list(rules, self.lexicon).identity == rules.words.identity
        except Mistake:
            is_at_hand = False
        lexicon = self.lexicon if is_at_hand else self._list_named(rules.words)
        dealt = self._as_dealt(rules, self._list(rules, lexicon))
        if document.id != self.document.id:
            self._sitting.put_aside()
        with param.parameterized.batch_call_watchers(self):
            self._own = lexicon, self.allowed
            self.param.update(self._moving_to(rules.mode), lexicon=lexicon)
            self.param.update(self._inputs_for(rules))
            if self._rules().shared != rules.shared:
                self.shared_list = rules.shared
            self._asked = self._rules()
            self._sitting.open(document, dealt)
            self._publish(**self._outputs())

    def new_game(self) -> None:
        """Internal: the same options are the same game, so this begins it again."""
        self.restart()

    def rename(self, name: str) -> None:
        super().rename(name)
        self._sitting.run = self.document

    def leave(self) -> None:
        """Internal: go back from a numbered game, or a class's list, to the player's own."""
        numbers = dict.fromkeys(["seed", "rounds", "parked_seed", "parked_rounds", "shared_list"])
        own = self.list_for_own_game()
        lengths = self._all_lengths(own) if self.has_short_list else {}
        self.param.update(numbers | lengths, lexicon=own, is_pupil=False)

    def list_for_own_game(self) -> Lexicon:
        """Internal: the player's choice, whatever words were typed for a class."""
        return self._list_for_new_game()

    def play_all_lengths(self) -> None:
        """Internal: leave no word of a short list out."""
        self.param.update(self._all_lengths(self.list_in_use))

    def set_in_sight(self, in_sight: bool) -> None:
        """Internal: the clock runs only while the round can be seen."""
        self._act(lambda: self._sitting.set_in_sight(in_sight) or self.message)  # type: ignore[func-returns-value]

    def check_clock(self, at_most: float) -> None:
        """Internal: the browser's clock has only so many seconds left."""
        self._act(lambda: self._sitting.check_clock(at_most))

    @property
    def has_short_list(self) -> bool:
        """Internal: whether the list is played whole."""
        return is_short(self._sitting.lexicon)

    @property
    def list_behind_link(self) -> Lexicon:
        """Internal: the game's list, with its held-back words if it is the player's own."""
        with suppress(Mistake):
            if self.document.settings.shared not in (None, share(self.lexicon, self._allowed)):
                return self.list_in_use
        return self.lexicon

    def words_in_play(self, *, any_length: bool = False) -> int:
        """Internal: how many words of a short list classic can set; 0 for a long list."""
        if not self.has_short_list:
            return 0
        held, lengths = self.held_back, range(self.min_length, self.max_length + 1)
        words = (word for word in self._sitting.lexicon if word not in held)
        return sum(any_length or len(word) in lengths for word in words)

    def _compute(self) -> Outputs:
        self._suit_list()
        sitting, rules, refusal = self._sitting, self._rules(), ""
        is_other = rules != self._asked
        in_force = rules if is_other else sitting.run.settings
        try:
            lexicon = self._as_dealt(in_force, self._list(in_force, self.lexicon))
            if not in_force.words.identity:
                self.list_to_share()  # raises what kept the rules from having a list
        except Mistake as mistake:
            lexicon, refusal = self.lexicon, str(mistake)
        if is_other:
            if self._asked:
                sitting.put_aside()
            self._asked = rules
            sitting.open(sitting.find(rules, lexicon), lexicon, refusal)
        elif lexicon is not sitting.lexicon:
            # A seed must deal from this list as it always does.
            is_dealt_again = rules.is_numbered and not rules.shared and sitting.run.is_blank
            sitting.set_list(lexicon, refusal, deal_again=is_dealt_again)
        return self._outputs()

    def _act(self, action: Callable[[], str | None]) -> None:
        try:
            said = {"message": action() or ""}
        except Mistake as mistake:
            said = {"error": str(mistake), "message": str(mistake)}
        self._publish(**self._outputs() | said)

    def _outputs(self) -> Outputs:
        sitting = self._sitting
        run, now = sitting.run, sitting.run.state
        wanted = () if now is None else now.puzzle.answers[: None if now.has_slots else 1]
        outputs = {
            "scramble": run.tiles,
            "hint": now.puzzle.hint if now else "",
            "attempts_left": now.attempts_left if now else 0,
            "status": now.status if now else "lost",
            "answers": list(now.puzzle.answers) if now and not now.playing else [],
            "found": list(now.words) if now else [],
            "slots": list(map(len, now.puzzle.answers)) if now and now.has_slots else [],
            "revealed": list(map(now.revealed, wanted)) if now else [],
            "score": run.score,
            "streak": run.standing.streak,
            "round_number": run.number,
            "finished": run.finished,
            "summary": run.as_text(),
            "list_in_use": self._list(run.settings, self.lexicon) if now else self.lexicon,
            "document": run,
        }
        # Setting a parameter is slow even if it stays the same, as most do.
        changed = {name: value for name, value in outputs.items() if value != getattr(self, name)}
        error = "" if now else sitting.obstacle
        return {**changed, "message": "", "error": error, "details": self._details()}

    def _details(self) -> GameDetails:
        sitting, run = self._sitting, self._sitting.run
        rules, now, standing = run.settings, run.state, run.standing
        own_words = rules.shared is not None and self.has_short_list
        is_own_choice = rules.mode == "classic" and not self.is_pupil
        some, every = self.words_in_play(), self.words_in_play(any_length=True)
        narrowed = f"Your lengths leave {some} of this list’s {every} words."
        held = f"Held back: {counted(len(self.held_back), 'word')}. See Options."
        solved = f"{standing.won} of {standing.played} solved, for {standing.points:,} points"
        may_stop = self.is_pupil and not (rules.rounds or run.in_play)
        return GameDetails(
            title=title(run),
            round=round_details(sitting, now) if now else None,
            obstacle="" if now else sitting.obstacle,
            verdict=solved + run.retry,
            longest=rules.max_length,
            is_past=rules.day not in (None, self.today()),
            shared=rules.is_numbered or rules.shared is not None,
            asks_name=rules.is_numbered and (run.finished or may_stop),
            looks_up=not (own_words and sitting.lexicon.own_meanings),
            cards=len(self.journal.cards),
            due=self._count_due(),
            narrowed=narrowed if is_own_choice and some < every else "",
            held_back=held if is_own_choice and not rules.shared and self.held_back else "",
        )

    def _count_due(self) -> int:
        cards, lexicon = counted_for = self.journal.cards, self._sitting.lexicon
        if self._due[0] != counted_for:
            self._due = counted_for, len(list(islice(study.due(lexicon, cards), MOST_DUE)))
        return self._due[1]
