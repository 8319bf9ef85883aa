"""`ScrabbleBoard`: a position, and every play in it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import pandas as pd
import param

from wordtools.errors import Mistake
from wordtools.lazy_table import Recipe, Table
from wordtools.lexicon import Lexicon
from wordtools.scrabble.analysis import position_report
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.filters import read_filter
from wordtools.scrabble.game.editor import GameInProgress
from wordtools.scrabble.models.tiled import TiledTool
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RULES, SIZE, Rules
from wordtools.tool import Outputs

# What was asked about one turn says nothing about the next.
NO_QUESTION = {"my_play": "", "word": "", "square": "", "length": None}


class ScrabbleBoard(TiledTool):
    """Every legal play in a position, ranked. It also keeps the score of a game as it is played."""

    position = param.String(cgp.write(Position()), doc="The board, racks and scores, as CGP.")
    rules = param.Selector(
        objects=list(RULES),
        doc="The rule set; by default the word list's. A position that names one changes it.",
    )
    order = param.Selector(objects=["equity", "score"], doc="What `plays` is ranked by.")
    word = param.String(doc="List only plays whose main word contains these letters.")
    length = param.Integer(
        None, bounds=(MIN_WORD_LENGTH, SIZE), doc="List only plays whose main word is this long."
    )
    square = param.String(doc="List only plays whose main word covers this square, such as H8.")
    my_play = param.String(doc="A play of your own to judge, such as 8D WORD, -ABC or -.")

    plays = Table(
        constant=True,
        doc="kind (place, exchange or pass), play, score, leave, equity, and rank among all plays; "
        "the best first.",
    )
    verdict = param.String(constant=True, doc="Where `my_play` ranks, or why it is illegal.")
    unseen = param.Series(constant=True, doc="By tile, how many the mover cannot see.")
    warnings = param.List(constant=True, doc="Unlisted words, surplus tiles and the like.")
    _advice = param.Parameter(constant=True, precedence=-1, doc="What a view shows of the plays.")

    _inputs = ("position", "rules", "order", "word", "length", "square", "my_play")

    def __init__(self, *, lexicon: Lexicon | None = None, **params: Any) -> None:
        lexicon = Lexicon.default() if lexicon is None else lexicon
        if named := cgp.rules_of(str(params.get("position", ""))):
            params.setdefault("rules", named.name)
        self._game = GameInProgress(lexicon)  # it holds the last position that could be read
        self._rank_later = False
        self._due: position_report.Question | None = None
        super().__init__(lexicon=lexicon, **params)
        self._game.history.clear()

    def play(self, play: str) -> None:
        """Make a play, such as `plays.play[0]`, and give the opponent the move.

        Words need not be in the list. If the play does not fit, `verdict` says why.
        """
        try:
            self._read()
            with self._changing() as game:
                game.play(play)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))

    def undo(self) -> None:
        """Take back the last play or change of position."""
        with self._changing() as game, suppress(Mistake):
            self._read()  # a broken position goes back to the last good one
            game.undo()

    def clear(self) -> None:
        """Start a new game on an empty board."""
        with self._changing() as game:
            game.start(Position(), self._rule_set)

    def to_gcg(self) -> str:
        """The game so far as the text of a GCG file, to be saved as UTF-8."""
        return self._game.to_gcg()

    @contextmanager
    def _changing(self, *, rank_later: bool = False) -> Iterator[GameInProgress]:
        """Change the game, and the inputs follow.

        With `rank_later`, the ranking is left in `_due` for a view to do, and give to `_settle`.
        """
        game, sheet = self._game, self._game.sheet
        self._rank_later = rank_later
        try:
            yield game
            inputs = {} if game.sheet is sheet else NO_QUESTION
            self.param.update(position=cgp.write(game.position), rules=game.rule_set.name, **inputs)
        finally:
            self._rank_later = False

    def _settle(
        self, question: position_report.Question, answer: position_report.Advice, error: str = ""
    ) -> None:
        if question is self._due:
            self._due = None
            outputs = self._advised(answer)
            if len(answer.plays) < answer.total:
                outputs["plays"] = Recipe(position_report.all_plays, question)
            self._publish(error=error, **outputs)

    @property
    def _rule_set(self) -> Rules:
        return board_rules(self.rules, self.lexicon)

    def _read(self) -> Position:
        return cgp.read(self.position, self._rule_set)

    def _refresh(self, *events: param.parameterized.Event) -> None:
        if self._game.lexicon is not self.lexicon:
            self._game.lexicon = self.lexicon
            if self._game.rule_set != self._rule_set and not self._game.rule_set.is_official:
                self._game.start(Position(), self._rule_set)
                self._game.history.clear()  # those tiles were made from the other list
        changed = {event.name for event in events} & {"position", "rules"}
        pasted = changed == {"position"} and self.position != cgp.write(self._game.position)
        if pasted and (named := cgp.rules_of(self.position)) and named.name != self.rules:
            self.rules = named.name  # which refreshes
        else:
            super()._refresh(*events)

    def _compute(self) -> Outputs:
        self._due, game, position = None, self._game, self._read()
        if position != game.position or self._rule_set != game.rule_set:
            game.start(position, self._rule_set)
        rules, unseen = game.rules, position.unseen(game.rules)
        outputs = {
            "unseen": pd.Series({tile: unseen[tile] for tile in rules.counts}, name="unseen"),
            "warnings": position_report.warnings(position, rules, self.lexicon),
        }
        wanted = read_filter(self.word, self.length, self.square, rules)
        question = position_report.Question(
            self.lexicon, rules, position, self.order, wanted, self.my_play
        )
        if self._rank_later and position.rack:
            self._due = question
            return outputs
        return outputs | self._advised(position_report.advise(question))

    def _advised(self, answer: position_report.Advice) -> Outputs:
        return {"plays": answer.plays, "verdict": answer.verdict, "_advice": answer}

    def _empty(self) -> Outputs:
        unseen = pd.Series(dtype="int64", name="unseen")
        return {"unseen": unseen, "warnings": [], **self._advised(position_report.no_advice())}
