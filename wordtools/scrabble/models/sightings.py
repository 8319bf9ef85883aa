"""What `ScrabbleBoard.follow` is given, as a `Sighting`."""

import os
import re
from importlib import import_module

from wordtools.lexicon import Lexicon
from wordtools.scrabble.game.following import Sighting
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import Rules

LIKE_CGP = re.compile(r"\W*(cgp )?([^\s/]+/){6,}[^\s/.]+(\s|$)")


def sighting_of(source: str | os.PathLike[str] | bytes, rules: Rules, lexicon: Lexicon) -> Sighting:
    """A position that names no rules has these. Raises `Mistake` or `InputError`."""
    if not (isinstance(source, str) and LIKE_CGP.match(source) and not os.path.exists(source)):  # noqa: PTH110 - a long name must not raise
        pictures = import_module("wordtools.screenshots.models.tools")  # the layer above this
        return pictures.sighting(source, lexicon)
    named = cgp.rules_of(source, rules)
    rules = named if named and named.name != rules.name else rules
    position = cgp.read(source, rules)
    has_scores = any(position.scores) or not position.board.tiles
    scores = position.scores if has_scores else (None, None)
    return Sighting(
        position.board, position.rack, rules.name, position.house_rules(rules).layout, scores
    )
