"""What is written around the board: scores, buttons, marks and warnings."""

from contextlib import suppress

from markupsafe import Markup

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.messages import counted
from wordtools.scrabble.board.grid import SQUARES
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.game.scoresheet import PLAYERS
from wordtools.scrabble.rules.rule_sets import on_rack
from wordtools.ui.kit.markup import button, join, note, tag
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import numbers

NAMES = list(PLAYERS.values())


def marks(game: Editor, lexicon: Lexicon) -> dict[str, list[int]]:
    """The grid's `amiss` and `fresh`."""
    position, surplus = game.position, game.position.surplus(game.rules)
    amiss = [square for run in position.unlisted_runs(lexicon) for square in run]
    if surplus:
        amiss += [square for square in SQUARES if on_rack(position.board[square]) in surplus]
    fresh = []
    with suppress(Mistake):
        fresh = numbers(game.sheet.typed_play(position).tiles)
    return {"amiss": numbers(amiss), "fresh": fresh}


def header(game: Editor) -> Markup:
    end = game.sheet.end
    board = parts.scoreboard(zip(NAMES, end.scores, strict=True), NAMES[end.mover])
    undo = button("Undo", "undo", kind="quiet", disabled=not game.history)
    clear = button("Clear", "clear", kind="quiet", aria_label="Clear the board")
    return tag("div", board, tag("div", undo, clear), class_="row spread")


def notes(game: Editor, warnings: list[str]) -> str:
    lines = [note(warning, kind="warning") for warning in warnings]
    with suppress(Mistake):
        move = game.sheet.typed_play(game.position)
        label = f"End turn: {move.text} for {move.score}"
        lines.insert(0, tag("div", button(label, "end_turn", kind="primary")))
    return tag("div", lines, class_="column") if lines else ""


def unseen_heading(game: Editor) -> Markup:
    unseen, bag = game.position.unseen(game.rules).total(), game.position.bag_size(game.rules)
    split = f"{bag} in the bag and {unseen - bag} with the opponent."
    legend = f"{split} Points are under each letter, and your rack is striped."
    return join(tag("h3", counted(unseen, "unseen tile")), tag("p", legend, class_="muted"))
