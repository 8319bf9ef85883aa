"""`AnagramGame`: the game's settings, its actions, and what the player may see of a round."""

import datetime as dt
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
import param

from wordtools.anagram.play.dealer import DAILY, FIND_ALL_LENGTHS
from wordtools.anagram.play.rules import MODES, MOST_ROUNDS, Rules, usual_lengths
from wordtools.anagram.play.sitting import Sitting
from wordtools.anagram.play.summary import summary
from wordtools.anagram.progress import stored
from wordtools.anagram.progress.journal import Journal, Totals
from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import DIFFICULTIES, is_short
from wordtools.anagram.puzzles.word_index import list_code
from wordtools.errors import InputError, Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.tool import Outputs, Tool

LENGTHS = (short_list.SHORTEST, short_list.LONGEST)
LONGEST_TIME = 3600
EITHER = "either"


class AnagramGame(Tool):
    """Unscramble words. A round is ready on creation, and a change of settings deals another."""

    mode = param.Selector(objects=list(MODES), doc="classic, find_all, daily, study or drill.")
    difficulty = param.Selector(objects=list(DIFFICULTIES), doc="How rare the words are.")
    min_length = param.Integer(4, bounds=LENGTHS, doc="The shortest word to set.")
    max_length = param.Integer(7, bounds=LENGTHS, doc="The longest word to set.")
    seed = param.Integer(None, doc="The same seed gives the same rounds; None is random.")
    rounds = param.Integer(
        None, bounds=(1, MOST_ROUNDS), doc="How many rounds make a game; None is endless."
    )
    time_limit = param.Integer(
        None, bounds=(1, LONGEST_TIME), doc="Seconds for a find-all round; None is untimed."
    )
    drill_length = param.Integer(
        None, bounds=LENGTHS, doc="The length of the drill's words; None follows `max_length`."
    )
    find_all_tiles = param.Selector(
        objects=[None, *FIND_ALL_LENGTHS, EITHER],
        doc="How many tiles find-all deals; None follows `min_length` and `max_length`.",
    )
    find_all_difficulty = param.Selector(
        objects=[None, *DIFFICULTIES], doc="Find-all's own difficulty; None follows `difficulty`."
    )
    allowed = param.List(item_type=str, doc="Offensive words of a short list to set all the same.")
    date = param.CalendarDate(None, doc="The day of the daily puzzle; None is today.")
    time_zone = param.Parameter(precedence=-1, doc="Internal: the player's, once a page knows it.")
    shared_list = param.Parameter(precedence=-1, doc="Internal: a class's, in place of `lexicon`.")
    skip_touchy = param.Boolean(precedence=-1, doc="Internal: as in links that only name a list.")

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

    _inputs = (
        *("mode", "difficulty", "min_length", "max_length", "seed"),
        *("rounds", "time_limit", "drill_length", "find_all_tiles", "find_all_difficulty"),
        *("allowed", "date", "time_zone", "shared_list", "skip_touchy"),
    )

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        shortest, longest = self._usual_lengths = usual_lengths(lexicon)
        # One length given alone takes the other along, so `min_length=9` just works.
        least = given.get("min_length", min(shortest, given.get("max_length", shortest)))
        return {"min_length": least, "max_length": max(longest, least)}

    def guess(self, word: str) -> None:
        """Play a word. An empty, repeated or ill-fitting one sets `error` and costs nothing."""
        self.act(lambda: self._sitting.guess(word))

    def buy_letter(self) -> None:
        """Show the next letter of a missing word, for the points that a letter scores."""
        self.act(self._sitting.buy_letter)

    def new_round(self) -> None:
        """Deal the next round. Leaving one unfinished counts as giving up."""
        if self.finished and self.rules(self.mode) != self._sitting.run.rules:
            self._refresh()  # a new day has begun
        else:
            self.act(self._sitting.next_round)

    def give_up(self) -> None:
        """End the round and show its answers."""
        self.act(self._sitting.give_up)

    def shuffle(self) -> None:
        """Put the tiles in another order."""
        self.act(self._sitting.run.shuffle)

    def restart(self) -> None:
        """Go back to round 1 with no score, and in the drill to the likeliest rack."""
        self.act(self._sitting.restart)

    @property
    def progress(self) -> pd.DataFrame:
        """A row for each day of play: `date`, `played`, `won` and `points`."""
        rows = [(day, *tally) for day, tally in sorted(self._sitting.journal.latest_days())]
        return pd.DataFrame(rows, columns=["date", *Totals._fields])

    @property
    def held_back(self) -> dict[str, str]:
        """The words of a list of up to 500 that are never set, each with the reason."""
        return dict(self._dealt_list().index(short_list.held_back)) if self.has_short_list else {}

    def export_progress(self, path: str | os.PathLike[str]) -> None:
        """Write progress and study cards to a file that the page can import too."""
        Path(path).write_text(self._sitting.journal.dumps(), "utf-8")

    def import_progress(self, path: str | os.PathLike[str]) -> None:
        """Add a file's progress to this game's. Importing it twice adds nothing more."""
        try:
            with Path(path).open("rb") as file:
                journal = Journal.loads(stored.decode(file.read(2 * stored.LARGEST + 4)))
        except OSError as error:
            raise InputError(f"{path} cannot be read: {error.strerror}.") from error
        except stored.Damaged as damage:
            raise InputError(f"{path} cannot be imported: {damage}.") from damage
        self.act(lambda: self._sitting.merge_progress(journal))

    # What follows, down to `_compute`, serves the page and is not public.

    def act(self, action: Callable[[], str | None]) -> None:
        """Internal: change the sitting, which views know as `details`, and publish the outcome."""
        try:
            said = action()
        except Mistake as mistake:
            self._publish(**{**self._outputs(), "error": str(mistake), "message": str(mistake)})
        else:
            self._publish(**{**self._outputs(), "message": said or ""})

    @property
    def word_list(self) -> Lexicon:
        """Internal: the list in play."""
        return self.lexicon if self.shared_list is None else self.shared_list

    @property
    def has_short_list(self) -> bool:
        """Internal: whether the list is played whole."""
        return is_short(self.word_list)

    def words_in_play(self, *, any_length: bool = False) -> int:
        """Internal: how many words of a short list classic can set; 0 for a long list."""
        if not self.has_short_list:
            return 0
        held, lengths = self.held_back, range(self.min_length, self.max_length + 1)
        words = (word for word in self.word_list.words if word not in held)
        return sum(any_length or len(word) in lengths for word in words)

    def today(self) -> dt.date:
        """Internal: the date where the player is."""
        return dt.datetime.now(self.time_zone).date()

    def rules(self, mode: str) -> Rules:
        """Internal: what the inputs mean for a mode."""
        code = list_code(self.word_list)
        if mode == "study":
            return Rules(mode, code)
        if mode == "drill":
            length = self.drill_length or self.max_length
            return Rules(mode, code, length, length)
        if mode == "daily":
            day = (self.date or self.today()).isoformat()
            return Rules(mode, code, seed=int(day.replace("-", "")), rounds=len(DAILY), day=day)
        if mode == "classic":
            lengths = self.min_length, self.max_length
            return Rules(mode, code, *lengths, self.difficulty, self.seed, self.rounds)
        following = range(self.min_length, self.max_length + 1)
        wanted = [self.find_all_tiles] if self.find_all_tiles else following
        tiles = [count for count in FIND_ALL_LENGTHS if count in wanted] or FIND_ALL_LENGTHS
        level = self.find_all_difficulty or self.difficulty
        return Rules(
            mode, code, tiles[0], tiles[-1], level, self.seed, self.rounds, self.time_limit
        )

    def _compute(self) -> Outputs:
        self._suit_lengths()
        lexicon, rules = self._dealt_list(), self.rules(self.mode)
        if not hasattr(self, "_sitting"):
            self._sitting = Sitting(lexicon, rules, self.today)
        else:
            self._sitting.switch(lexicon, rules)
        return self._outputs()

    def _dealt_list(self) -> Lexicon:
        """The daily puzzle is the same for everyone, whatever their region or struck-out words."""
        lexicon = self.word_list
        if self.mode == "daily":
            lexicon = Lexicon.default() if lexicon.is_embedded else lexicon.base
        if self.skip_touchy or not is_short(lexicon):
            return lexicon
        return short_list.as_chosen(lexicon, frozenset(map(lexicon.fold, self.allowed)))

    def _outputs(self) -> Outputs:
        run = self._sitting.run
        now = run.round
        wanted = () if now is None else now.puzzle.answers[: None if now.has_slots else 1]
        outputs = {
            "scramble": now.tiles if now else "",
            "hint": now.puzzle.hint if now else "",
            "attempts_left": now.attempts_left if now else 0,
            "status": now.status if now else "lost",
            "answers": list(now.puzzle.answers) if now and not now.playing else [],
            "found": list(now.words) if now else [],
            "slots": list(map(len, now.puzzle.answers)) if now and now.has_slots else [],
            "revealed": list(map(now.revealed, wanted)) if now else [],
            "score": run.score,
            "streak": run.streak,
            "round_number": run.number,
            "finished": run.finished,
            "summary": summary(run),
        }
        # Setting a parameter is slow even if it stays the same, as most do.
        changed = {name: value for name, value in outputs.items() if value != getattr(self, name)}
        return {**changed, "message": "", "error": run.obstacle, "details": self._sitting}

    def _suit_lengths(self) -> None:
        """Lengths that the player has left alone follow the list."""
        before, self._usual_lengths = self._usual_lengths, usual_lengths(self.lexicon)
        if before != self._usual_lengths and before == (self.min_length, self.max_length):
            shortest, longest = self._usual_lengths
            self.param.update(min_length=shortest, max_length=longest)
