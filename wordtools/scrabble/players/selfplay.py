"""Whole games between two strategies, for learning leave values and for measuring them."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordtools.scrabble.equity.leaves import ENDGAME_WEIGHT, Values, endgame_values, leave_values
from wordtools.scrabble.movegen.graph import MoveGraph
from wordtools.scrabble.movegen.placements import Placements, placements
from wordtools.scrabble.rules.codes import TILE_BITS, TILE_MASK, Tiles, decode, encode
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, SIZE, Rules

MAX_SCORELESS_TURNS = 6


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
        return self.bag_size >= self.rules.bag_to_exchange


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
    shuffle = random.Random(seed).shuffle
    bag = encode(rules.bag).tolist()
    shuffle(bag)
    racks = [_refill([], bag), _refill([], bag)]
    board = np.zeros((SIZE, SIZE), np.uint8)
    scores, mover, scoreless = [0, 0], 0, 0

    def points(player: int) -> int:
        return rules.points(decode(racks[player]))

    while scoreless < MAX_SCORELESS_TURNS:
        rack = racks[mover]
        found = placements(graph, rules, board, rack)
        turn = Turn(rules, rack, found, len(bag), 0 if bag else points(1 - mover))
        kept, placement = players[mover](turn)
        tiles = rack.tolist()
        racks[mover] = _refill([tile for slot, tile in enumerate(tiles) if kept >> slot & 1], bag)
        if placement is None:
            bag += [tile for slot, tile in enumerate(tiles) if not kept >> slot & 1]
            shuffle(bag)
            scoreless += 1
        else:
            _lay(board, placement)
            scores[mover] += int(placement["score"])
            scoreless = 0
        if not len(racks[mover]):
            scores[mover] += ENDGAME_WEIGHT * points(1 - mover)
            return scores
        mover = 1 - mover
    return [score - points(player) for player, score in enumerate(scores)]


def _refill(kept: list[int], bag: list[int]) -> Tiles:
    while bag and len(kept) < RACK_SIZE:
        kept.append(bag.pop())
    return np.array(sorted(kept), np.uint8)


def _lay(board: Tiles, placement: np.void) -> None:
    line = (board.T if placement["down"] else board)[placement["line"]]
    tiles, place = int(placement["tiles"]), int(placement["start"])
    while tiles:
        if not line[place]:
            line[place] = tiles & TILE_MASK
            tiles >>= TILE_BITS
        place += 1
