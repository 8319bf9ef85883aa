"""How each mode finds its next puzzle."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import islice

import numpy as np

from wordtools.anagram.play.round import SHORTEST_FIND, Goal, Puzzle
from wordtools.anagram.play.rules import Rules
from wordtools.anagram.progress import study
from wordtools.anagram.puzzles.caching import cached_per_list
from wordtools.anagram.puzzles.decency import is_touchy
from wordtools.anagram.puzzles.deck import Deck, is_common, is_short, length_text
from wordtools.anagram.puzzles.drill import drill
from wordtools.anagram.puzzles.hints import any_hint, best_hint
from wordtools.anagram.puzzles.scramble import is_fair, scramble
from wordtools.anagram.puzzles.short_list import LONGEST, SHORTEST
from wordtools.anagram.puzzles.vetting import is_touchy_word
from wordtools.anagram.puzzles.word_index import anagrams, decent_anagrams
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.subwords import subwords
from wordtools.lexicon.traits import Form

DAILY = ((4, "easy"), (5, "easy"), (6, "easy"), (7, "easy"), (7, "medium"))
"""The length and difficulty of each round."""
FIND_ALL_LENGTHS = (6, 7)
SLOTS = {"easy": range(7, 15), "medium": range(11, 22), "hard": range(16, 33)}
MOST_SLOTS = 40
COMMON = (35, 3.2)
"""The highest level and the least frequency of a word that gets a slot."""
SHORT_FOREIGN_ZIPF = 4.2
CHOOSY_FOR = 60
"""How many words are passed over in search of a good puzzle before any playable one will do."""
GIVE_UP_AFTER = 200
UNSCRAMBLABLE = "No word that meets these settings can be scrambled. Try other settings."

_is_touchy_word = cached_per_list(most=5000)(is_touchy_word)

Candidates = Iterable[tuple[int, int]]
"""Words to try in turn: the index in the deck, and the word's id."""
Maker = Callable[[int, int, bool], Puzzle | None]
"""Takes a candidate and whether to be choosy; gives None if the word makes no good puzzle."""


