"""A position, and what follows from it: the unseen tiles, the bag, and anything amiss."""

from collections import Counter
from dataclasses import dataclass, field, replace

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order, is_listed, on_rack


@dataclass(frozen=True)
class Position:
    """Racks and scores are the mover's, then the opponent's. A rack may be partly known."""

    board: Board = field(default_factory=Board)
    rack: str = ""
    other_rack: str = ""
    scores: tuple[int, int] = (0, 0)
    scoreless_turns: int = 0
    operations: tuple[tuple[str, str], ...] = ()
    """CGP's trailing settings, as names and arguments."""

    def setting(self, name: str) -> str | None:
        return dict(self.operations).get(name)

    def with_setting(self, name: str, value: str) -> "Position":
        return replace(self, operations=tuple((dict(self.operations) | {name: value}).items()))

    def house_rules(self, rules: Rules) -> Rules:
        """`rules`, with the bingo bonus and the exchange limit that the position may set."""
        bingo, bag = self.setting("bb") or rules.bingo, self.setting("etl") or rules.bag_to_exchange
        return replace(rules, bingo=int(bingo), bag_to_exchange=int(bag))

    def swapped(self) -> "Position":
        """The same position with the other player to move."""
        mine, theirs = self.scores
        return replace(self, rack=self.other_rack, other_rack=self.rack, scores=(theirs, mine))

    def seen(self) -> Counter[str]:
        return Counter(map(on_rack, self.board.tiles + self.rack))

    def unseen(self, rules: Rules) -> Counter[str]:
        """The tiles in the bag and on the opponent's rack."""
        return Counter(rules.counts) - self.seen()

    def tiles_off_board(self, rules: Rules) -> int:
        return sum(rules.counts.values()) - len(self.board.tiles)

    def bag_size(self, rules: Rules) -> int:
        """Both racks are full while the bag lasts, however few of their tiles are known."""
        return max(self.tiles_off_board(rules) - 2 * RACK_SIZE, 0)

    def last_turns_left(self, rules: Rules) -> int:
        """In Crossplay with the bag empty, this turn included. Our setting `lt` holds it.

        Without that, a short rack shows that its player emptied the bag, and so moves last.
        """
        most = rules.ending.last_turns
        is_short = 0 < len(self.rack) < RACK_SIZE and self.unseen(rules).total() <= RACK_SIZE
        return min(int(self.setting("lt") or (1 if is_short else most)), most)

    def surplus(self, rules: Rules) -> Counter[str]:
        """The copies of each tile beyond those that the set has."""
        return self.seen() - Counter(rules.counts)

    def unlisted_runs(self, lexicon: Lexicon) -> list[list[Square]]:
        """The squares of each word on the board that the list lacks."""
        return [run for run in self.board.runs() if not is_listed(self.board.spell(run), lexicon)]


def without(rack: str, tiles: str) -> str:
    return in_order((Counter(rack) - Counter(tiles)).elements())
