"""The roll-out: one play, one order of the unseen tiles, then each player's top play by equity."""

import math

import numpy as np
from numpy.typing import NDArray

from wordtools.scrabble.equity.terms import FIRST_SHAPE, TILE_CODES, Values
from wordtools.scrabble.lookahead.kernels.board import (
    find_plays,
    forget_plays,
    lay,
    mix,
    new_squares,
    sort_rack,
    take_back,
)
from wordtools.scrabble.movegen.bits import count_bits
from wordtools.scrabble.movegen.nodes import Nodes
from wordtools.scrabble.movegen.search import ZERO, Records, kernel
from wordtools.scrabble.rules.codes import RACK_BLANK, RACK_SIZE, Tiles

ROLLOUT_WORK = 55_000
WORK_BETWEEN_CHECKS = 4_000_000
POOL_KEPT = 1 << 15  # plays worth keeping for the next roll-out; more would crowd the CPU's cache


@kernel
def roll_out(
    nodes: Nodes,
    weights: Values,
    outlooks: Values,
    boards: Records,
    rollouts: Records,
    plays: Records,
    orders: Tiles,
    jobs: NDArray[np.intp],
    trials: Records,
    plies: int,
    lead: int,
) -> int:
    """Fill a row of `trials` for each job, a draw and a play, and return how many are done.

    It pauses after a few milliseconds, and after a trial that has no chance yet because it reached
    the endgame. The board and the racks are then as that trial left them. `outlooks` has, by size
    of bag, the gain and the scale of `chances`.
    """
    board, rollout = boards[0], rollouts[0]
    pause = board.work + WORK_BETWEEN_CHECKS
    for row in range(len(trials)):
        trial = trials[row]
        board.work += ROLLOUT_WORK
        if board.pool_size > POOL_KEPT:
            forget_plays(board)
        deal(board, rollout, orders[jobs[row, 0]])
        rollout.play = plays[jobs[row, 1]]
        leaves = _play_on(nodes, weights, board, rollout, trial, plies)
        bag_size = rollout.back - rollout.front
        if not bag_size or trial.passes_left <= 0:
            return row + 1
        outlook = outlooks[min(bag_size, len(outlooks) - 1)]
        gain, scale = outlook[0], outlook[1]
        trial.spread += leaves + (-gain if trial.moves_made % 2 else gain)
        trial.scale = scale
        trial.chance = (1 + math.tanh((lead + trial.spread) / scale / 2)) / 2
        if board.work >= pause:
            return row + 1
    return len(trials)


@kernel(inline="always")
def _play_on(
    nodes: Nodes, weights: Values, board: Records, rollout: Records, trial: Records, plies: int
) -> float:
    """Make `rollout.play`, then play so many plies, or until the bag is empty.

    Returns side 0's gain in the last two leaves.
    """
    play, leaves, side = rollout.play, 0.0, ZERO
    stalls_left, passes_left = rollout.stalls_left, rollout.passes_left
    for ply in range(plies + 1):
        rack, sign = board.racks[side], 1 - 2 * side
        if ply:
            if board.pool_size > len(board.pool) // 2:
                forget_plays(board)
            find_plays(nodes, board, rack, (1 << rack.size) - 1)
            value_leaves(weights, rollout, rack)
            choose_play(board, rollout, rack)
            leaves += sign * rollout.leaves[play.kept] * (ply + 2 > plies)
        if 0 < ply <= len(trial.turns):
            turn = trial.turns[ply - 1]
            turn.play, turn.squares = play, new_squares(board, play)
            turn.leave = rollout.leaves[play.kept]
        lay(nodes, board, play)
        is_pass = count_bits(np.int64(play.kept)) == rack.size
        stalls = is_pass or (play.tiles == 0 and rollout.exchanges_are_scoreless != 0)
        stalls_left = stalls_left - 1 if stalls else rollout.scoreless_turns
        passes_left = min(passes_left - 1 if is_pass else rollout.passes, stalls_left)
        draw(rollout, rack, side)
        trial.spread += sign * play.score
        side = 1 - side
        if rollout.front == rollout.back or passes_left <= 0:
            break
    trial.moves_made, trial.passes_left = ply + 1, passes_left
    return leaves