@dataclass
class Dealer:
    """Deals the first puzzle at or after an index, so `deal(puzzle.index)` deals it again."""

    lexicon: Lexicon
    rules: Rules
    seed: int
    cards: study.Cards

    def deal(self, index: int) -> Puzzle:
        """Raises `Mistake` where no word meets the rules."""
        if self.rules.mode == "study":
            return self._study(index)
        return _dealt(self.lexicon, self.rules, self.seed, index)

    def _classic(self, index: int) -> Puzzle:
        rules = self.rules
        if not rules.lengths:
            low, high = rules.min_length, rules.max_length
            raise Mistake(f"The shortest length, {low}, is more than the longest, {high}.")
        return self._first(self._draw(index), partial(self._one_word, rules.difficulty))

    def _find_all(self, index: int) -> Puzzle:
        return self._first(self._draw(index), self._all_subwords)

    def _daily(self, index: int) -> Puzzle:
        length, difficulty = DAILY[index % len(DAILY)]
        day = (self.rules.day or date.min).toordinal()

        def deal(lengths: range, salt: str, turn: int, start: int) -> Puzzle:
            drawn = Deck(self.lexicon, lengths, difficulty, salt, turn).draw(start, GIVE_UP_AFTER)
            numbered = ((index, word_id) for _, word_id in drawn)
            return self._first(numbered, partial(self._one_word, difficulty))

        if self.lexicon.is_embedded:
            return deal(range(length, length + 1), "daily", day, 0)
        # Another list may have few words of any one length, so they all share a deck.
        shortest, longest = (SHORTEST, LONGEST) if is_short(self.lexicon) else (4, 8)
        stride = 1 if is_short(self.lexicon) else CHOOSY_FOR + 1
        return deal(range(shortest, longest + 1), str(self.rules.day), 0, index * stride)

    def _study(self, index: int) -> Puzzle:
        """Here an index is a card's id, and any other number gets the card that is most overdue."""
        for card, word in study.due(self.lexicon, self.cards, first=index):
            tiles = scramble(self.lexicon, word, self.seed, card.seen)
            answers = _first_then(word, decent_anagrams(self.lexicon, word))
            if card.every:
                puzzle = self._puzzle(Goal.ANAGRAMS, card.id, tiles, word, sorted(answers))
            else:
                hint = any_hint(self.lexicon, answers)
                puzzle = self._puzzle(Goal.EXACT, card.id, tiles, word, answers, hint)
            if puzzle:
                return puzzle
        raise Mistake(study.nothing_due(self.lexicon, self.cards))

    def _drill(self, index: int) -> Puzzle:
        length = self.rules.max_length
        if length not in self.lexicon.letters.blocks:
            raise Mistake(f"No word in this list has {length} letters.")
        racks = len(drill(self.lexicon, length).ids)
        for at in range(index, index + min(GIVE_UP_AFTER, racks)):
            if puzzle := self._rack(at, rank=at % racks):
                return puzzle
        raise Mistake(UNSCRAMBLABLE)

    def _rack(self, index: int, rank: int) -> Puzzle | None:
        ids, chances = drill(self.lexicon, self.rules.max_length)
        letters = "".join(sorted(self.lexicon.words[ids[rank]]))
        answers = decent_anagrams(self.lexicon, letters)
        tiles = letters if is_fair(self.lexicon, letters) else scramble(self.lexicon, letters)
        if not answers:
            return None
        odds = f"1 draw in {1 / chances[rank]:,.0f}" if chances[rank] else "cannot be drawn"
        note = f"Rack {rank + 1:,} of {len(ids):,} · {odds}"
        return self._puzzle(Goal.ANAGRAMS, index, tiles, answers[0], sorted(answers), note=note)

    def _draw(self, index: int) -> Candidates:
        rules = self.rules
        salt = f"{rules.mode} {rules.difficulty} {length_text(rules.lengths)} {self.seed}"
        return Deck(self.lexicon, rules.lengths, rules.difficulty, salt).draw(index, GIVE_UP_AFTER)

    def _first(self, candidates: Candidates, make: Maker) -> Puzzle:
        candidates = list(candidates)
        for index, word_id in [] if is_short(self.lexicon) else candidates[:CHOOSY_FOR]:
            suits = _suits_a_class(self.lexicon, self.lexicon.words[word_id])
            if suits and (puzzle := make(index, word_id, True)):
                return puzzle
        for index, word_id in candidates:
            if puzzle := make(index, word_id, False):
                return puzzle
        raise Mistake(UNSCRAMBLABLE)

    def _one_word(self, difficulty: str, index: int, word_id: int, choosy: bool) -> Puzzle | None:
        lexicon, word = self.lexicon, self.lexicon.words[word_id]
        answers = _first_then(word, decent_anagrams(self.lexicon, word))
        hint = best_hint(lexicon, answers, difficulty) if choosy else any_hint(lexicon, answers)
        tiles = hint and scramble(lexicon, word, self.seed)
        return self._puzzle(Goal.ONE, index, tiles, word, answers, hint) if hint else None

    def _all_subwords(self, index: int, word_id: int, choosy: bool) -> Puzzle | None:
        lexicon, word = self.lexicon, self.lexicon.words[word_id]
        # One word too many is enough to pass these letters over.
        most = SLOTS[self.rules.difficulty].stop if choosy else None
        answers = _first_then(word, islice(_slot_words(lexicon, word), most))
        if choosy and len(answers) not in SLOTS[self.rules.difficulty]:
            return None
        if choosy and lexicon.is_embedded:
            hint = best_hint(lexicon, answers, self.rules.difficulty)
        else:
            hint = any_hint(lexicon, answers)
        tiles = hint and scramble(lexicon, word, self.seed)
        slots = sorted(answers[:MOST_SLOTS], key=lambda slot: (len(slot), slot))
        return self._puzzle(Goal.SUBWORDS, index, tiles, word, slots, hint) if hint else None

    def _puzzle(
        self,
        goal: Goal,
        index: int,
        tiles: str | None,
        word: str,
        answers: Iterable[str],
        hint: str = "",
        note: str = "",
    ) -> Puzzle | None:
        """Slurs go last of all, so that rating one more changes no other round of a seed."""
        is_slur, id_of = self.lexicon.traits.slur, self.lexicon.id_of
        shown = [answer for answer in answers if not is_slur[id_of(answer)]]
        if not tiles or word not in shown:
            return None
        return Puzzle(goal, index, tiles, Puzzle.pack(word, shown), hint, note)


@cached_per_list(most=500)
def _dealt(lexicon: Lexicon, rules: Rules, seed: int, index: int) -> Puzzle:
    """Only the first pupil of a class pays for finding a puzzle, and a reload pays nothing."""
    dealer = Dealer(lexicon, rules, seed, [])
    modes = {
        "classic": dealer._classic,
        "find_all": dealer._find_all,
        "daily": dealer._daily,
        "drill": dealer._drill,
    }
    return modes[rules.mode](index)


def _first_then(word: str, others: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([word, *others]))


def _suits_a_class(lexicon: Lexicon, word: str) -> bool:
    """Neither touchy itself, nor one shuffle away from an obscenity."""
    return not (is_touchy(word) or lexicon.traits.offensive[anagrams(lexicon, word)].any())


def _slot_words(lexicon: Lexicon, letters: str) -> Iterable[str]:
    """The common words that the letters make; all, if the list is short or has no common word."""
    ids = subwords(lexicon, letters, SHORTEST_FIND)
    ids = ids[~lexicon.traits.never_set[ids]]
    if is_short(lexicon) or not is_common(lexicon, np.zeros(1, int), *COMMON).any():
        return lexicon.words.take(ids)
    # INS and HES are frequent only as other things misspelled.
    odd = lexicon.traits.form[ids] == Form.S
    if lexicon.is_embedded and not lexicon.region:  # and RAE and NGO only as abbreviations
        odd |= lexicon.traits.zipf[ids] < SHORT_FOREIGN_ZIPF
    odd &= lexicon.letters.lengths[ids] == SHORTEST_FIND
    common = lexicon.words.take(ids[is_common(lexicon, ids, *COMMON) & ~odd])
    return (word for word in common if not _is_touchy_word(lexicon, word))
