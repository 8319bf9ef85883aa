"""The board in the browser, and the cards around it."""

import json
from collections.abc import Callable, Mapping
from typing import Any
from uuid import uuid4

import param

from wordtools.errors import Mistake
from wordtools.messages import counted
from wordtools.scrabble.models.shown import Grid, Play
from wordtools.scrabble.models.tiled import rule_menu
from wordtools.ui.kit.component import script
from wordtools.ui.kit.inputs import Input
from wordtools.ui.kit.layout import Part, stack, styled
from wordtools.ui.kit.lean import Box
from wordtools.ui.kit.page import View
from wordtools.ui.kit.widgets import WIDGET_CSS, Menu

TABLE_CSS = script("scrabble/table.css")
CORNER_MENU: dict[str, Any] = {
    "kind": "bare corner scrabble-rules",
    "stylesheets": [WIDGET_CSS, TABLE_CSS],
}
"""For the menu of rule sets in the `top` card."""


class BoardGrid(Input):
    """It draws a `Grid`, whose tiles are its value.

    It sends `end_turn`, `undo`, `play`, `paste` and `mark`.
    """

    value = param.String("")
    premiums = param.String()
    points = param.Dict({})
    smalls = param.Dict({})
    spellings = param.Dict({})
    lacking = param.String()
    fresh = param.List()
    amiss = param.List()
    doubtful = param.List(doc="Squares that a screenshot left unclear.")
    resting = param.Dict(None, doc="The `preview` to show while no play is pointed at.")
    marks = param.Dict({}, doc="The coach's: squares that are `lit`, their `lanes`, and `heat`.")
    hint = param.String()
    editable = param.Boolean()
    marking = param.Boolean(doc="Whether a tap changes a square's premium.")
    key = param.String()

    _esm = script(
        "scrabble/squares.js", "scrabble/preview.js", "scrabble/keypad.js", "scrabble/board.js"
    )

    def __init__(self, **params: Any) -> None:
        super().__init__(key=uuid4().hex[:8], **params)

    def show(self, grid: Grid, **params: Any) -> None:
        drawn = grid._asdict()
        self.param.update(value=drawn.pop("tiles"), **drawn, **params)

    def offer(self, play: Play) -> dict[str, str]:
        """Attributes that make an element preview the play on this board."""
        return {"data_board": self.key, "data_preview": json.dumps(preview(play))}

    def offer_step(self, play: Play, earlier: Mapping[int, str]) -> dict[str, str]:
        """As `offer`, for a play that follows the tiles of others. It cannot be made."""
        shown = preview(play) | {"text": None, "of": play.text, "earlier": earlier}
        return {"data_board": self.key, "data_preview": json.dumps(shown)}


def preview(play: Play) -> dict[str, Any]:
    no_word = f"Exchange {play.swapped}" if play.swapped else "Pass"
    return {
        "text": play.text,
        "title": f"{play.where} " if play.word else no_word,
        "word": play.word,
        "points": counted(play.score, "point"),
        "tiles": {str(number): tile for number, tile in play.tiles.items()},
        "sums": [list(pair) for pair in play.sums],
        "bonus": play.bonus,
    }


def rules_menu(
    view: View[Any],
    chosen: Callable[[], str],
    choose: Callable[[str], object],
    *followed: str,
    dealt: bool = False,
    **style: Any,
) -> Menu:
    """The games in the language of the model's list. `choose` may refuse with a `Mistake`."""
    menu, is_showing = Menu({}, label="Rule set", **style), False

    def show() -> None:
        nonlocal is_showing
        titles, is_showing = rule_menu(view.model.lexicon, chosen(), dealt=dealt), True
        menu.param.update(options={text: name for name, text in titles.items()}, value=chosen())
        is_showing = False

    def take(name: str) -> None:
        try:
            if not is_showing and name != chosen():
                choose(name)
        except Mistake as mistake:
            view.page.notify(str(mistake))
            show()

    view.follow(show, "lexicon", *followed)
    return menu.on_change(take)


def table_layout(kind: str = "", **areas: Box) -> Part:
    """Lay out the cards `top`, `board`, `side`, `chart` and `more`; for `play`, also `tally`."""
    table = stack(*(styled(box, f"scrabble-{name}", TABLE_CSS) for name, box in areas.items()))
    table.css_classes = [*table.css_classes, *kind.split()]
    return styled(table, "scrabble-table", TABLE_CSS)
