"""A board on which plays are made and taken back, and that remembers the plays along each line.

A play changes the cross-checks of only a few squares, so only those are worked out again. Each
line has a key made of its tiles and cross-checks, and a rack's plays along it are kept under that
key. A search meets the same lines again and again, so few ever reach the move generator.
"""

import numpy as np

from wordtools.scrabble.lookahead.kernels.dtypes import LINE_SLOTS
from wordtools.scrabble.movegen.bits import lowest_bit
from wordtools.scrabble.movegen.nodes import MIX, Nodes
from wordtools.scrabble.movegen.search import (
    FULL,
    ZERO,
    Records,
    kernel,
    read_crossing,
    read_rack,
    search_anchor,
)
from wordtools.scrabble.rules.codes import MAX_SIZE, TILE_BITS, TILE_MASK, Tiles

# Roughly what each takes, in nanoseconds. Counting work, not time, makes a search repeatable.
LOOKUP_WORK, ANCHOR_WORK, PLAY_WORK = 1500, 500, 80


@kernel
def mix(key: int, value: int) -> int:
    """Hash `value` into `key`."""
    key = (key ^ value) * MIX
    key = (key ^ key >> 32 & 0xFFFFFFFF) * MIX
    return key ^ key >> 29 & 0x7FFFFFFFF


@kernel
def set_up(nodes: Nodes, board: Records, tiles: Tiles) -> None:
    """Lay the starting position, which cannot be taken back."""
    board.size = len(tiles)
    for row in range(board.size):
        for column in range(board.size):
            if tiles[row, column]:
                _put(board, ZERO, row, column, np.int64(tiles[row, column]))
    for down in range(2):
        for line in range(board.size):
            board.line_keys[down, line] ^= mix(down, line + 1 << 1)
            for index in range(board.size):
                _cross_check(nodes, board, down, line, index)
    board.change_count = 0


@kernel
def new_squares(board: Records, play: Records) -> int:
    """A bit for each square along its line that a play would fill."""
    empty = ~board.taken[play.down, play.line] & -1 << play.start
    unfilled, tiles = empty, play.tiles
    while tiles:
        unfilled &= unfilled - 1
        tiles >>= TILE_BITS
    return empty ^ unfilled


@kernel
def gaps_around(taken: int, index: int) -> tuple[int, int]:
    """The nearest empty squares before and after one, which may lie just off the board."""
    before = index - 1
    while before >= 0 and taken >> before & 1:
        before -= 1
    return before, lowest_bit(~taken & -2 << index)


@kernel
def lay(nodes: Nodes, board: Records, play: Records) -> None:
    down, line, tiles = np.int64(play.down), np.int64(play.line), play.tiles
    squares, index = new_squares(board, play), ZERO
    while squares:
        index = lowest_bit(squares)
        squares &= squares - 1
        _put(board, down, line, index, tiles & TILE_MASK)
        tiles >>= TILE_BITS
        for gap in gaps_around(board.taken[1 - down, index], line):
            _cross_check(nodes, board, down, gap, index)
    if play.tiles:
        for gap in gaps_around(board.taken[down, line], index):
            _cross_check(nodes, board, 1 - down, gap, line)


@kernel
def take_back(board: Records, change_count: int) -> None:
    """Return to the board as it was after so many changes."""
    while board.change_count > change_count:
        board.change_count -= 1
        _exchange(board, board.changes[board.change_count])


@kernel
def _put(board: Records, down: int, line: int, index: int, tile: int) -> None:
    _change(board, down, line, index, tile, ZERO, ZERO)
    _change(board, 1 - down, index, line, tile, ZERO, ZERO)


@kernel
def _cross_check(nodes: Nodes, board: Records, down: int, line: int, index: int) -> None:
    if 0 <= line < board.size and not board.tiles[down, line, index]:
        across, table = board.tiles[1 - down, index], board.racks[0].table
        allowed, points = read_crossing(nodes, board.root, across, line, board.letters, table)
        # All dead squares are alike, which lets more lines share a key.
        _change(board, down, line, index, ZERO, allowed, points if allowed else ZERO)


