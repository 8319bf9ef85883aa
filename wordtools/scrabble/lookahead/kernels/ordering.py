"""Listing an endgame turn's plays: which to try first, and which need not be tried at all.

A play's *worth* is its score plus what it saves on tiles left, which is twice their value in
Scrabble. Whoever goes out, the spread is then the worth of the mover's plays, less that of the
opponent's, plus a constant.

A *threat* is one of the opponent's best plays on the board as it stands. A play that stays clear
of a threat leaves it there to be played. If that threat goes out, the most that the play can gain
is known without a search, which disposes of most plays in most turns.
"""

import numpy as np

from wordtools.scrabble.lookahead.kernels.board import find_plays, gaps_around, mix, new_squares
from wordtools.scrabble.lookahead.kernels.dtypes import MAX_THREATS, PADDED
from wordtools.scrabble.movegen.bits import count_bits, lowest_bit
from wordtools.scrabble.movegen.nodes import Nodes
from wordtools.scrabble.movegen.search import Records, kernel
from wordtools.scrabble.rules.codes import RACK_BLANK

NO_PLAY = -1
INFINITY = 1 << 22
ENDS_GAME = 1 << 24  # added to a rank or a priority, it outweighs any score
LISTING_WORK = 25

# The rest only order plays. They were chosen on endgames from our own self-play.
# In points: guesses are taken to be hopeful by so much, and more so in these cases.
OPTIMISM, PASS_DOUBT, ONE_OUT_DOUBT, BLOCK_DOUBT = 5, 10, 3, 3
LATER_PERCENT = 65  # of what a third turn could make
# In units of priority: a point short of the goal, one beyond it, and what makes a proof quick.
POINT_SHORT, POINT_OVER = 8, 2
TILE_KEPT, BLANK_KEPT, ONE_OUT, TWO_OUTS = -24, -20, 40, 100
WAS_BEST = 1 << 20


@kernel
def signature(play: Records) -> int:
    """A play in 31 bits, by which it is known again when ordering. 0 stands for no play."""
    return mix(play.tiles, (play.down << 10 | play.line << 5 | play.start) << 50) & 0x7FFFFFFF | 1


@kernel
def is_last(turns_left: int, kept: int) -> bool:
    """Whether a play ends the game."""
    return turns_left == 1 or (turns_left < 0 and kept == 0)


@kernel
def list_plays(nodes: Nodes, board: Records, search: Records, frame: Records) -> None:
    """Stack the plays that may reach the frame's goal, and raise `frame.best` by the others.

    The mover's plays must have been found.
    """
    turn, outlook = frame.turn, search.outlook
    rack, count = board.racks[turn.side], 0
    for number in range(rack.span_count):
        count += rack.spans[number].end - rack.spans[number].first
    if frame.end + count >= len(search.stack):
        board.overflowed = True
        return
    board.work += LISTING_WORK * count
    outlook.passing.kept = turn.held
    if not count:
        search.stack[frame.end] = outlook.passing
        frame.end += 1
        for slot in range(rack.size):
            frame.best_singles[slot] = 0
        return
    find_plays(nodes, board, board.racks[1 - turn.side], turn.other_held)
    _find_threats(board, search, turn)
    _mark_threats(board, outlook)
    _plan_ahead(board, search, turn)
    for slot in range(rack.size):
        worth = outlook.best[rack.usual[1 << slot], 0] if turn.held >> slot & 1 else 0
        frame.best_singles[slot] = max(worth - search.out_weight * rack.points[1 << slot], 0)
    for number in range(rack.span_count):
        for row in range(rack.spans[number].first, rack.spans[number].end):
            _list_play(board, search, frame, board.pool[row])
    _list_play(board, search, frame, outlook.passing)


