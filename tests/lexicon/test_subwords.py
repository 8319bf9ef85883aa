from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools import Lexicon
from wordtools.lexicon.subwords import subwords

# Enough letters that several share a bit of the mask, and more than a byte can number.
WIDE = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))


def makes(letters, word):
    return (Counter(word) - Counter(letters)).total() <= letters.count("?")


def found(lexicon, *arguments):
    return lexicon.words.take(subwords(lexicon, *arguments))


@pytest.mark.parametrize("alphabet, used", [("abcde", "abcde"), (WIDE, WIDE[::64] + WIDE[1])])
@given(data=st.data())
def test_agrees_with_counting_letters(alphabet, used, data):
    words = data.draw(st.sets(st.text(used, min_size=1, max_size=6), max_size=30))
    letters = data.draw(st.text(used + "?z", max_size=8))
    shortest, longest = data.draw(st.integers(0, 4)), data.draw(st.integers(1, 7))
    lexicon = Lexicon.from_words([*words, *alphabet], language="xx")
    expected = [w for w in lexicon.words if shortest <= len(w) <= longest and makes(letters, w)]
    assert found(lexicon, letters, shortest, longest) == expected


@pytest.mark.parametrize("letters", ["langaur", "qu?z", "ee??s"])
def test_agrees_on_a_real_list(enable, letters):
    short = [word for word in enable.words if len(word) <= len(letters)]
    assert found(enable, letters) == [word for word in short if makes(letters, word)]


def test_a_letter_may_be_held_hundreds_of_times():
    assert found(Lexicon.from_words(["baa"]), "a" * 256 + "b") == ["baa"]


def test_the_longest_word_is_found():
    assert found(Lexicon.from_words(["a" * 64]), "a" * 63 + "??") == ["a" * 64]
