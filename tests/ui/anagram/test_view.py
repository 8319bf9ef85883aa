"""The view as a notebook has it, without a browser."""

import json

import pytest

import wordtools as wt
from tests.anagram.playing import dealt, game_of, win
from wordtools.ui.anagram.game import AnagramGameView
from wordtools.ui.anagram.options import Options
from wordtools.ui.anagram.tab import tab
from wordtools.ui.kit.page import Page


def view_of(game, query=None):
    return AnagramGameView(game, Page(game.lexicon, query))


def test_two_views_and_their_model_stay_in_step():
    game = game_of("planet")
    first, second = view_of(game), view_of(game)
    first._board._handle_msg({"action": "guess", "value": "planet"})
    assert (game.status, second._board.value["score"]) == ("won", 30)
    second._modes.value = "drill"
    assert (game.mode, first._modes.value) == ("drill", "drill")
    game.lexicon = wt.Lexicon.from_words(["tone"])
    assert first._board.value["round"]["tiles"] == "enot"


def test_a_second_press_of_next_does_not_skip_a_round():
    game = game_of("planet")
    board = view_of(game)._board
    win(game)
    for _ in range(2):
        board._handle_msg({"action": "next"})
    assert (game.round_number, game.streak) == (2, 1)


def test_the_board_is_told_no_answer_in_any_mode():
    game = game_of("almost", "salt", "most")
    game.give_up()
    board = view_of(game, {})._board
    board._handle_msg({"action": "stored", "value": {"turn": 1}})
    for game.mode in ("find_all", "daily", "study", "drill"):
        told = json.dumps(board.value).lower()
        game.give_up()
        assert game.answers
        assert not any(answer in told for answer in game.answers)


def test_a_guess_that_arrives_after_the_round_leaves_its_outcome_on_show():
    game = game_of("planet")
    board = view_of(game)._board
    for word in ("planet", ""):
        board._handle_msg({"action": "guess", "value": word})
    assert board.value["message"].startswith("Yes!")


def test_an_option_changes_only_its_own_mode():
    game = wt.AnagramGame()
    options = Options(game, Page(game.lexicon))
    others = [game.rules(mode) for mode in ("find_all", "drill")]
    options.max_length = 6
    options.difficulty = "hard"
    options.min_length = 9
    assert (len(game.scramble), game.difficulty) == (9, "hard")
    assert [game.rules(mode) for mode in ("find_all", "drill")] == others


def test_lengths_that_hide_part_of_a_short_list_say_so():
    game = game_of("cat", "planet", "window", "bitch", min_length=6)
    board = view_of(game)._board
    assert board.value["narrowed"] == "Your lengths leave 2 of this list’s 3 words."
    assert board.value["held_back"].startswith("Held back: 1 word")
    board._handle_msg({"action": "all_lengths"})
    assert (game.min_length, board.value["narrowed"]) == (3, False)


def test_a_new_short_list_drops_the_old_lengths():
    page = Page(wt.Lexicon.default(), {"game_min": "9", "game_max": "9"})
    tab(page)
    page.words.lexicon = wt.Lexicon.from_words(["cat", "planet"])
    game = tab(page).model
    assert (game.min_length, game.max_length) == (3, 6)


def test_allowed_words_outlast_a_reload_but_not_their_list():
    own = wt.Lexicon.from_words(["bitch", "puppy"])
    page = Page(own, {})
    tab(page).model.allowed = ["bitch"]
    assert tab(Page(own, page.address.values)).model.held_back == {}
    page.words.lexicon = wt.Lexicon.from_words(["bitch", "planet"])
    assert tab(page).model.held_back == {"bitch": "may offend"}


@pytest.mark.parametrize("name", ["embedded", ""])
def test_a_class_gets_the_same_words_whatever_a_pupil_has_chosen_or_struck_out(name):
    expected = dealt(wt.AnagramGame(seed=9), 3)
    own = wt.Lexicon.default("north-american").changed(remove=expected[0][2])
    view = tab(Page(own, {"seed": "9", "seed_list": name}))
    view.model.lexicon = own.changed(remove=expected[1][2])
    assert dealt(view.model, 3) == expected
    view._board._handle_msg({"action": "leave"})
    assert view.model.details.run.lexicon is view.model.lexicon


@pytest.mark.parametrize(("fragment", "why"), [("", "lost its words"), ("1.eJw", "cut short")])
def test_a_link_without_its_words_deals_no_others(fragment, why):
    board = tab(Page(wt.Lexicon.default(), {"seed": "9", "seed_list": "link"}))._board
    assert board.value["round"] is None
    board._handle_msg({"action": "fragment", "value": fragment})
    assert (board.value["round"], why in board.value["obstacle"]) == (None, True)
    board._handle_msg({"action": "leave"})
    assert board.value["round"]["status"] == "playing"
