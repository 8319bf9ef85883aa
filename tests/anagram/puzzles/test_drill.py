import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.anagram.playing import dealt, game_of, wrong_guesses
from wordtools import AnagramGame, Lexicon
from wordtools.anagram.puzzles.drill import _ways_to_draw, bag_for, drill


@given(
    st.sets(st.text("abc", min_size=4, max_size=4), min_size=1, max_size=10),
    st.fixed_dictionaries({tile: st.integers(0, 3) for tile in "abc?"}),
)
def test_ways_to_draw_are_those_found_by_trying_every_draw(words, bag):
    lexicon = Lexicon.from_words(words)
    draws = [Counter(draw) for draw in combinations(Counter(bag).elements(), 4)]
    expected = [
        sum((Counter(word) - draw).total() == draw["?"] for draw in draws) for word in lexicon.words
    ]
    codes = lexicon.letters.of_length(4).codes
    assert _ways_to_draw(codes, lexicon.letters.alphabet, bag).tolist() == expected


def test_the_chance_is_that_of_the_real_bag():
    _, chances = drill(Lexicon.from_words(["qi"]), 2)
    q_and_i, one_and_a_blank, two_blanks = 1 * 9, (1 + 9) * 2, 1
    assert chances[0] == pytest.approx((q_and_i + one_and_a_blank + two_blanks) / math.comb(100, 2))


def test_racks_come_likeliest_first_with_their_letters_in_order():
    game = game_of("jazz", "tone", "note", "pull", "rain", mode="drill")
    assert [(tiles, answers) for tiles, _, answers in dealt(game, 4)] == [
        ("enot", ["note", "tone"]),
        ("ainr", ["rain"]),
        ("llpu", ["pull"]),
        ("ajzz", ["jazz"]),
    ]


def test_the_embedded_drill_starts_with_the_famous_racks():
    assert AnagramGame(mode="drill").scramble == "aeinort"
    assert len(AnagramGame(mode="drill", drill_length=8).scramble) == 8
    assert len(AnagramGame(mode="drill", min_length=5, max_length=5).scramble) == 5


def test_every_anagram_must_be_given_within_five_slips():
    game = game_of("stop", "pots", "tops", mode="drill")
    game.guess("stop")
    game.guess("tops")
    assert (game.status, game.slots) == ("playing", [4, 4, 4])
    for guess in list(wrong_guesses(game))[:5]:
        game.guess(guess)
    assert (game.status, game.answers) == ("lost", ["pots", "stop", "tops"])


def test_letters_that_spell_a_word_in_order_are_scrambled():
    assert game_of("almost", mode="drill").scramble != "almost"


def test_each_language_has_its_bag_and_other_alphabets_follow_their_letters():
    assert bag_for(Lexicon.from_words(["cat"]))["e"] == 12
    assert bag_for(Lexicon.from_words(["chat"], "fr"))["e"] == 15
    assert bag_for(Lexicon.from_words(["für"], "de"))["ü"] == 1
    assert bag_for(Lexicon.from_words(["ооок", "ооот"])) == {"о": 74, "к": 12, "т": 12, "?": 2}
