import pickle

import numpy as np
import pytest

from scripts.dictionary.clues import written_clues
from wordtools import Lexicon
from wordtools.lexicon import embedded
from wordtools.lexicon.traits import Form


@pytest.fixture(scope="module")
def words():
    return Lexicon.default()


def trait(lexicon, name, word):
    return getattr(lexicon.traits, name)[lexicon.id_of(word)]


def test_it_has_game_words_and_no_junk(words):
    assert 270_000 < len(words) < 280_000
    assert all(word in words for word in ["QI", "aa", "ab", "ok", "ew", "cyber", "éclair"])
    assert not any(word in words for word in ["bs", "kb", "london", "don't", "a"])


def test_it_has_the_words_that_people_play(words):
    american = Lexicon.default("north-american")
    assert all(american.define(word) for word in ["hoar", "acai", "ahi", "vacay", "lede", "niqab"])
    assert all(words.define(word) and word not in american for word in ["dowly", "wex", "eine"])


def test_common_words_come_first(words):
    ranks = [words.id_of(word) for word in ["the", "house", "lantern", "langur", "zax"]]
    assert ranks == sorted(ranks)


@pytest.mark.parametrize(
    ("word", "part"),
    [("cats", "purrs"), ("hoped", "wish"), ("found", "discover"), ("building", "structure")],
)
def test_a_form_takes_the_meaning_of_its_base(words, word, part):
    assert part in words.define(word)


def test_every_borrowed_meaning_is_one_of_its_bases_own():
    lines = embedded.unpacked(embedded.MEANINGS_FILE).splitlines()
    words = [line.partition("\t")[0] for line in lines if "\t>" in line]
    assert "airings" in words
    for word in words[::20] + [word for word in words if word.endswith("ings")]:
        assert all(sense in embedded.glosses(sense.base) for sense in embedded.glosses(word))


def test_meanings_have_no_examples_and_keep_their_brackets(words):
    senses = [
        sense.text
        for word in words.words.take(words.alphabetical[::40])
        for sense in embedded.glosses(word)
    ]
    assert len(senses) > 3000
    assert not any('"' in text for text in senses)
    assert embedded.glosses("better")[0].text.startswith("(comparative")
    assert words.define("xyzzy") is None


@pytest.mark.parametrize(
    ("word", "form"),
    [("cats", Form.S), ("flies", Form.S), ("hoped", Form.ED), ("making", Form.ING)]
    + [(word, Form.PLAIN) for word in ["chaos", "seed", "speed", "thing", "glass", "bed"]],
)
def test_regular_endings(words, word, form):
    assert trait(words, "form", word) == form


def test_offensive_words_are_marked_with_their_forms(words):
    assert all(trait(words, "offensive", word) for word in ["shit", "shitting", "whores"])


@pytest.mark.parametrize("word", ["kumquat", "murder", "rectal", "asses", "crap", "chinked"])
def test_a_touchy_word_is_never_set_but_is_not_hidden(words, word):
    assert trait(words, "never_set", word) and not trait(words, "offensive", word)


@pytest.mark.parametrize("word", ["lez", "squaws", "ofay", "lezzie", "gollywog", "jewed", "japs"])
def test_a_slur_is_hidden_and_never_set(words, word):
    assert all(trait(words, name, word) for name in ["slur", "offensive", "never_set"])
    assert words.is_slur(word)


def test_an_obscenity_is_no_slur_and_a_look_alike_is_not_rated(words):
    assert not (trait(words, "slur", "shit") or words.is_slur("shit"))
    assert not any(trait(words, "never_set", word) for word in ["tested", "spices", "squawk"])


def test_a_slur_that_we_do_not_list_is_known_in_a_users_list():
    own = Lexicon.from_words(["ragheads", "ragweeds"])
    assert [trait(own, "slur", word) for word in own] == [True, False]


def test_users_lists_are_marked_too():
    french = Lexicon.from_words(["merde", "mer"], language="fr")
    assert [trait(french, "offensive", word) for word in ["merde", "mer"]] == [True, False]


def test_the_north_american_list_is_the_rest_of_the_international_one(words):
    american, abroad = Lexicon.default("north-american"), words.traits.international_only
    assert list(american.words) == words.words.take(np.flatnonzero(~abroad))
    assert all(word in american for word in ["qi", "za", "color", "metre", "ok", "ew"])
    assert not any(word in american for word in ["zo", "ch", "ja"])
    assert american.define("cats") == words.define("cats")
    assert american.base is american is pickle.loads(pickle.dumps(american))


def test_an_unknown_region_is_refused():
    with pytest.raises(ValueError, match="'international' or 'north-american', not 'us'"):
        Lexicon.default("us")


def test_british_spellings_are_marked(words):
    assert all(trait(words, "british", word) for word in ["metre", "fibre", "odour", "mould"])
    assert not any(trait(words, "british", word) for word in ["meter", "shore", "genre", "gray"])


def test_a_users_list_keeps_british_spellings_but_has_no_region():
    own = Lexicon.from_words(["metre", "zo", "zzq"])
    assert own.traits.british.tolist() == [True, False, False]
    assert (own.region, own.traits.international_only.any()) == (None, False)


def test_every_word_of_two_or_three_letters_has_a_meaning(words):
    assert [word for word in words if len(word) <= 3 and not words.define(word)] == []
    assert "pizza" in words.define("za")
    assert words.senses("zas")[0] == (words.define("za"), "za")
    assert all("offensive" in words.define(word) for word in ["abo", "wog", "yid", "gyp"])


def test_our_clue_comes_before_wordnets_senses(words):
    first, second, *_ = words.senses("pedal")
    assert ("bicycle" in first.text, second.text) == (True, "a sustained bass note")


def test_a_form_borrows_only_the_part_of_a_clue_that_fits_it(words):
    assert words.define("banks") == words.define("bank")
    assert words.senses("pounded")[0] == ("to hit hard", "pound")
    assert words.senses("banked")[0].base == "bank"
    assert "quacks" not in words.define("ducked")


def test_the_built_clues_are_those_of_the_source():
    for word, text in written_clues().items():
        clue = embedded.clue(word)
        assert text == (clue.text if clue.base == word else embedded.SEE + clue.base)
