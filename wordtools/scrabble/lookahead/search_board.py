"""A position as the kernels hold it, and moves on their way in and out."""

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.lookahead.kernels.board import set_up, sort_rack
from wordtools.scrabble.lookahead.kernels.dtypes import BOARD
from wordtools.scrabble.movegen.dtypes import PLACEMENT
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.movegen.placements import Placements, TooManyPlays, new_tiles, rule_tables
from wordtools.scrabble.rules.codes import RACK_BLANK, TILE_BITS
from wordtools.scrabble.rules.rule_sets import in_order


class SearchBoard:
    """The mover of `game` is side 0. `unseen` are the other tiles that may yet be played."""

    def __init__(self, lexicon: Lexicon, game: Game, unseen: str) -> None:
        self.game, self.rack, self.unseen = game, in_order(game.position.rack), in_order(unseen)
        self.lexicon = lexicon
        self.alphabet = alphabet = game.rules.alphabet
        graph = move_graph(lexicon, game.rules)
        premiums, tables = rule_tables(game.rules)
        self.nodes, self.boards = graph.nodes, np.zeros(1, BOARD)
        self.record = board = self.boards[0]
        self._work = self.boards["work"]
        board["root"] = graph.root
        board["racks"]["table"] = tables[0]
        squares = board["squares"][:, : game.rules.size, : game.rules.size]
        squares["letter_premium"], squares["word_premium"] = premiums[..., 0], premiums[..., 1]
        left = set(alphabet.encode(self.rack + unseen).tolist())
        letters = sum(1 << tile for tile in left)
        board["letters"] = tables[0]["alphabet"] if RACK_BLANK in left else letters
        set_up(self.nodes, board, game.position.board.codes(game.rules))

    def deal(self, side: int, tiles: str) -> None:
        rack = self.record["racks"][side]
        rack["tiles"][: len(tiles)], rack["size"] = self.alphabet.encode(tiles), len(tiles)
        sort_rack(rack)

    def seconds_of_work(self) -> float:
        """A clock that counts work done, so that it reads the same on any machine."""
        return self._work.item() / 1e9

    def check_room(self) -> None:
        if self.record["overflowed"]:
            raise TooManyPlays

    def encode(self, move: Move) -> Placements:
        """The mover's move as an array of one. An exchange or a pass places no tiles."""
        slots = list(self.rack)
        for tile in move.used:
            slots[slots.index(tile)] = ""
        kept = sum(1 << slot for slot, tile in enumerate(slots) if tile)
        if not move.tiles:
            return np.array([(0, 0, 0, 0, 0, kept)], PLACEMENT)
        codes = self.alphabet.encode("".join(tile for _, tile in sorted(move.tiles.items())))
        tiles = sum(code << TILE_BITS * index for index, code in enumerate(codes.tolist()))
        first, second = move.squares[:2]
        down = first.column == second.column
        line, start = reversed(first) if down else first
        return np.array([(tiles, move.score, down, line, start, kept)], PLACEMENT)


def decode(play: np.void, game: Game) -> Move:
    """A placement or a pass by the mover of `game`."""
    if not play["tiles"]:
        return moves.exchange("")
    board = game.position.board
    return moves.place(new_tiles(play, board, game.rules), board, game.rules)


def leave_of(move: Move, game: Game) -> str:
    return without(game.position.rack, move.used)
