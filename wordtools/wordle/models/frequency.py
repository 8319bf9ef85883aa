"""`WordleFrequency`: words ranked by how common their letters are."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import param
from numpy.typing import NDArray

from wordtools.model.tool import Outputs, Tool
from wordtools.wordle.game.locate import opening
from wordtools.wordle.rules.typed import MAX_LENGTH, MIN_LENGTH
from wordtools.wordle.words.letter_counts import count_letters, repeats, word_scores


class Ranking(NamedTuple):
    """All words of the length, the highest score first."""

    words: NDArray[np.object_]
    scores: NDArray[np.int64]
    repeats: NDArray[np.bool_]
    """Whether each has a letter twice."""
    offensive: NDArray[np.bool_]


class WordleFrequency(Tool):
    """Counts each letter over all words of one length, and scores a word by its letters' counts."""

    length = param.Integer(5, bounds=(MIN_LENGTH, MAX_LENGTH), doc="Letters in a word.")
    unique_letters = param.Boolean(doc="List only the words with no repeated letter.")

    letter_counts = param.Series(constant=True, doc="Occurrences of each letter, the most first.")
    position_counts = param.DataFrame(
        constant=True, doc="The same by place: a row for each letter, and columns from 1."
    )
    results = param.DataFrame(constant=True, doc="`word`, `score`; the highest score first.")

    details: Ranking | None
    _inputs = ("length", "unique_letters")

    def _compute(self) -> Outputs:
        vocabulary = opening(self.lexicon, None, self.length, hard=False).vocabulary
        words, scores = vocabulary.spellings, word_scores(vocabulary.spellings)
        order = np.argsort(-scores, kind="stable")
        twice, offensive = repeats(words[order]).any(axis=1), vocabulary.offensive[order]
        ranking = Ranking(vocabulary.words[order], scores[order], np.asarray(twice), offensive)
        kept = ~(ranking.repeats & self.unique_letters)
        counts = count_letters(words)
        most_first = np.argsort(-counts.by_place.sum(axis=1), kind="stable")
        letters = [counts.letters[index] for index in most_first]
        results = pd.DataFrame({"word": ranking.words[kept], "score": ranking.scores[kept]})
        return self._outputs(letters, counts.by_place[most_first], results) | {"details": ranking}

    def _empty(self) -> Outputs:
        nothing = pd.DataFrame({"word": pd.Series(dtype=str), "score": pd.Series(dtype=int)})
        return self._outputs([], np.empty((0, self.length)), nothing) | {"details": None}

    def _outputs(self, letters: list[str], by_place: np.ndarray, results: pd.DataFrame) -> Outputs:
        index = pd.Index(letters, name="letter")
        table = pd.DataFrame(by_place.astype(int), index, range(1, self.length + 1))
        counts = table.sum(axis=1).rename("count")
        return {"position_counts": table, "letter_counts": counts, "results": results}
