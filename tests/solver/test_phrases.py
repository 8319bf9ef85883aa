from itertools import combinations_with_replacement, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordtools import Lexicon, PhraseAnagrams
from wordtools.solver.phrases import search, sums
from wordtools.solver.phrases.request import read_request
from wordtools.solver.phrases.vocabulary import Vocabulary

HUGE = "international business machinery"
# Words from every tier, so that each stage of the search has some.
MIXED = ["a", "at", "ta", "as", "eat", "tea", "ate", "eta", "tae", "sat", "tas", "set", "tee", "ae"]
MIXED += ["east", "seat", "etas", "tease", "state", "teat", "see", "ess", "sea", "tat", "es"]


def sets_of(model):
    return sorted(tuple(sorted(phrase.split())) for phrase in model.results.phrase)


def slow_sets(words, letters, most):
    return sorted(
        chosen
        for count in range(1, most + 1)
        for chosen in combinations_with_replacement(sorted(words), count)
        if sorted("".join(chosen)) == sorted(letters)
    )


@pytest.mark.parametrize("step", [3, sums.STEP])
@given(
    words=st.lists(st.sampled_from(MIXED), min_size=6, max_size=14, unique=True),
    taken=st.integers(1, 4),
    most=st.integers(1, 4),
)
def test_agrees_with_trying_every_set(step, words, taken, most):
    phrase = " ".join(words[:taken])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sums, "STEP", step)
        model = PhraseAnagrams(lexicon=Lexicon.from_words(words), phrase=phrase, max_words=most)
    expected = slow_sets(words, phrase.replace(" ", ""), most)
    assert (sets_of(model), model.count, model.complete) == (expected, len(expected), True)


@pytest.mark.parametrize(
    "phrase, count",
    [("astronomers", 8647), ("clint eastwood", 34392), ("william shakespeare", 11849)],
)
def test_counts_equal_those_of_other_programs(enable, phrase, count):
    model = PhraseAnagrams(lexicon=enable, phrase=phrase, max_words=3, time_limit=60)
    assert (model.count, model.complete, len(set(sets_of(model)))) == (count, True, count)


def test_thirty_different_letters_and_thirty_alike():
    russian = "абвгдежзийклмнопрстуфхцчшщъыьэ"
    thirds = [russian[:10], russian[10:20], russian[20:]]
    assert PhraseAnagrams(lexicon=Lexicon.from_words(thirds, "ru"), phrase=russian).count == 1
    runs = Lexicon.from_words(["a", "aa"])
    assert PhraseAnagrams(lexicon=runs, phrase="a" * 30, max_words=None).count == 16


@pytest.mark.parametrize("words", [[], ["dog"]])
def test_a_list_with_no_word_to_use(words):
    model = PhraseAnagrams(lexicon=Lexicon.from_words(words), phrase="cat")
    assert (model.error, model.count, model.complete) == ("", 0, True)


def test_natural_phrases_come_first():
    assert "dirty room" in PhraseAnagrams(phrase="dormitory").results.phrase[:3].tolist()
    assert PhraseAnagrams(phrase="The eyes!").results.phrase[0] == "they see"


def test_phrases_of_familiar_words_come_before_all_others():
    results = PhraseAnagrams(phrase="Marie Curie").results
    assert results.obscure.is_monotonic_increasing
    assert not results.obscure[:20].any() and results.obscure.iloc[-1]


@pytest.mark.parametrize("phrase", ["house of cards", "we are the people", "a dirty room"])
def test_words_are_put_in_reading_order(phrase):
    backwards = phrase.split()[::-1]
    lexicon = Lexicon.from_words([*backwards, "dirtiness"])
    assert PhraseAnagrams(lexicon=lexicon, phrase=" ".join(backwards)).results.phrase[0] == phrase


