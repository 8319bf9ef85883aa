"""Equity: a move's score plus what the tiles that it keeps are worth."""

from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity import leaves
from wordtools.scrabble.rules.codes import alphabet_of
from wordtools.scrabble.rules.rule_sets import Rules, in_order


def kept_values(rules: Rules, position: Position) -> leaves.Values:
    """What keeping each subset of the sorted rack adds to a score."""
    rack = in_order(position.rack)
    if position.bag_size(rules):
        return leaves.leave_values(leaves.learned_weights(), leaves.valued_as(rack))
    unseen = rules.points(position.unseen(rules).elements())
    return leaves.endgame_values(rules, alphabet_of(rules).encode(rack), unseen)


def equity(move: Move, rules: Rules, position: Position) -> float:
    slots = list(in_order(position.rack))
    for tile in move.used:
        slots[slots.index(tile)] = ""
    kept = sum(1 << slot for slot, tile in enumerate(slots) if tile)
    return round(move.score + float(kept_values(rules, position)[kept]), 1)
