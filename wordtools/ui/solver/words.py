"""The view of a `WordSolver`."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import param
from markupsafe import Markup

from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK, MAX_WORD_LENGTH
from wordtools.messages import counted
from wordtools.solver.likelihood import obscure
from wordtools.solver.models.words import PATTERN_INPUTS, WordSolver, table
from wordtools.solver.patterns import parse
from wordtools.solver.scores import scores
from wordtools.ui.kit.layout import Folds, card, split, stack
from wordtools.ui.kit.markup import Content, button, note, tag, word, words
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, ResultList, Results
from wordtools.ui.kit.widgets import Switch
from wordtools.ui.solver import parts, slot
from wordtools.ui.solver.length_chart import LengthChart
from wordtools.ui.solver.letters_field import LettersField
from wordtools.ui.solver.nudge import Nudge
from wordtools.ui.solver.set_aside import SetAside
from wordtools.ui.solver.view import Handler, SolverView

EXAMPLES = {
    "LANGAUR": {"letters": "langaur"},
    "QUIET?, with a blank": {"letters": "quiet?"},
    "C?O??W??D, a crossword slot": {"pattern": "c?o??w??d"},
    "?A?E?, meaning prank": {"pattern": "?a?e?", "means": "prank"},
}
SLOT, OPTIONS = "Know part of it?", "Options"
SLOT_INPUTS = (*PATTERN_INPUTS, "means")
OF_ONE_PUZZLE = (*SLOT_INPUTS, "exclude")
LEADS = {"likelihood": "Likeliest", "length": "Longest", "score": "Highest score"}
# The best fits for a clue are shown however obscure they are.
NEVER_FOLDED = 5


class WordSolverView(SolverView):
    model_keys = {
        "letters": "letters",
        "pattern": "pattern",
        "starts_with": "starts",
        "ends_with": "ends",
        "contains": "contains",
        "means": "means",
        "names": "names",
        "use_all_letters": "all_letters",
        "min_length": "shortest",
        "max_length": "longest",
        "exclude": "found",
        "sort": "sort",
    }
    view_keys = {"no_spoilers": "nudge"}

    ticking = param.Boolean(doc="A click on a word ticks it off instead of showing its meaning.")

    def __init__(self, model: WordSolver, page: Page) -> None:
        self._nudge = Nudge(lambda: (model.details.lexicon, self._visible_ids()))
        self._aside = SetAside(model, "letters", OF_ONE_PUZZLE, "the slot and found words")
        self._letters = LettersField(model)
        handlers: dict[str, Handler] = {
            "example": lambda name: model.param.update(EXAMPLES.get(str(name), {})),
            "hint": self._then_show(self._nudge.next_word),
            "letter": self._then_show(self._nudge.next_letter),
            "solved": lambda _: self._tick(self._nudge.word),
            "tick": self._tick,
            "untick": self._untick,
            "untick_all": lambda _: setattr(model, "exclude", []),
            "unset": self._unset,
            "any_length": lambda _: model.param.update(min_length=1, max_length=None),
            "as_slot": self._letters.move_to_slot,
            "as_blanks": self._letters.read_as_blanks,
            "bring_back": self._aside.bring_back,
        }
        results = ResultList(page, "word", "words", tick=self._tick, explain=self._explain)
        super().__init__(model, page, results, handlers)
        self._lengths = LengthChart(page)
        self._groups: dict[int, np.ndarray] = {}
        self._folds = Folds(
            {SLOT: partial(slot.slot_inputs, model), OPTIONS: partial(slot.options, model)}
        )
        header = self._header(Switch.from_param(self.param.ticking, label="Tick off", kind="chip"))
        self.layout = stack(
            card(self._letters.field, self._folds),
            split(
                card(header, self.working_bar(), self._answer, self._list, self._remarks),
                self._lengths.layout,
            ),
        )
        self.follow(self._reveal_slot, "letters", "pattern", "means", "names")
        self._start()

    def _reveal_slot(self) -> None:
        """A slot must not filter the words unseen, whoever set it."""
        model = self.model
        if (model.pattern and not self._letters.holds_the_slot) or model.means or model.names:
            self._folds.set_open(True, SLOT)

    def _tick(self, found: str | None) -> None:
        if found in self.model.details.lexicon and found not in self.model.exclude:
            self.model.exclude = [*self.model.exclude, found]

    def _untick(self, found: str) -> None:
        self.model.exclude = [other for other in self.model.exclude if other != found]

    def _explain(self, text: str) -> None:
        """A name is in no word list, so the page's bubble would not know it."""
        if written := self.model.details.written.get(str(text)):
            self.page.notify(f"{written}: {self.model.details.lexicon.define(text)}")

    def _unset(self, name: str) -> None:
        if name in slot.FILTERS:
            setattr(self.model, name, WordSolver.param[name].default)

    def _puzzle(self) -> object:
        return [getattr(self.model, name) for name in ("letters", *SLOT_INPUTS, "sort")]

    def _has_slot(self) -> bool:
        return any(getattr(self.model, name).strip() for name in SLOT_INPUTS)

    def _is_blank(self) -> bool:
        return not (self.model.letters.strip() or self._has_slot())

    def _draw(self, same_puzzle: bool) -> None:
        lexicon, ids, *_ = self.model.details
        self._groups = parts.by_length(lexicon, ids)
        self._nudge.drop_if_gone()
        super()._draw(same_puzzle)
        self._lengths.show(lexicon.letters.lengths[self._visible_ids()])

    def _summary(self) -> str:
        if self._is_blank():
            return "Words"
        return counted(count, "word") if (count := len(self._visible_ids())) else "No words"

    def _answer_parts(self) -> Iterator[Content]:
        model, ids = self.model, self._visible_ids()
        if model.error:
            yield note(model.error, kind="error")
        elif self._is_blank():
            yield parts.heading("Which words can you make?")
            yield parts.examples({name: name for name in EXAMPLES})
        elif not len(ids):
            yield self._why_none()
        elif self.no_spoilers:
            pattern = parse(model.pattern, model.lexicon.language)
            yield self._nudge.markup(pattern, button("Found it", "solved"))
        else:
            yield self._lead(ids)
        if len(ids) and model.means.strip() and not model.details.fitting:
            yield tag("p", "No meaning on file fits that clue.", class_="muted")
        yield self._letters.other_reading()
        yield slot.filters_in_force(model)
        yield self._length_warning()

    def _why_none(self) -> Markup:
        model = self.model
        places, runs = parse(model.pattern, model.lexicon.language)
        room = len(places) if places and not runs else len(model.details.letters)
        if 0 < room < model.min_length:
            text = f"Words shorter than {model.min_length} letters are left out. "
            return note(text, button("Include them", "any_length", kind="link"))
        if self._has_slot() or model.exclude or slot.filters_in_force(model):
            return note("Nothing in the word list fits all of that.")
        return note(f"These letters make no word. Add some more, or {BLANK} for a blank.")

    def _length_warning(self) -> Markup | None:
        """Lengths that were chosen for one list may not suit the one loaded next."""
        model, lexicon = self.model, self.model.lexicon
        allowed = range(model.min_length, (model.max_length or MAX_WORD_LENGTH) + 1)
        kept = sum(len(block.ids) for n, block in lexicon.letters.blocks.items() if n in allowed)
        if lexicon.is_embedded or 2 * kept >= len(lexicon):
            return None
        text = f"The length options leave out {len(lexicon) - kept:,} of this list's words. "
        return note(text, button("Allow any length", "any_length", kind="link"), kind="warning")

    def _lead(self, ids: Ids) -> Markup | None:
        """The word to try first. With no slot to fill, that is the longest likely one."""
        model, lexicon = self.model, self.model.details.lexicon
        title, best = "Best fit" if model.details.fitting else LEADS.get(model.sort), ids[0]
        if not title:
            return None
        unconstrained = model.sort == "likelihood" and not (self._has_slot() or model.exclude)
        if unconstrained and len(likely := ids[~obscure(lexicon, ids)]):
            title, best = "Longest likely word", likely[lexicon.letters.lengths[likely].argmax()]
        text = lexicon.words[best]
        written = model.details.written.get(text, "")
        return parts.lead(lexicon, text, title, parts.found_it(text), written)

    def _results(self) -> Results:
        """By length, unless that would hide the order asked for: a slot wants its likeliest."""
        matches, sort = self.model.details, self.model.sort
        lexicon, ids, letters, written, fitting = matches
        grouped = (sort == "length" and not fitting) or (
            sort == "likelihood" and not self._has_slot()
        )
        groups = [Group(parts.length_title(n), rows) for n, rows in self._groups.items()]

        def draw(chosen: Ids) -> Iterator[Markup]:
            points = scores(lexicon, chosen, letters).tolist() if sort == "score" else None
            texts, marks = lexicon.words.take(chosen), parts.marks(lexicon, chosen)
            for place, (text, mark) in enumerate(zip(texts, marks, strict=True)):
                extras = (mark, tag("small", f" {points[place]}")) if points else mark
                label = written.get(text, text)
                if self.ticking:
                    yield parts.word_button(text, "tick", extras, label=label, kind="solver-tick")
                elif text in written:
                    yield parts.word_button(text, "explain", extras, label=label)
                else:
                    yield word(text, extras)

        return Results(
            len(ids),
            lambda rows: words(draw(ids[rows])),
            partial(table, matches),
            offensive=lexicon.traits.offensive[ids],
            obscure=obscure(lexicon, ids) & (np.arange(len(ids)) >= min(fitting, NEVER_FOLDED)),
            groups=groups if grouped else None,
        )

    def _remark_parts(self) -> Iterator[Content]:
        if found := self.model.exclude:
            chips = (
                button(text, "untick", text, "chip solver-found", aria_label=f"Put back {text}")
                for text in found
            )
            clear = button("Put all back", "untick_all", kind="link")
            yield tag("div", tag("h3", "Found"), chips, clear, class_="row")
        yield self._aside.offer()
        yield slot.LEGEND if self._has_slot() else None
