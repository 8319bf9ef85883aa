"""The rules of a turn: what a move does to the board, the racks, the bag and the scores."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from typing import TypeVar

from wordtools.errors import Mistake
from wordtools.scrabble.board.moves import EXCHANGE, PASS, PLACE, Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order

T = TypeVar("T")


@dataclass(frozen=True)
class Game:
    """One moment of a game between seats 0 and 1. To take a move back, keep the earlier game."""

    rules: Rules
    position: Position
    """As the mover sees it. A rack lists only the tiles that are known."""
    mover: int
    rack_sizes: tuple[int, int]
    """How many tiles the mover and the opponent hold, known or not."""
    bag: str = ""
    """Drawn from its end. It is empty unless the tiles were dealt here."""
    is_over: bool = False

    @staticmethod
    def at(position: Position, rules: Rules, mover: int = 0) -> "Game":
        """With the bag empty, a short rack is taken as whole if the opponent can hold the rest."""
        rules = position.house_rules(rules)
        position = replace(position, board=position.board.fitted(rules))
        left = min(position.tiles_off_board(rules), 2 * RACK_SIZE)
        mine = max(len(position.rack) or min(left - 1, RACK_SIZE), left - RACK_SIZE, 0)
        return Game(rules, position, mover, (mine, max(left - mine, 0)))

    @staticmethod
    def dealt(rules: Rules, rng: random.Random) -> "Game":
        if rules.counts_unknown:
            raise Mistake(f"{rules.title} cannot be dealt: the number of each tile is not known.")
        bag = _shuffled(rules.bag, rng)
        first, bag = _draw(bag, RACK_SIZE)
        second, bag = _draw(bag, RACK_SIZE)
        return replace(Game.at(Position(rack=first, other_rack=second), rules), bag=bag)

    def by_seat(self, pair: tuple[T, T]) -> tuple[T, T]:
        """The mover's and the opponent's in order of seat, or the other way about."""
        return (pair[1], pair[0]) if self.mover else pair

    @property
    def scores(self) -> tuple[int, int]:
        """By seat, without the points for tiles left at the end."""
        return self.by_seat(self.position.scores)

    @property
    def racks(self) -> tuple[str, str]:
        return self.by_seat((self.position.rack, self.position.other_rack))

    def with_rack(self, seat: int, rack: str) -> "Game":
        name = "rack" if seat == self.mover else "other_rack"
        return replace(self, position=replace(self.position, **{name: rack}))  # type: ignore[arg-type]

    def with_racks(self, racks: tuple[str, str]) -> "Game":
        return self.with_rack(0, racks[0]).with_rack(1, racks[1])

    def with_scores(self, scores: tuple[int, int]) -> "Game":
        return replace(self, position=replace(self.position, scores=self.by_seat(scores)))

    def seen_by(self, seat: int) -> "Game":
        """The same game with this seat to move."""
        if seat == self.mover:
            return self
        mine, theirs = self.rack_sizes
        return replace(
            self, position=self.position.swapped(), mover=seat, rack_sizes=(theirs, mine)
        )

    def after(self, move: Move, rng: random.Random | None = None) -> "Game":
        """The game once the mover has moved and drawn. The move is not checked.

        Exchanged tiles are shuffled into the bag by `rng`, or else go to the bottom of it.
        """
        before, ending = self.position, self.rules.ending
        in_bag, placed = before.bag_size(self.rules), len(move.tiles)
        drawn, bag = _draw(self.bag, len(move.used))
        if move.kind == EXCHANGE and self.bag:
            bag = _shuffled(bag + move.used, rng) if rng else move.used + bag
        # 8H at, made with two blanks, scores nothing but is no scoreless turn: tiles were played.
        stalls = move.kind == PASS or (move.kind != PLACE and ending.exchanges_are_scoreless)
        last_turns = before.last_turns_left(self.rules)
        is_counted = move.kind == EXCHANGE and self.rules.max_exchanges > 0
        position = replace(
            before,
            board=before.board.with_tiles(move.tiles),
            rack=in_order(without(before.rack, move.used) + drawn),
            scores=(before.scores[0] + move.score, before.scores[1]),
            scoreless_turns=before.scoreless_turns + 1 if stalls else 0,
            operations=tuple(pair for pair in before.operations if pair[0] not in ("lm", "lt")),
            passes=before.passes + 1 if ending.passes and move.kind == PASS else 0,
            exchanges=(before.exchanges[0] + is_counted, before.exchanges[1]),
        )
        if ending.last_turns and placed >= in_bag:
            last_turns = ending.last_turns if in_bag else last_turns - 1
            position = position.with_setting("lt", str(max(last_turns, 0)))
        held = self.rack_sizes[0] - placed + min(placed, in_bag)
        ran_out = not in_bag and (last_turns if ending.last_turns else held) <= 0
        is_over = ran_out or position.is_stalled(self.rules)
        sizes = (self.rack_sizes[1], max(held, 0))
        return Game(self.rules, position.swapped(), 1 - self.mover, sizes, bag, is_over)

    def whole_rack(self, seat: int) -> str | None:
        """A seat's tiles, if they are known or are all that is left unseen."""
        rack, size = self.racks[seat], self.by_seat(self.rack_sizes)[seat]
        if len(rack) < size:
            unseen = self.position.unseen(self.rules) - Counter(self.position.other_rack)
            return (
                in_order([*rack, *unseen.elements()])
                if unseen.total() == size - len(rack)
                else None
            )
        return in_order(rack)

    def end_points(self) -> tuple[int, int]:
        """By seat, what the tiles left add to each score. A rack that is not known counts as 0."""
        if not self.is_over:
            return 0, 0
        ending, sizes = self.rules.ending, self.by_seat(self.rack_sizes)
        first, second = (self.rules.points(self.whole_rack(seat) or "") for seat in (0, 1))
        if all(sizes):
            return -ending.stalled_loses * first, -ending.stalled_loses * second
        gains, loses = ending.finisher_gains, ending.holder_loses
        return gains * second - loses * first, gains * first - loses * second

    @property
    def final_scores(self) -> tuple[int, int]:
        (first, second), points = self.scores, self.end_points()
        return first + points[0], second + points[1]


def _draw(bag: str, count: int) -> tuple[str, str]:
    """The tiles drawn, and the rest of the bag."""
    rest = max(len(bag) - count, 0)
    return in_order(bag[rest:]), bag[:rest]


def _shuffled(tiles: str, rng: random.Random) -> str:
    rng.shuffle(shuffled := list(tiles))
    return "".join(shuffled)
