"""The endgame search: negamax with null windows and a table of positions.

Each pass asks whether the mover can gain some goal, and a few passes close in on the value, as in
MTD(f) (Plaat, 1996). Endgames are short and wide, so every line is followed to the end of the game,
and it is the *width* that is limited: how many plays are tried at each turn. Width 1 plays one game
out. A value is proven if no play that mattered was left untried, which can happen at any width.

The line being searched is a stack of frames, not of calls, so the search can pause at any turn.
"""

import numpy as np

from wordtools.scrabble.lookahead.kernels.board import find_plays, forget_plays, lay, mix, take_back
from wordtools.scrabble.lookahead.kernels.ordering import INFINITY, is_last, list_plays, signature
from wordtools.scrabble.movegen.bits import count_bits, lowest_bit
from wordtools.scrabble.movegen.nodes import Nodes
from wordtools.scrabble.movegen.search import NO_CROSS, Records, kernel

EVERY_PLAY = 255  # as a width
# A second pass leaves both players the choices that they had, so it may stand for the end.
PASSES_TO_END = 2
UNOPENED = -1
START_WORK, TURN_WORK = 30_000, 800


@kernel
def start(
    nodes: Nodes,
    boards: Records,
    searches: Records,
    line: Records,
    width: int,
    floor: int,
    guess: int,
    ceiling: int,
) -> None:
    """Ask for the value, to the player then on turn, of the first frame's position after `line`."""
    board, search = boards[0], searches[0]
    take_back(board, search.frames[0].turn.change_count)
    for depth in range(len(line)):
        frame = search.frames[depth]
        frame.play, frame.end = line[depth], 0
        _make_play(nodes, board, frame, search.frames[depth + 1])
    board.work += START_WORK
    search.base = search.depth = len(line)
    search.width, search.floor, search.ceiling, search.step = width, floor, ceiling, 0
    search.lower, search.upper = -INFINITY, INFINITY
    search.lower_proven = search.upper_proven = True
    search.frames[search.base].best_play.tiles = 0
    base = search.frames[search.base]
    search.is_over = _is_played_out(base.turn) or base.turn.passes_left == 0
    base.goal, base.first, base.next = guess, 0, UNOPENED


@kernel
def resume(nodes: Nodes, boards: Records, searches: Records, work: int) -> bool:
    """Search for about so much work. Returns whether the value is found."""
    board, search = boards[0], searches[0]
    pause = board.work + work
    while board.work < pause:
        frame = search.frames[search.depth]
        if frame.next == UNOPENED:
            _open(nodes, board, search, frame)
        untried = frame.best < frame.goal and frame.next < frame.end
        if untried and (search.width == EVERY_PLAY or frame.next - frame.first < search.width):
            _pick_play(search, frame)
            search.depth += 1
            _make_play(nodes, board, frame, search.frames[search.depth])
            continue
        frame.proven &= not untried
        if frame.key:
            _remember(search, frame)
        if search.depth > search.base:
            search.depth -= 1
            _hand_back(board, frame, search.frames[search.depth])
        elif _close_in(search, frame):
            return True
    return False


@kernel
def _make_play(nodes: Nodes, board: Records, frame: Records, child: Records) -> None:
    play, turn, following = frame.play, frame.turn, child.turn
    lay(nodes, board, play)
    following.side, following.held, following.other_held = 1 - turn.side, turn.other_held, play.kept
    following.passes_left = PASSES_TO_END if play.tiles else turn.passes_left - 1
    following.turns_left = turn.turns_left - (turn.turns_left > 0)
    following.change_count = board.change_count
    child.goal, child.first, child.next = play.score - frame.goal + 1, frame.end, UNOPENED


@kernel
def _hand_back(board: Records, child: Records, frame: Records) -> None:
    take_back(board, frame.turn.change_count)
    value = frame.play.score - child.best
    if value >= frame.goal:
        frame.proven = child.proven
    else:
        frame.proven &= child.proven
    if value > frame.best:
        frame.best, frame.best_play = value, frame.play


@kernel
def _is_played_out(turn: Records) -> bool:
    return turn.turns_left == 0 or (turn.turns_left < 0 and turn.other_held == 0)


@kernel(inline="always")
def _open(nodes: Nodes, board: Records, search: Records, frame: Records) -> None:
    """Answer a frame's question at once if that can be done, or else list its plays."""
    turn = frame.turn
    rack, other = board.racks[turn.side], board.racks[1 - turn.side]
    frame.next = frame.end = frame.first
    frame.best, frame.proven, frame.key = -INFINITY, True, 0
    board.work += TURN_WORK
    difference = other.points[turn.other_held] - rack.points[turn.held]
    if _is_played_out(turn):
        frame.best = search.out_weight * difference
        return
    if turn.passes_left == 0:
        frame.best = search.stalled_weight * difference
        return
    if turn.turns_left < 0 and count_bits(turn.other_held) == 1 and search.depth > search.base:
        most = _most_for_last_tile(board, search.frames[search.depth - 1], turn)
        after_passing = min(
            -most - search.out_weight * rack.points[turn.held], search.stalled_weight * difference
        )
        if after_passing >= frame.goal:
            frame.best = after_passing
            return
    state = turn.held | turn.other_held << 8 | turn.passes_left << 16 | turn.turns_left << 24
    key = mix(mix(board.key, rack.key + turn.side), other.key + state) | 1 << 62
    if _recall(search, frame, key):
        return
    frame.key = key
    if board.pool_size > len(board.pool) // 2:
        forget_plays(board)
    find_plays(nodes, board, rack, turn.held)
    if not _can_finish(board, search, frame):
        list_plays(nodes, board, search, frame)


