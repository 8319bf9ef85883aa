"""The anagram game's inputs, and the rules and word list that they come to."""

import datetime as dt
from typing import Any

import param
from msgspec.structs import replace

from wordtools.anagram.play.class_list import CARRIED, SharedList, share
from wordtools.anagram.play.dealer import DAILY, FIND_ALL_LENGTHS
from wordtools.anagram.play.rules import LONGEST_TIME, MODES, MOST_ROUNDS, Rules, usual_lengths
from wordtools.anagram.puzzles import short_list
from wordtools.anagram.puzzles.deck import DIFFICULTIES, is_short
from wordtools.anagram.puzzles.word_index import in_edition, list_code
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.embedded import LANGUAGES
from wordtools.model.game_tool import GameTool
from wordtools.state.document import ListName

LENGTHS = (short_list.SHORTEST, short_list.LONGEST)
EITHER = "either"
DEALT = ("classic", "find_all")
"""The modes whose games can have a number and a length."""


class GameInputs(GameTool):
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
    edition = param.Integer(
        None, bounds=(1, None), doc="The dictionary's edition to deal from; None is the latest."
    )
    time_zone = param.Parameter(precedence=-1, doc="Internal: the player's, once a page knows it.")
    shared_list = param.Parameter(
        precedence=-1, doc="Internal: the `SharedList` of a link, which stands in for `lexicon`."
    )
    is_pupil = param.Boolean(precedence=-1, doc="Internal: whether they came by a class link.")
    parked_seed = param.Integer(None, precedence=-1, doc="Internal: see `switch_to`.")
    parked_rounds = param.Integer(
        None, bounds=(1, MOST_ROUNDS), precedence=-1, doc="Internal: see `switch_to`."
    )

    _inputs = (
        *("mode", "difficulty", "min_length", "max_length", "seed"),
        *("rounds", "time_limit", "drill_length", "find_all_tiles", "find_all_difficulty"),
        *("allowed", "date", "edition", "time_zone", "shared_list"),
    )

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._own = lexicon, given.get("allowed", [])
        self._asked: Rules | None = None
        self._pinned: dict[object, SharedList] = {}
        shortest, longest = usual_lengths(lexicon)
        # One length given alone takes the other along, so `min_length=9` just works.
        least = given.get("min_length", min(shortest, given.get("max_length", shortest)))
        return {"min_length": least, "max_length": max(longest, least)}

    def switch_to(self, mode: str) -> None:
        """Internal: change mode as a player expects. Find-all and Classic each have a number and
        a length of their own, and those of the one that is not on the board are parked."""
        self.param.update(self._moving_to(mode))

    def use_link(self, name: str, packed: str, edition: int) -> None:
        """Internal: play on the list that an address names. With no name it is the player's own."""
        self.shared_list = SharedList(name, packed, edition)

    def list_to_share(self) -> SharedList:
        """Internal: the list of a numbered game. Raises `Mistake`.

        The player's own is pinned as it is now, so that no word struck later changes the rounds.
        """
        if (linked := self.shared_list) and linked.name:
            return linked
        if self.seed is None:
            return share(in_edition(self.lexicon, self.edition), self._allowed)
        if (key := (self.lexicon.identity, self._allowed, self.seed, linked)) not in self._pinned:
            lexicon = in_edition(self.lexicon, linked.edition if linked else self.edition)
            self._pinned = {key: share(lexicon, self._allowed)}
        return self._pinned[key]

    @property
    def awaits_words(self) -> bool:
        """Internal: whether a link carries its list, which the model has not been given."""
        shared = self.shared_list
        return bool(shared and shared.name == CARRIED and not shared.packed)

    def reasons_held(self) -> list[tuple[str, str, bool]]:
        """Internal: what the player's own list holds back, why, and whether it can be allowed."""
        held = self.lexicon.index(short_list.held_back) if is_short(self.lexicon) else {}
        return [(word, reason, reason == short_list.OFFENSIVE) for word, reason in held.items()]

    def today(self) -> dt.date:
        """Internal: the date where the player is."""
        return dt.datetime.now(self.time_zone).date()

    def _rules(self) -> Rules:
        """What the inputs come to."""
        rules = replace(self._options(), edition=self.edition)
        try:
            if rules.is_numbered and (self.lists or self.shared_list):
                rules = replace(rules, shared=self.list_to_share(), edition=None)
            elif (linked := self.shared_list) and (linked.name in (CARRIED, *LANGUAGES)):
                rules = replace(rules, shared=linked)  # a class's words or language serve all modes
                words = linked.words(self.lexicon)
                is_foreign = self.is_pupil and words.language != self.lexicon.language
                rules = rules if is_short(words) or is_foreign else replace(rules, shared=None)
            lexicon = self._list(rules, self.lexicon)
        except Mistake:
            return rules
        rules = replace(rules, list_code=list_code(lexicon), words=ListName.of(lexicon))
        if rules.day and not self.edition:  # one that was begun stays in its edition
            editions = (replace(rules, edition=n) for n in range(1, lexicon.edition))
            if begun := next((r for r in editions if r.journal_key in self.journal.dailies), None):
                return begun
        edition = rules.shared.edition if rules.shared else lexicon.edition
        return rules if rules.seed is None else replace(rules, edition=edition)

    def _options(self) -> Rules:
        mode = self.mode
        if mode == "study":
            return Rules(mode, "")
        if mode == "drill":
            length = self.drill_length or self.max_length
            return Rules(mode, "", length, length)
        if mode == "daily":
            day = self.date or self.today()
            return Rules(mode, "", seed=int(f"{day:%Y%m%d}"), rounds=len(DAILY), day=day)
        if mode == "classic":
            lengths = self.min_length, self.max_length
            return Rules(mode, "", *lengths, self.difficulty, self.seed, self.rounds)
        following = range(self.min_length, self.max_length + 1)
        wanted = [self.find_all_tiles] if self.find_all_tiles else following
        tiles = [count for count in FIND_ALL_LENGTHS if count in wanted] or FIND_ALL_LENGTHS
        level = self.find_all_difficulty or self.difficulty
        return Rules(mode, "", tiles[0], tiles[-1], level, self.seed, self.rounds, self.time_limit)

    def _inputs_for(self, rules: Rules) -> dict[str, Any]:
        """The reverse of `_options`."""
        low, high = rules.min_length, rules.max_length
        game = {"seed": rules.seed, "rounds": rules.rounds}
        inputs: dict[str, dict[str, Any]] = {
            "classic": {"min_length": low, "max_length": high, "difficulty": rules.difficulty},
            "find_all": {
                "find_all_tiles": low if low == high else EITHER,
                "find_all_difficulty": rules.difficulty,
                "time_limit": rules.time_limit,
            },
            "daily": {"date": None if rules.day == self.today() else rules.day},
            "drill": {"drill_length": high},
        }
        return inputs.get(rules.mode, {}) | (game if rules.mode in DEALT else {})

    def _moving_to(self, mode: str) -> dict[str, Any]:
        if (mode == "find_all") == (self.mode == "find_all"):
            return {"mode": mode}
        parked = {"parked_seed": self.seed, "parked_rounds": self.rounds}
        return {"mode": mode, "seed": self.parked_seed, "rounds": self.parked_rounds, **parked}

    @staticmethod
    def _list(rules: Rules, own: Lexicon) -> Lexicon:
        """The daily puzzle is the same for everyone, whatever their region or struck-out words."""
        if rules.shared:
            return rules.shared.words(own)
        if rules.mode == "daily":
            own = own.all_regions
        return in_edition(own, rules.edition)

    def _as_dealt(self, rules: Rules, lexicon: Lexicon) -> Lexicon:
        """A link's list is dealt as it came."""
        if rules.shared or not is_short(lexicon):
            return lexicon
        return short_list.as_chosen(lexicon, self._allowed)

    @property
    def _allowed(self) -> frozenset[str]:
        return frozenset(map(self.lexicon.fold, self.allowed))

    @staticmethod
    def _all_lengths(lexicon: Lexicon) -> dict[str, Any]:
        return dict(zip(("min_length", "max_length"), usual_lengths(lexicon), strict=True))

    def _suit_list(self) -> None:
        """Lengths that the player has left alone follow a new list. On a page they always follow a
        short one, of which the old lengths might hide most."""
        (before, allowed), now = self._own, self.lexicon
        self._own = now, self.allowed
        is_new, on_page = before is not now and before.identity != now.identity, bool(self.lists)
        is_own_link = self._asked and self._asked.shared and self._asked.words.identity
        if (is_new or allowed != self.allowed) and is_own_link and not self.is_pupil:
            self.shared_list = None  # a teacher's own game follows their list
        if not is_new or self.shared_list:
            return
        changes: dict[str, Any] = {"allowed": []} if on_page else {}
        is_usual = (self.min_length, self.max_length) in map(usual_lengths, (before, before.base))
        if is_usual or (on_page and is_short(now)):
            changes |= self._all_lengths(now)
        if on_page and self.drill_length not in now.letters.blocks:
            changes["drill_length"] = usual_lengths(now)[1]
        self.param.update(changes)
