from hypothesis import given
from hypothesis import strategies as st

from tests.wordle import oracle
from tests.wordle.oracle import words_of
from wordtools.wordle.proof.draft import paired_patterns
from wordtools.wordle.rules.patterns import encode, spell


@given(st.lists(st.tuples(words_of(8, "abя"), words_of(8, "abя")), min_size=1))
def test_paired_patterns_follow_the_rule(pairs):
    guesses, answers = (spell(words, 8) for words in zip(*pairs, strict=True))
    expected = [encode(oracle.colour(guess, answer)) for guess, answer in pairs]
    assert paired_patterns(guesses, answers).tolist() == expected