@kernel
def _list_play(board: Records, search: Records, frame: Records, play: Records) -> None:
    turn, outlook = frame.turn, search.outlook
    points, squares = board.racks[turn.side].points, new_squares(board, play)
    difference = board.racks[1 - turn.side].points[turn.other_held] - points[turn.held]
    gain = play.score + search.out_weight * (points[turn.held ^ play.kept] + difference)
    spoiled = _spoiled_threats(outlook, play, squares)
    most, is_final = gain, is_last(turn.turns_left, np.int64(play.kept))
    if not play.tiles and turn.passes_left == 1:
        most, is_final = search.stalled_weight * difference, True
    elif not is_final:
        outs = outlook.outs & ~spoiled
        most = gain - outlook.threats[lowest_bit(outs)].worth if outs else INFINITY
    if most < frame.goal:
        frame.best = max(frame.best, most)
        return
    priority = ENDS_GAME + most
    if not is_final:
        later, own_outs = _next_turns(board, outlook, play, squares)
        reply = outlook.threats[min(lowest_bit(~(spoiled | outlook.outs)), outlook.threat_count)]
        guess = gain - reply.worth + later - BLOCK_DOUBT * (outlook.outs != 0 and most == INFINITY)
        guess = min(guess, most) - PASS_DOUBT * (play.tiles == 0)
        priority = _priority(board, frame, play, guess, own_outs)
    search.stack[frame.end], search.priorities[frame.end] = play, priority
    frame.end += 1


@kernel
def _priority(board: Records, frame: Records, play: Records, guess: int, outs: int) -> int:
    """Any play that reaches the goal will do, so of the likely ones the quickest goes first."""
    if frame.goal == -INFINITY:
        return guess
    margin = guess - OPTIMISM - frame.goal
    blanks = board.racks[frame.turn.side].table.slots[RACK_BLANK]
    return (
        margin * (POINT_OVER if margin > 0 else POINT_SHORT)
        + TILE_KEPT * count_bits(np.int64(play.kept))
        + BLANK_KEPT * (play.kept & blanks != 0)
        + (0, ONE_OUT, TWO_OUTS)[outs]
        + WAS_BEST * (signature(play) == frame.hint)
    )


@kernel
def _spoiled_threats(outlook: Records, play: Records, squares: int) -> int:
    spoiled = 0
    while squares:
        spoiled |= outlook.spoils[play.down, play.line, lowest_bit(squares)]
        squares &= squares - 1
    return spoiled


@kernel
def _find_threats(board: Records, search: Records, turn: Records) -> None:
    """Rank the opponent's plays, those that end the game first, and keep the best on each spot."""
    outlook, rack, held = search.outlook, board.racks[1 - turn.side], turn.other_held
    threats, count, least = outlook.threats, 0, NO_PLAY
    for tiles in range(held + 1):
        outlook.their_best[tiles] = NO_PLAY
    for number in range(rack.span_count):
        for row in range(rack.spans[number].first, rack.spans[number].end):
            play = board.pool[row]
            used = rack.usual[held ^ play.kept]
            worth = play.score + search.out_weight * rack.points[used]
            outlook.their_best[used] = max(outlook.their_best[used], worth)
            rank = worth + ENDS_GAME * is_last(turn.turns_left - 1, np.int64(play.kept))
            if rank <= least:
                continue
            index = 0
            while index < count and not _is_same_spot(threats[index].play, play):
                index += 1
            if index < count and rank <= threats[index].rank:
                continue
            count = min(max(count, index + 1), MAX_THREATS - 1)
            index = min(index, count - 1)
            while index and threats[index - 1].rank < rank:
                threats[index] = threats[index - 1]
                index -= 1
            threats[index].play, threats[index].worth, threats[index].rank = play, worth, rank
            if count == MAX_THREATS - 1:
                least = threats[count - 1].rank
    outlook.threat_count, outlook.outs = count, 0
    for index in range(count):
        outlook.outs |= (threats[index].rank >= ENDS_GAME) << index
    threats[count].worth = threats[count].rank = 0
    if count == MAX_THREATS - 1:  # there are others, nearly as good
        threats[count].worth = threats[count - 1].worth


@kernel
def _is_same_spot(one: Records, other: Records) -> bool:
    return one.start == other.start and one.line == other.line and one.down == other.down


