from tests.scrabble.positions import cgp as position_with
from wordtools import Lexicon
from wordtools.scrabble.analysis.acceptance import by_doubt, international_words
from wordtools.scrabble.board import typed_play
from wordtools.scrabble.records import cgp
from wordtools.scrabble.rules.rule_sets import SCRABBLE


def test_a_cross_word_can_be_the_one_that_holds_only_internationally():
    move = typed_play.read("9H ODE", cgp.read(position_with("8F FEZ"), SCRABBLE), SCRABBLE)
    assert international_words(move, Lexicon.default()) == ["zo"]
    assert by_doubt(move, Lexicon.default()) == ["zo", "ode"]
    assert international_words(move, Lexicon.default("north-american")) == []
