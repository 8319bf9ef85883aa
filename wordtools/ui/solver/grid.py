"""The view of a `LetterGrid`."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.lexicon.packed import Ids
from wordtools.messages import counted, shortened
from wordtools.solver.grids.paths import SCORINGS, Path, Tracer
from wordtools.solver.grids.tiles import Grid, read_grid
from wordtools.solver.likelihood import obscure
from wordtools.solver.models.grid import LetterGrid, table
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import card, halves, stack
from wordtools.ui.kit.markup import Content, button, note, tag, words
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.results import Group, ResultList, Results
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.solver import parts
from wordtools.ui.solver.drawings import grid_drawing
from wordtools.ui.solver.nudge import Nudge
from wordtools.ui.solver.view import Handler, SolverView

EXAMPLES = {
    "PERS LATG SINE TERS": "pers latg sine ters",
    "With Qu and holes": ".sti. quaren ni.ed tocal .her.",
}
LONGEST_TYPED = 200
LONGEST_MEANING = 70


class LetterGridView(SolverView):
    model_keys = {"letters": "tiles", "scoring": "scoring"}
    view_keys = {"no_spoilers": "tiles_nudge"}

    def __init__(self, model: LetterGrid, page: Page) -> None:
        self._nudge = Nudge(lambda: (model.details.lexicon, self._visible_ids()))
        self._picked = ""
        handlers: dict[str, Handler] = {
            "example": lambda letters: setattr(model, "letters", str(letters)),
            "hint": self._then_show(self._nudge.next_word),
            "letter": self._then_show(self._nudge.next_letter),
            "next": self._then_show(self._pick_next),
        }
        pick = self._then_show(lambda text: setattr(self, "_picked", str(text)))
        super().__init__(model, page, ResultList(page, "word", "grid", pick=pick), handlers)
        field = TextField.from_param(
            model.param.letters,
            label="The tiles, with a space after each row",
            placeholder="qu is one tile, and a dot is a hole",
            autofocus=True,
            max_length=LONGEST_TYPED,
            css_classes=["solver-capitals"],
        )
        titles = {key: scoring.title for key, scoring in SCORINGS.items()}
        game = Menu.from_param(model.param.scoring, label="Game", texts=titles, kind="bare")
        self._answer.css_classes = ["solver-pinned"]
        answer = halves(self._answer, stack(self._list, self._remarks))
        self.layout = stack(card(field), card(self._header(game), self.working_bar(), answer))
        self._start()

    def _puzzle(self) -> object:
        return self.model.details.grid

    def _draw(self, same_puzzle: bool) -> None:
        if not same_puzzle:
            self._picked, self._nudge.word = "", None
        self._nudge.drop_if_gone()
        super()._draw(same_puzzle)

    def _in_turn(self) -> Ids:
        """The order of the list: familiar words, most points first, and then the obscure."""
        ids = self._visible_ids()
        return ids[obscure(self.model.details.lexicon, ids).argsort(kind="stable")]

    def _place_of_picked(self, ids: Ids) -> int:
        places = np.flatnonzero(ids == self.model.details.lexicon.id_of(self._picked))
        return int(places[0]) if len(places) else 0

    def _pick_next(self, _: str) -> None:
        if len(ids := self._in_turn()):
            following = ids[(self._place_of_picked(ids) + 1) % len(ids)]
            self._picked = self.model.details.lexicon.words[following]

    def _summary(self) -> str:
        count = len(self._visible_ids())
        return counted(count, "word") if count else "Words"

    def _answer_parts(self) -> Iterator[Content]:
        model, ids = self.model, self._in_turn()
        lexicon, _, grid, _ = model.details
        if model.error:
            yield from self._unfinished()
        elif not grid.rows:
            yield parts.heading("Playing Boggle or Word Hunt?")
            yield parts.examples(EXAMPLES)
        elif not len(ids):
            yield note("No word can be traced yet. Is there another row to type?")
            yield grid_drawing(grid)
        elif self.no_spoilers:
            yield grid_drawing(grid, self._hinted_path())
        else:
            yield self._hero(lexicon.words[ids[self._place_of_picked(ids)]])

    def _unfinished(self) -> Iterator[Markup]:
        """A last row that is still being typed is no mistake."""
        try:
            grid = read_grid(self.model.letters, self.model.lexicon.language)
        except Mistake:
            grid = Grid()
        if grid.tiles_to_go:
            yield parts.heading(f"{counted(grid.tiles_to_go, 'tile')} to go")
        else:
            yield note(self.model.error, kind="error")
        if grid.rows:
            yield grid_drawing(grid)

    def _hinted_path(self) -> Path:
        """The tiles of the letters that were asked for. A Qu tile shows with its Q."""
        grid, nudge = self.model.details.grid, self._nudge
        path = Tracer(grid).path(nudge.word or "") or ()
        starts = np.cumsum([0, *(len(grid.rows[row][column]) for row, column in path)])
        return path[: np.count_nonzero(starts < nudge.letters_asked)]

    def _hero(self, text: str) -> Markup:
        lexicon, _, grid, scoring = self.model.details
        points = counted(int(scoring.points(np.array(len(text)))), "point")
        meaning = shortened(lexicon.define(text) or "", LONGEST_MEANING)
        following = button("Next word", "next", kind="chip", data_repeat=True)
        beside = tag("div", following, tag("h3", points), tag("p", meaning, class_="muted"))
        drawing = grid_drawing(grid, Tracer(grid).path(text) or ())
        top = tag("div", tag("div", parts.large_word(lexicon, text)), class_="solver-lead")
        below = tag("div", drawing, beside, class_="solver-beside")
        return tag("div", top, below, class_="solver-hero")

    def _results(self) -> Results:
        traced = lexicon, ids, _, scoring = self.model.details

        def draw(text: str, mark: Content) -> Markup:
            pressed = str(text == self._picked).lower()
            return parts.word_button(text, "pick", mark, aria_pressed=pressed)

        return Results(
            len(ids),
            lambda rows: words(
                map(draw, lexicon.words.take(ids[rows]), parts.marks(lexicon, ids[rows]))
            ),
            partial(table, traced),
            offensive=lexicon.traits.offensive[ids],
            obscure=obscure(lexicon, ids),
            groups=[
                Group(parts.length_title(length, int(scoring.points(np.array(length)))), rows)
                for length, rows in parts.by_length(lexicon, ids).items()
            ],
        )

    def _remark_parts(self) -> Iterator[Content]:
        lexicon, _, grid, scoring = self.model.details
        if len(ids := self._visible_ids()):
            yield self._nudge.markup() if self.no_spoilers else None
            total = int(scoring.points(lexicon.letters.lengths[ids]).sum())
            yield tag("p", f"{counted(total, 'point')} in all.", class_="muted")
        if "q" in grid.tiles:
            yield tag("p", "Q stands alone here. For a Qu tile, type qu.", class_="muted")
