"""Find the words that letters make or that patterns describe, and put them in order."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordtools.lexicon import Lexicon
from wordtools.lexicon.likelihood import likeliest_first
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import BLANK, MAX_WORD_LENGTH
from wordtools.lexicon.subwords import subwords
from wordtools.progress import Progress, unwatched
from wordtools.solver.blocks import spellings
from wordtools.solver.patterns import Matcher, Pattern
from wordtools.solver.scores import scores

MAX_LETTERS = 30
SORTS = ("likelihood", "length", "score", "alphabet")
NO_WORDS: Ids = np.empty(0, np.int32)
# Past this many letters, tens of thousands of words can match. A blank adds as many as four do.
BRIEF_LETTERS, LETTERS_PER_BLANK = 15, 4


class Query(NamedTuple):
    letters: str = ""
    patterns: Sequence[Pattern] = ()
    shortest: int = 1
    longest: int = MAX_WORD_LENGTH
    exclude: Sequence[str] = ()
    sort: str = SORTS[0]

    @property
    def is_brief(self) -> bool:
        """Whether it takes a small part of a scan, whatever the letters are."""
        if self.letters:
            extra = self.letters.count(BLANK) * (LETTERS_PER_BLANK - 1)
            return len(self.letters) + extra <= BRIEF_LETTERS
        return any(not pattern.runs for pattern in self.patterns)


def look_up(lexicon: Lexicon, query: Query, progress: Progress = unwatched) -> Ids:
    ids = find(lexicon, query.letters, query.patterns, query.shortest, query.longest)
    progress(0.5, "Sorting")
    return in_order(lexicon, without(lexicon, ids, query.exclude), query.letters, query.sort)


def find(
    lexicon: Lexicon, letters: str, patterns: Sequence[Pattern], shortest: int, longest: int
) -> Ids:
    """Ascending ids of the words that fit every pattern and, if there are any, the letters."""
    matchers = [Matcher(pattern, lexicon.letters.alphabet) for pattern in patterns]
    if letters:
        ids = subwords(lexicon, letters, shortest, longest)
        if not patterns:
            return ids
        blocks = [(ids[places], words) for places, words in spellings(lexicon, ids)]
    else:
        blocks = list(lexicon.letters.blocks.values()) if patterns else []
    found = [NO_WORDS]
    for ids, words in blocks:
        length = words.shape[1]
        if shortest <= length <= longest and all(p.fits_length(length) for p in patterns):
            found.append(ids[np.all([matcher.matches(words) for matcher in matchers], axis=0)])
    return np.sort(np.concatenate(found))


def ids_of(lexicon: Lexicon, typed: Iterable[str]) -> list[int]:
    """The ids of those of some words that the lexicon has."""
    found = (lexicon.id_of(lexicon.fold(word.strip())) for word in typed)
    return [word_id for word_id in found if word_id is not None]


def without(lexicon: Lexicon, ids: Ids, typed: Iterable[str]) -> Ids:
    unwanted = ids_of(lexicon, typed)
    return ids[~np.isin(ids, unwanted)] if unwanted else ids


def in_order(lexicon: Lexicon, ids: Ids, letters: str, sort: str) -> Ids:
    """Ascending `ids` in one of the `SORTS`. Long words and high scores come first."""
    keys: NDArray[np.integer]
    if sort == "length":
        keys = -lexicon.letters.lengths[ids].astype(np.int16)
    elif sort == "score":
        keys = -scores(lexicon, ids, letters)
    elif sort == "alphabet":
        keys = lexicon.index_by_id(_alphabetical_places)[ids]
    else:
        return likeliest_first(lexicon, ids, len(letters))
    return ids[keys.argsort(kind="stable")]


def _alphabetical_places(lexicon: Lexicon) -> Ids:
    return np.argsort(lexicon.alphabetical).astype(np.int32)
