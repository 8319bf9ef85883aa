"""The leading plays of an endgame: estimated by ever wider searches, and then proven."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.slurs import has_slur
from wordtools.scrabble.equity.values import equity
from wordtools.scrabble.lookahead.budget import Budget
from wordtools.scrabble.lookahead.chances import chance_at_end
from wordtools.scrabble.lookahead.kernels.negamax import EVERY_PLAY
from wordtools.scrabble.lookahead.kernels.ordering import INFINITY
from wordtools.scrabble.lookahead.prospects import ENDGAME, LEAST_CHANCE, Analysis, Prospect
from wordtools.scrabble.lookahead.search_board import SearchBoard, decode, leave_of
from wordtools.scrabble.lookahead.solver import Solver, doubt_at
from wordtools.scrabble.movegen.placements import Placements, making_slurs

WIDTHS = (1, 3, 9)
PLAYS_PER_WIDTH = 12  # the first turn is searched this many times as widely as the others


class Finding(NamedTuple):
    spread: int
    width: int
    """Of the search that found it, or `EVERY_PLAY` if it is proven."""
    line: Placements


class Endgame:
    """Plays are known by their index in `_plays`."""

    def __init__(
        self,
        board: SearchBoard,
        budget: Budget,
        count: int,
        include: Sequence[Move],
        hide_slurs: bool,
    ) -> None:
        self._board, self._game, self._budget, self._count = board, board.game, budget, count
        rules, position = board.game.rules, board.game.position
        board.deal(0, board.rack)
        board.deal(1, board.unseen)
        self._solver = Solver(board, budget)
        _, passes_left = position.stalls_left(rules)
        self._solver.begin(0, max(passes_left, 1), position.last_turns_left(rules))
        self._plays = self._solver.plays()
        slurs = making_slurs(self._plays, position.board, board.lexicon, rules)
        hidden = slurs & (self._plays["tiles"] != 0) & hide_slurs
        self._legal, self._hidden = (np.flatnonzero(rows).tolist() for rows in (~hidden, hidden))
        self._hides_better, self._may_prove = False, True
        self._included = [self._index_of(board.encode(move)) for move in include]
        self._findings: dict[int, Finding] = {}
        self._best: int | None = None  # once it is proven

    def _index_of(self, play: Placements) -> int:
        """A phony is not among the plays, so it is added."""
        if not (self._plays == play).any():
            self._plays = np.append(self._plays, play)
        return int((self._plays == play).argmax())

    def widen(self, count: int, include: Sequence[Move]) -> None:
        """Let the next `run` value more plays, as exactly as the best one is known."""
        self._count, self._may_prove = count, self._best is not None
        self._included = [self._index_of(self._board.encode(move)) for move in include]

    def run(self) -> None:
        self._budget.stage = "Searching the endgame"
        legal = self._legal
        for index in [*legal[: self._count], *self._included]:
            self._search(index, WIDTHS[0])
        self._budget.draft = self.analysis
        for width in WIDTHS:
            self._find_leaders(legal[: self._count + PLAYS_PER_WIDTH * width], width, self._count)
            for index in self._included:
                self._search(index, width)
            self._weigh_hidden(width)
        if not self._may_prove:
            return
        self._budget.stage = "Proving the best play"
        if self._best is None:
            (self._best,) = self._find_leaders(legal, EVERY_PLAY, 1)
            self._weigh_hidden(EVERY_PLAY)
        self._budget.stage = "Proving the other plays"
        for index in self._included:
            self._search(index, EVERY_PLAY)
        if self._count > 1:
            self._find_leaders(legal, EVERY_PLAY, self._count)

    def _weigh_hidden(self, width: int) -> None:
        if self._hidden and (self._best is None or width == EVERY_PLAY):
            bar = max(self._findings[i].spread for i in self._findings if i not in self._hidden)
            self._hides_better = any(self._search(index, width, bar) for index in self._hidden)

    def _find_leaders(self, plays: list[int], width: int, count: int) -> list[int]:
        """Value the best `count` of `plays`. For the rest it is enough to show them no better."""
        leaders: list[int] = []
        known = [index for index in self._ranked() if index in plays]
        for index in dict.fromkeys([*known, *plays]):
            self._budget.check()
            bar = self._findings[leaders[-1]].spread if len(leaders) == count else -INFINITY
            if self._search(index, width, bar):
                leaders.append(index)
                leaders.sort(key=lambda leader: -self._findings[leader].spread)
                del leaders[count:]
        return leaders

    def _search(self, index: int, width: int, bar: int = -INFINITY) -> bool:
        """Find a play's spread if that is above `bar`, and say whether it is."""
        before, play = self._findings.get(index), self._plays[index : index + 1]
        if before and before.width >= width:
            return before.spread > bar
        score = int(play["score"][0])
        guess = bar if bar > -INFINITY else before.spread if before else 0
        theirs = self._solver.value(play, width, score - guess, ceiling=score - bar)
        spread = score - theirs.lower
        if spread > bar:
            line = self._solver.best_line(play, width, theirs.lower)
            self._findings[index] = Finding(spread, EVERY_PLAY if theirs.proven else width, line)
        elif before:
            self._findings[index] = before._replace(spread=min(before.spread, spread))
        return spread > bar

    def _ranked(self) -> list[int]:
        def order(index: int) -> tuple[int, bool, int]:
            finding = self._findings[index]
            return -finding.spread, index != self._best, -finding.width

        shown = (i for i in self._findings if i not in self._hidden or i in self._included)
        return sorted(shown, key=order)

    def analysis(self) -> Analysis:
        ranked = self._ranked()
        shown = [*ranked[: self._count], *self._included]
        prospects = [
            self._prospect(index, index == ranked[0]) for index in ranked if index in shown
        ]
        # The first play may be good only for a slur that follows it.
        later = (has_slur(move, self._board.lexicon) for move in prospects[0].line[2::2])
        hides_better = self._hides_better or (bool(self._hidden) and any(later))
        return Analysis(ENDGAME, prospects, hides_better=hides_better)

    def _prospect(self, index: int, is_first: bool) -> Prospect:
        spread, width, plays = self._findings[index]
        game, line = self._game, []
        for play in plays:
            line.append(decode(play, game))
            game = game.after(line[-1])
        rules, position, move = self._game.rules, self._game.position, line[0]
        chance = chance_at_end(position.scores[0] - position.scores[1] + spread, doubt_at(width))
        proven = width == EVERY_PLAY and not (is_first and self._best is None)
        return Prospect(
            move=move,
            leave=leave_of(move, self._game),
            equity=equity(move, rules, position),
            win_chance=chance if proven else min(max(chance, LEAST_CHANCE), 1 - LEAST_CHANCE),
            spread=spread,
            reply=line[1] if len(line) > 1 else None,
            proven=proven,
            line=tuple(line),
        )
