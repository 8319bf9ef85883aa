"""Every play, by trying every word on every square. It shares no code with the engine.

A tile here is its spelling, such as "CH", and a word is a tuple of them.
"""

import re
from collections import Counter
from itertools import product

LETTER = {"d": 2, "t": 3, "q": 4}
WORD = {"D": 2, "T": 3, "Q": 4}


def tiles_of(word, tiles):
    longest_first = sorted(map(re.escape, tiles), key=len, reverse=True)
    return tuple(re.findall("|".join([*longest_first, "."]), word))


def text_of(tiles):
    return "".join(f"[{tile}]" if len(tile) > 1 else tile for tile in tiles)


def every_play(board, rack, words, values, layout, bingo):
    """`board` maps (row, column) to a tile. Returns (notation, score, leave) for each play."""
    plays, size, words = {}, len(layout), {tiles_of(word, values) for word in words}
    for down, word, squares in places(board, words, size):
        row, column = squares[0]
        new = {s: letter for s, letter in zip(squares, word, strict=True) if s not in board}
        if not 0 < len(new) <= len(rack):
            continue
        if any(board[s].upper() != x for s, x in zip(squares, word, strict=True) if s in board):
            continue
        if not is_legal(board, new, squares, down, words, size):
            continue
        for tiles, leave in ways_to_make(new, rack, values):
            after = board | tiles
            where = f"{chr(65 + column)}{row + 1}" if down else f"{row + 1}{chr(65 + column)}"
            text = f"{where} {text_of(after[square] for square in squares)}"
            points = score(after, tiles, values, layout) + bingo * (len(tiles) == 7)
            # Across comes first, so a lone tile that makes two words is written across.
            plays.setdefault(frozenset(tiles.items()), (text, points, leave))
    return sorted(plays.values())


def places(board, words, size):
    """Each word on each run of squares that is on or beside a tile, or covers the centre."""
    steps = ((0, 0), (0, 1), (1, 0), (0, -1), (-1, 0))
    near = {(r + dr, c + dc) for r, c in board for dr, dc in steps} or {(size // 2, size // 2)}
    by_length = {n: sorted(word for word in words if len(word) == n) for n in map(len, words)}
    for down, length, row, column in product((0, 1), by_length, range(size), range(size)):
        squares = [(row + down * n, column + (1 - down) * n) for n in range(length)]
        if length > 1 and max(squares[-1]) < size and not near.isdisjoint(squares):
            yield from ((down, word, squares) for word in by_length[length])


def line_through(board, square, down):
    run = [square]
    for sign in (-1, 1):
        row, column = square
        while (row := row + sign * down, column := column + sign * (1 - down)) in board:
            run.append((row, column))
    return sorted(run)


def is_legal(board, new, squares, down, words, size):
    after = board | new
    if line_through(after, squares[0], down) != squares:
        return False
    crosses = [run for square in new if len(run := line_through(after, square, 1 - down)) > 1]
    connected = (crosses or len(new) < len(squares)) if board else (size // 2, size // 2) in new
    return connected and all(tuple(after[s].upper() for s in run) in words for run in crosses)


def ways_to_make(new, rack, values):
    if not set(new.values()) <= set(values):
        return
    if (Counter(new.values()) - Counter(rack)).total() > rack.count("?"):
        return
    for tiles in product(*((letter, letter.lower()) for letter in new.values())):
        used = Counter("?" if tile.islower() else tile for tile in tiles)
        if used <= Counter(rack):
            leave = text_of(sorted((Counter(rack) - used).elements()))
            yield dict(zip(new, tiles, strict=True)), leave.lstrip("?") + "?" * leave.count("?")


def score(after, tiles, values, layout):
    runs = {tuple(line_through(after, square, down)) for square in tiles for down in (0, 1)}
    total = 0
    for run in (run for run in runs if len(run) > 1):
        points, times = 0, 1
        for row, column in run:
            premium = layout[row][column] if (row, column) in tiles else "."
            points += values.get(after[row, column], 0) * LETTER.get(premium, 1)
            times *= WORD.get(premium, 1)
        total += points * times
    return total
