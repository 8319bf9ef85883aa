"""`WordSolver`: the words that letters make, or that fit a slot."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import MAX_WORD_LENGTH, is_letter, typed_letters
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps, Tool
from wordtools.progress import Progress
from wordtools.solver import words
from wordtools.solver.clues import by_clue, read_clue
from wordtools.solver.likelihood import obscure
from wordtools.solver.models.indexing import indexing, is_indexed
from wordtools.solver.names import with_names
from wordtools.solver.patterns import ANY_RUN, Pattern, parse
from wordtools.solver.scores import scores

# Each input that takes a pattern: what a message calls it, and which of its ends are open.
PATTERN_INPUTS = {
    "pattern": ("The pattern", False, False),
    "starts_with": ("“Starts with”", False, True),
    "ends_with": ("“Ends with”", True, False),
    "contains": ("“Contains”", True, True),
}


class Matches(NamedTuple):
    lexicon: Lexicon
    ids: Ids
    letters: str
    """Those typed, folded."""
    written: Mapping[str, str] = {}
    """How the names and phrases among the matches are written."""
    fitting: int = 0
    """How many of the first matches fit the clue."""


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
    means = param.String(doc="A clue. The matches that fit it come first.")
    names = param.Boolean(doc="Whether names and phrases, such as ice cream, count as words.")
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
        "means",
        "names",
        "use_all_letters",
        "min_length",
        "max_length",
        "exclude",
        "sort",
    )

    def _compute(self) -> Steps:
        lexicon = self.lexicon
        letters = typed_letters(
            self.letters, lexicon.language, limit=words.MAX_LETTERS, blanks=True
        )
        shortest, longest = self.min_length, self.max_length or MAX_WORD_LENGTH
        if shortest > longest:
            raise Mistake(f"The shortest length, {shortest}, is more than the longest, {longest}.")
        if self.use_all_letters:
            shortest = max(shortest, len(letters))
        query = words.Query(letters, self._patterns(), shortest, longest, self.exclude, self.sort)
        clue = read_clue(self.means, lexicon.language)
        if not (letters or query.patterns or clue):
            yield self._empty()
        elif query.is_brief and is_indexed(lexicon) and not (clue or self.names):
            yield _outputs(Matches(lexicon, words.look_up(lexicon, query), letters))
        else:
            yield self._empty()
            if not is_indexed(lexicon):
                yield indexing(lexicon)
            work = partial(_search, lexicon, query, clue, self.names)
            yield _outputs((yield Job(work, "Searching")))

    def _empty(self) -> Outputs:
        return _outputs(Matches(self.lexicon, words.NO_WORDS, ""))

    def _patterns(self) -> list[Pattern]:
        return [
            parse(typed, self.lexicon.language, name).open(start=start, end=end)
            for field, (name, start, end) in PATTERN_INPUTS.items()
            if (typed := getattr(self, field)).strip()
        ]


def _search(
    lexicon: Lexicon, query: words.Query, clue: list[str], names: bool, progress: Progress
) -> Matches:
    """A clue with no letters and no pattern finds the words that fit it, and no others."""
    only_clue = not (query.letters or query.patterns)
    if only_clue:
        query = query._replace(patterns=[parse(ANY_RUN, lexicon.language)])
    written: dict[str, str] = {}
    if names:
        lexicon, written = with_names(lexicon, query, progress)
        found = ["".join(filter(is_letter, text)) for text in query.exclude]
        ids = words.without(lexicon, np.arange(len(lexicon)), found)
        ids = words.in_order(lexicon, ids, query.letters, query.sort)
    else:
        ids = words.look_up(lexicon, query, progress)
    ids, fitting = by_clue(lexicon, ids, clue, progress) if clue else (ids, 0)
    return Matches(lexicon, ids[:fitting] if only_clue else ids, query.letters, written, fitting)


def _outputs(matches: Matches) -> Outputs:
    return {"details": matches, "results": Recipe(table, matches)}


def table(matches: Matches) -> pd.DataFrame:
    lexicon, ids, letters, written, _ = matches
    texts = lexicon.words.take(ids)
    if written:
        texts = [written.get(text, text).lower() for text in texts]
    columns = {
        "word": pd.array(texts, dtype="str"),
        "length": lexicon.letters.lengths[ids].astype(np.int64),
        "score": scores(lexicon, ids, letters).astype(np.int64),
        "obscure": obscure(lexicon, ids),
        "offensive": lexicon.traits.offensive[ids],
    }
    return pd.DataFrame(columns, copy=False)
