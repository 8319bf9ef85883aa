"""Every play of a position, ranked. Importing this loads numba."""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.grid import Square, coordinate
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.filters import Filter
from wordtools.scrabble.equity.values import kept_values
from wordtools.scrabble.movegen.dtypes import MAX_PLAYS
from wordtools.scrabble.movegen.graph import move_graph
from wordtools.scrabble.movegen.placements import making_slurs, new_tiles, placements, whole_words
from wordtools.scrabble.rules.codes import LETTER_MASK, MAX_SIZE, SUBSETS, subsets
from wordtools.scrabble.rules.rule_sets import Rules, in_order
from wordtools.scrabble.rules.tiles import bracketed

if TYPE_CHECKING:
    import pandas as pd

Flags = NDArray[np.bool_]

KINDS = np.array([moves.PLACE, moves.EXCHANGE, moves.PASS], object)
STARTS = (2, MAX_SIZE, MAX_SIZE)  # direction, line, and index along it
# A row is sorted by one number: its measure, then its word, then its own index.
ROW_BITS = MAX_PLAYS.bit_length()
ID_BITS = 24
MEASURE_BITS = 63 - ID_BITS - ROW_BITS


class Ranking:
    """Parallel arrays over the placements, then the exchanges, then the pass.

    Text is slow and large beside these, so it is made only for the rows that `table` is asked for.
    """

    def __init__(self, lexicon: Lexicon, rules: Rules, position: Position) -> None:
        graph, rack = move_graph(lexicon, rules), in_order(position.rack)
        self._lexicon, self._rules, self._board = lexicon, rules, position.board.fitted(rules)
        self._alphabet, board = rules.alphabet, self._board.codes(rules)
        self._found = placements(graph, rules, board, self._alphabet.encode(rack))
        self._leaves = subsets(rack)
        swaps = self._exchanges(rules, position)
        self._swaps = [*swaps]
        self._kept = np.append(self._found["kept"], np.array([*swaps.values()], np.uint8))
        self.score = np.append(self._found["score"], np.zeros(len(swaps), np.int32))
        self.equity = (self.score + kept_values(rules, position)[self._kept]).round(1)
        self._words = whole_words(board, self._found)
        ids = graph.word_ids(self._words)
        self._word_ids = np.append(ids, np.full(len(swaps), (1 << ID_BITS) - 1, np.int32))

    def __len__(self) -> int:
        return len(self.score)

    def _exchanges(self, rules: Rules, position: Position) -> dict[str, int]:
        """The slots kept for each distinct set of tiles given up, ending with none."""
        most = position.most_exchanged(rules)
        swaps = {given: kept for kept, given in enumerate(self._leaves[::-1])}  # the other slots
        allowed = sorted(tiles for tiles in swaps if 0 < len(tiles) <= most)
        return {tiles: swaps[tiles] for tiles in [*allowed, ""]}

    def measure(self, order: str) -> NDArray[np.number]:
        return self.equity if order == "equity" else self.score

    def _behind(self, order: str) -> NDArray[np.int64]:
        """A number of at most `MEASURE_BITS` that rises with each row's distance from the best."""
        measure = self.measure(order)
        tenths = np.rint((measure.max() - measure) * 10.0).astype(np.int64)
        return np.unique(tenths, return_inverse=True)[1] if tenths.max() >> MEASURE_BITS else tenths

    def bingos(self) -> Flags:
        is_placement = np.arange(len(self)) < len(self._found)
        return is_placement & (self._kept == 0) & (len(self._leaves) == SUBSETS)

    def slurs(self) -> Flags:
        """The rows that make a slur, as their main word or as a cross-word."""
        flags = making_slurs(self._found, self._board, self._lexicon, self._rules)
        return np.append(flags, np.zeros(len(self._swaps), bool))

    def advisable(self, *, hide_slurs: bool = True) -> tuple[NDArray[np.intp], bool]:
        """The rows by equity, and whether a slur that is left out has more than the first."""
        rows = self.rows("equity")
        shown = rows[~self.slurs()[rows]] if hide_slurs else rows
        return shown, bool(self.equity[rows[0]] > self.equity[shown[0]])

    def rows(self, order: str, wanted: Filter | None = None) -> NDArray[np.intp]:
        """Best first. Equal plays go by how common their word is, then by their row."""
        keys = (self._behind(order) << ID_BITS | self._word_ids) << ROW_BITS | np.arange(len(self))
        rows = np.sort(keys) & ((1 << ROW_BITS) - 1)
        return rows[self._matches(wanted)[rows]] if wanted and any(wanted) else rows

    def move(self, row: int) -> moves.Move:
        return self.move_later(row)()

    def move_later(self, row: int) -> Callable[[], moves.Move]:
        """A function that makes the row's move, and does not keep the ranking's arrays alive."""
        if row >= len(self._found):
            return partial(moves.exchange, self._swaps[row - len(self._found)])
        placement, board, rules = self._found[row].copy(), self._board, self._rules
        return lambda: moves.place(new_tiles(placement, board, rules), board, rules)

    def table(self, rows: NDArray[np.intp], order: str) -> "pd.DataFrame":
        import pandas as pd  # 40 MB that a worker does without

        placed = rows < len(self._found)
        texts = np.empty(len(rows), object)
        texts[placed] = self._notation(rows[placed])
        swaps = (self._swaps[row] for row in rows[~placed] - len(self._found))
        texts[~placed] = [f"-{bracketed(tiles)}" for tiles in swaps]
        leaves = self._leaves
        if self._rules.digraphs:
            leaves = np.array([*map(bracketed, leaves)], object)
        behind = self._behind(order)
        ties = np.bincount(behind)
        return pd.DataFrame(
            {
                "kind": pd.array(KINDS[1 - placed + (rows == len(self) - 1)], "str"),
                "play": pd.array(texts, "str"),
                "score": self.score[rows].astype(np.int64),
                "leave": pd.array(leaves[self._kept[rows]], "str"),
                "equity": self.equity[rows],
                "rank": (1 + np.cumsum(ties) - ties)[behind[rows]],
            },
            copy=False,
        )

    def _notation(self, rows: NDArray[np.intp]) -> NDArray[np.str_]:
        found = self._found
        starts = np.ravel_multi_index((found["down"], found["line"], found["start"]), STARTS)
        words = self._alphabet.as_texts(self._words.take(rows, axis=0))
        if self._rules.digraphs:
            words = np.array([*map(bracketed, words.tolist())], str)
        return np.strings.add(_coordinates().take(starts[rows]), words)

    def _matches(self, wanted: Filter) -> Flags:
        found = self._found
        words = (self._words & LETTER_MASK).astype(np.uint8)
        lengths = np.count_nonzero(words, axis=1)
        matches = np.ones(len(found), bool)
        if wanted.letters:
            matches &= np.strings.find(self._alphabet.as_texts(words), wanted.letters) >= 0
        if wanted.length:
            matches &= lengths == wanted.length
        if wanted.square:
            line = np.where(found["down"], wanted.square.column, wanted.square.row)
            offset = sum(wanted.square) - line - found["start"]
            matches &= (found["line"] == line) & (offset >= 0) & (offset < lengths)
        return np.append(matches, np.zeros(len(self) - len(found), bool))


@cache
def _coordinates() -> NDArray[np.str_]:
    """For each of `STARTS`, with a trailing space."""
    texts = [
        coordinate(Square(start, line) if down else Square(line, start), bool(down)) + " "
        for down, line, start in np.ndindex(STARTS)
    ]
    return np.array(texts)
