import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools.errors import Mistake
from wordtools.lexicon.spelling import fold, is_vowel, is_word, typed_letters, upper


@pytest.mark.parametrize(
    ("language", "text", "folded"),
    [
        ("en", "Éclair ﬁancé", "eclair fiance"),
        ("en", "e\u0301clair q\u0303", "eclair q"),
        ("en", "Йод ёж", "йод ёж"),
        ("fr", "CŒUR Noël ça", "coeur noel ca"),
        ("es", "NIÑO pingüino an\u0303o", "niño pinguino año"),
        ("de", "Größe ÜBEL Café", "grösse übel cafe"),
        ("pl", "ŻÓŁW attaché", "żółw attache"),
        ("nl", "Ĳs prĳs één reünie", "ijs prijs een reunie"),
        ("it", "Città perché", "citta perche"),
        ("pt", "AÇÃO você", "açao voce"),
        ("sv", "Åsna här idé", "åsna här ide"),
        ("ca", "COL·LECCIÓ coŀlegi feliç", "coŀleccio coŀlegi feliç"),
        ("cs", "Žluťoučký", "žluťoučký"),
        ("tr", "ILIK İyi I\u0307yi", "ılık iyi iyi"),
    ],
)
def test_the_language_decides_accents(language, text, folded):
    assert fold(text, language) == folded


@given(
    st.text(st.characters(categories=["L", "M"], max_codepoint=0x500)),
    st.sampled_from(["en", "es", "de", "tr", "pl", "nl", "ca", "sv"]),
)
def test_folding_twice_changes_nothing(text, language):
    assert fold(fold(text, language), language) == fold(text, language)


def test_what_is_a_word():
    assert all(map(is_word, ["a", "кот", "हिंदी", "a" * 64]))
    assert not any(map(is_word, ["", "a b", "x-ray", "don't", "donʼt", "r2", "\u0301a", "a" * 65]))


def test_typed_letters():
    assert typed_letters(" Año ?", "es", limit=4, blanks=True) == "año?"
    with pytest.raises(Mistake, match="“\\?” is not a letter"):
        typed_letters("ab?", "en", limit=4)
    with pytest.raises(Mistake, match="5 letters; the most is 4"):
        typed_letters("abcde", "en", limit=4)


def test_a_tile_holds_one_capital():
    assert upper("straße") == "STRAßE"


def test_vowels_in_either_case_and_any_accent():
    assert all(map(is_vowel, "aÉüœИёΏ"))
    assert not any(map(is_vowel, "yÑ?йЎ"))
