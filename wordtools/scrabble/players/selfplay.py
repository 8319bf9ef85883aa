"""Whole games between two strategies, for learning leave values and for measuring them."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.equity.leaves import Leaves, endgame_values
from wordtools.scrabble.movegen.graph import MoveGraph
from wordtools.scrabble.movegen.placements import Placements, TooManyPlays, new_tiles, placements
from wordtools.scrabble.rules.codes import Tiles
from wordtools.scrabble.rules.rule_sets import Rules


class Turn(NamedTuple):
    """What the player to move can know."""

    rules: Rules
    rack: Tiles
    found: Placements
    bag_size: int
    opponent_points: int
    """The value of the opponent's tiles, which is known once the bag is empty; else 0."""
    may_exchange: bool
    """Whether the whole rack can be."""

    @property
    def whole_rack(self) -> int:
        return (1 << len(self.rack)) - 1


class Choice(NamedTuple):
    kept: int
    placement: np.void | None = None
    """None for an exchange, or for a pass if everything is kept."""


Strategy = Callable[[Turn], Choice]


def top_score(turn: Turn) -> Choice:
    if not len(turn.found):
        return Choice(0 if turn.may_exchange else turn.whole_rack)
    best = turn.found[turn.found["score"].argmax()]
    return Choice(int(best["kept"]), best)


def top_equity(leaves: Leaves) -> Strategy:
    def choose(turn: Turn) -> Choice:
        if turn.bag_size:
            values = leaves.values(turn.rack)
        else:
            values = endgame_values(turn.rules, turn.rack, turn.opponent_points)
        kept = int(values[: turn.whole_rack + 1].argmax()) if turn.may_exchange else turn.whole_rack
        equities = turn.found["score"] + values[turn.found["kept"]]
        if len(equities) and equities.max() >= values[kept]:
            best = turn.found[equities.argmax()]
            return Choice(int(best["kept"]), best)
        return Choice(kept)

    return choose


def play_game(graph: MoveGraph, rules: Rules, players: Sequence[Strategy], seed: int) -> list[int]:
    """The final scores. The first player moves first."""
    rng, alphabet = random.Random(seed), rules.alphabet
    game = Game.dealt(rules, rng)
    while not game.is_over:
        position = game.position
        rack = alphabet.encode(position.rack)
        found = _plays(graph, rules, position.board.codes(rules), rack)
        opponent_points = 0 if game.bag else rules.points(position.other_rack)
        may_exchange = position.most_exchanged(rules) >= len(rack)
        turn = Turn(rules, rack, found, len(game.bag), opponent_points, may_exchange)
        kept, placed = players[game.mover](turn)
        used = "".join(tile for slot, tile in enumerate(position.rack) if not kept >> slot & 1)
        if placed is None:
            game = game.after(moves.exchange(used), rng)
        else:
            tiles = new_tiles(placed, position.board, rules)
            game = game.after(moves.Move(moves.PLACE, "", used, tiles, int(placed["score"])))
    return list(game.final_scores)


def _plays(graph: MoveGraph, rules: Rules, board: Tiles, rack: Tiles) -> Placements:
    """If they are too many, those that keep the last tile, which is a blank."""
    try:
        return placements(graph, rules, board, rack)
    except TooManyPlays:
        found = _plays(graph, rules, board, rack[:-1])
        found["kept"] |= 1 << len(rack) - 1
        return found
