"""Whole games between two strategies, for learning leave values and for measuring them."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.equity.leaves import Values, endgame_values, leave_values
from wordtools.scrabble.movegen.graph import MoveGraph
from wordtools.scrabble.movegen.placements import Placements, new_tiles, placements
from wordtools.scrabble.rules.codes import Tiles, alphabet_of
from wordtools.scrabble.rules.rule_sets import Rules


class Turn(NamedTuple):
    """What the player to move can know."""

    rules: Rules
    rack: Tiles
    found: Placements
    bag_size: int
    opponent_points: int
    """The value of the opponent's tiles, which is known once the bag is empty; else 0."""

    @property
    def whole_rack(self) -> int:
        return (1 << len(self.rack)) - 1

    @property
    def may_exchange(self) -> bool:
        return self.rules.most_exchanged(self.bag_size) >= len(self.rack)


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


def top_equity(weights: Values) -> Strategy:
    def choose(turn: Turn) -> Choice:
        if turn.bag_size:
            values = leave_values(weights, turn.rack)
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
    rng, alphabet = random.Random(seed), alphabet_of(rules)
    game = Game.dealt(rules, rng)
    while not game.is_over:
        position = game.position
        rack = alphabet.encode(position.rack)
        found = placements(graph, rules, position.board.codes_in(alphabet), rack)
        opponent_points = 0 if game.bag else rules.points(position.other_rack)
        kept, placed = players[game.mover](Turn(rules, rack, found, len(game.bag), opponent_points))
        used = "".join(tile for slot, tile in enumerate(position.rack) if not kept >> slot & 1)
        if placed is None:
            game = game.after(moves.exchange(used), rng)
        else:
            tiles = new_tiles(placed, position.board, rules)
            game = game.after(moves.Move(moves.PLACE, "", used, tiles, int(placed["score"])))
    return list(game.final_scores)
