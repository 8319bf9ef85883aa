"""Ranking words by how well they fit a crossword clue.

A word gains for being a synonym of the clue or of one of its words, a broader or narrower term
for one, or for having one in its meaning. Rare words of the clue count for more than common ones.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordtools.errors import Mistake
from wordtools.lexicon import Lexicon, embedded
from wordtools.lexicon.kinship import TOKEN
from wordtools.lexicon.packed import Ids
from wordtools.lexicon.spelling import fold
from wordtools.lexicon.traits import Sense
from wordtools.progress import Progress
from wordtools.solver.thesaurus import kinds_of, senses_of

Fits = list[float]

MAX_CLUE_LENGTH = 200
SYNONYM, NARROWER, BROADER = 1.0, 0.8, 0.5
IN_FIRST_MEANING, IN_OTHER_MEANING = 0.8, 0.6
# Below this a word answers only part of the clue: "large" in "large African animal".
GOOD_FIT = 0.5
# A word ten times as far down the list loses this much.
PER_TENFOLD_RANK = 0.1
# Meanings are read word by word, so only the likeliest words' are. Synonyms count for all.
MOST_MEANINGS_READ = 6000
TOO_COMMON_ZIPF, TOP_ZIPF = 6.3, 8
# A clue's way of saying that it is a clue.
FILLER = frozenset({"kind", "sort", "type", "say", "perhaps", "maybe", "example", "eg"})


class Term(NamedTuple):
    """A word of the clue, or the whole clue run together."""

    weight: float
    related: dict[str, float]
    in_text: re.Pattern[str]


def read_clue(typed: str, language: str) -> list[str]:
    if len(typed) > MAX_CLUE_LENGTH:
        raise Mistake(f"The clue has {len(typed):,} characters; the most is {MAX_CLUE_LENGTH}.")
    return TOKEN.findall(fold(typed, language))


def by_clue(lexicon: Lexicon, ids: Ids, clue: list[str], progress: Progress) -> tuple[Ids, Fits]:
    """`ids` with those that the clue points to first, best first; and how well those fit."""
    terms = list(_terms(clue, lexicon.language == "en"))
    related = {word for term in terms for word in term.related}
    fits = np.zeros(len(ids))
    for place, word in enumerate(lexicon.words.take(ids)):
        if not place % 200:
            progress(place / len(ids), "Reading meanings")
        if (place < MOST_MEANINGS_READ or word in related) and word not in clue:
            senses = lexicon.senses(word)
            fits[place] = sum(term.weight * _fit(term, word, senses) for term in terms)
    fitting = np.flatnonzero(fits)
    merit = fits[fitting] - PER_TENFOLD_RANK * np.log10(fitting + 1)
    fitting = fitting[(-merit).argsort(kind="stable")]
    return np.append(ids[fitting], ids[fits == 0]), fits[fitting].tolist()


def _fit(term: Term, word: str, senses: list[Sense]) -> float:
    """The best sign, and a little for a second one."""
    forms = {word, *(sense.base for sense in senses)}
    related = max(term.related.get(form, 0) for form in forms)
    found = [bool(term.in_text.search(sense.text)) for sense in senses]
    meant = IN_FIRST_MEANING if found[:1] == [True] else IN_OTHER_MEANING * any(found)
    return max(related, meant) + min(related, meant) / 3


def _terms(clue: list[str], english: bool) -> Iterator[Term]:
    known = Lexicon.default()

    def zipf(word: str) -> float:
        word_id = known.id_of(word) if english else None
        return TOP_ZIPF / 2 if word_id is None else float(known.traits.zipf[word_id])

    telling = [w for w in clue if len(w) > 1 and w not in FILLER and zipf(w) < TOO_COMMON_ZIPF]
    weights = {word: TOP_ZIPF - zipf(word) for word in telling or clue}
    for word, weight in weights.items():
        forms = {word, *(sense.base for sense in embedded.senses(word) if english)}
        stems = "|".join(map(re.escape, forms))
        in_text = re.compile(rf"\b(?:{stems})(?:e?[sd]|ing)?\b", re.IGNORECASE)
        yield Term(weight / sum(weights.values()), _related(forms) if english else {}, in_text)
    if len(clue) > 1:
        in_text = re.compile(rf"\b{re.escape(' '.join(clue))}\b", re.IGNORECASE)
        yield Term(1, _related({"".join(clue)}) if english else {}, in_text)


def _related(forms: set[str]) -> dict[str, float]:
    """The words that WordNet links to any of these, each with its strongest link."""
    links = []
    for form in forms:
        for sense in senses_of(form):
            links += [(SYNONYM, sense.words), (BROADER, sense.broader)]
        links += [(NARROWER, sense.words) for sense in kinds_of(form)]
    return {word: strength for strength, words in sorted(links) for word in words}
