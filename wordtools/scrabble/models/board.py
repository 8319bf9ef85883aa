"""`ScrabbleBoard`: a position, and every play in it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.scrabble.analysis.outlook import look_ahead, prospects_table
from wordtools.scrabble.analysis.position_report import Question, Report, report, warnings
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.equity.filters import read_filter
from wordtools.scrabble.game.editor import Editor
from wordtools.scrabble.game.entry import GAME_OVER
from wordtools.scrabble.lookahead import warm
from wordtools.scrabble.lookahead.prospects import Analysis
from wordtools.scrabble.models.tiled import TiledTool
from wordtools.scrabble.records import cgp
from wordtools.scrabble.records.export import exported
from wordtools.scrabble.rules.languages import board_rules
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH, RULES, SIZE, Rules

# What was asked about one turn says nothing about the next.
NO_QUESTION = {"my_play": "", "word": "", "square": "", "length": None}
FIRST_WAIT = "Getting the move finder ready. You can go on typing."
LOOK_SECONDS = 5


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

    _inputs = ("position", "rules", "order", "word", "length", "square", "my_play")

    def __init__(self, *position: str, **params: Any) -> None:
        super().__init__(*position, **params)
        self.editor.history.clear()

    def _set_up(self, lexicon: Lexicon, given: dict[str, Any]) -> dict[str, Any]:
        self.editor = Editor(lexicon)  # it holds the last position that could be read
        self._ranked_with: Lexicon | None = None
        self._analysed: tuple[tuple[Lexicon, Rules, Position], Analysis] | None = None
        defaults = super()._set_up(lexicon, given) | {"details": Report()}
        named = cgp.rules_of(str(given.get("position", "")))
        return defaults | {"rules": named.name} if named else defaults

    def play(self, play: str) -> None:
        """Make a play, such as `plays.play[0]`, and give the opponent the move.

        Words need not be in the list. If the play does not fit, `verdict` says why.
        """
        try:
            self._read()
            with self.editing() as game:
                game.play(play)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))

    def undo(self) -> None:
        """Take back the last play or change of position."""
        with self.editing() as game, suppress(Mistake):
            self._read()  # a broken position goes back to the last good one
            game.undo()

    def clear(self) -> None:
        """Start a new game on an empty board."""
        with self.editing() as game:
            game.start(Position(), self._rule_set)

    def analyse(self, time_limit: float = 5, seed: int = 0) -> pd.DataFrame:
        """The leading plays, best first, by looking ahead for at most `time_limit` seconds.

        The columns are play, score, leave, equity, win_chance, spread, reply and proven. If there
        is no turn to analyse the table is empty, and `verdict` says why.
        """
        if not time_limit >= 0:
            raise ValueError(f"time_limit is a number of seconds, not {time_limit!r}")
        try:
            position, editor = self._read(), self.editor
            if editor.entry.is_over:
                raise Mistake(GAME_OVER)
            found = look_ahead(self.lexicon, editor.rules, position, time_limit, seed)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))
            return prospects_table([])
        return prospects_table(found.prospects)

    def to_gcg(self) -> str:
        """The game so far as the text of a GCG file, to be saved as UTF-8."""
        return exported(self.editor.record())

    @contextmanager
    def editing(self) -> Iterator[Editor]:
        """Internal: change the game through its editor, and the inputs follow."""
        editor, before = self.editor, self.editor.entry
        yield editor
        inputs: dict[str, Any] = {
            "position": cgp.write(editor.position),
            "rules": editor.rule_set.name,
        }
        if editor.entry.sheet is not before.sheet:
            inputs |= NO_QUESTION
        if any(getattr(self, name) != value for name, value in inputs.items()):
            self.param.update(inputs)
        elif editor.entry is not before:  # whose rack is shown, say, is no part of a position
            self._refresh()

    def look_further(self, seconds: float) -> None:
        """Internal: refine the plays in `details`. They stay as they are meanwhile."""
        if self.details.position != self.editor.position:  # the ranking was stopped, or is late
            self._refresh()
        elif self.details.total and not self.error:
            self._run(self._looking_ahead(self.details._replace(outlook_problem=""), seconds))

    @property
    def _rule_set(self) -> Rules:
        return board_rules(self.rules, self.lexicon)

    def _read(self) -> Position:
        """Text that the editor wrote is not parsed again."""
        editor, rules = self.editor, self._rule_set
        is_ours = rules == editor.rule_set and self.position == cgp.write(editor.position)
        return editor.position if is_ours else cgp.read(self.position, rules)

    def _refresh(self, *events: param.parameterized.Event) -> None:
        if self.editor.lexicon is not self.lexicon:
            self.editor.lexicon = self.lexicon
            if self.editor.rule_set != self._rule_set and not self.editor.rule_set.is_official:
                self.editor.start(Position(), self._rule_set)
                self.editor.history.clear()  # those tiles were made from the other list
        changed = {event.name for event in events} & {"position", "rules"}
        is_ours = self.position == cgp.write(self.editor.position)
        if is_ours and self.editor.entry.sheet.turns and self._rule_set != self.editor.rule_set:
            with suppress(Mistake):  # if a tile is not in the new set, `_compute` says so
                with self.editing() as editor:
                    editor.change_rules(self.rules)
                return
        if (
            changed == {"position"}
            and not is_ours
            and (named := cgp.rules_of(self.position))
            and named.name != self.rules
        ):
            self.rules = named.name  # which refreshes
        else:
            super()._refresh(*events)

    def _compute(self) -> Steps:
        editor, position, lexicon = self.editor, self._read(), self.lexicon
        if position != editor.position or self._rule_set != editor.rule_set:
            editor.start(position, self._rule_set)
        rules, unseen = editor.rules, position.unseen(editor.rules)
        counts = pd.Series({tile: unseen[tile] for tile in rules.counts}, name="unseen")
        yield {
            "unseen": counts,
            "warnings": warnings(position, rules, lexicon, editor.entry.typing),
        }
        wanted = read_filter(self.word, self.length, self.square, rules)
        question = Question(lexicon, rules, position, self.order, wanted, self.my_play)
        found = Report(verdict="Give the rack first." if self.my_play.strip() else "")
        if position.rack and not editor.entry.is_over:
            stage = "" if self._ranked_with is lexicon.base else FIRST_WAIT
            work = partial(report, question, every_play=not self._answers_later)
            found, self._ranked_with = (yield Job(work, stage, needs=warm_up)), lexicon.base
        plays = found.plays.copy(deep=False)
        whole = plays if len(plays) == found.total else Recipe(lambda: report(question, True).plays)
        yield {"plays": whole, "verdict": found.verdict, "details": found}
        if self._analysed and self._analysed[0] == (lexicon, rules, position):
            yield {"details": found._replace(analysis=self._analysed[1])}
        elif self._answers_later and found.total and editor.entry.is_ready_to_analyse:
            yield from self._looking_ahead(found, LOOK_SECONDS)

    def _looking_ahead(self, found: Report, seconds: float) -> Steps:
        def outputs(analysis: Analysis) -> Outputs:
            return {"details": found._replace(analysis=analysis)}

        asked = self.lexicon, self.editor.rules, self.editor.position
        work = partial(look_ahead, *asked, seconds)
        try:
            analysis = yield Job(work, "Looking ahead", True, warm.warm_up, draft=outputs)
        except Mistake as mistake:
            yield {"details": found._replace(outlook_problem=str(mistake))}
        else:
            self._analysed = asked, analysis
            yield outputs(analysis)

    def _empty(self) -> Outputs:
        nothing = {"plays": Report().plays.copy(), "verdict": "", "details": Report()}
        return {"unseen": pd.Series(dtype="int64", name="unseen"), "warnings": [], **nothing}
