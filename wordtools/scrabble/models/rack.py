"""`ScrabbleRack`: the words in a rack, with no board."""

import random
from functools import partial

import param

from wordtools.background.task import Job
from wordtools.lexicon.spelling import BLANK
from wordtools.model.tool import Outputs, Steps
from wordtools.scrabble.analysis.rack_words import draw_rack, rack_words, read_tiles
from wordtools.scrabble.models.tiled import TiledTool
from wordtools.scrabble.rules.languages import rules_for
from wordtools.scrabble.rules.rule_sets import RULES, Rules

# Up to this many tiles, a blank counting as three, the answer is quicker than a trip to a thread.
QUICK_RACK = 9


class ScrabbleRack(TiledTool):
    """Every word that a rack makes. Tiles are capitals, and a played blank is a small letter."""

    letters = param.String(doc="The rack: up to 15 tiles, of which 4 may be ?, the blank.")
    rules = param.Selector(
        objects=list(RULES), doc="The rule set; by default the one for the word list's language."
    )

    results = param.DataFrame(
        constant=True,
        doc="word, score (its tiles' values), bonus (for using seven tiles) and leave; "
        "the highest score plus bonus first.",
    )

    _inputs = ("letters", "rules")

    def draw(self) -> None:
        """Replace the rack with seven tiles from a full bag."""
        self.letters = draw_rack(self.rule_set, random.Random())

    @property
    def rule_set(self) -> Rules:
        """Internal: the set that `rules` names."""
        return rules_for(self.rules, self.lexicon)

    def _compute(self) -> Steps:
        tiles = read_tiles(self.letters, self.rule_set)
        find = partial(rack_words, tiles, self.lexicon, self.rule_set)
        is_quick = len(tiles) + 2 * tiles.count(BLANK) <= QUICK_RACK
        if not is_quick and self._answers_later:
            yield self._empty()  # the last rack's words must not pass for this one's
        ids, results = find() if is_quick else (yield Job(find, "Finding the words"))
        yield {"results": results, "details": ids}

    def _empty(self) -> Outputs:
        ids, results = rack_words("", self.lexicon, self.rule_set)
        return {"results": results, "details": ids}
