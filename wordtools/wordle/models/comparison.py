"""`WordleComparison`: how well openers and strategies do over all answers."""

from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon.spelling import upper
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.model.word_list import WordList
from wordtools.wordle.compare.strategies import LOST, STRATEGIES, game_lengths, read_strategy
from wordtools.wordle.game.locate import opening
from wordtools.wordle.game.position import Position
from wordtools.wordle.rules.patterns import texts
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH, read_word
from wordtools.wordle.warm import warm_up
from wordtools.wordle.words.secrets import secret_words

MOST_ON_A_PAGE = 12  # openers
COLUMNS = {"opener": str, "strategy": str, "mean": float, "losses": int}
COLUMNS_WON = dict.fromkeys(range(1, LOST), int)


class Coverage(NamedTuple):
    answers: int = 0
    rows_to_come: int = 0


class WordleComparison(Tool):
    """Plays each opener, followed by each strategy, against every answer."""

    openers = param.List(item_type=str, doc="First guesses. They need not be in the word list.")
    strategies = param.List(
        list(STRATEGIES),
        doc="`frequency`, `entropy`, `advice`, or a function from the possible words to a guess.",
    )
    answers = WordList(doc="With None: all of a list of your own, or the words that our game sets.")
    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in an answer.")
    hard_mode = param.Boolean(doc="Guesses must keep the greens and use all lit letters.")

    results = param.DataFrame(
        constant=True,
        doc="`opener`, `strategy`, `mean` (a loss counts as 7), `losses`, and the games won in "
        "1 to 6; the lowest mean first.",
    )

    details: Coverage
    _inputs = ("openers", "strategies", "answers", "length", "hard_mode")

    def __init__(self, *main_input: Any, **params: Any) -> None:
        self._played: dict[object, Counter[int]] = {}
        super().__init__(*main_input, **params)

    def go_on(self) -> None:
        """Internal: finish a comparison that was stopped."""
        self._refresh()

    def _compute(self) -> Steps:
        language = self.lexicon.language
        openers = dict.fromkeys(read_word(word, self.length, language) for word in self.openers)
        if self._answers_later and len(openers) > MOST_ON_A_PAGE:
            raise Mistake(f"Compare up to {MOST_ON_A_PAGE} openers at a time.")
        strategies = [(given, *read_strategy(given, language)) for given in self.strategies]
        start, rows = self._start_position(), list[list[object]]()
        pairs = list(product(strategies, openers))
        # Rows that the last inputs also had are not played again.
        earlier, self._played = self._played, {}
        keys = [(start.vocabulary.digest, start.hard, one[2], word) for one, word in pairs]
        self._played.update({key: earlier[key] for key in keys if key in earlier})
        for key, ((given, name, choose), opener) in zip(keys, pairs, strict=True):
            yield {
                "results": _table(rows),
                "details": Coverage(len(start.candidates), len(pairs) - len(rows)),
            }
            if key not in self._played:
                work, stage = (
                    partial(game_lengths, start, opener, choose),
                    f"Playing {upper(opener)}",
                )
                # A program's own function may not be able to travel to a worker process.
                self._played[key] = yield Job(work, stage, heavy=not callable(given), needs=warm_up)
            lengths = self._played[key]
            mean = sum(length * games for length, games in lengths.items()) / lengths.total()
            rows.append([opener, name, mean, lengths[LOST], *(lengths[n] for n in COLUMNS_WON)])
        yield {"results": _table(rows), "details": Coverage(len(start.candidates))}

    def _empty(self) -> Outputs:
        return {"results": _table([]), "details": Coverage()}

    def _start_position(self) -> Position:
        """Every strategy knows the answers, and takes them as equally likely."""
        vocabulary = opening(self.lexicon, self.answers, self.length, self.hard_mode).vocabulary
        answers = vocabulary.weights > 0
        if self.answers is None and self.lexicon.is_embedded:
            answers = np.isin(texts(vocabulary.spellings), secret_words(self.lexicon, self.length))
        even = replace(vocabulary, weights=answers.astype(np.int32), listed=True, base=None)
        return Position.opening(even, self.hard_mode)


def _table(rows: list[list[object]]) -> pd.DataFrame:
    kinds = dict[object, type]([*COLUMNS.items(), *COLUMNS_WON.items()])
    table = pd.DataFrame(rows, columns=list(kinds)).astype(kinds)
    return table.sort_values("mean", kind="stable", ignore_index=True)
