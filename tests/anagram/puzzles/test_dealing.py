import datetime as dt
import random
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.anagram.playing import dealt, game_of, win
from wordtools import AnagramGame, Lexicon
from wordtools.anagram.puzzles import hashing
from wordtools.anagram.puzzles.deck import Deck
from wordtools.anagram.puzzles.scramble import scramble
from wordtools.anagram.puzzles.word_index import anagrams, with_anagrams

small_lists = st.sets(st.text("abcя", min_size=2, max_size=4), min_size=1, max_size=40)


@pytest.fixture(scope="module")
def samples():
    levels = ("easy", "medium", "hard")
    return {level: dealt(AnagramGame(seed=1, difficulty=level), 150) for level in levels}


def test_dealt_rounds_are_fair_and_their_hints_leak_nothing(samples):
    lexicon = Lexicon.default()
    for tiles, hint, answers in (one for rounds in samples.values() for one in rounds):
        assert tiles not in lexicon
        assert all(sorted(answer) == sorted(tiles) for answer in answers)
        assert not lexicon.traits.never_set[lexicon.id_of(answers[0])]
        assert 12 <= len(hint) <= 110
        assert not any(answer in hint.lower() for answer in answers)
        assert not any(token.startswith(answers[0][:4]) for token in hint.lower().split())


def test_no_word_repeats_and_each_difficulty_is_rarer_than_the_last(samples):
    lexicon = Lexicon.default()
    ids = [[lexicon.id_of(answers[0]) for *_, answers in rounds] for rounds in samples.values()]
    assert len({word_id for some in ids for word_id in some}) == 450
    easy, medium, hard = (lexicon.traits.zipf[some] for some in ids)
    assert easy.min() >= 3.89
    assert np.median(easy) > np.median(medium) + 0.5 > np.median(hard) + 1


@pytest.mark.parametrize("word", ["ginger", "this", "whiskey", "suicide", "bitch"])
def test_what_is_unfit_for_a_class_is_passed_over_in_a_full_dictionary(word):
    fillers = [known for known in Lexicon.default().words.take(np.arange(900)) if len(known) > 9]
    rare = Lexicon.default().words.take(np.arange(200_000, 202_000))
    words = [word, "table", *fillers, *(known for known in rare if len(known) > 9)]
    game = game_of(*words, "nigger", "shit", min_length=4, max_length=7)
    assert {answers[0] for *_, answers in dealt(game, 4)} == {"table"}


@given(small_lists, st.data())
def test_anagrams_are_those_that_sorting_finds(words, data):
    lexicon = Lexicon.from_words(words)
    letters = data.draw(st.text("abcяz", min_size=2, max_size=4))
    expected = [word for word in lexicon.words if sorted(word) == sorted(letters)]
    assert lexicon.words.take(anagrams(lexicon, letters)) == expected
    assert with_anagrams(lexicon, [letters, *words]) == words | ({letters} if expected else set())


@given(small_lists, small_lists, st.text("abcя", min_size=2, max_size=4))
def test_anagrams_follow_a_lists_changes(words, changes, letters):
    lexicon = Lexicon.from_words([*words, "zz"]).changed(changes - words, changes & words)
    expected = [word for word in lexicon.words if sorted(word) == sorted(letters)]
    assert lexicon.words.take(anagrams(lexicon, letters)) == expected
    assert with_anagrams(lexicon, lexicon.words) == set(lexicon.words)


@given(small_lists, st.integers())
def test_a_scramble_is_found_whenever_some_order_is_no_word(words, seed):
    lexicon = Lexicon.from_words(words)
    for word in words:
        fair = set(map("".join, permutations(word))) - words
        assert scramble(lexicon, word, seed) in (fair or {None})


@pytest.mark.parametrize(
    ("word", "language", "obscenity"),
    [
        ("things", "en", "shit"),
        ("sass", "en", "ass"),
        ("exes", "en", "sex"),
        ("luce", "fr", "cul"),
    ],
)
def test_a_scramble_never_holds_an_obscenity(word, language, obscenity):
    lexicon = Lexicon.from_words([word], language)
    assert not any(obscenity in scramble(lexicon, word, seed) for seed in range(300))


def test_a_scramble_is_not_a_word_that_the_list_happens_to_lack():
    lexicon = Lexicon.from_words(["stop"])
    assert not any(scramble(lexicon, "stop", seed) in Lexicon.default() for seed in range(100))


