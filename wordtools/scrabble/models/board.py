"""`ScrabbleBoard`: a position, and every play in it."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import pandas as pd
import param

from wordtools.errors import Mistake
from wordtools.scrabble import advice, cgp, moves, own_play
from wordtools.scrabble.filters import read_filter
from wordtools.scrabble.position import Position
from wordtools.scrabble.rules import MIN_WORD_LENGTH, RACK_SIZE, RULES, SCRABBLE, SIZE, Rules
from wordtools.scrabble.scoresheet import Scoresheet
from wordtools.tool import Outputs, Tool

UNDO_STEPS = 300
# What was asked about one turn says nothing about the next.
NO_QUESTION = {"my_play": "", "word": "", "square": "", "length": None}


class ScrabbleBoard(Tool):
    """Every legal play in a position, ranked. It also keeps the score of a game as it is played."""

    position = param.String(cgp.write(Position()), doc="The board, racks and scores, as CGP.")
    rules = param.Selector(
        objects=list(RULES), doc="The rule set. A position that names one changes it."
    )
    order = param.Selector(objects=["equity", "score"], doc="What `plays` is ranked by.")
    word = param.String(doc="List only plays whose main word contains these letters.")
    length = param.Integer(
        None, bounds=(MIN_WORD_LENGTH, SIZE), doc="List only plays whose main word is this long."
    )
    square = param.String(doc="List only plays whose main word covers this square, such as H8.")
    my_play = param.String(doc="A play of your own to judge, such as 8D WORD, -ABC or -.")

    plays = param.DataFrame(
        constant=True,
        doc="kind (place, exchange or pass), play, score, leave, equity, and rank among all plays; "
        "the best first.",
    )
    verdict = param.String(constant=True, doc="Where `my_play` ranks, or why it is illegal.")
    unseen = param.Series(constant=True, doc="By tile, how many the mover cannot see.")
    warnings = param.List(constant=True, doc="Unlisted words, surplus tiles and the like.")

    _inputs = ("position", "rules", "order", "word", "length", "square", "my_play")

    def __init__(self, **params: Any) -> None:
        if named := cgp.rules_of(str(params.get("position", ""))):
            params.setdefault("rules", named.name)
        self._sheet = Scoresheet.starting(Position(), SCRABBLE)
        self._now = Position()  # the last position that could be read
        self._history: deque[tuple[Position, Scoresheet]] = deque(maxlen=UNDO_STEPS)
        self._postponed = False
        super().__init__(**params)
        self._history.clear()

    def play(self, play: str) -> None:
        """Make a play, such as `plays.play[0]`, and give the opponent the move.

        Words need not be in the list. If the play does not fit, `verdict` says why.
        """
        try:
            self._play(play)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))

    def undo(self) -> None:
        """Take back the last play or change of position."""
        with suppress(Mistake, IndexError):  # a broken position goes back to the last good one
            self._read()
            self._now, self._sheet = self._history.pop()
        self._write_inputs()

    def clear(self) -> None:
        """Start a new game on an empty board."""
        self._start(Position(), RULES[self.rules])

    def to_gcg(self) -> str:
        """The game so far as the text of a GCG file, to be saved as UTF-8."""
        sheet, position = self._sheet.caught_up(self._now)
        return sheet.to_gcg((position.rack, position.other_rack))

    @property
    def _rules(self) -> Rules:
        return self._now.house_rules(self._sheet.rules)

    def _play(self, text: str) -> None:
        position = self._read()
        move = own_play.read(text, position, self._rules)
        moves.check_rack(move, position.rack, size=RACK_SIZE)
        self._go(*self._sheet.with_move(position, move), **NO_QUESTION)

    def _start(self, position: Position, rules: Rules) -> None:
        self._go(Scoresheet.starting(position, rules), position)

    def _go(self, sheet: Scoresheet, position: Position, **inputs: Any) -> None:
        self._remember(sheet, position)
        self._write_inputs(**inputs)

    def _remember(self, sheet: Scoresheet, position: Position) -> None:
        if (position, sheet) != (self._now, self._sheet):
            self._history.append((self._now, self._sheet))
            self._now, self._sheet = position, sheet

    def _write_inputs(self, **inputs: Any) -> None:
        self.param.update(position=cgp.write(self._now), rules=self._sheet.rules.name, **inputs)

    def _read(self) -> Position:
        return cgp.read(self.position, RULES[self.rules])

    def _refresh(self, *events: param.parameterized.Event) -> None:
        changed = {event.name for event in events} & {"position", "rules"}
        named = cgp.rules_of(self.position) if changed == {"position"} else None
        if named and named.name != self.rules and self.position != cgp.write(self._now):
            self.rules = named.name  # which refreshes
        else:
            super()._refresh()

    def _compute(self) -> Outputs:
        position, rules = self._read(), RULES[self.rules]
        if position != self._now or rules is not self._sheet.rules:
            self._remember(Scoresheet.starting(position, rules), position)
        unseen = position.unseen(rules)
        outputs = {
            "unseen": pd.Series({tile: unseen[tile] for tile in rules.counts}, name="unseen"),
            "warnings": advice.warnings(position, rules, self.lexicon),
        }
        work = self._ranking_work()
        return outputs if self._postponed else outputs | work()

    def _empty(self) -> Outputs:
        unseen = pd.Series(dtype="int64", name="unseen")
        return {"plays": advice.no_plays(), "verdict": "", "unseen": unseen, "warnings": []}

    def _ranking_work(self) -> Callable[[], Outputs]:
        """The slow outputs for the present inputs, as work that any thread can do."""
        wanted = read_filter(self.word, self.length, self.square, self._rules)
        question = advice.Question(
            self.lexicon, self._rules, self._now, self.order, wanted, self.my_play
        )
        return partial(_answer, question)

    @contextmanager
    def _ranking_later(self) -> Iterator[None]:
        """Changes made here leave the slow outputs to the caller, who has `_ranking_work`."""
        self._postponed = True
        try:
            yield
        finally:
            self._postponed = False


def _answer(question: advice.Question) -> Outputs:
    return advice.advise(question)._asdict()
