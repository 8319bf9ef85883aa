"""The view of a `ScrabbleRack`."""

from collections import Counter
from typing import Any

import pandas as pd
from markupsafe import Markup

from wordtools.messages import counted
from wordtools.scrabble.models.rack import ScrabbleRack
from wordtools.scrabble.rules.languages import set_notes
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, Rules
from wordtools.ui.kit.component import Html
from wordtools.ui.kit.inputs import TileInput, bind
from wordtools.ui.kit.layout import card, halves, stack
from wordtools.ui.kit.markup import button, join, note, tag
from wordtools.ui.kit.page import Page, View
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.charts import tile_chart, tile_data
from wordtools.ui.scrabble.pager import Pager

EXAMPLE = "QUICKLY"
PAGE_ROWS = 15
HEADINGS = {"Word": False, "Score": True, "Bonus": True, "Leave": False}


class ScrabbleRackView(View):
    def __init__(self, model: ScrabbleRack, page: Page) -> None:
        super().__init__(model, page)
        self._pager, self._offensive_too = Pager(PAGE_ROWS, "word", self._show_answer), False
        self._field = TileInput(
            label="Your rack", placeholder="Type your tiles, ? for a blank", autofocus=True
        )
        self._controls = Html(draw=lambda _: model.draw(), rules=self._choose_rules)
        self._answer = Html(
            example=lambda _: setattr(model, "letters", self._example()),
            page=self._pager.turn,
            offensive=self._toggle_offensive,
            csv=lambda _: page.download_csv("rack", self._visible()),
        )
        self._chart = tile_chart(page, self._rules, "top")
        legend = "How many the set has of each, with its points below. Yours are striped."
        heading = Html(join(tag("h3", "Tiles in the set"), tag("p", legend, class_="muted")))
        self.layout = stack(
            card(bind(self._field, model.param.letters), self._controls),
            halves(card(self._answer), card(heading, self._chart)),
        )
        self.follow(self._show)

    @property
    def _rules(self) -> Rules:
        return self.model._rule_set

    def _example(self) -> str:
        """In another language, a common word that fills the rack."""
        lexicon = self.model.lexicon
        if EXAMPLE in lexicon:
            return EXAMPLE
        ids = lexicon.letters.of_length(RACK_SIZE).ids
        return self._rules.capitals(
            "".join(lexicon.words.take(ids[~lexicon.traits.never_set[ids]][:1]))
        )

    def _choose_rules(self, name: str) -> None:
        if str(name) in RULES:
            self.model.rules = name

    def _toggle_offensive(self, _: str) -> None:
        self._offensive_too = not self._offensive_too
        self._show_answer()

    def _visible(self) -> pd.DataFrame:
        results = self.model.results
        return results if self._offensive_too else results[~self.model._offensive]

    def _show(self) -> None:
        rules, self._pager.first = self._rules, 0
        rack = "" if self.model.error else rules.typed(self.model.letters)
        self._field.points = dict(rules.values)
        self._chart.data = tile_data(rules, Counter(rules.counts) - Counter(rack), rack)
        draw = button("Draw a rack", "draw")
        self._controls.show(tag("div", draw, parts.rules_menu(rules.name), class_="row spread"))
        self._show_answer()

    def _show_answer(self) -> None:
        warnings = [
            note(text, kind="warning") for text in set_notes(self._rules, self.model.lexicon)
        ]
        self._answer.show(tag("div", warnings, self._answer_parts(), class_="column"))

    def _answer_parts(self) -> list[Markup]:
        if self.model.error:
            return [note(self.model.error, kind="error")]
        if not (rack := self._rules.typed(self.model.letters)):
            word = self._example()
            example = button(f"Try {word}", "example", kind="chip") if word else None
            return [tag("p", "Type a rack or draw one, to see its best word."), tag("div", example)]
        words = self._visible()
        if words.empty:
            return [note(f"No word can be made from {rack}."), self._offensive_switch()]
        too_many = f"A real rack holds {RACK_SIZE} tiles, and the bonus is for exactly that many."
        return [
            self._best(words.iloc[0]),
            *([tag("p", too_many, class_="muted")] if len(rack) > RACK_SIZE else []),
            parts.listing(HEADINGS, map(_row, self._pager.page_of(words).itertuples())),
            self._pager.buttons(len(words)),
            self._offensive_switch(),
        ]

    def _best(self, best: Any) -> Markup:
        tiles = parts.scored_tiles(best.word, self._rules, "large")
        total = tag("span", counted(int(best.score + best.bonus), "point"), class_="scrabble-total")
        bonus = (
            parts.bingo_badge(f"{best.score} + {best.bonus} bingo bonus") if best.bonus else None
        )
        return join(
            tag("h3", "Best word"),
            tag("div", tag("button", tiles, data_word=best.word.lower())),
            tag("div", total, bonus, class_="row", aria_live="polite"),
        )

    def _offensive_switch(self) -> Markup:
        if not (count := int(self.model._offensive.sum())):
            return Markup()
        label = f"{'Hide' if self._offensive_too else 'Show'} {counted(count, 'offensive word')}"
        return tag("div", button(label, "offensive", kind="link"), class_="muted")


def _row(row: Any) -> Markup:
    word = tag("button", parts.spelled(row.word), class_="word plain", data_word=row.word.lower())
    return tag(
        "tr",
        tag("td", word),
        parts.number_cell(row.score),
        parts.number_cell(f"+{row.bonus}" if row.bonus else ""),
        tag("td", row.leave, class_="leave"),
    )
