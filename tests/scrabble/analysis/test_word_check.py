import pytest

from wordtools import Lexicon
from wordtools.errors import Mistake
from wordtools.scrabble.analysis.word_check import judge
from wordtools.scrabble.rules.rule_sets import SCRABBLE


def test_verdicts_and_hooks(few_words):
    cat, at, ca = judge("Cat, at ca", few_words, SCRABBLE)
    assert (cat.word, cat.valid, cat.front_hooks, cat.back_hooks) == (
        "CAT",
        True,
        ["SCAT"],
        ["CATS"],
    )
    assert cat.meaning == Lexicon.default().define("cat") is not None
    assert (at.front_hooks, at.back_hooks) == (["CAT", "HAT", "SAT", "TAT"], [])
    assert ca == ("CA", False, None, [], ["CAT"], False)


def test_one_letter_is_never_a_word():
    assert not judge("a", Lexicon.from_words(["a"]), SCRABBLE)[0].valid


@pytest.mark.parametrize("text", ["c4t", "c?t", "кот", "a" * 16, "at " * 9])
def test_what_tiles_cannot_spell_is_a_mistake(few_words, text):
    with pytest.raises(Mistake):
        judge(text, few_words, SCRABBLE)