@kernel
def deal(board: Records, rollout: Records, order: Tiles) -> None:
    """Go back to the starting board. `order` is the bag, and then side 1's rack."""
    take_back(board, ZERO)
    mine, theirs = board.racks[0], board.racks[1]
    rollout.front, rollout.back = 0, len(order) - RACK_SIZE
    for index in range(rollout.back):
        rollout.bag[index] = order[index]
    for slot in range(RACK_SIZE):
        mine.tiles[slot], theirs.tiles[slot] = rollout.rack[slot], order[rollout.back + slot]
    mine.size, theirs.size = rollout.rack_size, RACK_SIZE
    sort_rack(theirs)


@kernel
def draw(rollout: Records, rack: Records, side: int) -> None:
    """Refill a rack after `rollout.play`.

    Each side has its own end of the bag, so that it draws much the same after any first play.
    """
    play, tiles, bag = rollout.play, rack.tiles, rollout.bag
    size = given_up = 0
    for slot in range(rack.size):
        if play.kept >> slot & 1:
            tiles[size] = tiles[slot]
            size += 1
        elif not play.tiles:
            given_up = given_up << 8 | tiles[slot]
    while size < RACK_SIZE and rollout.front < rollout.back:
        tiles[size] = bag[rollout.back - 1 if side else rollout.front]
        rollout.front, rollout.back = rollout.front + 1 - side, rollout.back - side
        size += 1
    rack.size = size
    sort_rack(rack)
    while given_up:
        rollout.front, rollout.back = rollout.front - 1 + side, rollout.back + side
        end = rollout.back - 1 if side else rollout.front
        anywhere = rollout.front + mix(rack.key, given_up) % (rollout.back - rollout.front)
        bag[end] = bag[anywhere]
        bag[anywhere] = given_up & 255
        given_up >>= 8


@kernel
def choose_play(board: Records, rollout: Records, rack: Records) -> None:
    """Set `rollout.play` to the placement, exchange or pass with the most equity."""
    leaves, play, kept = rollout.leaves, rollout.play, (1 << rack.size) - 1
    in_bag = rollout.back - rollout.front
    if in_bag >= rollout.bag_to_exchange:
        for tiles in range(1 << rack.size):
            if leaves[tiles] > leaves[kept] and rack.size - count_bits(tiles) <= in_bag:
                kept = tiles
    play.tiles, play.score, play.kept = 0, 0, kept
    most, best = leaves[kept], -1
    for number in range(rack.span_count):
        for row in range(rack.spans[number].first, rack.spans[number].end):
            equity = board.pool[row].score + leaves[board.pool[row].kept]
            if equity > most:
                most, best = equity, row
    if best >= 0:
        rollout.play = board.pool[best]


@kernel
def value_leaves(weights: Values, rollout: Records, rack: Records) -> None:
    """Set `rollout.leaves` as `Leaves.values` would, without the rounding."""
    leaves, shapes, size = rollout.leaves, rollout.shapes, rack.size
    for tiles in range(1 << size):
        leaves[tiles] = 0
    shapes[0] = FIRST_SHAPE
    for first in range(size):
        one = np.int64(rack.tiles[first])
        leaves[1 << first] = weights[one]
        for tiles in range(1 << first):
            shapes[tiles | 1 << first] = shapes[tiles] + rollout.shape_of[one]
        for second in range(first + 1, size):
            two = one + TILE_CODES * rack.tiles[second]
            leaves[1 << first | 1 << second] = weights[two]
            for third in range(second + 1, size):
                three = two + TILE_CODES**2 * rack.tiles[third]
                leaves[1 << first | 1 << second | 1 << third] = weights[three]
    # Each set now gathers the terms of the sets within it.
    for slot in range(size):
        for tiles in range(1 << size):
            if tiles >> slot & 1:
                leaves[tiles] += leaves[tiles ^ 1 << slot]
    blanks = rack.table.slots[RACK_BLANK]
    for tiles in range(1 << size):
        held = tiles & blanks
        if count_bits(held) > rollout.valued_blanks:
            leaves[tiles] = leaves[tiles ^ held & -held]
        else:
            leaves[tiles] += weights[shapes[tiles]]
