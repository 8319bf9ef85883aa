"""The view of a `SpellingBee`."""

from collections.abc import Iterator
from itertools import groupby

from markupsafe import Markup

from wordtools.lexicon.spelling import upper
from wordtools.messages import counted, shortened
from wordtools.solver.models.bee import SpellingBee, Totals
from wordtools.solver.models.listing import Hint, Word
from wordtools.ui.kit.inputs import MAX_TYPED, TextField, TileInput, WordsField
from wordtools.ui.kit.layout import Fold, Part, card, grid, split, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Number
from wordtools.ui.solver import parts
from wordtools.ui.solver.drawings import honeycomb
from wordtools.ui.solver.view import column
from wordtools.ui.solver.word_list import WordListView


class SpellingBeeView(WordListView[SpellingBee]):
    model_keys = {
        "letters": "bee",
        "center": "center",
        "found": "bee_found",
        "hints": "bee_hints",
        "total": "bee_total",
        "genius": "bee_genius",
    }
    file_name = "bee"
    welcome = "Stuck on a Spelling Bee?"
    examples = {"EACLNOW": {"letters": "eaclnow", "center": "e"}}

    def __init__(self, model: SpellingBee, page: Page) -> None:
        super().__init__(
            model,
            page,
            TileInput(label="The seven letters, centre first", placeholder="Type the honeycomb"),
            center=lambda letter: setattr(model, "center", letter),
            grid=lambda _: page.download_csv("bee-grid", model.details.grid_left.reset_index()),
        )
        self._hive, self._rank, self._tables = (self._pane() for _ in range(3))
        found = WordsField.from_param(
            model.param.found, label="Already found", placeholder="Type them, or paste the list"
        )
        self._official = Fold("Official hints or score", self._official_inputs)
        self._side = card(self._rank, found, self._official, self._tables)
        header = self._header(self._tick_switch())
        answer = card(header, self.working_bar(), self._answer, self._list, self._remarks)
        self.layout = stack(card(split(self._field, self._hive)), split(answer, stack(self._side)))
        self._start()

    def _official_inputs(self) -> Part:
        inputs, label = self.model.param, "The hint grid or two-letter list"
        numbers = grid(
            Number.from_param(inputs.total, label="Total points"),
            Number.from_param(inputs.genius, label="Or Genius at"),
        )
        room = 2 * MAX_TYPED  # a paste that is too long is then refused, and not cut
        hints = TextField.from_param(
            inputs.hints, label=label, placeholder="Paste", max_length=room
        )
        return stack(hints, numbers)

    def _draw(self, is_same_puzzle: bool) -> None:
        model, hive = self.model, self.model.details
        self._hive.show(honeycomb(hive.letters, hive.center))
        self._cell_hint: Content = None
        super()._draw(is_same_puzzle)
        is_given = bool(model.hints or model.total or model.genius)
        self._side.visible = bool(hive.count) or is_given
        if is_given and model.error:
            self._official.set_open(True)
        self._rank.show(column(self._rank_parts()))
        self._tables.show(column(self._table_parts()) if hive.count else "")

    def _rank_parts(self) -> Iterator[Content]:
        model, hive = self.model, self.model.details
        if model.error and not self._to_go():  # on a phone, the answer's card is out of sight
            yield note(model.error, kind="warning")
        if hive.count:
            goal = {
                "value": model.score,
                "max": model.genius_score,
                "aria_label": "Points for Genius",
            }
            yield tag("h2", self._standing(), role="status")
            yield tag("progress", **goal)
            basis = f"{counted(model.score, 'point')}. Genius takes {model.genius_score:,}. "
            yield parts.muted(
                basis, "An estimate, until you give the real total." * model.estimated
            )
        if hive.unfit:
            yield parts.muted(
                f"Not in this Bee: {shortened(upper(' '.join(sorted(hive.unfit))), 80)}"
            )
        if hive.lacking:
            yield parts.muted(f"The hints count {counted(hive.lacking, 'more word')} than we have.")

    def _standing(self) -> str:
        model, about = self.model, "about " * self.model.estimated
        if model.to_genius:
            return f"{model.rank}, {about}{model.to_genius:,} to Genius"
        return f"{model.rank}{', we estimate' * model.estimated}"

    def _to_go(self) -> str:
        return counted(count, "letter") if (count := self.model.details.letters_to_go) else ""

    def _summary(self) -> str:
        hive = self.model.details
        return counted(hive.totals.words, "likely word") if hive.count else ""

    def _why_none(self) -> Content:
        if self.model.details.count:
            return "You have found them all."
        return "No word of four letters or more fits this honeycomb."

    def _best(self, best: Word) -> Content:
        return self._lead(best, self.model.details.best_title)

    def _hint_parts(self, hint: Hint, another: Content) -> Iterator[Content]:
        """The hint for a cell stands by the tables, which on a phone are far from the top."""
        shown = self._hint(hint, button("Found it", "solved"), another)
        self._cell_hint = shown if self._cell else None
        yield None if self._cell else shown

    def _closing_parts(self) -> Iterator[Content]:
        if self.model.details.count:
            standing = tag("span", f" {self._standing()}.", class_="solver-narrow")
            yield _totals("Likely", self.model.details.totals, ".", standing)

    def _remark_parts(self) -> Iterator[Content]:
        if self.model.found and self.model.details.count:
            back = button("Put all back", "tick", kind="link")
            yield _totals("Found", self.model.details.found_totals, " ", back)

    def _table_parts(self) -> Iterator[Content]:
        """The hints as the newspaper lays them out."""
        if not (pairs := self.model.details.pairs_left):
            yield note("No likely word is left.")
            return

        def pair(start: str) -> Markup:
            return self._cell_button([tag("b", upper(start)), f" {pairs[start]}"], f"{start}:")

        lines = (
            tag("li", map(pair, starts)) for _, starts in groupby(pairs, lambda start: start[0])
        )
        yield tag("h3", "Hint grid of what is left" if self.model.found else "Hint grid")
        yield self._grid()
        yield self._cell_hint
        yield tag("h3", "Two-letter list")
        yield tag("ul", lines, class_="solver-pairs", aria_label="Words by first two letters")
        csv = button("CSV", "grid", kind="link", aria_label="Download the grid as CSV")
        yield parts.muted("Pick a number for hints at its words. ", csv)

    def _grid(self) -> Markup:
        grid = self.model.details.grid_left

        def cell(letter: str, length: int, count: int) -> Markup:
            name = f"{counted(count, 'word')} of {length} letters with {upper(letter)}"
            return tag("td", self._cell_button(count, f"{letter}:{length}", name) if count else "·")

        def line(letter: str, counts: list[int]) -> Markup:
            cells = (cell(letter, *pair) for pair in zip(grid.columns, counts, strict=True))
            return tag("tr", tag("th", upper(letter), scope="row"), cells, tag("td", sum(counts)))

        lengths = (tag("th", heading, scope="col") for heading in [*grid.columns, "All"])
        sums = grid.sum().tolist()
        foot = tag("th", "All", scope="row"), (tag("td", count) for count in [*sums, sum(sums)])
        table = tag(
            "table",
            tag("thead", tag("tr", tag("td"), lengths)),
            tag("tbody", map(line, grid.index, grid.to_numpy().tolist())),
            tag("tfoot", tag("tr", foot)),
            aria_label="Words by first letter and length",
        )
        return tag("div", table, class_="solver-grid")


def _totals(title: str, totals: Totals, *more: Content) -> Markup:
    counts = map(counted, totals, ("word", "point", "pangram"))
    return parts.muted(tag("b", f"{title}: "), ", ".join(counts), more)
