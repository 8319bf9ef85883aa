import pytest

from wordtools import Lexicon, SpellingBee

FEW = Lexicon.from_words(["allowance", "allele", "lace", "lance", "clan", "ale", "lace", "laces"])


def test_agrees_with_a_plain_search(enable):
    found = SpellingBee(lexicon=enable, letters="ACLNOWE", center=" E").results.word
    expected = [w for w in enable if len(w) >= 4 and "e" in w and set(w) <= set("aclnowe")]
    assert sorted(found) == expected
    assert len(found) == 84


def test_points_and_pangrams():
    results = SpellingBee(lexicon=FEW, letters="aclnowe", center="e").results.set_index("word")
    assert results.points.to_dict() == {"lace": 1, "lance": 5, "allele": 6, "allowance": 16}
    assert results.index[results.pangram].tolist() == ["allowance"]


def test_the_grid_counts_words_by_first_letter_and_length():
    grid = SpellingBee(lexicon=FEW, letters="aclnowe", center="l").grid
    assert grid.columns.tolist() == [4, 5, 6, 9]
    assert grid.T.to_dict("list") == {"a": [0, 0, 1, 1], "c": [1, 0, 0, 0], "l": [1, 1, 0, 0]}


@pytest.mark.parametrize(
    "letters, center, cause",
    [
        ("aclnow", "a", "this has 6"),
        ("aclnowex", "a", "the most is 7"),
        ("aclnowa", "a", "A is there more than once"),
        ("aclnow?", "a", "“?” is not a letter"),
        ("aclnowe", "", "Choose one"),
        ("aclnowe", "ac", "Choose one"),
        ("aclnowe", "z", "Z, is not one of the seven"),
    ],
)
def test_mistakes(letters, center, cause):
    bee = SpellingBee(lexicon=FEW, letters=letters, center=center)
    assert cause in bee.error
    assert bee.results.empty and bee.grid.empty


def test_no_letters_is_no_mistake():
    bee = SpellingBee(lexicon=FEW)
    assert (bee.error, len(bee.results)) == ("", 0)
