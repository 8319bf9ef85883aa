"""A game in progress on the board: everything that changes it, and undo."""

import random
from collections import Counter, deque
from dataclasses import replace
from typing import Any

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game.scoresheet import Scoresheet
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.codes import EMPTY
from wordtools.scrabble.rules.languages import board_rules, usual_rules
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, SIZE, Rules

UNDO_STEPS = 300


class Editor:
    """A change that makes no sense raises `Mistake` and leaves the game as it was."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.position = Position()
        self.sheet = Scoresheet.starting(self.position, self.rules_called(usual_rules(lexicon)))
        self.history: deque[tuple[Scoresheet, Position]] = deque(maxlen=UNDO_STEPS)

    @property
    def rule_set(self) -> Rules:
        return self.sheet.rules

    @property
    def rules(self) -> Rules:
        """The rule set with the position's own settings."""
        return self.position.house_rules(self.rule_set)

    def rules_called(self, name: str) -> Rules:
        return board_rules(name, self.lexicon)

    def start(self, position: Position, rules: Rules) -> None:
        self._go(Scoresheet.starting(position, rules), position)

    def paste(self, text: str) -> None:
        """A position that names no rule set keeps the game's."""
        rules = self.rules_called((cgp.rules_of(text) or self.rule_set).name)
        self.start(cgp.read(text, rules), rules)

    def resume(self, gcg: str) -> None:
        """Take up the scoresheet of the game that led to this position."""
        sheet = Scoresheet.from_gcg(gcg, self.rule_set)
        if sheet.end.position.scores != self.position.scores:
            raise Mistake("That game does not lead to this position.")
        self.sheet = sheet

    def change_rules(self, rules: Rules) -> None:
        position, rules = self.position, self.rules_called(rules.name)
        rules.check(position.board.tiles, played=True)
        rules.check(position.rack + position.other_rack)
        self.start(replace(position, operations=()), rules)

    def set_tiles(self, squares: str) -> None:
        """`squares` is the board's rows, one after another."""
        if len(squares) != SIZE * SIZE:
            raise Mistake(f"A board has {SIZE * SIZE} squares.")
        self.rules.check(squares.replace(EMPTY, ""), played=True)
        rows = tuple(squares[start : start + SIZE] for start in range(0, len(squares), SIZE))
        self._edit(board=Board(rows))

    def set_rack(self, typed: str) -> None:
        self._edit(rack=cgp.read_rack(self.rules.typed(typed), self.rules))

    def draw(self, rng: random.Random) -> None:
        """Fill the rack from the unseen tiles, or replace it if it is full."""
        rack = self.position.rack if len(self.position.rack) < RACK_SIZE else ""
        unseen = replace(self.position, rack=rack).unseen(self.rules)
        pool = list((unseen - Counter(self.position.other_rack)).elements())
        if not pool:
            raise Mistake("There are no tiles left to draw.")
        self._edit(rack=rack + "".join(rng.sample(pool, min(RACK_SIZE - len(rack), len(pool)))))

    def play(self, text: str) -> None:
        move = typed_play.read(text, self.position, self.rules)
        moves.check_rack(move, self.position.rack, size=RACK_SIZE)
        self._go(*self.sheet.with_move(self.position, move))

    def end_turn(self) -> None:
        """Score the tiles that were typed onto the board as the mover's play."""
        self._go(*self.sheet.with_typed_play(self.position))

    def undo(self) -> None:
        if self.history:
            self.sheet, self.position = self.history.pop()

    def to_cgp(self) -> str:
        """With the rule set named, for use elsewhere."""
        return cgp.write(cgp.naming(self.position, self.rule_set))

    def to_gcg(self) -> str:
        sheet, position = self.sheet.caught_up(self.position)
        return sheet.to_gcg((position.rack, position.other_rack))

    def _edit(self, **parts: Any) -> None:
        self._go(self.sheet, replace(self.position, **parts))

    def _go(self, sheet: Scoresheet, position: Position) -> None:
        if (sheet, position) != (self.sheet, self.position):
            self.history.append((self.sheet, self.position))
            self.sheet, self.position = sheet, position
