"""The view of a `PhraseAnagrams`."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.solver.models.phrases import PhraseAnagrams, table
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TileInput, WordsField
from wordtools.ui.kit.layout import Fold, Part, card, grid, stack
from wordtools.ui.kit.markup import Content, button, note, tag, tiles, word
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.solver.parts import examples, heading

EXAMPLES = ("dormitory", "the eyes", "Clint Eastwood")
WORD_LIMITS = {
    count: counted(count, "word") if count else "No limit" for count in (*range(1, 9), None)
}
LONG_SECONDS = 30


class PhraseAnagramsView(View):
    def __init__(self, model: PhraseAnagrams, page: Page) -> None:
        super().__init__(model, page)
        field = TileInput.from_param(
            model.param.phrase,
            label="A name or phrase",
            placeholder="Up to 30 letters",
            autofocus=True,
        )
        self._answer = Html(
            example=lambda phrase: setattr(model, "phrase", str(phrase)),
            longer=lambda _: model.search_longer(LONG_SECONDS),
        )
        self._list = ResultList(page, "phrase", "phrases", first=30, more=120)
        self._options = Fold("Options", self._option_inputs)
        self.layout = stack(
            card(field, self._options), card(self.working_bar(), self._answer, self._list)
        )
        self._list.param.watch(lambda _: self._show_headline(), "offensive")
        self.follow(self._open_options, "max_words", "include", "exclude")
        self.follow(self._show_headline, "details", "error", "working")
        self.follow(self._show_list, "details")

    def _option_inputs(self) -> Part:
        inputs = self.model.param
        return grid(
            Menu.from_param(inputs.max_words, label="Word limit", texts=WORD_LIMITS),
            WordsField.from_param(inputs.include),
            WordsField.from_param(inputs.exclude),
        )

    def _open_options(self) -> None:
        model = self.model
        if model.include or model.exclude or model.max_words != model.param.max_words.default:
            self._options.set_open(True)

    def _show_list(self) -> None:
        found = self.model.details.found
        results = Results(
            len(found.rows),
            lambda rows: _list(found.phrases(rows)),
            partial(table, found),
            offensive=found.offensive,
            obscure=found.obscure,
        )
        self._list.show(results)

    def _show_headline(self) -> None:
        self._answer.show(tag("div", self._headline(), class_="column"))

    def _headline(self) -> Iterator[Content]:
        model, (request, found) = self.model, self.model.details
        if model.error:
            yield note(model.error, kind="error")
        elif request is None:
            yield heading("What else do the letters say?")
            yield examples({text: text for text in EXAMPLES})
        elif found.count:
            count = counted(found.count, "phrase")
            yield heading(count if found.complete else f"At least {count}")
            familiar = np.flatnonzero((self._list.offensive | ~found.offensive) & ~found.obscure)
            if len(familiar):
                yield _lead(found.phrases(familiar[:1])[0])
            else:
                yield note("None of them is made of everyday words. A higher word limit may help.")
        elif found.complete:
            yield heading("No phrases")
            yield note("No words use exactly these letters. A higher word limit may help.")
        if not (found.complete or model.working):
            text = "The search was cut short. These are the best so far. "
            longer = button(f"Search for {LONG_SECONDS} seconds", "longer", kind="link")
            yield note(text, longer if request.seconds < LONG_SECONDS else None, kind="warning")


def _lead(phrase: str) -> Markup:
    words = (tag("button", tiles(text, "large"), data_word=text) for text in phrase.split())
    row = tag("div", words, class_="solver-phrase", style=f"--letters: {len(phrase)}")
    return tag("div", tag("h3", "Most natural"), row, class_="solver-hero")


def _list(phrases: list[str]) -> Markup:
    items = (tag("li", ([word(text, kind="plain"), " "] for text in p.split())) for p in phrases)
    return tag("ul", items, class_="solver-phrases")
