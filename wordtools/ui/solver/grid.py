"""The view of a `LetterGrid`."""

from collections.abc import Iterator

from markupsafe import Markup

from wordtools.messages import counted, shortened
from wordtools.solver.models.grid import LetterGrid
from wordtools.solver.models.listing import Hint, Word
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import card, halves, stack
from wordtools.ui.kit.markup import Content, button, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.kit.widgets import Menu
from wordtools.ui.solver import parts
from wordtools.ui.solver.drawings import grid_drawing
from wordtools.ui.solver.word_list import WordListView

LONGEST_TYPED = 200
LONGEST_MEANING = 70


class LetterGridView(WordListView[LetterGrid]):
    model_keys = {"letters": "tiles", "scoring": "scoring"}
    file_name = "grid"
    welcome = "Playing Boggle or Word Hunt?"
    examples = {
        "PERS LATG SINE TERS": {"letters": "pers latg sine ters"},
        "With Qu and holes": {"letters": ".sti. quaren ni.ed tocal .her."},
    }

    def __init__(self, model: LetterGrid, page: Page) -> None:
        field = TextField(
            label="The tiles, with a space after each row",
            placeholder="qu is one tile, and a dot is a hole",
            max_length=LONGEST_TYPED,
            css_classes=["solver-capitals"],
        )
        self._picked = ""
        super().__init__(
            model,
            page,
            field,
            pick=lambda text: setattr(self, "_picked", text),
            next=lambda text: setattr(self, "_picked", model.details.after(text)),
        )
        titles = {game: game.replace("-", " ").title() for game in model.param.scoring.objects}
        game = Menu.from_param(model.param.scoring, label="Game", texts=titles, kind="bare")
        answer = halves(self._answer, stack(self._list, self._remarks))
        self.layout = stack(card(field), card(self._header(game), self.working_bar(), answer))
        self._start()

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
