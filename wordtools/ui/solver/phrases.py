"""The view of a `PhraseAnagrams`."""

from collections.abc import Iterator
from functools import cache, partial
from typing import Self

import numpy as np
from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.solver.models.listing import Word
from wordtools.solver.models.phrases import PhraseAnagrams
from wordtools.ui.kit.inputs import TileInput, WordsField
from wordtools.ui.kit.layout import Folds, Part, card, grid, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, Indexes, Results
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.solver import parts
from wordtools.ui.solver.view import HIDES_BETTER, SolverView

LENGTHS, OPTIONS = "Word lengths", "Options"
WORD_LIMITS = {
    count: counted(count, "word") if count else "No limit" for count in (*range(1, 9), None)
}
LONG_SECONDS = 30


class PhraseAnagramsView(SolverView[PhraseAnagrams]):
    model_keys = {
        "phrase": "phrase",
        "max_words": "phrase_words",
        "include": "include",
        "exclude": "exclude",
    }
    noun = "phrase"
    file_name = "phrases"
    paging = {"first": 30, "more": 120}
    welcome = "What else do the letters say?"
    examples = {
        "dormitory": {"phrase": "dormitory"},
        "Clint Eastwood": {"phrase": "Clint Eastwood"},
        "A Jumble: 5, 3, 7": {"phrase": "hutredewenahret", "lengths": [5, 3, 7]},
    }

    def __init__(self, model: PhraseAnagrams, page: Page) -> None:
        super().__init__(
            model,
            page,
            TileInput(label="A name or phrase", placeholder="Up to 30 letters"),
            keep=model.keep,
            solved=lambda _: model.keep(hint.word) if (hint := model.details.hint) else None,
            longer=lambda _: model.search_longer(LONG_SECONDS),
            include=partial(self._take_out, "include"),
            exclude=partial(self._take_out, "exclude"),
        )
        self.lengths = parts.Lengths(model.param.lengths)
        lengths = partial(self.lengths.field, "Each word's length, in order", "5, 3, 7")
        self._folds = Folds({LENGTHS: lengths, OPTIONS: self._options})
        self.lengths.reveal(partial(self._folds.set_open, True, LENGTHS))
        answer = self._header(), self._answer, self.working_bar(), self._list, self._remarks
        self.layout = stack(card(self._field, self._folds), card(*answer))
        self._start()

    @classmethod
    def on_page(cls, model: PhraseAnagrams, page: Page) -> Self:
        view = super().on_page(model, page)
        page.address.bind(view.lengths, text="lengths")
        return view

    def _options(self) -> Part:
        inputs = self.model.param
        return grid(
            Menu.from_param(inputs.max_words, label="Word limit", texts=WORD_LIMITS),
            WordsField.from_param(inputs.include),
            WordsField.from_param(inputs.exclude),
        )

    def _take_out(self, name: str, text: str) -> None:
        if text in (texts := list(getattr(self.model, name))):
            texts.remove(text)
            setattr(self.model, name, texts)

    def _is_working(self) -> bool:
        """A search shows its own drafts, and has dropped the last phrase's."""
        return False

    def _is_blank(self) -> bool:
        return self.model.details.request is None

    def _summary(self) -> str:
        model = self.model
        if self._is_blank() or not (model.count or model.complete):
            return ""
        count = counted(model.count, "phrase") if model.count else "No phrases"
        return count if model.complete else f"At least {count}"

    def _answer_parts(self) -> Iterator[Content]:
        model, best = self.model, self.model.details.best
        advice = "Check the lengths." if model.lengths else "A higher word limit may help."
        if self._ladder.hidden and (hint := model.details.hint):
            place = [word.text for word in best].index(hint.word) + 1
            yield self._hint(hint, button("Keep it", "solved"))
            yield parts.muted(f"That is word {place} of {len(best)}.")
        elif best:
            yield parts.hero(parts.large_phrase(best), tag("h3", "Most natural"))
        elif model.count:
            yield note(f"None of them is made of everyday words. {advice}")
        elif model.complete:
            yield note(f"No words use exactly these letters. {advice}")
        if model.details.hides_better and not self._ladder.hidden:
            yield parts.muted(HIDES_BETTER)

    def _closing_parts(self) -> Iterator[Content]:
        model, request = self.model, self.model.details.request
        for name, title in ("include", "Kept"), ("exclude", "Left out"):
            yield parts.removable(title, name, ((text, text) for text in getattr(model, name)))
        if letters := model.details.letters_left:
            yield parts.muted(f"Letters left: {upper(letters)}")
        if not model.lengths and model.max_words not in (None, PhraseAnagrams.max_words):
            yield parts.muted(f"At most {counted(model.max_words, 'word')}")
        if request and not (model.complete or model.working):
            text = "The search was cut short. These are the best so far. "
            longer = button(f"Search for {LONG_SECONDS} seconds", "longer", kind="link")
            yield note(text, longer if request.seconds < LONG_SECONDS else None, kind="warning")

    def _results(self) -> Results:
        searched, found = self.model.details, self.model.details.found

        @cache  # each tap on More draws all the rows again
        def piece(text: str) -> Markup:
            label = text, parts.mark(Word.of(searched.lexicon, text))
            if searched.can_keep(text):
                return parts.word_button(label, "keep", text, "plain")
            return tag("span", label, class_="muted")

        def draw(rows: Indexes) -> Markup:
            lines = (([piece(text), " "] for text in line.split()) for line in found.phrases(rows))
            return tag("ul", (tag("li", line) for line in lines), class_="solver-phrases")

        others = [Group(None, np.delete(np.arange(len(found.rows)), searched.best_rows))]
        return Results(
            len(found.rows), draw, searched.table, found.offensive, found.obscure, others
        )

    def _remark_parts(self) -> Iterator[Content]:
        kept = len(self.model.details.found.rows)
        if kept > 1 and not self._ladder.hidden:
            yield parts.muted("Pick a word in the list to keep it.")
            if self.model.count > kept:
                yield parts.muted(f"The list and its CSV stop at the {kept:,} most natural.")
