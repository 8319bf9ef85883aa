"""A query's words together with its names and phrases, as one list to rank and to show."""

from dataclasses import astuple

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.names import names_and_phrases
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.traits import LEVELS, Traits
from wordtools.progress import Progress
from wordtools.solver import words


def with_names(
    lexicon: Lexicon, query: words.Query, progress: Progress
) -> tuple[Lexicon, dict[str, str]]:
    """A lexicon of just the matches, and how each name in it is written: `icecream`, `ice cream`.

    A name that spells one of the list's words, as China does, is that word.
    """
    names, written = names_and_phrases()
    own, named = _matches(lexicon, query), _matches(names, query)
    progress(0.3, "Adding names")
    texts = lexicon.words.take(own)
    listed = set(texts)
    named = named[np.array([text not in listed for text in names.words.take(named)], bool)]
    spellings = dict(zip(names.words.take(named), written.take(named), strict=True))
    meanings = _own_meanings(lexicon, own) | _own_meanings(names, named)
    progress(0.6, "Adding names")
    texts += spellings
    order = np.array(sorted(range(len(texts)), key=texts.__getitem__), int)
    pairs = zip(astuple(lexicon.traits.take(own)), astuple(names.traits.take(named)), strict=True)
    traits = Traits(*(np.concatenate(pair)[order] for pair in pairs))
    np.minimum(traits.level, LEVELS[-1], out=traits.level)  # unknown is rare, however few match
    alphabetical = [texts[place] for place in order.tolist()]
    merged = Lexicon(alphabetical, traits, language=lexicon.language, name="", meanings=meanings)
    return merged, spellings


def _matches(lexicon: Lexicon, query: words.Query) -> Ids:
    """In alphabetical order, as two sorted runs are quick to merge."""
    return words.look_up(lexicon, query._replace(exclude=(), sort="alphabet"))


def _own_meanings(lexicon: Lexicon, ids: Ids) -> dict[str, str]:
    if lexicon.own_meanings is None:
        return {}
    return dict(zip(lexicon.words.take(ids), lexicon.own_meanings.take(ids), strict=True))
