import random
from dataclasses import replace

import pytest

from tests.scrabble.small_games import OFFICIAL, every_move, small_list, small_rules
from wordtools import Lexicon
from wordtools.scrabble.board.game import Game
from wordtools.scrabble.board.position import Position
from wordtools.scrabble.movegen import placements
from wordtools.scrabble.players import strategies
from wordtools.scrabble.players.levels import LEVELS, choose
from wordtools.scrabble.rules.rule_sets import SCRABBLE


@pytest.fixture(autouse=True)
def quick_master(monkeypatch):
    monkeypatch.setattr(strategies, "SECONDS", dict.fromkeys(strategies.SECONDS, 0.003))
    monkeypatch.setattr(strategies, "SHORTEST_SIMULATION", 0)


@pytest.mark.parametrize("name", OFFICIAL)
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_legally_to_the_end_without_seeing_the_other_rack(level, name):
    rules = small_rules(name)
    game = Game.dealt(rules, rng := random.Random(0))
    while not game.is_over:
        move = choose(level, small_list(), rules, game.position, seed=7)
        assert move.text in [legal.text for legal in every_move(game)]
        misled = replace(game.position, other_rack="QQ")
        assert choose(level, small_list(), rules, misled, seed=7) == move
        game = game.after(move, rng)
    assert any(game.scores)


def test_the_beginner_plays_only_everyday_words_and_loses_to_the_club_player():
    lexicon, game = Lexicon.default(), Game.dealt(SCRABBLE, rng := random.Random(0))
    while not game.is_over:
        level = LEVELS[game.mover]
        move = choose(level, lexicon, SCRABBLE, game.position)
        for word in move.words if level == "beginner" else ():
            assert lexicon.traits.level[lexicon.id_of(word.text.lower())] <= 20
        game = game.after(move, rng)
    assert 0 < game.final_scores[0] < game.final_scores[1]


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_plays_an_offensive_word(level):
    lexicon = Lexicon.from_words(["shit", "hit"])
    assert choose(level, lexicon, SCRABBLE, Position(rack="HIST")).text.split()[-1] != "SHIT"


@pytest.mark.parametrize("level", LEVELS)
def test_with_too_many_plays_a_blank_is_kept(level, monkeypatch):
    monkeypatch.setattr(placements, "USUAL_PLAYS", 300)
    monkeypatch.setattr(placements, "MAX_PLAYS", 400)
    move = choose(level, small_list(), SCRABBLE, Position(rack="AEST???"))
    assert move.used.count("?") < 3


def test_a_beginner_with_no_word_exchanges():
    assert choose("beginner", small_list(), SCRABBLE, Position(rack="VVWW")).text == "-VVWW"
