"""The turns of a game, from which its scores follow. Correct one and the rest are scored again."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import takewhile
from typing import NamedTuple

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board, NewTiles, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import without
from wordtools.scrabble.game.events import Played, read_play
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.gcg import Event, Record
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order

PLAYERS = {"Player_1": "Player 1", "Player_2": "Player 2"}
RULE_SETTINGS = ("ld", "bdn", "lex", "layout")
"""Those by which a position names its rule set."""


class Turn(NamedTuple):
    seat: int
    rack: str
    """As far as it is known, before the move."""
    move: Move

    @property
    def tiles(self) -> NewTiles:
        return self.move.tiles

    def rack_for(self, used: str) -> str:
        """The rack, had the move used these tiles: if CAT was really COT, its A was an O."""
        is_other = without(used, self.rack)
        return without(self.rack, without(self.move.used, used)) if is_other else self.rack


class Correction(NamedTuple):
    """Tiles and points that no turn accounts for."""

    tiles: NewTiles
    points: tuple[int, int] = (0, 0)
    mover: int | None = None
    held: tuple[int, str] | None = None
    """A seat, and its whole rack once the tiles lay there."""

    def plus(self, points: tuple[int, int]) -> "Correction":
        return self._replace(points=(self.points[0] + points[0], self.points[1] + points[1]))


Line = Turn | Correction


@dataclass(frozen=True)
class Scoresheet:
    rule_set: Rules
    """Without the settings that the starting position may have."""
    start: Game
    lines: tuple[Line, ...] = ()
    first: int = 0
    """The seat of player 1."""

    @cached_property
    def turns(self) -> list[Turn]:
        return [line for line in self.lines if isinstance(line, Turn)]

    @cached_property
    def end(self) -> Game:
        return reduce(_after, self.lines, self.start)

    @property
    def board(self) -> Board:
        return self.end.position.board

    def with_turn(self, seat: int, rack: str, move: Move) -> "Scoresheet":
        """A rack that lacks the move's tiles is filled out with them, if there is room."""
        filled = in_order(rack + without(move.used, rack))
        return self._with(Turn(seat, filled if len(filled) <= RACK_SIZE else move.used, move))

    def with_played(self, played: Played) -> "Scoresheet":
        """Raises `Mistake` if the play does not fit the board."""
        move = replace(read_play(played.play, self.board, self.end.rules), score=played.score)
        return self.with_turn(played.seat, cgp.read_rack(played.rack, self.rule_set), move)

    def with_correction(self, correction: Correction) -> "Scoresheet":
        """It goes into the starting position if there is no turn yet. So do tiles that such a
        position may have lacked, provided that they change no turn."""
        if not self.turns:
            return replace(self, start=_after(self.start, correction))
        last = self.lines[-1]
        if isinstance(last, Correction) and not correction.tiles and correction.mover is None:
            sheet, both = replace(self, lines=self.lines[:-1]), last.plus(correction.points)
            return sheet if both == Correction({}) else sheet._with(both)
        if self.start.position.board.tiles and correction == Correction(correction.tiles):
            with suppress(Mistake):
                sheet = self._scored_again(_after(self.start, correction), {})
                if (sheet.lines, sheet.board) == (self.lines, self._with(correction).board):
                    return sheet
        return self._with(correction)

    def with_gap(self, gap: Correction) -> "Scoresheet":
        """Tiles of turns that are not known."""
        return self._with(gap) if self.turns else replace(self, start=_after(self.start, gap))

    def with_earlier_points(self, points: tuple[int, int]) -> "Scoresheet":
        """Points that came with the last tiles for which there is no turn."""
        for index, line in reversed(list(enumerate(self.lines))):
            if isinstance(line, Correction) and line.tiles:
                lines = *self.lines[:index], line.plus(points), *self.lines[index + 1 :]
                return replace(self, lines=lines)
        return replace(self, start=_after(self.start, Correction({}, points)))

    def with_rules(self, rules: Rules) -> "Scoresheet":
        position = self.start.position
        others = tuple(pair for pair in position.operations if pair[0] not in RULE_SETTINGS)
        start = Game.at(replace(position, operations=others), rules, self.start.mover)
        return replace(self, rule_set=rules)._scored_again(start, {})

    def corrected(self, board: Board, forgotten_in: int | None = None) -> "Scoresheet":
        """Each tile becomes what `board` has on its square. The turn `forgotten_in` also takes
        the new ones. Raises a `Mistake` that names the first turn that is then no play."""
        owners: dict[Square, int | None] = dict.fromkeys(self.start.position.board.squares(), -1)
        owners |= {square: index for index, line in enumerate(self.lines) for square in line.tiles}
        places = [index for index, line in enumerate(self.lines) if isinstance(line, Turn)]
        forgetful = None if forgotten_in is None else dict(enumerate(places)).get(forgotten_in)
        changes: dict[int | None, dict[Square, str]] = {}
        for square, tile in differences(self.board, board).items():
            if (owner := owners[square] if self.board[square] else forgetful) is not None:
                changes.setdefault(owner, {})[square] = tile
        if not changes:
            return self
        return self._scored_again(_after(self.start, Correction(changes.get(-1, {}))), changes)

    @property
    def last_turns(self) -> list[Turn]:
        """Those since the last tiles for which there is no turn, the latest first."""
        lines = takewhile(lambda line: isinstance(line, Turn) or not line.tiles, self.lines[::-1])
        return [line for line in lines if isinstance(line, Turn)]

    def without_last_turn(self) -> "Scoresheet":
        """Points that its player was given since then corrected its score, and go with it."""
        lines, points = list(self.lines), (0, 0)
        while isinstance(line := lines.pop(), Correction):
            points = line.plus(points).points
        others = Correction({}, (points[0], 0) if line.seat else (0, points[1]))
        sheet = replace(self, lines=tuple(lines))
        return sheet.with_correction(others) if any(others.points) else sheet

    def without_words_gone(self, board: Board) -> "Scoresheet":
        """Without the last turns, if `board` has none of their tiles."""
        sheet = self
        for turn in self.last_turns:
            if not turn.tiles or any(board[square] for square in turn.tiles):
                break
            sheet = sheet.without_last_turn()
        return sheet

    def record(self, racks: tuple[str, str], names: tuple[str, str] | None = None) -> Record:
        """`racks` and `names` are by seat."""
        skipped = max(0, len(self.lines) + 2 - gcg.MAX_EVENTS)  # two are for the tiles left
        start = reduce(_after, self.lines[:skipped], self.start)
        players = {name: name for name in names[:: -1 if self.first else 1]} if names else PLAYERS
        events, totals, nicknames = [], list(start.scores), list(players)

        def add(seat: int, rack: str, action: str, score: int) -> None:
            totals[seat] += score
            events.append(Event(nicknames[seat ^ self.first], rack, action, score, totals[seat]))

        end = self.end.with_racks(racks)
        gaps = {}
        for count, line in enumerate(self.lines[skipped:], skipped + 1):
            if isinstance(line, Turn):
                add(line.seat, line.rack, _dotted(line.move, end.rules), line.move.score)
            elif line.tiles:
                game = reduce(_after, self.lines[:count], self.start)
                game = game.with_racks((game.whole_rack(0) or "", game.whole_rack(1) or ""))
                totals[:], gaps[len(events)] = (
                    game.scores,
                    cgp.write(game.seen_by(self.first).position),
                )
            else:  # as a bonus or a penalty, which are GCG's only lines for mere points
                for seat, score in enumerate(line.points):
                    if score:
                        add(seat, "", "(challenge)" if score > 0 else "(time)", score)
        for seat, left, score in tiles_left(end):
            add(seat, left if score < 0 else "", f"({left})", score)
        position = start.seen_by(self.first).position
        is_opening = not (position.board.tiles or any(position.scores) or position.scoreless_turns)
        written = "" if is_opening and start.rules == self.rule_set else cgp.write(position)
        held = ("", "") if end.is_over else (racks[self.first], racks[1 - self.first])
        return Record(dict(players), events, self.rule_set, start=written, racks=held, gaps=gaps)

    def _with(self, line: Line) -> "Scoresheet":
        sheet = replace(self, lines=(*self.lines, line))
        vars(sheet)["end"] = _after(self.end, line)  # or each turn would replay all before it
        return sheet

    def _scored_again(
        self, start: Game, changes: dict[int | None, dict[Square, str]]
    ) -> "Scoresheet":
        """`changes` has other tiles for some lines, by their index."""
        sheet = replace(self, start=start, lines=())
        for index, line in enumerate(self.lines):
            tiles = {**line.tiles, **changes.get(index, {})}
            if isinstance(line, Correction):
                sheet = sheet._with(line._replace(tiles=tiles))
                continue
            tiles = {square: tile for square, tile in tiles.items() if tile != EMPTY}
            move = moves.exchange("") if line.tiles else line.move
            try:
                move = moves.place(tiles, sheet.board, start.rules) if tiles else move
            except Mistake as mistake:
                turn = f"Turn {len(sheet.turns) + 1}, {line.move.text},"
                raise Mistake(f"{turn} no longer fits. {mistake}") from None
            sheet = sheet.with_turn(line.seat, line.rack_for(move.used), move)
        return sheet


