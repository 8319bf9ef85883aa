"""The view of a `WordSolver`."""

from collections.abc import Iterator

from wordtools.lexicon.spelling import BLANK, upper
from wordtools.messages import shortened
from wordtools.solver.models.listing import Word
from wordtools.solver.models.words import WordSolver
from wordtools.ui.kit.inputs import Choice, TextField, TileInput, WordsField
from wordtools.ui.kit.layout import Folds, Part, card, grid, row, split, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Menu, Switch
from wordtools.ui.solver import parts
from wordtools.ui.solver.length_chart import LengthChart
from wordtools.ui.solver.word_list import WordListView

SLOT, OPTIONS = "Know part of it?", "Options"
FIELDS = {
    False: {"label": "Your letters", "placeholder": "Type them, with ? for a blank"},
    True: {"label": "The crossword’s slot", "placeholder": "Such as ca?e?"},
}
LONGEST_TYPED, LONGEST_CHIP = 200, 30
PARTS = {"starts_with": "Starts with", "contains": "Contains", "ends_with": "Ends with"}
LENGTHS = {length: f"{length} letters" for length in range(2, 31)}
SYNTAX = {
    "? . _": "one letter",
    "*": "any run",
    "@": "vowel",
    "#": "consonant",
    "[abc]": "one of",
    "[!abc]": "none of",
}
LEGEND = tag(
    "p",
    [tag("span", tag("kbd", keys), f" {meaning}") for keys, meaning in SYNTAX.items()],
    class_="muted solver-legend",
)


