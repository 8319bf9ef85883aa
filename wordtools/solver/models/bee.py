"""`SpellingBee`: a honeycomb's words, points and hint grid."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import typed_letters
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.solver import bee
from wordtools.solver.likelihood import obscure
from wordtools.solver.models.indexing import indexing, is_indexed
from wordtools.solver.words import NO_WORDS


class Answers(NamedTuple):
    lexicon: Lexicon
    ids: Ids


class SpellingBee(Tool):
    """Words of four letters or more from seven reusable letters, each using the centre one."""

    letters = param.String(doc="All seven letters, the centre among them.")
    center = param.String(doc="The letter that every word must use.")
    found = param.List(item_type=str, doc="Internal: the words ticked off in a view.")

    results = param.DataFrame(
        constant=True, doc="Every word, likeliest first: word, points, pangram, obscure, offensive."
    )
    grid = param.DataFrame(
        constant=True, doc="How many of the results have each first letter (row) and length."
    )

    _inputs = ("letters", "center")

    def _compute(self) -> Steps:
        letters = typed_letters(self.letters, self.lexicon.language, limit=bee.HIVE_SIZE)
        if not letters:
            yield self._empty()
            return
        center = self.lexicon.fold(self.center.strip())
        bee.check(letters, center)
        if not is_indexed(self.lexicon):
            yield self._empty()
            yield indexing(self.lexicon)
        yield self._outputs(bee.answers(self.lexicon, letters, center))

    def _empty(self) -> Outputs:
        return self._outputs(NO_WORDS)

    def _outputs(self, ids: Ids) -> Outputs:
        words = self.lexicon.words.take(ids)
        columns = {
            "word": pd.array(words, dtype="str"),
            "points": np.array([bee.points(word) for word in words], np.int64),
            "pangram": np.array([bee.is_pangram(word) for word in words], bool),
            "obscure": obscure(self.lexicon, ids),
            "offensive": self.lexicon.traits.offensive[ids],
        }
        return {
            "details": Answers(self.lexicon, ids),
            "results": pd.DataFrame(columns),
            "grid": bee.hint_grid(words),
        }
