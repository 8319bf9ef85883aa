"""The kernel that finds and scores every placement.

Every play is found once, from the first anchor (an empty square beside a tile) that it covers.
The word grows leftwards, turns, and grows rightwards. Down plays are across plays on the
transposed board.

The search is breadth first. A frontier holds all the partial words on one span of squares, so
they share their bounds checks and premiums, and their visits to memory overlap. A partial word is
a graph node and one int64: the rack slots still held in its low bits, then the letters placed,
leftmost first.

The search spends a blank only on a letter that the rack lacks. The other ways of assigning blanks
are spelled out once a word is found, which is why blanks cost so little.

The records are described in `dtypes`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordtools.background.kernel import kernel as cached_kernel
from wordtools.scrabble.movegen.bits import count_bits, lowest_bit
from wordtools.scrabble.movegen.nodes import (
    CHILDREN_SHIFT,
    ENDS_WORD,
    SYMBOL_COUNT,
    TURN,
    Nodes,
    follow,
)
from wordtools.scrabble.rules.codes import (
    BLANK_FLAG,
    LETTER_MASK,
    RACK_BLANK,
    RACK_SIZE,
    SUBSETS,
    TILE_BITS,
    TILE_MASK,
    Tiles,
)

Frontier = NDArray[np.int64]
Records = Any  # numba reads the fields of a structured array as attributes, which mypy cannot

NO_CROSS = -1
FULL = -1
NODE, STATE = 0, 1
HELD = SUBSETS - 1
MAX_BLANK_CHOICES = SUBSETS
# numba would compile a helper again for each literal number that is passed to it.
ZERO: Any = np.int64(0)

# Without reference counting, passing an array to a helper is free. Kernels then cannot allocate.
kernel = cached_kernel(_nrt=False)


@kernel
def search(
    nodes: Nodes,
    root: int,
    board: Tiles,
    premiums: Tiles,
    rack: Tiles,
    tables: Records,
    squares: Records,
    frontiers: Frontier,
    found: Records,
) -> int:
    """Fill `found` and return how many there are, or FULL if it or `frontiers` is too small.

    `board` and `premiums` come twice: as they are, and transposed.
    """
    table, size = tables[0], board.shape[1]
    read_rack(rack, table)
    opening = True
    for line in range(size):
        for place in range(size):
            opening &= board[0, line, place] == 0
    count = ZERO
    for down in range(2):
        for line in range(size):
            table.down, table.line = down, line
            anchors = _read_line(nodes, root, board, premiums, table, squares)
            if opening and line == size // 2:
                anchors = 1 << size // 2
            first_free = ZERO
            while anchors:
                anchor = lowest_bit(anchors)
                anchors &= anchors - 1
                if squares[anchor].allowed:
                    count = search_anchor(
                        nodes, root, anchor, first_free, table, squares, frontiers, found, count
                    )
                    if count == FULL:
                        return FULL
                first_free = anchor + 1
    return count


@kernel
def read_rack(rack: Tiles, table: Records) -> None:
    table.rack = (1 << len(rack)) - 1
    for tile in range(RACK_BLANK + 1):
        table.slots[tile] = 0
    table.letters[0] = 0
    for slot in range(len(rack)):
        table.slots[rack[slot]] |= 1 << slot
        letters = table.alphabet if rack[slot] == RACK_BLANK else 1 << rack[slot]
        for held in range(1 << slot):
            table.letters[held | 1 << slot] = table.letters[held] | letters


@kernel
def _read_line(
    nodes: Nodes, root: int, board: Tiles, premiums: Tiles, table: Records, squares: Records
) -> int:
    """Describe the line's squares, cross-checks included. Returns a bit for each anchor.

    `squares` has one more, empty and closed to every letter, that serves as both ends.
    """
    line, crossing, size = table.line, board[1 - table.down], board.shape[1]
    taken = crossed = 0
    for place in range(size):
        square, across = squares[place], crossing[place]
        square.tile = across[line]
        square.letter_premium = premiums[table.down, line, place, 0]
        square.word_premium = premiums[table.down, line, place, 1]
        if square.tile:
            taken |= 1 << place
            continue
        square.allowed, square.cross_points = read_crossing(
            nodes, root, across, line, table.letters[table.rack], table
        )
        crossed |= (square.cross_points != NO_CROSS) << place
    return (crossed | taken << 1 | taken >> 1) & ~taken & ((1 << size) - 1)


@kernel
def read_crossing(
    nodes: Nodes, root: int, tiles: Tiles, gap: int, letters: int, table: Records
) -> tuple[int, int]:
    """For an empty square and the line that crosses it: its `allowed` and its `cross_points`."""
    first = last = gap
    points = 0
    while first > 0 and tiles[first - 1]:
        first -= 1
        points += table.values[tiles[first]]
    while last + 1 < len(tiles) and tiles[last + 1]:
        last += 1
        points += table.values[tiles[last]]
    if first == last:
        return letters, NO_CROSS
    return _cross_check(nodes, root, tiles, first, gap, last, letters), points


@kernel
def _cross_check(
    nodes: Nodes, root: int, tiles: Tiles, first: int, gap: int, last: int, letters: int
) -> int:
    """Those of `letters` that fill the gap so that `tiles[first : last + 1]` is a word."""
    node = root
    if first < gap:
        for place in range(gap - 1, first - 1, -1):
            node = follow(nodes, node, tiles[place] & LETTER_MASK)
        node = follow(nodes, node, ZERO + TURN)
    else:
        for place in range(last, gap, -1):
            node = follow(nodes, node, tiles[place] & LETTER_MASK)
        last = gap
    allowed = 0
    letters &= node
    while letters:
        letter = lowest_bit(letters)
        letters &= letters - 1
        end = follow(nodes, node, letter)
        for place in range(gap + 1, last + 1):
            end = follow(nodes, end, tiles[place] & LETTER_MASK)
        allowed |= (end & ENDS_WORD != 0) << letter
    return allowed


@kernel
def search_anchor(
    nodes: Nodes,
    root: int,
    anchor: int,
    first_free: int,
    table: Records,
    squares: Records,
    frontiers: Frontier,
    found: Records,
    count: int,
) -> int:
    """Add the plays that cover `anchor` and put no tile before `first_free`."""
    # Starting on tiles that are already there narrows the search at once.
    pivot = anchor
    if squares[anchor - 1].tile:
        pivot -= 1
    else:
        while squares[pivot + 1].tile:
            pivot += 1
    left, spare, right, other = frontiers[0], frontiers[1], frontiers[2], frontiers[3]
    left[0, NODE], left[0, STATE] = root, table.rack
    size, start = ZERO + 1, pivot
    placed = first = ZERO
    while True:
        size = _grow(nodes, left, size, spare, squares[start], squares[start - 1], first, table)
        if size <= 0:
            return FULL if size == FULL else count
        left, spare = spare, left
        placed += squares[start].tile == 0
        if start <= anchor and not squares[start - 1].tile:
            count = _record(left, size, start, pivot, placed, table, squares, found, count)
            end, total = pivot + 1, placed
            reach = _turn(nodes, left, size, right, squares[end].allowed, table)
            while reach and count != FULL:
                square, beyond = squares[end], squares[end + 1]
                reach = _grow(nodes, right, reach, other, square, beyond, total, table)
                if reach == FULL:
                    return FULL
                right, other = other, right
                total += square.tile == 0
                if not beyond.tile:
                    count = _record(right, reach, start, end, total, table, squares, found, count)
                end += 1
            if count == FULL or start <= first_free:
                return count
        start -= 1


@kernel
def _turn(
    nodes: Nodes, source: Frontier, size: int, target: Frontier, allowed: int, table: Records
) -> int:
    """Turn rightwards, keeping the partial words that can put a tile on the next square."""
    count = 0
    for row in range(size if allowed else 0):
        node, state = follow(nodes, source[row, NODE], ZERO + TURN), source[row, STATE]
        target[count, NODE], target[count, STATE] = node, state
        count += node & allowed & table.letters[state & HELD] != 0
    return count


@kernel
def _grow(
    nodes: Nodes,
    source: Frontier,
    size: int,
    target: Frontier,
    square: Records,
    beyond: Records,
    position: int,
    table: Records,
) -> int:
    """Extend each partial word over one square. A new tile goes in at `position` among the rest.

    Words that can neither stop, turn nor go `beyond` are dropped: by overwriting, not by a branch.
    """
    count = 0
    free = 1 << (beyond.tile & LETTER_MASK) if beyond.tile else ENDS_WORD | 1 << TURN
    from_rack = 0 if beyond.tile else beyond.allowed
    if square.tile:
        for row in range(size):
            node = follow(nodes, source[row, NODE], square.tile & LETTER_MASK)
            target[count, NODE], target[count, STATE] = node, source[row, STATE]
            count += node & (free | from_rack) != 0
        return count
    shift = RACK_SIZE + TILE_BITS * position
    before = (1 << shift) - 1
    for row in range(size):
        if count + SYMBOL_COUNT > len(target):
            return FULL
        parent, state = source[row, NODE], source[row, STATE]
        opened = state & before | (state & ~before) << TILE_BITS
        letters = parent & square.allowed & table.letters[state & HELD]
        while letters:
            letter = lowest_bit(letters)
            letters &= letters - 1
            node = nodes[(parent >> CHILDREN_SHIFT) + count_bits(parent & ((1 << letter) - 1))]
            slots = state & table.slots[letter] or state & table.slots[RACK_BLANK]
            grown = (opened ^ slots & -slots) | letter << shift
            target[count, NODE], target[count, STATE] = node, grown
            count += node & (free | from_rack & table.letters[grown & HELD]) != 0
    return count


@kernel
def _record(
    words: Frontier,
    size: int,
    start: int,
    end: int,
    placed: int,
    table: Records,
    squares: Records,
    found: Records,
    count: int,
) -> int:
    """Add the frontier's whole words, which run from `start` to `end` with `placed` new tiles."""
    base = -1
    for row in range(size if placed else 0):
        if not words[row, NODE] & ENDS_WORD:
            continue
        if base < 0:
            base = _price_span(start, end, placed, table, squares)
            if base < 0:
                break
        if count + MAX_BLANK_CHOICES > len(found):
            return FULL
        play = found[count]
        play.down, play.line, play.start = table.down, table.line, start
        play.tiles, play.kept = words[row, STATE] >> RACK_SIZE, words[row, STATE] & HELD
        score = base
        for new in range(placed):
            score += table.worth[new] * table.values[play.tiles >> TILE_BITS * new & TILE_MASK]
        play.score = score
        has_blank = table.slots[RACK_BLANK] & table.rack
        count = _assign_blanks(placed, table, found, count) if has_blank else count + 1
    return count


