"""Changing a board's premium squares by tapping them."""

from collections.abc import Callable

from wordtools.scrabble.models.board import MAX_SIZE, ScrabbleBoard
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import button, tag
from wordtools.ui.scrabble.grid import BoardGrid

MARKS = {
    "d": ("DL", "Double letter"),
    "t": ("TL", "Triple letter"),
    "q": ("QL", "Quadruple letter"),
    "D": ("DW", "Double word"),
    "T": ("TW", "Triple word"),
    "Q": ("QW", "Quadruple word"),
}
SIZES = [str(size) for size in range(7, MAX_SIZE + 1)]


class PremiumPalette:
    """`pane` belongs by the board, and is empty until `open`. `act` runs what may be refused."""

    def __init__(
        self, model: ScrabbleBoard, grid: BoardGrid, act: Callable[[Callable[[], object]], object]
    ) -> None:
        self._model, self._grid, self._mark = model, grid, "d"
        self.pane = Html(
            pick=self._pick,
            plain=lambda size: size in SIZES and act(lambda: model.clear_premiums(int(size))),
            usual=lambda _: act(lambda: model.choose_rules(model.rules)),
            done=lambda _: self._set_open(False),
        )
        grid.on(
            "mark", lambda n: isinstance(n, int) and act(lambda: model.mark_square(n, self._mark))
        )
        model.param.watch(lambda _: self._show(), "state")

    def open(self, _: str) -> None:
        self._set_open(True)
        self._grid.send("reveal")

    def _set_open(self, is_open: bool) -> None:
        self._grid.marking = is_open
        self._show()

    def _pick(self, mark: str) -> None:
        self._mark = mark if str(mark) in MARKS else self._mark
        self._show()

    def _show(self) -> None:
        if not self._grid.marking:
            self.pane.show("")
            return
        state, size = self._model.state, str(self._model.state.size)
        marks = (
            button(
                text,
                "pick",
                mark,
                text.lower(),
                aria_label=name,
                aria_pressed=str(mark == self._mark).lower(),
            )
            for mark, (text, name) in MARKS.items()
        )
        sizes = (tag("option", f"{n} × {n}", value=n, selected=n == size) for n in SIZES)
        actions = (
            None
            if state.has_tiles
            else tag("select", sizes, data_action="plain", aria_label="Size"),
            button("None", "plain", size, "link"),
            button("Usual", "usual", kind="link") if self._model.layout else None,
            button("Done", "done", kind="primary"),
        )
        rows = tag("div", marks, class_="scrabble-marks"), tag("div", actions, class_="row spread")
        self.pane.show(tag("div", rows, class_="column scrabble-tight"))
