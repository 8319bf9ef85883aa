"""The no-spoiler view: counts per length, then a meaning, then one letter at a time."""

from collections.abc import Callable, Sequence

import numpy as np
from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.solver.likelihood import likeliest_first, obscure
from wordtools.solver.nudges import clue, uncovered
from wordtools.solver.patterns import Pattern
from wordtools.ui.kit.markup import Content, button, join, note, tag, tile
from wordtools.ui.solver.parts import by_length

NO_SLOT = Pattern((), frozenset())


class Nudge:
    """The word being hinted at. No more of it reaches the browser than was asked for."""

    def __init__(self, matches: Callable[[], tuple[Lexicon, Ids]]) -> None:
        self._matches = matches
        self.word: str | None = None
        self.letters_asked = 0

    def next_word(self, length: str) -> None:
        """Move to the likeliest word of this length, or to the one after the present one."""
        lexicon, ids = self._matches()
        for size, places in by_length(lexicon, ids).items():
            if str(size) == length:
                ranked = likeliest_first(lexicon, np.sort(ids[places])).tolist()
                present = lexicon.id_of(self.word or "")
                place = ranked.index(present) + 1 if present in ranked else 0
                self.word, self.letters_asked = lexicon.words[ranked[place % len(ranked)]], 0

    def next_letter(self, _: str) -> None:
        self.letters_asked += 1

    def drop_if_gone(self) -> None:
        lexicon, ids = self._matches()
        if self.word and lexicon.id_of(self.word) not in ids:
            self.word = None

    def markup(self, slot: Pattern = NO_SLOT, action: Content = None) -> Markup:
        lexicon, ids = self._matches()
        groups = by_length(lexicon, ids)
        buttons = (self._count(n, obscure(lexicon, ids[places])) for n, places in groups.items())
        counts = tag("div", buttons, class_="solver-counts")
        if (word := self.word) is None:
            return join(counts, note("Pick a length for a hint. No word is shown until you ask."))
        has_others = len(groups[len(word)]) > 1
        other = button("Another", "hint", len(word), "quiet") if has_others else None
        shown = uncovered(word, slot, self.letters_asked)
        return join(counts, hint(lexicon, word, shown, action, other))

    def _count(self, length: int, is_obscure: np.ndarray) -> Markup:
        rare = int(is_obscure.sum())
        label = (
            tag("span", counted(length, "letter")),
            tag("b", counted(len(is_obscure) - rare, "word")),
            tag("small", f"+{rare:,} obscure") if rare else None,
        )
        chosen = len(self.word or "") == length
        return button(label, "hint", length, aria_pressed=str(chosen).lower())


def hint(lexicon: Lexicon, word: str, shown: Sequence[str | None], *actions: Content) -> Markup:
    """The word's meaning and the letters `shown`, with a button that sends `letter`."""
    row = tag(
        "span",
        (tile(letter) if letter else tile("", kind="empty") for letter in shown),
        class_="tiles large",
        style=f"--count: {len(word)}",
        role="img",
        aria_label=" ".join(upper(letter) if letter else "blank" for letter in shown),
    )
    more = button(
        "Show a letter", "letter", kind="primary", disabled=None not in shown, data_repeat=True
    )
    return tag(
        "div",
        tag("div", tag("div", row), class_="solver-lead"),
        tag("div", more, actions, class_="row"),
        tag("p", clue(lexicon, word) or "No meaning on file for this one."),
        class_="solver-hero",
    )
