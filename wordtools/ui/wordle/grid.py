"""The grid with its keyboard, and the base of the views that have one: Assistant and Boards."""

import re
from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeVar

import param

from wordtools.errors import Mistake
from wordtools.ui.kit.component import Html, script
from wordtools.ui.kit.hints import Ladder
from wordtools.ui.kit.inputs import Input
from wordtools.ui.kit.page import Page, View
from wordtools.ui.wordle.answers import share_answers
from wordtools.ui.wordle.parts import key_lines, link_button
from wordtools.wordle.models.grid import GridTool

Model = TypeVar("Model", bound=GridTool)

COLOURINGS = ("", "new", "begun")
GRIDS_REMEMBERED = 20
RUNGS = ("Show a letter", "Show the advice")


class Grid(Input):
    """Typing and colouring happen in the browser, which sends only the full rows.

    It takes the actions `enter` (a word), `fix` (board, row, place, colour), `solve` (a board) and
    `coloured`, each one step of undo there. For a new game it makes up an id, and so need not wait.
    """

    value = param.Dict({}, doc="`game` (an id), `rows`, and the last row's `colouring`.")
    shape = param.Dict({}, doc="`length`, `boards`, `size` in rows, and `several` for Boards.")
    keys = param.List(doc="The keyboard's lines of letters.")
    suggested = param.String(doc="Shown faintly in the next row.")
    suggested_after = param.List(doc="The guesses that it follows, which typing may outrun.")
    suspect = param.List(doc="The board, row and place of a tile that is probably wrong.")
    doubtful = param.List(doc="Cells, counted along the rows, that a screenshot left unclear.")

    _esm = script("wordle/typing.js", "wordle/editor.js", "wordle/grid.js")


class GridView(View[Model]):
    """The address names the grid by its id. A link carries it, and its keys are read only once."""

    redrawn = param.Event()

    place: ClassVar[str]
    rows_key: ClassVar[str]
    colouring_key: ClassVar[str]

    @classmethod
    def on_page(cls, model: Model, page: Page) -> Self:
        address, id_key = page.address, f"{model.document.KIND}_id"
        keys = [*cls.model_keys.values(), cls.rows_key, cls.colouring_key]
        model.today = lambda: page.today
        share_answers(model, page)
        if linked := any(map(address.get, keys)):
            address.set(id_key, "")
            address.read(model, **cls.model_keys)
            colouring: Any = address.get(cls.colouring_key)
            try:
                model.read_rows(address.get(cls.rows_key), colouring * (colouring in COLOURINGS))
            except Mistake as mistake:
                address.reject(cls.rows_key, str(mistake))
        latest: list[Any] = []
        page.store.when_ready(lambda: latest.extend(page.store.all(type(model.document))[:1]))
        keeper = page.keep(
            model,
            linked=linked,
            resumes=lambda game: game in latest and game.is_current(page.today),
        )

        def begin(*_: object) -> None:
            if latest and not (linked or keeper.game_id):
                model.follow(*latest)
            for key in keys:
                address.set(key, "")

        keeper.param.watch(begin, "ready")
        if keeper.ready:
            begin()
        return cls(model, page)

    def __init__(self, model: Model, page: Page) -> None:
        super().__init__(model, page)
        self._seen: dict[str, Any] = {}
        """The grids that were on the screen, by id, the latest last."""
        self._is_busy = False
        self.ladder = Ladder(page, lambda: self.param.trigger("redrawn"))
        self.grid, self.link = Grid().on_change(self._take_edit), Html()
        self.follow_advice(self._show_grid)

    def follow_advice(self, show: Callable[[], object]) -> None:
        """Call `show` now, and whenever the advice, or how much of it is wanted, changes."""
        self.param.watch(lambda _: show(), "redrawn")
        self.follow(show, "details")

    @property
    def hints_asked(self) -> int:
        return self.ladder.asked((self.model.details.game_id, str(self.model.details.rows)))

    @property
    def shows_advice(self) -> bool:
        return not self.ladder.hidden or self.hints_asked == len(RUNGS)

    def change_shape(self, name: str, size: int) -> None:
        """Go back to the grid that had this many letters or boards, or else start one."""
        if size != getattr(self.model, name):
            alike = [game for game in self._seen.values() if getattr(game.settings, name) == size]
            if not alike or alike[-1].is_blank or not self._return_to(alike[-1]):
                self.model.new_game(**{name: size})

    def _return_to(self, game: Any) -> bool:
        if keeper := self.page.keepers.get(self.model):
            return keeper.open(game.id)
        self.model.open(game)
        return True

    def _take_edit(self, value: dict[str, Any]) -> None:
        if self._is_busy:
            return
        model, game_id, self._is_busy = self.model, str(value.get("game")), True
        rows, colouring = value.get("rows"), value.get("colouring")
        try:
            if game_id not in self._seen and re.fullmatch("[0-9a-f]{10}", game_id):
                model.new_game(game_id)
            elif game_id in self._seen and game_id != model.document.id:
                self._return_to(self._seen[game_id])  # New game is undone
            if game_id == model.document.id and isinstance(rows, list) and colouring in COLOURINGS:
                model.edit(rows, colouring)
        finally:
            self._is_busy = False
        self.grid.doubtful = []
        self._show_grid()

    def _show_grid(self) -> None:
        if self._is_busy:
            return
        model, details, game = self.model, self.model.details, self.model.document
        earlier = [item for item in self._seen.items() if item[0] != game.id][-GRIDS_REMEMBERED:]
        self._seen = dict([*earlier, (game.id, game)])
        rows, trouble = [list(row) for row in details.rows], details.trouble
        accused = trouble and trouble.offers and trouble.remedy != "colours"
        shape = {"length": model.length, "boards": game.settings.boards, "size": details.allowed}
        self._is_busy = True
        try:
            self.grid.param.update(
                shape=shape | {"several": "boards" in model.param},
                value={"game": game.id, "rows": rows, "colouring": details.colouring},
                keys=key_lines(model.lexicon),
                suggested=details.best.word if details.best and self.shows_advice else "",
                suggested_after=rows,
                suspect=list(trouble.offers[0].tile[:3]) if trouble and accused else [],
            )
        finally:
            self._is_busy = False
        self._show_link()

    def _show_link(self) -> None:
        model, defaults = self.model, type(self.model).param
        query = {self.rows_key: model.rows_as_text(), self.colouring_key: model.details.colouring}
        for name, key in self.model_keys.items():
            if (value := getattr(model, name)) != defaults[name].default:
                query[key] = str(value).lower()
        shown = self.page.tools and self.page.frame.whole_page and not model.document.is_blank
        self.link.show(link_button(self, self.place, query, "quiet") if shown else "")
