"""The board in the browser, and the cards around it."""

import json
from collections.abc import Iterable
from typing import Any
from uuid import uuid4

import param

from wordtools.messages import counted
from wordtools.scrabble.board.grid import Board, NewTiles, Square
from wordtools.scrabble.board.moves import EXCHANGE, PASS, Move
from wordtools.scrabble.rules.rule_sets import SIZE, Rules
from wordtools.ui.kit.component import script
from wordtools.ui.kit.inputs import Input
from wordtools.ui.kit.layout import Part, stack, styled
from wordtools.ui.kit.lean import Box
from wordtools.ui.kit.widgets import WIDGET_CSS
from wordtools.ui.scrabble.parts import RULES_MENU

TABLE_CSS = script("scrabble/table.css")
CORNER_MENU: dict[str, Any] = RULES_MENU | {
    "kind": "bare corner scrabble-rules",
    "stylesheets": [WIDGET_CSS, TABLE_CSS],
}
"""For the menu of rule sets in the `top` card."""


class BoardGrid(Input):
    """Squares are numbered row by row. It sends `end_turn`, `undo`, `play` and `paste`."""

    value = param.String("".join(Board().rows), doc="A character a square, as in `Board`.")
    premiums = param.String()
    points = param.Dict({})
    smalls = param.Dict({}, doc="By letter of the set, how it is written as a played blank.")
    lacking = param.String(doc="The word list's letters that have no tile.")
    amiss = param.List(doc="Squares in unlisted words, or with surplus tiles.")
    doubtful = param.List(doc="Squares that a screenshot left unclear.")
    fresh = param.List(doc="Squares to pick out, such as those of the last play.")
    resting = param.Dict(None, doc="The `preview` to show while no play is pointed at.")
    hint = param.String()
    editable = param.Boolean()
    key = param.String()

    _esm = script(
        "scrabble/squares.js", "scrabble/preview.js", "scrabble/keypad.js", "scrabble/board.js"
    )

    def __init__(self, **params: Any) -> None:
        super().__init__(key=uuid4().hex[:8], **params)

    def show(self, board: Board, rules: Rules, **params: Any) -> None:
        self.param.update(
            value="".join(board.rows),
            premiums="".join(rules.premiums),
            points=dict(rules.values),
            smalls=dict(zip(rules.letters, rules.smalls(rules.letters), strict=True)),
            lacking="".join(sorted({*rules.capitals("".join(rules.kept))} - {*rules.letters})),
            **params,
        )

    def offer(self, move: Move) -> dict[str, str]:
        """Attributes that make an element preview the move on this board."""
        return {"data_board": self.key, "data_preview": json.dumps(preview(move))}

    def offer_step(self, move: Move, earlier: NewTiles) -> dict[str, str]:
        """As `offer`, for a move that follows the tiles of others. It cannot be played."""
        shown = preview(move) | {"text": None, "earlier": _by_number(earlier)}
        return {"data_board": self.key, "data_preview": json.dumps(shown)}


def _by_number(tiles: NewTiles) -> dict[str, str]:
    return {str(row * SIZE + column): tile for (row, column), tile in tiles.items()}


def numbers(squares: Iterable[Square]) -> list[int]:
    return sorted({row * SIZE + column for row, column in squares})


def preview(move: Move) -> dict[str, Any]:
    where, _, word = move.text.partition(" ")
    return {
        "text": move.text,
        "title": {EXCHANGE: f"Exchange {move.used}", PASS: "Pass"}.get(move.kind, f"{where} "),
        "word": word,
        "points": counted(move.score, "point"),
        "tiles": _by_number(move.tiles),
        "sums": [[word.text, f"{word.working} = {word.points}"] for word in move.words],
        "bonus": move.bonus,
    }


def table_layout(kind: str = "", **areas: Box) -> Part:
    """Lay out the cards `top`, `board`, `side`, `chart` and `more`; for `play`, also `tally`."""
    table = stack(*(styled(box, f"scrabble-{name}", TABLE_CSS) for name, box in areas.items()))
    table.css_classes = [*table.css_classes, *kind.split()]
    return styled(table, "scrabble-table", TABLE_CSS)
