"""`PhraseAnagrams`: anagrams of several words."""

from collections.abc import Iterator
from contextlib import contextmanager

import pandas as pd
import param

from wordtools.lazy_table import Recipe, Table
from wordtools.solver.phrases.request import Request, read_request
from wordtools.solver.phrases.search import Found, search
from wordtools.solver.phrases.vocabulary import Vocabulary
from wordtools.tool import Outputs, Tool


class PhraseAnagrams(Tool):
    """The sets of words that use exactly a phrase's letters, the most natural first."""

    phrase = param.String(doc="Up to 30 letters. Spaces and punctuation do not count.")
    max_words = param.Integer(
        4, bounds=(1, None), allow_None=True, doc="The most words in a phrase, or None for any."
    )
    include = param.List(item_type=str, doc="Words that every phrase has. They may be names.")
    exclude = param.List(item_type=str, doc="Words that no phrase has.")
    time_limit = param.Number(
        5, bounds=(0, None), inclusive_bounds=(False, True), doc="Seconds before a search is cut."
    )

    count = param.Integer(
        constant=True, doc="How many phrases exist, or if the search was cut how many it met."
    )
    complete = param.Boolean(True, constant=True, doc="False if the time limit cut the search.")
    results = Table(
        constant=True,
        doc="The 50,000 most natural phrases, best first: phrase, obscure, offensive.",
    )
    _found = param.Parameter(constant=True, precedence=-1, doc="The results as a `Found`.")
    _pending = param.Parameter(constant=True, precedence=-1, doc="A `Request` left to a view.")

    _inputs = ("phrase", "max_words", "include", "exclude", "time_limit")
    _searching_later = False

    @contextmanager
    def _search_later(self) -> Iterator[None]:
        """Inputs set inside this start no search. The caller runs `_pending`, then `_accept`."""
        self._searching_later = True
        try:
            yield
        finally:
            self._searching_later = False

    def _accept(self, found: Found) -> None:
        self._publish(**self._outputs(found))

    def _compute(self) -> Outputs:
        if (request := self._request()) is None:
            return self._empty()
        if self._searching_later:
            return self._outputs(Found(complete=False)) | {"_pending": request}
        return self._outputs(search(Vocabulary(self.lexicon, request), request))

    def _empty(self) -> Outputs:
        return self._outputs(Found())

    def _request(self) -> Request | None:
        return read_request(
            self.phrase,
            self.include,
            self.exclude,
            self.max_words,
            self.time_limit,
            self.lexicon.language,
        )

    def _outputs(self, found: Found) -> Outputs:
        return {
            "_found": found,
            "_pending": None,
            "count": found.count,
            "complete": found.complete,
            "results": Recipe(table, found),
        }


def table(found: Found) -> pd.DataFrame:
    phrases = pd.array(found.phrases(), dtype="str")
    return pd.DataFrame({"phrase": phrases, "obscure": found.obscure, "offensive": found.offensive})
