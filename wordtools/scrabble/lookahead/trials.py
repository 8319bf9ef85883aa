"""One trial: a play, one order of the unseen tiles, and what comes of them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.scrabble.equity.leaves import Leaves, leaves_of
from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.chances import chance_at_end, logistic, outlook
from wordtools.scrabble.lookahead.kernels.dtypes import ROLLOUT
from wordtools.scrabble.lookahead.kernels.negamax import EVERY_PLAY
from wordtools.scrabble.lookahead.kernels.rollout import roll_out
from wordtools.scrabble.lookahead.search_board import SearchBoard
from wordtools.scrabble.lookahead.solver import NO_PLAYS, Solver, doubt_at
from wordtools.scrabble.movegen.placements import Placements
from wordtools.scrabble.rules.codes import Tiles


class Result(NamedTuple):
    """For the player whose turn is analysed."""

    chance: float
    spread: float
    proven: bool = False


def rollouts_from(board: SearchBoard, leaves: Leaves) -> NDArray[np.void]:
    """The kernel's record for rolling out this position, as an array of one."""
    rollouts, rules = np.zeros(1, ROLLOUT), board.game.rules
    rollout, ending = rollouts[0], rules.ending
    rollout["rack"][: len(board.rack)] = board.alphabet.encode(board.rack)
    rollout["rack_size"] = len(board.rack)
    rollout["stalls_left"], rollout["passes_left"] = board.game.position.stalls_left(rules)
    rollout["scoreless_turns"] = ending.scoreless_turns
    rollout["passes"] = ending.passes or ending.scoreless_turns
    rollout["exchanges_are_scoreless"] = ending.exchanges_are_scoreless
    rollout["bag_to_exchange"] = rules.bag_to_exchange
    rollout["shape_of"], rollout["valued_blanks"] = leaves.shape_of, leaves.valued_blanks
    return rollouts


class Trials:
    def __init__(self, board: SearchBoard, budget: Budget) -> None:
        self._board, self._solver = board, Solver(board, budget)
        self._rules, position = board.game.rules, board.game.position
        self.lead = position.scores[0] - position.scores[1]
        leaves = leaves_of(self._rules)
        self._weights, self._rollouts = leaves.weights, rollouts_from(board, leaves)
        self.reply = self._rollouts["reply"]
        """The opponent's reply in the latest trial, as an array of one."""

    def run(self, play: Placements, order: Tiles, plies: int, width: int = 1) -> Result:
        """Play on by equity. If the game reaches its endgame, search that at this width.

        The mover draws from the front of `order`, and the opponent holds its last seven tiles.
        """
        board, rules = self._board, self._rules
        spread, kept, bag_size, moves_made, passes_left = roll_out(
            board.nodes, self._weights, board.boards, self._rollouts, play, order, plies
        )
        side = moves_made % 2
        sign = -1 if side else 1
        if bag_size and passes_left > 0:
            gain, scale = outlook(rules, bag_size)
            spread += kept + sign * gain
            return Result(logistic((self.lead + spread) / scale), spread)
        self._solver.begin(side, max(passes_left, 0), rules.ending.last_turns)
        value = self._solver.value(NO_PLAYS, width, guess=0)
        if is_direct := moves_made == 1:  # nothing was left to equity
            self.reply[0] = self._solver.best_play
        spread += sign * value.lower
        chance = chance_at_end(self.lead + spread, doubt_at(EVERY_PLAY if value.proven else width))
        return Result(chance, spread, value.proven and is_direct)
