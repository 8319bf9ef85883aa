"""A game as it stands on the screen: its score sheet, the racks, and tiles not scored yet."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce

from wordtools.errors import Mistake
from wordtools.scrabble.board import moves
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board, NewTiles, Square
from wordtools.scrabble.board.moves import Move
from wordtools.scrabble.board.position import Position, without
from wordtools.scrabble.game import events
from wordtools.scrabble.game.events import Corrected, Event, Played, named, read_named
from wordtools.scrabble.game.scoresheet import Correction, Scoresheet, Turn, differences
from wordtools.scrabble.game.typed_tiles import TypedTiles, read_tiles
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, Rules, in_order, on_rack
from wordtools.scrabble.rules.tiles import bracketed

GAME_OVER = "The game is over. Undo the last turn to go on."
NAMES = ("You", "Opponent")
SEATS = (0, 1)


@dataclass(frozen=True)
class Entry:
    """`after` takes an event for a fact. All guessing at what the player meant is in the methods
    that make events, so that a better guess changes no game that has been played."""

    written: Scoresheet
    """Without what has been typed over its tiles since the last turn."""
    board: Board
    racks: tuple[str, str]
    names: tuple[str, str] = NAMES
    seat: int = 0
    """Whose rack is in use."""
    typed: tuple[Square, ...] = ()
    """The squares filled since the last turn, in order."""
    held: str = ""
    """The rack in use when the first of them was."""
    unknown: tuple[int, ...] = ()
    """The seats whose totals are not known, as in a position that was copied in."""
    pictures: tuple[tuple[int, str], ...] = ()
    """For each picture that was followed, the number of tiles on its board, and its rack."""
    pictured: int | None = None
    """How many turns there were at the last of them."""

    @staticmethod
    def at(position: Position, rules: Rules, mover: int = 0, first: int = 0) -> "Entry":
        """`position` is as seat 0 sees it."""
        start = Game.at(position.swapped() if mover else position, rules, mover)
        unknown = SEATS if position.board.tiles and not any(position.scores) else ()
        sheet = Scoresheet(rules, start, first=first)
        return Entry(sheet, start.position.board, start.racks, unknown=unknown)

    @property
    def rack(self) -> str:
        return self.racks[self.seat]

    @property
    def rules(self) -> Rules:
        """The rule set, with the starting position's own settings."""
        return self.written.start.rules

    @property
    def sheet(self) -> Scoresheet:
        """With the tiles that were typed over, unless a turn is then no play."""
        return self._mended[0]

    @cached_property
    def _mended(self) -> tuple[Scoresheet, str]:
        try:
            return self.written.corrected(self.board), ""
        except Mistake as mistake:
            return self.written, str(mistake)

    @cached_property
    def tiles(self) -> TypedTiles:
        sheet, problem = self._mended
        return TypedTiles(problem=problem) if problem else read_tiles(sheet, self.board, self.typed)

    @cached_property
    def game(self) -> Game:
        """After the last line of the sheet."""
        game = self.sheet.end.with_racks(self.racks)
        # Until a turn is made, the racks are all that tells how many tiles each player holds.
        is_told = self.sheet.turns or game.is_over
        return game if is_told else Game.at(game.position, game.rules, game.mover)

    @property
    def has_new_tiles(self) -> bool:
        return self.board != self.sheet.board

    @property
    def is_copy(self) -> bool:
        return not self.written.turns and self.tiles.copied is not None

    @property
    def typing(self) -> Square | None:
        """The square of the last tile typed, until the turn ends."""
        return self.typed[-1] if self.typed and self.has_new_tiles else None

    @property
    def typist(self) -> int:
        """Who seems to have made the first of the typed words. Before any turn, a word is the
        opponent's unless the rack could have made it."""
        if self.sheet.turns or not (plays := self.tiles.plays):
            return self.game.mover
        makes = [not without(move.used, self.held) for move in plays]
        return self.seat ^ (not (makes[0] or makes[-1] == len(plays) % 2))

    @property
    def is_own_word_typed(self) -> bool:
        """Whether the rack in use seems to have made the last word, which is not scored yet."""
        count = 0 if self.is_copy else len(self.tiles.plays)
        return bool(count) and (self.typist + count) % 2 != self.seat

    @cached_property
    def counted(self) -> "Entry":
        """With the typed words scored, if the last is the opponent's: that needs no Enter."""
        is_theirs = self.tiles.plays and not (self.is_copy or self.is_own_word_typed)
        if not is_theirs or self.game.is_over:
            return self
        return reduce(Entry.after, self.scoring(self.typist), self)

    @cached_property
    def position(self) -> Position:
        """What to find plays for."""
        game = self.counted.game
        if self.counted.has_new_tiles or self.is_as_pictured:
            game = game.seen_by(self.seat)
        return replace(game.with_scores(game.final_scores).position, board=self.board)

    @property
    def is_over(self) -> bool:
        return self.counted.game.is_over

    @property
    def may_play(self) -> bool:
        """Whether `position` is one in which the rack in use is to move."""
        is_in_turn = self.has_new_tiles or self.is_as_pictured or self.game.mover == self.seat
        return is_in_turn and not self.is_over

    @property
    def is_as_pictured(self) -> bool:
        """A picture does not show a pass, so its rack may be to move whoever played last."""
        return self.pictured == len(self.sheet.turns)

    @property
    def unconfirmed(self) -> int:
        """How many of the sheet's last turns no picture has shown."""
        unseen = max(len(self.sheet.turns) - (self.pictured or 0), 0)
        return min(len(self.sheet.last_turns), unseen)

    @property
    def is_ready_to_analyse(self) -> bool:
        """Not while a rack or a word is half typed: looking ahead is costly."""
        is_whole = len(self.position.rack) >= Game.at(self.position, self.rules).rack_sizes[0]
        return self.may_play and is_whole and not self.is_own_word_typed

    @property
    def racks_wanted(self) -> list[int]:
        """The seats whose tiles must be known before the game has a result."""
        game, ending = self.game, self.rules.ending
        weight = ending.stalled_loses if all(game.rack_sizes) else ending.out_weight
        return [seat for seat in SEATS if game.is_over and weight and game.whole_rack(seat) is None]

    @property
    def unknown_scores(self) -> tuple[int, ...]:
        return SEATS if self.is_copy and not any(self.game.scores) else self.unknown

    def record(self, *, named: bool = False) -> gcg.Record:
        """Typed tiles count if they can be scored. If not, the turns before them still do."""
        entry = reduce(Entry.after, self.settling(), self)
        return entry.sheet.record(entry.racks, self.names if named else None)

    # The events for what a player does.

    def playing(self, move: Move, seat: int) -> Played:
        """A full rack that could not have made the move is left whole."""
        rack, is_typed = self.racks[seat], move.tiles and move.tiles.keys() <= set(self.typed)
        kept = without(self.held, move.used)
        was_held = seat == self.seat and is_typed and len(kept + move.used) == RACK_SIZE
        if was_held and in_order(rack) != in_order(self.held) and not without(kept, rack):
            rack, left = self.held, rack  # it has been refilled
        elif move.kind == moves.EXCHANGE and not move.used:
            left = ""  # we were not told which went
        else:
            fits = len(rack + without(move.used, rack)) <= RACK_SIZE
            left = without(rack, move.used) if fits else rack
        return Played(seat, move.text, move.score, bracketed(rack), bracketed(left))

    def scoring(self, seat: int) -> list[Event]:
        """The typed words become turns, of which `seat` made the first. Raises `Mistake`."""
        if self.game.is_over:
            raise Mistake(GAME_OVER)
        if not self.tiles.plays:
            raise Mistake(self.tiles.problem or "Type a word on the board first.")
        made: list[Event] = [Corrected(named(self.tiles.copied))] if self.tiles.copied else []
        if self.sheet.turns and seat != self.game.mover:
            made.append(self.playing(moves.exchange(""), 1 - seat))
        entry = reduce(Entry.after, made, self)
        for index, move in enumerate(self.tiles.plays):
            made.append(entry.playing(move, (seat + index) % 2))
            entry = entry.after(made[-1])
        return made

    def correcting(self, turn: int | None = None) -> list[Event]:
        """The typed tiles are no turn of their own."""
        tiles = named(differences(self.sheet.board, self.board))
        return [Corrected(tiles, turn=turn)] if tiles else []

    def settling(self) -> list[Event]:
        """The typed tiles are taken for what they seem to be, if they can be."""
        if self.is_copy:
            return self.correcting()
        return self.scoring(self.typist) if self.tiles.plays and not self.game.is_over else []

    def catching_up(self) -> list[Event]:
        """The typed tiles are taken in, so that the rack in use is to move in `position`."""
        if self.is_copy:
            return self.correcting()
        if not self.has_new_tiles:
            is_waiting = self.is_as_pictured and self.sheet.turns and self.game.mover != self.seat
            return [self.playing(moves.exchange(""), 1 - self.seat)] if is_waiting else []
        return self.scoring((self.seat + len(self.tiles.plays)) % 2)

    # What events do.

    def after(self, event: Event) -> "Entry":
        """Raises `Mistake`."""
        rules = self.written.rule_set
        match event:
            case events.SetUp(text, mover, first, names):
                entry = Entry.at(cgp.read(text, rules), rules, mover, first)
                return replace(entry, names=names or NAMES)
            case events.ChoseRules(choice):
                sheet, rules = self.written, choice.rules
                rules.check(self.board.tiles + sheet.board.tiles, played=True)
                rules.check([*self.racks, *sheet.start.racks, *(t.rack for t in sheet.turns)])
                board = self.board.fitted(rules)
                return replace(self, written=sheet.with_rules(rules), board=board)
            case events.Typed(tiles):
                return self._with_typed(read_named(tiles, rules))
            case events.GaveRack(seat, rack):
                return self._with_rack(seat, cgp.read_rack(rack, rules))
            case events.ShowedRack(seat):
                return replace(self, seat=seat, held=self.racks[seat])
            case events.GaveScore(seat, score):
                return self._with_score(seat, score)
            case Played():
                return self._with_played(event)
            case Corrected(tiles, points, turn, mover, held):
                held = held and (held[0], cgp.read_rack(held[1], rules))
                correction = Correction(read_named(tiles, rules), points, mover, held)
                return self._with_correction(correction, turn)
            case events.Seen(text, _, turns):
                entry = reduce(Entry._with_played, turns, replace(self, board=self.sheet.board))
                return entry._with_picture(cgp.read(text, rules), event)
            case events.TookBack(count):
                return self.taken_back(count)
            case events.CountedLastTurns(count):
                position = self.sheet.start.position.with_setting("lt", str(count))
                start = replace(self.sheet.start, position=position)
                return replace(self, written=replace(self.sheet, start=start))

    def _with_rack(self, seat: int, rack: str) -> "Entry":
        return replace(self, racks=(self.racks[0], rack) if seat else (rack, self.racks[1]))

    def _with_score(self, seat: int, score: int | None) -> "Entry":
        unknown = tuple(s for s in SEATS if (score is None if s == seat else s in self.unknown))
        entry = replace(self, unknown=unknown)
        if score is None or not (change := score - self.game.scores[seat]):
            return entry
        points = (0, change) if seat else (change, 0)
        if seat in self.unknown:
            return replace(entry, written=self.sheet.with_earlier_points(points))
        return entry._with_correction(Correction({}, points))

    def _with_typed(self, tiles: NewTiles) -> "Entry":
        board = self.board.with_tiles(tiles)
        earlier = [square for square in self.typed if board[square]]
        new = [square for square in tiles if board[square] and not self.board[square]]
        entry = replace(self, board=board, typed=(*earlier, *new))
        # A rack follows the corrections to its last word, and gets a deleted one back.
        for seat, turn in {turn.seat: turn for turn in self.written.turns}.items():
            is_known = seat == 0 or turn.rack != turn.move.used
            if is_known and not turn.tiles.keys().isdisjoint(tiles):
                rack, left = self.racks[seat], _left_by(turn, board)
                is_back = left == turn.rack and len(left) >= len(rack)
                if in_order(rack) == _left_by(turn, self.board) or is_back:
                    entry = entry._with_rack(seat, left)
        held = self.held if earlier else entry.rack
        return replace(entry, written=self.written.without_words_gone(board), held=held)

    def _with_played(self, played: Played) -> "Entry":
        sheet = self.sheet
        if not sheet.turns:  # whoever begins takes the place of the one who was to move
            first = sheet.first ^ played.seat ^ self.game.mover
            sheet = replace(sheet, start=self.game.seen_by(played.seat), lines=(), first=first)
        sheet = sheet.with_played(played)
        entry = self._with_rack(played.seat, cgp.read_rack(played.left, self.rules))
        held = self.held if played.seat and not self.seat else entry.racks[0]
        return replace(entry._on(sheet, sheet.turns[-1].tiles), seat=0, held=held)

    def _with_correction(self, correction: Correction, turn: int | None = None) -> "Entry":
        if turn is None:
            entry = self._on(self.sheet.with_correction(correction), correction.tiles)
            is_copied = correction.tiles and not (entry.sheet.turns or any(entry.game.scores))
            return replace(entry, unknown=SEATS) if is_copied else entry
        board = self.sheet.board.with_tiles(correction.tiles)
        return self._on(self.sheet.corrected(board, turn), correction.tiles)

    def _with_picture(self, shown: Position, seen: events.Seen) -> "Entry":
        sheet, tiles = self.sheet, differences(self.sheet.board, shown.board)
        if tiles:
            mover = seen.seat if seen.mover is None else seen.mover
            held = (seen.seat, shown.rack) if shown.rack or None not in seen.scores else None
            sheet = sheet.with_gap(Correction(tiles, mover=mover, held=held))
        entry = Entry(sheet, shown.board, ("", "") if tiles else self.racks, self.names, seen.seat)
        if shown.rack or not entry.position.bag_size(self.rules):
            entry = entry._with_rack(seen.seat, shown.rack)
        pictures = *self.pictures, (len(shown.board.tiles), in_order(shown.rack))
        unknown = SEATS if tiles else self.unknown
        entry = replace(entry, unknown=unknown, pictures=pictures, pictured=len(sheet.turns))
        left = entry.game.end_points()  # a finished game is shown with them, or without
        for seat, score in enumerate(seen.scores):
            if score is not None and (score != entry.game.scores[seat] or seat in entry.unknown):
                entry = entry._with_score(seat, score - left[seat])
        return entry

    def taken_back(self, count: int) -> "Entry":
        """Without the last turns, which `unconfirmed` counts, and with their racks."""
        if count > self.unconfirmed:
            raise Mistake("There is no such turn to take back.")
        entry, sheet = self, self.sheet
        for turn in sheet.last_turns[:count]:
            entry = entry._with_rack(turn.seat, "" if turn.seat else turn.rack)
            sheet = sheet.without_last_turn()
        return replace(entry, written=sheet, board=sheet.board, typed=()) if count else self

    def _on(self, sheet: Scoresheet, tiles: NewTiles) -> "Entry":
        """With a sheet that has taken in these tiles."""
        typed = tuple(s for s in self.typed if s not in tiles and not sheet.board[s])
        return replace(self, written=sheet, board=self.board.with_tiles(tiles), typed=typed)


def _left_by(turn: Turn, board: Board) -> str:
    """The turn's rack, less what `board` has on its squares."""
    used = "".join(on_rack(board[square]) for square in turn.tiles)
    return without(turn.rack_for(used), used)
