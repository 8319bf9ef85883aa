"""The computer's levels of play. Importing this does not load numba."""

from dataclasses import replace

from wordtools.lexicon import Lexicon
from wordtools.lexicon.spelling import BLANK
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.rules.rule_sets import Rules

LEVELS = ("beginner", "club", "expert", "master")


def choose(
    level: str,
    lexicon: Lexicon,
    rules: Rules,
    position: Position,
    *,
    seed: int = 0,
    progress: Progress = unwatched,
) -> Move:
    """The mover's move. The same seed gives the same move, whatever the opponent holds."""
    from wordtools.scrabble.movegen.placements import TooManyPlays
    from wordtools.scrabble.players import strategies

    rules, position = position.house_rules(rules), replace(position, other_rack="")
    try:
        if level == "master":
            return strategies.master(lexicon, rules, position, seed, progress=progress)
        if level == "expert":
            return strategies.expert(lexicon, rules, position)
        amateur = {"beginner": strategies.BEGINNER, "club": strategies.CLUB}[level]
        return amateur.choose(lexicon, rules, position, seed)
    except TooManyPlays:  # three blanks or more on an open board: stop looking ahead, or keep one
        if level == "master":
            return choose("expert", lexicon, rules, position)
        if BLANK not in position.rack:
            raise
        fewer = replace(position, rack=without(position.rack, BLANK))
        return choose(level, lexicon, rules, fewer, seed=seed)