class WordSolverView(WordListView[WordSolver]):
    model_keys = {
        "letters": "letters",
        "crossword": "crossword",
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
    file_name = "words"
    welcome = "Which words can you make?"
    examples = {
        "LANGAUR": {"letters": "langaur"},
        "QUIET?, with a blank": {"letters": "quiet?"},
        "C?O??W??D, a crossword slot": {"pattern": "c?o??w??d"},
        "?A?E?, meaning prank": {"pattern": "?a?e?", "means": "prank"},
    }

    def __init__(self, model: WordSolver, page: Page) -> None:
        model.crossword |= not model.letters and bool(model.pattern or model.means)
        super().__init__(
            model,
            page,
            TileInput(max_length=LONGEST_TYPED),
            explain=self._explain,
            unset=self._unset,
            any_length=lambda _: model.param.update(min_length=1, max_length=None),
        )
        self._lengths = LengthChart(page)
        self._kind = Choice({"Letters": False, "Crossword": True}, label="Kind of puzzle")
        self._kind.on_change(lambda crossword: model.choose_crossword(bool(crossword)))
        self._clue = stack()
        self._folds = Folds({SLOT: self._slot_inputs, OPTIONS: self._options})
        header = self._header(self._tick_switch())
        answer = card(header, self.working_bar(), self._answer, self._list, self._remarks)
        inputs = card(self._kind, self._field, self._clue, self._folds)
        self.layout = stack(inputs, split(answer, self._lengths.layout))
        self.follow(self._show_kind, "letters", "crossword", "pattern", "means", "names")
        self._start()

    def _show_kind(self) -> None:
        """A slot or a clue must not filter the words unseen, whoever set it."""
        model = self.model
        model.crossword &= not model.letters
        self._kind.value = model.crossword
        self._field.param.update(value=model.typed, **FIELDS[model.crossword])
        self._clue.visible = model.crossword or bool(model.means) or model.names
        if self._clue.visible and not len(self._clue):
            means = TextField.from_param(model.param.means, placeholder="The clue, if you like")
            means.css_classes = ["solver-unlabelled"]
            names = Switch.from_param(model.param.names, label="Names, phrases", kind="chip")
            self._clue.append(row(means, names))
        if model.crossword or model.pattern:
            self._folds.set_open(not model.crossword, SLOT)

    def _slot_inputs(self) -> Part:
        label, example = "The slot, as a pattern", "Such as ?a?er"
        pattern = self.model.param.pattern
        return TileInput.from_param(
            pattern, label=label, placeholder=example, max_length=LONGEST_TYPED
        )

    def _options(self) -> Part:
        """The fields come last, so that the answer follows them when a keyboard is up."""
        inputs = self.model.param
        fields = (TextField.from_param(inputs[name], label=label) for name, label in PARTS.items())
        sorts = {sort: sort.title() for sort in inputs.sort.objects}
        menus = grid(
            Menu.from_param(inputs.min_length, label="Shortest", texts={1: "1 letter"} | LENGTHS),
            Menu.from_param(inputs.max_length, label="Longest", texts={None: "Any"} | LENGTHS),
            Menu.from_param(inputs.sort, label="Sort by", texts=sorts),
            Switch.from_param(inputs.use_all_letters, label="Use all the letters"),
        )
        return stack(
            menus, grid(*fields, WordsField.from_param(inputs.exclude, label="Already found"))
        )

    def _filters(self) -> dict[str, str]:
        """The options that narrow the list, each with its label."""
        model = self.model
        labels = {
            name: shortened(f"{label.lower()} {upper(typed)}", LONGEST_CHIP)
            for name, label in PARTS.items()
            if (typed := getattr(model, name).strip())
        }
        if model.min_length > WordSolver.min_length:
            labels["min_length"] = f"{model.min_length} letters or more"
        if model.max_length:
            labels["max_length"] = f"up to {model.max_length} letters"
        if model.use_all_letters:
            labels["use_all_letters"] = "using every letter"
        return labels

    def _unset(self, name: str) -> None:
        if name in self._filters():
            setattr(self.model, name, WordSolver.param[name].default)

    def _explain(self, text: str) -> None:
        """A name is in no word list, so the page's bubble would not know it."""
        if written := self.model.details.written.get(text):
            self.page.notify(f"{written}: {self.model.details.lexicon.define(text)}")

    def _has_slot(self) -> bool:
        return any(getattr(self.model, name).strip() for name in ("pattern", "means", *PARTS))

    def _is_blank(self) -> bool:
        return not (self.model.letters.strip() or self._has_slot())

    def _draw(self, is_same_puzzle: bool) -> None:
        super()._draw(is_same_puzzle)
        matches = self.model.details
        self._lengths.show(matches.lengths[~matches.offensive])

    def _summary(self) -> str:
        return super()._summary() or ("" if self._is_blank() else "No words")

    def _best(self, best: Word) -> Content:
        return (title := self.model.details.best_title) and self._lead(best, title)

    def _why_none(self) -> Content:
        model = self.model
        if model.details.is_too_short:
            text = f"Words shorter than {model.min_length} letters are left out. "
            return text, button("Include them", "any_length", kind="link")
        if self._has_slot() or model.exclude or self._filters():
            return "Nothing in the word list fits all of that."
        return f"These letters make no word. Add some more, or {BLANK} for a blank."

    def _closing_parts(self) -> Iterator[Content]:
        model = self.model
        if model.details.count and model.details.misses_the_clue:
            yield parts.muted("No meaning on file fits that clue.")
        if model.looks_like_a_slot:
            yield parts.muted("Are the letters in their places? Then choose Crossword, above.")
        yield parts.removable("Only", "unset", self._filters().items())
        if left_out := model.left_out_by_length:  # as when they were chosen for another list
            text = f"The length options leave out {left_out:,} of this list's words. "
            yield note(text, button("Allow any length", "any_length", kind="link"), kind="warning")

    def _remark_parts(self) -> Iterator[Content]:
        if found := self.model.exclude:
            chips = (
                button(text, "tick", text, "chip solver-found", aria_label=f"Put back {text}")
                for text in found
            )
            clear = button("Put all back", "tick", kind="link")
            yield tag("div", tag("h3", "Found"), chips, clear, class_="row")
        yield LEGEND if self._has_slot() or self.model.crossword else None
