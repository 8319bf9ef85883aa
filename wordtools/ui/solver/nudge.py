"""The no-spoiler view: counts per length, then a meaning, then one letter at a time."""

from collections.abc import Callable

import numpy as np
from markupsafe import Markup

from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.solver.likelihood import likeliest_first, obscure
from wordtools.solver.models.words import WordSolver
from wordtools.solver.nudges import clue, uncovered
from wordtools.solver.patterns import parse
from wordtools.ui.kit.markup import button, join, note, tag, tile
from wordtools.ui.solver.parts import by_length


class Nudge:
    """The word being hinted at. No more of it reaches the browser than was asked for."""

    def __init__(self, model: WordSolver, matches: Callable[[], Ids]) -> None:
        self._model, self._matches = model, matches
        self.word: str | None = None
        self._letters_asked = 0

    def next_word(self, length: str) -> None:
        """Move to the likeliest word of this length, or to the one after the present one."""
        lexicon = self._model.lexicon
        for size, ids in by_length(lexicon, self._matches()).items():
            if str(size) == length:
                ranked = likeliest_first(lexicon, np.sort(ids)).tolist()
                present = lexicon.id_of(self.word or "")
                place = ranked.index(present) + 1 if present in ranked else 0
                self.word, self._letters_asked = lexicon.words[ranked[place % len(ranked)]], 0

    def next_letter(self, _: str) -> None:
        self._letters_asked += 1

    def markup(self) -> Markup:
        lexicon, ids = self._model.lexicon, self._matches()
        if self.word and lexicon.id_of(self.word) not in ids:
            self.word = None
        groups = by_length(lexicon, ids)
        counts = tag("div", map(self._count, groups, groups.values()), class_="solver-counts")
        if (word := self.word) is None:
            return join(counts, note("Pick a length for a hint. No word is shown until you ask."))
        return join(counts, self._hint(word, has_others=len(groups[len(word)]) > 1))

    def _count(self, length: int, ids: Ids) -> Markup:
        rare = int(obscure(self._model.lexicon, ids).sum())
        label = (
            tag("span", counted(length, "letter")),
            tag("b", counted(len(ids) - rare, "word")),
            tag("small", f"and {rare:,} obscure") if rare else None,
        )
        chosen = len(self.word or "") == length
        return button(label, "hint", length, aria_pressed=str(chosen).lower())

    def _hint(self, word: str, has_others: bool) -> Markup:
        lexicon = self._model.lexicon
        shown = uncovered(word, parse(self._model.pattern, lexicon.language), self._letters_asked)
        row = tag(
            "span",
            (tile(letter) if letter else tile("", kind="empty") for letter in shown),
            class_="tiles large",
            style=f"--count: {len(word)}",
            role="img",
            aria_label=" ".join(upper(letter) if letter else "blank" for letter in shown),
        )
        buttons = (
            button("Show a letter", "letter", kind="primary") if None in shown else None,
            button("Found it", "solved"),
            button("Another word", "hint", len(word), "quiet") if has_others else None,
        )
        meaning = clue(lexicon, word) or "No meaning on file for this one."
        parts = tag("p", meaning), row, tag("div", buttons, class_="row")
        return tag("div", parts, class_="solver-hero")
