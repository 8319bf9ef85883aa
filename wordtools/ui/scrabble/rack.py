"""The view of a `ScrabbleRack`."""

from functools import partial
from typing import Self

import numpy as np
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.models.rack import RackWord, ScrabbleRack
from wordtools.scrabble.models.shown import RACK_SIZE
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TileInput
from wordtools.ui.kit.layout import card, halves, row, stack, styled
from wordtools.ui.kit.markup import (
    Content,
    button,
    international_key,
    international_mark,
    join,
    note,
    tag,
)
from wordtools.ui.kit.page import Page, View
from wordtools.ui.kit.results import ResultList, Results
from wordtools.ui.kit.widgets import Button
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.charts import tile_chart, tile_data
from wordtools.ui.scrabble.grid import CORNER_MENU, TABLE_CSS, rules_menu

TOO_MANY = f"A real rack holds {RACK_SIZE} tiles, and the bonus is for exactly that many."
HEADINGS = {"Word": False, "Score": True, "Bonus": True, "Keeps": False, "": False}


class ScrabbleRackView(View[ScrabbleRack]):
    model_keys = {"letters": "rack", "rules": "rules"}

    @classmethod
    def on_page(cls, model: ScrabbleRack, page: Page) -> Self:
        """Until the visitor chooses a word list, a game that has a usual one gets it."""
        view = super().on_page(model, page)
        view.follow(lambda: page.follow_list(model, model.region), "rules")
        return view

    def __init__(self, model: ScrabbleRack, page: Page) -> None:
        super().__init__(model, page)
        self._field = TileInput.from_param(
            model.param.letters,
            label="Your rack",
            placeholder="Type your tiles, ? for a blank",
            autofocus=True,
        )
        rules = rules_menu(
            self, lambda: model.rules, partial(setattr, model, "rules"), "rules", **CORNER_MENU
        )
        self._answer = Html(example=lambda _: setattr(model, "letters", model.example))
        self._list = ResultList(page, "word", "rack", first=15, more=60, most=300)
        self._list.param.watch(lambda _: self._show_answer(), "offensive")
        self._chart = tile_chart(page, model.answer.tile_counts)
        legend = "How many the set has of each, with its points below. Yours are striped."
        heading = Html(join(tag("h3", "Tiles in the set"), tag("p", legend, class_="muted")))
        top = card(
            styled(stack(self._field, rules), "scrabble-racked", TABLE_CSS),
            row(Button("Draw a rack", model.draw, kind="chip")),
        )
        self._counts = card(heading, self._chart)
        self.layout = stack(
            styled(top, "scrabble-top", TABLE_CSS),
            halves(card(self.working_bar(), self._answer, self._list), self._counts),
        )
        self.follow(self._show, "answer")

    def _show(self) -> None:
        answer, words = self.model.answer, self.model.results
        self._field.points = answer.face_values
        self._chart.data = tile_data(answer.tile_counts)
        self._counts.visible = bool(answer.tile_counts)
        masks = answer.offensive, answer.obscure
        self._list.show(
            Results(len(words), lambda rows: _listing(answer.words(rows)), lambda: words, *masks)
        )
        self._show_answer()

    def _show_answer(self) -> None:
        warnings = (note(text, kind="warning") for text in self.model.answer.notes)
        self._answer.show(tag("div", self._headline(), warnings, class_="column"))

    def _headline(self) -> Content:
        model, answer = self.model, self.model.answer
        if model.error:
            return note(model.error, kind="error")
        if not answer.rack:
            example = (
                button(f"Try {word}", "example", kind="chip") if (word := model.example) else None
            )
            return tag("p", "Type a rack or draw one, to see its best word."), tag("div", example)
        if model.working:
            return None
        if not len(shown := np.flatnonzero(self._list.offensive | ~answer.offensive)):
            return note(f"No word can be made from {answer.rack}.")
        (best,), first = answer.words(shown[:1]), answer.words([0])[0]
        is_beaten = first.score + first.bonus > best.score + best.bonus
        remarks = ["A hidden word scores more."] * is_beaten + [TOO_MANY] * answer.has_too_many
        return _best(best), (tag("p", remark, class_="muted") for remark in remarks)


def _best(best: RackWord) -> Markup:
    total = tag("span", counted(best.score + best.bonus, "point"), class_="scrabble-total")
    bonus = parts.bingo_badge(f"{best.score} + {best.bonus} bingo bonus") if best.bonus else None
    abroad = tag("span", "International only", class_="muted") if best.is_international else None
    return join(
        tag("h3", "Best word"),
        tag("div", tag("button", parts.scored_tiles(best.faces, "large"), data_word=best.listed)),
        tag("div", total, bonus, abroad, class_="row", aria_live="polite"),
    )


def _listing(words: list[RackWord]) -> Markup:
    def line(found: RackWord) -> Markup:
        word = tag("button", parts.spelled(found.text), class_="word plain", data_word=found.listed)
        return tag(
            "tr",
            tag("td", word, international_mark() if found.is_international else None),
            parts.number_cell(found.score),
            parts.number_cell(f"+{found.bonus}" if found.bonus else ""),
            tag("td", found.leave, class_="leave"),
            tag("td", parts.strike_button(found.listed), class_="number"),
        )

    key = international_key() if any(found.is_international for found in words) else None
    return join(parts.listing(HEADINGS, map(line, words)), key)
