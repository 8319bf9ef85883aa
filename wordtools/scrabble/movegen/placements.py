"""Every legal placement on a board: the arrays that the search kernel needs, and the call."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.slurs import slur_hooks
from wordtools.scrabble.movegen.dtypes import MAX_PLAYS, PLACEMENT, SQUARE, TABLES
from wordtools.scrabble.movegen.graph import MoveGraph, move_graph
from wordtools.scrabble.movegen.search import FULL, search, spell
from wordtools.scrabble.rules.codes import LETTER_MASK, TILE_BITS, TILE_MASK, Tiles
from wordtools.scrabble.rules.rule_sets import Rules

Placements = NDArray[np.void]

USUAL_PLAYS = 1 << 17


class TooManyPlays(Mistake):
    def __init__(self, *_: object) -> None:
        super().__init__("This rack has too many plays to list. Try it with fewer blanks.")


def placements(graph: MoveGraph, rules: Rules, board: Tiles, rack: Tiles) -> Placements:
    """An array of `PLACEMENT`s, for `board.codes(rules)` and a sorted rack's codes."""
    premiums, tables = rule_tables(rules)
    boards = np.array([board, board.T])
    nodes, root = graph.nodes, graph.root
    for room in (USUAL_PLAYS, MAX_PLAYS):
        squares = np.zeros(len(board) + 1, SQUARE)
        frontiers = np.empty((4, room // 4, 2), np.int64)
        found = np.empty(room, PLACEMENT)
        count = search(
            nodes, root, boards, premiums, rack, tables.copy(), squares, frontiers, found
        )
        if count != FULL:
            return found[:count]
    raise TooManyPlays


def new_tiles(placement: np.void, board: Board, rules: Rules) -> dict[Square, str]:
    line, start, down = (int(placement[name]) for name in ("line", "start", "down"))
    square = Square(start, line) if down else Square(line, start)
    packed, symbols, tiles = int(placement["tiles"]), rules.alphabet.symbols, {}
    while packed:
        if not board[square]:
            tiles[square] = symbols[packed & TILE_MASK]
            packed >>= TILE_BITS
        square = square.step(bool(down))
    return tiles


def whole_words(board: Tiles, found: Placements) -> Tiles:
    """A row of tile codes for each placement's main word, padded with zeros."""
    words = np.zeros((len(found), len(board)), np.uint8)
    spell(np.array([board, board.T]), found, words)
    return words


def making_slurs(
    found: Placements, board: Board, lexicon: Lexicon, rules: Rules
) -> NDArray[np.bool_]:
    """For each placement, whether its main word or a cross-word is a slur."""
    words = whole_words(board.codes(rules), found)
    ids = move_graph(lexicon, rules).word_ids(words)
    flags = lexicon.traits.slur[ids] & (ids >= 0) if len(lexicon) else np.zeros(len(ids), bool)
    for down, line, place, tile in slur_hooks(board, lexicon, rules):
        crosses = (found["down"] != down) & (found["line"] == place) & (found["start"] <= line)
        rows = np.flatnonzero(crosses)
        laid = words[rows, line - found["start"][rows]] & LETTER_MASK
        flags[rows[laid == rules.alphabet.symbols.index(tile)]] = True
    return flags


@lru_cache(maxsize=16)
def rule_tables(rules: Rules) -> tuple[Tiles, NDArray[np.void]]:
    """The premium squares, as they are and transposed, and the rules' part of `TABLES`."""
    pairs = [rules.premiums_at(*square) for square in np.ndindex(rules.size, rules.size)]
    premiums = np.array(pairs, np.uint8).reshape(rules.size, rules.size, 2)
    letters = rules.alphabet.encode(rules.letters)
    tables = np.zeros(1, TABLES)
    tables["values"][0, letters] = [rules.values[letter] for letter in rules.letters]
    tables["alphabet"] = sum(1 << letter for letter in letters.tolist())
    tables["bingo"] = rules.bingo
    return np.array([premiums, premiums.swapaxes(0, 1)]), tables
