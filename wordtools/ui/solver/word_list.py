"""What the views of solvers that list single words have in common."""

from collections.abc import Iterator

import param
from markupsafe import Markup

from wordtools.messages import counted, shortened
from wordtools.model.lazy_table import as_table
from wordtools.solver.models.listing import Count, Hint, Listing, Section, Word
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.markup import Content, button, note, tag, word, words
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.solver import parts
from wordtools.ui.solver.view import HIDES_BETTER, Handler, Model, SolverView

LONGEST_MEANING = 160


class WordListView(SolverView[Model]):
    """Hints are at the best word, or at those of a `cell`: a start and a length, as in `co:4`."""

    ticking = param.Boolean(doc="A click on a word ticks it off instead of showing its meaning.")

    def __init__(self, model: Model, page: Page, field: TextField, **handlers: Handler) -> None:
        self._cell, self._skipped = "", 0
        handlers |= {"cell": self._choose_cell, "another": self._skip}
        super().__init__(model, page, field, tick=model.tick, solved=self._tick_hinted, **handlers)

    @property
    def _listing(self) -> Listing:
        return self.model.details

    def _tick_switch(self) -> Switch:
        return Switch.from_param(self.param.ticking, label="Tick off", kind="chip")

    def _choose_cell(self, cell: str) -> None:
        """A second tap lets the cell go."""
        self._cell, self._skipped = "" if cell == self._cell else cell, 0
        if self._cell and (hint := self._hinted()):
            self._ladder.asked(hint.word, at_least=1)

    def _skip(self, _: str) -> None:
        self._skipped += 1
        if hint := self._hinted():
            self._ladder.asked(hint.word, at_least=1)

    def _tick_hinted(self, _: str) -> None:
        if hint := self._hinted():
            self.model.tick(hint.word)

    def _hinted(self) -> Hint | None:
        start, _, length = self._cell.partition(":")
        hint = self._listing.hint(
            start, int(length[:2]) if length.isdecimal() else 0, self._skipped
        )
        if self._cell and not hint:  # its last word was found
            self._cell, self._skipped = "", 0
            return self._hinted()
        return hint

    def _draw(self, is_same_puzzle: bool) -> None:
        if not is_same_puzzle:
            self._cell, self._skipped = "", 0
        super()._draw(is_same_puzzle)

    def _summary(self) -> str:
        return counted(count, "word") if (count := self._listing.count) else ""

    def _answer_parts(self) -> Iterator[Content]:
        if (best := self._listing.best) is None:
            is_hidden = self._listing.hides_better
            yield note("Only an offensive word fits." if is_hidden else self._why_none())
        elif (self._ladder.hidden or self._cell) and (hint := self._hinted()):
            another = (
                button("Another", "another", kind="quiet") if self._listing.count > 1 else None
            )
            yield from self._hint_parts(hint, another)
        else:
            yield self._best(self._listing.words([best])[0])
            yield parts.muted(HIDES_BETTER) if self._listing.hides_better else None

    def _hint_parts(self, hint: Hint, another: Content) -> Iterator[Content]:
        yield self._hint(hint, button("Found it", "solved"), another)
        yield self._counts()

    def _counts(self) -> Content:
        def cell(count: Count) -> Markup:
            label = (
                tag("span", counted(count.length, "letter")),
                tag("b", counted(count.likely, "word")),
                tag("small", f"+{count.obscure:,} more") if count.obscure else None,
            )
            return self._cell_button(label, f":{count.length}")

        return tag("div", map(cell, self._listing.counts), class_="solver-counts")

    def _cell_button(self, label: Content, cell: str, name: str | None = None) -> Markup:
        return button(
            label, "cell", cell, aria_pressed=str(cell == self._cell).lower(), aria_label=name
        )

    def _lead(self, best: Word, title: str, *actions: Content) -> Markup:
        meaning = shortened(self._listing.lexicon.define(best.text) or "", LONGEST_MEANING)
        caption = tag("h3", title), " ", best.written and f"{best.written}: ", meaning
        found = button("Found it", "tick", best.text, "chip", aria_label=f"Found it: {best.text}")
        top = parts.lead(parts.large_word(best), found)
        return parts.hero(top, tag("div", caption, class_="solver-caption muted"), actions)

    def _results(self) -> Results:
        listing = self.model.details
        return Results(
            len(listing.ids),
            lambda rows: words(map(self._word, listing.words(rows))),
            lambda: as_table(listing.table()),
            offensive=listing.offensive,
            obscure=listing.folded,
            groups=[Group(_title(section), section.rows) for section in listing.sections],
        )

    def _word(self, listed: Word) -> Markup:
        points = None if listed.points is None else tag("small", f" {listed.points}")
        label = listed.written or listed.text, parts.mark(listed), points
        kind = "solver-found" if listed.found else ""
        if self.ticking:
            kind, pressed = f"{kind} solver-tick", str(listed.found).lower()
            return parts.word_button(label, "tick", listed.text, kind, aria_pressed=pressed)
        if listed.written:
            return parts.word_button(label, "explain", listed.text)
        return word(listed.text, label[1:], kind=kind)

    def _why_none(self) -> Content:
        raise NotImplementedError

    def _best(self, best: Word) -> Content:
        raise NotImplementedError


def _title(section: Section) -> Markup | None:
    if section.title or not section.length:
        return tag("h3", section.title) if section.title else None
    noun = counted(section.length, "letter").split()[-1]
    worth = section.points and tag("small", f"{counted(section.points, 'point')} each")
    return tag("h3", tag("b", section.length), f" {noun}", worth)
