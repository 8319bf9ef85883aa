"""Every play, by trying every word on every square. It shares no code with the engine."""

from collections import Counter
from itertools import product

LETTER = {"d": 2, "t": 3}
WORD = {"D": 2, "T": 3}


def every_play(board, rack, words, rules):
    """`board` maps (row, column) to a tile. Returns (notation, score, leave) for each play."""
    plays = {}
    for down, word, row, column in product((0, 1), sorted(words), range(15), range(15)):
        squares = [(row + down * n, column + (1 - down) * n) for n in range(len(word))]
        new = {
            square: letter
            for square, letter in zip(squares, word, strict=True)
            if square not in board
        }
        if max(squares[-1]) > 14 or not 0 < len(new) <= len(rack) or len(word) < 2:
            continue
        if any(board[s].upper() != x for s, x in zip(squares, word, strict=True) if s in board):
            continue
        if not is_legal(board, new, squares, down, words):
            continue
        for tiles, leave in ways_to_make(new, rack, rules):
            after = board | tiles
            where = f"{chr(65 + column)}{row + 1}" if down else f"{row + 1}{chr(65 + column)}"
            text = f"{where} {''.join(after[square] for square in squares)}"
            # Across comes first, so a lone tile that makes two words is written across.
            plays.setdefault(frozenset(tiles.items()), (text, score(after, tiles, rules), leave))
    return sorted(plays.values())


def line_through(board, square, down):
    run = [square]
    for sign in (-1, 1):
        row, column = square
        while (row := row + sign * down, column := column + sign * (1 - down)) in board:
            run.append((row, column))
    return sorted(run)


def is_legal(board, new, squares, down, words):
    after = board | new
    if line_through(after, squares[0], down) != squares:
        return False
    crosses = [run for square in new if len(run := line_through(after, square, 1 - down)) > 1]
    connected = (crosses or len(new) < len(squares)) if board else (7, 7) in new
    return connected and all("".join(after[s] for s in run).upper() in words for run in crosses)


def ways_to_make(new, rack, rules):
    if not set(new.values()) <= set(rules.values):
        return
    if (Counter(new.values()) - Counter(rack)).total() > rack.count("?"):
        return
    for tiles in product(*((letter, letter.lower()) for letter in new.values())):
        used = Counter("?" if tile.islower() else tile for tile in tiles)
        if used <= Counter(rack):
            leave = "".join(sorted((Counter(rack) - used).elements()))
            yield dict(zip(new, tiles, strict=True)), leave.lstrip("?") + "?" * leave.count("?")


def score(after, tiles, rules):
    runs = {tuple(line_through(after, square, down)) for square in tiles for down in (0, 1)}
    total = rules.bingo if len(tiles) == 7 else 0
    for run in (run for run in runs if len(run) > 1):
        points, times = 0, 1
        for row, column in run:
            premium = rules.premiums[row][column] if (row, column) in tiles else "."
            points += rules.values.get(after[row, column], 0) * LETTER.get(premium, 1)
            times *= WORD.get(premium, 1)
        total += points * times
    return total