@kernel
def _mark_threats(board: Records, outlook: Records) -> None:
    """A tile spoils a threat on one of its squares, or at an end of any word that it makes."""
    for row in range(board.size):
        for column in range(PADDED):
            outlook.spoils[0, row, column] = outlook.spoils[1, row, column] = 0
    for number in range(outlook.threat_count):
        play, threat = outlook.threats[number].play, 1 << number
        down, line, squares = np.int64(play.down), np.int64(play.line), new_squares(board, play)
        for gap in gaps_around(board.taken[down, line] | squares, lowest_bit(squares)):
            _mark(outlook, down, line, gap, threat)
        while squares:
            index = lowest_bit(squares)
            squares &= squares - 1
            _mark(outlook, down, line, index, threat)
            for gap in gaps_around(board.taken[1 - down, index], line):
                _mark(outlook, down, gap, index, threat)


@kernel
def _mark(outlook: Records, down: int, line: int, index: int, threat: int) -> None:
    outlook.spoils[down, line, index] |= threat
    outlook.spoils[1 - down, index, line] |= threat


@kernel
def _plan_ahead(board: Records, search: Records, turn: Records) -> None:
    """Guess what each set of tiles kept will make later, as if the board did not change."""
    outlook, rack, held = search.outlook, board.racks[turn.side], turn.held
    best, plays = outlook.best, outlook.best_plays
    for tiles in range(held + 1):
        best[tiles, 0] = best[tiles, 1] = NO_PLAY
    for number in range(rack.span_count):
        for row in range(rack.spans[number].first, rack.spans[number].end):
            play = board.pool[row]
            used = rack.usual[held ^ play.kept]
            worth = play.score + search.out_weight * rack.points[used]
            if worth <= best[used, 1]:
                continue
            top = plays[used, 0]
            elsewhere = top.line != play.line or top.down != play.down
            if worth > best[used, 0]:
                if elsewhere:
                    best[used, 1], plays[used, 1] = best[used, 0], top
                best[used, 0], plays[used, 0] = worth, play
            elif elsewhere:
                best[used, 1], plays[used, 1] = worth, play
    cost, goes_out = _their_second_turn(board, outlook, turn)
    share = 0 if goes_out else LATER_PERCENT
    kept = 0
    while kept != held:
        kept = kept - held & held  # the next larger subset
        most, used = 0, kept - 1 & kept
        while used:
            worth = best[rack.usual[used], 0]
            if worth != NO_PLAY:
                rest = kept ^ used
                later = max(best[rack.usual[rest], 0], outlook.slowly[rest], 0)
                most = max(most, worth + later * share // 100)
            used = used - 1 & kept
        outlook.slowly[kept] = most - cost


@kernel
def _their_second_turn(board: Records, outlook: Records, turn: Records) -> tuple[int, bool]:
    """What a second turn is worth to the opponent, and whether it lets them go out."""
    rack, held, best = board.racks[1 - turn.side], turn.other_held, outlook.their_best
    top = top_tiles = out_in_two = second = 0
    used = held - 1 & held
    while used:
        worth, rest = best[rack.usual[used]], best[rack.usual[held ^ used]]
        if worth > top:
            top, top_tiles = worth, used
        if worth != NO_PLAY and rest != NO_PLAY:
            out_in_two = max(out_in_two, worth + rest)
        used = used - 1 & held
    used = held ^ top_tiles
    while used and top:
        second = max(second, best[rack.usual[used]])
        used = used - 1 & (held ^ top_tiles)
    return max(out_in_two - top, second), out_in_two > 0


@kernel
def _next_turns(board: Records, outlook: Records, play: Records, squares: int) -> tuple[int, int]:
    """A guess at the worth of the tiles kept, and in how many places, up to two, they go out."""
    outs = total = 0
    for choice in range(2):
        worth, out = outlook.best[play.kept, choice], outlook.best_plays[play.kept, choice]
        if worth != NO_PLAY and not _are_near(board, play, squares, out):
            outs += 1
            total += worth
    guess = outlook.slowly[play.kept]
    if outs:
        guess = max(guess, total // outs - ONE_OUT_DOUBT * (outs == 1))
    return guess, outs


@kernel
def _are_near(board: Records, play: Records, squares: int, other: Records) -> bool:
    others = new_squares(board, other)
    if play.down != other.down:
        return squares << 1 >> other.line & 7 != 0 and others << 1 >> play.line & 7 != 0
    if play.line == other.line:
        others |= others << 1 | others >> 1
    return play.line <= other.line + 1 and other.line <= play.line + 1 and squares & others != 0
