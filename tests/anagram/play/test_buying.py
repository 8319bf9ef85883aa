from tests.anagram.playing import game_of, wrong_guesses


def test_a_bought_letter_costs_what_a_letter_scores():
    game = game_of("planet")
    game.guess(next(wrong_guesses(game)))
    game.buy_letter()
    game.buy_letter()
    assert (game.revealed, game.message) == (["pl"], "It starts with PL.")
    game.guess("planet")
    assert (game.score, game.streak) == (4 * 4, 1)
    assert game.summary.endswith("1. 💡💡❌✅")


def test_the_last_letter_is_not_for_sale_and_nor_is_any_after_the_round():
    game = game_of("cat")
    for _ in range(3):
        game.buy_letter()
    assert (game.revealed, game.error) == (["ca"], "The last letter is not for sale.")
    game.guess("cat")
    game.buy_letter()
    assert (game.score, game.error) == (5, "This round is over.")


def test_in_find_all_letters_go_to_the_first_word_still_missing():
    game = game_of("planet", "plan", "net", "ten", mode="find_all")
    game.guess("net")
    for _ in range(3):
        game.buy_letter()
    assert (game.revealed, game.score) == (["", "te", "p", ""], 0)
    game.guess("ten")
    assert game.score == 3


def test_a_word_won_with_bought_letters_comes_back_in_study():
    game = game_of("planet")
    game.buy_letter()
    game.guess("planet")
    game.mode = "study"
    assert (sorted(game.scramble), game.revealed) == (sorted("planet"), [""])


def test_a_first_letter_that_the_hint_gives_is_not_sold():
    game = game_of("zorb")
    assert (game.hint, game.revealed) == ("Starts with Z", [""])
    for shown in ("zo", "zor", "zor"):
        game.buy_letter()
        assert game.revealed == [shown]
    game.guess("zorb")
    assert game.score == 10
