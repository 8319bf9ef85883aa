"""The computer's levels of play. Importing this does not load numba."""

from dataclasses import replace

from wordtools.lexicon import Lexicon
from wordtools.progress import Progress, unwatched
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position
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
    from wordtools.scrabble.players import strategies

    rules, position = position.house_rules(rules), replace(position, other_rack="")
    if level == "master":
        return strategies.master(lexicon, rules, position, seed, progress=progress)
    if level == "expert":
        return strategies.expert(lexicon, rules, position)
    amateur = {"beginner": strategies.BEGINNER, "club": strategies.CLUB}[level]
    return amateur.choose(lexicon, rules, position, seed)
