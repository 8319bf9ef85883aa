"""The view of a `PhraseAnagrams`."""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np
import param
from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.solver.models.phrases import PhraseAnagrams, table
from wordtools.solver.phrases.request import read_lengths
from wordtools.ui.kit.inputs import TextField, TileInput, WordsField
from wordtools.ui.kit.layout import Folds, Part, card, grid, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, Indexes, ResultList, Results
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.solver import parts
from wordtools.ui.solver.nudge import hint
from wordtools.ui.solver.set_aside import SetAside
from wordtools.ui.solver.view import Handler, SolverView

JUMBLE = "A Jumble: 5, 3, 7"
EXAMPLES: dict[str, dict[str, object]] = {
    **{text: {"phrase": text, "lengths": []} for text in ("dormitory", "Clint Eastwood")},
    JUMBLE: {"phrase": "hutredewenahret", "lengths": [5, 3, 7]},
}
LENGTHS, OPTIONS = "Word lengths", "Options"
WORD_LIMITS = {
    count: counted(count, "word") if count else "No limit" for count in (*range(1, 9), None)
}
LONG_SECONDS = 30


class PhraseAnagramsView(SolverView):
    model_keys = {
        "phrase": "phrase",
        "max_words": "phrase_words",
        "include": "include",
        "exclude": "exclude",
    }
    view_keys = {"lengths": "lengths", "no_spoilers": "phrase_nudge"}

    lengths = param.String(doc="The model's lengths, as typed.")

    def __init__(self, model: PhraseAnagrams, page: Page) -> None:
        self._aside = SetAside(model, "phrase", ["include", "exclude"], "words kept or left out")
        self._mistyped = ""
        self._hinted, self._letters_asked = "", 0
        handlers: dict[str, Handler] = {
            "example": lambda name: model.param.update(EXAMPLES.get(str(name), {})),
            "longer": lambda _: model.search_longer(LONG_SECONDS),
            "letter": self._then_show(self._next_letter),
            "solved": lambda _: self._keep(self._hinted),
            "include": partial(self._take_out, "include"),
            "exclude": partial(self._take_out, "exclude"),
            "bring_back": self._aside.bring_back,
        }
        results = ResultList(page, "phrase", "phrases", first=30, more=120, keep=self._keep)
        super().__init__(model, page, results, handlers)
        field = TileInput.from_param(
            model.param.phrase,
            label="A name or phrase",
            placeholder="Up to 30 letters",
            autofocus=True,
        )
        self._folds = Folds({LENGTHS: self._lengths_input, OPTIONS: self._option_inputs})
        answer = self._header(), self._answer, self.working_bar(), self._list, self._remarks
        self.layout = stack(card(field, self._folds), card(*answer))
        self.param.watch(self._read_lengths, "lengths")
        self.follow(self._show_lengths, "lengths")
        self.follow(lambda: self._folds.set_open(True, LENGTHS) if self.lengths else None, "phrase")
        self._start()

    def _lengths_input(self) -> Part:
        return TextField.from_param(
            self.param.lengths, label="Each word's length, in order", placeholder="Such as 5, 3, 7"
        )

    def _option_inputs(self) -> Part:
        inputs = self.model.param
        return grid(
            Menu.from_param(inputs.max_words, label="Word limit", texts=WORD_LIMITS),
            WordsField.from_param(inputs.include),
            WordsField.from_param(inputs.exclude),
        )

    def _read_lengths(self, *_: object) -> None:
        self._folds.set_open(True, LENGTHS)
        try:
            self._mistyped, self.model.lengths = "", read_lengths(self.lengths)
        except Mistake as mistake:
            self._mistyped = str(mistake)

    def _show_lengths(self) -> None:
        if self._mistyped or read_lengths(self.lengths) != self.model.lengths:
            self.lengths = ", ".join(map(str, self.model.lengths))

    def _keep(self, text: str) -> None:
        """A word that is kept already has no letters left to be kept again."""
        request = self.model.details.request
        if request and text and all(text.count(c) <= request.letters.count(c) for c in str(text)):
            self.model.include = [*self.model.include, text]

    def _take_out(self, name: str, text: str) -> None:
        if text in (texts := list(getattr(self.model, name))):
            texts.remove(text)
            setattr(self.model, name, texts)

    def _next_letter(self, _: str) -> None:
        self._letters_asked += 1

    def _is_waiting(self) -> bool:
        """A search shows its own drafts, and has dropped the last phrase's."""
        return False

    def _puzzle(self) -> object:
        return self.model.details.request

    def _lead_row(self) -> Indexes:
        """The first familiar phrase's, if there is one."""
        found = self.model.details.found
        return np.flatnonzero((self._list.offensive | ~found.offensive) & ~found.obscure)[:1]

    def _summary(self) -> str:
        request, found = self.model.details
        if self._mistyped or not request or not (found.count or found.complete):
            return "Phrases"
        count = counted(found.count, "phrase") if found.count else "No phrases"
        return count if found.complete else f"At least {count}"

    def _answer_parts(self) -> Iterator[Content]:
        model, (request, found) = self.model, self.model.details
        advice = "Check the lengths." if model.lengths else "A higher word limit may help."
        if self._mistyped or model.error:
            yield note(self._mistyped or model.error, kind="error")
        elif request is None:
            yield parts.heading("What else do the letters say?")
            yield parts.examples({name: name for name in EXAMPLES})
        elif len(row := self._lead_row()):
            texts = found.phrases(row)[0].split()
            yield self._nudge(texts) if self.no_spoilers else self._lead(texts)
        elif found.count:
            yield note(f"None of them is made of everyday words. {advice}")
        elif found.complete:
            yield note(f"No words use exactly these letters. {advice}")
        yield self._in_force()
        if not (found.complete or model.working):
            text = "The search was cut short. These are the best so far. "
            longer = button(f"Search for {LONG_SECONDS} seconds", "longer", kind="link")
            yield note(text, longer if request.seconds < LONG_SECONDS else None, kind="warning")

    def _lead(self, texts: list[str]) -> Markup:
        phrase = parts.large_phrase(self.model.lexicon, texts)
        return tag("div", phrase, tag("h3", "Most natural"), class_="solver-hero")

    def _nudge(self, texts: list[str]) -> Markup:
        """The longest word that is not kept yet says the most about the phrase."""
        kept = self.model.details.request.include
        if not (hidden := [text for text in texts if texts.count(text) > kept.count(text)]):
            return self._lead(texts)
        if (word := max(hidden, key=len)) != self._hinted:
            self._hinted, self._letters_asked = word, 0
        shown = [letter if n < self._letters_asked else None for n, letter in enumerate(word)]
        where = tag("span", f"Word {texts.index(word) + 1} of {len(texts)}", class_="muted")
        return hint(self.model.lexicon, word, shown, button("Keep it", "solved"), where)

    def _in_force(self) -> Markup | None:
        """What narrows the search, so that nothing does so unseen."""
        model, request = self.model, self.model.details.request
        items: list[Content] = []
        for name, title in ("include", "Kept"), ("exclude", "Left out"):
            chips = [
                button(f"{text} ×", name, text, "chip", aria_label=f"Remove {text}")
                for text in getattr(model, name)
            ]
            items += [tag("span", title), *chips] if chips else []
        if request and request.include and request.letters:
            items.append(tag("span", f"Letters left: {upper(''.join(sorted(request.letters)))}"))
        if not model.lengths and model.max_words not in (None, PhraseAnagrams.max_words):
            items.append(tag("span", f"At most {counted(model.max_words, 'word')}"))
        return tag("div", items, class_="row muted") if items else None

    def _results(self) -> Results | None:
        request, found = self.model.details
        if self._mistyped or not request:
            return None
        lexicon = self.model.lexicon

        @cache  # each tap on More draws all the rows again
        def piece(text: str) -> Markup:
            if text in request.include and not set(text) <= set(request.letters):
                return tag("span", text, parts.mark_of(lexicon, text), class_="muted")
            return parts.word_button(text, "keep", parts.mark_of(lexicon, text), kind="plain")

        def draw(rows: Indexes) -> Markup:
            lines = (([piece(text), " "] for text in line.split()) for line in found.phrases(rows))
            return tag("ul", (tag("li", line) for line in lines), class_="solver-phrases")

        return Results(
            len(found.rows),
            draw,
            partial(table, found),
            offensive=found.offensive,
            obscure=found.obscure,
            groups=[Group(None, np.delete(np.arange(len(found.rows)), self._lead_row()))],
        )

    def _remark_parts(self) -> Iterator[Content]:
        found = self.model.details.found
        yield self._aside.offer()
        if self.no_spoilers or self._mistyped:
            return
        if len(found.rows) > 1:
            yield tag("p", "Pick a word in the list to keep it.", class_="muted")
        if found.count > len(found.rows):
            text = f"The list and its CSV stop at the {len(found.rows):,} most natural."
            yield tag("p", text, class_="muted")
