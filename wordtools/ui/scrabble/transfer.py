"""Taking positions and games to and from other programs."""

from collections.abc import Callable

from wordtools.errors import Mistake
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.records.export import why_ours_alone
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TextField
from wordtools.ui.kit.layout import Part, stack
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.page import Page


def transfer(model: ScrabbleBoard, page: Page, review: Callable[[str], object] | None) -> Part:
    field = TextField(label="Paste a position (CGP)", placeholder="15/15/15/… AEINRST/ 0/0 0")
    outcome = Html(live=True)

    def paste(*_: object) -> None:
        if not field.value.strip():
            outcome.show("")
            return
        try:
            with model.editing() as game:
                game.paste(field.value)
        except Mistake as mistake:
            outcome.show(note(f"{mistake} The board is as it was.", kind="error"))
        else:
            outcome.show(note("That position is on the board.", kind="success"))

    def show(*_: object) -> None:
        position = model.editor.to_cgp()
        buttons = [
            button("Copy position", "", data_copy=position),
            button("Download game (GCG)", "download"),
            button("Review this game", "review")
            if review and model.editor.entry.sheet.turns
            else None,
        ]
        ours = why_ours_alone(model.editor.record())
        remark = tag("p", ours, class_="muted") if ours else None
        code = tag("p", position, class_="scrabble-code")
        current.show(tag("div", code, tag("div", buttons, class_="row"), remark, class_="column"))

    current = Html(
        download=lambda _: page.download("game.gcg", model.to_gcg().encode()),
        review=lambda _: review and review(model.to_gcg()),
    )
    field.on_change(paste).on("enter", paste)
    model.param.watch(show, "unseen")
    show()
    return stack(current, field, outcome)
