import pytest

from tests.anagram.playing import dealt, game_of, win, words_in
from wordtools import AnagramGame, Lexicon


@pytest.fixture
def game():
    return game_of("planet", "plan", "net", "ten", "at", mode="find_all")


def test_each_word_fills_one_slot_once(game):
    assert (game.slots, game.attempts_left) == ([3, 3, 4, 6], None)
    game.guess("ten")
    game.guess("TEN")
    assert (game.found, game.score, game.error) == (["ten"], 3, "You have already found TEN.")
    for word in ("net", "planet"):
        game.guess(word)
    assert (game.status, game.answers) == ("playing", [])
    game.guess("plan")
    assert (game.status, game.score, game.streak) == ("won", 16, 1)


@pytest.mark.parametrize(
    ("guess", "why"),
    [("at", "at least 3 letters"), ("tlp", "not in the word list"), ("tent", "only one T")],
)
def test_a_wrong_word_is_free(game, guess, why):
    for _ in range(6):
        game.guess(guess)
    assert why in game.error
    assert game.status == "playing"


def test_rarer_words_are_a_bonus_and_the_end_shows_the_common_ones():
    game = AnagramGame(mode="find_all", seed=1, difficulty="medium")
    *_, rarest = possible = words_in(game, 3)
    game.guess(rarest)
    assert game.message.startswith("Bonus")
    assert game.score == len(rarest)
    game.give_up()
    assert rarest not in game.answers
    assert possible[0] in game.answers
    assert game.summary.endswith(f"0/{len(game.answers)} +1")


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_rounds_have_six_or_seven_letters_and_a_word_that_uses_them_all(difficulty):
    game = AnagramGame(mode="find_all", seed=2, difficulty=difficulty, min_length=3, max_length=4)
    rounds = dealt(game, 30)
    assert {len(tiles) for tiles, *_ in rounds} == {6, 7}
    for tiles, _, answers in rounds:
        assert sorted(answers[-1]) == sorted(tiles)
        assert 7 <= len(set(answers)) == len(answers) <= 32
        assert not any(game.lexicon.traits.never_set[list(map(game.lexicon.id_of, answers))])
    win(game)


def test_an_obscenity_has_no_slot_and_scores_nothing():
    game = game_of("things", "shit", "sing", mode="find_all")
    game.guess("shit")
    assert (game.slots, game.score, game.found) == ([4, 6], 0, [])


def test_a_timed_round_ends_when_its_time_is_up(clock):
    game = game_of("planet", "plan", "net", mode="find_all", time_limit=60)
    clock(59)
    game.guess("net")
    game.mode = "study"
    game.mode = "find_all"
    clock(1)
    game.guess("plan")
    assert (game.error, game.status, game.score) == ("Time is up.", "lost", 3)
    assert game.progress.played.tolist() == [1]


def test_the_clock_stands_still_while_the_round_is_out_of_sight(clock):
    game = game_of("planet", "plan", "net", mode="find_all", time_limit=60)
    clock(20)
    game.mode = "classic"
    clock(600)
    game.mode = "find_all"
    game.set_in_sight(False)
    clock(600)
    game.set_in_sight(True)
    clock(39)
    game.guess("net")
    assert game.status == "playing"
    clock(1)
    game.guess("plan")
    assert game.error == "Time is up."


def test_find_alls_own_settings_leave_the_other_modes_alone():
    game = AnagramGame()
    win(game)
    before = game.document
    game.param.update(mode="find_all", find_all_tiles=6, find_all_difficulty="hard")
    assert {len(tiles) for tiles, *_ in dealt(game, 5)} == {6}
    game.mode = "classic"
    assert game.document == before


def test_striking_out_words_changes_neither_the_round_in_play_nor_the_past(game):
    game.guess("net")
    game.lexicon = game.lexicon.changed(remove=["net", "planet"])
    assert (game.found, game.slots, game.score) == (["net"], [3, 3, 4, 6], 3)
    for word in ("ten", "plan", "planet"):
        game.guess(word)
    past = game.answers, game.summary, game.score
    game.lexicon = game.lexicon.changed(remove=["ten"])
    assert (game.status, game.answers, game.summary, game.score) == ("won", *past)


def test_an_untimed_round_waits(clock, game):
    clock(10**6)
    win(game)


def test_another_languages_dictionary_fills_as_many_slots_as_english():
    game = AnagramGame(lexicon=Lexicon.default(language="fr"), mode="find_all", seed=1)
    assert all(7 <= len(answers) < 15 for *_, answers in dealt(game, 12))
