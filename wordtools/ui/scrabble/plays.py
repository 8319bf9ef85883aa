"""The list of ranked plays beside the board."""

from typing import Any

from markupsafe import Markup

from wordtools.scrabble.analysis.position_report import leave_note
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import SCRABBLE
from wordtools.ui.kit.markup import button, note, tag
from wordtools.ui.kit.results import Indexes, Results
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import BoardGrid

HEADINGS = {"#": True, "Play": False, "": False, "Score": True, "Leave": False, "Equity": True}


def play_results(model: ScrabbleBoard, grid: BoardGrid) -> Results:
    """Pointing at a row previews it on `grid`."""
    plays, total, moves, *_ = model.details

    def draw(rows: Indexes) -> Markup:
        shown = zip(rows, plays.iloc[rows].itertuples(), strict=True)
        return parts.listing(HEADINGS, (_row(play, moves[row](), grid) for row, play in shown))

    return Results(len(moves), draw, lambda: model.plays, beyond=total - len(moves))


def small_print(model: ScrabbleBoard) -> Markup:
    """What the list means, or why there is none."""
    editor, position = model.editor, model.editor.position
    if model.error:
        return note(model.error, kind="error")
    if not position.rack and editor.sheet.events:
        return tag("p", "Type the next word on the board, or give a rack to see its plays.")
    if not position.rack:
        suits = usual_rules(model.lexicon) == SCRABBLE.name and not position.board.tiles
        offer = tag("p", button("Try a mid-game position", "example", kind="chip")) if suits else ""
        text = "Give a rack to see every play, the strongest first."
        return tag("div", tag("p", text), offer, class_="column")
    if not model.details.total:
        return note("No play fits the filters.")
    meaning = "The bag is empty, so equity counts the tiles that are left over."
    if position.bag_size(editor.rules):
        meaning = "Equity is the score plus what the leave, the tiles you keep, is worth."
    return tag("p", f"{meaning} {leave_note(editor.rules)}", class_="muted")


def _row(play: Any, move: Move, grid: BoardGrid) -> Markup:
    name = parts.play_name(move.text)
    return tag(
        "tr",
        tag("td", play.rank, class_="number leave"),
        tag("td", tag("button", name, class_="pick", data_action="play", data_value=move.text)),
        tag("td", parts.meaning_button(move.words[0].text) if move.words else None),
        parts.number_cell(move.score),
        tag("td", parts.bingo_badge() if move.bonus else play.leave, class_="leave"),
        parts.number_cell(f"{play.equity:.1f}"),
        **grid.offer(move),
    )
