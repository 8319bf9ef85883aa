"""The view of a `WordSolver`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
import param
from markupsafe import Markup

from wordtools.lexicon.packed import Ids
from wordtools.messages import counted, shortened
from wordtools.solver.likelihood import obscure
from wordtools.solver.models.words import PATTERN_INPUTS, WordSolver, table
from wordtools.solver.patterns import parse
from wordtools.solver.scores import scores
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TileInput
from wordtools.ui.kit.layout import Folds, card, row, split, stack
from wordtools.ui.kit.markup import Content, button, note, tag, tiles, word, words
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.solver import slot
from wordtools.ui.solver.length_chart import LengthChart
from wordtools.ui.solver.nudge import Nudge
from wordtools.ui.solver.parts import by_length, examples, heading, length_groups

EXAMPLES = {
    "LANGAUR": {"letters": "langaur"},
    "QUIET?, with a blank": {"letters": "quiet?"},
    "C?O??W??D, a crossword slot": {"pattern": "c?o??w??d"},
}
SLOT, OPTIONS = "Know part of it?", "Options"
FOLD_OF = {"pattern": SLOT} | dict.fromkeys(
    [*slot.PARTS, "min_length", "max_length", "use_all_letters"], OPTIONS
)
LEADS = {"likelihood": "Likeliest", "length": "Longest", "score": "Highest score"}
LONGEST_MEANING = 160


class WordSolverView(View):
    no_spoilers = param.Boolean(doc="Show counts and hints in place of words.")
    ticking = param.Boolean(doc="A click on a word ticks it off instead of showing its meaning.")

    def __init__(self, model: WordSolver, page: Page) -> None:
        super().__init__(model, page)
        self._nudge = Nudge(model, self._matches)
        self._answer = Html(
            example=lambda name: model.param.update(EXAMPLES.get(str(name), {})),
            hint=self._then_show(self._nudge.next_word),
            letter=self._then_show(self._nudge.next_letter),
            solved=lambda _: self._tick(self._nudge.word),
            tick=self._tick,
            shorter=lambda _: setattr(model, "min_length", 1),
        )
        self._list = ResultList(page, "word", "words", tick=self._tick)
        self._found = Html(untick=self._untick, untick_all=lambda _: setattr(model, "exclude", []))
        self._lengths = LengthChart(page, by_length(model.lexicon, self._matches()))
        self._folds = Folds(
            {SLOT: lambda: slot.slot_inputs(model), OPTIONS: lambda: slot.options(model)}
        )
        field = TileInput.from_param(
            model.param.letters,
            label="Your letters",
            placeholder="Type them, with ? for a blank",
            autofocus=True,
        )
        switches = row(
            Switch.from_param(self.param.no_spoilers, label="No spoilers", kind="chip"),
            Switch.from_param(self.param.ticking, label="Tick off", kind="chip"),
        )
        self.layout = stack(
            card(field, self._folds),
            split(
                card(self._answer, switches, self._list, self._found),
                card(Html(tag("h3", "Words per length")), self._lengths.chart),
            ),
        )
        self._reveal(n for n in FOLD_OF if getattr(model, n) != type(model).param[n].default)
        model.param.watch(lambda *events: self._reveal(e.name for e in events), list(FOLD_OF))
        self.param.watch(self._show, ["no_spoilers", "ticking"])
        self._list.param.watch(self._show, "offensive")
        self.follow(lambda: self._show(keep_place=self.ticking), "details", "error")

    def _reveal(self, inputs: Iterable[str]) -> None:
        """An input that a link or a notebook sets must not filter the words unseen."""
        for name in inputs:
            self._folds.set_open(True, FOLD_OF[name])

    def _then_show(self, change: Callable[[str], object]) -> Callable[[str], None]:
        def handle(value: str) -> None:
            change(value)
            self._show()

        return handle

    def _tick(self, found: str | None) -> None:
        if found in self.model.lexicon and found not in self.model.exclude:
            self.model.exclude = [*self.model.exclude, found]

    def _untick(self, found: str) -> None:
        self.model.exclude = [other for other in self.model.exclude if other != found]

    def _matches(self) -> Ids:
        ids = self.model.details.ids
        return ids if self._list.offensive else ids[~self.model.lexicon.traits.offensive[ids]]

    def _show(self, *_: object, keep_place: bool = True) -> None:
        ids = self._matches()
        groups = by_length(self.model.lexicon, ids)
        self._answer.show(tag("div", self._headline(ids, groups), class_="column"))
        self._list.show(None if self.no_spoilers else self._results(), keep_place=keep_place)
        self._found.show(self._found_words() or "")
        self._lengths.show(groups)

    def _headline(self, ids: Ids, groups: dict[int, Ids]) -> Iterator[Content]:
        model = self.model
        if model.error:
            yield note(model.error, kind="error")
        elif not (model.letters.strip() or self._has_slot()):
            yield heading("Which words can you make?")
            yield examples({name: name for name in EXAMPLES})
        elif not len(ids):
            yield heading("No words")
            yield self._why_none()
        else:
            yield heading(counted(len(ids), "word"))
            yield self._nudge.markup() if self.no_spoilers else self._lead(ids, groups)

    def _has_slot(self) -> bool:
        return any(getattr(self.model, name).strip() for name in PATTERN_INPUTS)

    def _why_none(self) -> Markup:
        model = self.model
        places, runs = parse(model.pattern, model.lexicon.language)
        room = len(places) if places and not runs else len(model.details.letters)
        if 0 < room < model.min_length:
            text = f"Words shorter than {model.min_length} letters are left out. "
            return note(text, button("Include them", "shorter", kind="link"))
        if self._has_slot() or model.exclude or model.use_all_letters:
            return note("Nothing in the word list fits all of that.")
        return note("These letters make no word. Add some more, or ? for a blank.")

    def _lead(self, ids: Ids, groups: dict[int, Ids]) -> Markup | None:
        """The word to try first. With no slot to fill, that is the longest likely one."""
        model, lexicon = self.model, self.model.lexicon
        if model.sort not in LEADS:
            return None
        title, best = LEADS[model.sort], ids[0]
        if model.sort == "likelihood" and not (self._has_slot() or model.exclude):
            likely = (same[~obscure(lexicon, same)] for same in groups.values())
            if (longest := next(filter(len, likely), None)) is not None:
                title, best = "Longest likely word", longest[0]
        text = lexicon.words[best]
        meaning = shortened(lexicon.define(text) or "", LONGEST_MEANING)
        found = button("Found it", "tick", text, "chip", aria_label=f"Found it: {text}")
        parts = (
            tag("div", tag("h3", title), found, class_="row spread"),
            tag("button", tiles(text, "large"), data_word=text, aria_label=f"Meaning of {text}"),
            tag("p", meaning, class_="muted") if meaning else None,
        )
        return tag("div", parts, class_="solver-hero")

    def _results(self) -> Results:
        """By length, unless that would hide the order asked for: a slot wants its likeliest."""
        lexicon, sort, (ids, letters) = self.model.lexicon, self.model.sort, self.model.details
        grouped = sort == "length" or (sort == "likelihood" and not self._has_slot())
        return Results(
            len(ids),
            lambda rows: words(self._draw(ids[rows])),
            partial(table, lexicon, ids, letters),
            offensive=lexicon.traits.offensive[ids],
            obscure=obscure(lexicon, ids),
            groups=length_groups(lexicon, ids) if grouped else None,
        )

    def _draw(self, ids: Ids) -> Iterator[Markup]:
        lexicon = self.model.lexicon
        scored = self.model.sort == "score"
        points = scores(lexicon, ids, self.model.details.letters) if scored else np.zeros(len(ids))
        for text, score in zip(lexicon.words.take(ids), points.tolist(), strict=True):
            extra = tag("small", f" {score}") if scored else None
            if self.ticking:
                classes = "word solver-tick"
                yield tag(
                    "button", text, extra, class_=classes, data_action="tick", data_value=text
                )
            else:
                yield word(text, extra)

    def _found_words(self) -> Markup | None:
        if not (found := self.model.exclude):
            return None
        chips = (
            button(text, "untick", text, "chip solver-found", aria_label=f"Put back {text}")
            for text in found
        )
        clear = button("Put all back", "untick_all", kind="link")
        return tag("div", tag("h3", "Found"), chips, clear, class_="row")
