"""`WordSolver`: the words that letters make, or that fit a slot."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, typed_letters
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Tool
from wordtools.solver import words
from wordtools.solver.likelihood import obscure
from wordtools.solver.patterns import Pattern, parse
from wordtools.solver.scores import scores

# Each input that takes a pattern: what a message calls it, and which of its ends are open.
PATTERN_INPUTS = {
    "pattern": ("The pattern", False, False),
    "starts_with": ("“Starts with”", False, True),
    "ends_with": ("“Ends with”", True, False),
    "contains": ("“Contains”", True, True),
}


class Matches(NamedTuple):
    ids: Ids
    letters: str
    """Those typed, folded."""


class WordSolver(Tool):
    """Every word that some letters make, or with no letters every word that fits a pattern."""

    letters = param.String(doc="Up to 30 letters, each usable once, with ? for a blank.")
    pattern = param.String(
        doc="The whole word as far as it is known: ? . or _ for a letter, * for any run, "
        "[abc], [!abc], @ for a vowel and # for a consonant."
    )
    starts_with = param.String(doc="How the word starts: letters, or a pattern.")
    ends_with = param.String(doc="How the word ends: letters, or a pattern.")
    contains = param.String(doc="Letters, or a pattern, found together somewhere in the word.")
    use_all_letters = param.Boolean(doc="Keep only the words that use every letter.")
    min_length = param.Integer(3, bounds=(1, None), doc="The fewest letters in a word.")
    max_length = param.Integer(
        None, bounds=(1, None), doc="The most letters in a word, or None for no limit."
    )
    exclude = param.List(item_type=str, doc="Words to leave out, such as those already found.")
    sort = param.Selector(objects=list(words.SORTS), doc="The order of the results.")

    results = Table(
        constant=True,
        doc="Every match, by default the likeliest puzzle answer first: word, length, score "
        "(Scrabble tile values; blanks score nothing), obscure, offensive.",
    )

    _inputs = (
        "letters",
        *PATTERN_INPUTS,
        "use_all_letters",
        "min_length",
        "max_length",
        "exclude",
        "sort",
    )

    def _compute(self) -> Outputs:
        lexicon = self.lexicon
        letters = typed_letters(
            self.letters, lexicon.language, limit=words.MAX_LETTERS, blanks=True
        )
        shortest, longest = self.min_length, self.max_length or MAX_WORD_LENGTH
        if shortest > longest:
            raise Mistake(f"The shortest length, {shortest}, is more than the longest, {longest}.")
        if self.use_all_letters:
            shortest = max(shortest, len(letters))
        ids = words.find(lexicon, letters, self._patterns(), shortest, longest)
        ids = words.without(lexicon, ids, self.exclude)
        return self._outputs(words.in_order(lexicon, ids, letters, self.sort), letters)

    def _empty(self) -> Outputs:
        return self._outputs(words.NO_WORDS, "")

    def _outputs(self, ids: Ids, letters: str) -> Outputs:
        return {
            "details": Matches(ids, letters),
            "results": Recipe(table, self.lexicon, ids, letters),
        }

    def _patterns(self) -> list[Pattern]:
        return [
            parse(typed, self.lexicon.language, name).open(start=start, end=end)
            for field, (name, start, end) in PATTERN_INPUTS.items()
            if (typed := getattr(self, field)).strip()
        ]


def table(lexicon: Lexicon, ids: Ids, letters: str) -> pd.DataFrame:
    columns = {
        "word": pd.array(lexicon.words.take(ids), dtype="str"),
        "length": lexicon.letters.lengths[ids].astype(np.int64),
        "score": scores(lexicon, ids, letters).astype(np.int64),
        "obscure": obscure(lexicon, ids),
        "offensive": lexicon.traits.offensive[ids],
    }
    return pd.DataFrame(columns, copy=False)
