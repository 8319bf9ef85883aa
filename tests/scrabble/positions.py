"""Positions written so that a person can read them."""

import re


def cgp(*plays, rack="", rest="0/0 0"):
    """`cgp("8H CAT", "H7 A", rack="DOGS")`: the words are put down as given, legal or not."""
    tiles = {}
    for where, word in map(str.split, plays):
        row, column = int(re.sub(r"\D", "", where)) - 1, ord(re.sub(r"\d", "", where)) - 65
        down = where[0].isalpha()
        tiles |= {(row + n * down, column + n * (not down)): tile for n, tile in enumerate(word)}
    return cgp_of(tiles, rack, rest)


def cgp_of(tiles, rack, rest="0/0 0", size=15):
    rows = ("".join(tiles.get((row, col), ".") for col in range(size)) for row in range(size))
    board = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(rows))
    return f"{board} {rack}/ {rest}"


def with_tiles_left(count, rack, rules, *plays):
    """A position with so many tiles unseen. The rest lie in the top rows, out of the way."""
    rest = list(rules.bag)
    for tile in rack + "".join(play.split()[1] for play in plays):
        rest.remove(tile)
    used = "".join(rest[count:]).replace("?", "a")
    rows = [f"{row + 1}A {used[row * 15 : row * 15 + 15]}" for row in range(-(-len(used) // 15))]
    return cgp(*rows, *plays, rack=rack)
