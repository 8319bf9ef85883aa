"""`WordleFrequency`: words ranked by how common their letters are."""

import numpy as np
import pandas as pd
import param

from wordtools.tool import Outputs, Tool
from wordtools.wordle.game.locate import opening
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH
from wordtools.wordle.words.letter_counts import count_letters, repeats, word_scores


class WordleFrequency(Tool):
    """Counts each letter over all words of one length, and scores a word by its letters' counts."""

    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in a word.")
    unique_letters = param.Boolean(doc="List only the words with no repeated letter.")

    letter_counts = param.Series(constant=True, doc="Occurrences of each letter, the most first.")
    position_counts = param.DataFrame(
        constant=True, doc="The same by place: a row for each letter, and columns from 1."
    )
    results = param.DataFrame(constant=True, doc="`word`, `score`; the highest score first.")

    _inputs = ("length", "unique_letters")

    def _compute(self) -> Outputs:
        vocabulary = opening(self.lexicon, None, self.length, hard=False).vocabulary
        counts = count_letters(vocabulary.spellings)
        most_first = np.argsort(-counts.occurrences, kind="stable")
        letters = [counts.letters[index] for index in most_first]
        return self._counts(letters, counts.by_place[most_first]) | {
            "results": self._ranking(self.unique_letters)
        }

    def _empty(self) -> Outputs:
        nothing = pd.DataFrame({"word": pd.Series(dtype=str), "score": pd.Series(dtype=int)})
        return self._counts([], np.empty((0, self.length))) | {"results": nothing}

    def _counts(self, letters: list[str], by_place: np.ndarray) -> Outputs:
        index = pd.Index(letters, name="letter")
        table = pd.DataFrame(by_place.astype(int), index, range(1, self.length + 1))
        return {"position_counts": table, "letter_counts": table.sum(axis=1).rename("count")}

    def _ranking(self, unique_letters: bool, hide_offensive: bool = False) -> pd.DataFrame:
        vocabulary = opening(self.lexicon, None, self.length, hard=False).vocabulary
        scores = word_scores(vocabulary.spellings)
        order = np.argsort(-scores, kind="stable")
        if unique_letters:
            order = order[~repeats(vocabulary.spellings[order]).any(axis=1)]
        if hide_offensive:
            order = order[~vocabulary.offensive[order]]
        return pd.DataFrame({"word": vocabulary.words[order], "score": scores[order]})
