"""A query's words together with its names and phrases, as one list to rank and to show."""

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.names import names_and_phrases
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
    own, named = (words.find(each, *query[:4]) for each in (lexicon, names))
    progress(0.3, "Adding names")
    own, named = (
        words.in_order(*each, "", "alphabet") for each in ((lexicon, own), (names, named))
    )
    texts = lexicon.words.take(own)
    listed = set(texts)
    named = named[np.array([text not in listed for text in names.words.take(named)], bool)]
    spellings = dict(zip(names.words.take(named), written.take(named), strict=True))
    meanings = {}
    for source, ids in (lexicon, own), (names, named):
        if source.own_meanings is not None:
            meanings |= dict(
                zip(source.words.take(ids), source.own_meanings.take(ids), strict=True)
            )
    progress(0.6, "Adding names")
    texts += spellings
    order = np.array(sorted(range(len(texts)), key=texts.__getitem__), int)
    columns = (
        vars(traits).values() for traits in (lexicon.traits.take(own), names.traits.take(named))
    )
    traits = Traits(*(np.concatenate(pair)[order] for pair in zip(*columns, strict=True)))
    np.minimum(traits.level, LEVELS[-1], out=traits.level)  # unknown is rare, however few match
    alphabetical = [texts[place] for place in order.tolist()]
    merged = Lexicon(alphabetical, traits, language=lexicon.language, name="", meanings=meanings)
    return merged, spellings
