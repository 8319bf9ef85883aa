"""Branch and bound over sets of answers: the one search behind both advice and proof.

A set's cost is the guesses that each answer still needs, times its weight, plus a penalty for
each answer not found in time. Answers are numbered from the heaviest down, and answer `i` is also
guess `i`. A guess splits a set into parts, one for each colouring that it can get.

At best, the heaviest answer of each part is found by the second guess and all others by the third.
So on a set of weight W, a guess costs at least 3W less its gain: the weight of those heaviest
answers, plus its own. Guesses are tried by falling gain until that floor reaches the best cost.

Take BATCH, CATCH, LATCH and MATCH, each of weight 1, so that 3W is 12:

    guess   parts                           gain   floor   cost
    BLIMP   BATCH | CATCH | LATCH | MATCH   4      8       2 + 2 + 2 + 2 = 8
    BATCH   BATCH | CATCH LATCH MATCH       2 + 1  9       never searched, as 9 cannot beat 8
"""

import numpy as np

from wordtools.wordle.search.arena import (
    NO_GUESS,
    STOP,
    TRIED,
    UNBOUNDED,
    WORK,
    WORTH_TRYING,
    Arena,
    Limits,
    hashes,
    remember,
)
from wordtools.wordle.search.table import (
    MOST_PAIRED,
    Indexes,
    Weights,
    highest,
    int64,
    kernel,
    rate,
)

# How hard to look at a set: try only its own words as guesses, rate all guesses for a floor, or
# search. Every part gets the cheap floors first, which often rule the guess out.
GLANCE, SCAN, SEARCH = range(3)
MOST_GLANCED = 24
GATHER_BELOW = 6  # hard mode copies the legal columns out once they are under a sixth of all
CALL_WORK = 3000  # what a visit to a set costs, in the table comparisons that WORK counts


@kernel
def search(
    arena: Arena,
    members: Indexes,
    pool: Indexes,
    previous: int,
    left: int,
    bound: int,
    effort: int,
    only: int,
) -> tuple[int, int, int]:
    """The least cost of `members` in `left` guesses, the weight lost, and the guess to play.

    With NO_GUESS the cost is a floor, which after a full SEARCH is at least `bound`. `pool` holds
    the guesses that were legal when `previous` was played. `only` forces the first guess.
    """
    limits, weights, signals = arena.limits, arena.weights, arena.signals
    heaviest, weight = int64(members[0]), _weight(weights, members)
    if left == 1 or (len(members) <= 2 and only == NO_GUESS):
        guess = heaviest if only == NO_GUESS else only
        rest = weight - (weights[guess] if guess < len(weights) else 0)
        lost = rest if left == 1 else 0
        return weight + rest + lost * limits.penalty, lost, guess

    key, check = hashes(arena, members, previous, left, only)
    entry = arena.memo[key & np.uint64(len(arena.memo) - 1)]
    signals[WORK] += CALL_WORK
    if entry.key == key and entry.check == check:
        floor = entry.cost
        if entry.guess != NO_GUESS or floor >= bound or entry.effort >= effort:
            return floor, int64(entry.lost), int64(entry.guess)
    else:
        floor, guess = _glance(arena, members, weight, left) if only == NO_GUESS else (0, NO_GUESS)
        if guess != NO_GUESS or floor >= bound or effort == GLANCE:
            return remember(entry, key, check, floor, 0, guess, GLANCE)

    if arena.hard and previous != NO_GUESS:
        pool = _still_legal(arena, pool, previous, arena.table[heaviest, previous])
    if only == NO_GUESS:
        gains = _gains(arena, members, pool, weight, left, floor)
        level = highest(gains)
        floor = max(floor, 3 * weight - level)
        if floor >= bound or (effort == SCAN and left > 2):
            return remember(entry, key, check, floor, 0, NO_GUESS, SCAN)
    else:
        gains, level = np.zeros(0, np.int32), 3 * weight

    top_gain = level if left > 2 else 3 * weight  # no guess gains more on a part than on the whole
    best, best_lost, best_guess = bound, 0, NO_GUESS
    parts = np.empty((5, len(members) + 1), np.int32)
    costs = np.empty(len(members), np.int64)
    ordered, starts, settled = parts[0], parts[1], parts[2]
    index, tried, root = -1, 0, left == arena.guesses_left
    while best > floor and not signals[STOP]:
        if only == NO_GUESS:
            index, level = _next_best(gains, index, level)
            if level == 0 or 3 * weight - level >= best:
                break
        guess = int64(pool[index]) if only == NO_GUESS else only
        count = _split(arena, members, guess, parts)
        if count == 1 and starts[1] == len(members) and only == NO_GUESS:
            continue

        total, lost = weight, 0
        for part in range(count):
            first, end = starts[part], starts[part + 1]
            part_weight = _weight(weights, ordered[first:end])
            costs[part] = max(2 * part_weight - weights[ordered[first]], 3 * part_weight - top_gain)
            settled[part] = end - first == 1 or (end - first == 2 and left > 2)
            total += costs[part]
        for look in range(SEARCH + 1):
            for part in range(count):
                if total < best and not settled[part]:
                    total -= costs[part]
                    within = ordered[starts[part] : starts[part + 1]]
                    cost, part_lost, reply = search(
                        arena, within, pool, guess, left - 1, best - total, look, int64(NO_GUESS)
                    )
                    costs[part], settled[part] = max(cost, costs[part]), reply != NO_GUESS
                    total += costs[part]
                    lost += part_lost
        if total < best:
            best, best_lost, best_guess = total, lost, guess

        tried += 1
        if root:
            signals[TRIED] = tried
            signals[WORTH_TRYING] = max(tried, _count_above(gains, 3 * weight - best))
        if only != NO_GUESS or tried >= _tries(limits, signals[WORK], weight, best_lost):
            break
    if signals[STOP]:  # only the root has any use for an unfinished answer
        return (best, best_lost, best_guess) if root else (UNBOUNDED, 0, NO_GUESS)
    return remember(entry, key, check, best, best_lost, best_guess, SCAN)


