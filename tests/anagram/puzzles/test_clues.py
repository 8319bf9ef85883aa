"""The hint of every word that the game sets from the embedded list."""

import hashlib

import numpy as np
import pytest

from wordtools import Lexicon
from wordtools.anagram.play.dealer import _suits_a_class
from wordtools.anagram.puzzles.decency import is_touchy
from wordtools.anagram.puzzles.deck import DIFFICULTIES, in_band
from wordtools.anagram.puzzles.hints import any_hint, best_hint
from wordtools.anagram.puzzles.word_index import anagrams
from wordtools.lexicon.kinship import MASK, TOKEN, are_kin


def hints_of(lexicon, lengths=range(99)):
    found, fits = {}, np.isin(lexicon.letters.lengths, lengths)
    ids = np.flatnonzero(fits & ~lexicon.traits.never_set)
    for difficulty in DIFFICULTIES:
        for word in lexicon.words.take(ids[in_band(lexicon, ids, difficulty)]):
            if _suits_a_class(lexicon, word):
                answers = [word, *lexicon.words.take(anagrams(lexicon, word))]
                found[word] = best_hint(lexicon, answers, difficulty)
    return {word: hint for word, hint in found.items() if hint}


def digest(words):
    return len(words), hashlib.sha256(" ".join(sorted(words)).encode()).hexdigest()[:16]


@pytest.fixture(scope="module")
def hints():
    return hints_of(Lexicon.default())


def test_the_words_set_are_those_that_saved_links_were_made_with(hints):
    assert digest(hints) == (8559, "805c16e8a3a849ac")
    assert digest(hints_of(Lexicon.default().as_of(1), [5])) == (1068, "04470f3dd96f97d0")


def test_no_hint_holds_its_word_or_stem_or_needs_a_mask(hints):
    for word, hint in hints.items():
        assert not any(are_kin(word, token) for token in TOKEN.findall(hint.lower())), word
        assert MASK not in hint, word


def test_hints_are_short_and_fit_for_a_class(hints):
    assert {w: h for w, h in hints.items() if not 12 <= len(h) <= 90 or is_touchy(h)} == {}


@pytest.mark.parametrize(
    ("word", "part"),
    [("pedal", "bicycle"), ("rope", "cord"), ("boron", "glass"), ("focal", "center")],
)
def test_the_hint_is_the_everyday_sense(hints, word, part):
    assert part in hints[word]
    assert Lexicon.default().define(word) == hints[word]


def test_a_clue_is_masked_where_it_names_another_answer():
    assert any_hint(Lexicon.default(), ["pedal", "foot"]) == "what your ___ pushes on a bicycle"
