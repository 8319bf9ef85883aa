"""`ScrabbleRack`: the words in a rack, with no board."""

import random

import param

from wordtools.model.tool import Outputs
from wordtools.scrabble.analysis.rack_words import draw_rack, rack_words, read_tiles
from wordtools.scrabble.models.tiled import TiledTool
from wordtools.scrabble.rules.languages import rules_for
from wordtools.scrabble.rules.rule_sets import RULES, Rules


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

    def _compute(self) -> Outputs:
        return self._outputs(read_tiles(self.letters, self.rule_set))

    def _empty(self) -> Outputs:
        return self._outputs("")

    def _outputs(self, tiles: str) -> Outputs:
        ids, results = rack_words(tiles, self.lexicon, self.rule_set)
        return {"results": results, "details": ids}
