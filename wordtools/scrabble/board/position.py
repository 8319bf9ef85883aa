"""A position, and what follows from it: the unseen tiles, the bag, and anything amiss."""

from collections import Counter
from dataclasses import dataclass, field, replace

from wordtools.lexicon import Lexicon
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order, is_listed, on_rack
from wordtools.scrabble.rules.tiles import spelled

NEVER = 1 << 30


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
    passes: int = 0
    """Of the scoreless turns, the passes in a row; counted only where that ends a game sooner."""
    exchanges: tuple[int, int] = (0, 0)
    """How often each has exchanged; counted only where there is a limit."""

    def setting(self, name: str) -> str | None:
        return dict(self.operations).get(name)

    def with_setting(self, name: str, value: str | None) -> "Position":
        """None removes it."""
        settings = (dict(self.operations) | {name: value}).items()
        return replace(self, operations=tuple((key, to) for key, to in settings if to is not None))

    def house_rules(self, rules: Rules) -> Rules:
        """`rules`, with the bingo bonus, exchange limit and layout that the position may set."""
        bingo, bag = self.setting("bb") or rules.bingo, self.setting("etl") or rules.bag_to_exchange
        if layout := self.setting("layout"):
            rules = rules.with_layout(layout)
        return replace(rules, bingo=int(bingo), bag_to_exchange=int(bag))

    def swapped(self) -> "Position":
        """The same position with the other player to move."""
        return replace(
            self,
            rack=self.other_rack,
            other_rack=self.rack,
            scores=self.scores[::-1],
            exchanges=self.exchanges[::-1],
        )

    def seen(self) -> Counter[str]:
        return Counter(map(on_rack, self.board.tiles + self.rack))

    def unseen(self, rules: Rules) -> Counter[str]:
        """The tiles in the bag and on the opponent's rack."""
        return Counter(rules.counts) - self.seen()

    def tiles_off_board(self, rules: Rules) -> int:
        """Where the counts are unknown the tiles never run out, and this is no figure to show."""
        if rules.counts_unknown:
            return rules.size**2
        return sum(rules.counts.values()) - len(self.board.tiles)

    def bag_size(self, rules: Rules) -> int:
        """Both racks are full while the bag lasts, however few of their tiles are known."""
        return max(self.tiles_off_board(rules) - 2 * RACK_SIZE, 0)

    def most_exchanged(self, rules: Rules) -> int:
        """How many tiles the mover may exchange, which can be more than a rack."""
        has_had_all = 0 < rules.max_exchanges <= self.exchanges[0]
        return 0 if has_had_all else rules.most_exchanged(self.bag_size(rules))

    def stalls_left(self, rules: Rules) -> tuple[int, int]:
        """How many more scoreless turns in a row end the game, and how many more passes do."""
        ending = rules.ending
        if ending.goes_on_at_nil and not any(self.scores):
            return NEVER, NEVER
        turns = ending.scoreless_turns - self.scoreless_turns
        if not ending.passes:
            return turns, turns
        passes = self.passes if self.bag_size(rules) else self.scoreless_turns
        return turns, min(turns, ending.passes - passes)

    def is_stalled(self, rules: Rules) -> bool:
        return min(self.stalls_left(rules)) <= 0

    def last_turns_left(self, rules: Rules) -> int:
        """In Crossplay with the bag empty, this turn included. Our setting `lt` holds it.

        Without that, a short rack shows that its player emptied the bag, and so moves last.
        """
        most = rules.ending.last_turns
        is_short = 0 < len(self.rack) < RACK_SIZE and self.unseen(rules).total() <= RACK_SIZE
        return min(int(self.setting("lt") or (1 if is_short else most)), most)

    def surplus(self, rules: Rules) -> Counter[str]:
        """The copies of each tile beyond those that the set has."""
        return Counter() if rules.counts_unknown else self.seen() - Counter(rules.counts)

    def unlisted_runs(self, lexicon: Lexicon, rules: Rules | None = None) -> list[list[Square]]:
        """The squares of each word on the board that the list lacks, or that splits a digraph."""
        words = ((run, self.board.spell(run)) for run in self.board.runs())
        return [
            run
            for run, word in words
            if not is_listed(word, lexicon) or (rules and splits_digraph(word, rules))
        ]


def splits_digraph(word: str, rules: Rules) -> bool:
    """Where CH is a tile, no word is spelled with a C and an H."""
    tiles = rules.capitals(word)
    return rules.read(spelled(tiles)) != tiles


def without(rack: str, tiles: str) -> str:
    return in_order((Counter(rack) - Counter(tiles)).elements())
