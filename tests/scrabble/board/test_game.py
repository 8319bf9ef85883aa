import random
from collections import Counter

import pytest

from tests.scrabble.positions import cgp as position_with
from tests.scrabble.positions import with_tiles_left
from wordtools import ScrabbleBoard, ScrabbleReview
from wordtools.scrabble.board import moves, typed_play
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.equity.ranking import Ranking
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import RULES, on_rack


def game_at(text, name="scrabble"):
    return Game.at(cgp.read(text, RULES[name]), RULES[name])


def after(game, *plays):
    for play in plays:
        game = game.after(typed_play.read(play, game.position, game.rules))
    return game


def test_the_board_and_its_review_agree_on_a_play_that_scores_nothing(few_words):
    board = ScrabbleBoard(lexicon=few_words, position=position_with(rack="??", rest="0/0 2"))
    board.play("8H AT")
    position = board.position
    board.play("-")
    reviewed = ScrabbleReview(lexicon=few_words, gcg=board.to_gcg()).turns["position"][1]
    assert position == reviewed and position.endswith(" 0/0 0")


@pytest.mark.parametrize(
    ("name", "points"), [("scrabble", (6, 0)), ("wwf", (3, -3)), ("french", (3, -3))]
)
def test_going_out(name, points):
    game = after(game_at(with_tiles_left(3, "HS", RULES[name], "12H AT"), name), "12G HATS")
    assert game.is_over and game.end_points() == points and game.whole_rack(1) == "AAA"


def test_in_crossplay_each_player_has_one_turn_after_the_bag_empties():
    start = game_at(with_tiles_left(8, "HSEEIOU", RULES["crossplay"], "12H AT"), "crossplay")
    assert not after(start, "-", "12G HAT", "-").is_over
    end = after(start, "12G HAT", "-", "-")
    assert end.is_over and end.end_points() == (0, 0)


@pytest.mark.parametrize(("name", "turns"), [("scrabble", 6), ("wwf", 3), ("german", 4)])
def test_passes_end_a_game_and_each_loses_their_tiles(name, turns):
    game = game_at(position_with(rack="AEEERRR", rest="5/9 0").replace("/ ", "/EEEESSQ "), name)
    assert not after(game, *"-" * (turns - 1)).is_over
    assert after(game, *"-" * turns).final_scores == (5 - 7, 9 - 16)


def test_scoreless_turns_that_end_nothing():
    assert not after(game_at(position_with(), "wwf"), *"-" * 9).is_over
    assert not after(game_at(position_with(), "german"), "-", "-", "-E", "-", "-").is_over


@pytest.mark.parametrize("rack", ["", "A", "AEINRST"])
def test_a_partial_rack_does_not_make_the_bag_bigger(rack):
    game = game_at(position_with("8H CAT", rack=rack))
    assert (game.position.bag_size(game.rules), game.rack_sizes) == (83, (7, 7))


def test_words_with_friends_exchanges_as_many_as_the_bag_holds(few_words):
    position = with_tiles_left(9, "RETAINS", RULES["wwf"])
    plays = ScrabbleBoard(lexicon=few_words, rules="wwf", position=position).plays
    assert (plays["kind"] == "exchange").sum() == 7 + 21


@pytest.mark.parametrize("name", ["scrabble", "wwf", "crossplay"])
def test_a_dealt_game_keeps_every_tile_and_ends(name):
    rng, rules, lexicon = random.Random(name), RULES[name], ScrabbleBoard().lexicon
    game = Game.dealt(rules, rng)
    while not game.is_over:
        ranking = Ranking(lexicon, rules, game.position)
        swaps = len(game.bag) > 7 and rng.random() < 0.1
        best = ranking.move(ranking.rows("score")[0])
        game = game.after(moves.exchange(game.position.rack[:3]) if swaps else best, rng)
        position = game.position
        tiles = position.board.tiles + "".join(game.racks) + game.bag
        assert Counter(map(on_rack, tiles)) == rules.counts
        assert game.rack_sizes == (len(position.rack), len(position.other_rack))
        assert position.bag_size(rules) == len(game.bag)
    assert not game.bag and min(game.final_scores) > 100
