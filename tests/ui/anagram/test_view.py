"""The view as a notebook has it, without a browser."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

import wordtools as wt
from tests.anagram.playing import dealt, game_of, win
from wordtools.migrations.upgrade import upgrade_address
from wordtools.ui.anagram.class_link import ClassLink
from wordtools.ui.anagram.game import AnagramGameView
from wordtools.ui.anagram.options import Options
from wordtools.ui.kit.page import Page


def view_of(game, query=None):
    return AnagramGameView(game, Page(game.lexicon, query))


def tab(page):
    view = AnagramGameView.on_page(page.model(wt.AnagramGame), page)
    page.words.show(view.model)
    return view


def opened(address, lexicon=None):
    """The game that another visitor gets from an address."""
    query, _, words = address.partition("#words=")
    view = tab(Page(lexicon or wt.Lexicon.default(), upgrade_address(dict(parse_qsl(query)))))
    view._board._handle_msg({"action": "words", "value": words})
    return view


def link_of(panel):
    return unescape(re.search('data-copy-link="(.*?)"', panel._link.html)[1])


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


def test_starting_again_can_be_undone_until_the_player_goes_on():
    view = opened("seed=3&rounds=1")
    game, undo = view.model, {"action": "undo"}
    win(game)
    first_try = game.summary
    view._board._handle_msg({"action": "restart"})
    view.page.frame._handle_msg(undo | {"value": 0})
    assert game.summary == first_try
    view._board._handle_msg({"action": "restart"})
    game.give_up()
    view.page.frame._handle_msg(undo | {"value": 1})
    assert "0 pts · try 2" in game.summary


def test_the_board_is_told_no_answer_in_any_mode():
    game = game_of("almost", "salt", "most", seed=1)  # some shuffles spell SALT by chance
    game.give_up()
    board = view_of(game, {})._board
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
    view = opened("")
    game, options, games = view.model, Options(view.model, view.page), {}
    for view._modes.value in ("find_all", "drill", "classic"):
        game.buy_letter()
        games[game.mode] = game.document
    options.max_length = 6
    game.difficulty = "hard"
    options.min_length = 9
    game.rounds = 3
    assert (len(game.scramble), game.max_length) == (9, 9)
    games["classic"] = game.document
    view._modes.value = "find_all"
    assert game.document == games.pop("find_all")
    game.param.update(rounds=5, seed=8)
    for view._modes.value, left in games.items():
        assert game.document == left


@pytest.mark.parametrize(
    "own",
    [
        lambda: wt.Lexicon.default("north-american").changed(remove=["house"]),
        lambda: wt.Lexicon.from_words(["cat", "spade", "necessary", "planet"]),
    ],
)
def test_the_link_and_the_teachers_address_are_the_game_that_is_shown(own):
    teacher = opened("", own())
    game, panel = teacher.model, ClassLink(teacher.model, teacher.page)
    game.param.update(seed=77, rounds=3)
    address = f"{teacher.page.frame.query}#words={teacher._board.words}"
    others = [opened(text).model for text in (link_of(panel), address)]
    assert [other.document for other in others] == [game.document] * 2
    assert [other.is_pupil for other in others] == [True, False]
    expected = dealt(others[0], 3)
    game.lexicon = game.lexicon.changed(remove=expected[1][2])
    assert dealt(game, 3) == expected
    game.restart()
    assert opened(link_of(panel)).model.document == game.document
    assert expected[1] not in dealt(game, 3)


def test_a_pupil_studies_in_the_language_of_the_class():
    game = opened("seed=5&seed_list=fr&edition=2&pupil=true").model
    game.give_up()
    missed = game.answers
    game.switch_to("study")
    assert (game.list_in_use.language, sorted(game.scramble)) == ("fr", sorted(missed[0]))
    game.leave()
    assert game.list_in_use.language == "en"


def test_a_link_made_with_another_list_says_so():
    assert "another word list" in opened("seed=5&seed_list=0badc0de")._board.value["obstacle"]


def test_an_address_that_names_no_list_uses_the_players_own():
    own = wt.Lexicon.default("north-american")
    assert opened("seed=9", own).model.list_in_use.identity == "north-american"


def test_lengths_that_hide_part_of_a_short_list_say_so():
    game = game_of("cat", "planet", "window", "bitch", min_length=6)
    board = view_of(game)._board
    assert board.value["narrowed"] == "Your lengths leave 2 of this list’s 3 words."
    assert board.value["held_back"].startswith("Held back: 1 word")
    board._handle_msg({"action": "all_lengths"})
    assert (game.min_length, board.value["narrowed"]) == (3, "")


def test_a_new_short_list_drops_the_old_lengths():
    view = opened("game_min=9&game_max=9")
    view.page.words.use(wt.Lexicon.from_words(["cat", "planet"]))
    assert (view.model.min_length, view.model.max_length) == (3, 6)


def test_allowed_words_outlast_a_reload_but_not_their_list():
    own = wt.Lexicon.from_words(["bitch", "puppy"])
    view = opened("", own)
    view.model.allowed = ["bitch"]
    assert opened(view.page.frame.query, own).model.held_back == {}
    view.page.words.use(wt.Lexicon.from_words(["bitch", "planet"]))
    assert view.model.held_back == {"bitch": "may offend"}


def test_a_class_gets_the_same_words_whatever_a_pupil_has_chosen_or_struck_out():
    expected = dealt(wt.AnagramGame(seed=9, edition=1), 3)
    own = wt.Lexicon.default("north-american").changed(remove=expected[0][2])
    view = opened("tab=anagram&seed=9&seed_list=embedded", own)
    view.model.lexicon = own.changed(remove=expected[1][2])
    assert dealt(view.model, 3) == expected
    view._board._handle_msg({"action": "leave"})
    assert view.model.list_in_use is view.model.lexicon


@pytest.mark.parametrize(("fragment", "why"), [("", "lost its words"), ("1.eJw", "cut short")])
def test_a_link_without_its_words_deals_no_others(fragment, why):
    board = tab(Page(wt.Lexicon.default(), {"seed": "9", "seed_list": "link"}))._board
    assert board.value["round"] is None
    board._handle_msg({"action": "words", "value": fragment})
    assert (board.value["round"], why in board.value["obstacle"]) == (None, True)
    board._handle_msg({"action": "leave"})
    assert board.value["round"]["status"] == "playing"
