"""`ScrabbleRack`: the words in a rack, with no board."""

import random
from collections import Counter
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import obscure
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.scrabble.analysis.rack_words import draw_rack, rack_words, read_tiles
from wordtools.scrabble.models import shown
from wordtools.scrabble.models.tiled import rules_after
from wordtools.scrabble.rules.languages import rules_for, set_notes, usual_rules
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, Rules
from wordtools.scrabble.rules.tiles import spelled

# Up to this many tiles, a blank counting as three, the answer is quicker than a trip to a thread.
QUICK_RACK = 9
EXAMPLE = "QUICKLY"


class RackWord(NamedTuple):
    text: str
    faces: list[shown.Face]
    listed: str
    """As the word list spells it."""
    score: int
    bonus: int
    leave: str
    is_international: bool


class RackAnswer:
    """The rack and its words, by their rows in `results`."""

    def __init__(
        self, tiles: str, ids: Ids, table: pd.DataFrame, lexicon: Lexicon, rules: Rules
    ) -> None:
        self._ids, self._table, self._lexicon, self._rules = ids, table, lexicon, rules
        self.rack, self.has_too_many = spelled(tiles), len(tiles) > RACK_SIZE
        self.face_values, self.notes = shown.face_values(rules), set_notes(rules, lexicon)
        self._tiles = tiles
        self.offensive, self.obscure = lexicon.traits.offensive[ids], obscure(lexicon, ids)
        # The best word heads the list, however rare it is.
        self.obscure[:1] = self.obscure[np.flatnonzero(~self.offensive)[:1]] = False

    @cached_property
    def tile_counts(self) -> list[shown.TileCount]:
        left = Counter(self._rules.counts) - Counter(self._tiles)
        return shown.tile_counts(self._rules, left, self._tiles)

    def words(self, rows: Any) -> list[RackWord]:
        rules, lexicon, found = self._rules, self._lexicon, []
        for row, index in zip(self._table.iloc[rows].to_numpy(), self._ids[rows], strict=True):
            word, leave = (rules.read(text, apart=True) for text in row[::3])
            listed, is_abroad = lexicon.words[index], lexicon.traits.international_only[index]
            named = spelled(word), shown.faces(word, rules), listed
            found.append(RackWord(*named, row[1], row[2], spelled(leave), bool(is_abroad)))
        return found


class ScrabbleRack(Tool):
    """Every word that a rack makes. Tiles are capitals, and a played blank is a small letter."""

    letters = param.String(doc="The rack: up to 15 tiles, of which 4 may be ?, the blank.")
    rules = param.Selector(
        objects=list(RULES), doc="The rule set; by default the one for the word list's language."
    )

    results = param.DataFrame(
        constant=True,
        doc="word, score (its tiles' values), bonus (for using seven tiles), leave and "
        "offensive; the highest score plus bonus first.",
    )

    answer: RackAnswer = param.Parameter(constant=True, precedence=-1, doc="Internal.")

    _inputs = ("letters", "rules")

    def draw(self) -> None:
        """Replace the rack with seven tiles from a full bag."""
        self.letters = draw_rack(self._rules, random.Random())

    @property
    def example(self) -> str:
        """Internal: a rack to try. In another language, a common word that fills the rack."""
        lexicon = self.lexicon
        if EXAMPLE in lexicon:
            return EXAMPLE
        ids = lexicon.letters.of_length(RACK_SIZE).ids
        words = lexicon.words.take(ids[~lexicon.traits.never_set[ids]][:1])
        return self._rules.capitals("".join(words))

    @property
    def region(self) -> str | None:
        """Internal: the embedded list that suits the game, if that is not the usual one."""
        return RULES[self.rules].region or None

    @property
    def _rules(self) -> Rules:
        return rules_for(self.rules, self.lexicon)

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        return {"rules": usual_rules(lexicon)}

    def _refresh(self, *events: param.parameterized.Event) -> None:
        old = {event.name: event.old for event in events}
        name = self.rules
        if "lexicon" in old and "rules" not in old:
            name = rules_after(name, old["lexicon"], self.lexicon)
        if name == self.rules:
            super()._refresh()
        else:
            self.rules = name  # which refreshes

    def _compute(self) -> Steps:
        tiles = read_tiles(self.letters, self._rules)
        find = partial(rack_words, tiles, self.lexicon, self._rules)
        is_quick = len(tiles) + 2 * tiles.count(BLANK) <= QUICK_RACK
        if not is_quick and self._answers_later:
            yield self._empty(tiles)  # the last rack's words must not pass for this one's
        ids, results = find() if is_quick else (yield Job(find, "Finding the words"))
        yield self._outputs(tiles, ids, results)

    def _empty(self, tiles: str = "") -> Outputs:
        return self._outputs(tiles, *rack_words("", self.lexicon, self._rules))

    def _outputs(self, tiles: str, ids: Ids, results: pd.DataFrame) -> Outputs:
        answer = RackAnswer(tiles, ids, results, self.lexicon, self._rules)
        return {"results": results, "answer": answer}
