"""Equity: a move's score plus what the tiles that it keeps are worth."""

from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.leaves import endgame_values, leaves_of
from wordtools.scrabble.equity.terms import Values
from wordtools.scrabble.rules.rule_sets import Rules, in_order


def kept_values(rules: Rules, position: Position) -> Values:
    """What keeping each subset of the sorted rack adds to a score."""
    rack = rules.alphabet.encode(in_order(position.rack))
    if position.bag_size(rules):
        return leaves_of(rules).values(rack)
    return endgame_values(rules, rack, rules.points(position.unseen(rules).elements()))


def equity(move: Move, rules: Rules, position: Position) -> float:
    slots = list(in_order(position.rack))
    for tile in move.used:
        slots[slots.index(tile)] = ""
    kept = sum(1 << slot for slot, tile in enumerate(slots) if tile)
    return round(move.score + float(kept_values(rules, position)[kept]), 1)
