"""Commas, dashes and slashes give what spaces give, in every field."""

import pytest

from wordtools import (
    LetterBoxed,
    LetterGrid,
    PhraseAnagrams,
    SpellingBee,
    WordleAssistant,
    WordSolver,
)

FIELDS = [
    (WordSolver, "letters", "E A C L ?", {}),
    (WordSolver, "pattern", "c [a-e] ? e r", {}),
    (WordSolver, "ends_with", "i n g", {"letters": "staring"}),
    (SpellingBee, "letters", "E A C L N O W", {"center": "e"}),
    (PhraseAnagrams, "phrase", "the eyes", {}),
    (LetterGrid, "letters", "pers latg sine ters", {}),
    (LetterGrid, "letters", "quite latg sine ters", {}),
    (LetterGrid, "letters", "p e r l a t s i n", {}),
    (LetterGrid, "letters", "p e r s l a t g s i n e t e r s", {}),
    (LetterBoxed, "sides", "bod git feh rlu", {}),
]


@pytest.mark.parametrize("kind, name, spaced, others", FIELDS)
def test_any_separator_is_a_space(kind, name, spaced, others):
    expected = kind(**{name: spaced}, **others).results
    assert len(expected)
    for separator in ",", ", ", "-", " - ", "–", "/", " / ":
        model = kind(**{name: spaced.replace(" ", separator)}, **others)
        assert model.results.equals(expected), (separator, model.error)


@pytest.mark.parametrize("typed", ["pers-atsi", "pe- lat -in", "p-r l-t s-n"])
def test_a_dash_in_a_whole_grid_is_still_a_hole(typed):
    assert LetterGrid(typed).results.equals(LetterGrid(typed.replace("-", ".")).results)


def test_dashes_meant_for_letters_are_refused_and_not_dropped():
    assert "? for one letter" in WordSolver(pattern="c--e-").error


@pytest.mark.parametrize("separator", [",", ", ", "-", " - ", "/"])
def test_lists_of_words_and_wordles_fields(separator):
    def typed(text):
        return text.replace(" ", separator)

    assert not {"tea", "eat"} & set(WordSolver("tea", exclude=[typed("tea eat")]).results.word)
    filters = {"pattern": "? a ? ? ?", "has": "t c", "lacks": "b m"}
    words = ["batch", "catch", "match", "crane", "paper"]
    game = WordleAssistant(lexicon=words, **{name: typed(text) for name, text in filters.items()})
    assert game.candidates.word.tolist() == ["catch"]
    assert game.review(typed("crane catch")).guess.tolist() == ["crane", "catch"]


@pytest.mark.parametrize("typed", ["p,e,r,s/l,a,t,g/s,i,n,e", "p e r s\nl a t g\ns i n e"])
def test_rows_may_have_one_separator_and_their_tiles_another(typed):
    assert LetterGrid(typed).results.equals(LetterGrid("pers latg sine").results)
