"""The list of ranked plays beside the board."""

from typing import Any

from markupsafe import Markup

from wordtools.scrabble.analysis.position_report import leave_note
from wordtools.scrabble.board import moves
from wordtools.scrabble.models.board import ScrabbleBoard
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.rule_sets import SCRABBLE
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.markup import button, note, progress_bar, tag
from wordtools.ui.kit.page import Page
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.grid import BoardGrid
from wordtools.ui.scrabble.pager import Pager

PAGE_ROWS = 12
NEXT_TURN = "Type the next word on the board, or give a rack to see its plays."
HEADINGS = {"#": True, "Play": False, "": False, "Score": True, "Leave": False, "Equity": True}


class PlayList:
    """One page of `model.plays`. Pointing at a row previews it on `grid`."""

    def __init__(self, model: ScrabbleBoard, page: Page, grid: BoardGrid, **handlers: Any) -> None:
        self._model, self._grid = model, grid
        self._pager = Pager(PAGE_ROWS, "play", self._redraw)
        self.pane = Html(
            page=self._pager.turn,
            csv=lambda _: page.download_csv("plays", lambda: model.plays),
            **handlers,
        )

    def show(self) -> None:
        self._pager.first = 0
        self._redraw()

    def show_problem(self, text: str) -> None:
        self.pane.show(note(text, kind="error"))

    def show_wait(self) -> None:
        self.pane.show(progress_bar(None, "Getting the move finder ready. You can go on typing."))

    def _redraw(self) -> None:
        if not self._model._due:  # else the plays are those of an earlier position
            self.pane.show(self._content())

    def _content(self) -> Markup:
        model = self._model
        if model.error:
            return note(model.error, kind="error")
        if not model._game.position.rack:
            return self._invitation()
        best, total = model._advice.plays, model._advice.total
        if not total:
            return note("No play fits the filters.")
        shown = self._pager.page_of(best if self._pager.first < len(best) else model.plays)
        table = parts.listing(HEADINGS, map(self._row, shown.itertuples()))
        meaning = (
            "Equity is the score plus what the leave, the tiles you keep, is worth."
            if model._game.position.bag_size(model._game.rules)
            else "The bag is empty, so equity counts the tiles that are left over."
        )
        small_print = tag("p", f"{meaning} {leave_note(model._game.rules)}", class_="muted")
        return tag("div", table, self._pager.buttons(total), small_print, class_="column")

    def _invitation(self) -> Markup:
        if self._model._game.sheet.events:
            return tag("p", NEXT_TURN)
        example = button("Try a mid-game position", "example", kind="chip")
        text = "Give a rack to see every play, the strongest first."
        game = self._model._game
        suits = usual_rules(game.lexicon) == SCRABBLE.name and not game.position.board.tiles
        offer = tag("div", example) if suits else None
        return tag("div", tag("p", text), offer, class_="column")

    def _row(self, row: Any) -> Markup:
        move = moves.read_move(row.play, self._model._game.position.board, self._model._game.rules)
        name = parts.play_name(row.play)
        pick = tag("button", name, class_="pick", data_action="play", data_value=row.play)
        return tag(
            "tr",
            tag("td", row.rank, class_="number leave"),
            tag("td", pick),
            tag("td", parts.meaning_button(move.words[0].text) if move.words else None),
            parts.number_cell(row.score),
            tag("td", parts.bingo_badge() if move.bonus else row.leave, class_="leave"),
            parts.number_cell(f"{row.equity:.1f}"),
            **self._grid.offer(move),
        )
