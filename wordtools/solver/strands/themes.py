"""How well a set of words hangs together, by what their meanings have in common.

A word is a vector of itself, the words of its meanings and, more faintly, the words of theirs.
Rare words weigh most. So MANATEE and NARWHAL share `mammal` and `aquatic`, and EMANATE neither.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.kinship import TOKEN
from wordtools.progress import Progress

RARE_ZIPF, COMMONEST_ZIPF = 3.3, 5.5
STEM = 6  # letters, so that MAMMAL meets MAMMALIAN
ITSELF, SECOND_HAND = 2.0, 0.15
# About the cosine of two unrelated words. A word's odds grow with its cosine from half of even.
CHANCE_LIKENESS = 0.02
USUAL_LENGTH = 5


class Themes:
    def __init__(self, lexicon: Lexicon, texts: Collection[str], progress: Progress) -> None:
        self._lexicon, self._places = lexicon, {text: n for n, text in enumerate(texts)}
        self._terms = cache(self._read_terms)
        holders = defaultdict(list)
        for place, text in enumerate(texts):
            progress(place / len(texts), "Reading meanings")
            for stem, weight in self._vector(text).items():
                holders[stem].append((place, weight))
        shared = [pairs for pairs in holders.values() if len(pairs) > 1]
        vectors = np.zeros((len(shared), len(texts)), np.float32)
        for vector, pairs in zip(vectors, shared, strict=True):
            places, weights = zip(*pairs, strict=True)
            vector[list(places)] = weights
        del self._terms  # it holds this object
        self._likeness = vectors.T @ vectors
        np.fill_diagonal(self._likeness, 0)
        # By length, or else a solution would gain by being cut into more words.
        self._shares = np.array([bool(lexicon.senses(t)) * len(t) / USUAL_LENGTH for t in texts])

    def credit(self, words: Sequence[str], theme: Sequence[str]) -> float:
        """log10 of the odds that the words were chosen to go together, and with the theme."""
        places = np.array([self._places[text] for text in (*words, *theme)])
        own = places[: len(words)]
        likeness = self._likeness[own[:, None], places].sum(axis=1) / max(len(places) - 1, 1)
        return float(np.log10((1 + likeness / CHANCE_LIKENESS) / 2) @ self._shares[own])

    def _vector(self, text: str) -> dict[str, float]:
        vector = defaultdict[str, float](float)
        for term, weight in self._terms(text).items():
            vector[_stem(term)] += weight
            for further, its_weight in self._terms(term).items():
                vector[_stem(further)] += SECOND_HAND * min(weight, 1) * its_weight
        norm = math.hypot(*vector.values())
        return {stem: weight / norm for stem, weight in vector.items()}

    def _read_terms(self, text: str) -> dict[str, float]:
        senses = self._lexicon.senses(text)
        counts = dict.fromkeys(TOKEN.findall(" ".join(sense.text for sense in senses).lower()), 1.0)
        counts |= dict.fromkeys([sense.base for sense in senses] or [text], ITSELF)
        zipfs = self._lexicon.base.index(_common_words)
        rarities = {term: COMMONEST_ZIPF - zipfs.get(term, RARE_ZIPF) for term in counts}
        return {term: counts[term] * rarity for term, rarity in rarities.items() if rarity > 0}


def _stem(term: str) -> str:
    return term.removesuffix("s")[:STEM]


def _common_words(lexicon: Lexicon) -> dict[str, float]:
    ids = np.flatnonzero(lexicon.traits.zipf > RARE_ZIPF)
    return dict(zip(lexicon.words.take(ids), lexicon.traits.zipf[ids].tolist(), strict=True))
