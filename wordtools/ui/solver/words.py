"""The view of a `WordSolver`."""

from collections.abc import Iterator
from typing import Self

from wordtools.lexicon.spelling import BLANK, upper
from wordtools.messages import counted, shortened
from wordtools.solver.models.listing import Hint, Word
from wordtools.solver.models.words import Level, WordSolver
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
        "filled": "filled",
        "bonus": "bonus",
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
            bonus=lambda text: model.tick(text, is_bonus=True),
            hinted_bonus=lambda _: (
                model.tick(hint.word, True) if (hint := self._hinted()) else None
            ),
            any_length=lambda _: model.param.update(min_length=1, max_length=None),
        )
        self._lengths = LengthChart(page)
        self._kind = Choice({"Letters": False, "Crossword": True}, label="Kind of puzzle")
        self._kind.on_change(lambda crossword: model.choose_crossword(bool(crossword)))
        self._clue = stack()
        self.slots = parts.Lengths(model.param.slots)
        self._folds = Folds({SLOT: self._slot_inputs, OPTIONS: self._options})
        header = self._header(self._tick_switch())
        answer = card(header, self.working_bar(), self._answer, self._list, self._remarks)
        inputs = card(self._kind, self._field, self._clue, self._folds)
        self.layout = stack(inputs, split(answer, self._lengths.layout))
        self.follow(self._show_kind, "letters", "crossword", "pattern", "means", "names")
        self._start()

    @classmethod
    def on_page(cls, model: WordSolver, page: Page) -> Self:
        view = super().on_page(model, page)
        page.address.bind(view.slots, text="slots")
        return view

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
        level = (
            self.slots.field("The level's slots, by length", "3, 3, 4, 6"),
            WordsField.from_param(
                inputs.filled, label="Letters in them", placeholder="Such as b??e"
            ),
            WordsField.from_param(inputs.exclude, label="Already found"),
        )
        return stack(menus, grid(*fields, *level))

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
        if model.slots or model.filled:
            labels["slots"] = f"the level's {counted(len(model.slots or model.filled), 'slot')}"
        return labels

    def _unset(self, name: str) -> None:
        if name == "slots":
            self.model.param.update(slots=[], filled=[])
        elif name in self._filters():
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

    @property
    def _level(self) -> Level | None:
        return self.model.details if isinstance(self.model.details, Level) else None

    def _summary(self) -> str:
        if self._level:
            return f"{len(self._level.open_slots)} missing"
        return super()._summary() or ("" if self._is_blank() else "No words")

    def _best(self, best: Word) -> Content:
        bonus = button("It filled no slot", "bonus", best.text, "link") if self._level else None
        title = self.model.details.best_title
        return title and self._lead(best, title, bonus and tag("div", bonus))

    def _hint_parts(self, hint: Hint, another: Content) -> Iterator[Content]:
        bonus = button("It filled no slot", "hinted_bonus", kind="quiet") if self._level else None
        return super()._hint_parts(hint, [bonus, another])

    def _why_none(self) -> Content:
        model = self.model
        if self._level:
            return (
                "No word fits the slots left."
                if self._level.open_slots
                else "Every slot is filled."
            )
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
