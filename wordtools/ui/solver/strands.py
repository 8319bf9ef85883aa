"""The view of a `Strands`. On the page it is a game in Grid."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted
from wordtools.model.lazy_table import as_table
from wordtools.solver.models.strands import Solution, Strand, Strands
from wordtools.ui.kit.inputs import TextField, WordsField
from wordtools.ui.kit.layout import Fold, Part, card, grid, halves, stack
from wordtools.ui.kit.markup import Content, button, note, tag, word, words
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, Indexes, Results
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.solver import parts
from wordtools.ui.solver.drawings import strands_drawing
from wordtools.ui.solver.view import SolverView

COUNTS = {None: "Any"} | {count: str(count) for count in range(4, 13)}
LETTERS_IN_HALF_A_ROW = 8
NO_SOLUTION = "No set of words uses every letter. Check the rows, and what you gave under Theme."


class StrandsView(SolverView[Strands]):
    model_keys = {
        "letters": "strands_rows",
        "theme": "theme",
        "count": "strands_count",
        "found": "strands_found",
        "exclude": "strands_not",
    }
    noun = "solution"
    file_name = "strands"
    paging = {"first": 4, "more": 20}
    welcome = "Stuck on Strands?"
    examples = {
        "An example: Pick of the crop": {
            "letters": "ricoth apmece nnolyr gamler ohppna fcapan uraeba itbowl",
            "theme": "Pick of the crop",
        }
    }

    def __init__(self, model: Strands, page: Page) -> None:
        self._picked = self._skipped = 0
        super().__init__(
            model,
            page,
            parts.rows_field("The 48 letters, row by row", "Eight rows of six"),
            found=lambda text: model.judge(text, "found"),
            exclude=lambda text: model.judge(text, "exclude"),
            solved=partial(self._judge_hinted, "found"),
            refused=partial(self._judge_hinted, "exclude"),
            another=lambda _: setattr(self, "_skipped", self._skipped + 1),
            pick=lambda row: setattr(self, "_picked", int(row[:3]) if row.isdecimal() else 0),
        )
        self.header = self._header()
        self._ranked: object = None
        answer = halves(self._answer, stack(self._remarks, self._list))
        self.layout = stack(
            card(self._field, Fold("Theme, and words found", self._options)),
            card(self.header, self.working_bar(), answer),
        )
        self._start()

    def _options(self) -> Part:
        inputs = self.model.param
        return grid(
            TextField.from_param(inputs.theme, placeholder="The day's clue"),
            Menu.from_param(inputs.count, label="Number of theme words", texts=COUNTS),
            WordsField.from_param(inputs.found, label="Already found"),
        )

    @property
    def _solution(self) -> Solution | None:
        solutions = self.model.details.solutions
        return solutions[self._picked % len(solutions)] if solutions else None

    def _hinted(self) -> Strand | None:
        left = self.model.details.to_find(self._solution) if self._solution else []
        return left[self._skipped % len(left)] if left else None

    def _judge_hinted(self, verdict: str, _: str) -> None:
        if strand := self._hinted():
            self.model.judge(strand.text, verdict)

    def _draw(self, is_same_puzzle: bool) -> None:
        if self.model.details is not self._ranked:
            self._ranked, self._picked, self._skipped = self.model.details, 0, 0
        super()._draw(is_same_puzzle)

    def _to_go(self) -> str:
        return counted(count, "letter") if (count := self.model.details.letters_to_go) else ""

    def _summary(self) -> str:
        if not self._solution or self._to_go():
            return ""
        left = self.model.details.to_find(self._solution)
        return f"{counted(len(left), 'word')} to find" if left else "Solved"

    def _answer_parts(self) -> Iterator[Content]:
        stranded = self.model.details
        if not (solution := self._solution):
            yield note(NO_SOLUTION)
        elif self._ladder.hidden and (strand := self._hinted()):
            yield from self._hint_parts(solution, strand)
        else:
            paths = [strand.path for strand in solution.words]
            drawing = strands_drawing(stranded.puzzle.grid.rows, paths, solution.spangram.path)
            strands, doubtful = (solution.spangram, *solution.words), stranded.doubtful
            lines = (self._line(one, one is strands[0], one.text in doubtful) for one in strands)
            yield tag("div", drawing, tag("ul", lines), class_="solver-strands")

    def _line(self, strand: Strand, is_spangram: bool, is_doubtful: bool) -> Markup:
        text, is_found = strand.text, self.model.details.is_found(strand)
        marks = ", ".join(["spangram"] * is_spangram + ["unsure"] * is_doubtful)
        label = [word(piece, kind="plain") for piece in strand.pieces], tag("small", marks)
        pressed = str(is_found).lower()
        right = button("✓", "found", text, aria_label=f"Found it: {text}", aria_pressed=pressed)
        wrong = button("✗", "exclude", text, aria_label=f"Not it: {text}", disabled=is_found)
        kind = "long" if len(text) > LETTERS_IN_HALF_A_ROW else None
        return tag("li", tag("span", label), right, wrong, class_=kind)

    def _hint_parts(self, solution: Solution, strand: Strand) -> Iterator[Content]:
        stranded, is_spangram = self.model.details, strand is solution.spangram
        hint, left = stranded.hint(strand), stranded.to_find(solution)
        traced = strand.path[: sum(map(bool, self._letters_asked(hint)))]
        is_whole = traced == strand.path
        another = button("Another", "another", kind="quiet") if left[1:] else None
        refused = button("Not it", "refused") if is_whole else None
        yield self._hint(hint, button("Found it", "solved"), refused, another)
        if is_spangram or strand.text in stranded.doubtful:
            yield parts.muted("That is the spangram." if is_spangram else "We are unsure of it.")
        paths = [one.path for one in solution.words if one not in left]
        spangram = () if solution.spangram in left else solution.spangram.path
        paths, spangram = (paths, traced) if is_spangram else ([*paths, traced], spangram)
        yield strands_drawing(stranded.puzzle.grid.rows, paths, spangram)
        lengths = ", ".join(map(str, sorted(len(one.text) for one in left)))
        yield parts.muted(f"Letters in the words left: {lengths}.")

    def _closing_parts(self) -> Iterator[Content]:
        model, rows = self.model, self.model.details.puzzle.grid.rows
        if rows and (self._to_go() or not self._solution):
            yield strands_drawing(rows)
        for name, title in ("found", "Found"), ("exclude", "Not it"):
            yield parts.removable(title, name, ((text, text) for text in getattr(model, name)))

    def _remark_parts(self) -> Iterator[Content]:
        if self._solution and not (self._ladder.hidden or self._to_go()):
            yield parts.muted("Each word starts at a ring. Mark one ✓ or ✗ to get the next best.")

    def _results(self) -> Results | None:
        stranded = self.model.details
        if len(stranded.solutions) < 2 or self._to_go():
            return None

        def item(row: int) -> Markup:
            spangram, others, _ = stranded.solutions[row]
            label = tag("b", upper(" ".join(spangram.pieces))), [f" {one.text}" for one in others]
            pressed = str(row == self._picked).lower()
            return parts.word_button(label, "pick", str(row), "solver-cover", aria_pressed=pressed)

        def draw(rows: Indexes) -> Markup:
            return words(map(item, rows.tolist()))

        every = [Group(tag("h3", "Ways to fill the grid"), np.arange(len(stranded.solutions)))]
        return Results(
            len(stranded.solutions), draw, lambda: as_table(stranded.table()), groups=every
        )
