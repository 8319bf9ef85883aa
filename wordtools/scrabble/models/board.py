"""`ScrabbleBoard`: a game, and every play in its position."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.scrabble.analysis import position_report as reports
from wordtools.scrabble.analysis.outlook import ROWS, judging, look_ahead, prospects_table
from wordtools.scrabble.analysis.position_report import NO_PLAYS, Question, report
from wordtools.scrabble.analysis.warm import warm_up
from wordtools.scrabble.analysis.word_check import Judgement as Judgement
from wordtools.scrabble.analysis.word_check import judge
from wordtools.scrabble.coach import judgement as coach
from wordtools.scrabble.equity.filters import read_filter
from wordtools.scrabble.game.entry import GAME_OVER
from wordtools.scrabble.game.settings import with_list
from wordtools.scrabble.lookahead import warm
from wordtools.scrabble.lookahead.prospects import Analysis
from wordtools.scrabble.models.advice import Advice
from wordtools.scrabble.models.board_follower import BoardFollower
from wordtools.scrabble.models.board_state import BoardState
from wordtools.scrabble.models.explained import reasons_table, verdict_on
from wordtools.scrabble.models.shown import Play
from wordtools.scrabble.rules.codes import MAX_SIZE as MAX_SIZE
from wordtools.scrabble.rules.languages import rules_for
from wordtools.scrabble.rules.rule_sets import MIN_WORD_LENGTH
from wordtools.scrabble.rules.tiles import bracketed

# What was asked about one turn says nothing about the next.
NO_QUESTION = {"my_play": "", "word": "", "square": "", "length": None}
FIRST_WAIT = "Getting the move finder ready. You can go on typing."
TURN_COLUMNS = {"player": str, "play": str, "score": int, "total": int}


class ScrabbleBoard(BoardFollower):
    """Every legal play in a position, ranked. It also keeps the score of a game as it is played."""

    order = param.Selector(objects=["equity", "score"], doc="What `plays` is ranked by.")
    word = param.String(doc="List only plays whose main word contains these letters.")
    length = param.Integer(
        None,
        bounds=(MIN_WORD_LENGTH, MAX_SIZE),
        doc="List only plays whose main word is this long.",
    )
    square = param.String(doc="List only plays whose main word covers this square, such as H8.")
    my_play = param.String(doc="A play of your own to judge, such as 8D WORD, -ABC or -.")
    hides_slurs = param.Boolean(True, precedence=-1, doc="Internal: whether `advice` does.")

    plays = Table(
        constant=True,
        doc="kind (place, exchange or pass), play, score, leave, equity, rank among all plays, "
        "and offensive (whether it makes a slur); the best first.",
    )
    turns = Table(
        constant=True, doc="The score sheet: player (you or opponent), play, score and total."
    )
    verdict = param.String(constant=True, doc="Where `my_play` ranks, or why it is illegal.")
    unseen = param.Series(constant=True, doc="By tile, how many the mover cannot see.")
    warnings = param.List(constant=True, doc="Unlisted words, surplus tiles and the like.")

    advice: Advice | None = param.Parameter(
        constant=True, precedence=-1, doc="Internal: the plays, once they have been found."
    )

    _inputs = ("position", "rules", "layout", "order", *NO_QUESTION, "hides_slurs")
    _on_next_turn = NO_QUESTION
    _ranked_with: Lexicon | None = None
    _analysed: tuple[object, coach.Judgement] | None = None

    def play(self, play: str) -> None:
        """Make a play, such as `plays.play[0]`, and give the opponent the move.

        Words need not be in the list. If the play does not fit, `verdict` says why.
        """
        try:
            self.make(play)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))

    def analyse(self, time_limit: float = 5, seed: int = 0) -> pd.DataFrame:
        """The leading plays, best first, by looking ahead for at most `time_limit` seconds.

        The columns are play, score, leave, equity, win_chance, spread, reply, proven and offensive.
        If there is no turn to analyse the table is empty, and `verdict` says why.
        """
        if not time_limit >= 0:
            raise ValueError(f"time_limit is a number of seconds, not {time_limit!r}")
        try:
            if self._entry.is_over:
                raise Mistake(GAME_OVER)
            return look_ahead(self._question, time_limit, seed)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))
            return prospects_table([])

    def explain(self, play: str) -> pd.DataFrame:
        """Why a play is better or worse than the best other play. `verdict` sums it up.

        The columns are reason, points and text, and the points add up to how much better it is.
        If the play is illegal the table is empty, and `verdict` says why.
        """
        try:
            if self._entry.is_over:
                raise Mistake(GAME_OVER)
            verdict, is_best = verdict_on(play, self._question)
        except Mistake as mistake:
            self._publish(verdict=str(mistake))
            return reasons_table((), 1)
        self._publish(verdict=verdict.headline)
        return reasons_table(verdict.reasons, 1 if is_best else -1)

    def remarks(self) -> Iterator[str]:
        advice = self.advice
        if self.my_play.strip() and not (advice and advice.found.own_move):
            raise Mistake(self.verdict)
        yield from super().remarks()
        if advice and advice.can_look_ahead and self._entry.is_ready_to_analyse:
            self._run(self._looking_ahead(advice))
            if self.advice and (judged := self.advice.judged):
                best = judged.best
                yield f"Looking ahead, the best play is {best.text} for {best.score}."

    # What the page does.

    def judge(self, words: str) -> list[Judgement]:
        """Internal: the word judge."""
        return judge(words, self.lexicon, rules_for(self.rules, self.lexicon))

    def look_further(self, seconds: float) -> None:
        """Internal: refine the `advice`, which stays as it is meanwhile."""
        if self.advice is None:  # the ranking was stopped
            self._refresh()
        elif len(self.advice):
            self._run(self._looking_ahead(replace(self.advice, problem=""), seconds))

    # From the document to the outputs.

    @property
    def _question(self) -> Question:
        entry = self._entry
        rules = with_list(entry.rules, self.lexicon)
        wanted = read_filter(self.word, self.length, self.square, rules)
        asked = self.order, wanted, self.my_play, self.hides_slurs
        return Question(self.lexicon, rules, entry.position, *asked)

    def _compute(self) -> Steps:
        entry, lexicon, question = self._entry, self.lexicon, self._question
        position, rules, state = entry.position, question.rules, BoardState(entry, lexicon)
        unseen = position.unseen(rules)
        yield {
            "state": state,
            "turns": Recipe(_turns_table, state),
            "unseen": pd.Series({bracketed(t): unseen[t] for t in rules.counts}, name="unseen"),
            "warnings": reports.warnings(position, rules, lexicon, entry.typing),
            "advice": None,
        }
        if not position.rack or entry.is_over:
            verdict = "Give the rack first." if self.my_play.strip() else ""
            yield {"plays": NO_PLAYS.copy(), "verdict": verdict}
            return
        stage = "" if self._ranked_with is lexicon.base else FIRST_WAIT
        work = partial(report, question, every_play=not self._answers_later)
        found, self._ranked_with = (yield Job(work, stage, needs=warm_up)), lexicon.base
        whole = Recipe(lambda: report(question, True).plays) if found.plays is None else found.plays
        advice = Advice(question, found, knows_scores=not entry.unknown_scores)
        yield {"plays": whole, "verdict": found.verdict, "advice": advice}
        if (self._answers_later and entry.is_ready_to_analyse) or found.own_move:
            yield from self._looking_ahead(advice)

    def _looking_ahead(self, advice: Advice, seconds: float | None = None) -> Steps:
        """Without `seconds`, it is the judgement that the hint and the review also give."""
        question, own = advice.question, advice.found.own_move

        def draft(analysis: Analysis) -> Outputs:
            return {"advice": replace(advice, analysis=analysis, is_final=False, judged=None)}

        if not advice.can_look_ahead:
            return
        asked = *question[:3], question.hides_slurs
        known = self._analysed[1] if self._analysed and self._analysed[0] == asked else None
        if seconds or not known or (own and not known.verdict_on(own)):
            rows = ROWS if self._answers_later else 1
            work = judging(question, own, rows, seconds)
            try:
                known = yield Job(work, "Looking ahead", True, warm.warm_up, draft, not seconds)
            except Mistake as mistake:
                yield {"advice": replace(advice, problem=str(mistake))}
                return
        assert known is not None
        self._analysed = asked, known
        yield {
            "advice": replace(advice, analysis=known.analysis, is_final=True, judged=known),
            "verdict": reports.verdict_ahead(advice.found, known, question),
        }

    def stop_working(self) -> None:
        """Internal: what looking ahead has found so far puts the plays in order."""
        super().stop_working()
        if self.advice is not None and self.advice.analysis:
            self._publish(advice=replace(self.advice, is_final=True))

    def _empty(self) -> Outputs:
        state = BoardState(self.document.state, self.lexicon)
        return {
            "state": state,
            "turns": Recipe(_turns_table, state),
            "unseen": pd.Series(dtype="int64", name="unseen"),
            "warnings": [],
            "plays": NO_PLAYS.copy(),
            "verdict": "",
            "advice": None,
        }


def _turns_table(state: BoardState) -> pd.DataFrame:
    rows = [
        (("you", "opponent")[seat], what.text if isinstance(what, Play) else f"({what})", *points)
        for _, seat, what, *points in state.lines
    ]
    return pd.DataFrame(rows, columns=list(TURN_COLUMNS)).astype(TURN_COLUMNS)
