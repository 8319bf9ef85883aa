import random
from itertools import permutations

import numpy as np
import pytest

from wordtools import Lexicon, PhraseAnagrams
from wordtools.errors import Mistake
from wordtools.separators import read_lengths
from wordtools.solver.phrases.grammar import Grammar, roles_of
from wordtools.solver.phrases.order import arranged

SCRAMBLED = "hutredewenahret"


@pytest.mark.parametrize("lengths", [[], [5, 3, 7]])
def test_word_pairs_give_the_order(lengths):
    assert PhraseAnagrams(SCRAMBLED, lengths=lengths).results.phrase[0] == "under the weather"


def test_words_that_were_never_counted_together_end_on_the_noun():
    phrases = PhraseAnagrams("astronomer", max_words=2).results.phrase.tolist()
    assert "roman store" in phrases


@pytest.mark.parametrize("lengths", [[9], [5, 4], [4, 5], [3, 1, 5], [2, 2, 2, 2, 1]])
@pytest.mark.parametrize("include", [[], ["i"]])
def test_lengths_keep_exactly_the_sets_that_have_them(lengths, include):
    every = PhraseAnagrams("dormitory", max_words=None, include=include).results.phrase
    sets = (sorted(phrase.split()) for phrase in every)
    expected = [words for words in sets if sorted(map(len, words)) == sorted(lengths)]
    model = PhraseAnagrams("dormitory", lengths=lengths, include=include)
    found = [phrase.split() for phrase in model.results.phrase]
    assert sorted(map(sorted, found)) == sorted(expected)
    assert all(list(map(len, words)) == lengths for words in found)
    assert model.count == len(expected)


def test_sets_too_far_down_to_be_searched_have_the_lengths_too(monkeypatch):
    monkeypatch.setattr("wordtools.solver.phrases.order.MOST_SEARCHED", 2)
    phrases = PhraseAnagrams(SCRAMBLED, lengths=[5, 7, 3]).results.phrase
    assert {tuple(map(len, phrase.split())) for phrase in phrases} == {(5, 7, 3)}


@pytest.mark.parametrize("seed", range(5))
def test_the_beam_finds_the_best_of_all_orders_of_four_words(seed):
    lexicon, rng = Lexicon.default(), random.Random(seed)
    ids = np.array(rng.sample(range(300), 12))
    words = lexicon.words.take(ids)
    grammar = Grammar(words, roles_of(lexicon, words), lexicon.traits.zipf[ids], english=True)

    def cost(order):
        row = np.array(order)
        links = grammar.link_costs(row[:-1], row[1:]).sum()
        return grammar.opening_costs(row)[0] + links + grammar.closing_costs(row)[-1]

    rows = np.arange(12, dtype=np.int32).reshape(3, 4)
    for row, order, total in zip(rows, *arranged(rows, grammar, (), lambda: None), strict=True):
        least = min(map(cost, permutations(row)))
        assert sorted(order) == sorted(row)
        assert (cost(order), total) == pytest.approx((least, least), abs=1e-4)


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"lengths": [5, 3]}, "add up to 8, but that is 15 letters"),
        ({"lengths": [15, 0]}, "cannot have 0 letters"),
        ({"lengths": [5, 3, 7], "include": ["heat"]}, "no length of 4"),
    ],
)
def test_lengths_that_cannot_be_met_name_the_cause(inputs, cause):
    assert cause in PhraseAnagrams(SCRAMBLED, **inputs).error


def test_lengths_as_puzzles_print_them():
    assert read_lengths("(5,3-7)") == read_lengths(" 5, 3 7,") == [5, 3, 7]
    with pytest.raises(Mistake, match="“five” is not a length"):
        read_lengths("five, 3")
