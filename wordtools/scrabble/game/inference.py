"""Working out the turns that lie between two pictures of a game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product
from operator import add
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.game.scoresheet import Turn, differences, holding
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order, is_listed

MOST_PLAYS, MOST_UNCHECKED_PLAYS = 4, 2
"""The second limit is for plays that no scores confirm."""

# An account of the turns costs 1 for each play, and these for what is seldom so.
OTHER_MOVER, SCORELESS_TURN, OTHER_RACK = 0.5, 2, 4

Scores = tuple[int | None, int | None]


class Interval(NamedTuple):
    """What is known of both ends, beside the boards."""

    game: Game
    """At the start, with the racks."""
    knows_mover: bool
    gains: Scores
    """By seat."""
    owner: int
    """The seat whose rack is seen."""
    rack: str
    """At the end. Empty if it is not known."""


class Account(NamedTuple):
    cost: float
    turns: tuple[Turn, ...]


class Orders:
    """The sequences of plays that lead from one board to a fuller one."""

    def __init__(self, start: Board, end: Board, rules: Rules, lexicon: Lexicon) -> None:
        self.end, self._rules, self._lexicon = end, rules, lexicon
        self._new = frozenset(differences(start, end))
        self._runs = [run for run in end.runs() if not self._new.isdisjoint(run)]
        self._last_words = {end.spell(run) for run in self._runs}
        self._next_plays = cache(self._find_next_plays)
        self.of_length = cache(lambda count: list(self._orders(self._new, count)))

    def _orders(self, left: frozenset[Square], count: int) -> Iterator[tuple[Move, ...]]:
        if not (left or count):
            yield ()
        elif left and _fewest_plays(left) <= count:
            for move in self._next_plays(left, count == 1):
                for rest in self._orders(left.difference(move.tiles), count - 1):
                    yield move, *rest

    def _find_next_plays(self, left: frozenset[Square], is_last: bool) -> list[Move]:
        """A play is an unbroken stretch of the tiles that a word of the last board still lacks."""
        board, plays = self.end.with_tiles(dict.fromkeys(left, EMPTY)), []
        lacking = ([square for square in run if square in left] for run in self._runs)
        stretches = dict.fromkeys(
            tuple(squares[first : last + 1])
            for squares in lacking
            for first, last in combinations_with_replacement(range(len(squares)), 2)
        )
        for squares in stretches:
            if len(squares) == len(left) or not is_last:
                with suppress(Mistake):
                    move = moves.place({s: self.end[s] for s in squares}, board, self._rules)
                    if all(self._is_word(word.text) for word in move.words):
                        plays.append(move)
        return plays

    def _is_word(self, tiles: str) -> bool:
        """What still stands on the board was accepted, whether or not our list has it."""
        return tiles in self._last_words or is_listed(tiles, self._lexicon)


def _fewest_plays(squares: frozenset[Square]) -> int:
    """Tiles that share no line are in different plays."""
    apart: list[Square] = []
    for square in sorted(squares):
        if all(square.row != row and square.column != column for row, column in apart):
            apart.append(square)
    return max(len(apart), -(-len(squares) // RACK_SIZE))


def likeliest(orders: Orders, interval: Interval) -> list[Account]:
    """Those that share the least cost. If there are several, they cannot be told apart."""
    found: list[Account] = []
    is_checked = None not in interval.gains
    # A finished game may show its scores with the tiles left, or without.
    last = replace(interval.game, position=Position(orders.end))
    endings = {(0, 0), holding(last, interval.owner, interval.rack).end_points()}
    for count in range((MOST_PLAYS if is_checked else MOST_UNCHECKED_PLAYS) + 1):
        if found and count > min(account.cost for account in found):
            break
        for plays in orders.of_length(count):
            total = sum(move.score for move in plays)
            if not is_checked or sum(filter(None, interval.gains)) - total in map(sum, endings):
                for seats in product((0, 1), repeat=count):
                    found += _accounts(list(zip(seats, plays, strict=True)), interval, endings)
    least = min((account.cost for account in found), default=0)
    return [account for account in found if account.cost == least]


def _accounts(
    plays: list[tuple[int, Move]], interval: Interval, endings: set[tuple[int, int]]
) -> Iterator[Account]:
    """These plays by these seats, with the passes and exchanges that they call for."""
    game, owner = interval.game, interval.owner
    gains = [sum(move.score for by, move in plays if by == seat) for seat in (0, 1)]
    if not any(_agree([*map(add, gains, points)], interval.gains) for points in endings):
        return
    for first in (game.mover,) if interval.knows_mover else (game.mover, 1 - game.mover):
        turns, mover = [], first
        for seat, move in plays:
            turns += [Turn(mover, "", moves.exchange(""))] * (seat != mover) + [
                Turn(seat, "", move)
            ]
            mover = 1 - seat
        if mover == owner and not any(turn.seat == owner for turn in turns) and _swapped(interval):
            turns.append(Turn(owner, "", moves.exchange("")))
        cost = len(plays) + SCORELESS_TURN * (len(turns) - len(plays))
        cost_of_start = OTHER_MOVER * (first != game.mover)
        if (racked := _with_racks(turns, interval)) is None:
            if None in interval.gains:
                continue
            racked, cost = turns, cost + OTHER_RACK  # a rack was misread, or we missed an exchange
        yield Account(cost + cost_of_start, tuple(racked))


def _agree(gains: list[int], seen: Scores) -> bool:
    return all(shown in (None, gain) for gain, shown in zip(gains, seen, strict=True))


def _swapped(interval: Interval) -> str:
    """The tiles that have left the owner's rack, if both racks are whole."""
    before = interval.game.racks[interval.owner]
    return without(before, interval.rack) if len(before) == len(interval.rack) else ""


def _with_racks(turns: list[Turn], interval: Interval) -> list[Turn] | None:
    """The owner's turns with what is known of each rack. None if those do not follow."""
    held, racked = in_order(interval.game.racks[interval.owner]), []
    is_only_turn = sum(turn.seat == interval.owner for turn in turns) == 1
    can_draw = interval.game.position.bag_size(interval.game.rules) > 0
    for turn in turns:
        if turn.seat == interval.owner:
            if is_only_turn and can_draw and not turn.tiles:
                turn = turn._replace(move=moves.exchange(_swapped(interval)))
            unknown = RACK_SIZE - len(held) if can_draw or not held else 0
            if len(without(turn.move.used, held)) > unknown:
                return None
            turn, held = turn._replace(rack=held), without(held, turn.move.used)
        racked.append(turn)
    is_whole = len(interval.rack) >= min(RACK_SIZE, len(held)) > 0
    return None if is_whole and without(held, interval.rack) else racked