@kernel
def _change(
    board: Records, down: int, line: int, index: int, tile: int, allowed: int, cross_points: int
) -> None:
    change = board.changes[board.change_count]
    board.change_count += 1
    change.down, change.line, change.index = down, line, index
    change.tile, change.allowed, change.cross_points = tile, allowed, cross_points
    _exchange(board, change)


@kernel
def _exchange(board: Records, change: Records) -> None:
    """Swap what a change and its square hold, so that doing it again undoes it."""
    down, line, index = change.down, change.line, change.index
    square = board.squares[down, line, index]
    where = ((down * MAX_SIZE + line) * MAX_SIZE + index + 1) << 54
    difference = mix(where, square.tile ^ square.allowed << 7 ^ square.cross_points << 44)
    difference ^= mix(where, change.tile ^ change.allowed << 7 ^ change.cross_points << 44)
    board.line_keys[down, line] ^= difference
    board.key ^= difference
    board.taken[down, line] ^= (square.tile != change.tile) << index
    board.tiles[down, line, index] = change.tile
    square.tile, change.tile = change.tile, square.tile
    square.allowed, change.allowed = change.allowed, square.allowed
    square.cross_points, change.cross_points = change.cross_points, square.cross_points


@kernel
def sort_rack(rack: Records) -> None:
    """Sort a rack's tiles, and fill in what follows from them."""
    tiles = rack.tiles
    for slot in range(1, rack.size):
        while slot and tiles[slot - 1] > tiles[slot]:
            tiles[slot - 1], tiles[slot] = tiles[slot], tiles[slot - 1]
            slot -= 1
    read_rack(tiles[: rack.size], rack.table)
    letters = twins = 0
    for slot in range(rack.size):
        letters = letters << TILE_BITS | tiles[slot]
        twins |= (slot + 1 < rack.size and tiles[slot] == tiles[slot + 1]) << slot
        for held in range(1 << slot):
            rack.points[held | 1 << slot] = rack.points[held] + rack.table.values[tiles[slot]]
    rack.key = mix(letters, ZERO)
    # A play takes the first of two equal tiles, so the usual slot for one that is kept is the last.
    for held in range((1 << rack.size) - 1, -1, -1):
        early = held & twins & ~(held >> 1)
        rack.usual[held] = rack.usual[held + (early & -early)] if early else held


@kernel
def forget_plays(board: Records) -> None:
    board.epoch += 1
    board.pool_size = 0


@kernel
def find_plays(nodes: Nodes, board: Records, rack: Records, held: int) -> None:
    """Set `rack.spans` to the plays that these of its tiles can make."""
    table, salt = rack.table, mix(rack.key, board.epoch << 8 | held)
    table.rack = held
    board.work += LOOKUP_WORK
    size, tiles_down, count = board.size, 0, 0
    for row in range(size):
        tiles_down |= board.taken[0, row]
    for number in range(2 * size):
        down = np.int64(number >= size)
        line = number - down * size
        key = board.line_keys[down, line] ^ salt
        span = board.known_lines[key & LINE_SLOTS - 1]
        if span.key != key:
            taken = board.taken[down, line]
            beside = board.taken[down, line - 1] | board.taken[down, line + 1]
            anchors = (beside | taken << 1 | taken >> 1) & ~taken & (1 << size) - 1
            if not tiles_down and line == size // 2:
                anchors = 1 << line
            table.down, table.line = down, line
            span.key, span.first = key, board.pool_size
            _search_line(nodes, board, table, anchors)
            span.end = board.pool_size
        rack.spans[count] = span
        count += span.end > span.first
    rack.span_count = count


@kernel(inline="always")
def _search_line(nodes: Nodes, board: Records, table: Records, anchors: int) -> None:
    squares, first_free = board.squares[table.down, table.line], ZERO
    frontiers, pool = board.frontiers[:], board.pool[:]
    while anchors:
        anchor = lowest_bit(anchors)
        anchors &= anchors - 1
        if squares[anchor].allowed & table.letters[table.rack]:
            size = board.pool_size
            end = search_anchor(
                nodes, board.root, anchor, first_free, table, squares, frontiers, pool, size
            )
            if end == FULL:
                board.overflowed = True
                return
            board.work += ANCHOR_WORK + PLAY_WORK * (end - size)
            board.pool_size = end
        first_free = anchor + 1
