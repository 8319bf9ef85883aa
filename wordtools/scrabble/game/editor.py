"""Everything that changes the game on the board, and undo."""

import random
from collections import Counter, deque
from contextlib import suppress
from dataclasses import replace

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.entry import GAME_OVER, Entry
from wordtools.scrabble.game.typed_tiles import as_forgotten_tiles
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.languages import board_rules, usual_rules
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, SIZE, Rules

UNDO_STEPS = 300


class Editor:
    """A change that makes no sense raises `Mistake` and leaves the game as it was."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.entry = Entry.at(Position(), self.rules_called(usual_rules(lexicon)))
        self.history: deque[Entry] = deque(maxlen=UNDO_STEPS)

    @property
    def position(self) -> Position:
        return self.entry.position

    @property
    def rule_set(self) -> Rules:
        return self.entry.sheet.rule_set

    @property
    def rules(self) -> Rules:
        """The rule set with the position's own settings."""
        return self.entry.sheet.start.rules

    def rules_called(self, name: str) -> Rules:
        return board_rules(name, self.lexicon)

    def open(self, entry: Entry) -> None:
        """Turn to another game, which has no undo yet."""
        self.entry = entry
        self.history.clear()

    def start(self, position: Position, rules: Rules) -> None:
        """A new game, unless the position only adds tiles to one that has no turns to lose."""
        old, entry = self.entry, Entry.at(position, rules)
        squares = [] if old.sheet.turns else old.board.squares()
        goes_on = squares and all(old.board[square] == position.board[square] for square in squares)
        self._go(replace(entry, key=old.key) if goes_on else entry)

    def take_up(self, game: Game, names: tuple[str, str] | None = None) -> None:
        """Go on from a moment of another game, as the player to move. Each keeps their seat."""
        entry = Entry.at(game.position, self.rules_called(game.rules.name), game.mover)
        self._go(replace(entry, names=names))

    def paste(self, text: str) -> None:
        """A position that names no rule set keeps the game's."""
        rules = self.rules_called((cgp.rules_of(text) or self.rule_set).name)
        self.start(cgp.read(text, rules), rules)

    def change_rules(self, name: str) -> None:
        """The turns so far are scored again."""
        entry, rules = self.entry, self.rules_called(name)
        if rules != self.rule_set:
            sheet = entry.sheet
            rules.check(entry.board.tiles + sheet.end.position.board.tiles, played=True)
            rules.check("".join([*entry.racks, *sheet.start.racks, *(t.rack for t in sheet.turns)]))
            self._go(replace(entry, sheet=sheet.with_rules(rules)))

    def set_tiles(self, squares: str) -> None:
        """`squares` is the board's rows, one after another."""
        if len(squares) != SIZE * SIZE:
            raise Mistake(f"A board has {SIZE * SIZE} squares.")
        self.rules.check(squares.replace(EMPTY, ""), played=True)
        board = Board(tuple(squares[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)))
        earlier = [square for square in self.entry.typed if board[square]]
        new = [square for square in board.squares() if not self.entry.board[square]]
        self._go(replace(self.entry, board=board, typed=(*earlier, *new)))

    def set_rack(self, typed: str) -> None:
        if (rack := cgp.read_rack(self.rules.typed(typed), self.rules)) != self.entry.rack:
            self._go(self.entry.with_rack(rack))

    def show_other_rack(self) -> None:
        self.entry = replace(self.entry, shows_theirs=not self.entry.shows_theirs)

    def draw(self, rng: random.Random) -> None:
        """Fill the rack from the unseen tiles, or replace it if it is full."""
        entry = self.entry
        rack = entry.rack if len(entry.rack) < RACK_SIZE else ""
        unseen = Position(entry.board, rack).unseen(self.rules)
        if not (pool := list((unseen - Counter(entry.racks[1 - entry.seat])).elements())):
            raise Mistake("There are no tiles left to draw.")
        self.set_rack(rack + "".join(rng.sample(pool, min(RACK_SIZE - len(rack), len(pool)))))

    def set_score(self, seat: int, score: int) -> None:
        entry = self.entry.restarted() if self.entry.tiles.is_copy else self.entry
        first, second = entry.game.scores
        if score != (first, second)[seat]:
            sheet = entry.tiles.sheet.with_scores((first, score) if seat else (score, second))
            self._go(replace(entry, sheet=sheet))

    def set_last_turns(self, turns: int) -> None:
        """Say how many of Crossplay's last turns remain, which a copied position cannot tell."""
        entry = self.entry.restarted()
        position = entry.game.position.with_setting("lt", str(turns))
        sheet = replace(entry.sheet, start=replace(entry.game, position=position))
        self._go(replace(entry, sheet=sheet))

    def play(self, text: str) -> None:
        """The move is made in `position`."""
        entry = self.entry.caught_up()
        if entry.game.is_over:
            raise Mistake(GAME_OVER)
        move = typed_play.read(text, entry.position, self.rules)
        moves.check_rack(move, entry.position.rack, size=RACK_SIZE)
        self._go(entry.after(move))

    def end_turn(self, out_of_turn: bool | None = None) -> None:
        """Score the typed tiles. By default the entry judges whose they are."""
        out_of_turn = self.entry.looks_out_of_turn if out_of_turn is None else out_of_turn
        self._go(self.entry.with_turns_ended(out_of_turn=out_of_turn))

    def add_to_earlier_turn(self) -> None:
        if found := as_forgotten_tiles(self.entry.sheet, self.entry.board):
            self._go(replace(self.entry, sheet=found[1], typed=()))

    def score_from_here(self) -> None:
        self._go(self.entry.restarted())

    def undo(self) -> None:
        if self.history:
            self.entry = self.history.pop()

    def to_cgp(self) -> str:
        """With the rule set named, for use elsewhere."""
        return cgp.write(cgp.naming(self.position, self.rule_set))

    def record(self) -> gcg.Record:
        """Typed tiles count if they can be scored. If not, the turns before them still do."""
        entry = self.entry
        with suppress(Mistake):
            if entry.tiles.is_copy or not entry.tiles.plays:
                entry = entry.caught_up()
            else:
                entry = entry.with_turns_ended(out_of_turn=entry.looks_out_of_turn)
        return entry.sheet.record(entry.racks)

    def _go(self, entry: Entry) -> None:
        if entry != self.entry:
            self.history.append(self.entry)
            self.entry = entry
