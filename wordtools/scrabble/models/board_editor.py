"""The half of `ScrabbleBoard` that turns inputs and a player's actions into events."""

import random
from collections import Counter, deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any, ClassVar

import param
from msgspec import structs

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.grid import Board
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.game import events
from wordtools.scrabble.game.board_game import BoardGame
from wordtools.scrabble.game.entry import GAME_OVER, Entry
from wordtools.scrabble.game.recorded import RecordedGame
from wordtools.scrabble.game.scoresheet import differences
from wordtools.scrabble.game.settings import RuleChoice, Settings, with_list
from wordtools.scrabble.models.board_state import BoardState, typed_rack
from wordtools.scrabble.models.tiled import TileGameTool, rules_after
from wordtools.scrabble.records import cgp, gcg
from wordtools.scrabble.records.export import exported
from wordtools.scrabble.records.samples import sample_position
from wordtools.scrabble.rules.languages import usual_rules
from wordtools.scrabble.rules.layouts import PLAIN, with_mark
from wordtools.scrabble.rules.rule_sets import RACK_SIZE, RULES, SCRABBLE
from wordtools.scrabble.rules.tiles import bracketed
from wordtools.state.document import ListName

UNDO_STEPS = 300


class BoardEditor(TileGameTool):
    """An internal method that makes no sense raises `Mistake`, and leaves the game as it was."""

    position = param.String(cgp.write(Position()), doc="The board, racks and scores, as CGP.")
    rules = param.Selector(
        objects=list(RULES),
        doc="The rule set; by default the word list's. A position that names one changes it.",
    )
    layout = param.ClassSelector(
        class_=(list, tuple, str),
        doc="The premium squares as rows of text, or None for the rule set's own.",
    )
    state: BoardState = param.Parameter(constant=True, precedence=-1, doc="Internal: the game.")

    _game_inputs = ("lexicon", "position", "rules", "layout")
    _on_next_turn: ClassVar[dict[str, Any]] = {}
    """Values for other inputs, whenever an action changes the score sheet."""

    def __init__(self, *position: str, **params: Any) -> None:
        super().__init__(*position, **params)
        self._earlier.clear()

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self._earlier: deque[BoardGame] = deque(maxlen=UNDO_STEPS)
        named = cgp.rules_of(str(given.get("position", "")))
        name = given.get("rules") or (named.name if named else usual_rules(lexicon))
        game = blank_game(
            RuleChoice.called(name if name in RULES else SCRABBLE.name, lexicon), lexicon
        )
        self._agreed = {"lexicon": lexicon, **self._inputs_for(game)}
        if "rules" in given:
            self._agreed["rules"] = None  # so that they overrule the position's
        position = cgp.write(game.state.position)
        return {"document": game, "rules": name, "position": position}

    def undo(self) -> None:
        """Take back the last play or change of position."""
        game = self.document
        if self._is_agreed:  # else a broken position goes back to the last good one
            earlier = self._earlier.pop() if self._earlier else self._before_history
            game = structs.replace(earlier, name=game.name) if earlier.id == game.id else earlier
        if self.lists and game.id != self.document.id:
            super().open(game)
        else:
            self._go(game, lexicon=self._list_after(game.rule_choice.rules))

    def clear(self) -> None:
        """Start a new game on an empty board."""
        choice = self.document.rule_choice
        self._step(blank_game(choice, self.lexicon), lexicon=self._list_for(choice.rules))

    def to_gcg(self) -> str:
        """The game so far as the text of a GCG file, to be saved as UTF-8."""
        record = replace(self.document.state.record(), rules=self._rules)
        return exported(record, self.lexicon.region)

    # What the page does.

    def open(self, document: Any) -> None:
        super().open(document)
        self._earlier.clear()

    def new_game(self) -> None:
        """Internal: as `clear`, on the usual board and with nothing to undo."""
        name, lexicon = self._for_new_game()
        self.open(blank_game(RuleChoice.called(name, lexicon), lexicon))

    def open_link(self, text: str) -> None:
        """Internal: take up what `link` gave."""
        self.open(BoardGame.from_link(text))

    def link(self) -> str:
        """Internal: the game as text for an address."""
        return str(self.document.to_link())

    def for_review(self) -> RecordedGame:
        """Internal: the game so far, as Review opens it."""
        game = self.document
        text = gcg.write(game.state.record(named=True))
        return RecordedGame.of(text, game.rule_choice, game.settings.words, game.name)

    @property
    def can_undo(self) -> bool:
        """Internal."""
        return bool(self._earlier) or self._before_history is not self.document

    @property
    def has_example(self) -> bool:
        """Internal: whether `show_example` suits the board and the list."""
        rules = self._rules
        return (rules.letters, rules.size, usual_rules(self.lexicon)) == (
            SCRABBLE.letters,
            SCRABBLE.size,
            SCRABBLE.name,
        )

    def show_example(self) -> None:
        """Internal."""
        self.paste(cgp.write(sample_position()))

    def paste(self, text: str) -> None:
        """Internal: start from a position. One that names no rule set keeps the game's."""
        game, lexicon = self._at(text, self._choice_for(text))
        self._step(game, lexicon=lexicon)

    def choose_rules(self, name: str, layout: Any = None) -> None:
        """Internal: score the turns again. A board of another size starts a new game."""
        choice = RuleChoice.called(name, self.lexicon, layout)
        if choice != self.document.rule_choice:
            self._step(self._under(choice), lexicon=self._list_after(choice.rules))

    def mark_square(self, number: int, mark: str) -> None:
        """Internal: give a square this premium, or none if it has it."""
        premiums = self._rules.premiums
        row, column = divmod(number % len(premiums) ** 2, len(premiums))
        mark = PLAIN if premiums[row][column] == mark else mark
        self.choose_rules(self.rules, with_mark(premiums, row, column, mark))

    def clear_premiums(self, size: int) -> None:
        """Internal."""
        self.choose_rules(self.rules, [PLAIN * size] * size)

    def make(self, play: str) -> None:
        """Internal: as `play`."""
        caught_up = self._entry.catching_up()
        entry = reduce(Entry.after, caught_up, self._entry)
        if entry.game.is_over:
            raise Mistake(GAME_OVER)
        seat = entry.seat if caught_up or entry.is_as_pictured else entry.game.mover
        position = entry.game.seen_by(seat).position
        move = typed_play.read(play, position, with_list(entry.rules, self.lexicon))
        moves.check_rack(move, position.rack, size=RACK_SIZE)
        self._apply([*caught_up, entry.playing(move, seat)])

    def type_tiles(self, squares: str) -> None:
        """Internal: `squares` is the board's rows, one after another."""
        old = self._entry.board
        if len(squares) != old.size**2:
            raise Mistake(f"This board has {old.size**2} squares.")
        board = Board(tuple(squares[n : n + old.size] for n in range(0, len(squares), old.size)))
        if tiles := differences(old, board):
            self._apply([events.Typed(events.named(tiles))])

    def give_rack(self, text: str) -> None:
        """Internal: a rack also shows that a position has been copied in to its end."""
        self._give_rack(typed_rack(text, self._rules))

    def draw(self, rng: random.Random | None = None) -> None:
        """Internal: fill the rack from the unseen tiles, or replace it if it is full."""
        entry = self._entry
        rack = entry.rack if len(entry.rack) < RACK_SIZE else ""
        unseen = Position(entry.board, rack).unseen(entry.rules)
        if not (pool := list((unseen - Counter(entry.racks[1 - entry.seat])).elements())):
            raise Mistake("There are no tiles left to draw.")
        drawn = (rng or random).sample(pool, min(RACK_SIZE - len(rack), len(pool)))
        self._give_rack(rack + "".join(drawn))

    def give_score(self, seat: int, score: int) -> None:
        """Internal: a player's total as it now stands, with any typed words."""
        settled = self._entry.settling()
        if score != self.state.scores[seat]:
            self._apply([*settled, events.GaveScore(seat, score)])

    def end_turn(self, seat: int | None = None) -> None:
        """Internal: score the typed words. `seat` made the first, if not the likelier player."""
        self._apply(self._entry.scoring(self._entry.typist if seat is None else seat))

    def correct(self, turn: int | None = None) -> None:
        """Internal: the typed tiles were left out of this turn, or of none."""
        self._apply(self._entry.correcting(turn))

    def show_other_rack(self) -> None:
        """Internal."""
        self._apply([events.ShowedRack(1 - self._entry.seat)])

    def count_last_turns(self, *, has_two: bool) -> None:
        """Internal: say how many of Crossplay's last turns remain."""
        self._apply([*self._entry.correcting(), events.CountedLastTurns(2 if has_two else 1)])

    # From actions and inputs to the document.

    @property
    def _before_history(self) -> BoardGame:
        """A page's game goes on being undone after a reload. A program's stops at its start."""
        return self.document.undone() if self.lists else self.document

    @property
    def _is_agreed(self) -> bool:
        return all(getattr(self, name) == value for name, value in self._agreed.items())

    @property
    def _entry(self) -> Entry:
        if not self._is_agreed:
            raise Mistake(self.error)
        return self.document.state

    def _give_rack(self, rack: str) -> None:
        if rack != (entry := self._entry).rack:
            copied = entry.correcting() if entry.is_copy else []
            self._apply([*copied, events.GaveRack(entry.seat, bracketed(rack))])

    def _apply(self, happened: Iterable[events.Event]) -> None:
        self._step(reduce(BoardGame.apply, happened, self.document))

    def _step(self, game: BoardGame, **inputs: Any) -> None:
        """Go to a game, as one step of undo."""
        if game.state != self.document.state or game.id != self.document.id:
            self._earlier.append(self.document)
        is_next_turn = game.state.written is not self.document.state.written
        self._go(game, **(self._on_next_turn if is_next_turn and self._is_agreed else {}), **inputs)

    def _inputs_for(self, document: BoardGame) -> dict[str, Any]:
        choice, position = document.rule_choice, document.state.position
        if choice.layout or document.state.pictures:  # nobody chose these rules by name
            position = cgp.naming(position, choice.rules)
        layout = choice.layout and list(choice.layout)
        return {"position": cgp.write(position), "rules": choice.name, "layout": layout}

    def _take_inputs(self, changed: set[str]) -> None:
        lexicon: Lexicon = self.lexicon
        name, game = self.rules, self.document
        if "lexicon" in changed and "rules" not in changed:
            name = rules_after(name, self._agreed["lexicon"], lexicon)
        is_same_game = RULES[name].game == RULES[game.rule_choice.name].game
        layout = self.layout if "layout" in changed or is_same_game else None
        choice = RuleChoice.called(name, lexicon, layout)
        kept: dict[str, Any] = {"layout": self.layout} if "layout" in changed else {}
        if "position" in changed:
            if not changed & {"rules", "layout"}:
                choice = self._choice_for(self.position, choice)
            game, suited = self._at(self.position, choice)
            lexicon = lexicon if "lexicon" in changed else suited
            kept["position"] = self.position
        elif "lexicon" not in changed:
            game, lexicon = self._under(choice), self._list_after(choice.rules)
        elif choice != game.rule_choice:  # a game in play stays with its tiles
            game = blank_game(choice, lexicon)
            with suppress(Mistake):
                game = self._under(choice) if self.document.is_draft else game
        self._step(game, lexicon=lexicon, **kept)

    def _choice_for(self, position: str, current: RuleChoice | None = None) -> RuleChoice:
        current = current or self.document.rule_choice
        named = cgp.rules_of(position, current.rules)
        return RuleChoice.called(named.name, self.lexicon) if named else current

    def _under(self, choice: RuleChoice) -> BoardGame:
        game: BoardGame = self.document
        if game.state.board.tiles and game.state.board.size != choice.rules.size:
            return blank_game(choice, self.lexicon)
        return game if choice == game.rule_choice else game.apply(events.ChoseRules(choice))

    def _at(self, text: str, choice: RuleChoice) -> tuple[BoardGame, Lexicon]:
        """A new game, unless the position only adds tiles to one that has no turns to lose."""
        position = cgp.read(text, with_list(choice.rules, self.lexicon))
        if layout := position.setting("layout"):
            choice = RuleChoice.called(choice.name, self.lexicon, layout)
        old, region = self.document.state, cgp.region_of(position)
        goes_on = not old.sheet.turns and all(
            old.board[s] == position.board[s] for s in old.board.squares()
        )
        if goes_on and not (old.board.tiles and choice != self.document.rule_choice):
            game, lexicon = self.document, self._list_after(choice.rules)
            if choice != game.rule_choice:
                game = game.apply(events.SetUp("")).apply(events.ChoseRules(choice))
        else:
            game, lexicon = blank_game(choice, self.lexicon), self._list_for(choice.rules)
        start = events.SetUp(cgp.write(position.with_setting("layout", None)))
        return game.apply(start), self._list_for(choice.rules, region) if region else lexicon


def blank_game(rules: RuleChoice, lexicon: Lexicon) -> BoardGame:
    return BoardGame(settings=Settings(rules=rules, words=ListName.of(lexicon)))