def test_chance_is_pinned_for_ever():
    """Links and daily puzzles that are out in the world depend on these."""
    assert hashing.numbers(2, "salt", 1).tolist() == [1605227393048524467, 9728471382330579508]
    game = game_of("planet", "garden", "window", "cat", "rhythm", seed=2027)
    assert [(tiles, answers[0]) for tiles, _, answers in dealt(game, 3)] == [
        ("elnatp", "planet"),
        ("nodiww", "window"),
        ("tyhhmr", "rhythm"),
    ]


def test_the_embedded_dictionary_deals_its_pinned_rounds():
    """A change of data or of the rules for hints that moves these moves teachers' links too."""
    assert [answers[0] for *_, answers in dealt(AnagramGame(seed=2027), 4)] == [
        "supply",
        "brief",
        "alien",
        "primary",
    ]
    daily = AnagramGame(mode="daily", date=dt.date(2027, 1, 1))
    assert [answers[0] for *_, answers in dealt(daily, 5)] == [
        "pope",
        "fully",
        "twelve",
        "convert",
        "incense",
    ]


def test_other_seeds_give_other_rounds_and_so_does_no_seed():
    games = [AnagramGame(seed=1), AnagramGame(seed=2), AnagramGame(), AnagramGame()]
    assert len({str(dealt(game, 4)) for game in games}) == 4


def test_a_new_word_leaves_the_order_of_the_others_alone():
    letters = random.Random(0)
    words = {"".join(letters.choices("bdeilmno", k=5)) for _ in range(300)}

    def order(words):
        lexicon = Lexicon.from_words(words)
        cards = Deck(lexicon, range(5, 6), "easy", "salt").draw(0, 1000)
        return [lexicon.words[word_id] for _, word_id in cards]

    grown = order([*words, "aback"])
    grown.remove("aback")
    assert grown == order(words)


def test_the_daily_puzzle_depends_on_the_date_alone():
    day = dt.date(2027, 3, 14)
    plain = AnagramGame(mode="daily", date=day)
    fussy = AnagramGame(mode="daily", date=day, seed=9, difficulty="hard", min_length=9, rounds=1)
    assert dealt(plain, 5) == dealt(fussy, 5)
    assert plain.summary == fussy.summary
    assert plain.summary.startswith("wordtools anagram · daily 2027-03-14\n")


def test_daily_words_seldom_come_back_within_a_month():
    days = [dt.date(2027, 5, day) for day in range(1, 31)]
    rounds = [one for day in days for one in dealt(AnagramGame(mode="daily", date=day), 5)]
    assert len({answers[0] for *_, answers in rounds}) >= 147


def test_the_daily_puzzle_is_played_once_and_the_next_day_brings_another(monkeypatch):
    day = [dt.date(2027, 3, 14)]
    monkeypatch.setattr(AnagramGame, "today", lambda _: day[0])
    game = AnagramGame(mode="daily")
    for _ in range(5):
        win(game)
        game.new_round()
    game.restart()
    assert (game.finished, game.streak, game.score) == (True, 5, 5 * (4 + 5 + 6 + 7 + 7))
    day[0] += dt.timedelta(days=1)
    game.new_round()
    assert (game.status, game.round_number) == ("playing", 1)


@pytest.mark.parametrize(
    ("language", "words", "typed"),
    [
        ("fr", ["fenêtre"], "FENÊTRE"),
        ("de", ["größe"], "Größe"),
        ("es", ["mañana"], "MAÑANA"),
        ("ru", ["молоко"], "МОЛОКО"),
        ("hi", ["किताबें"], "किताबें"),
    ],
)
def test_other_languages_play_without_meanings(language, words, typed):
    game = AnagramGame(lexicon=Lexicon.from_words(words, language))
    for game.mode in ("classic", "find_all", "daily", "drill"):
        assert game.hint == ("" if game.mode == "drill" else f"Starts with {typed[0]}")
        game.guess(typed)
        assert game.status == "won"


@pytest.mark.parametrize("mode", ["classic", "find_all", "daily", "drill"])
@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_a_long_list_with_no_commonness_still_plays(mode, difficulty):
    letters = random.Random(1)
    words = ["".join(letters.choices("ᚠᚢᚦᚨᚱᚲᚷᚹ", k=letters.randint(3, 7))) for _ in range(900)]
    game = AnagramGame(lexicon=Lexicon.from_words(words, "non"), mode=mode, difficulty=difficulty)
    for _ in range(3):
        win(game)
        game.new_round()
