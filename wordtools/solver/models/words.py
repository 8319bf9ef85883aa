"""`WordSolver`: the words that letters make, or that fit a slot."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import likeliest_first
from wordtools.lexicon.spelling import BLANK, MAX_WORD_LENGTH, is_letter, typed_letters
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.progress import Progress
from wordtools.separators import pieces, run_together
from wordtools.solver import hints, slots, words
from wordtools.solver.clues import GOOD_FIT, by_clue, read_clue
from wordtools.solver.models.listing import Listing, Mask, Rows, Section, Word
from wordtools.solver.models.solver import Inputs, Solver
from wordtools.solver.names import with_names
from wordtools.solver.patterns import ANY_RUN, Pattern, parse
from wordtools.solver.scores import scores

# Each input that takes a pattern: what a message calls it, and which of its ends are open.
PATTERN_INPUTS = {
    "pattern": ("The pattern", False, False),
    "starts_with": ("“Starts with”", False, True),
    "ends_with": ("“Ends with”", True, False),
    "contains": ("“Contains”", True, True),
}
LEADS = {"likelihood": "Likeliest", "length": "Longest", "score": "Highest score"}
# The best fits for a clue are shown however obscure they are.
NEVER_FOLDED = 5
MOST_SEATED = 1000  # words tried for the slots; no wheel makes nearly so many
SLOT_SIGNS = re.compile(r"[._*\[@#…]|\?\w")


@dataclass(frozen=True, eq=False)
class Matches(Listing):
    query: words.Query = field(default_factory=words.Query)
    written: Mapping[str, str] = field(default_factory=dict)
    """How the names and phrases among the matches are written."""
    fits: Sequence[float] | None = None
    """If there is a clue, how well each of the first matches fits it."""

    @property
    def folded(self) -> Mask:
        return self.obscure & (np.arange(len(self.ids)) >= len((self.fits or [])[:NEVER_FOLDED]))

    @property
    def best(self) -> int | None:
        """With nothing to go by but letters, it is the longest likely word."""
        if not len(rows := np.flatnonzero(~self.offensive)):
            return None
        if self._is_open and len(likely := rows[~self.obscure[rows]]):
            return int(likely[self.lengths[likely].argmax()])
        return int(rows[0])

    @property
    def best_title(self) -> str | None:
        """Why the best word comes first; None in the order of the alphabet."""
        if (best := self.best) is not None and self.fits and best < len(self.fits):
            return "Best fit" if self.fits[best] >= GOOD_FIT else "Fits part of the clue"
        is_longest = self._is_open and not self.obscure[best]
        return "Longest likely word" if is_longest else LEADS.get(self.query.sort)

    @property
    def misses_the_clue(self) -> bool:
        return self.fits is not None and bool(self.offensive[: len(self.fits)].all())

    @property
    def is_too_short(self) -> bool:
        """Whether the slot, or else the letters, are fewer than the shortest length allows."""
        slots = [len(pattern.places) for pattern in self.query.patterns if not pattern.runs]
        return 0 < min(slots, default=len(self.query.letters)) < self.query.shortest

    @property
    def sections(self) -> Sequence[Section]:
        """By length, unless that would hide the order asked for: a slot wants its likeliest."""
        sort = self.query.sort
        if (sort == "length" and not self.fits) or (sort == "likelihood" and not self._has_slot):
            return super().sections
        return [Section(np.arange(len(self.ids)))]

    def words(self, rows: Rows | list[int]) -> list[Word]:
        listed = super().words(rows)
        if self.query.sort == "score":
            points = scores(self.lexicon, self.ids[rows], self.query.letters).tolist()
            listed = [word._replace(points=n) for word, n in zip(listed, points, strict=True)]
        if self.written:
            listed = [word._replace(written=self.written.get(word.text, "")) for word in listed]
        return listed

    def table(self) -> dict[str, Any]:
        texts = self.lexicon.words.take(self.ids)
        if self.written:
            texts = [self.written.get(text, text).lower() for text in texts]
        points = scores(self.lexicon, self.ids, self.query.letters).astype(np.int64)
        return self._columns(texts, length=self.lengths.astype(np.int64), score=points)

    @property
    def _has_slot(self) -> bool:
        return bool(self.query.patterns) or self.fits is not None

    @property
    def _is_open(self) -> bool:
        return self.query.sort == "likelihood" and not (self._has_slot or self.query.exclude)

    def _given(self, word: str) -> frozenset[int]:
        return frozenset().union(*(hints.given(word, slot) for slot in self.query.patterns))


@dataclass(frozen=True, eq=False)
class Level(Matches):
    """Matches with the words that are likeliest to be missing first. The rest are bonus words."""

    open_slots: Sequence[str] = ()
    missing: Mapping[str, str] = field(default_factory=dict)
    """Each with its slot."""

    @classmethod
    def of(cls, matches: Matches, every: Sequence[str], found: Sequence[str]) -> "Level":
        lexicon, whole = matches.lexicon, [slot for slot in every if BLANK not in slot]
        left = [slot for slot in every if BLANK in slot]
        for slot in slots.seat((word for word in found if word not in whole), left).values():
            left.remove(slot)
        ids = words.without(lexicon, matches.ids, whole)
        ranked = likeliest_first(lexicon, np.sort(ids), len(matches.query.letters))
        fitting = np.isin(lexicon.letters.lengths[ranked], list(map(len, left)))
        polite = ranked[fitting & ~lexicon.traits.offensive[ranked]]
        missing = slots.seat(lexicon.words.take(polite[:MOST_SEATED]), left)
        is_bonus = ~np.isin(ids, words.ids_of(lexicon, missing))
        ids = ids[is_bonus.argsort(kind="stable")]
        return cls(lexicon, ids, matches.query, matches.written, None, left, missing)

    @cached_property
    def bonus(self) -> Mask:
        return np.arange(len(self.ids)) >= len(self.missing)

    @property
    def folded(self) -> Mask:
        return self.obscure & self.bonus

    @cached_property
    def to_find(self) -> Rows:
        return np.arange(len(self.missing))

    @property
    def best(self) -> int | None:
        return 0 if self.missing else None

    @property
    def best_title(self) -> str:
        return "Likely missing"

    @property
    def sections(self) -> Sequence[Section]:
        spare, bonus = np.zeros(len(self.ids), bool), self.bonus
        for slot in set(self.open_slots):
            rows = np.flatnonzero(self.lengths == len(slot))[:MOST_SEATED]
            spare[rows] |= np.array([slots.fits(w.text, slot) for w in self.words(rows)], bool)
        by_length = Listing(self.lexicon, self.ids[~bonus]).sections
        return [
            *by_length,
            Section(np.flatnonzero(bonus & spare), title="Bonus words that fit a slot too"),
            Section(np.flatnonzero(bonus & ~spare), title="Bonus words"),
        ]

    def table(self) -> dict[str, Any]:
        return super().table() | {"bonus": self.bonus}

    def _given(self, word: str) -> frozenset[int]:
        return frozenset(at for at, square in enumerate(self.missing[word]) if square != BLANK)


class WordSolver(Solver):
    """Every word that some letters make, or with no letters every word that fits a pattern."""

    letters = param.String(doc="Up to 30 letters, each usable once, with ? for a blank.")
    pattern = param.String(
        doc="The whole word as far as it is known: ? . or _ for a letter, * for any run, "
        "[abc], [!abc], @ for a vowel and # for a consonant."
    )
    starts_with = param.String(doc="How the word starts: letters, or a pattern.")
    ends_with = param.String(doc="How the word ends: letters, or a pattern.")
    contains = param.String(doc="Letters, or a pattern, found together somewhere in the word.")
    means = param.String(doc="A clue. The matches that fit it come first.")
    names = param.Boolean(doc="Whether names and phrases, such as ice cream, count as words.")
    use_all_letters = param.Boolean(doc="Keep only the words that use every letter.")
    min_length = param.Integer(3, bounds=(1, None), doc="The fewest letters in a word.")
    max_length = param.Integer(
        None, bounds=(1, None), doc="The most letters in a word, or None for no limit."
    )
    exclude = param.List(item_type=str, doc="Words to leave out, such as those already found.")
    slots = param.List(item_type=int, doc="The lengths of a level's words.")
    filled = param.List(item_type=str, doc="The slots that show letters: b??e, or a whole word.")
    bonus = param.List(item_type=str, doc="Those of exclude that filled no slot.")
    sort = param.Selector(objects=list(words.SORTS), doc="The order of the results.")
    crossword = param.Boolean(doc="Internal: whether a view's main field is the pattern.")

    results = Table(
        constant=True,
        doc="Every match, by default the likeliest puzzle answer first: word, length, score "
        "(Scrabble tile values; blanks score nothing), obscure, offensive. With slots, the words "
        "still missing come first, and the others are marked bonus.",
    )
    details: Matches

    _lengths = ("use_all_letters", "min_length", "max_length")
    _filters = (*PATTERN_INPUTS, "means", *_lengths, "exclude", "slots", "filled", "bonus")
    _inputs = ("letters", *_filters, "names", "sort")
    _of_puzzle = ("letters", *_filters)
    _ticked = "exclude"
    _other_kind: Inputs | None = None

    @property
    def looks_like_a_slot(self) -> bool:
        """Internal: whether the letters have a sign of patterns, or a blank before a letter."""
        return bool(SLOT_SIGNS.search(self.letters))

    @property
    def left_out_by_length(self) -> int:
        """Internal: how many of a user's own words the length options hide, if that is most."""
        lexicon, allowed = self.lexicon, range(self.min_length, self._longest + 1)
        kept = sum(len(block.ids) for n, block in lexicon.letters.blocks.items() if n in allowed)
        return 0 if lexicon.is_embedded or 2 * kept >= len(lexicon) else len(lexicon) - kept

    def choose_crossword(self, crossword: bool) -> None:
        """Internal: go to the other kind of puzzle, as it was left. A slot moves along."""
        if crossword != self.crossword:
            inputs = self._other_kind or self._defaults()
            self._other_kind = {name: getattr(self, name) for name in self._of_puzzle}
            if crossword and self.looks_like_a_slot:
                inputs = self._defaults() | {"pattern": self.letters, "means": self.means}
            self._notes = Solver._notes
            self.param.update(inputs, crossword=crossword)

    def start_puzzle(self, **inputs: Any) -> Inputs:
        """Internal: one without letters is a crossword. `filled` says anew what fills a slot."""
        letters = inputs.get("letters", "")
        if "filled" in inputs and self._sorted(letters) == self._sorted(self.letters):
            inputs["bonus"] = list(self.exclude)
        return super().start_puzzle(crossword=not letters, **inputs)

    def tick(self, word: str, is_bonus: bool = False) -> None:
        """Internal: a bonus word is found, but leaves its slot open."""
        with param.parameterized.batch_call_watchers(self):
            super().tick(word)
            self.bonus = [
                text for text in [*self.bonus, *[word] * is_bonus] if text in self.exclude
            ]

    @property
    def _main_input(self) -> str:
        return "pattern" if self.crossword else "letters"

    @property
    def _longest(self) -> int:
        return int(self.max_length or MAX_WORD_LENGTH)

    def _compute(self) -> Steps:
        lexicon, shortest, longest = self.lexicon, self.min_length, self._longest
        typed = run_together(self.letters)
        letters = typed_letters(typed, lexicon.language, limit=words.MAX_LETTERS, blanks=True)
        if shortest > longest:
            raise Mistake(f"The shortest length, {shortest}, is more than the longest, {longest}.")
        level = slots.read_slots(self.slots, self.filled, lexicon.language) if letters else []
        if self.use_all_letters:
            shortest = max(shortest, len(letters))
        elif shortest == WordSolver.min_length:
            shortest = min([shortest, *map(len, level)])
        found = self.exclude if self.names else pieces(lexicon.fold(" ".join(self.exclude)))
        query = words.Query(letters, self._patterns(), shortest, longest, found, self.sort)
        clue = read_clue(self.means, lexicon.language)
        if not (letters or query.patterns or clue):
            yield self._empty()
            return
        yield from self._index()
        if query.is_brief and not (clue or self.names):
            matches = Matches(lexicon, words.look_up(lexicon, query), query)
        else:
            yield self._empty()
            matches = yield Job(partial(_search, lexicon, query, clue, self.names), "Searching")
        if level and not clue:
            matches = Level.of(matches, level, [text for text in found if text not in self.bonus])
        yield _outputs(matches)

    def _empty(self) -> Outputs:
        return _outputs(Matches(self.lexicon))

    def _patterns(self) -> list[Pattern]:
        return [
            parse(typed, self.lexicon.language, name).open(start=start, end=end)
            for field, (name, start, end) in PATTERN_INPUTS.items()
            if (typed := getattr(self, field)).strip()
        ]


def _search(
    lexicon: Lexicon, query: words.Query, clue: list[str], names: bool, progress: Progress
) -> Matches:
    """A clue with no letters and no pattern finds the words that fit it, and no others."""
    only_clue = not (query.letters or query.patterns)
    if only_clue:
        query = query._replace(patterns=[parse(ANY_RUN, lexicon.language)])
    written: dict[str, str] = {}
    if names:
        lexicon, written = with_names(lexicon, query, progress)
        found = ["".join(filter(is_letter, text)) for text in query.exclude]
        ids = words.without(lexicon, np.arange(len(lexicon)), found)
        ids = words.in_order(lexicon, ids, query.letters, query.sort)
    else:
        ids = words.look_up(lexicon, query, progress)
    if not clue:
        return Matches(lexicon, ids, query, written)
    ids, fits = by_clue(lexicon, ids, clue, progress)
    return Matches(lexicon, ids[: len(fits)] if only_clue else ids, query, written, fits)


def _outputs(matches: Matches) -> Outputs:
    return {"details": matches, "results": Recipe(matches.table)}
