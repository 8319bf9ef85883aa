import pytest

from wordtools import Lexicon, WordSolver


@pytest.mark.parametrize(
    "pattern, means, first",
    [("?a?e?", "prank", "caper"), ("c?????", "Pranks!", "capers"), ("?????", "male duck", "drake")],
)
def test_a_clue_reorders_the_matches_and_loses_none(pattern, means, first):
    ranked = WordSolver(pattern=pattern, means=means).results.word
    assert ranked[0] == first
    assert sorted(ranked) == sorted(WordSolver(pattern=pattern).results.word)


def test_a_clue_alone_finds_only_what_fits_it():
    found = WordSolver(means="prank").results.word.tolist()
    assert "caper" in found
    assert len(found) < 100


def test_a_list_is_ranked_by_its_own_meanings(tmp_path):
    (path := tmp_path / "list.csv").write_text("word,meaning\nzorb,a red hat\nzurb,a blue shoe\n")
    assert WordSolver(lexicon=path, pattern="z?rb", means="shoes").results.word[0] == "zurb"


def test_names_and_phrases_count_only_when_asked_for():
    model = WordSolver(pattern="i?e?r?a?")
    assert model.results.empty
    model.names = True
    assert model.results[["word", "length"]].values.tolist() == [["ice cream", 8]]
    model.exclude = ["Ice cream"]
    assert model.results.empty
    assert "icecream" not in Lexicon.default()


def test_names_join_the_words_once_each_and_take_a_clue():
    plain, both = (WordSolver(pattern="?h???", names=names).results.word for names in (False, True))
    assert set(plain) < set(both)
    assert both.tolist().count("china") == 1
    assert (
        WordSolver(pattern="?a???", means="French capital", names=True).results.word[0] == "paris"
    )


def test_a_word_that_was_added_is_never_obscure():
    lexicon = Lexicon.default().changed(add=["zxq"])
    assert WordSolver("zxq", lexicon=lexicon).results.obscure.tolist() == [False]
