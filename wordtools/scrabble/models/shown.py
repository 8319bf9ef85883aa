"""Tiles, boards and plays as plain values for a view to draw. Squares are numbered row by row.

Where a text is for reading, a digraph is spelled out. Elsewhere a tile is one character.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from wordtools.lexicon.spelling import BLANK
from wordtools.messages import counted
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board, Square
from wordtools.scrabble.board.moves import EXCHANGE, Move
from wordtools.scrabble.game.scoresheet import Scoresheet, Turn, tiles_left
from wordtools.scrabble.rules.rule_sets import RACK_SIZE as RACK_SIZE
from wordtools.scrabble.rules.rule_sets import Rules
from wordtools.scrabble.rules.tiles import spelled

MOST_COUNTED = 48


class Face(NamedTuple):
    """A tile as it is printed."""

    text: str
    points: int
    is_blank: bool


class TileCount(NamedTuple):
    text: str
    points: int
    elsewhere: int
    held: int


class Grid(NamedTuple):
    tiles: str
    """A character a square, with a dot for none."""
    premiums: str
    points: dict[str, int]
    smalls: dict[str, str]
    """By letter of the set, how it is written as a played blank."""
    spellings: dict[str, str]
    """Those of the digraphs."""
    lacking: str
    """The word list's letters that have no tile."""
    fresh: list[int]
    """Squares to pick out, such as those of the last play."""
    amiss: list[int]
    """Squares in unlisted words, or with surplus tiles."""

    @classmethod
    def of(
        cls, board: Board, rules: Rules, fresh: Iterable[Square] = (), amiss: Iterable[Square] = ()
    ) -> "Grid":
        return cls(
            "".join(board.rows),
            "".join(rules.premiums),
            dict(rules.values),
            dict(zip(rules.letters, rules.smalls(rules.letters), strict=True)),
            {tile: spelled(tile) for tile in rules.digraphs},
            "".join(sorted({*rules.capitals("".join(rules.kept))} - {*rules.letters})),
            *(sorted({number_of(square, rules) for square in each}) for each in (fresh, amiss)),
        )


class Play(NamedTuple):
    """A move. It has a `word`, or tiles that are `swapped`, or else is the pass."""

    text: str
    """What `play` takes."""
    where: str
    word: str
    swapped: str
    score: int
    bonus: int
    tiles: dict[int, str]
    sums: list[tuple[str, str]]
    """Each word that it makes, with the working of its score."""

    @classmethod
    def of(cls, move: Move, rules: Rules) -> "Play":
        swapped = ""
        if move.kind == EXCHANGE:
            swapped = spelled(move.used) or counted(-int(move.text), "tile")
        return cls(
            move.text,
            move.text.split()[0] if move.words else "",
            spelled(move.words[0].text) if move.words else "",
            swapped,
            move.score,
            move.bonus,
            {number_of(square, rules): tile for square, tile in move.tiles.items()},
            [(spelled(word.text), f"{word.working} = {word.points}") for word in move.words],
        )

    @classmethod
    def hidden(cls, move: Move) -> "Play":
        """In place of a move that makes a slur."""
        return cls("", move.text.split()[0], "(hidden)", "", move.score, move.bonus, {}, [])


class SheetLine(NamedTuple):
    turn: int | None
    """From 1. None for a correction and for the tiles left at the end."""
    seat: int
    what: Play | str
    score: int
    total: int


def number_of(square: Square, rules: Rules) -> int:
    return square.row * rules.size + square.column


def faces(tiles: str, rules: Rules) -> list[Face]:
    return [
        Face(spelled(rules.capitals(tile)), rules.points(tile), tile.islower() or tile == BLANK)
        for tile in tiles
    ]


def face_values(rules: Rules) -> dict[str, int]:
    """By the spelling of each tile."""
    return {spelled(tile): value for tile, value in rules.values.items()}


def tile_counts(rules: Rules, elsewhere: Mapping[str, int], rack: str = "") -> list[TileCount]:
    """For the commonest tiles and those in the rack. It is empty if the counts are not known."""
    held = Counter(rack)
    shown = {*dict(Counter(rules.counts).most_common(MOST_COUNTED)), *held}
    return [
        TileCount(spelled(tile), rules.values[tile], elsewhere.get(tile, 0), held[tile])
        for tile in rules.counts
        if tile in shown and not rules.counts_unknown
    ]


def sheet_lines(sheet: Scoresheet, end: Game) -> Iterator[SheetLine]:
    """`end` is the game after the sheet, with the racks."""
    totals, turns = list(sheet.start.scores), 0

    def line(turn: int | None, seat: int, what: Play | str, score: int) -> SheetLine:
        totals[seat] += score
        return SheetLine(turn, seat, what, score, totals[seat])

    for entered in sheet.lines:
        if isinstance(entered, Turn):
            turns += 1
            yield line(turns, entered.seat, Play.of(entered.move, end.rules), entered.move.score)
        else:
            what = "Turns not known" if entered.mover is not None else "Correction"
            yield from (line(None, seat, what, n) for seat, n in enumerate(entered.points) if n)
    for seat, left, score in tiles_left(end):
        yield line(None, seat, f"Tiles left: {spelled(left)}", score)