@kernel
def _weight(weights: Weights, members: Indexes) -> int:
    total = 0
    for member in members:
        total += weights[member]
    return total


@kernel
def _tries(limits: Limits, work: int, weight: int, lost: int) -> int:
    if work > limits.budget:
        return 1
    step = limits.weight_per_try
    tries = limits.width if step == 1 else min(limits.width, 1 + weight // step)
    return tries + min(limits.patience, lost * limits.penalty // step)


@kernel
def _glance(arena: Arena, members: Indexes, weight: int, left: int) -> tuple[int, int]:
    """A floor from trying only the answers themselves, and the guess if it surely reaches it.

    A guess that cannot be the answer costs at least twice the weight.
    """
    table, weights, sizes = arena.table, arena.weights, arena.part_of_pattern
    if len(members) > MOST_GLANCED:
        return 2 * weight - weights[members[0]], NO_GUESS
    floor, choice = 2 * weight, NO_GUESS
    for guess in members:
        if 2 * weight - weights[guess] >= floor + (choice == NO_GUESS):
            break
        cost, largest = 3 * weight - weights[guess], 0
        for member in members:
            pattern = table[member, guess]
            cost -= weights[member] * (sizes[pattern] == 0)
            sizes[pattern] += 1
            largest = max(largest, sizes[pattern])
        for member in members:
            sizes[table[member, guess]] = 0
        reached = largest == 1 or (largest == 2 and left > 2)
        if cost < floor or (cost == floor and choice == NO_GUESS):
            floor, choice = cost, guess if reached else NO_GUESS
    return floor, choice


@kernel
def _still_legal(arena: Arena, pool: Indexes, previous: int, pattern: int) -> Indexes:
    """The guesses that hard mode allows once `previous` has shown `pattern`."""
    if pattern == 0:
        return pool
    spellings, length = arena.spellings, arena.spellings.shape[1]
    lit, needed = pattern | pattern >> length, np.uint64(0)
    for place in range(length):
        if lit >> place & 1:
            needed |= np.uint64(1) << np.uint64(spellings[previous, place] & 63)
    legal, count = np.empty(len(pool), np.int32), 0
    for guess in pool:
        legal[count] = guess
        count += arena.letter_sets[np.uint32(guess)] & needed == needed
    likely, count = count, 0
    for guess in legal[:likely]:
        obeys = True
        for place in range(length):
            if obeys and lit >> place & 1:
                letter, spare = spellings[previous, place], 0
                for other in range(length):
                    spare += spellings[guess, other] == letter
                    spare -= (spellings[previous, other] == letter) & (lit >> other)
                may_move = pattern >> place & 1 == 0
                obeys = spare >= 0 and (may_move or spellings[guess, place] == letter)
        legal[count] = guess
        count += obeys
    arena.signals[WORK] += 30 * len(pool) + 300 * likely
    return legal[:count]


@kernel
def _gains(
    arena: Arena, members: Indexes, pool: Indexes, weight: int, left: int, floor: int
) -> Weights:
    """The gain of each guess in the pool, or zero for those that cannot be the best."""
    table = arena.table
    rows = members[: min(len(members), arena.limits.sample)]
    weights = np.empty(len(rows), np.int32)
    for row in range(len(rows)):
        weights[row] = arena.weights[rows[row]]
    rated = _weight(arena.weights, rows)
    # Once no answer can do better, the first guess that tells them all apart is the best.
    enough = weight if floor >= 2 * weight else UNBOUNDED
    columns = len(pool) if len(pool) * GATHER_BELOW < table.shape[1] else table.shape[1]
    arena.signals[WORK] += columns * (len(rows) + 8) * min(len(rows), MOST_PAIRED) // 2
    if columns < table.shape[1]:
        legal, row_indexes = (
            np.empty((len(rows), columns), np.uint16),
            np.empty(len(rows), np.int32),
        )
        for row in range(len(rows)):
            row_indexes[row], source = row, table[rows[row]]
            for column in range(columns):
                legal[row, column] = source[np.uint32(pool[column])]
        gains = rate(legal, row_indexes, weights, enough)
    elif len(pool) == columns:
        gains = rate(table, rows, weights, enough)
    else:
        gains = rate(table, rows, weights, int64(UNBOUNDED))
        for index in range(len(pool)):
            gains[index] = gains[pool[index]]
        gains = gains[: len(pool)]
    if rated < weight:  # as if every answer outside the sample were alone in its part
        for index in range(len(gains)):
            gains[index] += weight - rated
    # With two guesses left, all but each part's heaviest answer are lost: no search is needed.
    loss_cost = 1 + arena.limits.penalty
    best = _next_best(gains, -1, highest(gains))[0] if left == 2 else NO_GUESS
    top, own, index = gains[best], 0, 0
    for member in members:
        while pool[index] != member:
            index += 1
        if left == 2 and loss_cost * (gains[index] - top) + arena.weights[member] > own:
            best, top, own = index, gains[index], arena.weights[member]
        gains[index] += arena.weights[member]
    if left == 2:
        for index in range(len(gains)):
            gains[index] = top + own if index == best else 0
    return gains


@kernel
def _next_best(gains: Weights, index: int, level: int) -> tuple[int, int]:
    """The next guess by falling gain, given the last one's index and gain."""
    while level > 0:
        for later in range(index + 1, len(gains)):
            if gains[np.uint64(later)] == level:
                return later, level
        index, level = -1, _highest_below(gains, level)
    return index, 0


@kernel
def _highest_below(gains: Weights, level: int) -> int:
    top, limit = np.int32(0), np.int32(level)
    for index in range(len(gains)):
        top = max(top, gains[index] if gains[index] < limit else np.int32(0))
    return int64(top)


@kernel
def _count_above(gains: Weights, level: int) -> int:
    count = 0
    for index in range(len(gains)):
        count += gains[index] > level
    return count


@kernel
def _split(arena: Arena, members: Indexes, guess: int, parts: Indexes) -> int:
    """Counts the parts that a guess makes of the other members.

    Row 0 of `parts` gets those members part by part, and row 1 where each part starts.
    """
    ordered, starts, part_of_member, next_free = parts[0], parts[1], parts[3], parts[4]
    part_of_pattern, count = arena.part_of_pattern, 0
    for index, member in enumerate(members):
        if member != guess:
            pattern = arena.table[member, guess]
            if part_of_pattern[pattern] == 0:
                count += 1
                part_of_pattern[pattern], starts[count] = count, 0
            part_of_member[index] = part_of_pattern[pattern] - 1
            starts[part_of_pattern[pattern]] += 1
    starts[0] = 0
    for part in range(count):
        next_free[part] = starts[part]
        starts[part + 1] += starts[part]
    for index, member in enumerate(members):
        if member != guess:
            part_of_pattern[arena.table[member, guess]] = 0
            ordered[next_free[part_of_member[index]]] = member
            next_free[part_of_member[index]] += 1
    return count
