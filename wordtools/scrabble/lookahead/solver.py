"""The value of a position with an empty bag: the calls to the search kernel."""

from typing import NamedTuple

import numpy as np

from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.kernels import negamax
from wordtools.scrabble.lookahead.kernels.board import find_plays
from wordtools.scrabble.lookahead.kernels.dtypes import POSITION_SLOTS, SEARCH
from wordtools.scrabble.lookahead.kernels.negamax import EVERY_PLAY, PASSES_TO_END
from wordtools.scrabble.lookahead.kernels.ordering import INFINITY, list_plays
from wordtools.scrabble.lookahead.search_board import SearchBoard
from wordtools.scrabble.movegen.dtypes import PLACEMENT
from wordtools.scrabble.movegen.placements import Placements

NO_PLAYS = np.zeros(0, PLACEMENT)
WORK_BETWEEN_CHECKS = 2_000_000
POSITIONS_A_SECOND = 200_000


def doubt_at(width: int) -> float:
    """By about how many points a search of this width misses the value."""
    return 0.0 if width == EVERY_PLAY else 6 / width**0.6


class Bounds(NamedTuple):
    lower: int
    upper: int
    proven: bool
    """Whether both are true bounds, and no mere estimates."""


class Solver:
    """Its table of positions lasts from one question to the next."""

    def __init__(self, board: SearchBoard, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._searches = np.zeros(1, SEARCH)
        self._search = search = self._searches[0]
        ending = board.game.rules.ending
        search["out_weight"], search["stalled_weight"] = ending.out_weight, ending.stalled_loses
        positions = min(max(budget.seconds * POSITIONS_A_SECOND, 1 << 12), POSITION_SLOTS - 1)
        search["slot_mask"] = (1 << int(positions).bit_length()) - 1
        self._turns, self._rack_sizes = search["frames"]["turn"], board.record["racks"]["size"]

    def begin(self, side: int, stalls_left: int, last_turns: int) -> None:
        """Take the board and the racks as they stand, with `side` to move.

        `last_turns` is 0 where going out ends the game.
        """
        held, other_held = ((1 << int(self._rack_sizes[who])) - 1 for who in (side, 1 - side))
        # One pass more than later on: even if passing is a mistake, the mover need not repeat it.
        passes_left = min(stalls_left, PASSES_TO_END + 1)
        changes = self._board.record["change_count"]
        self._turns[0] = (side, held, other_held, passes_left, last_turns or -1, changes)

    def plays(self) -> Placements:
        """Every play of the first turn, the pass included, the most promising first."""
        nodes, board, search = self._board.nodes, self._board.record, self._search
        frame, turn = search["frames"][0], self._turns[0]
        frame["goal"], frame["end"] = -INFINITY, 0
        find_plays(nodes, board, board["racks"][turn["side"]], turn["held"])
        list_plays(nodes, board, search, frame)
        self._board.check_room()
        return search["stack"][np.argsort(-search["priorities"][: frame["end"]], kind="stable")]

    def value(
        self,
        line: Placements,
        width: int,
        guess: int,
        floor: int = -INFINITY,
        ceiling: int = INFINITY,
    ) -> Bounds:
        """What the player on turn after `line` gains from there on.

        The search stops as soon as it knows that to be below `floor`, or at least `ceiling`.
        """
        state = self._board.nodes, self._board.boards, self._searches
        negamax.start(*state, line, width, floor, min(max(guess, floor), ceiling), ceiling)
        while not negamax.resume(*state, WORK_BETWEEN_CHECKS):
            self._budget.check()
        self._board.check_room()
        search = self._search
        lower, upper = int(search["lower"]), int(search["upper"])
        proven = bool(search["lower_proven"] and search["upper_proven"])
        return Bounds(lower, upper, proven)

    @property
    def best_play(self) -> np.void:
        """The play that gave the latest lower bound."""
        return self._search["best_play"]

    def best_line(self, line: Placements, width: int, value: int) -> Placements:
        """`line` played on to the end of the game, given its `value`."""
        while True:
            value = self.value(line, width, value, ceiling=value).lower
            if self._search["is_over"]:
                return line
            line = np.append(line, self.best_play)
            value = int(line[-1]["score"]) - value
