"""Taking positions and games to and from other programs."""

from urllib.parse import urlencode

from wordtools.errors import Mistake
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import MAX_TYPED, TextField
from wordtools.ui.kit.layout import Part, stack
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.page import Page


def transfer(model: ScrabbleBoard, page: Page) -> Part:
    field = TextField(label="Paste a position (CGP)", placeholder="15/15/15/… AEINRST/ 0/0 0")
    outcome = Html(live=True)

    def paste(*_: object) -> None:
        if not field.value.strip():
            outcome.show("")
            return
        try:
            model.paste(field.value)
        except Mistake as mistake:
            outcome.show(note(f"{mistake} The board is as it was.", kind="error"))
        else:
            outcome.show(note("That position is on the board.", kind="success"))

    def show(*_: object) -> None:
        position, game = model.state.cgp, model.link()
        link = urlencode({"tab": "scrabble", "scrabble": "board", "board_link": game})
        can_link = page.tools and len(game) <= MAX_TYPED
        buttons = [
            button("Copy link", "", data_copy_link=link) if can_link else None,
            button("Copy position", "", data_copy=position),
            button("Download game (GCG)", "download"),
        ]
        ours = model.state.export_note
        remark = tag("p", ours, class_="muted") if ours else None
        code = tag("p", position, class_="scrabble-code")
        current.show(tag("div", code, tag("div", buttons, class_="row"), remark, class_="column"))

    current = Html(
        download=lambda _: page.download("game.gcg", model.to_gcg().encode()),
    )
    field.on_change(paste).on("enter", paste)
    model.param.watch(show, "state")
    show()
    return stack(current, field, outcome)
