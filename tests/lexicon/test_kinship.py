import pytest

from wordtools.lexicon.kinship import are_kin


@pytest.mark.parametrize(
    "pair",
    [
        "dry dried",
        "running runs",
        "happily unhappiness",
        "length longer",
        "famous famed",
        "sale selling",
        "teacher teaches",
        "teaspoon spoons",
        "enquire inquire",
        "using use",
    ],
)
def test_kin_give_each_other_away(pair):
    word, other = pair.split()
    assert are_kin(word, other)


@pytest.mark.parametrize("pair", ["theme the", "nation motion", "cat dog", "kindness darkness"])
def test_a_shared_ending_is_no_kinship(pair):
    assert not are_kin(*pair.split())
