"""`PhraseAnagrams`: anagrams of several words."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
import param

from wordtools.background.task import Job
from wordtools.lexicon import Lexicon
from wordtools.model.lazy_table import Recipe, Table
from wordtools.model.tool import Outputs, Steps
from wordtools.solver.models.listing import Hint, Rows, Word
from wordtools.solver.models.solver import Solver
from wordtools.solver.phrases.request import Request, read_request
from wordtools.solver.phrases.search import Found, search
from wordtools.solver.phrases.vocabulary import Vocabulary

# A search among few words usually ends at once, and need not queue for a worker.
FEW_WORDS, BRIEF_SECONDS = 400, 0.03


class Searched(NamedTuple):
    lexicon: Lexicon
    request: Request | None
    found: Found

    @property
    def letters_left(self) -> str:
        """Those that the included words leave, in order; none if no word is included."""
        return (
            "".join(sorted(self.request.letters)) if self.request and self.request.include else ""
        )

    @property
    def best_rows(self) -> Rows:
        """That of the first familiar phrase, if there is one."""
        return np.flatnonzero(~(self.found.offensive | self.found.obscure))[:1]

    @property
    def hides_better(self) -> bool:
        return bool(self.found.offensive[:1].any())

    @property
    def best(self) -> list[Word]:
        texts = " ".join(self.found.phrases(self.best_rows)).split()
        return [Word.of(self.lexicon, text) for text in texts]

    @property
    def hint(self) -> Hint | None:
        """At the best phrase's longest word that is not kept yet, which says the most about it."""
        texts, kept = (
            [word.text for word in self.best],
            self.request.include if self.request else (),
        )
        hidden = [text for text in texts if texts.count(text) > kept.count(text)]
        return Hint.of(self.lexicon, max(hidden, key=len)) if hidden else None

    def can_keep(self, word: str) -> bool:
        """A word that is kept already has no letters left to be kept again."""
        letters = self.request.letters if self.request else ""
        return bool(word) and all(word.count(letter) <= letters.count(letter) for letter in word)

    def table(self) -> pd.DataFrame:
        marks = {"obscure": self.found.obscure, "offensive": self.found.offensive}
        return pd.DataFrame({"phrase": pd.array(self.found.phrases(), dtype="str"), **marks})


class PhraseAnagrams(Solver):
    """The sets of words that use exactly a phrase's letters, the most natural first."""

    phrase = param.String(doc="Up to 30 letters. Spaces and punctuation do not count.")
    max_words = param.Integer(
        4, bounds=(1, None), allow_None=True, doc="The most words in a phrase, or None for any."
    )
    lengths = param.List(
        item_type=int, doc="Each word's length, in order, as in a Jumble. It overrules max_words."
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
    details: Searched

    _inputs = ("phrase", "max_words", "lengths", "include", "exclude", "time_limit")
    _of_puzzle = ("lengths", "include", "exclude")

    def keep(self, word: str) -> None:
        """Internal: include a word, if there are letters left for it."""
        if self.details.can_keep(word):
            self.include = [*self.include, word]

    def search_longer(self, seconds: float) -> None:
        """Internal: go on with a search that was cut short. Its phrases stay meanwhile."""
        if request := self.details.request:
            self._run(self._search(request._replace(seconds=seconds), afresh=False))

    def _compute(self) -> Outputs | Steps:
        request = self._request()
        return self._search(request, afresh=True) if request else self._empty()

    def _search(self, request: Request, afresh: bool) -> Steps:
        outputs = partial(self._outputs, request)
        if afresh:
            yield outputs(Found(complete=False))
        lexicon = self.lexicon
        vocabulary = yield Job(lambda progress: Vocabulary(lexicon, request), "Searching")
        if afresh and self._answers_later and len(vocabulary.words) <= FEW_WORDS:
            brief = request._replace(seconds=min(BRIEF_SECONDS, request.seconds))
            if (found := (yield Job(partial(search, vocabulary, brief), "Searching"))).complete:
                yield outputs(found)
                return
        work = partial(search, vocabulary, request)
        found = yield Job(work, "Searching", heavy=True, draft=outputs if afresh else None)
        yield outputs(found)

    def _empty(self) -> Outputs:
        return self._outputs(None, Found())

    def _request(self) -> Request | None:
        return read_request(
            self.phrase,
            self.include,
            self.exclude,
            self.max_words,
            self.time_limit,
            self.lexicon.language,
            self.lengths,
        )

    def _outputs(self, request: Request | None, found: Found) -> Outputs:
        searched = Searched(self.lexicon, request, found)
        counts = {"count": found.count, "complete": found.complete}
        return {"details": searched, "results": Recipe(searched.table), **counts}
