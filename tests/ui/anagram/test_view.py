"""The view as a notebook has it, without a browser."""

import json

import wordtools as wt
from tests.anagram.playing import game_of, win
from wordtools.ui.anagram.game import AnagramGameView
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
