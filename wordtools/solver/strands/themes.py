"""How well the words of a solution hang together, by what they mean.

A word is a vector of its synonyms, its broader terms and theirs, and the words of its meanings.
Rare terms weigh most. So MANATEE and NARWHAL share `aquatic mammal`, and EMANATE has nothing.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from wordtools.lexicon import Lexicon
from wordtools.lexicon.kinship import TOKEN
from wordtools.lexicon.traits import Form
from wordtools.progress import Progress
from wordtools.solver.thesaurus import senses_of

Vector = dict[str, float]

RARE_ZIPF, COMMONEST_ZIPF = 3.3, 5.5
STEM = 6  # letters, so that MAMMAL meets MAMMALIAN
ITSELF, TWO_STEPS_UP, MEANINGS, LEAST_RARITY = 2.0, 0.6, 0.5, 0.5
CHANCE_LIKENESS = 0.01
"""About the cosine of two unrelated words."""
# Credit goes by the letter, or a solution would gain by being cut into more words.
PER_LETTER, PER_SPANGRAM_LETTER = 0.3, 0.2
ODD_ONE_OUT = 0.5
"""For a plural among singulars, or the reverse."""


class Themes:
    def __init__(self, lexicon: Lexicon, texts: Collection[str], progress: Progress) -> None:
        self._lexicon, self._places = lexicon, {text: n for n, text in enumerate(texts)}
        self._zipfs, holders = lexicon.base.index(_common_words), defaultdict(list)
        self._letters = np.zeros(len(texts))
        for place, text in enumerate(texts):
            progress(place / len(texts), "Reading meanings")
            for stem, weight in (vector := self._vector(text)).items():
                holders[stem].append((place, weight))
            self._letters[place] = len(text) * (len(vector) > 1)  # an unknown word says nothing
        shared = [pairs for pairs in holders.values() if len(pairs) > 1]
        vectors = np.zeros((len(shared), len(texts)), np.float32)
        for row, pairs in zip(vectors, shared, strict=True):
            places, weights = zip(*pairs, strict=True)
            row[list(places)] = weights
        self._likeness = vectors.T @ vectors
        np.fill_diagonal(self._likeness, 0)
        ids = map(lexicon.id_of, texts)
        self._plural = np.array([n is not None and lexicon.traits.form[n] == Form.S for n in ids])

    def credit(self, words: Sequence[str], spangram: Sequence[str], theme: Sequence[str]) -> float:
        """log10 of the odds that the words were chosen to go together, and with the theme."""
        places = np.array([self._places[text] for text in (*words, *spangram, *theme)])
        own = places[: len(words) + len(spangram)]
        likeness = self._likeness[own[:, None], places].sum(axis=1) / max(len(places) - 1, 1)
        rates = np.repeat([PER_LETTER, PER_SPANGRAM_LETTER], [len(words), len(spangram)])
        fit = np.log10((1 + likeness / CHANCE_LIKENESS) / 2) @ (rates * self._letters[own])
        plurals = int(self._plural[places[: len(words)]].sum())
        # If most are plural, they get back what each was charged for it.
        return float(fit) - ODD_ONE_OUT * min(plurals, 2 * (len(words) - plurals) - plurals + 1)

    def _vector(self, text: str) -> Vector:
        senses = self._lexicon.senses(text)
        bases = {sense.base for sense in senses} or {text}
        terms = set(TOKEN.findall(" ".join(sense.text for sense in senses).lower()))
        meanings = [(term, self._rarity(term)) for term in sorted(terms - bases)]
        meanings += [(base, ITSELF * self._rarity(base)) for base in bases]
        kin = [link for base in bases for link in self._kin(base)]
        faint = ((stem, MEANINGS * weight) for stem, weight in _unit(meanings).items())
        return _unit([*_unit(kin).items(), *faint])

    def _kin(self, word: str) -> list[tuple[str, float]]:
        links = [(word, ITSELF)]

        def link(terms: Sequence[str], weight: float) -> None:
            for term in terms:
                links.append(
                    (term, weight * max(self._rarity(term), LEAST_RARITY) / len(terms) ** 0.5)
                )

        for sense in senses_of(word) if self._lexicon.language == "en" else ():
            link(sense.words, 1)
            link(sense.broader, 1)
            above = senses_of(sense.broader[0]) if sense.broader else []
            link([each.broader[0] for each in above if each.broader], TWO_STEPS_UP)
        return links

    def _rarity(self, term: str) -> float:
        return max(COMMONEST_ZIPF - self._zipfs.get(term, RARE_ZIPF), 0)


def _unit(terms: Sequence[tuple[str, float]]) -> Vector:
    vector = defaultdict[str, float](float)
    for term, weight in terms:
        vector[term.removesuffix("s")[:STEM]] += weight
    norm = math.hypot(*vector.values())
    return {stem: weight / norm for stem, weight in vector.items() if weight}


def _common_words(lexicon: Lexicon) -> dict[str, float]:
    ids = np.flatnonzero(lexicon.traits.zipf > RARE_ZIPF)
    return dict(zip(lexicon.words.take(ids), lexicon.traits.zipf[ids].tolist(), strict=True))
