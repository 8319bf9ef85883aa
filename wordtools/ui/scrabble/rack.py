"""The view of a `ScrabbleRack`."""

from collections import Counter
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from markupsafe import Markup

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.messages import counted
from wordtools.scrabble.models.rack import ScrabbleRack
from wordtools.scrabble.rules.languages import set_notes
from wordtools.scrabble.rules.rule_sets import RACK_SIZE
from wordtools.solver.likelihood import obscure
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
from wordtools.ui.kit.results import Indexes, ResultList, Results
from wordtools.ui.kit.widgets import Button, Menu
from wordtools.ui.scrabble import parts
from wordtools.ui.scrabble.charts import tile_chart, tile_data
from wordtools.ui.scrabble.grid import CORNER_MENU, TABLE_CSS

EXAMPLE = "QUICKLY"
TOO_MANY = f"A real rack holds {RACK_SIZE} tiles, and the bonus is for exactly that many."
HEADINGS = {"Word": False, "Score": True, "Bonus": True, "Keeps": False, "": False}


class ScrabbleRackView(View):
    def __init__(self, model: ScrabbleRack, page: Page) -> None:
        super().__init__(model, page)
        self._field = TileInput.from_param(
            model.param.letters,
            label="Your rack",
            placeholder="Type your tiles, ? for a blank",
            autofocus=True,
        )
        rules = Menu.from_param(model.param.rules, **CORNER_MENU)
        self._answer = Html(example=lambda _: setattr(model, "letters", self._example()))
        self._list = ResultList(page, "word", "rack", first=15, more=60, most=300)
        self._list.param.watch(lambda _: self._show_answer(), "offensive")
        self._chart = tile_chart(page, self.model.rule_set)
        legend = "How many the set has of each, with its points below. Yours are striped."
        heading = Html(join(tag("h3", "Tiles in the set"), tag("p", legend, class_="muted")))
        top = card(self._field, rules, row(Button("Draw a rack", model.draw, kind="chip")))
        self.layout = stack(
            styled(top, "scrabble-top", TABLE_CSS),
            halves(card(self.working_bar(), self._answer, self._list), card(heading, self._chart)),
        )
        self.follow(self._show, "results")

    def _example(self) -> str:
        """In another language, a common word that fills the rack."""
        lexicon = self.model.lexicon
        if EXAMPLE in lexicon:
            return EXAMPLE
        ids = lexicon.letters.of_length(RACK_SIZE).ids
        words = lexicon.words.take(ids[~lexicon.traits.never_set[ids]][:1])
        return self.model.rule_set.capitals("".join(words))

    def _show(self) -> None:
        model, rules, words = self.model, self.model.rule_set, self.model.results
        rack = "" if model.error else rules.typed(model.letters)
        self._field.points = dict(rules.values)
        self._chart.data = tile_data(rules, Counter(rules.counts) - Counter(rack), rack)
        self._offensive = model.lexicon.traits.offensive[model.details]
        draw = partial(_listing, words, model.details, model.lexicon)
        rare = obscure(model.lexicon, model.details)
        self._list.show(Results(len(words), draw, lambda: words, self._offensive, rare))
        self._show_answer()

    def _show_answer(self) -> None:
        notes = set_notes(self.model.rule_set, self.model.lexicon)
        warnings = (note(text, kind="warning") for text in notes)
        self._answer.show(
            tag(
                "div",
                self._headline(),
                warnings,
                parts.list_note(self.model, self.page),
                class_="column",
            )
        )

    def _headline(self) -> Content:
        if self.model.error:
            return note(self.model.error, kind="error")
        if not (rack := self.model.rule_set.typed(self.model.letters)):
            word = self._example()
            example = button(f"Try {word}", "example", kind="chip") if word else None
            return tag("p", "Type a rack or draw one, to see its best word."), tag("div", example)
        if self.model.working:
            return None
        if not len(shown := np.flatnonzero(self._list.offensive | ~self._offensive)):
            return note(f"No word can be made from {rack}.")
        too_many = tag("p", TOO_MANY, class_="muted") if len(rack) > RACK_SIZE else None
        return self._best(shown[0]), too_many

    def _best(self, index: int) -> Markup:
        best, lexicon = self.model.results.iloc[index], self.model.lexicon
        word_id = self.model.details[index]
        abroad = lexicon.traits.international_only[word_id] and "International only"
        tiles = parts.scored_tiles(best.word, self.model.rule_set, "large")
        total = tag("span", counted(int(best.score + best.bonus), "point"), class_="scrabble-total")
        bonus = parts.bingo_badge(f"{best.score} + {best.bonus} bingo bonus")
        return join(
            tag("h3", "Best word"),
            tag("div", tag("button", tiles, data_word=best.word.lower())),
            tag(
                "div",
                total,
                bonus if best.bonus else None,
                tag("span", abroad or None, class_="muted"),
                class_="row",
                aria_live="polite",
            ),
        )


def _listing(words: pd.DataFrame, ids: Ids, lexicon: Lexicon, rows: Indexes) -> Markup:
    def line(found: Any, word_id: int) -> Markup:
        text = lexicon.words[word_id]
        word = tag("button", parts.spelled(found.word), class_="word plain", data_word=text)
        mark = international_mark() if lexicon.traits.international_only[word_id] else None
        return tag(
            "tr",
            tag("td", word, mark),
            parts.number_cell(found.score),
            parts.number_cell(f"+{found.bonus}" if found.bonus else ""),
            tag("td", found.leave, class_="leave"),
            tag("td", parts.strike_button(text), class_="number"),
        )

    key = international_key() if lexicon.traits.international_only[ids[rows]].any() else None
    return join(parts.listing(HEADINGS, map(line, words.iloc[rows].itertuples(), ids[rows])), key)
