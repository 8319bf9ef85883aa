"""The view of a `LetterGrid`."""

from collections.abc import Iterator
from typing import Any

import param
from markupsafe import Markup

from wordtools.messages import counted, shortened
from wordtools.solver.models.grid import LetterGrid
from wordtools.solver.models.listing import Hint, Word
from wordtools.ui.kit.layout import card, halves, stack
from wordtools.ui.kit.markup import Content, button, note, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.solver import parts
from wordtools.ui.solver.drawings import grid_drawing
from wordtools.ui.solver.strands import StrandsView
from wordtools.ui.solver.word_list import WordListView

STRANDS = "solver.strands"
LONGEST_MEANING = 70


class LetterGridView(WordListView[LetterGrid]):
    strands = param.Boolean(doc="Whether Strands, which has a model of its own, is on the screen.")

    model_keys = {"letters": "tiles", "scoring": "scoring"}
    view_keys = {"strands": "strands"}
    file_name = "grid"
    welcome = "Playing Boggle or Word Hunt?"
    examples = {
        "PERS LATG SINE TERS": {"letters": "pers latg sine ters"},
        "With Qu and holes": {"letters": ".sti. quaren ni.ed tocal .her."},
    }

    def __init__(self, model: LetterGrid, page: Page) -> None:
        label = "The tiles, with a space after each row"
        field = parts.rows_field(label, "qu is one tile, and a dot is a hole")
        self.guest: Any = None
        self._picked = ""
        super().__init__(
            model,
            page,
            field,
            pick=lambda text: setattr(self, "_picked", text),
            next=lambda text: setattr(self, "_picked", model.details.after(text)),
            strands=lambda _: self._solve_as_strands(),
        )
        self._menus: list[Menu] = []
        answer = halves(self._answer, stack(self._list, self._remarks))
        header = self._header(self._game_menu())
        self.layout = stack(stack(card(field), card(header, self.working_bar(), answer)))
        self.param.watch(self._show_game, "strands")
        model.param.watch(self._show_game, "scoring")
        self._start()

    def go_to(self, name: str) -> None:
        """Show this tool, or the one that it hosts."""
        self.strands = name == STRANDS

    def _game_menu(self) -> Menu:
        games = [*self.model.param.scoring.objects, *["strands"] * bool(self.page.tools)]
        titles = {game: game.replace("-", " ").title() for game in games}
        menu = Menu(titles, label="Game", kind="bare", value=self.model.scoring)
        self._menus.append(menu.on_change(self._choose_game))
        return menu

    def _choose_game(self, game: str) -> None:
        if game != "strands":
            self.model.scoring, self.strands = game, False
        elif not self.strands:
            self.strands = True
            if not self.guest.model.letters:
                self._solve_as_strands()

    def _solve_as_strands(self) -> None:
        self.strands = True
        if self.model.details.looks_like_strands and self.guest.model.letters != self.model.letters:
            self.guest.model.start_puzzle(letters=self.model.letters)

    def _show_game(self, *_: object) -> None:
        tools = self.page.tools
        self.guest = tools.view(STRANDS) if tools and self.strands else None
        if self.guest and len(self.layout) == 1:
            self.guest.header.append(self._game_menu())
            self.layout.append(stack(self.guest))
        for place, part in enumerate(self.layout):
            part.visible = bool(place) == bool(self.guest)
        for menu in self._menus:
            menu.value = "strands" if self.guest else self.model.scoring
        if tools and isinstance(tools.shown, LetterGridView | StrandsView):
            tools.shown = self.guest or self

    def _draw(self, is_same_puzzle: bool) -> None:
        if self.model.details.row_of(self._picked) is None:
            self._picked = ""
        self._pin_answer()
        super()._draw(is_same_puzzle)

    def _to_go(self) -> str:
        return counted(count, "tile") if (count := self.model.details.grid.tiles_to_go) else ""

    def _why_none(self) -> Content:
        return "No word can be traced yet. Is there another row to type?"

    def _best(self, best: Word) -> Content:
        traced = self.model.details
        word = Word.of(traced.lexicon, self._picked) if self._picked else best
        following = button("Next word", "next", word.text, "chip", data_repeat=True)
        points = tag("h3", counted(traced.points(len(word.text)), "point"))
        meaning = parts.muted(shortened(traced.lexicon.define(word.text) or "", LONGEST_MEANING))
        drawing = grid_drawing(traced.grid.rows, traced.path(word.text))
        below = parts.beside(drawing, following, points, meaning)
        return parts.hero(parts.lead(parts.large_word(word)), below)

    def _hint_parts(self, hint: Hint, another: Content) -> Iterator[Content]:
        traced, letters = self.model.details, sum(map(bool, self._letters_asked(hint)))
        yield self._hint(hint, another)
        yield grid_drawing(traced.grid.rows, traced.hinted_path(hint, letters))

    def _closing_parts(self) -> Iterator[Content]:
        traced = self.model.details
        if traced.grid.rows and not traced.count:
            yield grid_drawing(traced.grid.rows)
        if self.page.tools and self._is_blank():
            yield tag("div", button("Solve Strands", "strands", kind="chip"))
        elif self.page.tools and traced.looks_like_strands:
            yield note("Eight rows of six? ", button("Solve it as Strands", "strands", kind="link"))

    def _word(self, listed: Word) -> Markup:
        label, pressed = (listed.text, parts.mark(listed)), str(listed.text == self._picked).lower()
        return parts.word_button(label, "pick", listed.text, aria_pressed=pressed)

    def _remark_parts(self) -> Iterator[Content]:
        traced = self.model.details
        if traced.count:
            yield self._counts() if self._ladder.hidden and not self._ladder.is_waiting else None
            yield parts.muted(f"{counted(traced.total, 'point')} in all.")
        if "q" in traced.grid.tiles:
            yield parts.muted("Q stands alone here. For a Qu tile, type qu.")
