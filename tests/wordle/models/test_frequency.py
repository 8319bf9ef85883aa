from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.reference import reference
from tests.wordle.oracle import words_of
from wordtools import Lexicon, WordleFrequency
from wordtools.wordle.rules.patterns import spell
from wordtools.wordle.words.letter_counts import count_letters


def test_the_known_list():
    model = WordleFrequency(lexicon=Lexicon.load(reference("lists/one-line.txt")))
    assert model.letter_counts[["a", "s", "q"]].tolist() == [1986, 2606, 47]
    assert list(model.results["word"][:5]) == ["asses", "eases", "seers", "sense", "sears"]
    assert model.results["score"][0] == 12343
    model.unique_letters = True
    assert model.results.iloc[0].tolist() == ["arose", 10209]


@given(st.sets(words_of(4, "abcdя") | words_of(6), min_size=1), st.booleans())
def test_equals_plain_counting(words, unique):
    length = len(min(words))
    lexicon = Lexicon.from_words(words)
    model = WordleFrequency(lexicon=lexicon, length=length, unique_letters=unique)
    commonest_first = [word for word in lexicon.words if len(word) == length]
    counts = Counter("".join(commonest_first))
    scored = [
        [word, sum(map(counts.get, word))]
        for word in commonest_first
        if not unique or len(set(word)) == length
    ]
    assert model.letter_counts.to_dict() == counts
    assert model.results.to_numpy().tolist() == sorted(scored, key=lambda row: -row[1])
    second = model.position_counts[2]
    assert second[second > 0].to_dict() == Counter(word[1] for word in commonest_first)


def test_a_word_holds_a_repeated_letter_once():
    letters = count_letters(spell(["aabb", "abcd"], 4), [0.75, 0.25])
    assert letters.holding.tolist() == pytest.approx([1, 1, 0.25, 0.25])


def test_a_list_without_that_length():
    model = WordleFrequency(lexicon=Lexicon.from_words(["word"]))
    assert model.error == "The word list has no words of 5 letters."
    assert model.results.empty
    assert model.letter_counts.empty
    model.length = 4
    assert (model.error, list(model.results["word"])) == ("", ["word"])