@kernel
def _price_span(start: int, end: int, placed: int, table: Records, squares: Records) -> int:
    """Set `table.worth` and return the points that do not depend on the new tiles.

    Returns -1 for a single tile going down that also makes a word across, where it is counted.
    """
    premium, old_points, cross_points = 1, 0, 0
    for place in range(start, end + 1):
        square = squares[place]
        old_points += table.values[square.tile]
        premium *= 1 if square.tile else square.word_premium
    new = 0
    for place in range(start, end + 1):
        square = squares[place]
        if square.tile:
            continue
        cross_premium = 0 if square.cross_points == NO_CROSS else square.word_premium
        if cross_premium and placed == 1 and table.down:
            return -1
        cross_points += square.cross_points * cross_premium
        table.worth[new] = square.letter_premium * (premium + cross_premium)
        new += 1
    return old_points * premium + cross_points + (table.bingo if placed == RACK_SIZE else 0)


@kernel
def _assign_blanks(placed: int, table: Records, found: Records, first: int) -> int:
    """Replace `found[first]`, scored as if it had no blank, by each way that the rack can make it.

    Returns the new end of `found`.
    """
    blanks, letters = table.slots[RACK_BLANK], found[first].tiles
    found[first].kept = table.rack
    undecided = 0
    for new in range(placed):
        if table.slots[letters >> TILE_BITS * new & TILE_MASK]:
            undecided |= 1 << new
        else:
            _play_blank(found[first], new, table)
    end = first + 1
    while undecided:
        new = lowest_bit(undecided)
        undecided &= undecided - 1
        slots = table.slots[letters >> TILE_BITS * new & TILE_MASK]
        for row in range(end - 1, first - 1, -1):
            play = found[row]
            if play.kept & blanks:
                found[end] = play
                _play_blank(found[end], new, table)
                end += 1
            own = play.kept & slots
            if own:
                play.kept ^= own & -own
            else:
                end -= 1
                found[row] = found[end]
    return end


@kernel
def _play_blank(play: Records, new: int, table: Records) -> None:
    blanks = play.kept & table.slots[RACK_BLANK]
    play.kept ^= blanks & -blanks
    play.score -= table.worth[new] * table.values[play.tiles >> TILE_BITS * new & TILE_MASK]
    play.tiles |= BLANK_FLAG << TILE_BITS * new


@kernel
def spell(board: Tiles, found: Records, words: Tiles) -> None:
    """Write each placement's whole word into a row of zeros. `board` comes twice, as above."""
    for row in range(len(found)):
        play = found[row]
        tiles = play.tiles
        for place in range(play.start, board.shape[1]):
            tile = board[play.down, play.line, place]
            if not tile:
                if not tiles:
                    break
                tile = tiles & TILE_MASK
                tiles >>= TILE_BITS
            words[row, place - play.start] = tile
