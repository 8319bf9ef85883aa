"""`WordleAssistant`: what is still possible in a game, and what to guess next."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import param
from numpy.typing import NDArray

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.wordle.advice.adviser import advise
from wordtools.wordle.advice.hints import verdict_on_one_board
from wordtools.wordle.advice.review import Turn, read_game, review
from wordtools.wordle.advice.suggestion import SLIGHT_RISK, warning
from wordtools.wordle.game.clues import Clues, read_clues
from wordtools.wordle.game.grids import Grid, Shape
from wordtools.wordle.game.locate import locate
from wordtools.wordle.game.position import Position
from wordtools.wordle.models.grid import FILTERS, Findings, GridTool
from wordtools.wordle.models.shown import GridDetails, Guess, Verdict, percent
from wordtools.wordle.proof.strategy import Strategy
from wordtools.wordle.proof.verdict import Proof, prove_best, prove_each
from wordtools.wordle.rules.hard_mode import check_hard_mode
from wordtools.wordle.rules.typed import read_history, read_row, read_word
from wordtools.wordle.warm import warm_up
from wordtools.wordle.words.letter_counts import count_letters

SUGGESTION_COLUMNS = {
    "word": str,
    **dict.fromkeys(["expected_guesses", "probability", "risk"], float),
    "offensive": bool,
}


class WordleAssistant(GridTool):
    """Help with a whole game: the candidates, the best guesses, proofs and reviews."""

    history = param.List(
        doc='The rows so far, such as `("crane", "BYBBG")`: B is grey, Y yellow and G green.'
    )
    hard_mode = param.Boolean(doc="Guesses must keep the greens and use all lit letters.")
    pattern = param.String(doc="Known letters by place: `?s` is an S in second place.")
    has = param.String(doc="Letters that the answer has; twice for one that it has twice.")
    lacks = param.String(doc="Letters that the answer lacks.")
    untried_only = param.Boolean(doc="Suggest only words of letters in neither grid nor filter.")

    candidates = Table(constant=True, doc="`word`, `probability`; the likeliest first.")
    suggestions = Table(
        constant=True,
        doc="`word`, `expected_guesses` (this one included), `probability` (of being the answer), "
        "`risk` (of a loss), `offensive`; the best first.",
    )
    warning = param.String(constant=True, doc="Says so if a win in six can't be promised.")

    _kind = Grid
    _options = ("hard_mode", "untried_only", *FILTERS)
    _inputs = ("history", "length", "answers", *_options)

    def solve(
        self, first_guess: str | None = None, time_limit: float | None = None
    ) -> Strategy | None:
        """The strategy with the fewest total guesses over the candidates, all equally likely.

        None if no strategy always wins within six guesses, or if `error` names a mistake. After
        `time_limit` seconds, the best so far, whose `losses` counts any games that it loses.
        """
        from wordtools.wordle.proof import prover  # numba is slow to import

        if not self._found.positions:
            return None
        (position,) = self._found.positions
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
            turns, error = review(game), self._found.mistake
        except Mistake as mistake:
            turns, error = [], mistake
        self._publish(error=str(error or ""))
        return pd.DataFrame(turns, columns=Turn._fields)

    def letter_chances(self) -> tuple[list[str], NDArray[np.float64], NDArray[np.float64]]:
        """Internal: the letters, the chance that the answer has each, and that by place."""
        (position,) = self._found.positions
        letters = count_letters(position.spellings, position.probabilities)
        return letters.letters, letters.holding.round(6), letters.by_place.round(6)

    def prove(self) -> None:
        """Internal: find the exact worth of each suggestion, then try all other guesses."""
        if self._found.advice:
            self._run(self._prove(self._found))

    def _prove(self, found: Findings) -> Steps:
        (position,), words = found.positions, [one.word for one in found.advice or ()]
        job = partial(Job, stage="Starting the proof", heavy=True, needs=warm_up)
        proof = Proof({}, remark="The proof was stopped.")
        yield self._outputs(found._replace(proof=proof))
        try:
            proof = yield job(partial(prove_each, position, words))
            if not self._avoided:
                yield self._outputs(found._replace(proof=proof))
                proof = yield job(partial(prove_best, position, proof))
        except Mistake as mistake:  # such as a busy server: the advice stands
            proof = proof._replace(remark=str(mistake))
        yield self._outputs(found._replace(proof=proof))

    @property
    def _shape(self) -> Shape:
        return Shape(self.length, 1)

    @staticmethod
    def _row(guess: str, colourings: list[str | None]) -> object:
        return guess, *colourings

    def _read_row(self, row: object) -> Any:
        return tuple(read_row(row, self.length, self.lexicon.language))

    @property
    def _clues(self) -> Clues:
        return read_clues(self.pattern, self.has, self.lacks, self.length, self.lexicon.language)

    @property
    def _avoided(self) -> str:
        guesses = (guess for guess, _ in self._readable(self.history))
        tried = set(self._clues.letters).union(*guesses)
        return "".join(sorted(tried)) if self.untried_only else ""

    def _locate(self) -> list[Position]:
        rows = read_history(self.history, self.length, self.lexicon.language)
        return [locate(self.lexicon, self.answers, self.length, self.hard_mode, rows, self._clues)]

    def _advice_job(self, positions: list[Position]) -> Job:
        return Job(partial(advise, positions[0], self._avoided), needs=warm_up)

    def _verdict_job(self, guess: str) -> Job:
        (position,) = self._unsolved
        check_hard_mode(guess, position.history if self.hard_mode else ())
        return Job(partial(verdict_on_one_board, position, guess), needs=warm_up)

    def _tables(self, found: Findings) -> Outputs:
        advice = tuple(found.advice or ())
        return {
            "candidates": Recipe(_candidates, found),
            "suggestions": Recipe(_suggestions, advice),
            "warning": warning(found.positions[0], advice) if advice else "",
        }

    def _advised(self, details: GridDetails) -> GridDetails:
        (position,), advice, proof = self._found.positions, self._found.advice, self._found.proof
        details = details._replace(guesses=(guesses := _proven_first(self._found)))
        best = details.best or guesses[0]
        outlook = f"about {best.expected_guesses:.1f} guesses to go"
        odds = f"It could win: {percent(best.probability)}." if best.probability else ""
        if len(position.candidates) == 1:
            outlook, odds = "", "It is the only word that fits."
        caution = warning(position, tuple(advice or ()))
        is_slight = best.risk < SLIGHT_RISK
        verdict = proof and Verdict(
            proof.remark, proof.best, proof.finished or bool(self._avoided and proof.totals)
        )
        return details._replace(
            outlook=outlook,
            odds=odds,
            warning="" if is_slight else caution,
            footnote=caution if is_slight else "",
            verdict=verdict,
        )


def _proven_first(found: Findings) -> tuple[Guess, ...]:
    """The suggestions, with proven figures in place of estimates."""
    guesses = {
        one.word: Guess(
            one.word, one.probability, one.expected_guesses, one.risk, False, one.offensive
        )
        for one in found.advice or ()
    }
    (position,) = found.positions
    for word, total in found.proof.totals.items() if found.proof else ():
        mean = total / len(position.candidates)
        guesses[word] = Guess(
            word, position.chance_of(word), mean, 0.0, True, position.is_offensive(word)
        )
    return tuple(
        sorted(guesses.values(), key=lambda g: g.expected_guesses if g.proven else math.inf)
    )


def _candidates(found: Findings) -> pd.DataFrame:
    words, chances = found.boards[0][:2] if found.boards else ([], [])
    table = pd.DataFrame({"word": words, "probability": chances})
    return table.astype({"word": str, "probability": float})


def _suggestions(advice: Sequence[Any]) -> pd.DataFrame:
    rows = [[getattr(one, name) for name in SUGGESTION_COLUMNS] for one in advice]
    return pd.DataFrame(rows, columns=list(SUGGESTION_COLUMNS)).astype(SUGGESTION_COLUMNS)
