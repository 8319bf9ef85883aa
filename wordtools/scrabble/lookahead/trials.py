"""Trials: each is a play, one order of the unseen tiles, and what comes of them."""

import numpy as np
from numpy.typing import NDArray

from wordtools.scrabble.equity.leaves import Leaves, leaves_of
from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.chances import chance_at_end, outlooks
from wordtools.scrabble.lookahead.kernels.board import new_squares, take_back
from wordtools.scrabble.lookahead.kernels.dtypes import ROLLOUT
from wordtools.scrabble.lookahead.kernels.negamax import EVERY_PLAY
from wordtools.scrabble.lookahead.kernels.rollout import roll_out
from wordtools.scrabble.lookahead.prospects import REPLY, TRIAL, Results
from wordtools.scrabble.lookahead.search_board import SearchBoard
from wordtools.scrabble.lookahead.solver import NO_PLAYS, Solver, doubt_at
from wordtools.scrabble.movegen.placements import Placements
from wordtools.scrabble.rules.codes import Tiles

MOST_AT_ONCE = 32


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
        tables = leaves.weights, np.array(outlooks(self._rules))
        self._state = board.nodes, *tables, board.boards, rollouts_from(board, leaves)

    def run(
        self, plays: Placements, orders: Tiles, jobs: NDArray[np.intp], plies: int, width: int = 1
    ) -> Results:
        """The results of the first few jobs, each of which is a row of `orders` and one of `plays`.

        Both sides play on by equity. If the game reaches its endgame, that is searched at this
        width. The mover draws from the front of an order, and the opponent holds its last seven.
        """
        results = np.zeros(min(len(jobs), MOST_AT_ONCE), TRIAL)
        done = roll_out(*self._state, plays, orders, jobs, results, plies, self.lead)
        if not results["scale"][done - 1]:
            self._play_out(results[done - 1], width)
        return results[:done]

    def _play_out(self, trial: np.void, width: int) -> None:
        board, moves_made = self._board.record, int(trial["moves_made"])
        side, changes = moves_made % 2, board["change_count"]
        self._solver.begin(side, max(trial["passes_left"], 0), self._rules.ending.last_turns)
        value = self._solver.value(NO_PLAYS, width, guess=0)
        trial["turns"]["leave"] = 0  # the endgame has shown what the tiles kept were worth
        if is_direct := moves_made == 1:  # nothing was left to equity
            take_back(board, changes)
            reply = self._solver.best_play
            trial["turns"][REPLY] = reply, new_squares(board, reply), 0
        spread = trial["spread"] + (-value.lower if side else value.lower)
        doubt = doubt_at(EVERY_PLAY if value.proven else width)
        trial["chance"], trial["spread"] = chance_at_end(self.lead + spread, doubt), spread
        trial["scale"], trial["proven"] = doubt_at(1), value.proven and is_direct