def test_a_and_i_are_words_only_in_the_embedded_list(enable):
    assert ("a", "am", "i") in sets_of(PhraseAnagrams(phrase="maia"))
    assert ("a", "am", "i") not in sets_of(PhraseAnagrams(phrase="maia", exclude=["I"]))
    assert ("a", "am", "i") not in sets_of(PhraseAnagrams(lexicon=enable, phrase="maia"))


def test_include_and_exclude_pick_from_the_whole():
    whole = sets_of(PhraseAnagrams(phrase="astronomers", max_words=3))
    some = PhraseAnagrams(phrase="astronomers", max_words=3, include=["Moon"], exclude=["arrest"])
    assert sets_of(some) == [words for words in whole if "moon" in words and "arrest" not in words]
    assert some.count == len(some.results) > 0


def test_included_words_may_be_names_and_may_use_every_letter():
    assert ("dirty", "moro") in sets_of(PhraseAnagrams(phrase="dormitory", include=["Moro"]))
    both = PhraseAnagrams(phrase="dormitory", include=["room", "dirty"])
    assert both.results.phrase.tolist() == ["dirty room"]
    assert PhraseAnagrams(phrase="dormitory", include=["room"], max_words=1).count == 0


def test_offensive_phrases_are_kept_and_marked():
    offensive = PhraseAnagrams(phrase="this").results.set_index("phrase").offensive
    assert offensive["shit"] and not offensive["hits"]


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"phrase": "a" * 31}, "the most is 30"),
        ({"phrase": "." * 501}, "501 characters"),
        ({"phrase": "catch 22"}, "“2” is not a letter"),
        ({"phrase": "dormitory", "include": ["room", "moat"]}, "runs out of M, O, A"),
        ({"phrase": "dormitory", "include": ["room"], "exclude": ["ROOM"]}, "both"),
        ({"phrase": "dormitory", "include": ["my", "rod"], "max_words": 1}, "limit is 1"),
    ],
)
def test_mistakes(inputs, cause):
    model = PhraseAnagrams(**inputs)
    assert cause in model.error
    assert (model.count, len(model.results)) == (0, 0)


def test_a_cut_search_says_so_and_returns_familiar_words():
    model = PhraseAnagrams(phrase=HUGE, max_words=None, time_limit=1)
    assert not model.complete
    assert model.count >= len(model.results) > 0
    assert not model.results.obscure[0]


def test_only_the_best_are_kept_but_all_are_counted(monkeypatch):
    lexicon = Lexicon.from_words(map("".join, permutations("tears")))
    whole = PhraseAnagrams(lexicon=lexicon, phrase="aerst aerst")
    monkeypatch.setattr(search, "MAX_KEPT", 1000)
    monkeypatch.setattr(sums, "STEP", 500)
    some = PhraseAnagrams(lexicon=lexicon, phrase="aerst aerst")
    assert (some.count, some.complete, len(some.results)) == (120 * 121 // 2, True, 1000)
    assert some.results.phrase[:100].tolist() == whole.results.phrase[:100].tolist()


def test_progress_can_stop_a_search():
    def stop(share, stage, draft):
        raise InterruptedError

    request = read_request(HUGE, [], [], None, 60, "en")
    with pytest.raises(InterruptedError):
        search.search(Vocabulary(Lexicon.default(), request), request, stop)


@pytest.mark.parametrize(
    ("language", "words", "text", "last"),
    [
        ("de", "s schönes rüge grüsse schöne", "schöne grüße", "s s schöne rüge"),
        ("fr", "l eau alue", "leau", "l eau"),
        ("es", "y s yo os", "yos", "s yo"),
        ("ru", "в б вы бы", "вбы", "б вы"),
    ],
)
def test_single_letters_that_are_no_words_rank_last(language, words, text, last):
    lexicon = Lexicon.from_words(words.split(), language)
    found = PhraseAnagrams(lexicon=lexicon, phrase=text).results.phrase.tolist()
    assert sorted(found[-1].split()) == sorted(last.split())
    assert last.split()[0] not in found[0].split()