def differences(board: Board, other: Board) -> dict[Square, str]:
    """What `other` has on each square where they differ, with a dot for no tile."""
    return {
        Square(row, column): tile
        for row, (before, after) in enumerate(zip(board.rows, other.rows, strict=True))
        if before != after
        for column, tile in enumerate(after)
        if tile != before[column]
    }


def tiles_left(game: Game) -> list[tuple[int, str, int]]:
    """A seat, tiles and their points for each rack that counts at the end, the gain first."""
    points = game.end_points()
    return [
        (seat, game.whole_rack(seat if points[seat] < 0 else 1 - seat) or "", points[seat])
        for seat in sorted((0, 1), key=lambda seat: -points[seat])
        if points[seat]
    ]


def holding(game: Game, seat: int, rack: str) -> Game:
    """The game in which a seat has just this rack. That tells whether somebody has played out."""
    position = game.seen_by(seat).with_racks(("", "")).with_rack(seat, rack).position
    game, left = Game.at(position, game.rules, seat), position.tiles_off_board(game.rules)
    if left <= RACK_SIZE and len(rack) in (0, left):
        return replace(game, rack_sizes=(len(rack), left - len(rack)), is_over=True)
    return game


def _after(game: Game, line: Line) -> Game:
    if isinstance(line, Turn):
        return game.seen_by(line.seat).with_rack(line.seat, line.rack).after(line.move)
    (first, second), points = game.scores, line.points
    game = game.with_scores((first + points[0], second + points[1]))
    if line.tiles:
        position = replace(game.position, board=game.position.board.with_tiles(line.tiles))
        game = Game.at(position, game.rules, game.mover)
    if line.held:
        game = holding(game, *line.held)
    return game if line.mover is None else game.seen_by(line.mover)


def _dotted(move: Move, rules: Rules) -> str:
    """GCG writes a tile that was already on the board as a dot."""
    word = "".join(move.tiles.get(square, EMPTY) for square in move.squares)
    return f"{move.text.split()[0]} {rules.written(word)}" if word else move.text
