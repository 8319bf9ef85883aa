"""`WordleAssistant`: what is still possible in a game, and what to guess next."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.model.word_list import WordList
from wordtools.wordle.advice.adviser import advise
from wordtools.wordle.advice.review import Turn, read_game, review
from wordtools.wordle.advice.suggestion import Advice, warning
from wordtools.wordle.game.clues import Clues, read_clues
from wordtools.wordle.game.locate import locate
from wordtools.wordle.game.position import Position
from wordtools.wordle.proof.strategy import Strategy
from wordtools.wordle.proof.verdict import Proof, prove_best, prove_each
from wordtools.wordle.rules.hard_mode import check_hard_mode
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH, read_history, read_word
from wordtools.wordle.warm import warm_up

SUGGESTION_COLUMNS = {"word": str, "expected_guesses": float, "probability": float, "risk": float}


class State(NamedTuple):
    position: Position | None = None
    avoid: str = ""
    advice: Advice | None = ()
    """None while it is being worked out."""
    proof: Proof | None = None
    mistake: Mistake | None = None


class WordleAssistant(Tool):
    """Help with a whole game: the candidates, the best guesses, proofs and reviews."""

    history = param.List(
        doc='The rows so far, such as `("crane", "BYBBG")`: B is grey, Y yellow and G green.'
    )
    hard_mode = param.Boolean(doc="Guesses must keep the greens and use all lit letters.")
    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in the answer.")
    answers = WordList(
        doc="The possible answers, all equally likely. With None, any word is, by its commonness."
    )
    pattern = param.String(doc="Known letters by place: `?s` is an S in second place.")
    has = param.String(doc="Letters that the answer has; twice for one that it has twice.")
    lacks = param.String(doc="Letters that the answer lacks.")
    untried_only = param.Boolean(doc="Suggest only words of letters in neither grid nor filter.")

    candidates = param.DataFrame(constant=True, doc="`word`, `probability`; the likeliest first.")
    suggestions = param.DataFrame(
        constant=True,
        doc="`word`, `expected_guesses` (this one included), `probability` (of being the answer), "
        "`risk` (of a loss); the best first.",
    )
    warning = param.String(constant=True, doc="Says so if a win in six can't be promised.")

    _inputs = ("history", "hard_mode", "length", "answers", "untried_only", *Clues._fields)

    def solve(
        self, first_guess: str | None = None, time_limit: float | None = None
    ) -> Strategy | None:
        """The strategy with the fewest total guesses over the candidates, all equally likely.

        None if no strategy always wins within six guesses, or if `error` names a mistake. After
        `time_limit` seconds, the best so far, whose `losses` counts any games that it loses.
        """
        from wordtools.wordle.proof import prover  # numba is slow to import

        if (position := self.details.position) is None:
            return None
        try:
            if first_guess is not None:
                first_guess = read_word(first_guess, self.length, self.lexicon.language)
                check_hard_mode(first_guess, position.history if self.hard_mode else ())
        except Mistake as mistake:
            self._publish(error=str(mistake))
            return None
        self._publish(error="")
        strategy = prover.solve(position, first_guess, time_limit)
        return strategy and replace(strategy, _language=self.lexicon.language)

    def review(self, guesses: str | Sequence[str], answer: str = "") -> pd.DataFrame:
        """A game, one row for each guess. Without `answer`, the last guess is taken for it.

        The columns are `guess`, `colours`, `words_before`, `words_after`, `expected_guesses`,
        `better`, `skill`, `luck`, `skill_score` and `luck_score`. After a mistake there are no
        rows, and `error` names it.
        """
        try:
            game = read_game(self.lexicon, self.answers, self.hard_mode, guesses, answer)
            turns, error = review(game), self.details.mistake
        except Mistake as mistake:
            turns, error = [], mistake
        self._publish(error=str(error or ""))
        return pd.DataFrame(turns, columns=Turn._fields)

    def prove(self) -> None:
        """Internal: find the exact worth of each suggestion, then try all other guesses."""
        if self.details.advice:
            self._run(self._prove(self.details, self.details.position))

    def _prove(self, state: State, position: Position) -> Steps:
        words = [one.word for one in state.advice or ()]
        job = partial(Job, stage="Starting the proof", heavy=True, needs=warm_up)
        yield {"details": state._replace(proof=Proof({}, remark="The proof was stopped."))}
        try:
            proof = yield job(partial(prove_each, position, words))
            if not state.avoid:
                yield {"details": state._replace(proof=proof)}
                proof = yield job(partial(prove_best, position, proof))
        except Mistake as mistake:  # such as a busy server: the advice stands
            proof = self.details.proof._replace(remark=str(mistake))
        yield {"details": state._replace(proof=proof)}

    def _compute(self) -> Steps:
        length, language = self.length, self.lexicon.language
        try:
            history = read_history(self.history, length, language)
            clues = read_clues(self.pattern, self.has, self.lacks, length, language)
            position = locate(self.lexicon, self.answers, length, self.hard_mode, history, clues)
        except Mistake as mistake:
            state = State(mistake=mistake.with_traceback(None))
            yield self._empty() | {"error": str(mistake), "details": state}
            return
        tried = set(clues.letters).union(*(row.guess for row in history))
        state = State(position, "".join(sorted(tried)) if self.untried_only else "")
        words = position.vocabulary.words[position.candidates]
        yield {"candidates": pd.DataFrame({"word": words, "probability": position.probabilities})}
        if not position.over:
            yield _advice_outputs(state._replace(advice=None))
            advice = yield Job(partial(advise, position, state.avoid), needs=warm_up)
            state = state._replace(advice=advice)
        yield _advice_outputs(state)

    def _empty(self) -> Outputs:
        nothing = _advice_outputs(State())
        return {"candidates": nothing["suggestions"][["word", "probability"]], **nothing}


def _advice_outputs(state: State) -> Outputs:
    found = state.advice or ()
    columns = {
        name: pd.Series([getattr(one, name) for one in found], dtype=kind)
        for name, kind in SUGGESTION_COLUMNS.items()
    }
    text = warning(state.position, found) if state.position else ""
    return {"suggestions": pd.DataFrame(columns), "warning": text, "details": state}