@kernel
def _most_for_last_tile(board: Records, parent: Records, turn: Records) -> int:
    """The most that the opponent's one tile can score: as before, or beside their latest play.

    Against a stuck Q a player lays one tile at a time, and this spares the search its last turns.
    """
    rack = board.racks[1 - turn.side]
    letters, value = rack.table.letters[turn.other_held], rack.points[turn.other_held]
    most = parent.best_singles[lowest_bit(turn.other_held)]
    for number in range(parent.turn.change_count, turn.change_count):
        change = board.changes[number]
        one = board.squares[change.down, change.line, change.index]
        other = board.squares[1 - change.down, change.index, change.line]
        if one.allowed & other.allowed & letters:
            score = 0
            for points in (one.cross_points, other.cross_points):
                if points != NO_CROSS:
                    score += (points + value * one.letter_premium) * one.word_premium
            most = max(most, score)
    return most


@kernel
def _can_finish(board: Records, search: Records, frame: Records) -> bool:
    """Whether a play that ends the game reaches the goal, as it does in most turns searched."""
    turn = frame.turn
    rack = board.racks[turn.side]
    bonus = search.out_weight * board.racks[1 - turn.side].points[turn.other_held]
    for number in range(rack.span_count):
        for row in range(rack.spans[number].first, rack.spans[number].end):
            play = board.pool[row]
            if is_last(turn.turns_left, np.int64(play.kept)) and play.score + bonus > frame.best:
                frame.best, frame.best_play = play.score + bonus, play
    return frame.best >= frame.goal


@kernel
def _pick_play(search: Records, frame: Records) -> None:
    """Take the best of the untried plays. Most frames need only one, so they are not sorted."""
    priorities, top = search.priorities, frame.next
    for row in range(frame.next + 1, frame.end):
        if priorities[row] > priorities[top]:
            top = row
    frame.play = search.stack[top]
    search.stack[top], priorities[top] = search.stack[frame.next], priorities[frame.next]
    frame.next += 1


@kernel
def _close_in(search: Records, base: Records) -> bool:
    """Note a pass's answer, and set the next goal. Returns whether there is no need for one."""
    if base.best >= base.goal:
        search.lower, search.lower_proven = base.best, base.proven
        search.best_play = base.best_play
        goal = min(base.best + 1 + search.step, (base.best + search.upper + 1) // 2)
    else:
        search.upper, search.upper_proven = base.best, base.proven
        goal = max(base.best - search.step, (search.lower + base.best + 1) // 2)
    search.step = 2 * search.step + 1
    base.goal, base.next = min(max(goal, search.floor), search.ceiling), UNOPENED
    return (
        search.lower >= search.upper
        or search.upper < search.floor
        or search.lower >= search.ceiling
    )


@kernel
def _recall(search: Records, frame: Records, key: int) -> bool:
    """Whether the table has the answer. The base frame is always searched, for its best play."""
    frame.hint = 0
    for slot in (key & search.slot_mask, key & search.slot_mask ^ 1):
        known = search.known[slot]
        if known.key != key:
            continue
        frame.hint = known.hint
        if search.depth == search.base:
            return False
        if known.lower >= frame.goal and known.lower_width >= search.width:
            frame.best, frame.proven = known.lower, known.lower_width == EVERY_PLAY
            return True
        if known.upper < frame.goal and known.upper_width >= search.width:
            frame.best, frame.proven = known.upper, known.upper_width == EVERY_PLAY
            return True
    return False


@kernel
def _remember(search: Records, frame: Records) -> None:
    """Of two slots, the one with fewer tiles left gives way, being the quicker to search again."""
    slot = frame.key & search.slot_mask
    known, beside = search.known[slot], search.known[slot ^ 1]
    if known.key != frame.key and (beside.key == frame.key or beside.tile_count < known.tile_count):
        known = beside
    if known.key != frame.key:
        known.key, known.hint, known.lower_width, known.upper_width = frame.key, 0, 0, 0
        known.tile_count = count_bits(frame.turn.held << 8 | frame.turn.other_held)
    width = EVERY_PLAY if frame.proven else search.width
    if frame.best >= frame.goal:
        known.lower, known.lower_width, known.hint = frame.best, width, signature(frame.best_play)
        known.upper_width *= known.upper >= frame.best
    else:
        known.upper, known.upper_width = frame.best, width
        known.lower_width *= known.lower <= frame.best
