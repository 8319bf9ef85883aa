import pytest

from tests.anagram.playing import dealt, game_of, win, wrong_guesses
from wordtools import AnagramGame, Lexicon


def test_a_round_is_ready_on_creation():
    game = AnagramGame()
    assert 4 <= len(game.scramble) <= 7
    assert game.hint
    assert (game.status, game.attempts_left, game.answers, game.error) == ("playing", 5, [], "")
    assert (game.score, game.streak, game.round_number) == (0, 0, 1)


@pytest.mark.parametrize("guess", ["stop", "pots", " P o TS "])
def test_any_word_of_those_letters_wins_whatever_its_case_and_spaces(guess):
    game = game_of("stop", "pots")
    game.guess(guess)
    assert (game.status, game.score, game.streak) == ("won", 20, 1)
    assert sorted(game.answers) == ["pots", "stop"]


def test_five_wrong_guesses_lose_and_show_the_answer():
    game = game_of("planet")
    for left, guess in zip([4, 3, 2, 1, 0], wrong_guesses(game), strict=False):
        assert game.answers == []
        game.guess(guess)
        assert (game.attempts_left, game.error) == (left, "")
    assert (game.status, game.answers, game.score) == ("lost", ["planet"], 0)
    game.guess("planet")
    assert (game.status, game.error) == ("lost", "This round is over.")
    game.new_round()
    assert (game.status, game.attempts_left, game.answers, game.error) == ("playing", 5, [], "")


@pytest.mark.parametrize(
    ("guess", "why"),
    [
        ("  ", "Type a word"),
        ("TTELRE", "already tried TTELRE"),
        ("litter", "no I among the tiles"),
        ("teller", "only one L"),
        ("tetter", "only 2 T tiles"),
        ("tree", "Use all 6 tiles: L, T left over"),
        ("lett3r", "“3” is not a letter"),
        ("e" * 10_000, "the most is 64"),
    ],
)
def test_a_slip_costs_no_attempt_and_says_why(guess, why):
    game = game_of("letter")
    game.guess("ttelre")
    tiles = game.scramble
    game.guess(guess)
    assert why in game.error
    assert (game.attempts_left, game.status, game.scramble) == (4, "playing", tiles)
    game.guess("letter")
    assert (game.error, game.score) == ("", 6 * 4)


def test_the_streak_ends_with_a_loss_or_a_skip_and_the_score_stays():
    game = game_of("planet")
    for _ in range(2):
        win(game)
        game.new_round()
    assert (game.streak, game.score, game.round_number) == (2, 60, 3)
    game.new_round()
    assert (game.streak, game.score, game.round_number) == (0, 60, 4)


def test_shuffling_gives_another_order_and_leaves_later_rounds_alone():
    game = AnagramGame(seed=5, min_length=6)
    for _ in range(20):
        before = game.scramble
        game.shuffle()
        assert game.scramble != before
        assert sorted(game.scramble) == sorted(before)
        assert game.scramble not in game.lexicon
    assert dealt(game, 4)[1:] == dealt(AnagramGame(seed=5, min_length=6), 4)[1:]


@pytest.mark.parametrize("mode", ["classic", "find_all", "daily", "study", "drill"])
@pytest.mark.parametrize("words", [["mmm"], ["on", "no"], ["aaaaaaa"], ["a"], ["fuckers"]])
def test_a_list_with_nothing_to_set_says_so(words, mode):
    game = game_of(*words, mode=mode)
    for action in (game.new_round, game.shuffle, game.give_up, lambda: game.guess("mmm")):
        action()
        assert game.error
        assert (game.scramble, game.hint, game.answers, game.score) == ("", "", [], 0)


def test_a_word_that_cannot_be_scrambled_is_passed_over():
    assert {answers[0] for *_, answers in dealt(game_of("mmm", "cat"), 6)} == {"cat"}


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"min_length": 22}, "No easy word has 22 letters"),
        ({"min_length": 8, "max_length": 5}, "The shortest length, 8, is more than the longest, 5"),
    ],
)
def test_settings_that_no_word_meets_say_so_until_they_are_mended(settings, why):
    game = AnagramGame(**settings)
    assert why in game.error
    game.param.update(min_length=5, max_length=5)
    assert (game.error, len(game.scramble)) == ("", 5)


def test_one_length_given_alone_takes_the_other_along():
    assert len(AnagramGame(min_length=9).scramble) == 9
    assert len(AnagramGame(max_length=3).scramble) == 3


def test_a_short_list_is_played_whole_before_any_word_repeats():
    words = ["cat", "rhythm", "necessary", "zyzzyva", "qwxzt", "walked"]
    game = AnagramGame()
    game.lexicon = Lexicon.from_words(words)
    assert sorted(answers[0] for *_, answers in dealt(game, 6)) == sorted(words)
    game.lexicon = Lexicon.default()
    assert (game.min_length, game.max_length) == (4, 7)


def test_coming_back_to_a_game_finds_it_as_it_was_left():
    game = AnagramGame()
    win(game)
    game.new_round()
    game.guess(game.scramble)
    game.shuffle()
    left = (game.scramble, game.hint, game.score, game.streak, game.attempts_left)
    game.mode = "daily"
    assert game.score == 0
    game.mode = "classic"
    assert (game.scramble, game.hint, game.score, game.streak, game.attempts_left) == left


def test_a_game_of_set_length_finishes_and_can_be_restarted():
    game = AnagramGame(seed=3, rounds=2)
    first = game.scramble
    dealt(game, 2)
    assert (game.finished, game.status, game.round_number) == (True, "lost", 2)
    game.restart()
    assert (game.finished, game.scramble, game.round_number) == (False, first, 1)


def test_results_copy_without_spoilers():
    game = AnagramGame(seed=3, rounds=3, min_length=5, max_length=5)
    assert game.summary == ""
    game.guess(game.scramble)
    win(game)
    game.new_round()
    game.new_round()
    for guess in list(wrong_guesses(game))[:5]:
        game.guess(guess)
    assert game.summary.splitlines() == [
        "wordtools anagram · classic · easy · 5 letters · game 3",
        "1/3 solved · 20 pts",
        "1. ❌✅",
        "2. ➖",
        "3. ❌❌❌❌❌",
    ]
