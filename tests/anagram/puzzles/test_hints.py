import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.anagram.playing import game_of, list_with_meanings
from wordtools import AnagramGame, Lexicon
from wordtools.anagram.puzzles.hints import any_hint, best_hint
from wordtools.lexicon.kinship import TOKEN


def hint_from(word, meaning, language="en"):
    return AnagramGame(lexicon=list_with_meanings({word: meaning}, language)).hint


@pytest.mark.parametrize(
    ("word", "meaning", "hint"),
    [
        ("cat", "a small pet that purrs [n -S]", "a small pet that purrs"),
        ("star", "to play the lead [v STARRED, STARRING, STARS]", "to play the lead"),
        ("star", "to play the lead [v STARRED, STARR", "to play the lead"),
        ("lava", "(Hawaiian) molten rock [n -S] / to wash [v]", "molten rock"),
        ("moggy", "a {cat=n} of no breed [n MOGGIES]", "a cat of no breed"),
        ("hat", "1. A covering for the head. 2. A role.", "A covering for the head"),
        ("hat", "n. A Hat, or hats, kept for Sundays.", "A ___, or ___, kept for Sundays"),
        ("bake", "To cook as bakers do, by baking.", "To cook as bakers do, by ___"),
        ("sunlight", "The light of the sun by day", "The light of the sun by day"),
        ("unhappy", "not happy", "not happy"),
        ("wednesday", "The day after Tuesday", "The day after Tuesday"),
        ("island", "land with water all round", "land with water all round"),
        ("carpet", "Your pet lies on it; carpets are soft.", "Your pet lies on it; ___ are soft"),
        ("mouse", "It squeaks. Cats chase mice!", "It squeaks. Cats chase ___!"),
        ("even", "Flat, like a calm sea in the evening", "Flat, like a calm sea in the evening"),
        ("tomato", "A fruit, for example in salads. Red.", "A fruit, for example in salads. Red"),
        ("running", "What a runner does as she runs", "What a runner does as she ___"),
        ("zorb", "A ball for zorbing in", "A ball for ___ in"),
        (
            "anchor",
            "1. An old coin. [Obs.] Chaucer. 2. (Naut.) An iron weight let down to hold a ship; "
            'as, to drop anchor. "They cast anchor." Dryden. Note: It has flukes. -- Anchor ice.',
            "An iron weight let down to hold a ship",
        ),
        (
            "lamp",
            "Etym: [F. lampe, L. lampas.] Defn: A vessel, esp. One of glass, with a wick. Milton.",
            "A vessel, esp. One of glass, with a wick. Milton",
        ),
        (
            "copy",
            r"\Cop\ (k[o^]p), n.; pl. Copies (-[i^]z). [F. c['e]pie; cf. L. copia.] A likeness.",
            "A likeness",
        ),
        ("fluency", "n. 1. The quality of fluency. 2. Ease of speech.", "Ease of speech"),
        ("uno", "one", "one"),
        ("zorb", "less (<) & more (>)", "less (<) & more (>)"),
    ],
)
def test_a_lists_own_meaning_is_cut_to_one_masked_sense(word, meaning, hint):
    assert hint_from(word, meaning) == hint


@pytest.mark.parametrize(
    ("word", "meaning"),
    [("musique", "music"), ("arriver", "to arrive at last"), ("famille", "Familie")],
)
def test_a_translation_that_looks_like_its_word_is_shown(word, meaning):
    assert hint_from(word, meaning, "fr") == meaning


def test_a_dictionarys_hint_names_no_author():
    words = dict.fromkeys(list(Lexicon.default())[:600], "A thing")
    lexicon = list_with_meanings(words | {"lamp": "A light. It has a wick. Sir W. Scott."})
    assert any_hint(lexicon, ["lamp"]) == "A light. It has a wick"


def test_the_mask_follows_the_languages_accents():
    assert hint_from("ecole", "Où sont les Écoles", "fr") == "Où sont les ___"
    assert hint_from("hablar", "Usamos la voz y hablamos", "es") == "Usamos la voz y ___"
    assert hint_from("кошка", "Кошки ловят мышей", "ru") == "___ ловят мышей"


@pytest.mark.parametrize("meaning", ["See Feline.", "pl. of Kitten", "A cat.", "[n -S]"])
def test_a_meaning_that_says_nothing_yields_to_the_embedded_one(meaning):
    assert hint_from("cat", meaning) == game_of("cat").hint
    assert "purrs" in game_of("cat").hint


def test_a_touchy_meaning_is_passed_over_unless_the_list_was_picked_by_hand():
    lexicon = list_with_meanings({"assassin": "One who murders for hire."})
    assert best_hint(lexicon, ["assassin"]) is None
    assert any_hint(lexicon, ["assassin"]) == "One who murders for hire"


def test_an_inflection_borrows_its_bases_meaning_without_naming_it():
    hint = game_of("mice").hint
    assert hint.startswith("(in another form)")
    assert "rodent" in hint
    assert "mouse" not in hint


@given(
    st.lists(st.sampled_from([*'1.;,[]()" ', "planet", "Planets", "far ", "x" * 99]), max_size=99)
)
def test_any_meaning_gives_a_short_hint_without_the_word(pieces):
    hint = hint_from("planet", "".join(pieces))
    assert 0 < len(hint) <= 150
    assert not {"planet", "planets"} & set(TOKEN.findall(hint.lower()))


@pytest.mark.parametrize("word", ["tiger", "chess", "bunny", "took", "poet", "dirty"])
def test_a_word_whose_gloss_misleads_or_leaks_is_not_set(word):
    assert best_hint(Lexicon.default(), [word]) is None


def test_a_word_with_a_hard_gloss_is_not_set_as_easy():
    assert best_hint(Lexicon.default(), ["gray"], "hard")
    assert best_hint(Lexicon.default(), ["gray"], "easy") is None
